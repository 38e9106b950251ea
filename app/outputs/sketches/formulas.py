"""A formula is parsed and written out again, so that only what TeX is known to accept reaches it."""

import re

from prooftrail.outputs.sketches import characters
from prooftrail.outputs.sketches.characters import SYMBOLS


def _commands(names: str) -> frozenset[str]:
    return frozenset("\\" + name for name in names.split())


_ACCENTS = _commands("hat widehat tilde widetilde bar vec dot ddot check breve")
_ARGUMENTS = {
    **dict.fromkeys(_ACCENTS | _commands("overline underline overrightarrow overbrace underbrace boxed sqrt"), 1),
    **dict.fromkeys(_commands("mathbb mathbf mathcal mathfrak mathit mathrm mathscr mathsf mathtt boldsymbol"), 1),
    **dict.fromkeys(_commands("operatorname operatorname* mathbin mathrel mathop mod pmod xrightarrow xleftarrow"), 1),
    **dict.fromkeys(_commands("frac dfrac tfrac cfrac binom dbinom tbinom overset underset stackrel"), 2),
}
_WITH_OPTION = _commands("sqrt xrightarrow xleftarrow")
_TEXTS = _commands("text textbf textit textrm texttt emph mbox")
_SWITCHES = _commands("rm bf it displaystyle textstyle scriptstyle")
_SIZES = _commands("big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr")
_OPERATORS = _commands("sum prod coprod int oint bigcup bigcap bigoplus bigotimes lim sup inf max min")
_DELIMITERS = {*"()[]|./<>"} | _commands(
    "{ } | langle rangle lfloor rfloor lceil rceil lvert rvert lVert rVert vert Vert lbrace rbrace lbrack rbrack "
    "backslash uparrow downarrow"
)
_SIGNS = frozenset("\\" + sign for sign in ",;:! {}|%#&_")
_COLUMNS = {"aligned": 20, "gathered": 1, "cases": 2, **{f"{form}matrix": 10 for form in ("", "small", *"pbBvV")}}
_TOKEN = re.compile(
    r"\\begin\{array\} ?\{[lcr| ]*\}|\\(?:begin|end)\{[a-zA-Z]+\}|\\\\(?:\[[\d.]+(?:pt|ex|em|mm)\])?"
    r"|\\operatorname\*|\\[a-zA-Z]+|\\.?|'+|.",
    re.DOTALL,
)
_ENDS = ("}", "&", r"\right", r"\\", "")

_WIDEST = 1400
"""In characters. TeX can't measure a box of much over 16,000 points."""
_DEEPEST = 16
_HEAVIEST = 50_000
"""Some commands set their argument four times over, which multiplies as they nest."""
_FOURFOLD = _ACCENTS | _TEXTS | _commands("boldsymbol sqrt overrightarrow overset underset xrightarrow xleftarrow")


class _Unfit(Exception):
    pass


def typeset(formula: str) -> str | None:
    """For math mode, in ASCII. None if it has an unlisted command, is malformed, or is too large."""
    parser = _Parser(formula)
    try:
        written = parser.sequence()
        parser.expect("")
    except _Unfit:
        return None
    return written


