"""One record as a signed file, and what that file proves to someone with the public key alone."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from prooftrail.config import Config
from prooftrail.domain import FLAGS
from prooftrail.domain.assignment.events import WorksheetSet
from prooftrail.domain.insight.events import Proposed
from prooftrail.engine import Key, MemoryStore
from prooftrail.engine.chain import Record
from prooftrail.engine.checkpoints.notes import Unproven
from prooftrail.engine.checkpoints.receipts import Proof, open_receipt, signed_receipt
from prooftrail.errors import InputError
from prooftrail.history.checkpoints import Location, Signer, create, refuse_existing
from prooftrail.history.descriptions import Report, describe, describe_entry
from prooftrail.history.stories import told
from prooftrail.inputs import signed
from prooftrail.runtime.following import FAILURE_WORKFLOW
from prooftrail.runtime.runner import Runtime


@dataclass(frozen=True)
class Proven:
    """What a receipt proves: the whole of one record, as it was when the receipt was issued."""

    key: Key[Any]
    signer: str
    issued: datetime
    """By the signer's clock."""
    log_size: int
    """That of the checkpoint which covers the record."""
    report: Report
    """As `show --json` prints it."""
    history: tuple[Report, ...]
    """As `log --json` prints it."""


def write_receipt(runtime: Runtime, key: Key[Any], path: Path, signer: Signer) -> None:
    """It signs a checkpoint too. The whole log is audited first: an event hidden anywhere could be this record's."""
    refuse_existing(path)
    _refuse_if_shared(runtime, key)
    records: list[Record] = []

    def collect(record: Record) -> bool:
        if is_its := record.stream == key.stream:
            records.append(record)
        return is_its

    issued = datetime.now(UTC).replace(microsecond=0)
    _, checkpoint, tree = signer.sign_audited(collect)
    if not records:
        raise InputError(f"nothing is stored under {key}")
    note = signed_receipt(records, tree, checkpoint.signed(signer.key), signer.key, issued)
    if len(note.encode()) > signed.LARGEST_RECEIPT:
        raise InputError(f"{key} is too large for a receipt: more than {signed.LARGEST_RECEIPT:,} bytes")
    proof = open_receipt(note, signer.key.public(), [each.machine for each in runtime.workflows.values()])
    # Again, on the very events that are signed: more may have been stored meanwhile.
    _refuse_if_shared(_holding(proof, runtime), key)
    create(path, note)


def verify_receipt(runtime: Runtime, path: Path, public_key: Location) -> Proven:
    """The runtime lends its workflows. Its log is not read."""
    signer, note = signed.public_key(public_key), signed.receipt_note(path)
    try:
        proof = open_receipt(note, signer, [each.machine for each in runtime.workflows.values()])
    except Unproven as error:
        raise Unproven(f"{path} proves nothing: {error}") from error
    alone, key = _holding(proof, runtime), proof.entry.key
    report = describe(alone, alone.log.load(key)) if key.kind in alone.workflows else describe_entry(proof.entry)
    return Proven(key, signer.name, proof.issued, proof.checkpoint.size, report, tuple(told(alone, key)))


def _holding(proof: Proof, runtime: Runtime) -> Runtime:
    """A log of the proven events alone."""
    # Every runtime adds that one itself.
    given = [each for each in runtime.workflows.values() if each.machine is not FAILURE_WORKFLOW.machine]
    alone = Runtime(MemoryStore(FLAGS), Config(), given)
    alone.log.store.append(proof.records, [proof.entry])
    return alone


def _refuse_if_shared(runtime: Runtime, key: Key[Any]) -> None:
    for recorded in runtime.log.history(key) if key.kind in runtime.workflows else ():
        if isinstance(recorded.event, WorksheetSet):
            raise InputError(f"{key} has no receipt, since it names the whole class; ask for one of a pupil's paper")
        if isinstance(recorded.event, Proposed) and recorded.event.context:
            raise InputError(f"{key} has no receipt, since it quotes the other insights that its reviewers were shown")
