"""Marks a student's steps in order, with one finding for each."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import is_

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.joining import missing_segments
from prooftrail.adapters.geometry.figures.definitions import LENGTH
from prooftrail.adapters.geometry.figures.writing import listed
from prooftrail.adapters.geometry.marking import explanations, generality, outlook
from prooftrail.adapters.geometry.marking.citation import Reason
from prooftrail.adapters.geometry.marking.drawn import addition
from prooftrail.adapters.geometry.marking.evidence import derivation, statement_of
from prooftrail.adapters.geometry.marking.goal import GoalWatch
from prooftrail.adapters.geometry.marking.judge import Judge
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.outlook import Outlook
from prooftrail.adapters.geometry.marking.revision import Checkpoint, is_same_line
from prooftrail.adapters.geometry.marking.scopes import Scopes
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.cdl import to_cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.propositions import measures_in, points_in
from prooftrail.adapters.geometry.reading import scene_of
from prooftrail.adapters.geometry.reading.step_claims import Claim, Line, Opening, Part
from prooftrail.adapters.geometry.reading.steps import read_within_budget
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Measure
from prooftrail.domain.solution.findings import Addition, Evidence, StepFinding
from prooftrail.domain.solution.submission import Step

_WORK_OF_A_CLAIM = 200
"""Beside its searches. Each claim also adds to the work of finding the paper's route."""


@dataclass
class Marked:
    finding: StepFinding
    judgements: tuple[Judgement, ...] = ()
    reason: Reason | None = None
    is_circular: bool = False
    """It takes what is to be proved as a ground, or rests on a step that does."""
    text: str = ""

    @property
    def has_reason(self) -> bool:
        return bool(self.reason and self.reason.text)

    @property
    def is_fallacy(self) -> bool:
        is_misnamed = self.finding.citation == "does_not_give"
        return bool(is_misnamed and self.reason and self.reason.is_fallacy_for(self.judgements))


