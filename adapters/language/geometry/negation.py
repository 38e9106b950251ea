"""The "not" of a clause. It is tagged as a hedge, and stays one unless the clause takes it in."""

from collections.abc import Sequence

from prooftrail.adapters.language.tokens import Token, at, has

NOT = "not"
"""The value of a hedge that a clause can take in. A verb or a sign that is part of the same word follows it."""
_VERBS = ("is", "bisects", "meets", "touches", "through", "form", "total", "has")
_SIGNS = ("∥", "⊥", "≅", "∼")


def spelt_out(token: Token) -> list[Token] | None:
    """ "Isn't" as "is" and "not", and ∦ as "not" and ∥."""
    if token.kind != "hedge" or not token.value.startswith(f"{NOT} "):
        return None
    return [token.becomes(token.value.removeprefix(f"{NOT} ")), token.beside("hedge", token.value)]


def is_not(token: Token) -> bool:
    return token.kind == "hedge" and token.value.partition(" ")[0] == NOT


def affirmed(tokens: Sequence[Token]) -> list[Token] | None:
    """The clause without its one negation, if it has one. "Neither … nor" denies each of its two."""
    places = [place for place, token in enumerate(tokens) if token.kind == "hedge"]
    said = [NOT if is_not(tokens[place]) else tokens[place].value for place in places]
    if said not in ([NOT], ["neither", "nor"], [NOT, "nor"]):
        return None
    before, after = at(tokens, places[0] - 1), at(tokens, places[0] + 1)
    is_in_place = before.kind in ("is", *_SIGNS) or after.kind in _VERBS or (said[0] == "neither" and not places[0])
    # "Not both" and "not always" deny less than "not" does.
    if not is_in_place or after.text.lower() in ("both", "all", "exactly") or has(tokens, {"any"}):
        return None
    return [t.becomes("and") if t.kind == "hedge" else t for place, t in enumerate(tokens) if place != places[0]]


def of_a_contrapositive(reasons: Sequence[Token]) -> list[Token]:
    """The "not" of "alternate angles are not equal", which is a reason and casts no doubt on the claim."""
    return [
        token
        for place, token in enumerate(reasons)
        if is_not(token) and at(reasons, place + 1).kind in ("equal", "COMPLETING", "bisects", "total")
    ]
