"""Reads and writes FormalGeo's condition language (CDL). The text is parsed by our grammar, and never run."""

import re
from difflib import get_close_matches
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from operator import add
from typing import Any, NamedTuple, TypeAlias

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.lettering import are_points, packed, shown
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS, Predicate
from prooftrail.adapters.geometry.problem.propositions import NOT, Goal, Relation, Statement, measures_in, negated
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op, Sign, Var

MAX_LENGTH = 2000
MAX_DEPTH = 40
MAX_DIGITS = 30
_LONGEST_FORM = 200
_SIGNS_BETWEEN = frozenset("+-*/^(){}, ")

_SIGNS: dict[str, Sign] = {
    "Equal": "=",
    "About": "≈",
    "NotEqual": "≠",
    "Less": "<",
    "LessEqual": "≤",
    "Greater": ">",
    "GreaterEqual": "≥",
}
_SIGN_NAMES = {sign: name for name, sign in _SIGNS.items()}
_UNARY = ("neg", "abs", "sqrt", "sin", "cos", "tan", "asin", "acos", "atan")
_ARITY: dict[str, int | None] = {"add": None, "mul": None, "sub": 2, "div": 2, "pow": 2} | dict.fromkeys(_UNARY, 1)
_INFIX = {"+": "add", "-": "sub", "*": "mul", "/": "div"}
_SYMBOLS = {name: symbol for symbol, name in _INFIX.items()} | {"pow": "**"}


class _Call(NamedTuple):
    name: str
    args: tuple["_Node", ...]


_Node: TypeAlias = _Call | Num | str


def _numeral(text: str) -> Num:
    if len(text) > MAX_DIGITS:
        raise BadProblem(f"a number has more than {MAX_DIGITS} digits")
    whole, _, decimals = text.partition(".")
    return Num(Fraction(int(whole + decimals), 10 ** len(decimals)), len(decimals) or None)


class _Nodes(Transformer[Token, _Node]):
    def number(self, children: list[Token]) -> _Node:
        return _numeral(str(children[0]))

    def name(self, children: list[Token]) -> _Node:
        return str(children[0])

    def call(self, children: list[Any]) -> _Node:
        return _Call(str(children[0]), tuple(children[1:]))

    def power(self, children: list[_Node]) -> _Node:
        return _Call("pow", tuple(children))

    def coefficient(self, children: list[_Node]) -> _Node:
        return _Call("mul", tuple(children))

    def sign(self, children: list[Any]) -> _Node:
        operand: _Node = children[1]
        return _Call("neg", (operand,)) if children[0] == "-" else operand

    def chain(self, children: list[Any]) -> _Node:
        name, args = _INFIX[children[1]], [children[0], children[2]]
        for symbol, operand in zip(children[3::2], children[4::2], strict=True):
            if _INFIX[symbol] != name or _ARITY[name]:
                name, args = _INFIX[symbol], [_Call(name, tuple(args))]
            args.append(operand)
        return _Call(name, tuple(args))


@cache
def _parser() -> Lark:
    grammar = files(__package__).joinpath("cdl.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", transformer=_Nodes())


@lru_cache(maxsize=8192)
def _read(text: str) -> _Node:
    if len(text) > MAX_LENGTH:
        raise BadProblem(f"it is longer than {MAX_LENGTH} characters")
    if not text.strip():
        raise BadProblem("it is empty")
    # One closing bracket too many is a common slip and, unlike one too few, can't mean that text was lost.
    if text.count(")") == text.count("(") + 1 and text.endswith("))"):
        text = text[:-1]
    text = shown(text).replace("，", ",")
    # Most texts differ from an earlier one only in their names and numbers, and parsing is the slow part.
    pieces = _words().split(text) if len(text) <= _LONGEST_FORM else []
    if pieces and (form := _form(tuple(pieces[::3]), tuple(map(bool, pieces[1::3])))):
        return _filled(form, pieces)
    return _parsed(text)


@cache
def _words() -> re.Pattern[str]:
    """Splits a text into the signs before a word, the word if it is a name, the word if it is a number, and so on."""
    name, number = (_parser().get_terminal(each).pattern.to_regexp() for each in ("NAME", "NUMBER"))
    return re.compile(f"({name})|({number})")


