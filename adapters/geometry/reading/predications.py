"""A relation as it was said, to its readings: finds the things that it is said of, and the meaning that fits them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.geometry.reading.contradictions import is_false_in
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure
from prooftrail.adapters.geometry.reading.inequalities import denial
from prooftrail.adapters.geometry.reading.relation_table import MEANINGS
from prooftrail.adapters.geometry.reading.relations import Readings
from prooftrail.adapters.geometry.reading.things import groups, name_as, named
from prooftrail.adapters.language.geometry.clauses import Predication, Thing
from prooftrail.adapters.maths.expressions import Comparison, Measure

_IN_PAIRS = {"alike", "equal", "total", "placed", "meet", "bisect_each_other", "share", "form_a_line", "form_a_corner"}
_IN_PAIRS |= {"same_size", "across"}
_DESCRIBED_AS = {
    "right angle": ["square_corner"],
    **{
        word: [word] for word in ("right", "isosceles", "equilateral", "acute", "obtuse", "straight", "cyclic", "equal")
    },
    **{word: [word] for word in ("regular", "hypotenuse", "diagonal", "median", "altitude", "midpoint", "centre")},
    "bisector": ["bisects"],
    **{word: [word] for word in ("radius", "diameter", "chord", "tangent")},
    **{word: ["seated", word] for word in ("inscribed", "central")},
    **{word: ["placed", word] for word in ("vertical", "alternate", "corresponding", "co-interior")},
    **{sign: ["alike", sign] for sign in "≅∼∥⊥"},
}
"""The meaning of each word that may stand before a name."""
_IN_ANY_ORDER = "in words, the vertices may not be in matching order"
_OF_THE_DRAWING = {"placed", "placed_with", "seated", "subtends", "subtends_at", "exterior", "facing", "drawn", "share"}
_OF_THE_DRAWING |= {"meet", "meets", "intersection", "beyond", "extended", "inscribed", "chord", "radius"}
_SURELY_DRAWN = ("median", "seated", "placed")
"""Where the figure has no such thing, it isn't one."""


def bind(said: Predication, names: FigureNames) -> Iterator[Readings]:
    """The readings of each claim that it makes. One that only describes the drawing makes none."""
    if said.word == "placed" and not said.subjects[0].name:
        return
    if said.is_denied:
        yield from _denials(said, names)
        return
    several = said.word in _IN_PAIRS and len(said.subjects) == 1
    for subjects in [list(said.subjects)] if said.subjects[1:] else groups(said.subjects[0], names, several=several):
        yield from _of(subjects, said, names)


def _denials(said: Predication, names: FigureNames) -> list[Readings]:
    if said.word in _OF_THE_DRAWING:
        raise NotInFigure("it denies something of the drawing, which can't be checked")
    doubt, names.doubt = names.doubt, ""
    claims = list(bind(said._replace(is_denied=False), names))
    # To deny one guess at its meaning is not to deny what was meant.
    if names.doubt == _IN_ANY_ORDER or not claims:
        raise NotInFigure(names.doubt or "it denies something of the drawing, which can't be checked")
    if claims[1:] or said.objects[:1] == ("Trapezoid",):
        names.doubt = "it may deny less than we read it to"
    names.doubt = names.doubt or doubt
    return [denial(readings, names) for readings in claims]


def _of(subjects: list[Thing], said: Predication, names: FigureNames) -> Iterator[Readings]:
    objects = [named(each, names)[0] if isinstance(each, Thing) else each for each in said.objects]
    for thing in (*subjects, *objects):
        if isinstance(thing, Thing):
            presume(thing, names, subjects[1] if len(subjects) == 2 and thing is subjects[0] else None)
    # "AX and BY are altitudes" is a claim for each, and "they" are both.
    earlier = names.subjects if said.text == names.clause else ()
    names.subjects, names.clause = tuple(dict.fromkeys((*earlier, *subjects))), said.text
    if said.word == "equal" and names.is_about_areas() and _may_be_areas(subjects, names):
        names.doubt = "without their signs, its names could be areas"
    for whole in objects[:1] if said.word == "bisects" else ():
        if (
            isinstance(whole, Thing)
            and not whole.kind
            and len(whole.name) == 3
            and whole.name[1] not in subjects[0].name
        ):
            names.doubt = f"{whole.name} could be an angle or a triangle"
    for word, arguments in _singly(said.word, subjects, objects, names):
        if readings := _meaning(word, arguments, names):
            if word == "alike_to" and not said.has_a_sign and name_as("polygon", arguments[0], names):
                names.doubt = _IN_ANY_ORDER if _is_alike_somehow(arguments, names) else names.doubt
            yield readings


