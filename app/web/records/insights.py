"""An insight's earlier wordings and revisions, and its place among the others."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from prooftrail.domain.insight.events import Proposed, RewriteAdopted
from prooftrail.domain.insight.state import Insight
from prooftrail.engine import Aggregate
from prooftrail.web.access import Visitor
from prooftrail.web.operations import Operations
from prooftrail.web.records.dependencies import Dependencies
from prooftrail.web.records.timeline import Told


def particulars(ops: Operations, who: Visitor, shown: Aggregate[Insight], history: Sequence[Told]) -> dict[str, Any]:
    so_far = history[: shown.version]
    proposals = [event for event in so_far if event["name"] == Proposed.event_name]
    adoptions = [event for event in so_far[proposals[-1]["version"] :] if event["name"] == RewriteAdopted.event_name]
    around = Dependencies(ops.trail.log, who, shown)
    graph = around.graph()
    return {
        "graph": graph,
        "others": around.entries,
        "falling": around.falling(),
        "root": next((key for key in graph.related if _is_root(key.id, shown.state) and key.kind == "insight"), None),
        "gate_is_opinion": _is_opinion(shown.state),
        "rewrites": [_rewrite(ops, shown, adoption) for adoption in adoptions],
        "revisions": [{**earlier["data"], "ended": later["version"] - 1} for earlier, later in pairwise(proposals)],
    }


def _is_root(id: str, state: Insight) -> bool:
    return state.undermined is not None and state.undermined.root_cause == id


def _is_opinion(state: Insight) -> bool:
    return state.verification.evidence_kind == "model"


def _rewrite(ops: Operations, shown: Aggregate[Insight], adoption: Told) -> dict[str, Any]:
    """The state forgets a wording's review when a rewrite replaces it, so that is replayed."""
    before, author = ops.load(shown.key, adoption["version"] - 1), adoption["data"]["reviewer"]
    votes = before.state.rounds[-1].reviews if before.state.rounds else ()
    return {
        "author": author,
        "endorsers": [f"reviewer {vote.reviewer} ({vote.model})" for vote in votes if vote.endorses == author],
        "before": ops.trail.describe(before),
        "gate_is_opinion": _is_opinion(before.state),
    }
