"""A paper's route to the goal, with the step that reaches each milestone, and whatever leaves the mark in doubt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.marking import answers, near_misses
from prooftrail.adapters.geometry.marking.auxiliary_search import hint_to_draw
from prooftrail.adapters.geometry.marking.cited_derivation import matches_triangles, takes_parts
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.methods import Methods, is_arithmetic, is_bare, value_in
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.marking.route import Routes, Use, milestones_of
from prooftrail.adapters.geometry.marking.standing import Standings
from prooftrail.adapters.geometry.marking.trial import dimension_of
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.propositions import measures_in
from prooftrail.adapters.maths import paper_budget
from prooftrail.domain.solution.findings import Coverage, Milestone

_NEARLY_FULL = 0.795
"""Work with no answer is not given this share or more unless a teacher has seen it."""


class _Attempt(NamedTuple):
    """At one of the things that are asked."""

    claims: list[tuple[int, Judgement]]

    @property
    def right(self) -> Judgement | None:
        return next((j for _, j in self.claims if j.chain_is_true), None)

    @property
    def step(self) -> int | None:
        return next((n for n, j in self.claims if j.chain_is_true), self.claims[-1][0] if self.claims else None)


def measure(paper: Paper) -> Coverage:
    routes, attempts = Routes(paper), _attempts(paper)
    n = max(each.step or 0 for each in attempts) if all(each.step for each in attempts) else None
    rights = [each.right for each in sorted(attempts, key=lambda each: each.step or 0) if each.right]
    answer = rights[-1] if len(rights) == len(attempts) else None
    rest = None if answer else routes.unfinished()
    conclusions = [fact for each in rights for fact in _conclusions(paper, each)]
    uses = routes.under(conclusions) if rest is None else rest
    standings = Standings(paper, Methods(paper, routes), uses, answer)
    route: dict[str, Milestone] = {}
    for use in milestones_of(uses):
        milestone, fault = use.as_milestone(paper.bench.setting), standings.fault(use)
        route.setdefault(milestone.text, milestone.model_copy(update=fault._asdict() if fault else {}))
    doubts = _if_finished(paper, uses, answer, n or 0) if answer else _if_unfinished(paper, routes, rest, n)
    doubt = paper_budget.doubt(paper.unchecked_from) if paper.unchecked_from else next(doubts, None)
    unknown_way = [] if rest or answer else [Milestone(text="A method", kind="share")]
    return Coverage(
        route=(*route.values(), *unknown_way, *_answers(paper, attempts, milestones_of(uses))),
        reaches_goal=_finishing(attempts),
        measured=doubt is None,
        doubt=doubt,
        hint=None
        if n or paper.unchecked_from
        else _hint(paper.bench, rest)
        if rest is not None
        else hint_to_draw(paper.bench),
    )


def _attempts(paper: Paper) -> list[_Attempt]:
    decided = [(n, j) for n, j in paper.claims() if paper.marked[n - 1].finding.truth != "unknown"]
    places = range(len(paper.bench.scene.goal.sought))
    parts = [_Attempt([(n, j) for n, j in decided if place in j.answers]) for place in places]
    return parts or [_Attempt([(n, j) for n, j in decided if j.reaches_goal])]


def _finishing(attempts: Sequence[_Attempt]) -> tuple[int, ...]:
    """The steps that finish the paper if they are right. Of several answers, that is the last, or the one wrong one."""
    wrong = [each for each in attempts if not each.right]
    last = wrong[0] if wrong else max(attempts, key=lambda each: each.step or 0)
    return () if wrong[1:] else tuple(dict.fromkeys(n for n, _ in last.claims))


def _conclusions(paper: Paper, answer: Judgement) -> list[Fact]:
    """A goal of several parts may be proved in several steps, and an answer may end a chain."""
    links: list[Judgement] = []
    for _, judgement in paper.claims():
        links = [*links, judgement] if judgement.claim.continues else [judgement]
        if judgement is answer:
            break
    return [said for each in (*(j for _, j in paper.claims() if j.states_a_part), *links) for said in each.kept]


def _answers(paper: Paper, attempts: Sequence[_Attempt], found: Sequence[Use]) -> Iterator[Milestone]:
    scene = paper.bench.scene
    for place, (milestone, attempt) in enumerate(zip(answers.milestones(scene), attempts, strict=True)):
        milestone = _answer(paper, milestone.model_copy(update={"step": attempt.step}), found)
        if scene.goal.sought and scene.figure and all(j.truth == "true" for _, j in attempt.claims):
            quantity, form = scene.goal.asked[place]
            said = [j.equations[-1] for _, j in attempt.claims if j.chain_is_true and j.equations]
            if fault := answers.fault_in_form(form, said, scene.figure.value(quantity)):
                milestone = milestone.model_copy(update={"standing": fault[0], "why": fault[1]})
        yield milestone


def _answer(paper: Paper, answer: Milestone, found: Sequence[Use]) -> Milestone:
    n = answer.step
    if special := [f.step or 0 for m, j in paper.claims() if m == n for f in j.supposes if f in paper.scopes.special]:
        why = f"Step {min(special)} takes a special case, and a teacher has to say whether that is enough."
        return answer.model_copy(
            update={"standing": "doubtful" if paper.bench.scene.goal.prove else "likely", "why": why}
        )
    for m, marked in enumerate(paper.marked, 1) if paper.bench.scene.goal.prove else ():
        if n and m <= n and (marked.is_circular or marked.is_fallacy):
            why = f"A teacher has to say whether the proof stands without step {m}."
            return answer.model_copy(update={"standing": "likely", "why": why})
    cited = {marked.finding.citation for marked in paper.marked} if paper.bench.scene.goal.prove else set()
    is_misnamed = all(use.by and paper.marked[(use.step or 0) - 1].finding.citation == "does_not_give" for use in found)
    if n and "fits" not in cited and cited & {"unrecognised", "doubtful", "does_not_give"} and not is_misnamed:
        return answer.model_copy(
            update={"standing": "likely", "why": "No reason in the proof is one that we can accept."}
        )
    copies = [m for m, judgement in paper.claims() if judgement.withheld == "copy"]
    if copies and not n:
        why = f"Step {copies[-1]} says what was to be proved, but doesn't derive it."
        return answer.model_copy(update={"step": copies[-1], "standing": "void", "why": why})
    return answer


def _if_finished(paper: Paper, uses: Sequence[Use], answer: Judgement, n: int) -> Iterator[str]:
    """Why a right answer may have more working under it than we found."""
    working = [m for m, j in paper.claims() if j is not answer and (theorems_of(j.facts) or is_arithmetic(j))]
    leaps = [u.step for u in uses if u.step and len(paper.marked[u.step - 1].finding.skipped) > paper.judge.limit]
    if leaps and any(m != leaps[0] for m in working):
        yield f"Step {leaps[0]} is a long way from the rest of the working by our route, and may not be by another."
    if leaps and paper.marked[leaps[0] - 1].finding.citation in ("unrecognised", "doubtful"):
        yield f"Step {leaps[0]} has a reason that only a teacher can judge."
    if any(use.by is answer for use in milestones_of(uses)) and any(
        m > n and _is_more_than_the_answer(j) for m, j in paper.claims()
    ):
        yield f"The working may come after the answer in step {n}."


def _is_more_than_the_answer(claim: Judgement) -> bool:
    return not (claim.reaches_goal and claim.equations and is_bare(claim.equations[0]))


def _if_unfinished(paper: Paper, routes: Routes, rest: list[Use] | None, answered: int | None) -> Iterator[str]:
    """Why work with a wrong answer, or none, may earn more or less than we found."""
    claims = list(paper.claims())
    if supposed := [
        n for n, judgement in claims if judgement.supposes and not (answered and paper.scopes.has_ended(judgement))
    ]:
        yield f"A teacher has to say how far the working goes under what is supposed in step {supposed[0]}."
    if rest is None:
        yield from ["We found no way to the goal, so we can't tell how far the working goes."] * bool(claims)
        return
    found = milestones_of(rest)
    done = [use.step for use in found if use.step]
    parts, right = len(paper.bench.scene.goal.also) + 1, {p for _, j in claims if j.chain_is_true for p in j.answers}
    share = (len(done) + len(right)) / (len(found) + parts)
    # Setting out the parts of two triangles is a classical road, though we may know a shorter one.
    is_classical = all(use.step or _is_about_a_match(paper, use) for use in found)
    if (
        done
        and not (is_classical or routes.is_ours_too([use for use in found if use.step]))
        and routes.extra(rest) >= 0
    ):
        yield "The working is on a road to the goal, but no nearer to it than the givens are."
    if not answered and (share >= _NEARLY_FULL or (len(done) == len(found) and _may_state_goal(paper))):
        yield "The working is all but finished, and may give the answer in a way that we don't recognise."
    for n, judgement in claims:
        cited = paper.marked[n - 1].finding.citation
        if judgement.withheld == "copy" and not paper.marked[n - 1].is_circular:
            if judgement.after_working or cited in ("unrecognised", "doubtful"):
                yield f"A teacher has to say whether the working leads to step {n}."
        elif n > max(done, default=0) and is_arithmetic(judgement):
            yield f"Step {n} doesn't say what it works out."
        elif judgement.truth == "false" and len(done) < len(found):
            yield from near_misses.possible_slips(paper, n, judgement)
    if not done and (areas := [n for n, j in claims if j.truth == "true" and theorems_of(j.facts) and _is_an_area(j)]):
        yield f"The area in step {areas[0]} may lead to the goal by a way that we didn't find."
    is_routine_start = not done and any(use.step and use.theorem and use.fact.equation for use in rest)
    sets_out_parts = is_classical and share < 1 / 2 and sum(not theorems_of(j.facts) for _, j in claims) > 2
    if is_routine_start or (sets_out_parts and len(done) in (0, len(found) - 1) and paper.bench.scene.goal.prove):
        yield "Much of the working is routine facts, which are no milestones."


def _is_an_area(claim: Judgement) -> bool:
    return 2 in map(dimension_of, measures_in(*claim.equations))


def _is_about_a_match(paper: Paper, use: Use) -> bool:
    rule = paper.bench.rules.get(use.theorem or "")
    return bool(rule and (matches_triangles(rule) or takes_parts(rule)))


def _may_state_goal(paper: Paper) -> bool:
    scene = paper.bench.scene
    if scene.goal.find is None:
        return True
    answered = {place for _, j in paper.claims() for place in j.answers}
    figure = scene.figure or Figure({})
    left = [figure.value(q) for at, q in enumerate(scene.goal.sought) if at not in answered]
    values = [value_in(equation) for _, j in paper.claims() for equation in j.equations if j.truth == "true"]
    # A formula or a ratio may be given in ways that have no one number.
    return bool(scene.goal.terms or any(form.is_ratio for form in scene.goal.forms)) or any(
        sought is None or any(value and abs(value.number - sought) <= 0.01 * abs(sought) for value in values)
        for sought in left
    )


def _hint(bench: Workbench, uses: Sequence[Use]) -> str:
    left = [use for use in uses if use.theorem and not use.step]
    for use in sorted(left, key=lambda use: not use.is_milestone):
        return f"Next, show that {use.as_milestone(bench.setting).text} ({use.theorem})."
    return "Only algebra is left: combine what you have, and state the result."
