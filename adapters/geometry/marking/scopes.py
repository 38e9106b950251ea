"""A paper's stack of scopes. Nothing leaves one but through a contradiction, or by holding in every case."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.marking import generality, outlook
from prooftrail.adapters.geometry.marking.cases import as_cases, by_cases
from prooftrail.adapters.geometry.marking.judge import Judge
from prooftrail.adapters.geometry.marking.judgement import Judgement, offers_a_choice
from prooftrail.adapters.geometry.marking.justification import Justification
from prooftrail.adapters.geometry.marking.scope import Scope
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.geometry.reading.step_claims import CONTRADICTION, Claim, Closing, Opening, Part
from prooftrail.adapters.maths.expressions import Comparison, Expr


def _is_an_equation(statement: Statement) -> bool:
    return isinstance(statement, Comparison) and statement.sign == "="


@dataclass
class Notes:
    """What a line's moves come to."""

    remarks: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    wrong: list[int] = field(default_factory=list)
    """The false steps of a supposition that it ends."""
    within: list[int] = field(default_factory=list)
    """The steps whose suppositions it stands under."""


class Scopes:
    def __init__(self, base: Judge) -> None:
        self.base = base
        self._stack: list[Scope] = []
        self._cases: list[Scope] = []
        """The latest run of them."""
        self._ended: Scope | None = None
        self.notes = Notes()
        self.harmless: set[Fact] = set()
        """The choices that lose no generality."""
        self.special: set[Fact] = set()
        """Those that may, and that the paper goes on under to its end."""

    @property
    def judges(self) -> list[Judge]:
        return self._stack[-1].judges if self._stack else [self.base]

    def is_hypothetical(self, judgement: Judgement) -> bool:
        """Whether it stands under a supposition that the paper doesn't mean to keep."""
        under = judgement.supposes if judgement.truth == "true" else {f for scope in self._stack for f in scope.assumed}
        return not under <= self.harmless | self.special

    def has_ended(self, judgement: Judgement) -> bool:
        """Whether what it rests on has been dealt with."""
        return not any(
            judgement.supposes.intersection(scope.assumed)
            for scope in (*self._stack, *self._cases)
            if not scope.absurdity
        )

    def enter(self, parts: Sequence[Part], n: int) -> Iterator[Claim]:
        """A line's claims, each once the moves before it are made. A contradiction is a claim too."""
        self.notes = Notes()
        for part in parts:
            top = self._stack[-1] if self._stack else None
            if isinstance(part, Claim) or (isinstance(part, Closing) and part.is_said and not part.of_cases):
                self.notes.within += [scope.step for scope in self._stack]
            if isinstance(part, Opening):
                yield from self._open(part, n)
            elif isinstance(part, Claim):
                self.notes.wrong += self._ended.wrong if part.denies and self._ended and not top else ()
                yield part
            elif part.of_cases:
                self._leave_case()
            elif top and part.is_said:
                yield CONTRADICTION
            elif top:
                self._end_unsaid(top)

    def _leave_case(self) -> None:
        places = [at for at, scope in enumerate(self._stack) if scope.opening.is_a_case]
        del self._stack[max(places, default=len(self._stack)) :]

    def _open(self, opening: Opening, n: int) -> Sequence[Claim]:
        """Gives its claims back if it has no right to assume them."""
        if opening.is_a_case:
            self._leave_case()
        outer = self._stack[-1] if self._stack else None
        scope = Scope(opening, n, outer, self.base)
        self._stack.append(scope)
        if opening.is_a_heading:
            self.notes.remarks.append("This opens a case.")
            return ()
        if not opening.manner.startswith(("choice", "without")):
            self._cases = [*(case for case in self._cases if case.outer is outer), scope]
        is_followed_up = opening.manner in ("case", "contrary") or self.base.outlook.ask(
            opening, outlook.is_followed_up
        )
        if scope.is_blind:
            self.notes.doubts.append("It supposes something that we can't check.")
        elif scope.figure and not opening.is_a_case and opening.manner != "contrary":
            return self._choose(scope, is_followed_up=is_followed_up)
        else:
            scope.lapses = not is_followed_up and not set(opening.denial) & set(self.base.bench.scene.goal.prove)
            self.notes.remarks.append("This opens a case." if opening.is_a_case else "This opens a supposition.")
        return ()

    def _choose(self, scope: Scope, *, is_followed_up: bool) -> Sequence[Claim]:
        bench, opening = self.base.bench, scope.opening
        is_first = not any(_is_an_equation(each) for outer in self._stack[:-1] for each in outer.opening.assumed)
        assumed = [scope.names.spelt_out(each) for each in opening.assumed]
        if is_first and generality.is_a_scale(assumed, bench):
            self.harmless.update(scope.assumed)
            self.notes.remarks.append("This chooses a scale, which changes neither the givens nor the goal.")
        elif not self._stack[:-1] and generality.is_by_symmetry(assumed, bench.scene):
            self.harmless.update(scope.assumed)
            self.notes.remarks.append("This loses no generality, since the problem is symmetrical.")
        elif is_followed_up and opening.manner != "without loss":
            self.notes.remarks.append("This opens a supposition.")
        elif bench.scene.goal.prove and opening.manner != "suppose" and all(map(_is_an_equation, assumed)):
            # A proof has to hold for every figure.
            self._stack.pop()
            return opening.claims
        elif bench.scene.goal.prove:
            # It may be the goal itself, so what rests on it proves nothing yet.
            self.notes.doubts.append("This assumes what isn't given, and a teacher has to say whether a proof may.")
        else:
            self.special.update(scope.assumed)
            said = "This takes a special case, and a teacher has to say whether that is enough."
            (self.notes.doubts if opening.manner == "without loss" else self.notes.remarks).append(said)
        return ()

    def judge(self, claim: Claim, n: int, cited: Collection[str], head: Expr | None, *, trace: bool) -> Judgement:
        found, judge = self._judge(claim, n, cited, head, trace=trace), self.judges[-1]
        is_open = found.truth == "unknown" and offers_a_choice(claim) and not judge.names.strangers(claim)
        return (as_cases(claim, judge) if is_open else None) or found

    def _judge(self, claim: Claim, n: int, cited: Collection[str], head: Expr | None, *, trace: bool) -> Judgement:
        top = self._stack[-1] if self._stack else None
        if top and claim is CONTRADICTION:
            return self._end(top, cited)
        if top is None or top not in self._cases:
            is_after_cases = self._cases and self._cases[-1].outer is top
            if (
                is_after_cases
                and not self.judges[0].knows(claim)
                and (found := by_cases(claim, self._cases, self.judges[0]))
            ):
                return replace(found, head=head)
        if top is None:
            return self.base.judge(claim, n, cited, head, trace=trace)
        if top.assumed and (own := top.judges[-1]) is not self.base and own.names.strangers(claim):
            # A letter means nothing outside the scope that names it.
            found = own.judge(claim, n, cited, head, trace=trace)
            for fact in found.facts:
                fact.supposes = frozenset(top.assumed)
            return found
        found = top.judge(claim, n, cited, head, trace=trace)
        if top.lapses and n > top.step and found.truth != "unknown" and (found.supposes or not self.base.allows(claim)):
            if found.truth == "true" and (overall := self.in_every_case(claim)):
                return replace(overall, head=head)
            why = f"{claim.text} doesn't follow from the givens, and step {top.step} may no longer be supposed."
            return Judgement(claim, "unknown", why, head=head) if not claim.is_arithmetic else found
        if found.truth == "false" and claim.is_arithmetic and not top.figure and not top.wrong:
            return self._as_absurd(found, top, cited) or found
        return found

    def _as_absurd(self, found: Judgement, scope: Scope, cited: Collection[str]) -> Judgement | None:
        """ "So 85 = 81, which is absurd" is no slip."""
        claim, said = found.claim, found.claim.readings[0][0]
        if not isinstance(said, Comparison) or not self.base.outlook.ask(claim, outlook.is_soon_closed):
            return None
        if claim.continues:
            whole = replace(claim, readings=((said._replace(left=found.head or said.left),),))
            if found.head is None or not any(judge.allows(whole) for judge in scope.judges):
                return None
        if not (absurdity := scope.contradiction(cited)):
            return None
        return Judgement(claim, "true", "This is the contradiction.", Justification([absurdity]), withheld="either")

    def _end(self, scope: Scope, cited: Collection[str]) -> Judgement:
        self._stack.pop()
        self._ended = scope
        if scope.is_blind:
            return Judgement(CONTRADICTION, "unknown", f"We can't check what step {scope.step} supposes.")
        if scope.figure:
            self.notes.wrong += scope.wrong
            why = f"There is no contradiction: a figure meets the givens and what step {scope.step} supposes."
            return Judgement(CONTRADICTION, "false", why, figure=scope.figure)
        scope.absurdity = scope.contradiction(cited)
        if not scope.absurdity or scope.absurdity.theorems:
            self.notes.wrong += scope.wrong
        else:
            # The contradiction stands without them.
            scope.wrong.clear()
        if not scope.absurdity:
            return Judgement(CONTRADICTION, "unknown", f"We found no contradiction in what step {scope.step} supposes.")
        facts = self._denials(scope, scope.absurdity) or [scope.absurdity]
        fits = not theorems_of(facts).isdisjoint(cited)
        why = f"This is a contradiction, so what step {scope.step} supposes is false."
        found = Judgement(CONTRADICTION, "true", why, Justification(facts, "fits" if fits else "idle"))
        return found if scope.opening.denial else replace(found, withheld="either")

    def _denials(self, scope: Scope, absurdity: Fact) -> list[Fact]:
        denials = ((each, self.base.knowledge.fact(each).equation) for each in scope.opening.denial)
        return [Fact("discharge", *each, [*scope.assumed, absurdity], ends=scope.assumed) for each in denials]

    def _end_unsaid(self, scope: Scope) -> None:
        """The claim that comes next has the whole proof for its own."""
        found = self._end(scope, ())
        for judge in self.judges if found.truth == "true" and not found.withheld else ():
            judge.learn(found.facts)

    def keep(self, judgement: Judgement, n: int) -> None:
        """In each scope that holds all that it rests on, and there in each picture that it is true of."""
        said = self.base.as_said(judgement, n)
        judgement.kept |= said
        depth = max(
            (at for at, scope in enumerate(self._stack, 1) if judgement.supposes & set(scope.assumed)), default=0
        )
        if judgement.truth != "true" and self._stack and not self._stack[-1].is_blind:
            depth = len(self._stack)
            self._stack[-1].wrong += [n] * (judgement.truth == "false")
        for scope in self._stack[depth - 1 : depth] if depth else ():
            scope.said += said
        inner = [scope.judges for scope in self._stack[max(depth - 1, 0) :]]
        around = self._stack[depth - 2].judges if depth > 1 else [self.base] * bool(depth)
        for judge in dict.fromkeys([*[self.base] * (not depth), *(judge for judges in inner for judge in judges)]):
            if judge not in around or judgement.truth != "true":
                judge.keep(judgement, list(said), n)

    def in_every_case(self, claim: Claim) -> Judgement | None:
        """For a paper that stops as soon as its last case is done."""
        top = self._stack[-1] if self._stack else None
        return by_cases(claim, self._cases, self.base) if top in self._cases and len(self._stack) == 1 else None
