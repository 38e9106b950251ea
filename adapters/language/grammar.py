"""The one grammar, in the files of rules/. Tokens become a tree, and nothing in a text is ever run."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeAlias

from prooftrail.adapters.language.earley import Parser, Shape
from prooftrail.adapters.language.errors import NotUnderstood, OverLimit
from prooftrail.adapters.language.productions import Production, productions
from prooftrail.adapters.language.tokens import CLOSING, OPENING, Token
from prooftrail.adapters.language.trees import Tree
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.prepared import prepared

MAX_LENGTH = 1000
MAX_DEPTH = 60
_WORK_OF_A_TOKEN = 25

Node: TypeAlias = Tree


class Grammar:
    """The rules for formulas, with a subject's. Only those are loaded, and only on first use."""

    def __init__(self, *subjects: str, starts: Sequence[str] = ("chain",), chooses: bool = True) -> None:
        """One that `chooses` takes the likeliest of several parses. Any other refuses them."""
        self._files, self.starts, self._chooses = ("formulas", *subjects), starts, chooses
        # Earley's algorithm lets the rules read as English does, and is slow. But a tree depends only on the kinds of
        # its tokens, and most lines are of a few shapes.
        self._shape = lru_cache(maxsize=8192)(self._parse)

    @property
    def text(self) -> str:
        return "\n".join(
            (Path(__file__).with_name("rules") / f"{name}.lark").read_text("utf-8") for name in self._files
        )

    @cached_property
    def _parser(self) -> Parser:
        listed = prepared(".".join(self._files), productions, self.text, *self.starts)
        return Parser([Production(*fields) for fields in listed])

    def parse(self, tokens: Sequence[Token], start: str = "chain") -> Node:
        """The tree of all the tokens. Raises `NotUnderstood` with the one that no rule could go on with."""
        for place, token in enumerate(tokens):
            if token.kind not in self._parser.kinds:
                raise NotUnderstood(tokens[place:])
        kinds = tuple(token.kind for token in tokens)
        paper_budget.charge_once((kinds, start), _WORK_OF_A_TOKEN * len(kinds))
        shape = self._shape(kinds, start)
        if isinstance(shape, int):
            raise NotUnderstood(tokens[shape:])
        tree: Node = _filled(shape, tokens, 0)
        return tree

    def _parse(self, kinds: tuple[str, ...], start: str) -> Shape:
        """A place alone is where the parser stopped."""
        check_brackets(kinds)
        runs = accumulate(kinds, lambda run, kind: (run + 1) * (kind in ("+", "-", "±", "√")), initial=0)
        if max(kinds.count("^"), kinds.count("|"), *runs) > MAX_DEPTH:
            raise OverLimit("it is nested too deeply")
        if len(kinds) > MAX_LENGTH:
            raise OverLimit(f"it has more than {MAX_LENGTH} symbols")
        return self._parser.parse(kinds, start, choose=self._chooses)


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise OverLimit(f"it is longer than {MAX_LENGTH} characters")


def check_brackets(kinds: Iterable[str], within: int = 0) -> None:
    """`within` is how many brackets they all stand in."""
    if max(accumulate(((kind in OPENING) - (kind in CLOSING) for kind in kinds), initial=within)) > MAX_DEPTH:
        raise OverLimit(f"it is nested too deeply: more than {MAX_DEPTH} brackets are open at once")


def _filled(shape: Shape, tokens: Sequence[Token], depth: int) -> Any:
    if depth > 4 * MAX_DEPTH:
        raise OverLimit("it is nested too deeply")
    if isinstance(shape, tuple):
        return Tree(shape[0], [_filled(child, tokens, depth + 1) for child in shape[1]])
    return None if shape is None else tokens[shape]
