"""Solutions and problems, from the records of a file."""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.errors import InputError, explain, nearest, unknown_key
from prooftrail.files.documents import Document, read_documents

_SOLUTION_KEYS = ("id", "problem", "problem_id", "steps")
_PROBLEM_KEYS = tuple(Problem.model_fields)
_PROBLEM_LISTS = ("construction_cdl", "text_cdl", "image_cdl", "forbidden_theorems")
_STEP_KEYS = (*Step.model_fields, "step_id")
_FORMALGEO_KEYS = frozenset(
    {"problem_text_cn", "problem_img", "problem_level", "problem_answer", "theorem_seqs", "theorem_seqs_dag"}
)


class Submission(NamedTuple):
    id: str
    problem: Problem
    steps: tuple[Step, ...]


class BadRecord(NamedTuple):
    id: str | None
    error: str


class ProblemBank:
    """The problems of a file, by id. Only those that are asked for are validated."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._documents: dict[str, list[Document]] = {}
        self._problems: dict[str, Problem] = {}
        self._unreadable: list[str] = []
        for place, value in read_documents(path):
            if isinstance(value, dict):
                fields = value["problem"] if isinstance(value.get("problem"), dict) else value
                id = _name(fields.get("problem_id", path.stem), f"{place}: problem_id")
                self._documents.setdefault(id, []).append(Document(place, fields))
            else:
                self._unreadable.append(str(value) if isinstance(value, InputError) else f"{place}: is not a problem")

    def find(self, id: str | None) -> Problem:
        """With no id, the file's only problem."""
        if id is None:
            if len(self._documents) != 1:
                raise InputError(f"needs a `problem_id`: {self._path} holds {len(self._documents)} problems")
            [id] = self._documents
        if id not in self._problems:
            self._problems[id] = self._validate(id)
        return self._problems[id]

    def _validate(self, id: str) -> Problem:
        if id not in self._documents:
            unread = f" ({self._unreadable[0]})" if self._unreadable else ""
            raise InputError(f"there is no problem {id!r} in {self._path}{unread}")
        documents = self._documents[id]
        first, *others = (_problem(value, id, place) for place, value in documents)
        for other, document in zip(others, documents[1:], strict=True):
            if other != first:
                raise InputError(f"problem {id!r} differs between {documents[0].place} and {document.place}")
        return first


def read_solutions(paths: Sequence[Path], problems: ProblemBank | None = None) -> Iterator[Submission | BadRecord]:
    """In input order. A bad record or file doesn't stop the rest."""
    for path in paths:
        try:
            documents = read_documents(path)
        except InputError as error:
            yield BadRecord(None, str(error))
            continue
        if not documents:
            yield BadRecord(None, f"{path}: holds no solution")
        for n, document in enumerate(documents, 1):
            yield _solution(document, path.stem if len(documents) == 1 else f"{path.stem}-{n}", problems)


def _solution(document: Document, default_id: str, problems: ProblemBank | None) -> Submission | BadRecord:
    place, fields = document
    if isinstance(fields, InputError):
        return BadRecord(None, str(fields))
    if not isinstance(fields, dict):
        return BadRecord(None, f"{place}: a solution should be a mapping with `steps`, and `problem` or `problem_id`")
    id = None
    try:
        id = _name(default_id if fields.get("id") is None else fields["id"], "id")
        _refuse_misspelt(fields, _SOLUTION_KEYS, "")
        if "steps" not in fields:
            is_problem = "construction_cdl" in fields
            raise InputError("has no `steps`" + ("; to use it as a problem, give it to --problems" * is_problem))
        problem, steps = _problem_of(fields, problems), _steps(fields["steps"])
        _refuse_surrogates(problem, *steps)
        return Submission(id, problem, steps)
    except InputError as error:
        return BadRecord(id, f"{place}: {error}")


