"""Prepares a clause's tokens for rules/calculations.lark, and builds the values of its trees."""

from collections.abc import Iterator, Sequence, Set
from typing import Any

from prooftrail.adapters.language.building import Builder, Link
from prooftrail.adapters.language.claims.labels import Label, is_plural, label_of
from prooftrail.adapters.language.errors import Ambiguous, NotationError, NotUnderstood
from prooftrail.adapters.language.grammar import Grammar, Node, check_brackets
from prooftrail.adapters.language.numerals import in_digits
from prooftrail.adapters.language.tokens import (
    ENDS_A_VALUE,
    OPENING,
    OPERATORS,
    SIGNS,
    Token,
    Tokens,
    at,
    has,
    merged,
    outside_brackets,
    partner,
)
from prooftrail.adapters.language.units import UNITS
from prooftrail.adapters.language.vocabulary import Vocabulary
from prooftrail.adapters.maths.expressions import PI, Expr, Op, whole

GRAMMAR = Grammar("calculations", starts=("side", "sum", "rounding"))
WORDS = Vocabulary("formulas", "calculations")
_STARTS_A_VALUE = frozenset({"NUMBER", "CURRENCY", "(", "[", "{", "√", "ROOT", "π", "-", "FUNCTION"})
_ONLY_WHEN_WHOLE = frozenset({"IS", "AND", "OF_TWO", "OF_ONE", "TO", "PLACES", "FIGURES", "NEAREST", *SIGNS - {"="}})


def parsed(tokens: Tokens, start: str = "side") -> Node:
    """Each bracket is parsed by itself. Small shapes recur, and so are in the grammar's cache."""
    check_brackets(token.kind for token in tokens)
    outer: list[Token] = []
    inner: dict[int, Node] = {}
    for place in outside_brackets(tokens):
        outer.append(tokens[place])
        if tokens[place].kind in OPENING:
            if (end := partner(tokens, place)) is None:
                raise NotUnderstood(tokens[place:])
            outer += [hole := tokens[place].beside("NUMBER", "0"), tokens[end]]
            inner[id(hole)] = parsed(tokens[place + 1 : end], "sum")
    tree = GRAMMAR.parse(outer, start)
    for node in list(tree.find_data("number")) if inner else ():
        if found := inner.get(id(node.children[0])):
            node.data, node.children = found.data, found.children
    return tree


