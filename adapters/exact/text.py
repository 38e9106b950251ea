"""Finds the claims in a text and puts each to the checkers."""

import re
from collections.abc import Iterator, Sequence

from prooftrail.adapters.exact import framing, numbering, numbers, qualifiers, reservations, structures
from prooftrail.adapters.exact.arithmetic import Arithmetic, calculations_in
from prooftrail.adapters.exact.checker import ClaimChecker, Decision, UsuallyTrue
from prooftrail.adapters.exact.context import Context, contexts
from prooftrail.adapters.exact.framing import Frame
from prooftrail.adapters.exact.meanings import meanings
from prooftrail.adapters.exact.reservations import within
from prooftrail.adapters.exact.restatements import repeats_result
from prooftrail.adapters.exact.sentences import clause_spans, sentences, without_lead_in
from prooftrail.domain.insight.verification import ClaimFinding

_ARITHMETIC = Arithmetic()
_CHECKERS: tuple[ClaimChecker, ...] = (_ARITHMETIC, *structures.CHECKERS, *numbers.CHECKERS)
CHECKER_NAMES = tuple(checker.name for checker in _CHECKERS)

_MAX_SENTENCE = 2000
_MAX_JOINED = 4
_MAX_EARLIER = 20
_UNREAD = "No exact checker could read it."
_EXCLAIMED = re.compile(r"\d!$")
_VALUE_WORKED_OUT = re.compile(r"(.*[a-z] )(\d+) ?= ?([\d\s×·*^+()⁰¹²³⁴-⁹-]+)")


def check_text(text: str, extra: Sequence[ClaimChecker] = ()) -> tuple[ClaimFinding, ...]:
    """A finding for each mathematical claim, in order. The `extra` checkers are asked after the built-in ones."""
    reader = _Reader((*_CHECKERS, *extra))
    parts = numbering.without_labels(list(sentences(text)))
    short = [part[:_MAX_SENTENCE] for part in parts]
    found = [
        _unread(sentence, "The sentence is too long to check.")
        if len(sentence) > _MAX_SENTENCE
        else [reservations.in_system(finding, context) for finding in reader.sentence(sentence, context)]
        for sentence, context in zip(parts, contexts(short), strict=True)
    ]
    findings = list(reservations.in_text(short, found))
    # One true sum must not vouch for what stands unread beside it.
    if any(finding.verdict == "verified" for finding in findings):
        listed = [finding.claim for finding in findings if not finding.is_exact]
        open_ = (clause for clause in reader.passed_over if not any(clause in claim for claim in listed))
        findings += [ClaimFinding(claim=clause, verdict="unclear", evidence=_UNREAD) for clause in open_]
    return tuple(dict.fromkeys(findings))


