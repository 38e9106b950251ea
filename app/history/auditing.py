"""Audits a trail, with each workflow's machine and, if asked, its re-check of the evidence."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from prooftrail.engine import Key
from prooftrail.engine.audit import DIGEST, Audit, Note, audit_log
from prooftrail.errors import InputError
from prooftrail.runtime.runner import Runtime


def audit(runtime: Runtime, expect: str | None = None, recheck: bool = False) -> Audit:
    """`expect` is the digest from an earlier audit. `recheck` also checks the stored evidence again."""
    if expect is not None and not DIGEST.fullmatch(expect := expect.strip().lower()):
        raise InputError(f"{expect!r} is not a digest: give the count, the colon and the 64 hex digits from an audit")
    machines = [workflow.machine for workflow in runtime.workflows.values()]
    return audit_log(runtime.log.store, machines, expect, partial(_recheck, runtime) if recheck else None)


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
