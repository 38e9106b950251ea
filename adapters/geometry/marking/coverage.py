"""How much of the way to the goal a student's working covers."""

from prooftrail.adapters.geometry.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.knowledge import DEFINITION
from prooftrail.adapters.geometry.marking import calculations, rounding
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.paper import Marked, Paper
from prooftrail.adapters.geometry.marking.roads import as_said, roads
from prooftrail.adapters.geometry.statements import leaves_in
from prooftrail.adapters.geometry.writing import write
from prooftrail.adapters.language.expressions import Num, leaves
from prooftrail.domain.solution.findings import Coverage

_ROUTINE = 0.25
"""The weight of a routine fact or a piece of algebra, where a theorem weighs 1."""
_WILD = 3
"""A bare wrong value is a wild guess when the right one takes more theorems than this, and than the limit."""


def measure(paper: Paper) -> Coverage:
    weights = [_weight(marked) for marked in paper.marked]
    reaching = [marked.finding.n for marked in paper.marked if _reaches_goal(marked)]
    earned = []
    for n in reaching:
        if _is_guess(paper, n, [0.0 if m in reaching else weight for m, weight in enumerate(weights, 1)]):
            if paper.marked[n - 1].finding.truth == "true":
                break  # Saying a guess again would follow from it.
        else:
            earned.append(n)
    credited = [0.0 if _is_wild(paper, m) else weight for m, weight in zip(paper.marked, weights, strict=True)]
    if earned:
        weights[earned[0] - 1] = credited[earned[0] - 1] = weights[earned[0] - 1] or _ROUTINE
        return Coverage(shares=tuple(weight / sum(weights) for weight in credited), reaches_goal=tuple(reaching))
    for n, marked in enumerate(paper.marked, 1):
        bare = marked.finding.truth == "false" and not marked.has_reason
        if n in reaching or (bare and _is_guess(paper, n, credited)):
            credited[n - 1] = 0.0
    covered, hint = _progress(paper, credited)
    total = sum(credited)
    last = max((n for n, weight in enumerate(credited, 1) if weight >= _ROUTINE), default=0)
    unread = any(map(_may_be_reasoned, paper.marked)) or calculations.may_be_working(paper, last)
    unread = unread or _follows_working(paper, credited)
    return Coverage(
        shares=tuple(weight * (covered or 0.0) / total if total else 0.0 for weight in credited),
        reaches_goal=tuple(reaching),
        measured=covered is not None and not unread,
        hint=f"An answer without working earns nothing. {hint or ''}".strip() if reaching and not unread else hint,
    )


def _counted(marked: Marked) -> list[Judgement]:
    return [judgement for judgement in marked.judgements if not judgement.withheld]


def _facts(marked: Marked) -> list[Fact]:
    return [fact for judgement in _counted(marked) for fact in judgement.facts]


def _said(paper: Paper, steps: list[Marked]) -> list[Fact]:
    return [fact for marked in steps for fact in as_said(_facts(marked), marked.finding.n, paper.bench)]


def _reaches_goal(marked: Marked) -> bool:
    return marked.finding.truth != "unknown" and any(judgement.reaches_goal for judgement in marked.judgements)


def _weight(marked: Marked) -> float:
    """The work in a step. Restating or naming something is none."""
    if marked.finding.truth not in ("true", "false"):
        return 0.0
    proof = [fact for fact in proof_of(_facts(marked)) if fact.by != "algebra"]
    applied = any(fact.application and fact.application.theorem != DEFINITION for fact in proof)
    # Claim by claim, since listing several givens on a line combines nothing.
    sources = (sum(f.by != "algebra" and not f.application for f in proof_of(j.facts)) for j in _counted(marked))
    if marked.finding.truth == "true" and not applied and max(sources, default=0) <= 1:
        return _ROUTINE / 4 if any(len(fact.equation or ()) > 2 or fact.application for fact in proof) else 0.0
    return len(theorems_of(proof)) + _ROUTINE


def _is_wild(paper: Paper, marked: Marked) -> bool:
    """A bare wrong value that was too far off to have been worked out. The rules see to true leaps."""
    bare = marked.finding.truth == "false" and not marked.has_reason and not _calculates(paper, marked)
    return bare and len(theorems_of(_facts(marked))) > max(paper.judge.limit, _WILD)


def _calculates(paper: Paper, marked: Marked) -> bool:
    """Whether a wrong line shows working: a true claim about the figure, or a sum on the problem's own numbers."""
    if any(judgement.truth == "true" and theorems_of(judgement.facts) for judgement in marked.judgements):
        return True
    known = {leaf.value for leaf in leaves_in(*paper.bench.scene.givens) if isinstance(leaf, Num)}
    equations = (equation for judgement in marked.judgements for equation in judgement.equations)
    sums = (sides[1] for sides in map(rounding.subject_and_number, equations) if sides)
    used = {leaf.value for side in sums if not rounding.literal(side) for leaf in leaves(side) if isinstance(leaf, Num)}
    return not used.isdisjoint(known | {number**2 for number in known})


