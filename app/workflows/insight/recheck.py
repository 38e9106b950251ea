"""Computes an insight's exact verdicts again."""

from collections.abc import Iterator, Sequence

from prooftrail.config import Config
from prooftrail.domain.insight.events import ExactlyChecked, Proposed, RewriteAdopted
from prooftrail.engine import Recorded
from prooftrail.engine.audit import Note


def recheck(history: Sequence[Recorded], config: Config) -> Iterator[str]:
    from prooftrail.adapters.claims.text import CHECKER_NAMES, located
    from prooftrail.adapters.claims.working.recheck import fault_in

    text = ""
    for recorded in history:
        event = recorded.event
        if isinstance(event, Proposed | RewriteAdopted):
            text = event.text
        elif isinstance(event, ExactlyChecked):
            found = located(text)
            again = {(each.finding.claim, each.finding.verdict) for each in found}
            for finding in event.findings:
                # The same line may be refuted twice, from different lines before it.
                same = [
                    each.shown
                    for each in found
                    if each.finding.claim == finding.claim and each.finding.by == finding.by
                ]
                faults = [fault_in(finding.evidence, shown) for shown in same if shown and finding.verdict == "refuted"]
                if faults and all(faults):
                    yield f"event {recorded.version}: {finding.claim!r} is refuted, but {faults[0]}"
                if finding.is_exact and (finding.claim, finding.verdict) not in again:
                    if finding.by in CHECKER_NAMES:
                        yield f"event {recorded.version}: {finding.claim!r} no longer computes as {finding.verdict}"
                    else:
                        yield Note(f"The verdicts of the checker {finding.by!r} were not computed again.")
