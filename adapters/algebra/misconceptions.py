"""Names an error: the wrong rule, or the one slip, that would turn the line before into this one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import combinations, islice
from typing import NamedTuple

import yaml

from prooftrail.adapters.algebra.question import statement
from prooftrail.adapters.language.algebra.clauses import read
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Num, Op, Var, leaves
from prooftrail.adapters.maths.lines.terms import args_of, joined, name_of, op, shape, substituted, terms, with_arg

_MAX_TRIED = 300
_WORK_OF_A_LEAF = 4


class Misconception(NamedTuple):
    name: str
    keeps: str
    rules: tuple[tuple[str, str], ...] = ()


@cache
def catalogue() -> dict[str, Misconception]:
    entries = yaml.safe_load(files(__package__).joinpath("misconceptions.yaml").read_text("utf-8"))
    return {
        each["id"]: Misconception(each["name"], each["keeps"], tuple(map(tuple, each.get("rules", ()))))
        for each in entries
    }


@cache
def pattern(text: str) -> Expr:
    with paper_budget.free():
        clauses = read(text)[0]
    return joined("or", [statement(clause) if clause.signs else clause.sides[0] for clause in clauses])


def misconception(before: Expr, gives_the_line: Callable[[Expr], bool]) -> Misconception | None:
    for each in catalogue().values():
        for old, new in each.rules:

            def applied(part: Expr, old: str = old, new: str = new) -> Iterator[Expr]:
                return (substituted(pattern(new), found) for found in _matches(pattern(old), part, {}))

            if _any(_changed(before, applied), gives_the_line):
                return each
    return None


def is_slip(before: Expr, line: Expr, is_right: Callable[[Expr], bool]) -> bool:
    """Whether one sign, the signs of a pair of factors, or one number that the line worked out, would put it right."""
    copied = set(leaves(before))
    numbers = sorted(leaf.value for leaf in copied if isinstance(leaf, Num) and leaf.value)[:6]
    results = sorted({each for a, b in combinations(numbers, 2) for each in (a + b, b - a, a * b, b / a)})

    def mended(part: Expr) -> Iterator[Expr]:
        if name_of(part) == "neg":
            yield args_of(part)[0]
        elif isinstance(part, Num):
            yield op("neg", part)
            if part not in copied:
                yield from (Num(part.value + change) for change in (1, -1, 2, -2, 10, -10))
                yield from map(Num, results)
        elif name_of(part) == "mul" and all(name_of(arg) == "add" for arg in args_of(part)):
            yield Op("mul", tuple(op("sub", terms(arg)[0], joined("add", terms(arg)[1:])) for arg in args_of(part)))
        elif name_of(part) == "add" and isinstance(part, Op):
            yield from (with_arg(part, n, op("neg", arg)) for n, arg in enumerate(part.args))

    return _any(_changed(line, mended), is_right)


def _any(candidates: Iterator[Expr], test: Callable[[Expr], bool]) -> bool:
    for candidate in islice(candidates, _MAX_TRIED):
        paper_budget.charge(_WORK_OF_A_LEAF * sum(1 for _ in leaves(candidate)))
        with suppress(NoValue):
            if test(candidate):
                return True
    return False


def _changed(expr: Expr, change: Callable[[Expr], Iterator[Expr]]) -> Iterator[Expr]:
    yield from change(expr)
    if isinstance(expr, Op):
        for place, arg in enumerate(expr.args):
            yield from (with_arg(expr, place, each) for each in _changed(arg, change))


def _matches(form: Expr, expr: Expr, found: dict[str, Expr]) -> Iterator[dict[str, Expr]]:
    if isinstance(form, Var):
        if shape(found.get(form.name, expr)) == shape(expr):
            yield {**found, form.name: expr}
    elif not args_of(form):
        yield from [found] * (form == expr)
    elif name_of(form) == name_of(expr):
        args = terms(expr) if name_of(expr) == "add" else list(args_of(expr))
        ways = [args]
        if name_of(expr) in ("add", "mul"):
            splits = [[arg, joined(name_of(expr), args[:n] + args[n + 1 :])] for n, arg in enumerate(args[:8])]
            ways = splits + [way[::-1] for way in splits if len(args) > 2]
        for way in ways:
            for first in _matches(args_of(form)[0], way[0], found):
                yield from _matches(args_of(form)[1], way[1], first) if way[1:] else [first]
