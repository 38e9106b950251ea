"""From the text of one quantity, in symbols or in words, to an `Expr`."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from lark import Token

from prooftrail.adapters.exact.numbers.calculating import Calculator
from prooftrail.adapters.exact.numbers.integers import NoValue
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import PI, Expr, Num, Op, Var, parts, replace, whole
from prooftrail.adapters.notation.building import Builder, Node
from prooftrail.adapters.notation.numerals import IN_WORDS, WITH_COMMAS, from_words, without_commas
from prooftrail.adapters.notation.parsing import Grammar

_GRAMMAR = Grammar(("prooftrail.adapters.exact.numbers", "numbers.lark"))
_ARITY = {"binomial": 2, "totient": 1, "sigma": 1, "tau": 1, "floor": 1, "ceiling": 1}
_INDEX = Var("j")
_FOREIGN_WORD = re.compile(
    r"(?<![a-z])(?!(?:gcd|lcm|binomial|totient|sigma|tau|floor|ceiling|min|max|log|exp|sin|cos|tan|sec|csc|cot|sqrt"
    r"|cbrt|abs|squared|cubed|abc|xyz)[a-z]?\b)[a-z]{3}"
)
# 3^2n may be 3^(2n), π(n) counts primes, n!! is not (n!)!, and x!=0 may be x ≠ 0.
_DOUBTFUL = re.compile(r"[\de]\^\d+[a-z]|(?:π|pi) ?\(|!!|\^\w+!|\b0\d")
DIVISORS = r"((?:(?:distinct|different|unique|positive|proper|prime|odd|even) )*)(?:divisors?|factors?)"


def letters(expr: Expr) -> set[str]:
    if isinstance(expr, Op):
        if expr.name == "sum":
            index, first, last, body = expr.args
            return (letters(body) - letters(index)) | letters(first) | letters(last)
        return set().union(*map(letters, expr.args))
    return {expr.name} if isinstance(expr, Var) else set()


def split(text: str, separator: str) -> list[str]:
    """The pieces between the separators that stand outside brackets, with the separators between them."""
    pieces, start = [], 0
    for match in re.finditer(separator, text):
        if text.count("(", 0, match.start()) == text.count(")", 0, match.start()):
            pieces += [text[start : match.start()].strip(), match[0].strip()]
            start = match.end()
    return [*pieces, text[start:].strip()]


def terms(text: str) -> tuple[Expr, ...]:
    """A list such as "2, 3 and 5"."""
    text = re.sub(r"^(?:both|the numbers|each of|all of) ", "", text)
    if ", " not in text and (text.count(",") > 1 and not re.search(r"\d,\d{3}\b", text)):
        text = text.replace(",", ", ")
    return tuple(map(term, split(text, r",? and |, ")[::2]))


def term(text: str) -> Expr:
    found = _term(text.strip())
    if found is None:
        raise NotationError(f'"{text}" is not understood')
    return found


@lru_cache(maxsize=2048)
def _term(text: str) -> Expr | None:
    try:
        return _phrase(re.sub(r"^the (?:number (?!of)|integer |value of )?", "", text)) or _formula(text)
    except (NotationError, NoValue):
        return None


def divisors_of(adjectives: str, number: Expr) -> Op:
    """A list of numbers, which `count`, `total`, `least` and `greatest` take as their argument."""
    words = set(adjectives.split()) - {"positive"}
    distinct = bool(words & {"distinct", "different", "unique"})
    words -= {"distinct", "different", "unique"}
    if len(words) > 1:
        raise NotationError("too many kinds of divisor")
    if words == {"prime"}:
        return Op("distinct prime factors" if distinct else "prime factors", (number,))
    return Op(" ".join([*words, "divisors"]), (number,))


def collection(text: str) -> Op:
    text = re.sub(r"^(?:all (?:of )?)?(?:the )?(?:only )?", "", text)
    if m := re.fullmatch(rf"{DIVISORS} of (.+)", text):
        return divisors_of(m[1], term(m[2]))
    if m := re.fullmatch(r"prime(?:s| numbers) (below|under|less than|smaller than|<|up to|≤) (.+)", text):
        return Op("primes up to" if m[1] in ("up to", "≤") else "primes below", (term(m[2]),))
    if m := re.fullmatch(r"first (\w+) prime(?:s| numbers)", text):
        return Op("first primes", (term(m[1]),))
    raise NotationError(f'"{text}" is not a list')


def _phrase(text: str) -> Expr | None:
    if re.fullmatch(IN_WORDS, text):
        return whole(from_words(text))
    if text.isascii() and text.isdecimal() and len(text) < 300 and (text[0] != "0" or text == "0"):
        return whole(int(text))
    if m := re.fullmatch(r"(gcd|lcm) of (.+)", text):
        return _named(m[1], terms(m[2]))
    if m := re.fullmatch(r"(totient|factorial) of (.+)", text):
        return Op(m[1], (term(m[2]),))
    if m := re.fullmatch(r"(square|cube) of (\w+)", text):
        return Op("pow", (term(m[2]), whole(2 if m[1] == "square" else 3)))
    if m := re.fullmatch(r"(\w+) factorial", text):
        return Op("factorial", (term(m[1]),))
    if m := re.fullmatch(r"(?:binomial coefficient )?(\w+) choose (\w+)", text):
        return Op("binomial", (term(m[1]), term(m[2])))
    if m := re.fullmatch(r"remainder (?:when|of|on dividing|after dividing) (.+?)(?: is)?(?: divided)? by (.+)", text):
        return Op("mod", (term(m[1]), term(m[2])))
    if m := re.fullmatch(r"(?:last|final|units|ones) digit of (.+)", text):
        return Op("mod", (term(m[1]), whole(10)))
    if m := re.fullmatch(r"(?:remainder of )?(.+) mod (.+)", text):
        if len(split(m[1][1:], "[-+]")) > 1 or len(split(m[2], "[-+·/]")) > 1:
            raise NotationError("the reach of mod is not clear")
        return Op("mod", (term(m[1]), term(m[2])))
    if m := re.fullmatch(r"(\d+)(?:st|nd|rd|th) prime(?: number)?", text):
        return Op("greatest", (Op("first primes", (term(m[1]),)),))
    if m := re.fullmatch(r"sum of the first (\w+) (odd|positive) (?:numbers|integers)", text):
        odd = Op("sub", (Op("mul", (whole(2), _INDEX)), whole(1)))
        return Op("sum", (_INDEX, whole(1), term(m[1]), odd if m[2] == "odd" else _INDEX))
    if m := re.fullmatch(r"(?:sum of (?:the )?digits|digit sum) of (.+)", text):
        return Op("digit sum", (term(m[1]),))
    if m := re.fullmatch(r"(?:smallest|least|first|next) prime (?:number )?(?:greater than|above|after) (.+)", text):
        return Op("next prime", (term(m[1]),))
    if m := re.fullmatch(r"(?:largest|greatest) prime (?:number )?(?:less than|below|under) (.+)", text):
        return Op("greatest", (Op("primes below", (term(m[1]),)),))
    if m := re.fullmatch(r"(number|sum) of (.+)", text):
        return Op("count" if m[1] == "number" else "total", (collection(m[2]),))
    if m := re.fullmatch(r"(smallest|least|largest|greatest) prime (?:factor|divisor) of (.+)", text):
        return Op("least" if m[1] in ("smallest", "least") else "greatest", (divisors_of("prime", term(m[2])),))
    if m := re.fullmatch(r"∑ ?_\(([a-z]) ?= ?(\d+)\) ?\^(\d+|[a-z]|\([^()]*\))(.+)", text):
        if len(split(m[4], "[-+]")) > 1:
            raise NotationError("the reach of the sum is not clear")
        return Op("sum", (Var(m[1]), term(m[2]), term(m[3]), term(m[4])))
    return None


def _formula(text: str) -> Expr:
    text = re.sub(r"^the (?:number|integer|expression|binomial coefficient) ", "", text)
    if _FOREIGN_WORD.search(text) or _DOUBTFUL.search(re.sub(r"[,.]\d+", "", text)):
        raise NotationError("it is not a formula")
    if ":" in text:
        raise NotationError("it is a ratio or a time")
    return _Builder().only_value(_GRAMMAR.parse(text))


def _named(name: str, args: tuple[Expr, ...]) -> Op:
    if len(args) != _ARITY.get(name, max(len(args), 2)):
        raise NotationError(f"{name} has the wrong number of arguments")
    return Op(name, args)


class _Builder(Builder):
    """Angles are in radians here, as in analysis."""

    def expression(self, node: Node) -> Expr:
        # The calculator has its own limits, and a huge power is fine in a congruence.
        return self.build(node)

    def number(self, token: Token) -> Expr:
        if "," in token and not WITH_COMMAS.fullmatch(token):
            raise NotationError("the comma is not clear")
        return super().number(token.update(value=without_commas(token)))

    def with_unit(self, node: Node, unit: Token) -> Expr:
        raise NotationError("it has a unit")

    def letters(self, token: Token) -> Expr:
        # The last term of ab + bc + ca, which the base grammar takes for a word.
        return Op("mul", (Var("c"), Var("a"))) if token == "ca" else super().letters(token)

    def factorial(self, node: Node) -> Expr:
        if node.data == "letters" and len(str(node.children[0])) > 1:
            raise NotationError("the reach of the factorial is not clear")
        return Op("factorial", (self.build(node),))

    def named(self, opening: Token, *nodes: Node) -> Expr:
        return _named(opening[:-1], tuple(map(self.build, nodes)))

    def degrees(self, node: Node) -> Expr:
        return Op("div", (Op("mul", (self.build(node), PI)), whole(180)))

    def radians(self, node: Node) -> Expr:
        return self.build(node)

    def angle_argument(self, node: Node) -> Expr:
        angle = self.build(node)
        marked = any(part.data == "degrees" for part in node.iter_subtrees())
        bare = not letters(angle) and PI not in parts(angle) and angle != whole(0)
        if not marked and (bare or any(isinstance(part, Num) and part.value >= 15 for part in parts(angle))):
            raise NotationError("the angle may be in degrees")
        return angle

    def function(self, name: str, node: Node) -> Expr:
        return Op(name, (self.build(node),)) if name in ("ln", "log", "exp") else super().function(name, node)

    def ellipsis(self) -> Expr:
        raise NotationError("the dots are not understood")

    def sum(self, first: Node, *rest: Any) -> Expr:
        nodes = [first, *rest[1::2]]
        if len(nodes) < 4 or nodes[-2].data != "ellipsis" or set(rest[::2]) != {"+"}:
            return super().sum(first, *rest)
        return _series([self.build(node) for node in nodes[:-2]], self.build(nodes[-1]))


def _series(opening: list[Expr], last: Expr) -> Expr:
    """The sum whose general term is the last one, provided that it also gives the opening terms."""
    calculator = Calculator()
    own = letters(last).difference(*map(letters, opening))
    if not own:
        return _progression(opening, last)
    if len(own) > 1 or _INDEX.name in letters(last):
        raise NotationError("the general term is not clear")
    (name,) = own
    others = {other: Fraction(101 + 6 * place, 7) for place, other in enumerate(sorted(letters(last)))}
    values = [calculator.exact(expr, others) for expr in opening]
    linear = not any(isinstance(part, Op) and part.name in ("pow", "factorial", "div") for part in parts(last))
    if values == [1, 2] and not linear:
        raise NotationError("1 + 2 + … may run through every integer")
    for start in (1, 0, 2, 3):
        try:
            found = [calculator.exact(last, others | {name: Fraction(start + i)}) for i in range(len(values))]
        except NoValue:
            continue
        if found == values:
            body = replace(last, lambda leaf: _INDEX if leaf == Var(name) else leaf)
            return Op("sum", (_INDEX, whole(start), Var(name), body))
    raise NotationError("the opening terms don't fit the last")


def _progression(opening: list[Expr], last: Expr) -> Expr:
    written = [*opening, last]
    powers = [expr.args for expr in written if isinstance(expr, Op) and expr.name == "pow"]
    raised = len(powers) == len(written) and len({args[1] for args in powers}) == 1
    *values, end = (Calculator().exact(expr, {}) for expr in ([args[0] for args in powers] if raised else written))
    step = values[1] - values[0]
    steady = step > 0 and all(value == values[0] + step * i for i, value in enumerate(values))
    if not steady or (len(values) < 3 and step != 1) or end <= values[-1] or (end - values[0]) % step:
        raise NotationError("the pattern is not clear")
    body: Expr = Op("add", (Num(values[0]), Op("mul", (Num(step), _INDEX))))
    body = Op("pow", (body, powers[0][1])) if raised else body
    return Op("sum", (_INDEX, whole(0), Num((end - values[0]) / step), body))
