"""Puts each claim of a text to the checkers, and leaves open what its surroundings may excuse."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from prooftrail.adapters.claims import arithmetic, numbers, structures
from prooftrail.adapters.claims.analysis import Analysis, definitions_behind
from prooftrail.adapters.claims.checker import ClaimChecker, Decision, UsuallyTrue
from prooftrail.adapters.claims.numbers.checkers import GeneralClaims, NumberTheory
from prooftrail.adapters.claims.working import in_order
from prooftrail.adapters.claims.working.values import Counterexample
from prooftrail.adapters.language.claims import framing
from prooftrail.adapters.language.claims.calculations import Equation, Uncomputable
from prooftrail.adapters.language.claims.clauses import Clause, as_conditional, is_absurdity
from prooftrail.adapters.language.claims.framing import Frame
from prooftrail.adapters.language.claims.hypotheses import Hypotheses
from prooftrail.adapters.language.claims.layout import as_written
from prooftrail.adapters.language.claims.reading import Sentence, sentences
from prooftrail.adapters.language.statements import Assert, Statement, Unread
from prooftrail.adapters.language.tokens import SIGNS, Tokens, at, written
from prooftrail.adapters.maths import budget
from prooftrail.domain.insight.verification import ClaimFinding

_CHECKERS: tuple[ClaimChecker, ...] = (*structures.CHECKERS, *numbers.CHECKERS, Analysis())
CHECKER_NAMES = (arithmetic.NAME, *(checker.name for checker in _CHECKERS), in_order.NAME)

_MAX_JOINED = 4
_MAX_EARLIER = 20
_WORK_OF_A_TOKEN = 20
_UNREAD = Decision(None, "No exact checker could read it.")


class _Found(NamedTuple):
    clause: Clause
    decision: Decision = _UNREAD
    by: str = ""
    part: Statement | None = None
    """The calculation that it is about, if that is not the whole clause."""
    is_shielded: bool = False
    """It was decided, and is left open for what stands round it."""
    shown: Counterexample | None = None

    @property
    def tokens(self) -> Tokens:
        return self.part.tokens if self.part else self.clause.tokens

    def within(self, frame: Frame | None) -> "_Found":
        if frame is None or self.decision.holds is None or (frame.ordinary and self.decision.holds):
            return self
        return self._replace(decision=Decision(None, frame.reason), is_shielded=True)

    @property
    def rests_on_one_case(self) -> bool:
        """A counterexample or a witness may lie outside the range that was meant. A proof covers any part of it."""
        if self.by == Analysis.name:
            return self.decision.kind == "counterexample"
        return self.by == GeneralClaims.name and (self.decision.holds is False or self.clause.has("WITNESS"))

    def finding(self) -> ClaimFinding:
        holds, evidence, kind = self.decision
        claim = as_written(self.clause.within(self.tokens), self.clause.source.text) if self.part else self.clause.text
        if holds is None:
            return ClaimFinding(claim=claim, verdict="unclear", evidence=evidence, by=self.by)
        return ClaimFinding(
            claim=claim, verdict="verified" if holds else "refuted", kind=kind, evidence=evidence, by=self.by
        )


class Located(NamedTuple):
    start: int
    """Where its claim is in the text."""
    finding: ClaimFinding
    shown: Counterexample | None = None
    """For a line of working that is refuted, the equations behind its evidence."""


def check_text(text: str, extra: Sequence[ClaimChecker] = (), problem: str = "") -> tuple[ClaimFinding, ...]:
    """A finding for each mathematical claim, in order. The `extra` checkers are asked after the built-in ones.

    The `problem` that the text answers is not checked. Its equations are hypotheses.
    """
    return tuple(dict.fromkeys(each.finding for each in located(text, extra, problem)))


def whole_sentences(text: str) -> list[str]:
    """As they are written, in order."""
    return [part.whole.text if isinstance(part, Sentence) else written(part.tokens, text) for part in sentences(text)]


def located(text: str, extra: Sequence[ClaimChecker] = (), problem: str = "") -> list[Located]:
    with budget.for_one_text():
        return _located(text, extra, problem)


def _located(text: str, extra: Sequence[ClaimChecker], problem: str) -> list[Located]:
    checking, parts = _Checking((*_CHECKERS, *extra)), sentences(text)
    found = [checking.sentence(part) if isinstance(part, Sentence) else [] for part in parts]
    unread = [
        part.whole
        if isinstance(part, Sentence) and (not each or any(one.decision.holds is None for one in each))
        else None
        for part, each in zip(parts, found, strict=True)
    ]
    for place, whole in enumerate(unread):
        if whole and whole.text in checking.definitions:
            found[place], unread[place] = [], None
    hypotheses = Hypotheses(unread)
    for place in range(len(parts)):
        before = unread[place - 1] if place else None
        is_argued = any(unread[place : place + 2]) or (before is not None and before.is_mathematical)
        for n, one in enumerate(found[place]):
            is_narrowed = one.rests_on_one_case and hypotheses.may_narrow(one.clause, place)
            is_derived = is_argued and is_absurdity(one.tokens)
            found[place][n] = one.within(framing.NARROWED if is_narrowed else framing.DERIVED if is_derived else None)
    for worked in in_order.worked(parts, sentences(problem)):
        _take_in(worked, found)
    for place, (first, second) in enumerate(pairwise(parts)):
        is_open = all(one.decision.holds is None for one in (*found[place], *found[place + 1]))
        if is_open and (joint := _as_one(first, second, is_all=len(parts) == 2 and not problem)):
            found[place : place + 2] = [], [joint]
    findings = []
    for part, each in zip(parts, found, strict=True):
        if isinstance(part, Unread):
            too_long = ClaimFinding(claim=written(part.tokens, text), verdict="unclear", evidence=part.why)
            findings.append(Located(part.tokens[0].start, too_long))
        findings += [Located(one.tokens[0].start, one.finding(), one.shown) for one in each]
    # One true sum must not vouch for what stands unread beside it.
    if any(each.finding.verdict == "verified" for each in findings):
        findings += [Located(clause.tokens[0].start, _Found(clause).finding()) for clause in checking.passed_over]
    return findings


def _as_one(first: Sentence | Unread, second: Sentence | Unread, *, is_all: bool) -> _Found | None:
    """ "Let x be positive. Then …" is one claim. A counterexample counts only if nothing else could rule it out."""
    if not (isinstance(first, Sentence) and isinstance(second, Sentence)) or budget.is_spent():
        return None
    text = as_conditional(first.whole, second.whole)
    is_plain = first.is_ordinary and second.is_ordinary and not second.context.in_ring
    if not (text and is_plain) or first.context.frame or second.context.frame not in (None, framing.SUPPOSED):
        return None
    decision = next((each for _, each in _Checking([Analysis()]).asked(text)), _UNREAD)
    # With only kinds or values laid down, an equation may be one to solve, or the next step of a process.
    is_related = first.whole.has(*SIGNS) and at(first.whole.tokens, 2).kind != "="
    may_refute = is_all and (is_related or not second.whole.has("="))
    if decision.holds is None or not (decision.holds or may_refute):
        return None
    both = Clause((*first.whole.tokens, *second.whole.tokens), first.whole.source)
    return _Found(both, decision, Analysis.name)


def _take_in(worked: in_order.Worked, found: list[list[_Found]]) -> None:
    """A line's verdict replaces what was left open about just that line. What another checker decided stands."""
    line = worked.line
    own, clause = found[line.place], line.sentence.whole
    span = clause.within(line.tokens)
    if worked.shown:
        # It names the very line, with evidence that an audit can check apart from the search.
        own[:] = [
            one
            for one in own
            if one.by != Analysis.name or one.decision.holds is not False or set(one.tokens).isdisjoint(span)
        ]
    touching = [one for one in own if not set(one.tokens).isdisjoint(span)]
    if worked.decision.holds is None:
        tested = Frame(worked.decision.evidence)
        own[:] = [one.within(tested) if one in touching else one for one in own]
        return
    if not worked.decision.holds and any(one.decision.holds is False or _doubts(one, worked) for one in touching):
        return
    kept = [one for one in own if one.decision.holds is not None or not set(one.tokens) <= set(span)]
    new = _Found(clause, worked.decision, in_order.NAME, Assert(span, worked.shown), shown=worked.shown)
    own[:] = sorted([*kept, new], key=lambda one: one.tokens[0].start)
    # A definition that has been read whole, and used, claims nothing.
    for given in worked.givens:
        if given.is_whole_definition:
            found[given.place][:] = [one for one in found[given.place] if one.decision.holds is not None]


