"""The one expression parser. Text becomes a tree, and nothing in it is ever run."""

import re
from functools import cached_property
from importlib.resources import files

from lark import Lark, UnexpectedInput

from prooftrail.adapters.language.errors import NotationError, OverLimit
from prooftrail.adapters.language.expressions import Expr
from prooftrail.adapters.notation.building import Builder, Link, Node
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.numerals import without_spaces

MAX_LENGTH = 1000


class Grammar:
    """The arithmetic grammar with the rules of `extensions`, each a package and a file in it. Built on first use."""

    def __init__(self, *extensions: tuple[str, str]) -> None:
        self._sources = [("prooftrail.adapters.notation", "arithmetic.lark"), *extensions]

    @cached_property
    def _parser(self) -> Lark:
        rules = "\n".join(files(package).joinpath(name).read_text("utf-8") for package, name in self._sources)
        return Lark(rules, start="chain", parser="lalr", lexer="basic")

    def parse(self, text: str) -> Node:
        """The tree of a normalised expression or chain of comparisons, for a `Builder`."""
        check_length(text)
        # An LALR parser can't tell an opening bar from a closing one.
        text = re.sub(r"\|([^|]*[^-+·/(| ]) ?\|", r" abs(\1)", without_spaces(text))
        try:
            return self._parser.parse(text)
        except UnexpectedInput as error:
            if getattr(getattr(error, "token", None), "type", "") == "$END":
                raise NotationError("it stops short") from None
            raise NotationError(f'"{text[error.pos_in_stream :][:30]}" is not understood') from None


_ARITHMETIC = Grammar()


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise OverLimit(f"it is longer than {MAX_LENGTH} characters")


def parse_expression(text: str) -> Expr:
    """The one expression that the whole text spells."""
    return Builder().only_value(_tree(text))


def parse_chain(text: str, builder: Builder | None = None) -> list[list[Link]]:
    """Each reading of a chain such as `a = b < c`, as its links. Only a text like `6/2(1+2) = 9` has several."""
    builder, tree = builder or Builder(), _tree(text)
    if len(tree.children) == 1:
        raise NotationError("it compares nothing")
    return list(builder.readings(lambda: builder.links(tree)))


def _tree(text: str) -> Node:
    check_length(text)
    return _ARITHMETIC.parse(normalise(text))
