"""The algebra adapter's front door: a problem and steps in, findings out."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import inf

from prooftrail.adapters.algebra import coverage
from prooftrail.adapters.algebra.judgement import Judgement
from prooftrail.adapters.algebra.question import Question, question_of
from prooftrail.adapters.algebra.rewriting import Rewriting
from prooftrail.adapters.algebra.solver import proposed
from prooftrail.adapters.algebra.solving import Solving
from prooftrail.adapters.algebra.writing import written
from prooftrail.adapters.language.algebra.clauses import Reading, read
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import MAX_LENGTH
from prooftrail.adapters.language.tokens import spell
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import parts
from prooftrail.adapters.maths.lines.symbols import within_budget
from prooftrail.adapters.maths.lines.terms import uses
from prooftrail.domain.solution.findings import Coverage, Evidence, Finding, ProblemFinding, StepFinding
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.worked import Worked

_LOOK_AHEAD = 12
"""How many later lines may hold the other case of an equation."""
_WORK_OF_A_CHARACTER, _WORK_OF_A_PART = 25, 60
_UNREAD = NotationError("there was no budget to read it")


class BadQuestion(ValueError):
    """The problem can't be marked against. The message says why."""


@lru_cache(maxsize=32)
def _start(problem: Problem) -> tuple[Question, Solving | Rewriting]:
    try:
        question = question_of(problem)
        return question, Solving(question) if question.expression is None else Rewriting(question)
    except (NotationError, NoValue) as error:
        raise BadQuestion(str(error) or "it has no value") from error


class AlgebraChecker:
    digest = ""
    """It uses no theorem library."""

    def check(
        self, problem: Problem, steps: Sequence[Step], *, max_skipped: int = 0, overran: Collection[int] = ()
    ) -> Iterator[Finding]:
        """The problem's finding, then each step's, then the coverage. Steps that `overran` before are passed over."""
        return self._check(problem, steps, overran, paper_budget.MAX_READING, paper_budget.MAX_JUDGING)

    def _check(
        self,
        problem: Problem,
        steps: Sequence[Step],
        overran: Collection[int],
        reading_work: float,
        judging_work: float,
    ) -> Iterator[Finding]:
        try:
            question, working = _start(problem)
        except BadQuestion as error:
            yield ProblemFinding(refused=str(error))
            return
        yield ProblemFinding(givens=problem.givens, goal=problem.goal)
        lines = list(_read_all(steps, question, overran, paper_budget.PaperBudget(reading_work)))
        budget, unchecked_from = paper_budget.PaperBudget(judging_work), 0
        judged: list[list[Judgement]] = []
        for n, line in enumerate(lines, 1):
            if line is _UNREAD or budget.is_spent:
                unchecked_from = unchecked_from or n
                judged.append(
                    [Judgement("unknown", paper_budget.UNREAD if line is _UNREAD else paper_budget.UNCHECKED)]
                )
                yield _finding(n, judged[-1])
                continue
            if isinstance(line, NotationError):
                judged.append([Judgement("unknown", f"It couldn't be read: {line}.")])
                stopped = {
                    "unreadable": n not in overran,
                    "timed_out": n in overran,
                    "stopped_at": spell(line.at) or None,
                }
                yield _finding(n, judged[-1]).model_copy(update=stopped)
                continue
            # An unread line may hold the other case, or the rejection of a root.
            is_open = any(isinstance(each, NotationError) for each in lines[n:])
            later = [each[0] for each in lines[n : n + _LOOK_AHEAD] if not isinstance(each, NotationError)]
            with budget.counting():
                ways = [_tried(working, reading, n, later) for reading in line]
            working, found = min(ways, key=lambda way: _harshness(way[1]))
            is_after_doubt = (
                bool(judged)
                and any(each.truth == "unknown" for each in judged[-1])
                and any(each.truth == "false" for line in judged for each in line)
            )
            judged.append([_hedged(each, is_open, is_after_doubt) for each in found])
            yield _finding(n, judged[-1])
        measured = coverage.measure(judged, question.task, needs_working=problem.working == "required")
        in_doubt = {"measured": False, "doubt": paper_budget.doubt(unchecked_from), "hint": None}
        yield measured.model_copy(update=in_doubt) if unchecked_from else measured

    def solve(self, problem: Problem) -> Worked:
        """Raises `BadQuestion` with the cause if the problem can't be used."""
        question = _start(problem)[0]
        try:
            lines = proposed(question)
        except NoValue:
            return Worked(proved=False)
        *found, end = self.check(problem.model_copy(update={"working": None}), [Step(text=line) for line in lines])
        is_true = all(each.truth == "true" for each in found if isinstance(each, StepFinding))
        if not (is_true and isinstance(end, Coverage) and (end.reaches_goal or question.task == "prove")):
            return Worked(proved=False)
        answer = None if question.task == "prove" else lines[-1]
        return Worked(proved=True, answer=answer, steps=tuple(lines), milestones=coverage.ROUTE)

    def recheck(self, problem: Problem, steps: Sequence[Step], findings: Sequence[StepFinding]) -> Iterator[str]:
        """Works each decided line out again, and says where the stored finding differs."""
        # The findings say how far the paper was checked, which may have been under another budget, or none.
        skipped = [each.n for each in findings if each.timed_out or each.explanation == paper_budget.UNREAD]
        decided = max((each.n for each in findings if each.truth in ("true", "false")), default=0)
        first, *again = islice(self._check(problem, steps, skipped, inf, inf), 1 + decided)
        if isinstance(first, ProblemFinding) and first.refused:
            yield f"its problem can't be read: {first.refused}"
        for stored, fresh in zip(findings, again, strict=False):
            if isinstance(fresh, StepFinding) and stored.truth in ("true", "false") and stored.truth != fresh.truth:
                yield f"step {stored.n}: it is stored as {stored.truth}, which wasn't confirmed. {fresh.explanation}"


