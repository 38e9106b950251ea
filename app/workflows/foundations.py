"""The insights that a record rests on, from its row in the catalogue."""

from collections.abc import Iterable, Mapping
from typing import Any

from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.engine import Key


def foundations_of(key: Key[Any], summary: Mapping[str, Any]) -> list[Key[Any]]:
    names: Iterable[tuple[str, str]] = ()
    if key.kind == SKETCH.kind:
        names = summary["rests_on"]
    elif key.kind == INSIGHT.kind:
        names = ((key.collection, id) for id in summary["depends_on"])
    return [INSIGHT.key(*name) for name in names]