def _problem_of(fields: dict[str, Any], problems: ProblemBank | None) -> Problem:
    id = None if fields.get("problem_id") is None else _name(fields["problem_id"], "problem_id")
    if fields.get("problem") is not None:
        return _problem(fields["problem"], id, "problem")
    if "construction_cdl" in fields:
        return _problem({key: value for key, value in fields.items() if key not in _SOLUTION_KEYS}, id, "problem")
    if problems is None:
        raise InputError("needs a `problem`, or a `problem_id` with --problems FILE")
    return problems.find(id)


def _problem(fields: object, id: str | None, place: str) -> Problem:
    if not isinstance(fields, dict):
        raise InputError(f"{place} should be a mapping with construction_cdl, text_cdl and goal_cdl")
    _refuse_misspelt(fields, _PROBLEM_KEYS, f"{place}: ")
    known = {key: fields[key] for key in _PROBLEM_KEYS if fields.get(key) is not None}
    known |= {key: [known[key]] for key in _PROBLEM_LISTS if isinstance(known.get(key), str)}
    known["problem_id"] = _name(known["problem_id"], f"{place}: problem_id") if "problem_id" in known else id or ""
    try:
        problem = Problem.model_validate(known)
    except ValidationError as error:
        raise InputError(f"{place}: {explain(error)}") from error
    if problem.problem_id:
        return problem
    # Its id names a collection, which two different problems must not share.
    digest = sha256(json.dumps(problem.model_dump(exclude_defaults=True)).encode()).hexdigest()
    return problem.model_copy(update={"problem_id": f"problem-{digest[:8]}"})


def _steps(value: object) -> tuple[Step, ...]:
    if isinstance(value, str):
        value = [line.strip() for line in value.split("\n") if line.strip()]
    if not isinstance(value, list | None):
        raise InputError("`steps` should be a list, or a block of text with a step on each line")
    return tuple(_step(item, n) for n, item in enumerate(value or (), 1))


def _step(value: object, n: int) -> Step:
    if value is None or type(value) in (str, int):
        value = {"text": "" if value is None else str(value)}
    if not isinstance(value, dict):
        raise InputError(f"step {n} should be a line of text, or a mapping with claim_cdl")
    for key, item in value.items():
        if key not in _STEP_KEYS:
            advice = " (put text with commas or colons in quotes)" * (item is None or not key.isidentifier())
            raise InputError(f"step {n}: {unknown_key(key, _STEP_KEYS[:-1])}{advice}")
    known = {key: item for key, item in value.items() if item is not None and key != "step_id"}
    known |= {key: [known[key]] for key in ("claim_cdl", "depends_on") if isinstance(known.get(key), str | int)}
    if "text" not in known and "claim_cdl" not in known:
        raise InputError(f"step {n} has neither `text` nor `claim_cdl`")
    try:
        step = Step.model_validate(known)
    except ValidationError as error:
        raise InputError(f"step {n}: {explain(error)}") from error
    for named in step.depends_on:
        if not 1 <= named < n:
            raise InputError(f"step {n}: depends_on names {named}, which is not an earlier step (they count from 1)")
    return step


def _name(value: object, what: str) -> str:
    if type(value) not in (str, int) or not str(value).strip():
        raise InputError(f"{what} should be text or a number, and not empty")
    if any("\ud800" <= character <= "\udfff" for character in str(value)):
        raise InputError(f"{what} holds a character that is not valid Unicode")
    return str(value)


def _refuse_misspelt(fields: dict[str, Any], known: Sequence[str], prefix: str) -> None:
    """Records may carry keys of their own, but a misspelt one of ours would silently change the marking."""
    for key in fields:
        if key not in known and key not in _FORMALGEO_KEYS and nearest(key, known, cutoff=0.85):
            raise InputError(prefix + unknown_key(key, known))


def _refuse_surrogates(problem: Problem, *steps: Step) -> None:
    for n, part in enumerate((problem, *steps)):
        try:
            part.model_dump_json()
        except ValueError as error:
            where = f"step {n}" if n else "the problem"
            raise InputError(f"{where} holds a character that is not valid Unicode") from error
