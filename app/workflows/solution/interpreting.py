"""How a text is read, before anything is checked."""

from collections.abc import Callable, Iterator, Sequence
from string import ascii_uppercase
from typing import Any, NamedTuple

from prooftrail.adapters.language import claims
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.clauses import Predication
from prooftrail.adapters.language.geometry.describing import describe
from prooftrail.adapters.language.geometry.papers import Page
from prooftrail.adapters.language.geometry.sentences import Reading
from prooftrail.adapters.language.geometry.words import Scope
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.statements import Assert, Remark, Statement, Unread
from prooftrail.adapters.language.tokens import spell, written
from prooftrail.domain.solution.findings import ProblemFinding, StepFinding
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.errors import InputError

_KINDS = {"claims": "assert", "move": "assume", "unreadable": "unread"}
_SOLUTIONS = {"none": "no solutions", "every": "every number"}
_ROLES = {"trial": " (tried)", "reject": " (rejected)"}
_OF_A_FIGURE = {"angle", "angles", "triangle", "triangles", "arc", "midpoint", *"∠△⌒⊙∥⊥"}


class Read(NamedTuple):
    kind: str
    """assert, let, construct, assume, case, discharge, remark or unread."""
    read_as: str | None
    reason: str | None = None
    stopped_at: str | None = None
    why: str | None = None


def read_text(text: str) -> Iterator[Read]:
    """As steps of geometry, one on each line, if it speaks of a figure. Otherwise as `check` reads it."""
    if not any(t.value in _OF_A_FIGURE or (t.kind == "NAME" and t.value[1:2].isupper()) for t in lex(text)):
        yield from (_read(each, claims.describe(each).partition(": ")[2], text) for each in claims.read(text))
        return
    yield from (each for line in _read_geometry(text.splitlines(), lambda each: describe(each.claim)) for each in line)


def read_working(lines: Sequence[str], problem: Problem) -> Iterator[list[Read]]:
    """Line by line, from the text alone. Nothing is worked out, so nothing can tell whether a line is true."""
    if problem.subject == "geometry":
        return _read_geometry(lines, _for_a_pupil)
    return _read_unchecked_algebra(lines, problem)


def _for_a_pupil(statement: Assert[Any]) -> str:
    """A relation stays in its words, since midpoint(M, AC) is not school notation."""
    is_in_words = isinstance(statement.claim, Predication) and statement.claim.word != "alike_to"
    return (is_in_words and spell(statement.tokens)) or describe(statement.claim)


def _read_unchecked_algebra(lines: Sequence[str], problem: Problem) -> Iterator[list[Read]]:
    """The likeliest reading, where the checker would take whichever is true."""
    from prooftrail.adapters.algebra.question import question_of
    from prooftrail.adapters.algebra.writing import written as in_symbols
    from prooftrail.adapters.language.algebra.clauses import Clause, read

    def said(clause: Clause) -> str:
        first, *rest = map(in_symbols, clause.sides) if clause.sides else [_SOLUTIONS.get(clause.role, "")]
        chain = first + "".join(f" {sign} {side}" for sign, side in zip(clause.signs[-len(rest) :], rest, strict=False))
        return f"{'… ' * clause.continues}{chain}{_ROLES.get(clause.role, '')}"

    question = question_of(problem)
    for line in lines:
        try:
            clauses = read(line, question.letters, question.unknowns)[0]
        except NotationError as error:
            yield [Read("unread", None, stopped_at=spell(error.at) or None, why=str(error))]
            continue
        parts = (f"{f' {each.join}' if each.join else ';'} " * bool(n) + said(each) for n, each in enumerate(clauses))
        yield [Read("assert", "".join(parts)) if clauses else Read("remark", None)]


def _read_geometry(lines: Sequence[str], said: Callable[[Assert[Any]], str]) -> Iterator[list[Read]]:
    page = Page(lines)
    for n, line in enumerate(page.texts, 1):
        reading = page.read(line, n, Scope(ascii_uppercase))
        page.settle(n, reading, is_read=not any(isinstance(each, Unread) for each in reading.statements))
        yield list(_statements(reading, said))


def _statements(reading: Reading, said: Callable[[Assert[Any]], str]) -> Iterator[Read]:
    has_claims = any(isinstance(each, Assert) for each in reading.statements)
    for each in reading.statements:
        if isinstance(each, Assert):
            reason = None if each.is_ground else each.reason or reading.reason
            yield _read(each, said(each), reading.source)._replace(reason=reason)
        elif not (has_claims and isinstance(each, Remark) and each.reason):
            yield _read(each, spell(each.tokens), reading.source)


def _read(statement: Statement, read_as: str, source: str) -> Read:
    if isinstance(statement, Unread):
        return Read("unread", None, stopped_at=written(statement.at or statement.tokens, source), why=statement.why)
    kind = next(base for base in type(statement).__mro__ if base.__module__ == Statement.__module__)
    return Read("case" if getattr(statement, "manner", "") == "case" else kind.__name__.lower(), read_as)


def read_against(text: str, problem: Problem) -> Iterator[Read]:
    """One for each line, with the meaning that it has in the problem's figure."""
    if problem.subject == "algebra":
        yield from _read_algebra(text, problem)
        return
    # Only a figure needs SciPy.
    from prooftrail.adapters.geometry.loading import load_scene
    from prooftrail.adapters.geometry.problem.errors import BadProblem
    from prooftrail.adapters.geometry.problem.lettering import shown
    from prooftrail.adapters.geometry.reading import read_steps

    try:
        scene = load_scene(problem)
    except BadProblem as error:
        raise InputError(f"problem {problem.problem_id}: {shown(str(error))}") from None
    for line in read_steps([Step(text=each) for each in text.splitlines() if each.strip()], scene, problem.wording):
        kind = "construct" if line.kind == "move" and not line.moves else _KINDS.get(line.kind, line.kind)
        yield Read(kind, line.read_as and shown(line.read_as), line.reason, line.stopped_at, shown(line.why) or None)


def _read_algebra(text: str, problem: Problem) -> Iterator[Read]:
    from prooftrail.adapters.algebra.checker import AlgebraChecker

    for found in AlgebraChecker().check(problem, [Step(text=each) for each in text.splitlines() if each.strip()]):
        if isinstance(found, ProblemFinding) and found.refused:
            raise InputError(f"problem {problem.problem_id}: {found.refused}")
        if isinstance(found, StepFinding) and found.read_as:
            yield Read("remark" if found.truth == "no_claim" else "assert", found.read_as)
        elif isinstance(found, StepFinding):
            yield Read("unread", None, stopped_at=found.stopped_at, why=found.explanation)
