"""LaTeX's commands, as the tokens that plain text would give. One that isn't known stays a COMMAND."""

from collections import deque

from prooftrail.adapters.language import symbols
from prooftrail.adapters.language.tokens import OPERATORS, SIGNS, SPACE, WIDE, Token, has, merged

_DEEPEST = 100
_NEGATED = {"≡": "≢", "|": "∤", "=": "≠", "∥": "∦"}
_ARCS = ("overarc", "wideparen", "overparen", "arc")
_MATRICES = ("matrix", "pmatrix", "bmatrix", "smallmatrix", "vmatrix")
_LINES = ("overline", "bar", "overleftrightarrow")


def expanded(tokens: list[Token]) -> list[Token]:
    return _Expansion(tokens).run(0)


class _Expansion:
    def __init__(self, tokens: list[Token]) -> None:
        self._ahead = deque(tokens)
        self._gap = 0
        self._in_matrix = False

    def run(self, depth: int) -> list[Token]:
        """The tokens up to and with the closing brace, or to the end."""
        done: list[Token] = []
        while self._ahead:
            done += (found := self._next(depth))
            if depth and len(found) == 1 and found[0].kind == "}":
                break
        return done

    def _next(self, depth: int) -> list[Token]:
        token = self._ahead.popleft()
        if self._gap:
            token, self._gap = token._replace(gap=max(token.gap, self._gap)), 0
        if depth > _DEEPEST:
            return [token]
        if (marks := self._matrix_marks(token)) is not None:
            return marks
        if token.kind == "{" and token.text == "{":
            group = [token, *self.run(depth + 1)]
            if not token.formula and not has(group, {"COMMAND"}) and has(group, {","}):
                return [token.becomes("COMMAND", "\\{"), *group[1:-1], group[-1].becomes("COMMAND", "\\}")]
            is_statement = group[-1].kind == "}" and has(group, SIGNS | {"≅", "∼", "∥", "⊥"}) and token.gap
            return _at(token, group[1:-1]) if is_statement else group
        if (
            token.text == "~"
            and token.formula
            and not (self._ahead and self._ahead[0].kind in ("NAME", "△", "COMMAND"))
        ):
            self._gap = SPACE
            return []
        if token.kind == "&" and (token.formula or (self._ahead and self._ahead[0].kind in SIGNS)):
            # Before a sign it only aligns. Anywhere else it parts two cells.
            self._gap = max(token.gap, SPACE) if self._ahead and self._ahead[0].kind in SIGNS else WIDE
            return []
        return self._command(token, token.value[1:], depth + 1) if token.kind == "COMMAND" else [token]

    def _matrix_marks(self, token: Token) -> list[Token] | None:
        """A matrix is written as a list of rows, and a determinant has bars round that."""
        edge, _, name = token.value.rstrip("}").partition("{")
        if token.kind == "COMMAND" and name in _MATRICES:
            self._in_matrix, bar = edge == "\\begin", "|" * (name == "vmatrix")
            marks = f"{bar}[[" if self._in_matrix else f"]]{bar}"
        elif self._in_matrix and token.value in ("&", "\\\\", "\n"):
            while self._ahead and self._ahead[0].kind == "\n":
                self._ahead.popleft()
            is_last = bool(self._ahead) and self._ahead[0].value.startswith("\\end")
            marks = "," if token.value == "&" else "" if is_last or token.value == "\n" else "],["
            self._gap = SPACE
        else:
            return None
        return [token.beside(mark) if place else token.becomes(mark) for place, mark in enumerate(marks)]

    def _command(self, token: Token, name: str, depth: int) -> list[Token]:
        if symbol := symbols.COMMANDS.get(name):
            return [token.becomes("/", "÷") if symbol == "÷" else token.becomes(symbol)]
        if name in symbols.GREEK or name == "ell":
            return [token.becomes("LETTER", symbols.GREEK.get(name, "l"))]
        if name in symbols.WORDS or name == "bmod":
            return [token.becomes("WORD", name.removeprefix("b"))._replace(text=name.removeprefix("b"))]
        if name in symbols.SILENT or name in symbols.SPACES:
            self._gap = max(token.gap, symbols.SPACES.get(name, 0))
            return []
        if name in ("\\", "\n", "newline"):
            return [token.becomes("\n")]
        return self._with_arguments(token, name, depth) if self._ahead else [token]

    def _with_arguments(self, token: Token, name: str, depth: int) -> list[Token]:
        if name in symbols.TYPEFACES:
            inside = self._argument(depth)
            is_apart = name.startswith(("text", "mbox"))
            self._gap = max(self._gap, is_apart and bool(inside) and inside[-1].kind == "WORD")
            return _at(token._replace(gap=max(token.gap, is_apart)), inside)
        if name in ("frac", "dfrac", "tfrac", "cfrac"):
            top, bottom = self._argument(depth), self._argument(depth)
            return _group(token, [*_operand(token, top), token.beside("/"), *_operand(token, bottom)])
        if name == "sqrt":
            index = [self._ahead.popleft() for _ in range(3)] if self._has_index() else []
            sign = token.becomes("ROOT", index[1].value) if index else token.becomes("√")
            return [sign, *(_group(token.beside("{"), self._argument(depth)) if self._is_braced() else ())]
        if name in ("boxed", "fbox"):
            inside = self._argument(depth)
            is_operand = has(inside[1:], OPERATORS - {"√"}) and not has(inside, SIGNS | {"WORD", "≅", "∼", "∥", "⊥"})
            return _group(token, inside) if is_operand or has(inside[:1], {"-"}) else _at(token, inside)
        if name in ("tag", "ref", "eqref", "label"):
            inside = self._argument(depth)
            return [merged([token, *inside], "LABEL", "".join(each.value for each in inside))]
        if name == "not":
            negated = self._next(depth)
            symbol = _NEGATED.get(negated[0].kind) if len(negated) == 1 else None
            return [merged([token, *negated], symbol, symbol)] if symbol else [token, *negated]
        if name in ("hat", "widehat", "overset", "stackrel", *_ARCS, *_LINES):
            return self._accent(token, name, self._argument(depth), depth)
        return [token]

    def _accent(self, token: Token, name: str, inside: list[Token], depth: int) -> list[Token]:
        if name in ("overset", "stackrel") and [each.kind for each in inside] == ["⌒"]:
            name, inside = "arc", self._argument(depth)
        letters = sum(len(each.value) for each in inside if each.kind == "NAME")
        if not letters or has(inside, {"LETTER", "WORD", *OPERATORS}) or name in ("overset", "stackrel"):
            return [token, *_group(token.beside("{"), inside)]
        if name in _LINES:
            return _at(token, inside) if letters > 1 else [token, *inside]
        if letters == 1 and name.endswith("hat"):
            return [*_at(token, inside[:1]), inside[0].beside("\u0302"), *inside[1:]]
        return [token.becomes("⌒" if name in _ARCS or letters == 2 else "∠"), *_at(token._replace(gap=0), inside)]

    def _has_index(self) -> bool:
        return len(self._ahead) > 3 and [self._ahead[place].kind for place in range(3)] == ["[", "NUMBER", "]"]

    def _is_braced(self) -> bool:
        return self._ahead[0].kind == "{"

    def _argument(self, depth: int) -> list[Token]:
        """Without its braces. Where it has none, it is one character, as in \\frac35."""
        if not self._ahead:
            return []
        first = self._ahead[0]
        if self._is_braced():
            self._ahead.popleft()
            inside = self.run(depth)
            return inside[:-1] if inside and inside[-1].kind == "}" else [first, *inside]
        if first.kind in ("NUMBER", "NAME", "WORD") and first.value[1:] and first.text == first.value:
            kind, cut = "LETTER" if first.kind == "WORD" else first.kind, first.start + 1
            rest = first.value[1:]
            self._ahead[0] = Token(first.kind if rest[1:] else kind, rest, rest, cut, first.end, 0, first.formula)
            return [first._replace(kind=kind, value=first.value[0], text=first.value[0], end=cut)]
        return self._next(depth)


def _at(command: Token, tokens: list[Token]) -> list[Token]:
    """The tokens, standing where the command stood."""
    return [tokens[0]._replace(gap=command.gap, start=command.start), *tokens[1:]] if tokens else []


def _group(command: Token, inside: list[Token]) -> list[Token]:
    return [command.becomes("{"), *inside, (inside or [command])[-1].beside("}")]


def _operand(command: Token, inside: list[Token]) -> list[Token]:
    if len(inside) == 1 and inside[0].kind != "WORD":
        return [inside[0]._replace(gap=0)]
    return _group(command.beside("{"), inside)
