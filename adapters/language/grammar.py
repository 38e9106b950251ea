"""The one grammar, in the files of rules/. Tokens become a tree, and nothing in a text is ever run."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property, lru_cache
from importlib.resources import files
from itertools import accumulate
from typing import Any, Protocol, TypeAlias

import lark
from lark.lexer import Lexer

from prooftrail.adapters.language.errors import NotUnderstood, OverLimit
from prooftrail.adapters.language.tokens import CLOSING, OPENING, Token
from prooftrail.adapters.maths import paper_budget

MAX_LENGTH = 1000
MAX_DEPTH = 60
_WORK_OF_A_TOKEN = 25

_Shape: TypeAlias = "tuple[str, list[_Shape]] | int | None"


class Node(Protocol):
    """A Lark tree. Its leaves are our own tokens, and None for an optional part that is missing."""

    data: str
    children: list[Any]

    def iter_subtrees(self) -> Iterator[Any]: ...

    def find_data(self, data: str) -> Iterator[Any]: ...

    def scan_values(self, pred: Callable[[Any], bool]) -> Iterator[Any]: ...


class _Given(Lexer):
    """Lark is handed tokens, never text."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, tokens: Sequence[lark.Token]) -> Iterator[lark.Token]:  # type: ignore[override]
        return iter(tokens)


class Grammar:
    """The rules for formulas, with a subject's. Only those are loaded, and only on first use."""

    def __init__(self, *subjects: str, starts: Sequence[str] = ("chain",)) -> None:
        self._files, self._starts = ("formulas", *subjects), list(starts)
        # Earley's algorithm lets the rules read as English does, and is slow. But a tree depends only on the kinds of
        # its tokens, and most lines are of a few shapes.
        self._shape = lru_cache(maxsize=8192)(self._parse)

    @cached_property
    def _parser(self) -> lark.Lark:
        rules = (files(__package__).joinpath(f"rules/{name}.lark").read_text("utf-8") for name in self._files)
        return lark.Lark("\n".join(rules), start=self._starts, parser="earley", lexer=_Given)

    @cached_property
    def terminals(self) -> dict[str, str]:
        """Lark's name for each kind of token that the rules use."""
        used = {symbol.name for rule in self._parser.rules for symbol in rule.expansion if symbol.is_term}
        literals = {terminal.pattern.value: terminal.name for terminal in self._parser.terminals}
        return {name: name for name in used - set(literals.values())} | literals

    def parse(self, tokens: Sequence[Token], start: str = "chain") -> Node:
        """The tree of all the tokens. Raises `NotUnderstood` with the one that no rule could go on with."""
        for place, token in enumerate(tokens):
            if token.kind not in self.terminals:
                raise NotUnderstood(tokens[place:])
        kinds = tuple(token.kind for token in tokens)
        paper_budget.charge_once((kinds, start), _WORK_OF_A_TOKEN * len(kinds))
        shape = self._shape(kinds, start)
        if isinstance(shape, int):
            raise NotUnderstood(tokens[shape:])
        tree: Node = _filled(shape, tokens)
        return tree

    def _parse(self, kinds: tuple[str, ...], start: str) -> _Shape:
        """A place alone is where the parser stopped."""
        check_brackets(kinds)
        runs = accumulate(kinds, lambda run, kind: (run + 1) * (kind in ("+", "-", "±", "√")), initial=0)
        if max(kinds.count("^"), kinds.count("|"), *runs) > MAX_DEPTH:
            raise OverLimit("it is nested too deeply")
        if len(kinds) > MAX_LENGTH:
            raise OverLimit(f"it has more than {MAX_LENGTH} symbols")
        given: Any = [lark.Token(self.terminals[kind], place) for place, kind in enumerate(kinds)]
        try:
            tree = self._narrowed(frozenset(kinds)).parse(given, start)
        except lark.UnexpectedInput as error:
            stopped = getattr(getattr(error, "token", None), "value", None)
            return stopped if isinstance(stopped, int) else len(kinds)
        return _shape_of(tree, 0)

    @cached_property
    def _openings(self) -> list[tuple[Any, frozenset[str] | None]]:
        """Each rule, with the terminals that it can start with. None where it can be empty."""
        earley = self._parser.parser.parser
        found = []
        for rule in self._parser.rules:
            first = next((n for n, symbol in enumerate(rule.expansion) if symbol not in earley.NULLABLE), None)
            names = (each.name for symbol in rule.expansion[: (first or 0) + 1] for each in earley.FIRST[symbol])
            found.append((rule, None if first is None else frozenset(names)))
        return found

    def _narrowed(self, kinds: frozenset[str]) -> Any:
        """The parser, predicting only the rules that could start with one of these kinds, and each of them once.

        Lark has no setting for this. It predicts every rule that a symbol leads to again for each item that awaits
        the symbol, which is twenty times as slow on a grammar of this size.
        """
        present, frontend = {self.terminals[kind] for kind in kinds}, copy(self._parser.parser)
        frontend.parser = copy(frontend.parser)
        frontend.parser.predictions = defaultdict(list)
        for rule, opening in self._openings:
            if opening is None or not opening.isdisjoint(present):
                frontend.parser.predictions[rule.origin].append(rule)
        return frontend


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise OverLimit(f"it is longer than {MAX_LENGTH} characters")


def check_brackets(kinds: Iterable[str], within: int = 0) -> None:
    """`within` is how many brackets they all stand in."""
    if max(accumulate(((kind in OPENING) - (kind in CLOSING) for kind in kinds), initial=within)) > MAX_DEPTH:
        raise OverLimit(f"it is nested too deeply: more than {MAX_DEPTH} brackets are open at once")


def _shape_of(node: Any, depth: int) -> _Shape:
    if depth > 4 * MAX_DEPTH:
        raise OverLimit("it is nested too deeply")
    if isinstance(node, lark.Tree):
        return str(node.data), [_shape_of(child, depth + 1) for child in node.children]
    return None if node is None else int(node.value)


def _filled(shape: _Shape, tokens: Sequence[Token]) -> Any:
    if isinstance(shape, tuple):
        return lark.Tree(shape[0], [_filled(child, tokens) for child in shape[1]])
    return None if shape is None else tokens[shape]
