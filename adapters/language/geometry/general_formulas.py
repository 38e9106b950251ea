"""Formulas quoted in general terms, such as "sin A = opp/hyp". They say nothing about one figure."""

from collections.abc import Collection

from prooftrail.adapters.language.tokens import CLOSING, OPENING, OPERATORS, Tokens, at, has

_TERMS = ("TERM", "base", "altitude", "hypotenuse", "side", "ALIKE")
_NAMED = (*_TERMS, "SIZE", "LETTER", "LETTERS", "NAME")
_RATIOS = {"sin": "oh", "cos": "ah", "tan": "oa"}
_SCAFFOLD = OPERATORS | OPENING | CLOSING | {"POWER", "π", "°", "FUNCTION", "filler", "∠", "MULTIPLE", "PLAIN"}


def particular_sides(sides: list[Tokens], letters: Collection[str]) -> list[bool]:
    """Which sides of a chain to keep: "Area = ½bh = 30" claims "Area = 30". None, where nothing is left to say."""
    whole = [token for side in sides for token in side]
    if len(whole) == len(sides) and all(token.kind == "LETTERS" and len(token.value) == 2 for token in whole):
        # "bm = mc" is no formula, but names segments in small letters.
        return [True] * len(sides)
    unknown = {token.value for token in whole if token.kind == "LETTER"} - {*letters}
    # "a² + b² = c²" is quoted, though the problem has a b of its own.
    letters = () if len(unknown) > 1 and has(whole, {"POWER", "FUNCTION"}) else letters
    general = [_general_terms(side, letters) for side in sides]
    kept = [not terms for terms in general]
    terms = {
        token.value
        for side, count in zip(sides, general, strict=True)
        if count
        for token in side
        if token.kind in _NAMED
    }
    if len(sides) < 2 or sum(general) < 2 or (len(terms) == 1 and len(terms.pop()) == 1):
        return [True] * len(sides)
    if sum(kept) > 1:
        return kept
    return [any(kept) and not (kept[0] and _is_a_subject(sides[0]))] * len(sides)


def misquotes_a_ratio(sides: list[Tokens]) -> bool:
    """ "sin A = adj/hyp"."""
    function = sides[0][0].value if sides[0] else ""
    ratios = [[t.value[0].lower() for t in side if t.kind in ("TERM", "hypotenuse")] for side in sides[1:]]
    return function in _RATIOS and any(len(ratio) == 2 and "".join(ratio) != _RATIOS[function] for ratio in ratios)


def _is_a_subject(side: Tokens) -> bool:
    return has(side, {"SIZE", "FUNCTION"}) or [token.value for token in side] in (["A"], ["C"], ["P"])


def _general_terms(side: Tokens, letters: Collection[str]) -> int:
    """How many the side has. None, if it has anything particular."""
    count = 0
    for place, token in enumerate(side):
        before, after = at(side, place - 1), at(side, place + 1)
        is_an_argument = has(side[max(0, place - 2) : place], {"FUNCTION"}) and token.value in (*"ABCθ",)
        is_an_initial = token.value in (*"OAPBH",) and (after.kind in ("/", "POWER") or before.kind == "/")
        if before.kind == "∠" and not is_an_argument:
            return 0
        if token.kind in _TERMS or token.value == "length" or (is_an_initial and not is_an_argument):
            count += 1
        elif token.kind in ("LETTER", "LETTERS") and not is_an_argument:
            if not set(token.value).isdisjoint({*letters, *"xyzαβγ"}) or token.value in letters:
                return 0
            count += len(token.value)
        elif token.kind not in _SCAFFOLD and token.value not in ("1", "2", "180", "360") and not is_an_argument:
            return 0
    return count
