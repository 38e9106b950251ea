"""The working that a student shows in brackets after a value, which the grammar takes for a factor."""

from contextlib import suppress

from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.clauses import GRAMMAR, Chain
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, Token, at, has, partner


def as_working(chain: Chain) -> Chain | None:
    """ "AB = 10 (AD + DB)" as the chain "AB = 10 = AD + DB". None unless it ends in a bracket after a space."""
    tokens = chain.tokens
    start = partner(tokens, len(tokens) - 1) if tokens[-1].kind in (")", "]") else None
    if (
        not start
        or at(tokens, start - 1).kind not in ENDS_A_VALUE
        or not (tokens[start].gap or tokens[start - 1].kind == "°")
    ):
        return None
    sign = "≈" if has(tokens, "≈") else "="
    shown = (*tokens[:start], Token(sign, sign), *tokens[start + 1 : -1])
    with suppress(NotationError):
        return chain._replace(tree=GRAMMAR.parse(shown), tokens=shown)
    return None