def _doubts(one: _Found, worked: in_order.Worked) -> bool:
    """Whether it has weighed the same two numbers, and seen a way in which they may be meant."""
    is_weighed = bool(one.by) and not one.is_shielded and not worked.line.sides[2:]
    return is_weighed and all(side.has_no_letter for side in worked.line.sides)


class _Checking:
    def __init__(self, checkers: Sequence[ClaimChecker], earlier: tuple[str, ...] = ()) -> None:
        self._checkers, self._earlier = checkers, earlier
        self._last_claim: Tokens = ()
        self.definitions: set[str] = set()
        """Those that a verdict took into account, which leave nothing open."""
        self.passed_over: list[Clause] = []
        """Clauses that aren't mathematics by themselves, but may carry on from some."""

    def sentence(self, sentence: Sentence) -> list[_Found]:
        if budget.is_spent():
            whole = sentence.whole
            is_claim = whole.tokens and (whole.is_mathematical or whole.has_number)
            return [_Found(whole, Decision(None, f"Not computed: {budget.SPENT}."))] if is_claim else []
        budget.charge(_WORK_OF_A_TOKEN * len(sentence.whole.tokens) * sentence.whole.is_mathematical)
        earlier = self._earlier
        found = self._as_written(sentence)
        self._last_claim = found[-1].tokens if found else self._last_claim
        tenable = _tenable(found)
        for meant in sentence.meanings() if _refutations(found) else ():
            others = _Checking(self._checkers, earlier)._as_written(meant)
            if _tenable(others) > tenable and len(_refutations(others)) < len(_refutations(found)):
                ambiguous = Frame(f'It could also mean "{meant.whole.text}".')
                found = [one if one.decision in _refutations(others) else one.within(ambiguous) for one in found]
            if not _refutations(found):
                break
        return [one.within(_system(one, sentence)) for one in found]

    def _as_written(self, sentence: Sentence) -> list[_Found]:
        whole, frame, around = sentence.whole, sentence.frame, sentence.context.frame
        if not whole.tokens or (framing.has_foreign_notation(whole) and whole.is_mathematical):
            return [_Found(whole)] if whole.tokens else []
        if around is framing.OTHER_SYSTEM and whole.has("MODULUS") and whole.has("≡"):
            around = framing.SUPPOSED
        if frame is not framing.ASKED and (decided := self._decide(whole)):
            self._remember(whole)
            return [decided.within(around)]
        passed = len(self.passed_over)
        found = list(self._clauses(sentence))
        congruences = [one.decision.holds is not None and one.clause.has("MODULUS") for one in found]
        if frame is framing.OTHER_SYSTEM and any(congruences) and not framing.lasting_frame(whole):
            found = [one if own else one.within(framing.QUALIFIED) for one, own in zip(found, congruences, strict=True)]
        elif frame and (found or whole.is_mathematical):
            # The sentence stays open. A calculation beside a supposition is still right, if it is right.
            is_aside = frame in (framing.CONDITIONAL, framing.SUPPOSED, framing.DEFINED)
            found = [one for one in found if is_aside and one.decision.holds and one.by == arithmetic.NAME]
            found.append(_Found(whole, Decision(None, frame.reason)))
            del self.passed_over[passed:]
        return [one.within(around) for one in found]

    def _clauses(self, sentence: Sentence) -> Iterator[_Found]:
        read = list(self._runs(sentence))
        unread = [clause for clause, decided in read if not decided]
        qualifying = [clause for clause in unread if clause.qualifies]
        beside_a_claim = any(decided and decided.by != arithmetic.NAME for _, decided in read)
        for (clause, decided), (after, is_read) in zip(read, [*read[1:], (None, None)], strict=False):
            if decided is None:
                found = list(self._prose(clause))
                # In "it has 7 points, all collinear", what went unread is a claim too.
                yield from found or [_Found(clause)] * beside_a_claim
                self.passed_over += [clause] * (not found and clause.may_go_on_from(self._last_claim))
            elif qualifying or sentence.whole.opening("IF"):
                ordinary = decided.by == arithmetic.NAME and not any(each.is_mathematical for each in qualifying)
                yield decided.within(framing.QUALIFIED._replace(ordinary=ordinary))
            elif after and not is_read and after.is_a_tail and clause.has("NEGATION"):
                # "It does not have 7 points and 8 lines" denies only that it has both.
                yield decided.within(framing.QUALIFIED)
            elif decided.rests_on_one_case:
                yield decided.within(framing.NARROWED if any(each.narrows(clause) for each in unread) else None)
            else:
                yield decided.within(framing.QUALIFIED if any(each.hedges for each in unread) else None)

    def _runs(self, sentence: Sentence) -> Iterator[tuple[Clause, _Found | None]]:
        """The longest runs of clauses that a checker understands, and the clauses between them."""
        first, count = 0, len(sentence.clauses)
        while first < count:
            clause, decided, last = sentence.clauses[first], None, first
            for last in reversed(range(first, min(first + _MAX_JOINED, count))) if clause.tokens else ():
                run = sentence.run(first, last) if last > first else clause
                if run is not sentence.whole and (decided := self._decide(run)):
                    clause = run
                    break
            if clause.tokens:
                self._remember(clause)
                yield clause, decided
            first = last + 1

    def _prose(self, clause: Clause) -> Iterator[_Found]:
        """The calculations inside a clause that nobody understood whole."""
        if clause.worked_out and all(halves := [self._decide(half) for half in clause.worked_out]):
            yield from filter(None, halves)
            return
        statements, commented = clause.calculations.statements, framing.comments_on_calculation(clause)
        followed = [statement for statement in statements if type(statement) is not Unread]
        for statement in followed:
            found = _Found(clause, _calculated(statement), arithmetic.NAME, statement)
            yield found.within(framing.REPORTED if commented else None)
        is_open = not followed or len(followed) < len(statements) or commented or clause.has("TERM")
        if is_open and clause.is_mathematical:
            yield _Found(clause)

    def _decide(self, clause: Clause) -> _Found | None:
        claim, undecided = clause.denied or clause, None
        for name, decision in self._decisions(claim):
            if claim is not clause and isinstance(decision, UsuallyTrue):
                return _Found(
                    clause, Decision(None, f"it depends on the convention; usually, {decision.evidence}"), name
                )
            if decision.holds is not None:
                self.definitions.update(definitions_behind(claim.text, self._earlier) if name == Analysis.name else ())
                return _Found(clause, decision._replace(holds=bool(decision.holds) == (claim is clause)), name)
            undecided = undecided or _Found(clause, decision, name)
        return undecided

    def _decisions(self, clause: Clause) -> Iterator[tuple[str, Decision]]:
        if clause.may_be_calculation and clause.calculations.is_whole:
            yield arithmetic.NAME, arithmetic.together(list(map(_calculated, clause.calculations.statements)))
        yield from self.asked(clause.text)

    def asked(self, text: str) -> Iterator[tuple[str, Decision]]:
        for checker in self._checkers:
            try:
                decision = checker.decide(text, self._earlier)
                decision = None if decision is None else _checked(decision)
            except Exception as error:
                decision = _failed(checker.name, error)
            if decision is not None:
                yield checker.name, decision

    def _remember(self, clause: Clause) -> None:
        self._earlier = (*self._earlier[1 - _MAX_EARLIER :], clause.text)