class _Reader:
    def __init__(self, checkers: Sequence[ClaimChecker], earlier: tuple[str, ...] = ()) -> None:
        self._checkers = checkers
        self._earlier = earlier
        self.passed_over: list[str] = []
        """Clauses that aren't mathematics by themselves, but may carry on from some."""
        self._last_claim = ""

    def sentence(self, sentence: str, context: Context) -> list[ClaimFinding]:
        earlier, around = self._earlier, context.frame
        findings = self._as_written(sentence, around)
        self._last_claim = findings[-1].claim if findings else self._last_claim
        for meant in meanings(sentence, context) if _any_refuted(findings) else ():
            others = _Reader(self._checkers, earlier)._as_written(meant, around)
            if not _any_refuted(others) and _tenable(others) > _tenable(findings):
                return [within(finding, Frame(f'It could also mean "{meant}".')) for finding in findings]
        return findings

    def _as_written(self, sentence: str, around: Frame | None) -> list[ClaimFinding]:
        whole = without_lead_in(sentence)
        if framing.has_foreign_notation(whole) and framing.is_mathematical(whole):
            return _unread(whole, _UNREAD)
        if around is framing.OTHER_SYSTEM and framing.names_modulus(whole) and "≡" in whole:
            around = framing.SUPPOSED
        frame = framing.frame_of(whole)
        if frame is not framing.ASKED and (finding := self._decide(whole)):
            self._remember(whole)
            return [within(finding, around)]
        findings = list(self._clauses(whole))
        if frame and any(finding.verdict != "unclear" for finding in findings):
            findings = self._framed(whole, findings, frame)
        elif frame and (findings or framing.is_mathematical(whole)):
            findings = [ClaimFinding(claim=whole, verdict="unclear", evidence=frame.reason)]
        return [within(finding, around) for finding in findings]

    def _framed(self, sentence: str, findings: list[ClaimFinding], frame: Frame) -> list[ClaimFinding]:
        """The sentence stays open. A calculation beside a supposition is still right, if it is right."""
        if frame is framing.OTHER_SYSTEM and not framing.lasting_frame(sentence):
            congruences = [framing.names_modulus(finding.claim) and finding.is_exact for finding in findings]
            if any(congruences):
                pairs = zip(findings, congruences, strict=True)
                return [f if own else within(f, framing.QUALIFIED) for f, own in pairs]
        aside = frame in (framing.CONDITIONAL, framing.SUPPOSED, framing.DEFINED)
        kept = [f for f in findings if aside and f.verdict == "verified" and f.by == _ARITHMETIC.name]
        return [*kept, ClaimFinding(claim=sentence, verdict="unclear", evidence=frame.reason)]

    def _clauses(self, sentence: str) -> Iterator[ClaimFinding]:
        spans = clause_spans(sentence)
        read: list[tuple[str, ClaimFinding | None]] = []
        unread: list[tuple[int, int]] = []
        at = 0
        while at < len(spans):
            for last in reversed(range(at, min(at + _MAX_JOINED, len(spans)))):
                clause = without_lead_in(sentence[spans[at][0] : spans[last][1]])
                finding = None if clause == sentence else self._decide(clause)
                if finding:
                    break
            read.append((clause, finding))
            unread += [spans[at]] * (finding is None)
            self._remember(clause)
            at = last + 1
        qualifying = [clause for clause, finding in read if not finding and qualifiers.qualifies(clause, sentence)]
        conditional = re.match(r"(?i)if\b", sentence)
        for clause, finding in read:
            if finding is None:
                found = list(self._prose(clause)) or _beside_a_claim(clause, read)
                if not found and framing.may_go_on(clause) and not repeats_result(clause, self._last_claim):
                    self.passed_over.append(clause)
                yield from found
            elif not (qualifying or conditional):
                yield reservations.in_sentence(finding, sentence, unread)
            elif finding.by == _ARITHMETIC.name and not any(map(framing.is_mathematical, qualifying)):
                yield within(finding, framing.QUALIFIED)
            else:
                yield within(finding, framing.QUALIFIED._replace(ordinary=False))

    def _prose(self, clause: str) -> Iterator[ClaimFinding]:
        """The calculations inside a clause that nobody understood whole."""
        if worked := _VALUE_WORKED_OUT.fullmatch(clause):
            statement, calculation = self._decide(worked[1] + worked[2]), self._decide(f"{worked[2]} = {worked[3]}")
            if statement and calculation:
                yield from (statement, calculation)
                return
        try:
            found = calculations_in(clause) if re.search(r"\d", clause) else []
        except Exception as error:
            yield _failed(clause, _ARITHMETIC, error)
            return
        commented = framing.comments_on_calculation(clause)
        for text, decision in filter(None, found):
            yield within(_finding(text, decision, _ARITHMETIC), framing.REPORTED if commented else None)
        if not found or not all(found) or commented or framing.has_terms(clause):
            yield from _unread(clause, _UNREAD)

    def _decide(self, clause: str) -> ClaimFinding | None:
        inner = framing.denied(clause)
        # "It is false that A, and B" may deny A alone.
        if inner and len(clause_spans(inner)) > 1:
            return None
        undecided = None
        for checker in self._checkers:
            try:
                decision = checker.decide(inner or clause, self._earlier)
                if decision is None:
                    continue
                if inner and isinstance(decision, UsuallyTrue):
                    decision = Decision(None, f"it depends on the convention; usually, {decision.evidence}")
                elif inner and decision.holds is not None:
                    decision = decision._replace(holds=not decision.holds)
                finding = _finding(clause, decision, checker)
            except Exception as error:
                finding = _failed(clause, checker, error)
            if finding.verdict == "refuted" and _EXCLAIMED.search(clause):
                plain = self._decide(clause[:-1])
                return within(finding, framing.EXCLAIMED if plain and plain.verdict != "refuted" else None)
            if finding.is_exact:
                return finding
            undecided = undecided or finding
        return undecided

    def _remember(self, clause: str) -> None:
        self._earlier = (*self._earlier[1 - _MAX_EARLIER :], clause)


def _any_refuted(findings: Sequence[ClaimFinding]) -> bool:
    return any(finding.verdict == "refuted" for finding in findings)


def _tenable(findings: Sequence[ClaimFinding]) -> int:
    """How many claims a checker understood and did not refute, leaving out those that only a neighbour shields."""
    shielded = (framing.QUALIFIED.reason, framing.DERIVED.reason, framing.NARROWED.reason)
    return sum(bool(one.by) and one.verdict != "refuted" and one.evidence not in shielded for one in findings)


def _finding(claim: str, decision: Decision, checker: ClaimChecker) -> ClaimFinding:
    if decision.holds is None:
        return ClaimFinding(claim=claim, verdict="unclear", evidence=decision.evidence, by=checker.name)
    return ClaimFinding(
        claim=claim,
        verdict="verified" if decision.holds else "refuted",
        kind=decision.kind,
        evidence=decision.evidence,
        by=checker.name,
    )


def _failed(claim: str, checker: ClaimChecker, error: Exception) -> ClaimFinding:
    return _finding(claim, Decision(None, f"The {checker.name} checker failed ({type(error).__name__})."), checker)


def _unread(clause: str, why: str) -> list[ClaimFinding]:
    listed = len(clause) > _MAX_SENTENCE or framing.is_mathematical(clause)
    return [ClaimFinding(claim=clause, verdict="unclear", evidence=why)] if listed else []


def _beside_a_claim(clause: str, read: Sequence[tuple[str, ClaimFinding | None]]) -> list[ClaimFinding]:
    """In "it has 7 points, all collinear", what went unread is a claim too."""
    if re.search(r"\w", clause) and any(finding and finding.by != _ARITHMETIC.name for _, finding in read):
        return [ClaimFinding(claim=clause, verdict="unclear", evidence=_UNREAD)]
    return []
