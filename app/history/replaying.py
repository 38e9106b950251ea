"""Decides every stored outcome again under other settings. It calls no adapter and writes nothing."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from prooftrail.config import Config
from prooftrail.engine import Log
from prooftrail.workflows.workflow import Change, Workflow


class Replayed(Change):
    kind: str
    collection: str
    id: str


class _Trail(Protocol):
    @property
    def log(self) -> Log: ...

    @property
    def workflows(self) -> Mapping[str, Workflow]: ...


def replay(trail: _Trail, config: Config) -> Iterator[Replayed]:
    """The outcomes that would change, or that can't be told without a finding that was never made."""
    for entry in trail.log.entries():
        key, workflow = entry.key, trail.workflows.get(entry.key.kind)
        if workflow and workflow.replay:
            change = workflow.replay(trail.log.load(key).state, trail.log.history(key), config)
            if change:
                yield Replayed(kind=key.kind, collection=key.collection, id=key.id, **dict(change))
