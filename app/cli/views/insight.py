"""An insight's review."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.cli.views.claims import findings_of, restatement, verdict
from prooftrail.cli.views.layout import OPINION, indented, lines_of, name_of, pause_of
from prooftrail.domain.insight.augmentation import Addition
from prooftrail.domain.insight.verification import VerificationResult
from prooftrail.history.descriptions import Report

_STATES = {"blessed": "cyan", "rejected": "red", "retracted": "red", "undermined": "red", "waiting": "magenta"}


def one_line(report: Report) -> Text:
    return Text.assemble(plain(name_of(report), "bold"), "  ", _outcome(report))


def whole(report: Report) -> Iterator[RenderableType]:
    yield Text.assemble(plain(name_of(report), "bold"), f"  revision {report['revision']}, version {report['version']}")
    yield lines_of(report["text"])
    if len(report["versions"]) > 1:
        yield plain(f"Rewritten by the panel from: {report['versions'][0]}", "dim")
    for label, field in (("Tags", "tags"), ("Depends on", "depends_on"), ("Context", "context")):
        if report[field]:
            yield plain(f"{label}: {', '.join(report[field])}", "dim")
    if report["math_verification"]:
        checked = VerificationResult.from_dict(report["math_verification"])
        yield Text.assemble("\n", ("Claims", "bold"), "  ", verdict(checked))
        yield from restatement(checked)
        yield from findings_of(checked.findings)
    if report["math_verification_skipped"]:
        yield plain(f"The verifier wasn't asked: {report['math_verification_skip_reason']}", "dim")
    yield from _panel(report)
    if proof := report["proof"]:
        opinion = proof["kind"] == "model"
        checks = f"{len(proof['checks'])} of its claims confirmed by computing"
        source = f"an argument by {proof['model']}, with {checks}" if opinion else "computed"
        yield Text.assemble("\n", ("Proof", "bold"), "  ", plain(source))
        yield indented(lines_of(proof["text"], OPINION if opinion else ""))
    yield from _additions(report)
    yield Text.assemble("\n", _outcome(report))


def _additions(report: Report) -> Iterator[RenderableType]:
    for kind, title in (("statement", "Further statements"), ("connection", "Connections")):
        if added := [each for each in report["additions"] if each["kind"] == kind]:
            yield _heading(title)
        for each in added:
            yield plain(f"~ {each['title']}", OPINION)
            yield indented(lines_of(each["text"], OPINION))
    for withheld in map(Addition.model_validate, report["withheld"]):
        yield Text(f"\nA {'proof' if withheld.is_proof else withheld.kind} was withheld for a refuted step:", "dim")
        yield from findings_of(check for check in withheld.checks if check.verdict == "refuted")


def _panel(report: Report) -> Iterator[RenderableType]:
    for held in report["rounds"]:
        yield _heading(f"Round {held['round']}")
        yield from _reviews(held)
    if debate := report["deliberation"]:
        yield _heading("Deliberation")
        for verb, speech in (("argues", debate["argument"]), *(("answers", each) for each in debate["answers"])):
            yield indented(plain(f"Reviewer {speech['reviewer']} {verb}: {speech['text']}", OPINION))
        yield from _reviews(debate)
    if report["rounds"] and not report["independent_reviewers"]:
        yield Text("The reviewers weren't independent.", "yellow")


def _reviews(vote: Report) -> Iterator[RenderableType]:
    before = {change["reviewer"]: f", changed from {change['before']}" for change in vote["changes"]}
    for review in vote["reviews"]:
        marks = ", ".join(f"{mark} {review[mark]}" for mark in ("rigour", "depth", "naturalness"))
        rating = f"{review['rating']}{before.get(review['reviewer'], '')}"
        yield plain(f"~ Reviewer {review['reviewer']} ({review['model']}): {rating}; {marks}", OPINION)
        for label, field in (("", "reasoning"), ("Concerns: ", "concerns"), ("Rewrite: ", "rewrite")):
            if review[field]:
                yield indented(plain(label + review[field], "italic"))


def _outcome(report: Report) -> Text:
    state, reason = report["state"], report["reason"]
    style = _STATES.get(state, "")
    if root := report["root_cause"]:
        way = "" if report["undermined_through"] == root else f", by way of {report['undermined_through']}"
        why = f": it rests on {root}{way}, which fell."
    elif report["decided_by"]:
        why = f" by {report['decided_by']}: {reason}"
    elif report["evidence_kind"] == "model":
        why, style = f" on models' opinion{', disputed' * report['disputed']}. {reason}", OPINION
    elif report["evidence_kind"]:
        why = f" by computing. {reason}"
    elif state == "waiting":
        why = f" for a panel or a person; {verdict(VerificationResult.from_dict(report['math_verification'])).plain}."
    else:
        why = "; `prooftrail resume` carries on."
    return Text.assemble((state.replace("_", " "), f"bold {style}"), plain(why), pause_of(report))


def _heading(title: str) -> Text:
    return Text.assemble("\n", (title, "bold"), "  models' opinions")
