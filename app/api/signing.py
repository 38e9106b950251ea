"""What needs no trail: checking a receipt."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from prooftrail.bootstrap import Backend
from prooftrail.engine import Machine
from prooftrail.history import receipts
from prooftrail.history.checkpoints import Location
from prooftrail.runtime.workflow import Workflow, as_workflow


def verify_receipt(
    path: Location, public_key: Location, *, machines: Iterable[Machine[Any] | Workflow] = ()
) -> receipts.Proven:
    """What a receipt proves, or `Unproven`. `public_key` is the key itself or its file."""
    with Backend(workflows=[as_workflow(machine, "machines") for machine in machines]) as backend:
        return receipts.verify_receipt(backend, Path(path), public_key)