def _may_be_areas(things: list[Thing], names: FigureNames) -> bool:
    """ "AOB and BOC are equal", of triangles that do have one area."""
    figure, corners = names.scene.figure, {frozenset(each.name) for each in things if not each.kind}
    if not figure or len(corners) != len(things) or any(len(each.name) != 3 for each in things):
        return False
    areas = [Measure("AreaOfTriangle", each.name) for each in things]
    return all(figure.holds(Comparison(one, "=", other)) for one, other in pairwise(areas))


def _is_alike_somehow(arguments: list[Any], names: FigureNames) -> bool:
    one, sign, other, _ = arguments
    figure = names.scene.figure
    return not figure or not is_false_in(figure, _meaning("alike", [one, other, sign], names))


def _singly(
    word: str, subjects: list[Thing], objects: list[Any], names: FigureNames
) -> Iterator[tuple[str, list[Any]]]:
    if (
        word in ("collinear", "cyclic", "straight_line", "form_a_line")
        and subjects[1:]
        and name_as("point", subjects[0], names)
    ):
        yield (
            "cyclic" if word == "cyclic" else "collinear",
            [Thing("".join(name_as("point", each, names) or "?" for each in subjects))],
        )
    elif word in ("collinear", "concurrent") and subjects[1:]:
        yield word, subjects
    elif word == "equidistant" and objects[1:]:
        yield from ((word, [subject, *pair]) for subject in subjects for pair in pairwise(objects))
    elif word not in _IN_PAIRS:
        yield from ((word, [subject, *objects]) for subject in subjects)
    elif len(subjects) < 2 or (len(subjects) > 2 and (word not in ("alike", "equal", "same_size") or objects == ["⊥"])):
        raise NotInFigure("it takes two things")
    elif word == "alike" and not (name_as("polygon", subjects[0], names) and subjects[0].kind != "∠"):
        yield from (("alike_to", [one, objects[0], other, None]) for one, other in pairwise(subjects))
    elif word == "share":
        yield from ((word, [*subjects, each]) for each in objects)
    else:
        yield from ((word, [one, other, *objects]) for one, other in pairwise(subjects))


def _meaning(word: str, arguments: list[Any], names: FigureNames) -> Readings:
    for _, sorts, meaning in (row for row in MEANINGS if row[0] == word):
        wanted = sorts.split()
        given = arguments + [None] * (len(wanted) - len(arguments))
        values = [_fit(sort, each, names) for sort, each in zip(wanted, given, strict=False)]
        if len(given) == len(wanted) and None not in values:
            return meaning(names, *(value for fit in values if fit for value in fit))
    things = " and ".join(each.name for each in arguments if isinstance(each, Thing))
    raise NotInFigure(f"that can't be said of {things}")


def _fit(sort: str, argument: Thing | str | None, names: FigureNames) -> list[str | None] | None:
    """What a meaning is given for one of its sorts. None where the argument doesn't fit."""
    if argument is None:
        return [] if sort == "-" else [None] if sort.endswith("?") else None
    if isinstance(argument, str):
        return [argument] if sort == "." else [] if sort == argument else None
    name = name_as(sort.rstrip("?"), argument, names) if sort[0].isalpha() else None
    if name is not None and sort == "angle" and "reflex" in argument.qualities:
        return [f"reflex {name}"]
    return None if name is None else [name]


def presume(thing: Thing, names: FigureNames, beside: Thing | None = None) -> None:
    """ "The isosceles triangle ABC" presumes that it is one. If the figure denies that, nothing is verified.

    "The alternate angles ABC and BCD" presumes it of a thing and the one `beside` it.
    """
    if not names.checks_presumptions:
        return
    kind = thing.kind if thing.kind in ("∠", "△", "⌒") else ""
    bare, other = (each and each._replace(qualities=(), kind=kind) for each in (thing, beside))
    if {"PLAIN", "other", "smaller", "larger"}.intersection(thing.qualities) and thing.kind in ("∠", "⌒", "sector"):
        names.doubt = f"its words may tell {thing.name} from another of that name"
    for quality in (*thing.qualities, thing.kind):
        word, *rest = (
            ("shape", quality) if quality[:1].isupper() and quality != "PLAIN" else _DESCRIBED_AS.get(quality, [""])
        )
        if not word or not (figure := names.scene.figure) or (word in _IN_PAIRS and not other):
            continue
        if word == "chord" and any(
            isinstance(each, Relation) and each[0] == "Concyclic" for each in names.scene.goal.prove
        ):
            # Its circle may be the one that is to be found.
            continue
        doubt, names.doubt = names.doubt, ""
        try:
            subjects = [each for each in (bare, other if word in _IN_PAIRS else None) if each]
            meanings = (_meaning(*each, names) for each in _singly(word, subjects, rest, names))
            is_denied = any(readings and is_false_in(figure, readings) for readings in meanings)
        except NotInFigure:
            is_denied = word in _SURELY_DRAWN and bool(thing.name)
        names.doubt = doubt
        if is_denied:
            names.blemish = f'it calls {thing.name} "{quality.lower()}", and the figure doesn\'t'
