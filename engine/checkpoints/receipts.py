"""One stream's events, signed as all that it held, with the proof that a checkpoint covers them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, Field, ValidationError

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import Record
from prooftrail.engine.checkpoints.checkpoint import Checkpoint
from prooftrail.engine.checkpoints.notes import PrivateKey, PublicKey, Unproven
from prooftrail.engine.checkpoints.tree import Tree, includes
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Value
from prooftrail.engine.verification import BadEvent, Verifier

_TITLE = "prooftrail receipt "
_FORMAT = f"{_TITLE}1"


class _Heading(Value):
    issued: AwareDatetime
    stream: str
    checkpoint: str
    index: int
    """Of the last event among the checkpoint's. Its hash covers the stream's earlier ones."""
    proof: tuple[Annotated[str, Field(pattern="^[0-9a-f]{64}$")], ...]


class _Event(Value):
    name: str
    body: str


@dataclass(frozen=True)
class Proof:
    issued: datetime
    checkpoint: Checkpoint
    records: Sequence[Record]
    entry: Entry


def signed_receipt(records: Sequence[Record], tree: Tree, checkpoint: str, key: PrivateKey, issued: datetime) -> str:
    """The tree is the checkpoint's, with the last record marked.

    The bodies are signed too: the chain alone would let a holder cut the tail, or pass an event off as erased.
    """
    assert tree.marked is not None
    proof = tuple(sibling.hex() for sibling in tree.proof())
    heading = _Heading(issued=issued, stream=records[0].stream, checkpoint=checkpoint, index=tree.marked, proof=proof)
    events = (_Event(name=record.name, body=record.body.decode()) for record in records)
    lines = (_FORMAT, *(json.dumps(each.model_dump(mode="json")) for each in (heading, *events)))
    return key.sign("".join(f"{line}\n" for line in lines))


def open_receipt(note: str, key: PublicKey, machines: Iterable[Machine[Any]]) -> Proof:
    """Nothing is parsed before its signature holds. The rest keeps the signer to what it has checkpointed."""
    title, *lines = key.open(note).removesuffix("\n").split("\n")
    if title != _FORMAT and title.startswith(_TITLE):
        raise Unproven("it is a receipt in a later format: upgrade Prooftrail")
    if title != _FORMAT or len(lines) < 2:
        raise Unproven("it is signed, but is not a receipt")
    try:
        heading, events = _Heading.model_validate_json(lines[0]), list(map(_Event.model_validate_json, lines[1:]))
    except ValidationError as error:
        raise Unproven("it is signed, but is not in the format of a receipt") from error
    records = [Record(heading.stream, n, event.name, event.body.encode()) for n, event in enumerate(events, 1)]
    try:
        entry = Verifier(machines).verify(records)
    except BadEvent as bad:
        raise Unproven(f"event {bad.version} {bad.why}") from bad
    if entry is None:
        raise Unproven("it holds no record")
    checkpoint, proof = Checkpoint.open(heading.checkpoint, key), list(map(bytes.fromhex, heading.proof))
    if not includes(checkpoint.root, checkpoint.size, heading.index, records[-1].hash, proof):
        raise Unproven("its events are not among those of its checkpoint")
    return Proof(heading.issued, checkpoint, records, entry)
