"""Solutions and problems, from the records of a file."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from prooftrail.domain.solution.submission import Drawing, DrawnCircle, Problem, Step
from prooftrail.errors import InputError, explain, nearest, unknown_key
from prooftrail.files.class_tables import BadRow
from prooftrail.files.documents import Document, read_documents
from prooftrail.files.limits import MAX_STEP_LENGTH, MAX_STEPS, MAX_TEXT_LENGTH, at_most, refuse_outsized
from prooftrail.files.papers import files_of, problem_file, read_papers
from prooftrail.files.working import steps_of_list, steps_of_text, with_reason

_SOLUTION_KEYS = ("id", "problem", "problem_id", "steps")
_PROBLEM_KEYS = tuple(Problem.model_fields)
_PROBLEM_LISTS = ("construction_cdl", "text_cdl", "image_cdl", "forbidden_theorems")
_RULES = ("forbidden_theorems", "max_skipped_theorems", "reasons")
_STEP_KEYS = (*Step.model_fields, "statement", "reason", "step_id")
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
        self.path = path
        self._documents: dict[str, list[Document]] = {}
        self._problems: dict[str, Problem] = {}
        self._unreadable: list[str] = []
        self.entries: list[str | InputError] = []
        """Each record's id, or what is wrong with it, in order."""
        # Every class's folder has a `problem.yaml`, and their collections must differ.
        name = path.resolve().parent.name if path.stem.lower() == "problem" else path.stem
        for place, value in read_documents(path):
            if isinstance(value, dict):
                fields = value["problem"] if isinstance(value.get("problem"), dict) else value
                id = _name(fields.get("problem_id", name or path.stem), f"{place}: problem_id")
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
        first, *others = (_problem(value, id, place) for place, value in documents)
        for other, document in zip(others, documents[1:], strict=True):
            if other != first:
                raise InputError(f"problem {id!r} differs between {documents[0].place} and {document.place}")
        return first


# Called only for a solution without a problem of its own.
_Problems = Callable[[], ProblemBank | None]


def read_solutions(
    paths: Sequence[Path], problems: ProblemBank | None = None, *, ignored: Collection[Path] = ()
) -> Iterator[Submission | BadRecord]:
    """Files and folders, in input order. A bad record or file doesn't stop the rest.

    Without `problems`, a `problem.yaml` beside a solution is its problem. A folder's `ignored` files aren't read.
    """
    skipped = {path.resolve() for path in (*ignored, *([problems.path] if problems is not None else []))}
    beside = cache(_problem_in)
    for path in paths:
        try:
            folder = path.is_dir()
            files = files_of(path, skipped) if folder else [path]
        except (InputError, OSError) as error:
            yield BadRecord(None, str(error))
            continue
        for file in files:
            # `class/*` names the problem along with the papers.
            if len(paths) == 1 or not _is_problem_file(file):
                yield from _read(file, folder, partial(beside, file.parent) if problems is None else lambda: problems)


def _is_problem_file(path: Path) -> bool:
    try:
        if path.stem.lower() != "problem" or path != problem_file(path.parent):
            return False
        return not any(isinstance(value, dict) and "steps" in value for _, value in read_documents(path))
    except InputError:
        return False


def _problem_in(folder: Path) -> ProblemBank | None:
    return ProblemBank(path) if (path := problem_file(folder)) else None


def _read(path: Path, in_folder: bool, problems: _Problems) -> Iterator[Submission | BadRecord]:
    try:
        documents = read_papers(path, in_folder=in_folder)
    except InputError as error:
        yield BadRecord(path.stem if in_folder else None, str(error))
        return
    if not documents:
        yield BadRecord(None, f"{path}: holds no solution")
    for n, document in enumerate(documents, 1):
        yield _solution(document, path.stem if len(documents) == 1 else f"{path.stem}-{n}", problems)


