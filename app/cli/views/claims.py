"""A text's checked claims. Only a computed result gets ✓ or ✗."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.cli.views.layout import OPINION, indented, lines_of
from prooftrail.domain.insight.verification import ClaimFinding, VerificationResult

_COMPUTED = {"verified": ("✓", "green"), "refuted": ("✗", "bold red")}


def verdict(result: VerificationResult) -> Text:
    if result.evidence_kind == "model":
        return Text(f"{result.verdict} in a model's opinion ({result.confidence:.0%} sure)", OPINION)
    if result.verdict in _COMPUTED:
        return Text(f"{result.verdict} by computing", _COMPUTED[result.verdict][1])
    if result.verdict == "unclear" and not result.claims_extracted:
        return Text("unclear: the exact checkers recognised no claim", "dim")
    if result.verdict == "unclear":
        return Text(f"unclear: {len(result.claims_verified)} of {len(result.claims_extracted)} claims verified")
    return Text("no mathematical claim found", "dim")


def checked(result: VerificationResult) -> RenderableType:
    return Group(*restatement(result), *findings_of(result.findings), verdict(result))


def restatement(result: VerificationResult) -> Iterator[RenderableType]:
    if result.model_used and result.precise_statement not in ("", "; ".join(result.claims_extracted)):
        yield lines_of(f"As {result.model_used} reads it: {result.precise_statement}", OPINION)


def checked_line(id: str | None, result: VerificationResult) -> Text:
    why = f": {result.counterexample}" if result.counterexample else ""
    return Text.assemble(plain("" if id is None else f"{id}  ", "bold"), verdict(result), plain(why))


def findings_of(findings: Iterable[ClaimFinding]) -> Iterator[RenderableType]:
    for finding in findings:
        opinion = finding.kind == "model"
        if finding.verdict == "not_mathematical":
            continue
        if finding.is_exact:
            (sign, style), label = _COMPUTED[finding.verdict], f"{finding.verdict}, {finding.kind}"
        elif opinion:
            sign, style, label = "~", OPINION, f"{finding.verdict} in the opinion of {finding.by or 'a model'}"
        else:
            sign, style, label = "?", "magenta", finding.verdict
        yield Text.assemble((f"{sign} ", style), plain(finding.claim), "  ", plain(f"({label})", style))
        if finding.evidence:
            yield indented(lines_of(finding.evidence, OPINION if opinion else "dim"))
