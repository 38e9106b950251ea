"""Computes a theorem's refutation again."""

from collections.abc import Iterator, Sequence

from prooftrail.config import Config
from prooftrail.domain.sketch.events import Submitted, TheoremChecked
from prooftrail.engine import Recorded


def recheck(history: Sequence[Recorded], config: Config) -> Iterator[str]:
    from prooftrail.adapters.claims.text import check_text

    statement = ""
    for recorded in history:
        event = recorded.event
        if isinstance(event, Submitted):
            statement = event.theorem.theorem_statement
        elif isinstance(event, TheoremChecked) and event.counterexample:
            verdicts = {finding.verdict for finding in check_text(statement)}
            if "refuted" not in verdicts:
                yield f"event {recorded.version}: the built-in checkers don't refute the theorem"