def _solution(document: Document, default_id: str, problems: _Problems) -> Submission | BadRecord:
    place, fields = document
    if isinstance(fields, InputError):
        return BadRecord(fields.id if isinstance(fields, BadRow) else None, str(fields))
    if not isinstance(fields, dict):
        return BadRecord(None, f"{place}: a solution should be a mapping with `steps`, and `problem` or `problem_id`")
    id = None
    try:
        id = _name(default_id if fields.get("id") is None else fields["id"], "id")
        _refuse_misspelt(fields, _SOLUTION_KEYS, "")
        if "steps" not in fields:
            if isinstance(fields.get("problem"), dict) and "steps" in fields["problem"]:
                raise InputError("has its `steps` inside `problem`; they belong beside it")
            is_problem = "construction_cdl" in fields or "drawing" in fields
            raise InputError("has no `steps`" + ("; to use it as a problem, give it to --problems" * is_problem))
        problem, steps = _problem_of(fields, problems), _steps(fields["steps"])
        _refuse_surrogates(problem, *steps)
        return Submission(id, problem, steps)
    except InputError as error:
        return BadRecord(id, f"{place}: {error}")


def given_problem(problem: object) -> Problem:
    """A problem that a host passes, as a model or as the mapping that a file would hold."""
    if not isinstance(problem, Problem):
        refuse_outsized(problem, "problem")
        problem = _problem(_as_in_a_file(problem), None, "problem")
    _refuse_surrogates(problem)
    return problem


def given_solution(id: object, problem: object, steps: object) -> Submission:
    refuse_outsized(steps, "steps")
    submission = Submission(_name(id, "id"), given_problem(problem), _steps(_as_in_a_file(steps)))
    _refuse_surrogates(submission.problem, *submission.steps)
    return submission


def _as_in_a_file(value: object) -> object:
    if isinstance(value, Step):
        value = value.model_dump()
    if isinstance(value, Mapping):
        return {str(key): _as_in_a_file(item) for key, item in value.items()}
    return [_as_in_a_file(item) for item in value] if isinstance(value, list | tuple) else value


def _problem_of(fields: dict[str, Any], problems: _Problems) -> Problem:
    id = None if fields.get("problem_id") is None else _name(fields["problem_id"], "problem_id")
    if fields.get("problem") is not None or not ("construction_cdl" in fields or "drawing" in fields):
        for key in fields:
            if rule := key if key in _RULES else _meant(key, _RULES):
                raise InputError(f"`{key}` has no effect beside `steps`; put `{rule}` inside the problem")
    if fields.get("problem") is not None:
        return _problem(fields["problem"], id, "problem")
    if "construction_cdl" in fields or "drawing" in fields:
        return _problem({key: value for key, value in fields.items() if key not in _SOLUTION_KEYS}, id, "problem")
    if (bank := problems()) is None:
        raise InputError("needs a `problem`: give --problem FILE, or a `problem_id` with --problems FILE")
    return bank.find(id)


def _problem(fields: object, id: str | None, place: str) -> Problem:
    if not isinstance(fields, dict):
        raise InputError(f"{place} should be a mapping with a drawing, givens and a goal, or with their CDL")
    _refuse_misspelt(fields, _PROBLEM_KEYS, f"{place}: ")
    known = {key: fields[key] for key in _PROBLEM_KEYS if fields.get(key) is not None}
    known |= {key: [known[key]] for key in _PROBLEM_LISTS if isinstance(known.get(key), str)}
    known["problem_id"] = _name(known["problem_id"], f"{place}: problem_id") if "problem_id" in known else id or ""
    if isinstance(known.get("reasons"), str):
        known["reasons"] = known["reasons"].strip().lower()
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
    _refuse_unknown(fields, tuple(Drawing.model_fields), place)
    circles, points = fields.get("circles"), fields.get("points")
    for n, circle in enumerate(circles if isinstance(circles, list) else (), 1):
        if isinstance(circle, dict):
            _refuse_unknown(circle, (*DrawnCircle.model_fields, "center"), f"{place}, circle {n}")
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


