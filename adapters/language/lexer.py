"""The one lexer: Unicode, ASCII and LaTeX become tokens that keep their spans.

Only white space, Markdown's emphasis and the marks around a LaTeX formula leave no token. Whatever isn't known is a
token of its own kind, which no rule of the grammar accepts.
"""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from prooftrail.adapters.language import symbols
from prooftrail.adapters.language.joining import joined
from prooftrail.adapters.language.latex import expanded
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, NOTHING, SPACE, TAB, WIDE, Token, Tokens

_LONGEST_FORMULA = 2000
_LONGEST_CACHED = 2000
_TOKEN = re.compile(
    r"(?P<gap>[ \t]+)"
    r"|(?P<recurring>\d{1,20}\.\d{0,20}?(?:(?:\d[\u0304\u0305\u0307]){1,20}(?!\d)|\d\u0307\d{1,20}\u0307))"
    r"|(?P<CUT_SHORT>\d+(?:\.\d+|,\d\d\d\d+) ?(?:…|\.\.\.)(?![.…]| ?\(\w{1,3}\)))"
    r"|(?P<NUMBER>[1-9]\d{0,2}(?:(?:,|\{,\})\d{3})+(?!\d)(?:\.\d+)?|\d+(?:(?:[.,]|\{,\})\d+)?|(?<![\w.)])\.\d+)"
    r"|(?P<dotted>(?<![\w.])(?:(?:[A-Z]\.){2,}(?:[A-Z](?![A-Za-z]))?|(?:[a-z]\.){2,}(?:[a-z]\b)?|(?:d\.p|s\.f|i\.e)\b))"
    r"|(?P<NAME>[A-Z]{2,}|[A-Z](?![a-z]))|(?P<WORD>[A-Z]?[a-z]+(?:'(?:s|t|ll|re|ve|d|m|clock)\b)?|I'(?:ll|m|ve))"
    r"|(?P<environment>\\(?:begin|end)\{\w+\*?\}(?:(?<=array\})\{[lcr| ]*\})?)"
    r"|(?P<delimiter>\$\$?|\\[()\[\]])|(?P<COMMAND>\\(?:[A-Za-z]+|.))"
    r"|(?P<ordinal>(?<=\d)(?:ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ))"
    r"|(?P<POWER>⁻?[⁰¹²³⁴-⁹]+)|(?P<lowered>[₀-₉]+)|(?P<dots>\.{3,}|…[.…]*)|(?P<emphasis>\*\*?|__|`)"
    rf"|(?P<symbol>{'|'.join(map(re.escape, symbols.DIGRAPHS))}|(?<=[\sA-Z])!=|.)",
    re.ASCII | re.DOTALL,
)
_PROSE = re.compile(r"(?<![\\A-Za-z{])(?<!\{ )[a-z]{3}|[a-z]{2} [a-z]{2}|\n")


def lex(text: str) -> Tokens:
    return _lex(text) if len(text) <= _LONGEST_CACHED else _lex.__wrapped__(text)


@lru_cache(maxsize=512)
def _lex(text: str) -> Tokens:
    tokens = list(_Scanner(text).tokens())
    return joined(expanded(tokens) if "\\" in text or "{" in text else tokens)


