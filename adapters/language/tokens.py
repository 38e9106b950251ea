"""What the lexer cuts a text into, and the few things that every reader does with a run of tokens."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

SPACE, WIDE, TAB = 1, 3, 9
SIGNS = frozenset("=≈≠<≤>≥")
OPERATORS = frozenset("+-±·/^√")
OPENING, CLOSING = frozenset("([{"), frozenset(")]}")
ENDS_A_VALUE = frozenset({"NUMBER", "CUT_SHORT", "LETTER", "LETTERS", "NAME", "POWER", "UNIT", "π", "°", "%", *CLOSING})
RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Token(NamedTuple):
    kind: str
    """A terminal of the grammar: a symbol in its usual spelling, a class such as NUMBER, or a word's role."""
    value: str
    """What it means, however it was spelt: "1200" for `1 200`, "x_1" for `x₁`, "sin" for `\\sin`."""
    text: str = ""
    """As it was written. Empty for a bracket that LaTeX only implies."""
    start: int = 0
    end: int = 0
    gap: int = SPACE
    """What stands before it: 0, `SPACE`, `WIDE` or `TAB`."""
    formula: int = 0
    """Which of the text's LaTeX formulas it is in, from 1. Outside them, 0."""

    def becomes(self, kind: str, value: str | None = None) -> "Token":
        return Token(kind, kind if value is None else value, *self[2:])

    def beside(self, kind: str, value: str | None = None) -> "Token":
        """A token that this one implies."""
        return Token(kind, kind if value is None else value, "", self.end, self.end, 0, self.formula)


Tokens: TypeAlias = tuple[Token, ...]
NOTHING = Token("", "")


def at(tokens: Sequence[Token], place: int) -> Token:
    """`NOTHING` beyond either end."""
    return tokens[place] if 0 <= place < len(tokens) else NOTHING


def merged(tokens: Sequence[Token], kind: str, value: str) -> Token:
    first, *rest = tokens
    text = first.text + "".join(" " * bool(token.gap) + token.text for token in rest)
    return Token(kind, value, text, first.start, max(token.end for token in tokens), first.gap, first.formula)


def has(tokens: Sequence[Token], kinds: Collection[str]) -> bool:
    return any(token.kind in kinds for token in tokens)


def outside_brackets(tokens: Sequence[Token]) -> Iterator[int]:
    """The places that no bracket encloses. An outermost opening bracket is one of them."""
    depth = 0
    for place, token in enumerate(tokens):
        if not depth:
            yield place
        depth = max(0, depth + (token.kind in OPENING) - (token.kind in CLOSING))


def partner(tokens: Sequence[Token], place: int) -> int | None:
    """The place of the bracket that matches the one at `place`."""
    depth = 0
    for other in range(place, len(tokens)) if tokens[place].kind in OPENING else range(place, -1, -1):
        depth += (tokens[other].kind in OPENING) - (tokens[other].kind in CLOSING)
        if not depth:
            return other
    return None


def split(tokens: Sequence[Token], kinds: Collection[str]) -> list[Tokens]:
    """The runs between the tokens of these kinds that stand outside brackets."""
    cuts = [place for place in outside_brackets(tokens) if tokens[place].kind in kinds]
    return [tuple(tokens[start + 1 : end]) for start, end in zip([-1, *cuts], [*cuts, len(tokens)], strict=True)]


def written(tokens: Sequence[Token], source: str) -> str:
    return source[tokens[0].start : max(token.end for token in tokens)] if tokens else ""


def spell(tokens: Sequence[Token]) -> str:
    """Plain text that lexes to the same meaning: words as they were written, and symbols in their usual spelling."""
    parts = []
    for place, token in enumerate(tokens):
        before = at(tokens, place - 1)
        spaced = (
            token.gap
            and _spelling(before) not in ("(", "[", "∠", "⌒", "△")
            and _spelling(token)[:1] not in ")],⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
        )
        joins = _spelling(token)[:1].isalpha() and before.kind == "FUNCTION"
        parts.append(" " * bool(place and (spaced or joins)) + _spelling(token))
    return "".join(parts)


def _spelling(token: Token) -> str:
    if token.kind in ("NUMBER", "NAME", "LETTER"):
        name, _, subscript = token.value.partition("_")
        return f"{name}_({subscript})" if subscript[1:] and not subscript.isdecimal() else token.value
    if token.kind == "POWER" and not token.text.isalpha():
        return token.value.translate(RAISED)
    if len(token.text) > 1 and any(map(str.isalpha, token.text)) and "\\" not in token.text and token.kind != "°":
        return token.text
    return {"{": "(", "}": ")", "\n": ";"}.get(token.kind, token.value if token.kind != "WORD" else token.text)
