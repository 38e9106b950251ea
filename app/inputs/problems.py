"""Problems: one from its fields, and a file of them by id."""

import json
import re
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from prooftrail.domain.solution.submission import Drawing, DrawnCircle, Problem
from prooftrail.errors import InputError, explain
from prooftrail.inputs.documents import Document, read_documents
from prooftrail.inputs.keys import refuse_misspelt, refuse_unknown
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.inputs.values import given_name

_PROBLEM_KEYS = tuple(Problem.model_fields)
_PROBLEM_LISTS = ("construction_cdl", "text_cdl", "image_cdl", "forbidden_theorems")
_CHOICES = ("reasons", "working", "subject")
FORMALGEO_KEYS = frozenset(
    {"problem_text_cn", "problem_img", "problem_level", "problem_answer", "theorem_seqs", "theorem_seqs_dag"}
)


class ProblemBank:
    """The problems of a file, by id. Only those that are asked for are validated."""

    def __init__(self, path: Path, encoding: str = LEGACY_ENCODING) -> None:
        self.path = path
        self._documents: dict[str, list[Document]] = {}
        self._problems: dict[str, Problem] = {}
        self._unreadable: list[str] = []
        self.entries: list[str | InputError] = []
        """Each record's id, or what is wrong with it, in order."""
        # Every class's folder has a `problem.yaml`, and their collections must differ.
        name = path.resolve().parent.name if path.stem.lower() == "problem" else path.stem
        for place, value in read_documents(path, encoding):
            if isinstance(value, dict):
                fields = value["problem"] if isinstance(value.get("problem"), dict) else value
                id = given_name(fields.get("problem_id", name or path.stem), f"{place}: problem_id")
                self._documents.setdefault(id, []).append(Document(place, fields))
                self.entries.append(id)
            else:
                self._unreadable.append(str(value) if isinstance(value, InputError) else f"{place}: is not a problem")
                self.entries.append(InputError(self._unreadable[-1]))

    def __len__(self) -> int:
        return len(self._documents)

    def find(self, id: str | None) -> Problem:
        """With no id, the file's only problem."""
        if id is None:
            if len(self._documents) != 1:
                raise InputError(f"needs a `problem_id`: {self.path} holds {len(self._documents)} problems")
            [id] = self._documents
        if id not in self._problems:
            self._problems[id] = self._validate(id)
        return self._problems[id]

    def _validate(self, id: str) -> Problem:
        if id not in self._documents:
            unread = f" ({self._unreadable[0]})" if self._unreadable else ""
            raise InputError(f"there is no problem {id!r} in {self.path}{unread}")
        documents = self._documents[id]
        first, *others = (problem_from(value, id, place) for place, value in documents)
        for other, document in zip(others, documents[1:], strict=True):
            if other != first:
                raise InputError(f"problem {id!r} differs between {documents[0].place} and {document.place}")
        return first


def problem_from(fields: object, id: str | None, place: str) -> Problem:
    if not isinstance(fields, dict):
        raise InputError(f"{place} should be a mapping with a drawing, givens and a goal, or with their CDL")
    # A problem may carry a worked solution under `working` or `workings`, which is no rule of ours.
    is_worked = isinstance(working := fields.get("working"), list | dict) or len(str(working).split()) > 1
    keys = [key for key in _PROBLEM_KEYS if key != "working" or not (is_worked or working is None)]
    refuse_misspelt([key for key in fields if key not in FORMALGEO_KEYS], keys, f"{place}: ")
    known = {key: fields[key] for key in keys if fields.get(key) is not None}
    known |= {key: [known[key]] for key in _PROBLEM_LISTS if isinstance(known.get(key), str)}
    known["problem_id"] = given_name(known["problem_id"], f"{place}: problem_id") if "problem_id" in known else id or ""
    known |= {key: known[key].strip().lower() for key in _CHOICES if isinstance(known.get(key), str)}
    # Banks of geometry problems have long carried a `subject` of their own, such as "Maths".
    if known.get("subject") != "algebra" and known.keys() & {"drawing", "construction_cdl"}:
        known.pop("subject", None)
    if isinstance(known.get("drawing"), dict):
        known["drawing"] = _drawing(known["drawing"], f"{place}: drawing")
    try:
        problem = Problem.model_validate(known)
    except ValidationError as error:
        raise InputError(f"{place}: {explain(error)}") from error
    if problem.problem_id:
        return problem
    # Its id names a collection, which two different problems must not share.
    digest = sha256(json.dumps(problem.model_dump(exclude_defaults=True)).encode()).hexdigest()
    return problem.model_copy(update={"problem_id": f"problem-{digest[:8]}"})


def _drawing(fields: dict[str, Any], place: str) -> dict[str, Any]:
    refuse_unknown(fields, tuple(Drawing.model_fields), place)
    circles, points = fields.get("circles"), fields.get("points")
    for n, circle in enumerate(circles if isinstance(circles, list) else (), 1):
        if isinstance(circle, dict):
            refuse_unknown(circle, (*DrawnCircle.model_fields, "center"), f"{place}, circle {n}")
    if not isinstance(points, dict):
        return fields
    return fields | {"points": {name: _coordinates(pair) for name, pair in points.items()}}


def _coordinates(pair: object) -> object:
    """`(1, 3)`, `[1,5; 3]` and `["1,5", 3]` are pairs too. `[1,5, 3]` is three numbers, and is left to be refused."""
    if isinstance(pair, list) and any(isinstance(part, str) and ";" in part for part in pair):
        pair = ",".join(map(str, pair))
    if isinstance(pair, str):
        pair = pair.strip("()[] ").split(";" if ";" in pair else ",")
    if not isinstance(pair, list):
        return pair
    # `1,500` may be a thousand and a half.
    return [re.sub(r",(?!\d{3}\s*$)", ".", x).replace("\u2212", "-") if isinstance(x, str) else x for x in pair]
