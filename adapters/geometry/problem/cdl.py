"""Reads and writes FormalGeo's condition language (CDL). The text is parsed by our grammar, and never run."""

from difflib import get_close_matches
from fractions import Fraction
from functools import lru_cache

from prooftrail.adapters.geometry.problem.cdl_syntax import INFIX, MAX_DEPTH, Call, Node, parse
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.lettering import are_points, packed, shown
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS, Predicate
from prooftrail.adapters.geometry.problem.propositions import NOT, Goal, Relation, Statement, measures_in, negated
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op, Sign, Var

MAX_LENGTH = 2000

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
_SYMBOLS = {name: symbol for symbol, name in INFIX.items()} | {"pow": "**"}


def _read(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise BadProblem(f"it is longer than {MAX_LENGTH} characters")
    if not text.strip():
        raise BadProblem("it is empty")
    # One closing bracket too many is a common slip and, unlike one too few, can't mean that text was lost.
    if text.count(")") == text.count("(") + 1 and text.endswith("))"):
        text = text[:-1]
    return parse(shown(text).replace("，", ","))


@lru_cache(maxsize=8192)
def parse_statement(text: str) -> Statement:
    return _statement(_read(text))


def parse_goal(text: str) -> Goal:
    """`Value(expression)` asks for a value. A statement, bare or in `Relation(...)`, asks for a proof."""
    node = _read(text)
    if isinstance(node, Call) and node.name == "Value":
        return Goal(find=_expression(_arguments(node, 1)[0]))
    if isinstance(node, Call) and node.name == "Relation":
        node = _arguments(node, 1)[0]
    return Goal(prove=(_statement(node),))


def _arguments(call: Call, count: int | None) -> tuple[Node, ...]:
    if count is not None and len(call.args) != count:
        raise BadProblem(f"{call.name} takes {count} argument{'s' * (count > 1)}, not {len(call.args)}")
    return call.args


def _statement(node: Node) -> Statement:
    if not isinstance(node, Call) or node.name.lower() in _ARITY:
        raise BadProblem("it states nothing: expected Equal(...) or a predicate such as Parallelogram(ABCD)")
    if node.name in _SIGNS:
        left, right = _arguments(node, 2)
        return Comparison(_expression(left), _SIGNS[node.name], _expression(right))
    if node.name == NOT:
        inner = _arguments(node, 1)[0]
        if isinstance(inner, Call) and inner.name in (NOT, "About"):
            raise BadProblem(f"Not can't take {inner.name}")
        return negated(_statement(inner))
    if node.name == "Equation":
        return Comparison(_expression(_arguments(node, 1)[0]), "=", Num(Fraction(0)))
    return Relation(node.name, _points(node, "predicate"))


def _expression(node: Node, depth: int = 0) -> Expr:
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
        return Op(name, (_expression(Call("MeasureOfAngle", (angle,))),))
    if name in _ARITY:
        return Op(name, tuple(_expression(arg, depth + 1) for arg in _arguments(node, _ARITY[name])))
    return Measure(node.name, _points(node, "measure"))


def _is_angle(name: str) -> bool:
    return len(points := packed(name)) == 3 and are_points(points) and name.isupper()


def _points(call: Call, role: str) -> str:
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
        chains = place == 0 and op.name in INFIX.values()
        merges = isinstance(arg, Op) and arg.name == op.name and op.name in ("add", "mul")
        bare = _binding(arg) + (chains and not merges) > _BINDING[op.name]
        parts.append(to_cdl(arg) if bare else f"({to_cdl(arg)})")
    return f"-{parts[0]}" if op.name == "neg" else _SYMBOLS[op.name].join(parts)