class Paper:
    def __init__(
        self,
        bench: Workbench,
        steps: Sequence[Step],
        limit: int,
        overran: Collection[int] = (),
        earlier: Iterable["Paper"] = (),
    ) -> None:
        """Steps that `overran` on an earlier try are passed over.

        Its first lines keep their marks from one of the `earlier` papers on this bench, where nothing that they rest
        on has changed.
        """
        self._problem, self._limit = bench.scene, limit
        self.unchecked_from: int | None = None
        """The first step with a claim that was past the paper's budget."""
        lines, self._unread = read_within_budget(steps, bench.scene, bench.problem.wording, overran)
        self._lines = [None if n in overran or n in self._unread else line for n, line in enumerate(lines, 1)]
        self._texts = [f"{step.text} {step.theorem_name or ''}" for step in steps]
        self._scene, parts = scene_of(self._lines, bench.scene), self._parts()
        claims = [part for part in parts if isinstance(part, Claim)]
        supposed = (claim for part in parts if isinstance(part, Opening) for claim in part.claims)
        said = [statement for claim in (*claims, *supposed) for statement in claim.readings[0]]
        joined = [Measure(LENGTH, ends) for line in lines for ends in line.joined]
        self._segments = missing_segments([*said, *joined], self._scene)
        self.marked: list[Marked] = []
        self._checkpoints: list[Checkpoint] = []
        """One after each line. Revisions share them, so nothing may alter one."""
        ahead = Outlook(parts)
        shared = ((self._shared_with(other, ahead), other) for other in earlier)
        count, source = max(shared, key=lambda pair: pair[0], default=(0, self))
        self.kept = count
        """How many of its lines were marked before."""
        if count:
            self._resume(source, count)
            return
        if self._scene is not bench.scene:
            try:
                bench = bench.extended(self._scene)
            except BadProblem as error:
                first = next(n for n, line in enumerate(lines) if line.drawn)
                self._lines[first:] = [Line("unreadable", why=f"with its construction, {error}")] * len(lines[first:])
                self._scene, self._segments = bench.scene, missing_segments([*said, *joined], bench.scene)
        judge = Judge(bench.joined(self._segments), limit, ahead)
        budget = paper_budget.PaperBudget(paper_budget.MAX_JUDGING)
        self._take_up(Checkpoint(Scopes(judge), GoalWatch(judge.bench, judge.names), budget, ahead))

    def __len__(self) -> int:
        return len(self._lines)

    def outdates(self, other: "Paper") -> bool:
        """Whether it has kept all the other's lines."""
        return len(other.marked) <= self.kept and all(map(is_, other.marked, self.marked))

    def _parts(self) -> list[Part]:
        return [part for line in self._lines if line for part in line.parts]

    def _shared_with(self, other: "Paper", ahead: Outlook) -> int:
        """How many of the other's lines are marked just as ours would be."""
        if (self._limit, self._scene, self._segments) != (other._limit, other._scene, other._segments):
            return 0
        count = looks = 0
        for n, checkpoint in enumerate(other._checkpoints[: len(self)]):
            if self._texts[n] != other._texts[n] or not is_same_line(self._lines[n], other._lines[n]):
                break
            if checkpoint.budget.is_spent or checkpoint.budget.most != paper_budget.MAX_JUDGING:
                break
            if not ahead.agrees_with(checkpoint.outlook.seen[looks:]):
                break
            count, looks = n + 1, len(checkpoint.outlook.seen)
        return count

    def _resume(self, other: "Paper", count: int) -> None:
        self._lines[:count], self.marked = other._lines[:count], other.marked[:count]
        self._checkpoints = other._checkpoints[:count]
        self._take_up(self._checkpoints[-1])

    def _take_up(self, state: Checkpoint) -> None:
        self._state = state
        self.scopes, self._goal, self._budget, self._outlook = state
        self.judge, self.bench = self.scopes.base, self.scopes.base.bench

    def claims(self) -> Iterator[tuple[int, Judgement]]:
        """Each with the number of its step."""
        return ((n, judgement) for n, marked in enumerate(self.marked, 1) for judgement in marked.judgements)

    def mark(self) -> Iterator[StepFinding]:
        yield from (marked.finding for marked in self.marked)
        parts = self._parts()
        for n, line in enumerate(self._lines[self.kept :], self.kept + 1):
            if self._checkpoints:
                # A copy forgets some answers, and pays for them again. So a first marking goes on from one too.
                self._take_up(self._state.copy(Outlook(parts, self._outlook.seen)))
            with self._budget.counting():
                self.marked.append(marked := self._mark_within_budget(line, n))
            marked.text = self._texts[n - 1]
            if line:
                shown = {"read_as": line.read_as, "stopped_at": line.stopped_at, "drawn": self._drawn(line, n)}
                marked.finding = marked.finding.model_copy(update=shown)
            self._checkpoints.append(self._state)
            yield marked.finding

    def _mark_within_budget(self, line: Line | None, n: int) -> Marked:
        if n in self._unread or (line and line.kind != "remark" and self._budget.is_spent):
            self.unchecked_from = self.unchecked_from or n
            why = paper_budget.UNCHECKED if line else paper_budget.UNREAD
            return Marked(StepFinding(n=n, truth="unknown", explanation=why))
        if line:
            return self._mark(line, n)
        return Marked(
            StepFinding(n=n, truth="unknown", explanation="Checking this step took too long.", timed_out=True)
        )

    def _drawn(self, line: Line, n: int) -> Addition | None:
        if not line.drawn and not line.joined:
            return None
        joined = [ends for each in self._lines[:n] if each for ends in each.joined]
        return addition(scene_of(self._lines[:n], self._problem), joined, self._problem)

    def _judge_line(self, line: Line, n: int, reasons: Reason, *, trace: bool) -> list[Judgement]:
        if line.moves or not line.claims:
            return self._judge(line.parts, n, reasons, trace=trace)
        first, *rest = self._judge(line.claims, n, reasons, trace=trace)
        # "The goal, because A" is no copy where A is the working.
        has_grounds = rest and all(j.claim.role == "premise" and j.truth == "true" for j in rest)
        if first.withheld == "copy" and has_grounds and self._goal.follows_from(rest):
            return [*rest, *self._judge([first.claim], n, reasons, trace=trace)]
        return [first, *rest]

    def _judge(self, parts: Sequence[Part], n: int, reasons: Reason, *, trace: bool) -> list[Judgement]:
        judgements: list[Judgement] = []
        head: Expr | None = None
        chain_is_true = True
        for claim in self.scopes.enter(parts, n):
            if self._budget.is_spent:
                self.unchecked_from = self.unchecked_from or n
                judgements.append(Judgement(claim, "unknown", paper_budget.UNCHECKED))
                break
            paper_budget.charge(_WORK_OF_A_CLAIM)
            head = head if claim.continues else None
            reason = reasons.cited_for(claim)
            if claim.role == "premise" and any(j.justification.cited == "does_not_give" for j in judgements):
                # In "AO = OC because △AOB ≅ △COD (ASA)", the reason is the ground's.
                reason = reasons.cited
            try:
                judgement = self._unless_scaled(self.scopes.judge(claim, n, reason, head, trace=trace), n)
                chain_is_true = judgement.truth == "true" and (chain_is_true or not claim.continues)
                judgement.chain_is_true = chain_is_true
                self._settle(judgement, n, reason, forbidden=reasons.is_forbidden)
                is_last = judgement.supposes and self._outlook.ask(claim, outlook.is_last)
                if is_last and (overall := self.scopes.in_every_case(claim)):
                    judgements.append(judgement)
                    judgement = replace(overall, head=head, chain_is_true=chain_is_true)
                    self._settle(judgement, n, reason, forbidden=reasons.is_forbidden)
            except (NoValue, OverflowError):
                judgement = Judgement(claim, "unknown", f"{claim.text} has no value, or one too large to work with.")
            except Exhausted:
                judgement = Judgement(claim, "unknown", f"The search gave up on {claim.text}.")
            judgements.append(judgement)
            # Past an inequality, the chain's first term no longer equals what follows.
            head = judgement.equations[-1].left if judgement.equations else None
        return judgements

    def _unless_scaled(self, judgement: Judgement, n: int) -> Judgement:
        """Where any scale will do, words that we couldn't read may have chosen one."""
        if judgement.truth != "false" or self.scopes.harmless or not judgement.equations:
            return judgement
        unread = [
            m
            for m, (line, text) in enumerate(zip(self._lines[:n], self._texts, strict=False), 1)
            if line and (line.kind == "unreadable" or line.has_unknown_words) and any(map(str.isdigit, text))
        ]
        said = self.judge.names.spelt_out(judgement.equations[0]._replace(sign="="))
        if not unread or not measures_in(said) or not generality.is_a_scale([said], self.bench):
            return judgement
        why = f"{judgement.claim.text} holds at one scale only, which step {unread[0]} may choose."
        return Judgement(judgement.claim, "unknown", why, head=judgement.head)

    def _settle(self, judgement: Judgement, n: int, cited: Collection[str], *, forbidden: bool) -> None:
        if self.scopes.is_hypothetical(judgement):
            self._goal.note_working(judgement, n)
        elif not judgement.withheld:
            self._goal.watch(judgement, n, cited, forbidden=forbidden)
        if not judgement.withheld:
            self.scopes.keep(judgement, n)

    def _mark(self, line: Line, n: int) -> Marked:
        if line.kind == "remark":
            return Marked(StepFinding(n=n, truth="no_claim", explanation="This claims nothing."))
        if line.kind == "unreadable":
            read = Line("claims", line.beside, depends_on=line.depends_on, moves=line.moves)
            beside = self._mark(read, n) if read.parts else None
            if beside and beside.finding.truth == "false":
                return beside
            why = f"{line.why[:1].upper()}{line.why[1:]}."
            finding = StepFinding(n=n, truth="unknown", explanation=why, unreadable=True)
            return Marked(finding, beside.judgements if beside else ())
        reason = Reason.of(line, self.bench)
        if line.is_similar and not reason.cited:
            reason.cited = frozenset(
                name for _, j in self.claims() if j.truth == "true" for name in theorems_of(j.facts)
            )
        depends_on = tuple(earlier for earlier in line.depends_on if 1 <= earlier < n)
        names_wrong = any(self.marked[earlier - 1].finding.truth == "false" for earlier in depends_on)
        judgements, notes = self._judge_line(line, n, reason, trace=not names_wrong), self.scopes.notes
        common = StepFinding(
            n=n,
            truth="unknown",
            explanation=" ".join([*notes.doubts, *(j.why for j in judgements if j.truth == "unknown")]),
            true_claims=tuple(j.claim.text for j in judgements if j.truth == "true"),
            false_claims=tuple(j.claim.text for j in judgements if j.truth == "false"),
            points="".join(sorted(points_in(*(s for claim in line.claims for s in claim.readings[0])))),
            depends_on=tuple(dict.fromkeys((*depends_on, *(earlier for earlier in notes.wrong if earlier < n)))),
            supposing=tuple(sorted(set(notes.within))),
        )
        if common.false_claims:
            common = self._false(common, judgements)
        elif not judgements and not notes.doubts:
            drawn = ["This adds to the figure, and claims nothing."] * bool(line.drawn or line.joined)
            why = " ".join([*drawn, *notes.remarks]) or "This claims nothing."
            return Marked(common.model_copy(update={"truth": "no_claim", "explanation": why}))
        elif len(common.true_claims) == len(judgements) and not notes.doubts:
            return self._true(common, judgements, reason)
        return Marked(common, tuple(judgements), reason)

    def _true(self, common: StepFinding, judgements: list[Judgement], reason: Reason) -> Marked:
        setting, whole = self.bench.setting, reason
        facts = [fact for j in judgements for fact in j.facts]
        skipped = sorted(theorems_of(facts) - reason.cited)
        if len(skipped) > self.judge.limit and not all(j.justification.complete for j in judgements):
            why = "This is true, but the search gave up before it could tell how much was left out."
            return Marked(common.model_copy(update={"explanation": why}), tuple(judgements), reason)
        reason, verdict = reason.weakest(judgements, self.scopes.judges[-1].knowledge)
        assumed = self._goal.taken_as_ground(judgements, has_reason=bool(reason.text))
        if assumed and verdict not in ("forbidden", "does_not_give", "premise_missing"):
            verdict = "premise_missing" if assumed.withheld and not assumed.after_working else "doubtful"
        # The fault is the earlier step's, and has been charged there.
        circular = self._goal.circular_source(judgements, reason.cited) if not assumed else None
        if circular and verdict in ("does_not_give", "doubtful"):
            verdict = "unrecognised"
        needs_forbidden = any(j.justification.needs_forbidden for j in judgements)
        derived = [fact for j in judgements if not j.why for fact in j.facts]
        why = explanations.why_true(derived, common.n, self.bench.scene) if derived else judgements[0].why
        if verdict == "forbidden":
            why = f"This is true, but this problem doesn't allow “{reason.text}”."
        elif needs_forbidden:
            needed = listed(sorted(self.bench.forbidden & theorems_of(facts))) or "a theorem"
            why = f"This is true, but it needs {needed}, which this problem doesn't allow."
        elif verdict == "does_not_give":
            why = f"This is true, but “{reason.text}” is not the reason. {why.replace('This', 'It', 1)}"
        elif assumed:
            why = f"This is true, but it rests on {assumed.claim.text}, which is what is to be proved."
        elif circular and verdict == "unrecognised":
            why = f"This is true, but “{reason.text}” rests on step {circular}, which needs what is to be proved."
        elif verdict == "doubtful":
            why = f"This is true, but “{reason.text}” may not be the reason. {why.replace('This', 'It', 1)}"
        elif verdict == "premise_missing":
            why = f"This is true, but “{reason.text}” needs what is to be proved, which hasn't been shown yet."
        elif any(j.after_working for j in judgements):
            why = "This is true, but it is what was to be proved, and a teacher has to say if the working leads to it."
        elif any(j.withheld == "copy" for j in judgements):
            why = "This is true, but it is what was to be proved, and there is no reason or working for it."
        evidence = Evidence(
            kind="derived" if facts else "computed",
            claims=tuple(to_cdl(statement_of(fact, setting)) for fact in facts)
            or tuple(to_cdl(j.claim.readings[0][0]) for j in judgements),
            derivation=derivation(facts, setting, self._unquotable()),
        )
        finding = common.model_copy(
            update={
                "truth": "true",
                "explanation": why,
                "citation": verdict,
                "skipped": tuple(skipped),
                "needs_forbidden": needs_forbidden,
                "evidence": evidence,
            }
        )
        # A reason that doesn't fit what is known may be meant to fit with the goal.
        with_goal = verdict == "does_not_give" and any(j.withheld == "copy" for _, j in self.claims())
        is_circular = bool(assumed or circular or with_goal) or verdict == "premise_missing"
        return Marked(finding, tuple(judgements), whole, is_circular)

    def _unquotable(self, *also: Judgement) -> dict[Fact, Fact]:
        earlier = (j for marked in self.marked if marked.finding.truth != "true" for j in marked.judgements)
        return {said: proof for judgement in (*earlier, *also) for said, proof in judgement.kept.items()}

    def _false(self, common: StepFinding, judgements: list[Judgement]) -> StepFinding:
        wrong = [j for j in judgements if j.truth == "false"]
        # A claim that only carries on an error within its own line adds nothing to that error.
        own = [j for j in wrong if not j.follows_from]
        first = (own or wrong)[0]
        earlier = {step for j in wrong for step in j.follows_from if step < common.n}
        facts = first.facts
        evidence = Evidence(
            kind="counterexample" if first.figure else "derived" if facts else "computed",
            claims=tuple(to_cdl(statement) for reading in first.claim.readings for statement in reading),
            derivation=derivation(facts, self.bench.setting, self._unquotable(*judgements)),
            figure=first.figure.record() if first.figure else None,
            claimed=first.claimed,
            actual=first.actual,
        )
        return common.model_copy(
            update={
                "truth": "false",
                "explanation": first.why,
                "follows_from": () if own else tuple(sorted(earlier)),
                "slip": bool(own) and all(j.slip for j in own),
                "evidence": evidence,
            }
        )
