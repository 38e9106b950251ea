"""Aggregates and catalogue entries as JSON."""

from collections.abc import Callable
from typing import Any

from prooftrail.domain.solution.report import report as solution_report
from prooftrail.engine import (
    Aggregate,
    Entry,
    Key,
)


def describe(aggregate: Aggregate[Any], report: Callable[[Any], dict[str, Any]] = solution_report) -> dict[str, Any]:
    """A solution as JSON. `Trail.describe` takes any kind."""
    key, state = aggregate.key, aggregate.state
    return {**_heading(key, state.phase, aggregate.version, aggregate.paused), **report(state)}


def describe_entry(entry: Entry) -> dict[str, Any]:
    heading = {**_heading(entry.key, entry.state, entry.version, entry.paused), "updated": entry.updated}
    heading |= {"waiting": entry.waiting, "failed": entry.failed}
    return heading | {name: value for name, value in entry.summary.items() if name not in heading}


def _heading(key: Key[Any], state: str, version: int, paused: str | None) -> dict[str, Any]:
    identity = {"id": key.id, "collection": key.collection, "kind": key.kind}
    return {**identity, "state": state, "version": version, "paused": paused}
