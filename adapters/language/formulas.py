"""A text that is one formula and nothing else."""

from prooftrail.adapters.language.building import Builder, Link
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import Grammar, Node, check_length
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.vocabulary import Vocabulary
from prooftrail.adapters.maths.expressions import Expr

FORMULAS = Grammar()
WORDS = Vocabulary("formulas", "lengths")


def parse_expression(text: str) -> Expr:
    """The one expression that the whole text spells."""
    return Builder().only_value(_tree(text))


def parse_chain(text: str) -> list[list[Link]]:
    """Each reading of a chain such as `a = b < c`, as its links. Only a text like `6/2(1+2) = 9` has several."""
    builder, tree = Builder(), _tree(text)
    if len(tree.children) == 1:
        raise NotationError("it compares nothing")
    return list(builder.readings(lambda: builder.links(tree)))


def _tree(text: str) -> Node:
    check_length(text)
    return FORMULAS.parse(WORDS.tag(lex(text)))