class Quantities:
    """A clause's tokens, where each run of words is one: COUNTED after a number, and otherwise PROSE."""

    def __init__(self, tokens: Tokens, unknowns: Set[str]) -> None:
        self._plain, self._unknowns = in_digits(tokens), unknowns
        tagged = list(self._symbols(WORDS.tag(self._plain)))
        self.is_whole = not has(tagged, {"WORD", "LETTER", "LETTERS", "NAME"}) and has(tagged, {"IS", *SIGNS})
        """It is all calculation, so that "is" can only be a sign."""
        self.words: dict[int, Tokens] = {}
        """Those of each run, by where it starts."""
        if self.is_whole:
            self.tokens = tuple(token.becomes(token.value) if token.kind == "IS" else token for token in tagged)
        else:
            self.tokens = tuple(
                self._runs([word for place in range(len(tagged)) for word in self._words(tagged, place)])
            )

    def _symbols(self, tokens: Tokens) -> Iterator[Token]:
        place = 0
        while place < len(tokens):
            before, token, ahead = at(tokens, place - 1), tokens[place], tokens[place + 1 : place + 4]
            tight = [each.value if each.kind == "LETTER" else each.kind for each in ahead if not each.gap]
            if token.kind == "·" and token.text in self._unknowns and at(ahead, 0).kind != "CURRENCY":
                yield token.becomes("LETTER", token.text)
            elif token.kind == "NUMBER" and "e" not in self._unknowns and (size := _exponent(token, ahead)):
                power = merged(ahead[:size], "POWER", "".join(each.value for each in ahead[1:size]).lstrip("+"))
                yield from (token, token.beside("·"), token.beside("NUMBER", "10"), power)
                place += size
            elif token.kind == "/" and token.gap and tight == ["/", "NUMBER"] and ahead[0].gap:
                yield token.becomes("/", "÷")
            elif token.value in ("x", "X") and token.value not in self._unknowns and _multiplies(before, token, ahead):
                yield token.becomes("·")
            elif token.kind != "✓" and token.kind != "✔":
                yield token
            place += 1

    def _words(self, tokens: Sequence[Token], place: int) -> Sequence[Token]:
        """In prose, a word has its role only beside numbers, and a letter or two may be a unit."""
        before, token, after = at(tokens, place - 1), tokens[place], at(tokens, place + 1)
        if token.kind in ("LETTER", "LETTERS", "NAME"):
            is_word = self._is_word(at(tokens, place - 2), before, token, after)
            return [token.becomes("WORD", token.value.lower()) if is_word else token]
        if token.kind == "WORD" or not any(map(str.isalpha, token.text)) or token.text[0] == "\\":
            return [token]
        if token.kind == "OF":
            is_share = before.kind in ("%", ")", "}") or (before.kind == "NUMBER" and at(tokens, place - 2).kind == "/")
            keeps = is_share and after.kind in _STARTS_A_VALUE
        elif token.kind in (*OPERATORS, "=", "FUNCTION", "ROOT"):
            keeps = after.kind in _STARTS_A_VALUE and (token.kind != "=" or before.kind in ENDS_A_VALUE)
        elif token.kind == "NUMBER":
            keeps = before.kind != "WORD" or after.kind != "WORD"
        else:
            keeps = token.kind not in _ONLY_WHEN_WHOLE and (token.kind == "π" or before.kind != "WORD")
        if keeps or token.text in ("x", "X"):
            return [token]
        return [word for word in self._plain if token.start <= word.start < token.end and word.text]

    def _is_word(self, earlier: Token, before: Token, letters: Token, after: Token) -> bool:
        value = letters.value
        # \text{ m} is upright, and takes more room in the source than its letter.
        is_italic = letters.formula and letters.end - letters.start == len(letters.text)
        if value in self._unknowns or is_italic:
            return False
        if value == "a":
            return bool(letters.gap) and (after.value in UNITS or after.value == "piece") and bool(after.value[2:])
        if value == "s" or before.kind == "/":
            return value in UNITS and before.kind == "/" and earlier.kind in ("WORD", "LETTER", "LETTERS")
        if letters.kind == "NAME":
            return value.lower() in UNITS and bool(value[1:]) and before.kind == "NUMBER"
        return value in UNITS and before.kind not in OPERATORS | SIGNS and bool(letters.gap or value[1:])

    def _runs(self, tokens: list[Token]) -> Iterator[Token]:
        if [token.kind for token in tokens[-4:]] in (["NUMBER", "(", "WORD", ")"], ["(", "WORD", "POWER", ")"]):
            start = len(tokens) - 3 - (tokens[-2].kind == "POWER")
            if is_plural(tokens[start + 1]) or tokens[start + 1].value in UNITS:
                tokens[start:] = [tokens[start + 1]._replace(gap=1), *tokens[start + 2 : -1]]
        place = 0
        while place < len(tokens):
            follows_a_value = at(tokens, place - 1).kind in ENDS_A_VALUE | {"CURRENCY"}
            end = place
            while end < len(tokens) and _in_a_run(tokens, end, is_first=end == place, is_label=follows_a_value):
                end += 1
            if end > place:
                self.words[tokens[place].start] = words = tuple(tokens[place:end])
                yield merged(words, "COUNTED" if follows_a_value else "PROSE", words[0].value)
            else:
                yield tokens[place]
            place = max(end, place + 1)


def _exponent(number: Token, ahead: Tokens) -> int:
    """How many tokens the "e-4" of 3.3e-4 takes. In "2e-1" the letter may be Euler's number."""
    size = 2 + (at(ahead, 1).kind in ("+", "-") and ("." in number.value or number.value == "1"))
    is_tight = len(ahead) >= size and not any(token.gap for token in ahead[:size])
    return size if is_tight and ahead[0].value in ("e", "E") and ahead[size - 1].value.isdecimal() else 0


def _multiplies(before: Token, cross: Token, ahead: Tokens) -> bool:
    after = at(ahead, 0)
    is_spaced = before.kind in ("WORD", "LETTERS", "LETTER", *ENDS_A_VALUE) and cross.gap and after.gap
    return (bool(is_spaced) or before.kind in ("NUMBER", "%", ")")) and after.kind in ("NUMBER", "CURRENCY")