def _checked(decision: Decision) -> Decision:
    """Raises if a host's checker gave something else."""
    ClaimFinding(claim="", verdict="unclear", kind=decision.kind, evidence=decision.evidence)
    return decision


def _calculated(statement: Statement) -> Decision:
    if isinstance(statement, Uncomputable):
        return Decision(None, f"Not computed: {statement.why}.")
    try:
        if not isinstance(statement, Assert):
            return _UNREAD
        return budget.once(statement.claim, lambda: arithmetic.decide(statement.claim))
    except Exception as error:
        return _failed(arithmetic.NAME, error)


def _failed(name: str, error: Exception) -> Decision:
    return Decision(None, f"The {name} checker failed ({type(error).__name__}).")


def _system(found: _Found, sentence: Sentence) -> Frame | None:
    """By a modulus, a true equation is still true, and a true inequality may not be."""
    if sentence.context.in_ring and found.by in (NumberTheory.name, GeneralClaims.name, Analysis.name):
        return framing.OTHER_SYSTEM
    if not sentence.context.cyclic or found.by != arithmetic.NAME:
        return None
    statements = [found.part] if found.part else found.clause.calculations.statements
    claims = [statement.claim for statement in statements if isinstance(statement, Assert)]
    is_equation = all(isinstance(claim, Equation) and claim.readings[0][0].sign in "=≈" for claim in claims)
    return framing.CYCLIC._replace(ordinary=is_equation and not found.clause.denied)


def _refutations(found: Sequence[_Found]) -> list[Decision]:
    return [one.decision for one in found if one.decision.holds is False]


def _tenable(found: Sequence[_Found]) -> int:
    """How many claims a checker understood and did not refute, leaving out those that only a neighbour shields."""
    return sum(bool(one.by) and one.decision.holds is not False and not one.is_shielded for one in found)