@lru_cache(maxsize=1024)
def _form(signs: tuple[str, ...], are_names: tuple[bool, ...]) -> _Node | None:
    """The tree of every such text, with each word's place among the pieces for the word. None if it is faulty."""
    if not _SIGNS_BETWEEN.issuperset("".join(signs)):
        return None
    words = [f" w{3 * at + 1} " if is_name else f" {3 * at + 2} " for at, is_name in enumerate(are_names)]
    try:
        return _parsed("".join(map(add, signs, [*words, ""])))
    except BadProblem:
        return None


def _filled(form: _Node, pieces: list[str]) -> _Node:
    if isinstance(form, str):
        return pieces[int(form[1:])]
    if isinstance(form, Num):
        return _numeral(pieces[form.value.numerator])
    name = form.name if form.name in _ARITY else pieces[int(form.name[1:])]
    return _Call(name, tuple([_filled(arg, pieces) for arg in form.args]))


def _parsed(text: str) -> _Node:
    try:
        node: Any = _parser().parse(text)
    except UnexpectedCharacters as error:
        raise BadProblem(f"unexpected {error.char!r} at column {error.column}") from None
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type != "$END":
            raise BadProblem(f"unexpected {str(error.token)!r} at column {error.column}") from None
        raise BadProblem("it ends too soon: a bracket or a term is missing") from None
    result: _Node = node
    return result


def parse_statement(text: str) -> Statement:
    return _statement(_read(text))


def parse_goal(text: str) -> Goal:
    """`Value(expression)` asks for a value. A statement, bare or in `Relation(...)`, asks for a proof."""
    node = _read(text)
    if isinstance(node, _Call) and node.name == "Value":
        return Goal(find=_expression(_arguments(node, 1)[0]))
    if isinstance(node, _Call) and node.name == "Relation":
        node = _arguments(node, 1)[0]
    return Goal(prove=(_statement(node),))


def _arguments(call: _Call, count: int | None) -> tuple[_Node, ...]:
    if count is not None and len(call.args) != count:
        raise BadProblem(f"{call.name} takes {count} argument{'s' * (count > 1)}, not {len(call.args)}")
    return call.args


def _statement(node: _Node) -> Statement:
    if not isinstance(node, _Call) or node.name.lower() in _ARITY:
        raise BadProblem("it states nothing: expected Equal(...) or a predicate such as Parallelogram(ABCD)")
    if node.name in _SIGNS:
        left, right = _arguments(node, 2)
        return Comparison(_expression(left), _SIGNS[node.name], _expression(right))
    if node.name == NOT:
        inner = _arguments(node, 1)[0]
        if isinstance(inner, _Call) and inner.name in (NOT, "About"):
            raise BadProblem(f"Not can't take {inner.name}")
        return negated(_statement(inner))
    if node.name == "Equation":
        return Comparison(_expression(_arguments(node, 1)[0]), "=", Num(Fraction(0)))
    return Relation(node.name, _points(node, "predicate"))


def _expression(node: _Node, depth: int = 0) -> Expr:
    if depth > MAX_DEPTH:
        raise BadProblem(f"it is nested more than {MAX_DEPTH} deep")
    if isinstance(node, Num):
        return node
    if isinstance(node, str):
        if node in ("pi", "π"):
            return Op("pi", ())
        if (len(node) > 1 and node.isalpha() and node.isupper()) or not node.replace("_", "").isalnum():
            raise BadProblem(f"{node} names points, not a quantity: write a measure such as LengthOfLine(AB)")
        return Var(node)
    name = node.name.lower()
    if name in ("sin", "cos", "tan") and isinstance(angle := _arguments(node, 1)[0], str) and _is_angle(angle):
        return Op(name, (_expression(_Call("MeasureOfAngle", (angle,))),))
    if name in _ARITY:
        return Op(name, tuple(_expression(arg, depth + 1) for arg in _arguments(node, _ARITY[name])))
    return Measure(node.name, _points(node, "measure"))


def _is_angle(name: str) -> bool:
    return len(points := packed(name)) == 3 and are_points(points) and name.isupper()


