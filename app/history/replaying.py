"""Decides every stored outcome again under other settings. It calls no adapter and writes nothing."""

from collections.abc import Iterator

from prooftrail.config import Config
from prooftrail.runtime.runner import Runtime
from prooftrail.runtime.workflow import Change


class Replayed(Change):
    kind: str
    collection: str
    id: str


def replay(runtime: Runtime, config: Config) -> Iterator[Replayed]:
    """The outcomes that would change, or that can't be told without a finding that was never made."""
    for entry in runtime.log.entries():
        key, workflow = entry.key, runtime.workflows.get(entry.key.kind)
        if workflow and workflow.replay:
            change = workflow.replay(runtime.log.load(key).state, runtime.log.history(key), config)
            if change:
                yield Replayed(kind=key.kind, collection=key.collection, id=key.id, **dict(change))
