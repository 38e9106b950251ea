"""What an algebra problem asks."""

from typing import NamedTuple

from prooftrail.adapters.language.algebra.clauses import Clause, read, readings
from prooftrail.adapters.language.algebra.symbols import IN_A_FORMULA, symbols
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import check_length
from prooftrail.adapters.language.tokens import Tokens, at
from prooftrail.adapters.maths.expressions import Expr, Var
from prooftrail.adapters.maths.lines.symbols import within_budget
from prooftrail.adapters.maths.lines.terms import args_of, both_signs, joined, letters, name_of, op
from prooftrail.domain.solution.submission import Problem

_TASKS = "solve, simplify, expand, factorise, make … the subject, differentiate, integrate or prove"


class Question(NamedTuple):
    task: str
    unknowns: tuple[str, ...]
    """What is solved for, or the letter of a derivative or an integral."""
    statements: tuple[Expr, ...] = ()
    """What is to be solved, or the two sides of an identity."""
    expression: Expr | None = None
    names: tuple[str, ...] = ()
    """What the question calls its expression, such as y."""
    limits: tuple[Expr, ...] = ()

    @property
    def letters(self) -> frozenset[str]:
        return frozenset(letters(*self.statements, *filter(None, [self.expression])))


def statement(clause: Clause) -> Expr:
    links = zip(clause.signs, clause.sides, clause.sides[1:], strict=False)
    return joined("or", both_signs(joined("and", [op(sign.replace("≈", "="), *sides) for sign, *sides in links])))


def question_of(problem: Problem) -> Question:
    """Raises `NotationError` with the cause."""
    check_length(problem.goal)
    tokens = symbols(problem.goal, None)
    tasks = [token.value for token in tokens if token.kind == "task"]
    tokens, limits = _without_limits(tokens)
    clauses = [*readings(tokens, is_question=True)[0], *(each for given in problem.givens for each in _given(given))]
    for side in (side for clause in clauses for side in clause.sides):
        within_budget(side)
    named = [side.name for clause in clauses if not clause.signs for side in clause.sides if isinstance(side, Var)]
    chains = [clause for clause in clauses if clause.signs and not clause.continues]
    bare = [side for clause in clauses if not clause.signs for side in clause.sides]
    bare.sort(key=lambda side: isinstance(side, Var))
    first = tokens[0].value if tokens and tokens[0].kind == "WORD" else tokens[0].text.lower() if tokens else ""
    if bare and letters(bare[0]) & {"dy", "f'", "y'"}:
        tasks, bare, named = ["differentiate"], [], []
    task = tasks[0] if tasks else {"factor": "factorise", "find": "solve" if chains else "simplify"}.get(first, "")
    if task in ("solve", "subject"):
        return _to_solve(task, tuple(map(statement, chains)), named)
    if task == "prove" and chains and chains[0].signs == ("=",):
        return Question(task, ("x",), chains[0].sides, chains[0].sides[0])
    if not task or task == "prove":
        raise NotationError(f"its goal should say what to do: {_TASKS} an identity")
    defined = [
        (name.name, each.sides[1]) for each in chains if each.signs == ("=",) and isinstance(name := each.sides[0], Var)
    ]
    if not (bare or defined):
        raise NotationError(f"there is nothing to {task}")
    expression = defined[0][1] if defined and (not bare or isinstance(bare[0], Var)) else bare[0]
    if name_of(expression) in ("integral", "definite", "diff"):
        task = "differentiate" if name_of(expression) == "diff" else "integrate"
        expression, letter, *ends = args_of(expression)
        named, limits = sorted(letters(letter)), tuple(ends) or limits
    found = letters(expression)
    x = next((name for name in [*named[::-1], "x", "t", *sorted(found)] if name in found), "x")
    return Question(task, (x,), (), expression, tuple(name for name, _ in defined), limits)


def _given(text: str) -> tuple[Clause, ...]:
    if not (clauses := read(text)[0]):
        raise NotationError(f'the given "{text[:40]}" has no formula')
    return clauses


def _without_limits(tokens: Tokens) -> tuple[Tokens, tuple[Expr, ...]]:
    start = next(
        (n for n, token in enumerate(tokens) if token.kind == "from" and at(tokens, n + 1).kind in IN_A_FORMULA), None
    )
    ends = readings(tokens[start:], is_question=True)[0] if start else ()
    return (tokens[:start], tuple(each.sides[-1] for each in ends)) if len(ends) == 2 else (tokens, ())


def _to_solve(task: str, statements: tuple[Expr, ...], named: list[str]) -> Question:
    found, equations = letters(*statements), [each for each in statements if name_of(each) == "="]
    if not found:
        raise NotationError("there is no equation or inequality to solve")
    if missing := [name for name in named if name not in found]:
        raise NotationError(f"no given has the letter {missing[0]}")
    if len(equations) > 1 and len(found) > 1:
        return Question("system", tuple(sorted(found)), statements)
    if len(found) > 1 and (not named or not equations or (task == "solve" and len(named) > 1)):
        raise NotationError("its goal should name one letter to solve one equation for")
    return Question("subject" if len(found) > 1 else "solve", (named[0] if named else min(found),), statements)
