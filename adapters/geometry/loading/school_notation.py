"""Givens in school notation, as statements. Unlike a student's claim, each needs one reading."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import prod
from typing import NamedTuple

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.plane import cross
from prooftrail.adapters.geometry.figures.scene import Choice, Scene
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.errors import BadProblem, blaming
from prooftrail.adapters.geometry.problem.fit import check_fit
from prooftrail.adapters.geometry.problem.propositions import Goal, Relation, Statement
from prooftrail.adapters.geometry.reading import read_statements
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.language.geometry.tasks import region_defined, task_in
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import outside_brackets
from prooftrail.adapters.maths.expressions import Comparison, Expr
from prooftrail.domain.solution.submission import Problem

MAX_GIVENS = 200
_MAX_TRIED = 12
QUANTITIES = "it takes quantities, such as x, AB, ∠ABC, AD : DB or the area of △ABC"
_MAX_CASES = 6

Statements = tuple[Statement, ...]


class Given(NamedTuple):
    place: str
    readings: tuple[Statements, ...]
    is_a_choice: bool = False
    """It says "or", so that any of its readings may be the one that holds."""


class _AsDrawn(Scene):
    """Orients names by the drawing itself, before there is a figure."""

    @cached_property
    def figure(self) -> Figure | None:
        return self.construction.sketch and Figure.from_sketch(self.construction.sketch)

    def figures(self) -> tuple[Figure, ...]:
        return (self.figure,) if self.figure else ()


def scene_to_read_in(construction: Construction, known: Sequence[Statement], problem: Problem | None = None) -> Scene:
    """With the regions that the `problem` defines."""
    scene = (_AsDrawn if construction.sketch else Scene)(construction, known, Goal())
    for number, text in enumerate(problem.givens[:MAX_GIVENS] if problem else (), 1):
        if problem and (defined := region_defined(text)):
            with blaming(f"givens entry {number}, {text[:80]!r}"):
                region = defined[0], quantities_in(defined[1], problem, scene)[0]
            scene.goal = Goal(regions=(*scene.goal.regions, region))
    return scene


def read_givens(problem: Problem, scene: Scene, *, lenient: bool = False) -> Iterator[Given]:
    """With `lenient`, what can't be read is left out."""
    if len(problem.givens) > MAX_GIVENS:
        raise BadProblem(f"givens has more than {MAX_GIVENS} entries")
    for number, text in enumerate(problem.givens, 1):
        place = f"givens entry {number}, {text[:80]!r}"
        try:
            with blaming(place):
                claims = () if region_defined(text) else claims_in(text, problem, scene)
        except BadProblem:
            if lenient:
                continue
            raise
        yield from (Given(place, claim.readings, claim.is_a_choice) for claim in claims)


def claims_in(text: str, problem: Problem, scene: Scene) -> tuple[Claim, ...]:
    if [token.kind for token in lex(text) if token.kind not in ("∠", "△")] == ["NAME"]:
        raise BadProblem("it states nothing (in a [...] list, put a given that has commas in quotes)")
    line = read_statements(text, scene, problem.wording)
    if line.kind != "claims":
        raise BadProblem(f"it can't be read: {line.why or 'it states nothing about the figure'}")
    if line.reason not in (None, "given"):
        # In a step such words are a reason. Here they may be a condition, which mustn't be dropped.
        raise BadProblem(f'the words "{line.reason}" are not understood')
    return line.claims


def settle_givens(
    problem: Problem, construction: Construction, known: Sequence[Statement]
) -> tuple[list[Statement], tuple[Choice, ...]]:
    """`known` and the problem's `givens`, and apart from them those that leave a choice."""
    read = read_givens(problem, scene_to_read_in(construction, known, problem))
    givens = [given._replace(readings=_fitting(given.place, given.readings, construction)) for given in read]
    choices = tuple(given.readings for given in givens if given.is_a_choice and given.readings[1:])
    if prod(map(len, choices)) > _MAX_CASES:
        raise BadProblem(f'the givens that say "or" make more than {_MAX_CASES} cases')
    givens = [given for given in givens if given.readings not in choices]
    for at, (place, readings, _) in enumerate(givens):
        if len(readings) > 1:
            sure = [statement for given in givens if len(given.readings) == 1 for statement in given.readings[0]]
            with blaming(place):
                givens[at] = Given(place, (_meant(readings, Scene(construction, (*known, *sure), Goal())),))
    return [*known, *(statement for given in givens for statement in given.readings[0])], choices


def _fitting(place: str, readings: Sequence[Statements], construction: Construction) -> tuple[Statements, ...]:
    fitting, errors = [], []
    for reading in as_drawn(readings, construction):
        try:
            for statement in reading:
                check_fit(statement, construction, given=True)
        except BadProblem as error:
            errors.append(error)
        else:
            fitting.append(reading)
    if not fitting:
        raise BadProblem(f"{place}: {errors[0]}")
    return tuple(fitting)


def as_drawn(readings: Sequence[Statements], construction: Construction) -> Sequence[Statements]:
    """The drawing tells which way parallels run, and which is on the left."""

    def agrees(statement: Statement) -> bool:
        if not construction.sketch or not isinstance(statement, Relation) or statement[0] != "ParallelBetweenLine":
            return True
        a, b, c, d = (construction.sketch.at[point] for point in statement.points)
        return ((b - a) / (d - c)).real > 0 and cross(b - a, (c + d) / 2 - a) < 0

    return [reading for reading in readings if all(map(agrees, reading))] or readings


def holds_in(reading: Statements, scene: Scene) -> bool:
    return bool(scene.figure) and all(figure.holds(each) for figure in scene.figures() for each in reading)


def _meant(readings: Sequence[Statements], others: Scene) -> Statements:
    """The reading that the other givens imply or alone allow. Which sides look equal in the drawing doesn't count."""
    if implied := next((reading for reading in readings if holds_in(reading, others)), None):
        return implied
    trials = {each: Scene(others.construction, (*others.givens, *each), Goal()) for each in readings[:_MAX_TRIED]}
    possible = [reading for reading, trial in trials.items() if trial.figure] or list(trials)
    first = possible[0]
    for other in (*possible[1:], *readings[_MAX_TRIED:]):
        if not (other in trials and holds_in(other, trials[first]) and holds_in(first, trials[other])):
            one, another = (" and ".join(write(each, others) for each in reading) for reading in (first, other))
            example = f' ("{one}" or "{another}")' if one != another else ""
            raise BadProblem(f"it can mean more than one thing{example}: say which sides or angles are meant")
    return first


def goal_claims(problem: Problem, scene: Scene) -> tuple[Claim, ...]:
    """What is to be proved, if that can be read. `read_goal` says why it can't."""
    task = task_in(problem.goal)
    try:
        return claims_in(task.aim, problem, scene) if task.aim and task.kind != "find" else ()
    except BadProblem:
        return ()


def quantities_in(text: str, problem: Problem, scene: Scene) -> list[Expr]:
    """A ratio of three terms is two quantities."""
    tokens = lex(text)
    ones = " : ".join("1" * (1 + sum(tokens[place].kind == ":" for place in outside_brackets(tokens))))
    # The reader takes whole statements, so the quantity is made the left side of one.
    claim, *more = claims_in(f"{text} = {ones}", problem, scene)
    found = [statement.left for statement in claim.readings[0] if isinstance(statement, Comparison)]
    if more or not found:
        raise BadProblem(QUANTITIES)
    for quantity in found:
        check_fit(quantity, scene.construction, given=False)
    return found