def _is_guess(paper: Paper, n: int, weights: list[float]) -> bool:
    """An answer with no working: a wrong one, or a right one that is more than a glance away."""
    marked = paper.marked[n - 1]
    finding, earlier = marked.finding, zip(paper.marked[: n - 1], weights, strict=False)
    working = [m.finding for m, weight in earlier if weight >= _ROUTINE and not _is_wild(paper, m)]
    sources = {*finding.follows_from, *finding.depends_on}
    worked = any(step.true_claims or step.n in sources for step in working)
    if finding.truth == "false":
        return not (worked or _calculates(paper, marked)) or _is_wild(paper, marked)
    if paper.bench.scene.goal.prove or sum(not calculations.is_arithmetic(j) for j in marked.judgements) > 1:
        return False
    at_a_glance = max(1, paper.judge.limit - 2)
    if finding.citation == "fits" or len(finding.skipped) <= at_a_glance:
        return False
    return not ((worked and _leads_on(paper, n, {step.n for step in working})) or calculations.lead_to_answer(paper, n))


def _leads_on(paper: Paper, n: int, working: set[int]) -> bool:
    """Whether one of these steps finds a value, or is on a road to the answer in step n that is no detour."""
    # We try too few roads to rule out that a value was of use.
    claims = (j for m in working for j in paper.marked[m - 1].judgements if not calculations.is_arithmetic(j))
    if any(rounding.subject_and_number(each) for j in claims if j.truth == "true" for each in j.equations):
        return True
    proof = proof_of(_facts(paper.marked[n - 1]))
    if not working.isdisjoint(fact.step for fact in proof):
        return True
    before = paper.marked[: n - 1]
    own = theorems_of(fact for marked in before for fact in _facts(marked))
    ways, most = roads(paper.bench, _said(paper, before), own, paper.bench.goal()), len(theorems_of(proof))
    return any(fact.step in working for way in ways if len(theorems_of(way)) <= most for fact in way)


def _follows_working(paper: Paper, credited: list[float]) -> bool:
    """Whether a right answer or a copy comes after working, which may lead there by a road that we didn't find."""
    if paper.bench.scene.goal.prove:
        return any(judgement.after_working for marked in paper.marked for judgement in marked.judgements)
    last = max((m.finding.n for m in paper.marked if m.finding.truth == "true" and _reaches_goal(m)), default=1)
    before = zip(paper.marked[: last - 1], credited, strict=False)
    return any(weight >= _ROUTINE and marked.finding.true_claims for marked, weight in before)


def _may_be_reasoned(marked: Marked) -> bool:
    """Whether a step that counts as a guess or a copy has a reason that only a teacher can judge."""
    states_goal = _reaches_goal(marked) or any(judgement.withheld == "copy" for judgement in marked.judgements)
    return states_goal and marked.finding.citation in ("unrecognised", "doubtful")


def _length(proof: list[Fact]) -> float:
    used = {fact.application for fact in proof if fact.application and fact.application.theorem != DEFINITION}
    return _ROUTINE + sum(_ROUTINE if use.routine else 1.0 for use in used)


def _progress(paper: Paper, credited: list[float]) -> tuple[float | None, str | None]:
    """The share of the way that is behind the student, and a hint for the next step."""
    bench = paper.bench
    facts = _said(paper, [marked for marked, weight in zip(paper.marked, credited, strict=True) if weight])
    own = theorems_of(fact for marked in paper.marked for fact in _facts(marked))
    whole = next(roads(bench, [], own, bench.goal()), None)
    ways = list(roads(bench, facts, own, bench.goal())) if facts else [whole] if whole else []
    if not ways:
        return (None if facts else 0.0), None

    def share(rest: list[Fact]) -> float:
        # A student may be well along a longer road than ours, so the work that the rest builds on counts too.
        done = sum(credited[n - 1] for n in _builds_on(paper, rest))
        # A road that is only shorter than the first one we found is no work of the student's.
        saved = 1 - _length(rest) / _length(whole or rest) if done >= _ROUTINE else 0.0
        return max(saved, done / (done + _length(rest)))

    best = max(ways, key=share)
    return share(best), _hint(paper, best)


def _builds_on(paper: Paper, proof: list[Fact]) -> set[int]:
    steps = {fact.step for fact in proof if fact.step}
    for marked in reversed(paper.marked):
        if marked.finding.n in steps:
            steps |= {fact.step for fact in proof_of(_facts(marked)) if fact.step}
    return steps


def _hint(paper: Paper, proof: list[Fact]) -> str:
    setting = paper.bench.setting
    used = [fact for fact in proof if fact.application and fact.application.theorem != DEFINITION]
    for fact in sorted(used, key=lambda fact: not fact.theorems):
        assert fact.application
        return f"Next, show that {write(statement_of(fact, setting), setting.scene)} ({fact.application.theorem})."
    return "Only algebra is left: combine what you have, and state the result."
