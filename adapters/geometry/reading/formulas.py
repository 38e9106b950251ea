"""Formulas quoted in general terms, such as "sin A = opp/hyp". They say nothing about one figure."""

import re

from prooftrail.adapters.geometry.reading.names import Names

_TERMS = re.compile(
    r"(?i)\b(?:opp(?:osite)?|adj(?:acent)?|hyp(?:otenuse)?|base|height|altitude|perp(?:endicular)?|length|width"
    r"|breadth|side|leg)(?![a-z])|(?-i:\b(?:[OAPB]/[HAB]|[HPB](?:²|\^2))(?![A-Za-z]))"
)
_FUNCTION = re.compile(r"(?i:sin|cos|tan) ?(?:\(?[A-Zθ]\)?(?![A-Za-z]))?")
_SCAFFOLD = re.compile(r"(?:[-+·/^()√²π ]|(?<![\d.])[12](?![\d.])|180°?|360°?)*")
_SUBJECT = re.compile(r"(?i)area|perimeter|circumference|(?-i:[ACP])")
_LETTER = re.compile(r"[a-wθ]")


def without_formula(text: str, names: Names) -> str:
    """The chain without its general sides: "Area = ½bh = 30" gives "Area = 30". Empty where nothing is left to say."""
    sides = [side.strip() for side in text.split("=")]
    if len(sides) < 2:
        return text
    general = [_general_terms(side, names) for side in sides]
    if sum(general) < 2:
        return text
    kept = [side for side, terms in zip(sides, general, strict=True) if not terms]
    if len(kept) > 1:
        return " = ".join(kept)
    is_subject = not kept or (kept[0] == sides[0] and (_SUBJECT.fullmatch(kept[0]) or _FUNCTION.fullmatch(kept[0])))
    return "" if is_subject else text


def _general_terms(side: str, names: Names) -> int:
    """How many general terms the side has. None, if it has anything particular."""
    rest, words = _TERMS.subn(" ", side)
    words += len(re.findall("[OAPB]/[HAB]", side)) if words else 0
    rest = _FUNCTION.sub(" ", rest)
    if words:
        rest = rest.replace(" x ", " ")
    letters = _LETTER.findall(rest)
    own = {*names.scene.variables, *names.introduced, *("rd" if names.construction.circles else "")}
    if own.intersection(letters) or re.search("[a-z]{3}", rest) or not _SCAFFOLD.fullmatch(_LETTER.sub(" ", rest)):
        return 0
    return words + len(letters)
