"""Audits a trail, with each workflow's machine and, if asked, signed checkpoints and a re-check of the evidence."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from prooftrail.engine import Key
from prooftrail.engine.audit import DIGEST, Audit, Note, Problem, audit_log
from prooftrail.engine.chain import Record
from prooftrail.engine.checkpoints.checkpoint import Checkpoint, Extension, origin_of
from prooftrail.engine.checkpoints.notes import PublicKey, Unproven
from prooftrail.engine.inspection import Helpers
from prooftrail.errors import InputError
from prooftrail.inputs import signed
from prooftrail.runtime.homes import home
from prooftrail.runtime.runner import Runtime

_LISTED = 10


class Checkpoints:
    """Named notes that a log must extend. One whose signature doesn't hold fails the audit."""

    def __init__(self, notes: Iterable[tuple[str, str]], key: PublicKey) -> None:
        self._key, self._unsigned = key, list[str]()
        self._names: dict[Checkpoint, str] = {}
        for name, note in notes:
            try:
                self._names[Checkpoint.open(note, key)] = name
            except Unproven as error:
                self._unsigned.append(f"{name}: {error}")
        self._extension = Extension(self._names)
        self.watch = self._extension.add

    def judge(self, result: Audit, collection: str | None) -> Audit:
        """Once `watch` has seen the audit's records."""
        faults, origin = list(self._unsigned), origin_of(self._key, collection)
        for checkpoint, why in self._extension.faults().items():
            other = f". It is of {checkpoint.origin}, and this audit is of {origin}: is the collection the right one?"
            faults.append(f"{self._names[checkpoint]}: {why}{other * (checkpoint.origin != origin)}")
        if len(faults) > _LISTED:
            faults[_LISTED:] = [f"and {len(faults) - _LISTED} more checkpoints"]
        if faults:
            problems = (*(Problem(message=fault) for fault in faults), *result.problems)
            return result.model_copy(update={"ok": False, "problems": problems})
        count, covered = len(self._names), max(each.size for each in self._names)
        note = f"{count:,} checkpoints signed by {self._key.name} cover"
        note = f"A checkpoint signed by {self._key.name} covers" if count == 1 else note
        note += f" the hashes of the first {covered:,} of the {result.events:,} events."
        return result.model_copy(update={"notes": (*result.notes, note)})


def checkpoints_at(
    path: str | os.PathLike[str] | None, public_key: str | os.PathLike[str] | None
) -> Checkpoints | None:
    if path is None and public_key is None:
        return None
    if path is None or public_key is None:
        raise InputError("give a checkpoint and its signer's public key together")
    return Checkpoints(signed.checkpoint_notes(Path(path)), signed.public_key(public_key))


def audit(
    runtime: Runtime,
    expect: str | None = None,
    recheck: bool = False,
    collection: str | None = None,
    checkpoints: Checkpoints | None = None,
    helpers: Helpers | None = None,
) -> Audit:
    """`expect` is the digest from an earlier audit. `recheck` also checks the stored evidence again."""
    if expect is not None and not DIGEST.fullmatch(expect := expect.strip().lower()):
        raise InputError(f"{expect!r} is not a digest: give the count, the colon and the 64 hex digits from an audit")
    result = watched_audit(runtime, checkpoints.watch if checkpoints else None, collection, expect, recheck, helpers)
    if checkpoints:
        return checkpoints.judge(result, collection)
    # Else a mistyped name would pass as an empty collection.
    if collection is not None and result.ok and not result.events and expect is None:
        raise InputError(f"nothing is stored in the collection {collection!r}")
    return result


def watched_audit(
    runtime: Runtime,
    watch: Callable[[Record], None] | None,
    collection: str | None = None,
    expect: str | None = None,
    recheck: bool = False,
    helpers: Helpers | None = None,
) -> Audit:
    machines = [workflow.machine for workflow in runtime.workflows.values()]
    inspect = partial(_recheck, runtime) if recheck else None
    return audit_log(
        runtime.log.store, machines, expect, inspect, watch=watch, collection=collection, home=home, helpers=helpers
    )


def _recheck(runtime: Runtime, key: Key[Any]) -> Iterator[str]:
    recheck = runtime.workflows[key.kind].recheck
    if recheck is None:
        yield Note(f"The kind {key.kind!r} has no re-check, so its evidence was not checked again.")
        return
    try:
        yield from recheck(runtime.log.history(key), runtime.config)
    except InputError:
        raise
    except Exception as error:
        # The rest of the log is still audited, and this evidence is neither passed nor called wrong.
        yield f"the re-check itself failed, which says nothing of the evidence: {type(error).__name__}: {error}"
