"""Solutions with their problems, from files and folders or from a host."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.errors import InputError
from prooftrail.inputs.class_tables import BadRow
from prooftrail.inputs.documents import Document, read_documents
from prooftrail.inputs.keys import meant, refuse_misspelt
from prooftrail.inputs.limits import refuse_outsized
from prooftrail.inputs.matching import Matching
from prooftrail.inputs.papers import files_of, problem_file, read_papers
from prooftrail.inputs.problems import FORMALGEO_KEYS, ProblemBank, problem_from
from prooftrail.inputs.records import BadRecord
from prooftrail.inputs.steps import steps_from
from prooftrail.inputs.text import LEGACY_ENCODING, composed
from prooftrail.inputs.values import given_name

_SOLUTION_KEYS = ("id", "problem", "problem_id", "steps")
_RULES = ("forbidden_theorems", "max_skipped_theorems", "reasons")


class Submission(NamedTuple):
    id: str
    problem: Problem
    steps: tuple[Step, ...]


# Called only for a solution without a problem of its own.
_Problems = Callable[[], ProblemBank | None]


def read_solutions(
    paths: Sequence[Path],
    problems: ProblemBank | None = None,
    *,
    ignored: Collection[Path] = (),
    encoding: str = LEGACY_ENCODING,
    matching: Matching | None = None,
) -> Iterator[Submission | BadRecord]:
    """Files and folders, in input order. A bad record or file doesn't stop the rest.

    Without `problems`, a `problem.yaml` beside a solution is its problem. A folder's `ignored` files aren't read.
    """
    skipped = {path.resolve() for path in (*ignored, *([problems.path] if problems is not None else []))}
    beside = cache(partial(_problem_in, encoding=encoding))
    for path in paths:
        try:
            folder = path.is_dir()
            files = files_of(path, skipped) if folder else [path]
        except (InputError, OSError) as error:
            yield BadRecord(None, str(error))
            continue
        for file in files:
            # `class/*` names the problem along with the papers.
            if len(paths) == 1 or not _is_problem_file(file, encoding):
                bank = partial(beside, file.parent) if problems is None else lambda: problems
                yield from _read(file, encoding, folder, bank, matching)


def _is_problem_file(path: Path, encoding: str) -> bool:
    try:
        if path.stem.lower() != "problem" or path != problem_file(path.parent):
            return False
        return not any(isinstance(value, dict) and "steps" in value for _, value in read_documents(path, encoding))
    except InputError:
        return False


def _problem_in(folder: Path, encoding: str) -> ProblemBank | None:
    return ProblemBank(path, encoding) if (path := problem_file(folder)) else None


def _read(
    path: Path, encoding: str, in_folder: bool, problems: _Problems, matching: Matching | None
) -> Iterator[Submission | BadRecord]:
    name = composed(path.stem)
    try:
        documents = read_papers(path, encoding, in_folder=in_folder, matching=matching)
    except InputError as error:
        yield BadRecord(name if in_folder else None, str(error))
        return
    if not documents:
        yield BadRecord(None, f"{path}: holds no solution")
    for n, document in enumerate(documents, 1):
        yield _solution(document, name if len(documents) == 1 else f"{name}-{n}", problems)


def _solution(document: Document, default_id: str, problems: _Problems) -> Submission | BadRecord:
    place, fields = document
    if isinstance(fields, InputError):
        return BadRecord(fields.id if isinstance(fields, BadRow) else None, str(fields))
    if not isinstance(fields, dict):
        return BadRecord(None, f"{place}: a solution should be a mapping with `steps`, and `problem` or `problem_id`")
    id = None
    try:
        id = given_name(default_id if fields.get("id") is None else fields["id"], "id")
        refuse_misspelt([key for key in fields if key not in FORMALGEO_KEYS], _SOLUTION_KEYS)
        if "steps" not in fields:
            if isinstance(fields.get("problem"), dict) and "steps" in fields["problem"]:
                raise InputError("has its `steps` inside `problem`; they belong beside it")
            is_problem = _holds_a_problem(fields)
            raise InputError("has no `steps`" + ("; to use it as a problem, give it to --problems" * is_problem))
        problem, steps = _problem_of(fields, problems), steps_from(fields["steps"])
        _refuse_surrogates(problem, *steps)
        return Submission(id, problem, steps)
    except InputError as error:
        return BadRecord(id, f"{place}: {error}")


def given_problem(problem: object) -> Problem:
    """A problem that a host passes, as a model or as the mapping that a file would hold."""
    if not isinstance(problem, Problem):
        refuse_outsized(problem, "problem")
        problem = problem_from(_as_in_a_file(problem), None, "problem")
    _refuse_surrogates(problem)
    return problem


def given_solution(id: object, problem: object, steps: object) -> Submission:
    return Submission(given_name(id, "id"), given_problem(problem), given_steps(steps))


def given_steps(steps: object) -> tuple[Step, ...]:
    refuse_outsized(steps, "steps")
    read = steps_from(_as_in_a_file(steps))
    _refuse_surrogates(None, *read)
    return read


def _as_in_a_file(value: object) -> object:
    if isinstance(value, Step):
        value = value.model_dump()
    if isinstance(value, Mapping):
        return {str(key): _as_in_a_file(item) for key, item in value.items()}
    return [_as_in_a_file(item) for item in value] if isinstance(value, list | tuple) else value


def _problem_of(fields: dict[str, Any], problems: _Problems) -> Problem:
    id = None if fields.get("problem_id") is None else given_name(fields["problem_id"], "problem_id")
    if fields.get("problem") is not None or not _holds_a_problem(fields):
        for key in fields:
            if rule := meant(key, _RULES) or ((key, fields[key]) == ("working", "required") and key):
                raise InputError(f"`{key}` has no effect beside `steps`; put `{rule}` inside the problem")
    if fields.get("problem") is not None:
        return problem_from(fields["problem"], id, "problem")
    if _holds_a_problem(fields):
        return problem_from({key: value for key, value in fields.items() if key not in _SOLUTION_KEYS}, id, "problem")
    if (bank := problems()) is None:
        raise InputError("needs a `problem`: give --problem FILE, or a `problem_id` with --problems FILE")
    return bank.find(id)


def _refuse_surrogates(problem: Problem | None, *steps: Step) -> None:
    for n, part in enumerate((problem, *steps)):
        try:
            if part:
                part.model_dump_json()
        except ValueError as error:
            where = f"step {n}" if n else "the problem"
            raise InputError(f"{where} holds a character that is not valid Unicode") from error


def _holds_a_problem(fields: dict[str, Any]) -> bool:
    return (
        "construction_cdl" in fields or "drawing" in fields or (fields.get("subject") == "algebra" and "goal" in fields)
    )