def _in_a_run(tokens: Sequence[Token], place: int, *, is_first: bool, is_label: bool) -> bool:
    before, token, after = at(tokens, place - 1), tokens[place], at(tokens, place + 1)
    if token.kind == "/":
        return is_label and after.kind == "WORD"
    if token.kind == "-":
        return not is_first and after.kind == "WORD" and not token.gap and not after.gap
    if token.kind in ("POWER", ".", "'"):
        return not is_first and (before.value in UNITS or (token.kind == "'" and not token.gap))
    return token.kind == "WORD"


class Numbers(Builder):
    """Builds values that have no unknown. Outside geometry, an angle is in degrees only where it says so."""

    def __init__(self, quantities: Quantities) -> None:
        super().__init__()
        self._words = quantities.words
        self.labels: dict[int, Label] = {}
        """By the `id` of each node that has one."""
        self._angles: set[str] = set()
        """Which of degrees, π and an inverse function were met, other than in the argument of a sine or the like."""
        self._in_radians = False

    def links(self, chain: Node) -> list[Link]:
        links = super().links(chain)
        unequal = chain.children[1].kind not in ("=", "≈")
        # With 180 beside π, the chain may be converting from degrees.
        converts = any(chain.scan_values(lambda token: token is not None and token.value in ("180", "360")))
        if self._angles == {"inverse", "π"} and not (unequal or converts):
            self._in_radians = True
            return super().links(chain)
        if (unequal and {"degrees", "π"} <= self._angles) or self._angles & {"inverse", "degrees"} == {"inverse"}:
            raise Ambiguous("the angle may be in degrees or in radians")
        return links

    def build(self, node: Node) -> Expr:
        if node.data not in ("labelled", "priced", "priced_after"):
            return super().build(node)
        [number] = [child for child in node.children if child and not isinstance(child, Token)]
        marks = {child.kind: child for child in node.children if isinstance(child, Token)}
        words = self._words[marks["COUNTED"].start] if "COUNTED" in marks else ()
        label = label_of(words, marks["CURRENCY"].value if "CURRENCY" in marks else "")
        is_attached = bool(words) and words[0].kind == "WORD" and not words[0].gap and words[0].value not in UNITS
        self.labels[id(node)] = label._replace(is_safe=False) if is_attached else label
        return Op("neg", (self.build(number),)) if "-" in marks else self.build(number)

    def share(self, part: Node, _: Token, total: Node) -> Expr:
        factors: list[Any] = part.children if part.data == "product" else [part]
        *rest, last = factors
        if (last.data == "number") != (bool(rest) and rest[-1].kind == "/"):
            raise NotationError('it is not clear what "of" takes a share of')
        return Op("mul", (self.build(part), self.build(total)))

    def of_two(self, operation: Token, first: Node, _: Token, second: Node) -> Expr:
        return Op(operation.value, (self.build(first), self.build(second)))

    def of_one(self, operation: Token, node: Node) -> Expr:
        name, number = operation.value.split()
        return Op(name, (self.build(node), whole(int(number))))

    def fraction(self, top: Token, bottom: Token) -> Expr:
        return Op("div", (self.number(top), self.number(bottom)))

    def number(self, token: Token) -> Expr:
        units, *groups = token.value.partition(".")[0].split(",")
        if (units[:1] == "0" and (units[1:] or groups)) or any(len(group) != 3 for group in groups):
            raise NotationError(f"{token.text} may be a list, a date or a code")
        return super().number(token._replace(value=token.value.replace(",", "")))

    def cut_short(self, token: Token) -> Expr:
        raise NotationError("a number in it is cut short")

    def angle_argument(self, node: Node) -> Expr:
        outside, self._angles = self._angles, set()
        angle = super().angle_argument(node)
        if len(self._angles) != 1 and angle != whole(0):
            raise Ambiguous("the angle may be in degrees or in radians")
        self._angles = outside
        return angle

    def function(self, name: str, node: Node) -> Expr:
        value = super().function(name, node)
        if name not in ("asin", "acos", "atan"):
            return value
        self._angles.add("inverse")
        return Op("div", (Op("mul", (value, PI)), whole(180))) if self._in_radians else value

    def degrees(self, node: Node) -> Expr:
        self._angles.add("degrees")
        return super().degrees(node)

    def radians(self, node: Node) -> Expr:
        raise NotationError("it converts an angle")

    def pi(self) -> Expr:
        self._angles.add("π")
        return super().pi()

    def letters(self, token: Token) -> Expr:
        raise NotationError(f"it has the unknown {token.text}")

    capitals = letters
