"""Our own theorems' forms, kept between runs: reading them was a tenth of a worker's first paper."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from prooftrail.adapters.geometry.problem import cdl
from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.geometry.theorems import gdl
from prooftrail.adapters.maths import expressions
from prooftrail.adapters.maths.expressions import Comparison, Measure, Num, Op, Var
from prooftrail.adapters.prepared import prepared, texts_in

_KINDS: dict[str, Any] = {kind.__name__: kind for kind in (Relation, Comparison, Op, Measure, Var, Num, Fraction)}


def kept_forms(theorems: Mapping[str, Sequence[tuple[str, Sequence[str]]]]) -> dict[str, tuple[gdl.Form, ...]]:
    """What `read_forms` gives for each name and its branches."""
    readers = texts_in(Path(cdl.__file__).parent, Path(gdl.__file__), Path(expressions.__file__))
    listed, forms = prepared("forms", _flattened, json.dumps(theorems), *readers)
    at = list(map(_built, listed)).__getitem__
    return {
        theorem: tuple(gdl.Form(name, letters, tuple(map(at, a)), tuple(map(at, b))) for name, letters, a, b in each)
        for theorem, each in forms.items()
    }


def _flattened(theorems: str, *readers: str) -> list[Any]:
    """Each statement once, and the forms with statements' places."""
    places: dict[str, int] = {}

    def placed(statements: Sequence[object]) -> list[int]:
        return [places.setdefault(json.dumps(_listed(each)), len(places)) for each in statements]

    forms = {
        name: [[*form[:2], placed(form.premises), placed(form.conclusions)] for form in gdl.read_forms(name, branches)]
        for name, branches in json.loads(theorems).items()
    }
    return [list(map(json.loads, places)), forms]


def _listed(value: object) -> object:
    if isinstance(value, Fraction):
        return ["Fraction", value.numerator, value.denominator]
    return [type(value).__name__, *map(_listed, value)] if isinstance(value, tuple) else value


def _built(listed: list[Any]) -> Any:
    parts = [_built(part) if type(part) is list else part for part in listed[1:]]
    return tuple(parts) if listed[0] == "tuple" else _KINDS[listed[0]](*parts)
