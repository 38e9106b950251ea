"""What a checker reports. Findings are facts about the mathematics; the rules turn them into marks."""

from typing import Literal, TypeAlias

from pydantic import Field

from prooftrail.engine.messages import Value

Cited: TypeAlias = Literal["none", "fits", "unrecognised", "doubtful", "does_not_give", "premise_missing", "forbidden"]
"""What became of a step's reason. A `doubtful` one seems not to give the step, but that isn't certain."""


Ground: TypeAlias = Literal[
    "given", "construction", "step", "theorem", "algebra", "assumption", "contradiction", "discharge", "cases"
]
"""A `contradiction` is a clash of its premises. A `discharge` denies the assumptions that led to one, and `cases` ends
assumptions that leave nothing out.
"""


class Inference(Value):
    """One line of a derivation."""

    statement: str
    """In CDL."""
    text: str
    """In school notation."""
    by: Ground
    step: int | None = None
    theorem: str | None = None
    """The theorem's school name."""
    form: str | None = None
    """The GDL form that was applied, and `points` the points that stood for its letters."""
    points: str | None = None
    premises: tuple[int, ...] = ()
    """Earlier lines of the derivation, counted from 0."""


class Figure(Value):
    """Coordinates that meet every given."""

    points: dict[str, tuple[float, float]]
    circles: dict[str, tuple[float, float, float]] = Field(default_factory=dict)
    """Centre x, centre y and radius."""
    variables: dict[str, float] = Field(default_factory=dict)
    segments: tuple[str, ...] = ()


class Addition(Value):
    """What a step draws, in a figure that has all that was drawn up to it."""

    figure: Figure
    points: tuple[str, ...] = ()
    segments: tuple[str, ...] = ()
    circles: tuple[str, ...] = ()
    """Those that the problem's own figure lacks."""


class Evidence(Value):
    kind: Literal["computed", "derived", "counterexample", "model", "human"]
    claims: tuple[str, ...] = ()
    """In CDL: what the derivation proves, or what is false."""
    derivation: tuple[Inference, ...] = ()
    figure: Figure | None = None
    claimed: str | None = None
    actual: str | None = None


class ProblemFinding(Value):
    refused: str | None = None
    """Why the problem can't be graded against."""
    warnings: tuple[str, ...] = ()
    """For the teacher: the problem seems to lack a given, say."""
    figure: Figure | None = None
    givens: tuple[str, ...] = ()
    goal: str = ""
    """The givens and the goal, in school notation."""
    implied: tuple[str, ...] = ()
    """What was taken from the problem's drawing, in words."""


class Restatement(Value):
    """A model's reading of a step that the grammar couldn't read."""

    text: str
    model: str


class StepFinding(Value):
    n: int = Field(ge=1)
    truth: Literal["true", "false", "no_claim", "unknown"]
    """`true` has a derivation. `false` has at least one false claim."""
    explanation: str
    """As a teacher would write it. For a true step it speaks of the derivation and the citation, not the leap."""
    true_claims: tuple[str, ...] = ()
    false_claims: tuple[str, ...] = ()
    """The step's claims in school notation. Only the true ones join the knowledge base."""
    points: str = ""
    """The points that the step speaks of."""
    citation: Cited = "none"
    skipped: tuple[str, ...] = ()
    """The distinct theorems, routine facts apart, that the best derivation found uses and the step doesn't cite."""
    needs_forbidden: bool = False
    """True, but it was only derived through a forbidden theorem."""
    depends_on: tuple[int, ...] = ()
    """Earlier steps that the student names."""
    follows_from: tuple[int, ...] = ()
    """For a false step: the earlier false steps from which it follows, within the leap limit."""
    slip: bool = False
    """False only in the line's own arithmetic."""
    timed_out: bool = False
    evidence: Evidence | None = None
    unreadable: bool = False
    """The grammar couldn't read it."""
    restatement: Restatement | None = None
    """What was checked in place of the student's words."""
    rests_on: tuple[int, ...] = ()
    """The earlier restated steps, where this finding would be another without them."""
    read_as: str | None = None
    """How the step was read: its claims in school notation, or such words as "a remark"."""
    stopped_at: str | None = None
    """The student's words that couldn't be read."""
    supposing: tuple[int, ...] = ()
    """The steps whose suppositions it stands under."""
    drawn: Addition | None = None
    carried: str | None = None
    """The earlier part whose result it is."""
    misconception: str | None = None
    """The name of the wrong rule that gives a false step."""


Standing: TypeAlias = Literal["sound", "likely", "doubtful", "unearned", "void"]
"""What a step makes of a milestone. `likely` and `doubtful` need a teacher, and until then only `likely` counts.

A `void` one is no method at all, so an answer that rests on it is unsupported.
"""


class Milestone(Value):
    """One use of a theorem on a route to the goal, or the answer, which comes last."""

    text: str
    """In school notation. No two of a route have the same."""
    theorem: str | None = None
    kind: Literal["theorem", "answer", "share"] = "theorem"
    weight: float = Field(default=1, gt=0)
    step: int | None = None
    """The step that applies it or passes over it."""
    standing: Standing = "sound"
    why: str | None = None


class Coverage(Value):
    """How much of the way to the goal the working covers."""

    route: tuple[Milestone, ...] = ()
    """The derivation of the goal that suits the paper best."""
    shares: tuple[float, ...] = ()
    """In place of a route: each step's part of the way. They sum to 1 in finished work."""
    reaches_goal: tuple[int, ...] = ()
    """The steps that state the goal or a value for its quantity, rightly or not."""
    measured: bool = True
    """False where the working may earn more than was found. `doubt` says why."""
    doubt: str | None = None
    hint: str | None = None
    unaided_route: tuple[Milestone, ...] = ()
    unaided_shares: tuple[float, ...] = ()
    """Where a model restated a step: the route or the shares of the paper as it was written."""


Finding = ProblemFinding | StepFinding | Coverage
