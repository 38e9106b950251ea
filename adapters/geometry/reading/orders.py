"""Sorts a construction's phrases by what each is said of: a point, a line, a circle or a shape."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from prooftrail.adapters.geometry.problem.lettering import packed, shown
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure
from prooftrail.adapters.geometry.reading.things import named
from prooftrail.adapters.language.geometry.clauses import Thing
from prooftrail.adapters.language.geometry.drawings import ORDERS
from prooftrail.adapters.language.geometry.rewordings import Phrase

CENTRES = ("circumcentre", "incentre", "orthocentre", "centroid")
SHAPES = ("EquilateralTriangle", "Parallelogram", "Rectangle", "Rhombus", "Square")
_SPOTS = ("point", "midpoint", "foot", "intersection", "reflection", "centre", *CENTRES)
_DESCRIBED = ("⊥", "∥", "median", "bisector", "outer bisector", "mediator", "tangent", "diameter", "circumcircle")
_REWORDED = ("backwards", "symmetric", "antipode", "divides", "then", "project", "double", "but")
"""These have a meaning only within a rewording."""
_FROM_A_CORNER = ("⊥", "median", "bisector")
_LISTED = ("meets", "meets extension", "at", "in", "through", "between", "halfway", "call")
"""After these, "and" brings in another object, however many subjects there are."""


@dataclass(eq=False)
class Item:
    """Something that is drawn or spoken of. Its `kind` is the noun, and each thing said of it has its link."""

    kind: str
    name: str = ""
    said: list[tuple[str, "Target"]] = field(default_factory=list)
    points: list[str] = field(default_factory=list)
    """Those that were put on it, besides the ones in its name."""
    partner: "Item | None" = None
    """A line that was described with it, for "let them meet"."""

    @property
    def is_a_point(self) -> bool:
        return self.kind in _SPOTS

    def told(self, *links: str) -> list["Target"]:
        return [target for link, target in self.said if link in links]


Target: TypeAlias = Item


def item_of(noun: str, name: str) -> Item:
    name = packed(name)
    return Item(noun or ("point" if len(name) == 1 and not name.islower() else "line"), name)


def with_names(phrases: Sequence[Phrase], names: FigureNames) -> Iterator[Phrase]:
    """For "the centre", and for "the diagonals", which are those of the one quadrilateral unless it says whose."""
    owner = None
    for phrase, after in zip(phrases, [*phrases[1:], Phrase()], strict=False):
        if phrase.noun == "diagonals" and not phrase.name:
            owner = after if after.link == "of" else None
            whole = Thing(owner.name if owner else "", "polygon")
            first, second = named(Thing("", "diagonal", of=whole), names)
            yield from (Phrase(phrase.link, "line", shown(first.name)), Phrase("and", "", shown(second.name)))
        elif phrase[1:] == ("centre", "") and phrase.link in ("from", "to", "through", "join") and after.link != "of":
            yield Phrase(phrase.link, "point", shown(names.scene.centre(names.circle(None)) or ""))
        elif phrase.noun == "chord" and phrase.link in ("to", "on", "⊥", "∥") and _is_drawn(phrase.name, names):
            yield phrase._replace(noun="line")
        elif phrase is not owner:
            yield phrase._replace(noun="line") if phrase.noun == "diagonals" else phrase


def _is_drawn(name: str, names: FigureNames) -> bool:
    return bool(name) and set(packed(name)) <= set(names.construction.points)


class Orders:
    """`earlier` is the line that a sentence before described, for "let it meet BC at D"."""

    def __init__(self, phrases: Sequence[Phrase], earlier: Item | None) -> None:
        self.items: list[Item] = []
        self.verbs = {phrase.link for phrase in phrases if phrase.link in ORDERS}
        self._earlier, self._verb = earlier, ""
        self._group: list[Item] = []
        """Those that "meet" if nothing says what."""
        self._batch: list[Item] = []
        """Those that the next phrase is said of."""
        self._outer: list[Item] = []
        self._waiting: list[tuple[str, Target]] = []
        self._queued: list[tuple[str, Target]] = []
        """The "B" of "From A and B, draw …", which is for the second subject."""
        self._recalled: list[Item] = []
        """Those that "this line" stood for."""
        self._meetings: list[list[Item]] = []
        self._spots: list[Item] = []
        """The points that are described by the lines after them."""
        self._link, self._objects = "", 0
        self._target: Item | None = None
        self._described: Item | None = None
        for phrase, after in zip(phrases, [*phrases[1:], Phrase()], strict=True):
            self._add(phrase, after)
        self._finish()

    def _finish(self) -> None:
        if self._waiting:
            raise NotInFigure("it doesn't say what is drawn")
        for spot in self._spots:
            own = [line for line in self._group if not line.is_a_point]
            if spot.kind == "foot":
                lines = own[self._spots.index(spot) :][:1]
            else:
                lines = self._meetings.pop(0) if self._meetings else own
            for line in lines:
                line.points.append(spot.name)
        for first, *others in filter(None, self._meetings):
            for other in others:
                first.said.append(("meets", other))
        self._group, self._meetings, self._spots = [], [], []

    def _add(self, phrase: Phrase, after: Phrase) -> None:
        link, noun, name = phrase
        link = "from" if link == "is" and self._link == "same side" else link
        if (link, after.link) == ("and", "at") and name[1:] and any(each.kind == "incircle" for each in self._batch):
            # "Touching AB at P and AC at Q".
            link = "touches"
        is_bare = not noun and not name
        if link == "draw" and is_bare and self._batch and after.link.startswith("meets"):
            # "…, and let them meet at O" goes on about the same lines.
            return
        if link in ORDERS:
            if not self._waiting and not any(spot.name == "" for spot in self._spots):
                self._finish()
            # "Extend it" and "join it to A".
            again = [each for each in self._batch if is_bare and link == ("join" if each.is_a_point else "extend")]
            self._verb, self._batch, self._outer, self._link = link, [], [], ""
            for place, line in enumerate(again):
                self._subject(line, is_listed=bool(place))
        if noun == "equation" and (self._batch or link == "with" or not name):
            return
        if link in ORDERS or not link or (link == "and" and not self._goes_on(phrase, after)):
            if not is_bare:
                self._subject(self._item("" if noun == "equation" else noun, name), is_listed=link == "and")
        elif link == "and":
            self._another(self._item(noun, name))
        elif link == "with" and not self._is_a_detail(phrase):
            self._batch, self._outer = self._batch if is_bare else [], []
            is_a_line = name[1:] or noun in _DESCRIBED
            self._spots += [each for each in self.items[-1:] if each.kind == "point" and not each.said and is_a_line]
            if not is_bare:
                self._subject(self._item(noun, name), is_listed=False)
        elif link in ("is", "call", "with"):
            self._link, self._objects = "call", 1
            if not is_bare:
                self._describe(self._item(noun, name))
        elif link in _REWORDED:
            raise NotInFigure("it is a construction that we can't follow")
        else:
            self._link, self._objects = link, 1
            self._say(link, None if is_bare else self._item(noun, name), self._batch)

    def _item(self, noun: str, name: str) -> Item:
        labelled = (each for each in (self._earlier, *self.items) if each and each.name == name and each.said)
        if name.islower() and (line := next(labelled, None)):
            self._recalled.append(line)
            return line
        if noun in ("projection", "midline"):
            raise NotInFigure(f"it doesn't say which {noun}")
        if noun != "the same" or name:
            return item_of("line" if noun == "the same" else noun, name)
        self._recalled.append(self._last_line())
        return self._recalled[-1]

    def _last_line(self) -> Item:
        lines = [each for each in (self._earlier, *self.items) if each and not each.is_a_point]
        if not (lines := [each for each in lines if each.said] or [each for each in lines if each.name]):
            raise NotInFigure("it doesn't say which line")
        return lines[-1]

    def _is_a_detail(self, phrase: Phrase) -> bool:
        """ "With foot D" and "with centre O", but not "with D on BC"."""
        return phrase.noun in ("foot", "centre", "radius", "diameter", "degrees", "∠")

    def _goes_on(self, phrase: Phrase, after: Phrase) -> bool:
        """Whether what follows "and" is one more object of the phrase before."""
        if not self._link or not (phrase.noun or phrase.name) or phrase.noun == "equation":
            return False
        if self._link == "call" and phrase.noun in ("radius", "centre"):
            return True
        is_alike = self._target is not None and len(packed(phrase.name)) == len(self._target.name)
        if phrase.noun in _DESCRIBED or not is_alike or after.link in ("⊥", "∥", "bisects", "is"):
            return self._link in ("meets", "between") and self._objects < len(self._batch)
        if (self._verb, self._link, after.link) == ("join", "to", "and"):
            return True
        is_unnamed = bool(self._waiting) or any(not each.name for each in self._batch)
        return self._objects < len(self._batch) or self._link in _LISTED or is_unnamed or after.link in ("", "meets")

    def _subject(self, item: Item, *, is_listed: bool) -> None:
        if self._batch and not is_listed and not self._link and len(self._batch) == 1 and item.kind != "line":
            # "AD, the bisector of ∠A".
            self._describe(item)
            return
        if item.kind in ("number", "degrees"):
            self._say("by", item, self._batch)
            return
        same = next((each for each in self.items if each is item or (item.name and each.name == item.name)), None)
        if self._earlier and not same and item.kind == "line" and item.name in ("", self._earlier.name):
            same = self._earlier if item.name or self._verb != "draw" else None
        item = same or item
        self.items += [item] * (item not in self.items)
        shares_a_noun = is_listed and self._batch and not self._link
        if shares_a_noun and item.kind in ("line", "point") and item.is_a_point == self._batch[0].is_a_point:
            item.kind = item.kind if self._batch[0] in self._recalled else self._batch[0].kind
        self._batch = [*self._batch, item] if shares_a_noun else [item]
        self._group += [item] * (item not in self._group)
        self._link, self._outer = "", []
        if item.kind in ("foot", "intersection"):
            self._spots.append(item)
        verb = {"extend": "extended", "reflect": "reflected", "bisect": "bisected"}.get(self._verb)
        item.said += [*self._waiting, *([(verb, item)] if verb else [])]
        self._waiting, self._queued = self._queued[:1], self._queued[1:]
        if self._waiting and not item.name:
            if self._waiting[0][0] == "through":
                raise NotInFigure("it isn't clear whether it draws one or two")
            self._subject(Item(item.kind), is_listed=True)

    def _describe(self, item: Item) -> None:
        """What follows "is" or "call": a name for the subject, or a noun."""
        self._target, batch = item, self._batch
        nameless = next((each for each in self.items if each.is_a_point and not each.name), None)
        if not batch:
            self._subject(item, is_listed=False)
        elif batch[0].kind in ("⊙", "circumcircle", "incircle") and item.kind in ("centre", "radius", "diameter"):
            batch[0].said.append((item.kind, item))
        elif item.kind in ("∠", "degrees"):
            batch[0].said += [("by", item)] * (item.kind == "degrees")
        elif item.name and item.is_a_point and batch[0].told("reflected"):
            batch[0].points.append(item.name)
        elif item.name and item.is_a_point and nameless:
            nameless.name = item.name
        elif item.name and item.is_a_point and not batch[0].is_a_point:
            self._say("at", item, batch)
        elif item.name and (unnamed := [each for each in batch if not each.name]):
            unnamed[0].name = item.name
        elif item.kind not in ("point", "line") and not item.name:
            if item.is_a_point != batch[0].is_a_point and item.kind not in SHAPES:
                return
            for each in batch:
                each.kind = item.kind
            self._spots += [each for each in batch if item.kind in ("foot", "intersection")]
            self._link = ""
        elif item.name:
            raise NotInFigure(f"it doesn't say what {item.name} is")

    def _another(self, target: Item) -> None:
        link, batch, self._objects = self._link, self._batch, self._objects + 1
        if self._target and self._target.kind == "∠" and target.kind in ("point", "line") and link != "call":
            # "Of angles B and C".
            target.kind = "∠"
        if link == "call" and target.is_a_point and batch[1:] and all(each.told("at") for each in batch):
            # "With feet X and Y".
            link = "at"
        is_paired = link not in ("in", "between", "halfway") and not (link == "at" and self._meetings)
        if link == "call":
            self._describe(target)
        elif not batch:
            self._queued.append((link, target))
        elif self._objects <= len(batch) and is_paired:
            # "D and E are the midpoints of AB and AC" pairs them off.
            for each in batch[self._objects - 1 :]:
                each.said = each.said[:-1] if link not in ("meets", "meets extension") else each.said
            self._meetings = [pair for pair in self._meetings if pair[0] not in batch[self._objects - 1 :]]
            self._say(link, target, batch[self._objects - 1 :])
        elif batch[0].name or batch[0].kind not in _DESCRIBED or link.startswith("meets") or self._meetings:
            self._say(link, target, batch)
        else:
            # "The bisectors of ∠B and ∠C" are two.
            twin = replace(batch[-1], said=batch[-1].said[:-1], points=[])
            self.items.append(twin)
            self._group.append(twin)
            self._batch = [*batch, twin]
            self._say(link, target, [twin])

    def _say(self, link: str, target: Item | None, batch: list[Item]) -> None:
        if not batch and self._earlier and link.startswith("meets"):
            self._subject(self._earlier, is_listed=False)
            if link == "meets" and not target and self._earlier.partner:
                self.items.append(self._earlier.partner)
                self._group.append(self._earlier.partner)
            batch, self._link = self._batch, link
        if link == "extended" and self._target and self._target.kind == "line" and not target:
            self._target.said.append((link, self._target))
            self._link = "meets" if self._meetings else ""
            return
        if self._is_of_a_point(link, target):
            return
        is_recalled = not target or target in self._recalled
        if link == "on" and is_recalled and batch and all(each.kind == "point" and each.name for each in batch):
            # "…, and put G on it".
            line = target or self._last_line()
            line.points += [each.name for each in batch]
            self.items += [line] * (line not in self.items)
            return
        if link == "⊥" and not target and self._target and self._target.kind == "line":
            # "From A to BC at right angles".
            target = self._target
        self._target = target
        if not batch:
            self._waiting += [(link, target)] if target else []
        elif target and link == "of" and self._spots and all(each in self._spots for each in batch):
            # "The foot of the altitude from A" goes on about the altitude.
            self._batch, self._link = [], ""
            self._subject(target, is_listed=False)
            for twin in (replace(target, said=[], points=[]) for spot in batch[1:] if spot.kind == "foot"):
                self._subject(twin, is_listed=True)
        elif link == "meets it":
            self._meetings += [[line] for line in batch]
        elif link == "meets" and target and target.kind == "point" and target.name:
            # "Call the point where they cross E".
            self._meet(None, is_extended=False)
            self._say("at", target, batch)
        elif link.startswith("meets"):
            self._meet(target, is_extended=link != "meets")
        elif link in ("at", "in") and target and target.is_a_point and self._meetings:
            for line in self._meetings.pop(0):
                line.points.append(target.name)
            self._batch, self._outer = self._outer or batch, []
            self._link = link if self._meetings or self._objects > 1 else "meets"
            self._target = target if self._meetings else Item("line", "__")
        else:
            for each in batch:
                each.said.append((link, target or each))

    def _is_of_a_point(self, link: str, target: Item | None) -> bool:
        """In "to the midpoint D of BC", the object is described too. True for the "of", which that takes up."""
        last = self._described
        self._described = target if target and link != "of" and target.kind in ("midpoint", *CENTRES) else None
        if last and target and link == "of":
            last.said = [(link, target)]
            return True
        if self._described:
            if not self._described.name and self._meetings:
                raise NotInFigure("it doesn't name the point")
            # "Meeting BC at its midpoint D".
            self._described.said = [("of", pair[-1]) for pair in self._meetings[:1] if pair[1:]]
            self.items.append(self._described)
        return False

    def _meet(self, target: Item | None, *, is_extended: bool) -> None:
        lines = [each for each in self._outer or self._batch if not each.is_a_point]
        if not target:
            self._meetings.append([each for each in self._group if not each.is_a_point])
            # What starts at a corner meets the opposite side.
            is_aimed = any(each.kind in _FROM_A_CORNER or each.told("to", "meets", "⊥") for each in self._meetings[-1])
            if not self._meetings[-1][1:] and not is_aimed:
                raise NotInFigure("it doesn't say what meets")
            return
        if not lines:
            raise NotInFigure("it doesn't say what meets")
        target.said += [("extended", target)] * is_extended
        self.items.append(target)
        taken = lines if self._objects == 1 or len(lines) == 1 else lines[self._objects - 1 :]
        self._meetings += [[line, target] for line in taken]
        for line in taken if target.kind == "line" else ():
            if line.kind == "⊥" and [(link, each.kind) for link, each in line.said] == [("from", "point")]:
                # "The perpendicular from O meets AB" is perpendicular to AB.
                line.said.append(("to", target))
        if target.kind in _DESCRIBED or (target.kind, target.name) == ("line", ""):
            self._outer, self._batch = lines, [target]