def _steps(value: object) -> tuple[Step, ...]:
    if isinstance(value, str):
        at_most(MAX_TEXT_LENGTH, len(value), "characters of working")
        value = steps_of_text(value)
    elif isinstance(value, list) and all(isinstance(item, str) for item in value):
        at_most(MAX_TEXT_LENGTH, sum(map(len, value)), "characters of working")
        value = steps_of_list(value)
    if not isinstance(value, list | None):
        raise InputError("`steps` should be a list, or a block of text with a step on each line")
    at_most(MAX_STEPS, len(value or ()), "steps")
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
    known = _two_columns(known, n)
    known |= {key: [known[key]] for key in ("claim_cdl", "depends_on") if isinstance(known.get(key), str | int)}
    if "text" not in known and "claim_cdl" not in known:
        raise InputError(f"step {n} has neither `text` nor `claim_cdl`")
    try:
        step = Step.model_validate(known)
    except ValidationError as error:
        raise InputError(f"step {n}: {explain(error)}") from error
    length = sum(map(len, (step.text, step.theorem_name or "", *step.claim_cdl)))
    at_most(MAX_STEP_LENGTH, length, "characters", f"step {n}")
    for named in step.depends_on:
        if not 1 <= named < n:
            raise InputError(f"step {n}: depends_on names {named}, which is not an earlier step (they count from 1)")
    return step


def _two_columns(fields: dict[str, Any], n: int) -> dict[str, Any]:
    for column, same in (("statement", "text"), ("reason", "theorem_name")):
        if column in fields and same in fields:
            raise InputError(f"step {n} has both `{column}` and `{same}`")
        if not isinstance(fields.get(column, ""), str):
            raise InputError(f"step {n}: {column} should be text")
    rest = {"text" if key == "statement" else key: item for key, item in fields.items() if key != "reason"}
    if "reason" not in fields:
        return rest
    if "claim_cdl" in rest or not isinstance(rest.get("text"), str):
        return rest | {"theorem_name": fields["reason"]}
    return rest | {"text": with_reason(rest["text"], fields["reason"])}


def _name(value: object, what: str) -> str:
    if type(value) not in (str, int) or not str(value).strip():
        raise InputError(f"{what} should be text or a number, and not empty")
    if any("\ud800" <= character <= "\udfff" for character in str(value)):
        raise InputError(f"{what} holds a character that is not valid Unicode")
    return str(value)


def _refuse_misspelt(fields: dict[str, Any], known: Sequence[str], prefix: str) -> None:
    """Records may carry keys of their own, but a misspelt one of ours would silently change the marking."""
    for key in fields:
        if key not in known and key not in _FORMALGEO_KEYS and (meant := _meant(key, known, fields)):
            raise InputError(f"{prefix}unknown key {key!r}; did you mean {meant!r}?")


def _meant(key: str, known: Sequence[str], given: Collection[str] = ()) -> str | None:
    """Where one of ours is absent, a looser likeness is enough: `gaol`, `goel`, `prblm`, or `forbidden` cut short."""
    word, absent = key.lower(), [each for each in known if each not in given]
    alike = (
        each
        for each in absent
        if sorted(word) == sorted(each)
        or (len(word) == len(each) > 3 and sum(map(str.__ne__, word, each)) == 1)
        or (each in _RULES and len(word) > 5 and each.startswith(word))
    )
    return nearest(key, known, cutoff=0.85) or next(alike, None) or nearest(key, absent, cutoff=0.82)


def _refuse_unknown(fields: dict[str, Any], known: Sequence[str], place: str) -> None:
    for key in fields:
        if key not in known:
            raise InputError(f"{place}: {unknown_key(key, known)}")


def _refuse_surrogates(problem: Problem, *steps: Step) -> None:
    for n, part in enumerate((problem, *steps)):
        try:
            part.model_dump_json()
        except ValueError as error:
            where = f"step {n}" if n else "the problem"
            raise InputError(f"{where} holds a character that is not valid Unicode") from error