class _Scanner:
    def __init__(self, source: str) -> None:
        self._source, self._text = source, source.translate(symbols.PLAIN)
        self._last = NOTHING
        self._formulas = 0
        self._closers: list[str] = []
        """What will close each formula or environment that is open."""
        self._emphasis: set[str] = set()

    def tokens(self) -> Iterator[Token]:
        gap, skip = 0, 0
        for match in _TOKEN.finditer(self._text):
            kind, value, (start, end) = match.lastgroup or "", match[0], match.span()
            if kind == "gap":
                gap = max(gap, TAB if "\t" in value else WIDE if len(value) >= WIDE else SPACE)
                continue
            if start < skip:
                continue
            if kind == "WORD" and self._text[end : end + 1] == "." and value.lower() in symbols.ABBREVIATIONS:
                skip = end = end + (self._text[end : end + 2] != "..")
            formula = self._formulas if self._closers else 0
            token = Token(kind, value, self._source[start:end], start, end, gap, formula)
            if found := self._meaning(token):
                self._last, gap = found[-1], 0
                yield from found

    def _meaning(self, token: Token) -> list[Token]:
        kind, value = token[:2]
        match kind:
            case "NAME" | "COMMAND":
                return [token]
            case "NUMBER":
                return [token.becomes(kind, value.replace("{,}", ","))]
            case "CUT_SHORT":
                return [token.becomes(kind, value.replace(",", ".").rstrip(" .…"))]
            case "WORD":
                return [token.becomes("WORD", value.lower()) if value[1:] else token.becomes("LETTER", value)]
            case "dotted":
                return [token.becomes("NAME" if value.isupper() else "WORD", value.replace(".", ""))]
            case "ordinal":
                return [token.becomes("WORD", _unstyled(value))]
            case "POWER":
                return [token.becomes(kind, _unstyled(value).replace("−", "-"))]
            case "lowered":
                return [token.becomes("_"), token.beside("NUMBER", _unstyled(value))]
            case "dots":
                return [token.becomes("…")]
            case "recurring":
                return _fraction(token, _recurring(value))
            case "emphasis":
                return [] if self._is_emphasis(token) else [token.becomes({"*": "·", "**": "^"}.get(value, "_"))]
            case "delimiter" | "environment":
                return self._delimit(token)
        return _symbol(token, self._last)

    def _is_emphasis(self, mark: Token) -> bool:
        """In "2**3" and "2 *3* 4" the stars are operations."""
        after = self._text[mark.end : mark.end + 1]
        if mark.value in self._emphasis and not mark.gap:
            if mark.value == "*" and (after.isalnum() or after == "("):
                return False
            self._emphasis.remove(mark.value)
            return True
        follows_a_value = self._last.kind in ENDS_A_VALUE and (mark.value == "*" or not mark.gap)
        if after.strip() and not follows_a_value and mark.value in self._text[mark.end + 1 : mark.end + 500]:
            self._emphasis.add(mark.value)
            return True
        return mark.value == "`" or (mark.value == "**" and self._last.kind not in ENDS_A_VALUE)

    def _delimit(self, mark: Token) -> list[Token]:
        value = mark.value
        name = value.partition("{")[2].partition("}")[0]
        if name and name.rstrip("*") not in symbols.ENVIRONMENTS:
            return [mark.becomes("COMMAND", value)]
        if value in ("\\)", "\\]") or value.startswith("\\end") or self._closers[-1:] == [value]:
            del self._closers[-1:]
            return []
        if value == "$" and not self._opens_a_formula(mark):
            return [mark.becomes("$")]
        # Two formulas with nothing between them are not one.
        adjoins = not self._closers and self._last.formula and self._last.kind != "\n"
        self._formulas += not self._closers
        self._closers.append(value if value[0] == "$" else "")
        return [mark.becomes("\n")._replace(formula=0)] if adjoins else []

    def _opens_a_formula(self, dollar: Token) -> bool:
        """Otherwise it is money."""
        text = self._text
        end = text.find("$", dollar.end, dollar.end + _LONGEST_FORMULA)
        if self._closers or end < 0 or text[dollar.start - 1 : dollar.start].isdigit():
            return False
        inside, after = text[dollar.end : end], text[end + 1 : end + 3].lstrip(".")
        if "\\" in inside or inside.strip()[:1].isalpha():
            return True
        return not (after[:1].isdigit() or _PROSE.search(inside) or inside.rstrip()[-1:] in "+-*·/=(")


def _symbol(token: Token, last: Token) -> list[Token]:
    value = token.value
    if value.isascii() or len(value) > 1:
        return [token.becomes("≠" if value == "!=" else symbols.DIGRAPHS.get(value, value))]
    style, plain = unicodedata.decomposition(value).partition(" ")[0], _unstyled(value)
    if style == "<fraction>" and plain[-1].isdigit():
        return _fraction(token, Fraction(plain.replace("⁄", "/")))
    if style in ("<super>", "<sub>") and plain.isalpha() and last.text and last.kind != "POWER":
        return [token.becomes("^" if style == "<super>" else "_"), token.beside("LETTER", plain)]
    if style == "<circle>" and plain.isdecimal():
        return [token.becomes("LABEL", plain)]
    if (parts := unicodedata.normalize("NFD", value))[1:] == "\u0302" and value.isupper():
        return [token.becomes("NAME", parts[0]), token.beside("\u0302")]
    if value == "÷":
        return [token.becomes("/", "÷")]
    return [token.becomes("LETTER", value) if "α" <= value <= "ω" and value != "π" else token.becomes(value)]


def _unstyled(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _fraction(token: Token, value: Fraction) -> list[Token]:
    top, bottom = (token.beside("NUMBER", str(part)) for part in value.as_integer_ratio())
    return [token.becomes("{"), top, token.beside("/"), bottom, token.beside("}")]


def _recurring(number: str) -> Fraction:
    """A decimal with a bar or dots over the digits that repeat."""
    mark = next(place for place, character in enumerate(number) if not character.isascii())
    units, _, decimals = number[: mark - 1].partition(".")
    period = "".join(filter(str.isdigit, number[mark - 1 :]))
    return Fraction(
        int(units + decimals + period) - int(units + decimals), (10 ** len(period) - 1) * 10 ** len(decimals)
    )
