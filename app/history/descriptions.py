"""Aggregates and catalogue entries as JSON."""

import json
from typing import TYPE_CHECKING, Any

from prooftrail.engine import Entry, Key

if TYPE_CHECKING:
    from prooftrail.engine import Aggregate
    from prooftrail.runtime.runner import Runtime

_LONGEST = 200

Report = dict[str, Any]
"""What `--json` prints. Every page, table and document is made from one."""


def describe(runtime: "Runtime", aggregate: "Aggregate[Any]") -> Report:
    key, state = aggregate.key, aggregate.state
    return {
        **_heading(key, state.phase, aggregate.version, aggregate.paused),
        **runtime.workflow(key.kind).report(state),
    }


def describe_entry(entry: Entry) -> Report:
    heading = {**_heading(entry.key, entry.state, entry.version, entry.paused), "updated": entry.updated}
    heading |= {"waiting": entry.waiting, "failed": entry.failed}
    return heading | {name: value for name, value in entry.summary.items() if name not in heading}


def _heading(key: Key[Any], state: str, version: int, paused: str | None) -> Report:
    identity = {"id": key.id, "collection": key.collection, "kind": key.kind}
    return {**identity, "state": state, "version": version, "paused": paused}


def fields(data: Report) -> str:
    """On one line, with long values cut short."""
    values = {name: as_text(value) for name, value in data.items() if value is not None}
    return "; ".join(f"{name}: {text[:_LONGEST]}{'…' * (len(text) > _LONGEST)}" for name, text in values.items())


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
