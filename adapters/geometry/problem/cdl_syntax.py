"""CDL as a tree of calls, numbers and names. Predicates, measures and functions are all calls; cdl.py tells them apart.

    sum:     product (("+" | "-") product)*
    product: signed (("*" | "/") signed)*
    signed:  ("+" | "-") signed | NUMBER named [power] | atom [power]
    power:   ("**" | "^") signed
    atom:    NUMBER | named | "(" sum ")" | "{" sum "}"
    named:   NAME ["(" sum ("," sum)* ")"]

It is read by hand, since every theorem is parsed at every start.
"""

import re
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.maths.expressions import Num

MAX_DEPTH = 40
MAX_DIGITS = 30
INFIX = {"+": "add", "-": "sub", "*": "mul", "/": "div"}

_DEEPEST = 100
"""Brackets and signs count too, so this is more than an expression may be."""
# 1e5 is refused rather than read as 1 times a variable. Primes belong to points, as in LengthOfLine(A'B).
_TOKEN = re.compile(r"((?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?![0-9]|[eE][-+]?[0-9]))|([^\W\d_][\w'′’″‴]*)|(\*\*|\S)")
_CLOSING = {"(": ")", "{": "}"}
_END = ("", "", "")


class Call(NamedTuple):
    name: str
    args: tuple["Node", ...]


Node: TypeAlias = Call | Num | str


def parse(text: str) -> Node:
    reader = _Reader(text)
    node = reader.sum(0)
    reader.take(_END)
    return node


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens: list[tuple[str, str, str]] = [_END, *reversed(_TOKEN.findall(text))]
        """Each a number, a name or a symbol. The next is the last."""

    def take(self, token: tuple[str, str, str]) -> None:
        if self._tokens[-1] != token:
            raise self._unexpected()
        self._tokens.pop()

    def sum(self, depth: int, symbols: tuple[str, str] = ("+", "-")) -> Node:
        name, args = "", list[Node]()
        while True:
            args.append(self.sum(depth, ("*", "/")) if "+" in symbols else self._signed(depth))
            if self._tokens[-1][2] not in symbols:
                return Call(name, tuple(args)) if name else args[0]
            following = INFIX[self._tokens.pop()[2]]
            if name and (name != following or name in ("sub", "div")):
                args = [Call(name, tuple(args))]
            name = following

    def _signed(self, depth: int) -> Node:
        if depth > _DEEPEST:
            raise BadProblem(f"it is nested more than {MAX_DEPTH} deep")
        number, name, symbol = self._tokens[-1]
        if not (number or name or symbol in ("+", "-", "(", "{")):
            raise self._unexpected()
        self._tokens.pop()
        node: Node
        if name:
            node = Call(name, self._arguments(depth + 1)) if self._tokens[-1][2] == "(" else name
        elif number:
            if len(number) > MAX_DIGITS:
                raise BadProblem(f"a number has more than {MAX_DIGITS} digits")
            whole, _, decimals = number.partition(".")
            node = Num(Fraction(int(whole + decimals), 10 ** len(decimals)), len(decimals) or None)
            if self._tokens[-1][1]:
                return Call("mul", (node, self._signed(depth + 1)))
        elif symbol in _CLOSING:
            node = self.sum(depth + 1)
            self.take(("", "", _CLOSING[symbol]))
        else:
            node = self._signed(depth + 1)
            return Call("neg", (node,)) if symbol == "-" else node
        if self._tokens[-1][2] not in ("**", "^"):
            return node
        self._tokens.pop()
        return Call("pow", (node, self._signed(depth + 1)))

    def _arguments(self, depth: int) -> tuple[Node, ...]:
        args: list[Node] = []
        while not args or self._tokens[-1][2] == ",":
            self._tokens.pop()
            args.append(self.sum(depth))
        self.take(("", "", ")"))
        return tuple(args)

    def _unexpected(self) -> BadProblem:
        if self._tokens[-1] == _END:
            return BadProblem("it ends too soon: a bracket or a term is missing")
        found = list(_TOKEN.finditer(self._text))[1 - len(self._tokens)]
        column = found.start() - self._text.rfind("\n", 0, found.start())
        return BadProblem(f"unexpected {found[0]!r} at column {column}")
