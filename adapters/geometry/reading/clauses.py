"""One clause, understood whole, to its claims."""

import re
from dataclasses import replace

from prooftrail.adapters.geometry.reading.formal import is_cdl, read_cdl
from prooftrail.adapters.geometry.reading.names import Names, NotInFigure
from prooftrail.adapters.geometry.reading.phrases import read_phrase, singly
from prooftrail.adapters.geometry.reading.quantities import check_degrees, read_chain, read_value
from prooftrail.adapters.geometry.reading.spelling import respell
from prooftrail.adapters.geometry.reading.units import note_misfit
from prooftrail.adapters.geometry.statements import Claim, Statement
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import Comparison, Num, Sign, leaves

_WORDY = re.compile(r"[a-z]{2}|[∥⊥≅∼∈]")
_MAX_ALTERNATIVES = 6


def read_clause(text: str, names: Names) -> list[Claim]:
    if is_cdl(text):
        return [read_cdl(text, names)]
    _check_exterior(text, names)
    clause = respell(text)
    claims = _alternatives(clause, names) if " or " in clause and " or equal" not in clause else _claims(clause, names)
    note_misfit(claims, clause, names)
    return [replace(claims[0], text=text)] if len(claims) == 1 else claims


def read_answer(text: str, names: Names) -> list[Claim]:
    """A bare value, which claims to be the quantity that the problem asks for."""
    if re.fullmatch(r"\d+°?-\d+°?-\d+°?", text):
        raise NotationError("it may name a triangle by its sides or its angles")
    sign: Sign = "≈" if re.match("≈|about |approx", text) else "="
    values = read_value(respell(re.sub(r"^(?:≈|about|approx(?:imately|\.)?) ?", "", text)), names)
    if not all(isinstance(leaf, Num) for value in values for leaf in leaves(value)):
        raise NotationError("it compares nothing")
    sought = names.scene.goal.find
    if sought is None:
        raise NotInFigure("it gives a value, but the problem asks for none")
    if re.fullmatch(r"[^√(]*\d ?°", text) and not re.search("sin|cos|tan", text):
        check_degrees(sought)
    claims = [Claim(text, tuple((Comparison(sought, sign, value),) for value in values))]
    note_misfit(claims, respell(text), names)
    return claims


def in_either_way(first: list[Claim], second: list[Claim]) -> list[Claim]:
    """Two readings of the same chain."""
    if len(first) != len(second):
        return first
    return [
        replace(one, readings=tuple(dict.fromkeys(one.readings + other.readings)))
        for one, other in zip(first, second, strict=True)
    ]


def _check_exterior(text: str, names: Names) -> None:
    """Three letters name an exterior angle only where a side is extended past the vertex."""
    for vertex in re.findall(r"\b[Ee]xt(?:erior|\.)? ?(?:∠|[Aa]ngle )[A-Z]([A-Z])[A-Z]", text):
        if not any(vertex in line[1:-1] for line in names.construction.facts["Collinear"]):
            raise NotInFigure(f"no side is extended at {vertex}, so it doesn't say which angle is the exterior one")


def _claims(clause: str, names: Names) -> list[Claim]:
    if "=" not in clause and _WORDY.search(clause):
        if readings := read_phrase(clause, names):
            return [Claim(clause, tuple(readings))]
        if parts := singly(clause):
            return [claim for part in parts for claim in _claims(part, names)]
    texts, readings_of_links = read_chain(clause, names)
    return [
        Claim(text, tuple(dict.fromkeys(links[place] for links in readings_of_links)), continues=place > 0)
        for place, text in enumerate(texts)
    ]


def _alternatives(clause: str, names: Names) -> list[Claim]:
    """ "x = 3 or x = 4", or "x = 3 or 4"."""
    first, *others = re.split(",? or ", clause.removeprefix("either "))
    if len(others) >= _MAX_ALTERNATIVES:
        raise NotationError("it has too many alternatives")
    subject = re.match(r".*?(?:[=≈]| is)", first)
    options = [first]
    for other in others:
        options.append(other if not subject or re.search("[=≈≠<≤>≥∥⊥≅∼]| is ", other) else f"{subject[0]} {other}")
    readings: list[tuple[Statement, ...]] = []
    for option in options:
        claims = _claims(option, names)
        if len(claims) == 1:
            readings += claims[0].readings
        elif all(len(claim.readings) == 1 for claim in claims):
            readings.append(tuple(statement for claim in claims for statement in claim.readings[0]))
        else:
            raise NotationError("it can be read in too many ways")
    return [Claim(clause, tuple(readings))]