def _read_all(
    steps: Sequence[Step], question: Question, overran: Collection[int], budget: paper_budget.PaperBudget
) -> Iterator[Sequence[Reading] | NotationError]:
    for n, step in enumerate(steps, 1):
        yield (
            _UNREAD if budget.is_spent else NotationError("it took too long") if n in overran else _read(step, question)
        )
        budget.used += _WORK_OF_A_CHARACTER * min(len(step.text), MAX_LENGTH)


def _read(step: Step, question: Question) -> Sequence[Reading] | NotationError:
    try:
        if step.claim_cdl:
            raise NotationError("CDL is for geometry")
        # In calculus "log" is the natural one, unless the question has a logarithm to compare it with.
        is_natural = question.task == "integrate" and question.expression and not uses(question.expression, "ln")
        readings = read(step.text, question.letters, question.unknowns, "ln" if is_natural else "log")
        for side in (side for reading in readings for clause in reading for side in clause.sides):
            within_budget(side)
    except NotationError as error:
        return error
    except NoValue as error:
        return NotationError(str(error))
    return readings


def _tried(
    working: Solving | Rewriting, reading: Reading, n: int, later: Sequence[Reading]
) -> tuple[Solving | Rewriting, list[Judgement]]:
    working, found = working.fork(), []
    paper_budget.charge(_WORK_OF_A_PART * sum(1 for clause in reading for side in clause.sides for _ in parts(side)))
    try:
        for each in working.judge(reading, n, later):
            found.append(each)
    except NoValue as error:
        found.append(Judgement("unknown", f"It couldn't be decided: {error or 'it has no real value'}."))
    return working, found


def _harshness(found: Sequence[Judgement]) -> int:
    """A line is refuted only if it is wrong however it is read."""
    return max(({"unknown": 2, "false": 1 if each.follows else 3}.get(each.truth, 0) for each in found), default=0)


def _hedged(found: Judgement, is_open: bool, is_after_doubt: bool) -> Judgement:
    if found.truth != "false" or found.follows:
        return found
    if is_open and found.misconception and not found.misconception.rules:
        return Judgement("unknown", f"{found.why} A later line that couldn't be read may put that right.")
    if is_after_doubt:
        return Judgement("unknown", f"{found.why} It may follow from the line before, which is undecided.")
    return found


def _finding(n: int, found: Sequence[Judgement]) -> StepFinding:
    claims = {
        truth: tuple(written(each.claim) for each in found if each.truth == truth and each.claim)
        for truth in ("true", "false")
    }
    read_as = "; ".join(written(each.claim) for each in found if each.claim) or None
    wrong = [each for each in found if each.truth == "false"]
    if wrong:
        first = next((each for each in wrong if not each.follows), wrong[0])
        name = first.misconception.name if first.misconception else None
        return StepFinding(
            n=n,
            truth="false",
            explanation=f"{name}. {first.why}" if name else first.why,
            true_claims=claims["true"],
            false_claims=claims["false"],
            follows_from=(first.follows,) if first.follows and first.follows < n else (),
            slip=first.slip,
            misconception=name,
            evidence=Evidence(kind="counterexample", claims=claims["false"]),
            read_as=read_as,
        )
    if unknown := [each for each in found if each.truth == "unknown"]:
        return StepFinding(n=n, truth="unknown", explanation=unknown[0].why, read_as=read_as)
    if not found:
        return StepFinding(n=n, truth="no_claim", explanation="It claims nothing.", read_as="a remark or a definition")
    evidence = Evidence(kind="computed", claims=claims["true"])
    return StepFinding(
        n=n, truth="true", explanation=found[-1].why, true_claims=claims["true"], evidence=evidence, read_as=read_as
    )
