"""How a line of geometry was read, in plain text, where there is no figure to give its names a meaning."""

from prooftrail.adapters.language.geometry.clauses import BareValue, Chain, Clause, Either, Predication, Thing
from prooftrail.adapters.language.tokens import Token, spell

_AS_WRITTEN = ("NUMBER", "NAME", "LETTER", "LETTERS", "UNIT", "SOUGHT")


def describe(clause: Clause) -> str:
    match clause:
        case Chain(tokens=tokens, precision=precision):
            return spell([_in_symbols(token) for token in tokens]) + " (rounded)" * bool(precision)
        case BareValue(value):
            return f"the answer = {describe(value)}"
        case Either(options):
            return " or ".join(" and ".join(map(describe, option)) for option in options)
        case Predication("alike_to", (one,), (str(sign), Thing() as other, None)):
            return f"{_named(one)} {sign} {_named(other)}"
        case Predication(word, subjects, objects):
            parts = (_named(each) if isinstance(each, Thing) else each for each in (*subjects, *objects) if each)
            return f"{word.replace('_', ' ')}({', '.join(parts)})"
    return clause.text


def _in_symbols(token: Token) -> Token:
    if token.kind == "MULTIPLE":
        return token._replace(value=f"({token.value}) ·", text="")
    return token if token.kind in _AS_WRITTEN else token._replace(text="")


def _named(thing: Thing) -> str:
    return f"{thing.kind if len(thing.kind) == 1 else ''}{thing.name}" if thing.name else f"the {thing.kind}"