def _points(call: _Call, role: str) -> str:
    predicate = _predicate(call.name, role)
    names = [packed(arg, bare_digits=True) if isinstance(arg, str) else "" for arg in call.args]
    if not all(map(are_points, names)):
        raise BadProblem(f"{call.name} takes points, each a single letter with any primes or subscript")
    points = "".join(names)
    size = len(predicate.letters)
    if len(points) < size or (len(points) > size and not predicate.open_ended):
        wanted = f"{'at least ' * predicate.open_ended}{size} letter{'s' * (size > 1)}"
        raise BadProblem(f"{call.name}({','.join(predicate.groups)}) takes {wanted}, not {len(points)}")
    groups = _split(points, predicate) if len(set(points)) < len(points) else ()
    for pattern, group in zip(predicate.groups, groups, strict=False):
        # An arc's first letter names its circle, which need not be a point.
        letters = group[1:] if pattern[0] in predicate.circles else group
        if len(set(letters)) != len(letters) and call.name != "Distinct":
            raise BadProblem(f"{shown(group)} repeats a point in {call.name}")
    return points


def _predicate(name: str, role: str) -> Predicate:
    known, other = (RELATIONS, MEASURES) if role == "predicate" else (MEASURES, RELATIONS)
    if name in known:
        return known[name]
    if name in other:
        raise BadProblem(f"{name} is not a {role}" + (": put it in Equal(...)" if role == "predicate" else ""))
    close = get_close_matches(name, [*known, *(_SIGNS if role == "predicate" else ())], n=1, cutoff=0.75)
    raise BadProblem(f"unknown {role} {name}" + (f" (did you mean {close[0]}?)" if close else ""))


def _split(points: str, predicate: Predicate | None) -> list[str]:
    parts = []
    for group in predicate.groups[:-1] if predicate else ():
        parts.append(points[: len(group)])
        points = points[len(group) :]
    return [part for part in (*parts, points) if part]


def to_cdl(item: Statement | Expr) -> str:
    """Text that parses back to `item`. A fraction or a negative number comes back as a division or a negation."""
    if isinstance(item, Comparison):
        return f"{_SIGN_NAMES[item.sign]}({to_cdl(item.left)},{to_cdl(item.right)})"
    if isinstance(item, Relation) and item.denied:
        return f"{NOT}({to_cdl(item.denied)})"
    if isinstance(item, Relation | Measure):
        name, points = item
        predicate = RELATIONS.get(name) or MEASURES.get(name)
        return shown(f"{name}({','.join(_split(points, predicate))})")
    if isinstance(item, Num):
        return _number(item)
    if isinstance(item, Var):
        return item.name
    if item.name == "pi":
        return "pi"
    if _is_infix(item):
        return _infix(item)
    name = "sqrt" if item.name == "sqrt" and not measures_in(item) else item.name.capitalize()
    return f"{name}({','.join(map(to_cdl, item.args))})"


def _number(number: Num) -> str:
    if number.places:
        scaled = abs(number.value) * 10**number.places
        if scaled.denominator == 1:
            digits = str(scaled.numerator).rjust(number.places + 1, "0")
            return f"{'-' * (number.value < 0)}{digits[: -number.places]}.{digits[-number.places :]}"
    return str(number.value)


def _is_infix(op: Op) -> bool:
    """FormalGeo writes plain algebra infix, and anything with a measure in it as calls."""
    return (op.name == "neg" or (op.name in _SYMBOLS and len(op.args) > 1)) and not measures_in(op)


_BINDING = {"add": 1, "sub": 1, "mul": 2, "div": 2, "neg": 3, "pow": 4}


def _binding(expr: Expr) -> int:
    if isinstance(expr, Num):
        text = _number(expr)
        return 2 if "/" in text else 3 if "-" in text else 5
    return _BINDING[expr.name] if isinstance(expr, Op) and _is_infix(expr) else 5


def _infix(op: Op) -> str:
    parts = []
    for place, arg in enumerate(op.args):
        # A chain groups to the left, but an inner sum or product would merge into the outer one.
        chains = place == 0 and op.name in _INFIX.values()
        merges = isinstance(arg, Op) and arg.name == op.name and op.name in ("add", "mul")
        bare = _binding(arg) + (chains and not merges) > _BINDING[op.name]
        parts.append(to_cdl(arg) if bare else f"({to_cdl(arg)})")
    return f"-{parts[0]}" if op.name == "neg" else _SYMBOLS[op.name].join(parts)