class _Parser:
    def __init__(self, formula: str) -> None:
        self._tokens: list[str] = _TOKEN.findall(formula)[::-1]
        self._width = self._work = self._depth = 0
        self._copies = 1

    def expect(self, token: str) -> None:
        if self._take() != token:
            raise _Unfit

    def sequence(self, *, until: str = "", fenced: bool = False) -> str:
        """Up to whatever may end it. A second script of one kind gets an empty base of its own."""
        parts, scripts, last, divided = list[str](), set[str](), "", False
        while (token := self._next) not in (*_ENDS, until) and not token.startswith((r"\end{", "\\\\")):
            self._take()
            if token in ("^", "_") or token[0] == "'":
                kind = "_" if token == "_" else "^"
                if kind in scripts and not (token == "^" and parts[-1][0] == "'"):
                    parts.append("{}")
                    scripts.clear()
                scripts.add(kind)
                parts.append(self._leaf(token) if token[0] == "'" else token + self._script())
            elif token in (r"\limits", r"\nolimits"):
                parts += [token + " "] * (last in _OPERATORS)
            elif token in (r"\over", r"\choose") and not divided and not fenced:
                parts.append(token + " ")
                divided = True
            elif token == r"\middle" and fenced:
                parts.append(token + self._delimiter())
            elif token in _SWITCHES or token == " ":
                parts.append(self._leaf(token))
            elif token not in (r"\nonumber", r"\notag"):
                parts.append(self._atom(token))
                scripts.clear()
            last = token if token != " " else last
        return "{" + _joined(parts) + "}" if divided else _joined(parts)

    @property
    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _take(self) -> str:
        return self._tokens.pop() if self._tokens else ""

    def _skip(self, token: str) -> bool:
        while self._next == " ":
            self._take()
        return self._next == token and bool(self._take())

    def _word(self) -> str:
        self._skip("")
        return self._take()

    def _leaf(self, written: str) -> str:
        self._width += len(written)
        self._work += len(written) * self._copies
        if self._width > _WIDEST or self._work > _HEAVIEST:
            raise _Unfit
        return written

    def _atom(self, token: str, *, in_text: bool = False) -> str:
        copies = self._copies
        self._depth, self._copies = self._depth + 1, copies * (4 if token in _FOURFOLD else 1)
        if self._depth > _DEEPEST:
            raise _Unfit
        written = self._in_text(token) if in_text else self._in_math(token)
        self._depth, self._copies = self._depth - 1, copies
        return written

    def _in_math(self, token: str) -> str:
        if token == "{":
            inner = self.sequence()
            self.expect("}")
            # TeX drops the braces round a lone accent, and its scripts would then meet those outside.
            return "{" + inner + "{}" * _has_accent_and_script(inner) + "}"
        if token in _TEXTS:
            return "{" + self._in_text(token) + "}"
        if token in _ARGUMENTS:
            return self._command(token)
        if token == r"\left":
            opened = token + self._delimiter()
            inner = self.sequence(fenced=True)
            self.expect(r"\right")
            return _joined([opened, inner, r"\right" + self._delimiter()])
        if token in _SIZES:
            return token + self._delimiter()
        if token == r"\substack" and self._skip("{"):
            return token + "{" + self._rows("}", 1) + "}"
        if token.startswith(r"\begin{"):
            return self._environment(token)
        if token in SYMBOLS or token in _SIGNS:
            return self._leaf(token)
        if len(token) != 1 or token in "\\^_'}&%#$`":
            raise _Unfit
        if token.isascii():
            return self._leaf(token)
        return self._leaf(characters.in_math(token) or rf"{{\text{{{characters.in_text(token)}}}}}")

    def _in_text(self, token: str) -> str:
        if token in _TEXTS and self._skip("{"):
            return token + self._atom("{", in_text=True)
        if token == "{":
            parts = []
            while (inner := self._take()) != "}":
                parts.append(self._atom(inner, in_text=True))
            return "{" + "".join(parts) + "}"
        if token in SYMBOLS or token in (r"\|", r"\:", r"\;", r"\!"):
            return self._leaf(rf"\ensuremath{{{token}}}")
        if token in _SIGNS or token == "~":
            return self._leaf(token)
        if not token or token[0] in "\\%#$`":
            raise _Unfit
        return self._leaf("".join(map(characters.in_text, token)))

    def _command(self, token: str) -> str:
        option = ""
        if token in _WITH_OPTION and self._skip("["):
            option = "[{" + self.sequence(until="]") + "}]"
            self.expect("]")
        arguments = "".join(self._argument() for _ in range(_ARGUMENTS[token]))
        # These two let their argument out of its braces, and \dots would pry into the second.
        if token == r"\mod":
            return self._leaf(token) + "{" + arguments + "}"
        if token == r"\boldsymbol":
            return "{" + self._leaf(token) + "{" + arguments + "}}"
        # Nested accents let their scripts out too.
        return self._leaf(token) + option + arguments + "{}" * (token in _ACCENTS and _has_accent_and_script(arguments))

    def _argument(self) -> str:
        token = self._word()
        return self._atom(token) if token == "{" else "{" + self._atom(token) + "}"

    def _script(self) -> str:
        argument = self._argument()
        return argument[1] if re.fullmatch(r"\{[a-zA-Z0-9]\}", argument) else argument

    def _delimiter(self) -> str:
        if (token := self._word()) not in _DELIMITERS:
            raise _Unfit
        return self._leaf(token)

    def _environment(self, opening: str) -> str:
        name, _, layout = opening.removeprefix(r"\begin{").partition("}")
        columns = sum(map(layout.count, "lcr")) if name == "array" else _COLUMNS.get(name, 0)
        if not columns:
            raise _Unfit
        closing = rf"\end{{{name}}}"
        return self._leaf(opening) + self._rows(closing, columns, ruled=name == "array") + closing

    def _rows(self, closing: str, columns: int, *, ruled: bool = False) -> str:
        written, column = "", 1
        while True:
            while ruled and column == 1 and self._skip(r"\hline"):
                written += self._leaf(r"\hline ")
            cell = self.sequence()
            # A bracket or a star would be taken for an option of what comes before.
            written += "{}" * cell.lstrip().startswith(("[", "*")) + cell
            token = self._take()
            if token == closing:
                return written
            if token == "&" and column < columns:
                written, column = written + self._leaf("&"), column + 1
            elif token.startswith("\\\\"):
                written, column = written + self._leaf("\\\\"), 1
            else:
                raise _Unfit


def _has_accent_and_script(written: str) -> bool:
    return any(accent in written for accent in _ACCENTS) and any(sign in written for sign in "^_'")


def _joined(parts: list[str]) -> str:
    """A command's name must not run on into a letter."""
    written = ""
    for part in parts:
        runs_on = part[:1].isalpha() and re.search(r"\\[a-zA-Z]+$", written[-40:])
        written += " " * bool(runs_on) + part
    return written
