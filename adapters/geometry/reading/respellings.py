"""Further meanings of a line of a student's working, beyond the loose typing that every subject has."""

import re
from collections.abc import Iterator, Sequence

from prooftrail.adapters.geometry.reading.spelling import respell
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.other_meanings import respellings

_ANGLE = r"(?<![Rr]eflex )(?<![a-z])(?:m?∠ ?|[Aa]ngle )"
_ARC = r"(?<!or )(?<!of )(?<![a-z])(?:⌒|[Aa]rc )(?=[A-Z]{2})"
_TERM = r"(?:√?[\d.]+°?[a-z]?|∠?[A-Z]{1,3}|[a-z])"
_SUM = rf"-?{_TERM}(?: ?[-+±] ?{_TERM})+"
_SIDE_STARTS, _SIDE_ENDS = r"(?:^|(?<=[=≈])) ?", r"(?= ?(?:[=≈,;\t]|$)| [(|])"
_POSSIBLE = [
    # The bar of a fraction, which groups without brackets
    (rf"{_SIDE_STARTS}({_SUM}) ?/(?= ?{_TERM}{_SIDE_ENDS})", r" (\1)/"),
    (rf"/ ?({_SUM}|{_TERM}/{_TERM}){_SIDE_ENDS}", r"/(\1)"),
    # Two statements on a line, an operation on both sides, and a bullet
    (r"(?<=\S) [/+] (?=[∠A-Za-z][^=/+-]*=)", ", "),
    (rf" [-+/:]{_TERM}$", ""),
    (r"^-(?=[∠A-Z])", ""),
    # "7cm²" for (7 cm)², an angle past 180°, and an angle in radians
    (r"(?<=\d) ?[cm]?m(?=² ?[-+]|² ?=|²$)", ""),
    (rf"(?<![-+·/\d])(?<![-+·/\d] )({_ANGLE}[A-Z]{{3}} ?=(?:[^A-Z]*=)? ?(?:1[89]|[23]\d)\d\b)", r"reflex \1"),
    (rf"(?<=[=≈] )([0-6]\.\d+|[^=≈A-Za-z]*π[^=≈A-Za-z]*?){_SIDE_ENDS}", r"\1 rad"),
]
_LABEL = r"(?:[(\[,;\t|]| -) ?(?:the |a )?{}(?: angle| arc)? ?(?:[)\],;.]|$)"
"""A note that is only this word, as in "(reflex angle)"."""
_RESULT = re.compile(r" ?(\d+(?:\.\d+)?°?) ?(?:[-+·/^]|[²³])")


def equally_usual(text: str) -> Iterator[str]:
    """Meanings that are as well written as the standard one. Where only one of them fits, the line means that."""
    if re.search(r"\d·\d", text):
        yield re.sub(r"(?<=\d)·(?=\d)", ".", text)
    text = normalise(text)
    # Nobody raises a number to the power 1.
    yield from respellings(text, [(r"\^1/(\d)(?![\d.])", r"^(1/\1)")])
    if re.search(r"\d° ?=", text):
        yield from respellings(text, [(rf"(?<=° = )(\d*π(?:/\d+)?){_SIDE_ENDS}", r"\1 rad")])
    yield from _the_long_way_round(text, _LABEL)
    if not re.search("°|deg|∠|ngle ", text):
        yield from respellings(text, [(r"(?<!of )((?:[Mm](?:aj|in)or )?(?:⌒|\b[Aa]rc )[A-Z]{2})", r"length of \1")])


def also_possible(text: str, earlier: Sequence[str]) -> Iterator[str]:
    """Meanings that are loosely written. Where only one of them fits, the line is unclear."""
    # Normalising would take the x of "2x2" for a times sign.
    yield re.sub(r"(?<=[\d ][a-z])([23])(?![\d.])", r"^\1", text)
    text = normalise(text)
    yield from _as_calculations(text.split("="))
    yield from respellings(text, _POSSIBLE)
    # In "half the reflex angle" the word may be about any angle of the line, or none.
    yield from _the_long_way_round(text, r"\b{}\b")
    for before in (each for each in earlier if "eflex" in each):
        for name in re.findall("reflex ∠([A-Z]{3})", respell(normalise(before))):
            yield from respellings(text, [(f"({_ANGLE}(?:{name}|{name[::-1]}))", r"reflex \1")])
    if re.search(r"(?i)\(ext(?:erior|\.)?(?: angle)?\)", text):
        yield from respellings(text, [(rf"^({_ANGLE}[A-Z])\b", r"180° - \1")])


def _the_long_way_round(text: str, mention: str) -> Iterator[str]:
    """The line about reflex angles or major arcs, where it has that word in the pattern `mention`."""
    for word, named in (("reflex", f"({_ANGLE})(?=[A-Z])"), ("major", f"({_ARC})")):
        if re.search(mention.format(word), text, re.IGNORECASE):
            yield from respellings(text, [(named, rf"{word} \1")])


def _as_calculations(sides: list[str]) -> Iterator[str]:
    """Equals signs that run on, as on a calculator: "180 - 40 = 140 ÷ 2 = 70" is two calculations."""
    if len(sides) > 3 and len(sides) % 2 == 0 and all(re.search("[a-z]", side) for side in sides[::2]):
        yield ",".join(map("=".join, zip(sides[::2], sides[1::2], strict=True)))
    head = sides[:1] if re.search("[A-Za-z]", sides[0]) else []
    first, *rest = sides[len(head) :] or [""]
    parts = [[first]]
    for place, side in enumerate(rest, 1):
        if place < len(rest) and (result := _RESULT.match(side)):
            parts[-1].append(f" {result[1]}")
            parts.append([side])
        elif place < len(rest) and side.strip() == f"√{parts[-1][-1].strip()}":
            parts.append([side])
        else:
            parts[-1].append(side)
    # What the line is about may be the result of the last calculation or of the first.
    for named in (len(parts) - 1, 0) if parts[1:] else ():
        yield ", ".join("=".join(head * (at == named) + part).strip() for at, part in enumerate(parts))
