"""When a claim that a checker decided is left open after all, because of what stands round it."""

import re
from collections.abc import Iterator, Sequence

from prooftrail.adapters.exact import framing, qualifiers
from prooftrail.adapters.exact.arithmetic import Arithmetic
from prooftrail.adapters.exact.context import Context
from prooftrail.adapters.exact.framing import Frame
from prooftrail.adapters.exact.hypotheses import Hypotheses
from prooftrail.adapters.exact.numbers.checkers import GeneralClaims, NumberTheory
from prooftrail.domain.insight.verification import ClaimFinding

_SOME = re.compile(r"(?i)\bthere (?:is|are|exists?) (?!no)|∃|\\exists|\bnot (?:every|all|always|true)|false")
_TWO_NUMBERS = re.compile(r"\$?[-−]?\d+ ?[=<>≤≥] ?[-−]?\d+\$?")


def within(finding: ClaimFinding, frame: Frame | None) -> ClaimFinding:
    if frame is None or not finding.is_exact or (frame.ordinary and finding.verdict == "verified"):
        return finding
    return ClaimFinding(claim=finding.claim, verdict="unclear", evidence=frame.reason, by=finding.by)


def in_sentence(finding: ClaimFinding, sentence: str, unread: Sequence[tuple[int, int]]) -> ClaimFinding:
    """`unread` has the spans of the clauses that no checker understood."""
    if _rests_on_one_case(finding):
        narrowed = any(qualifiers.narrows(sentence, span, finding.claim) for span in unread)
        return within(finding, framing.NARROWED if narrowed else None)
    if unread and _is_absurdity(finding):
        return within(finding, framing.DERIVED)
    hedged = finding.verdict == "refuted" and any(qualifiers.hedges(sentence, span) for span in unread)
    return within(finding, framing.QUALIFIED if hedged else None)


def in_system(finding: ClaimFinding, context: Context) -> ClaimFinding:
    """By a modulus, a true equation is still true, and a true inequality may not be."""
    if context.in_ring and finding.by in (NumberTheory.name, GeneralClaims.name):
        return within(finding, framing.OTHER_SYSTEM)
    if not context.cyclic or finding.by != Arithmetic.name:
        return finding
    equation = not re.search(r"[≠<>≤≥]|!=|=/=|\\[lgn][eqt]|not|n['’]t|false|than|exceed", finding.claim)
    return within(finding, framing.CYCLIC._replace(ordinary=equation))


def in_text(sentences: Sequence[str], found: Sequence[Sequence[ClaimFinding]]) -> Iterator[ClaimFinding]:
    """The findings of each sentence, beside the sentences that weren't decided whole."""
    unread = [
        "" if findings and all(finding.is_exact for finding in findings) else sentence
        for sentence, findings in zip(sentences, found, strict=True)
    ]
    hypotheses = Hypotheses(unread)
    for at, findings in enumerate(found):
        for finding in findings:
            if _rests_on_one_case(finding) and hypotheses.may_narrow(finding.claim, at):
                yield within(finding, framing.NARROWED)
            elif _is_absurdity(finding) and (
                any(unread[at : at + 2]) or (at and framing.is_mathematical(unread[at - 1]))
            ):
                yield within(finding, framing.DERIVED)
            else:
                yield finding


def _rests_on_one_case(finding: ClaimFinding) -> bool:
    """A counterexample or a witness may lie outside the range that was meant. A proof covers any part of it."""
    general = finding.by == GeneralClaims.name and finding.is_exact
    return general and (finding.verdict == "refuted" or bool(_SOME.search(finding.claim)))


def _is_absurdity(finding: ClaimFinding) -> bool:
    """Nobody miscalculates "0 = 5". In an argument, it shows that something before it is impossible."""
    return finding.verdict == "refuted" and bool(_TWO_NUMBERS.fullmatch(finding.claim))
