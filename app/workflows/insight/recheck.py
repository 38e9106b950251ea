"""Computes an insight's exact verdicts again."""

from collections.abc import Iterator, Sequence

from prooftrail.config import Config
from prooftrail.domain.insight.events import ExactlyChecked, Proposed, RewriteAdopted
from prooftrail.engine import Recorded
from prooftrail.engine.audit import Note


def recheck(history: Sequence[Recorded], config: Config) -> Iterator[str]:
    from prooftrail.adapters.claims.text import CHECKER_NAMES, check_text

    text = ""
    for recorded in history:
        event = recorded.event
        if isinstance(event, Proposed | RewriteAdopted):
            text = event.text
        elif isinstance(event, ExactlyChecked):
            again = {(finding.claim, finding.verdict) for finding in check_text(text)}
            for finding in event.findings:
                if finding.is_exact and (finding.claim, finding.verdict) not in again:
                    if finding.by in CHECKER_NAMES:
                        yield f"event {recorded.version}: {finding.claim!r} no longer computes as {finding.verdict}"
                    else:
                        yield Note(f"The verdicts of the checker {finding.by!r} were not computed again.")
