"""The grammar of claims. Each method takes respelled text, and gives None unless it understood all of it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from prooftrail.adapters.exact.checker import Decision
from prooftrail.adapters.exact.structures.findings import Findings, amount, negated, quality, sameness, together
from prooftrail.adapters.exact.structures.geometries import Plane, Solid
from prooftrail.adapters.exact.structures.graphs import Graph
from prooftrail.adapters.exact.structures.names import look_up
from prooftrail.adapters.exact.structures.structure import OutOfReachError, Structure, Work

_PLURALS = {"point": "points", "line": "lines", "vertex": "vertices", "edge": "edges", "face": "faces"}
_PLURALS |= {"element": "elements", "neighbour": "neighbours", "side": "sides", "automorphism": "automorphisms"}
_SINGULARS = {plural: singular for singular, plural in _PLURALS.items()}
_THINGS = "|".join([*_PLURALS.values(), *_PLURALS, "symmetries", "rotations", "conjugacy classes"])
_PART = "point|line|vertex|face|edge"
_MEASURES = "order|degree|girth|diameter|radius|chromatic number|chromatic index|euler characteristic"
_QUALITIES = (
    "abelian|cyclic|simple|solvable|finite|trivial|bipartite|planar|regular|connected|hamiltonian|eulerian|traceable|"
    "self-dual|triangle-free|vertex-transitive"
)
_SHAPES = {"triangular": 3, "triangle": 3, "square": 4, "quadrilateral": 4, "pentagonal": 5, "pentagon": 5}
_SHAPES |= {"hexagonal": 6, "hexagon": 6}
_SHAPE = rf"(?:equilateral |regular )?({'|'.join(_SHAPES)})"
_GROUPS = "automorphism group|symmetry group|rotation group"
_DERIVED = rf"{_GROUPS}|dual(?: polyhedron| solid)?|(?:incidence |levi |edge )?graph|(?:1-)?skeleton"
_INCIDENT = (
    r"(?:has|have|having|with|of|contains?|containing|(?:lies?|lying) (?:on|in)|(?:pass(?:es)?|passing|goes) through|"
    r"belongs? to|(?:is |are )?adjacent to(?= \S+ (?:vertices|neighbours))|"
    r"(?:(?:is|are|being) )?(?:on|in|incident (?:to|with)|contained in|shared by|bounded by))"
)
_JOINT = re.compile(r"(,? (?:and|but|yet|while|with|which|where|whose)|[,;]) | (?=of order )")
_VERB = re.compile(r" (?=(?:is|are|has|have|contains|[=≅]) )")
_KINDS = {"group": "group", "graph": "graph", "projective plane": "plane", "polyhedron": "solid", "solid": "solid"}


class _Said(NamedTuple):
    """What the last predicate leaves for the next, which may have no verb of its own."""

    verb: str = ""
    negative: bool = False
    counted: str = ""
    target: Structure | None = None


class Reader:
    """Reads one clause under one choice of conventions."""

    def __init__(self, either: Callable[[object, bool, bool], bool], topic: Structure | None) -> None:
        self._either, self._topic = either, topic
        self._work = Work(3000)
        self.mentioned: list[Structure] = []
        self.used_topic = False

    def clause(self, text: str) -> Findings:
        if (found := re.fullmatch(r"(?:consider|take|recall) (.+)", text)) and self._noun(found[1]):
            return []
        if found := re.fullmatch(r"(?:in|for|on) (.+?),? ((?:each|all|any|there|through|the number) .+)", text):
            place = self._noun(found[1])
            return together(place[1], Reader(self._either, place[0])._statement(found[2])) if place else None
        return self._statement(text)

    def _it(self) -> Structure | None:
        self.used_topic = True
        return self._mention(self._topic)

    def _mention(self, structure: Structure | None) -> Structure | None:
        if structure and structure not in self.mentioned:
            self.mentioned.append(structure)
        return structure

    def _noun(self, text: str) -> tuple[Structure, list[Decision]] | None:
        """A structure, and what its description claims in passing."""
        self._work.spend()
        text = text.strip(", ")
        if found := re.fullmatch(r"it|(?:this|the) (group|graph|plane|solid)", text):
            topic = self._it()
            return (topic, []) if topic and found[1] in (None, topic.kind) else None
        bare = re.sub(r"^(?:the|an?|each|any) ", "", text)
        if structure := self._mention(look_up(bare, self._either)):
            return structure, []
        for pattern in (
            rf"(?P<what>{_DERIVED}) (?:of|for) (?P<owner>.+)",
            rf"(?P<owner>its|.+'s) (?P<what>{_DERIVED})",
            r"(?P<what>aut) ?\((?P<owner>.+)\)",
        ):
            if (found := re.fullmatch(pattern, bare)) and (owner := self._owner(found["owner"])):
                derived = self._derive(owner[0], found["what"])
                return (derived, owner[1]) if derived else None
        if re.fullmatch(_GROUPS, bare) and (topic := self._it()):
            derived = self._derive(topic, bare)
            return (derived, []) if derived else None
        found = re.fullmatch(rf"the ((?:(?:non-?)?(?:{_QUALITIES}),? )+(group|graph)) (\S+)", text)
        if found and (structure := self._mention(look_up(f"{found[2]} {found[3]}", self._either))):
            said = self._adjectives(structure, found[1])
            return (structure, said) if said else None
        return self._apposition(text)

    def _owner(self, text: str) -> tuple[Structure, list[Decision]] | None:
        return self._noun("it" if text == "its" else text.removesuffix("'s"))

    def _apposition(self, text: str) -> tuple[Structure, list[Decision]] | None:
        if found := re.fullmatch(r"(.+?),? (?:of order (\d+)|which ((?:is|has) .+))", text):
            noun = self._noun(found[1])
            if not noun:
                return None
            said = amount(noun[0], "order", found[2]) if found[2] else self._predicates(noun[0], found[3])
            return (noun[0], noun[1] + said) if said else None
        for pattern in (r"(.+) \((.+)\)", r"(.+?), (.+)", r"(.+?) ([A-Z]\S*(?: · \S+)*)"):
            if (found := re.fullmatch(pattern, text)) and (first := self._noun(found[1])):
                second = self._noun(found[2])
                # Only a group is named by its isomorphism type. In "the cube C3", the symbol is a label.
                same = second and sameness(first[0], second[0])
                if second and same and (same[0].holds or re.search(_GROUPS, found[1])):
                    return first[0], first[1] + second[1] + same
        return None

    def _derive(self, owner: Structure, what: str) -> Structure | None:
        derived: Structure | None = None
        if isinstance(owner, Solid):
            if what == "rotation group" or (what == "symmetry group" and self._either("symmetry", False, True)):
                derived = owner.rotations
            elif what.startswith("dual"):
                derived = owner.dual
            elif what in ("graph", "edge graph", "skeleton", "1-skeleton"):
                derived = owner.graph
        if isinstance(owner, Plane) and what in ("incidence graph", "levi graph"):
            derived = owner.incidence_graph
        if not derived and what in ("aut", "automorphism group", "symmetry group"):
            if not isinstance(owner, Plane | Solid | Graph):
                # Undecided rather than unread, so that Aut(C5) isn't refuted as if only the graph could be meant.
                raise OutOfReachError(f"the automorphisms of the group {owner.name} aren't computed")
            derived = owner.automorphisms
        return self._mention(derived)

    def _statement(self, text: str) -> Findings:
        self._work.spend()
        if findings := self._measurement(text) or self._incidence(text) or self._pair(text):
            return findings
        for verb in _VERB.finditer(text):
            noun = self._noun(text[: verb.start()])
            if noun and (findings := self._predicates(noun[0], text[verb.end() :])):
                return noun[1] + findings
        return None

    def _measurement(self, text: str) -> Findings:
        """ "The order of A5 is 60", "|A5| = 60" and "there are 7 lines in the Fano plane"."""
        what = rf"(?:number of (?P<things>{_THINGS})|(?P<what>{_MEASURES}|size))"
        for pattern in (
            rf"the {what}(?: (?:of|in|on) (?P<owner>.+?))? (?:is|=) (?P<number>.+)",
            rf"(?P<owner>its|.+'s) {what} (?:is|=) (?P<number>.+)",
            r"\| ?(?P<owner>[^|]+?) ?\| (?:is|=) (?P<number>.+)",
            r"(?P<what>χ)\((?P<owner>.+)\) = (?P<number>.+)",
            rf"there are (?!.* and )(?P<number>.+?) (?P<things>{_THINGS}) (?:in|on|of) (?P<owner>(?!each ).+)",
        ):
            if (found := re.fullmatch(pattern, text)) and (noun := self._owner(found["owner"] or "it")):
                parts = found.groupdict()
                if parts.get("things"):
                    return together(noun[1], self._count(noun[0], found["number"], found["things"]))
                measure = {"size": "elements", "χ": "chromatic number"}.get(parts.get("what") or "", parts.get("what"))
                return together(noun[1], amount(noun[0], measure or "order", found["number"]))
        found = re.fullmatch(r"there are (.+ and .+) (?:in|on) ((?:the|an?) .+)", text)
        if found and (noun := self._noun(found[2])):
            return together(noun[1], self._predicates(noun[0], f"has {found[1]}"))
        if text.startswith("there are ") and " each " not in text and (topic := self._it()):
            return self._predicates(topic, "has" + text.removeprefix("there are")) if " and " in text else None
        return None

    def _pair(self, text: str) -> Findings:
        found = re.fullmatch(r"(?:both )?(.+?) and (.+?) (are|have|both have) (?:both )?(.+)", text)
        if not found or not (a := self._noun(found[1])) or not (b := self._noun(found[2])):
            return None
        if relation := re.fullmatch(r"(not |non-?)?(isomorphic|dual)s?(?: groups| (?:to|of) each other)?", found[4]):
            first = a[0] if relation[2] == "isomorphic" else self._derive(a[0], "dual")
            same = sameness(first, b[0]) if first else None
            return together(a[1], b[1], negated(same) if relation[1] else same)
        if ("not" in found[4] and "both" in text) or (found[3] == "have" and not found[4].startswith("order")):
            return None
        rest = f"{'is' if found[3] == 'are' else 'has'} {found[4]}"
        return together(a[1], b[1], self._predicates(a[0], rest), self._predicates(b[0], rest))

    def _incidence(self, text: str, subject: Structure | None = None, counted: str = "") -> Findings:
        """What is said of each point, line, vertex or face."""
        owner = r"(?: (?:of|in|on) (?P<owner>.+?))?"
        kinds = f"{_PART}|points|lines|vertices|faces|edges"
        each = rf"(?:each|any|all)(?: of)?(?: the| its)? (?P<part>{kinds}){owner}"
        count = rf"(?P<number>.+?) (?P<things>{_THINGS})"
        two = rf"(?:any 2|each 2|2|(?:each|any) pair of) (?P<part>points|lines){owner}"
        if counted:
            text = re.sub(
                rf"^(each|all)(?: of (?:which|them))? (?!(?:of (?:the|its) )?(?:{_THINGS})\b)", rf"\1 {counted} ", text
            )
        for pattern in (
            rf"{each} (?:has|have|having|(?:is |are )?of) (?:a )?degree (?P<number>.+)",
            rf"{each} {_INCIDENT} {count}(?: (?:on|through) it)?",
            rf"{each} (?:is|are|being) (?:an? )?(?P<shape>{_SHAPE})s?",
            rf"(?:there are )?{count} (?:(?:meet|meeting|pass|passing|lie|lying) )?(?:at|on|through|in) {each}",
            rf"the number of (?P<things>{_THINGS}) (?:at|on|through|in) {each} (?:is|=) (?P<number>.+)",
            rf"{count} per (?P<part>{_PART})",
            rf"(?:through|on|at) {each},? (?:there )?(?:pass|are|lie|meet) {count}",
            rf"(?P<two>){two} (?:lies? on|determines?|(?:meets?|intersects?) (?:in|at)|shares?) {count}",
        ):
            if not (found := re.fullmatch(pattern, text)):
                continue
            parts = found.groupdict()
            noun = (subject, []) if subject and not parts.get("owner") else self._noun(parts.get("owner") or "it")
            if not noun:
                continue
            part = f"pair of {found['part']}" if "two" in parts else _SINGULARS.get(found["part"], found["part"])
            things = parts.get("things") or ("edges" if "shape" in parts else "neighbours")
            things = _PLURALS.get(things, things).replace("sides", "edges" if part == "face" else "sides")
            if part == "vertex" and things == "vertices" and "adjacent" in text:
                things = "neighbours"
            number = str(_SHAPES[found["shape"].split()[-1]]) if "shape" in parts else found["number"]
            if "shape" in parts and part != "face":
                continue
            if findings := amount(noun[0], f"{things} per {part}", number):
                return noun[1] + findings
        return None

    def _predicates(self, subject: Structure, text: str, before: _Said | None = None, joint: str = "") -> Findings:
        """A list of predicates. A joint may also be part of one, so each place to split is tried."""
        for split in [None, *_JOINT.finditer(text)]:
            self._work.spend()
            first = self._predicate(subject, text[: split.start()] if split else text, before or _Said(), joint)
            if not first:
                continue
            if not split:
                return first[0]
            word = (split[1] or "of").strip(", ") or ","
            if rest := self._predicates(subject, text[split.end() :], first[1], word):
                return first[0] + rest
        return None

    def _predicate(
        self, subject: Structure, text: str, before: _Said, joint: str
    ) -> tuple[list[Decision], _Said] | None:
        if joint in ("which", "of", "whose") or (joint == "," and text.startswith("of order")):
            if before.negative or (not before.target and before.verb != "is"):
                return None
            subject = before.target or subject
        if joint == "with" and (before.negative or (before.target and before.target.kind != "group")):
            return None
        if joint and (findings := self._incidence(text, subject, before.counted)):
            # After "each face has 4 edges", a bare "and 4 vertices" could belong to the face or to the solid.
            return findings, _Said("has" if re.match(r"\d", text) else "")
        if joint == "whose" or (joint and text.startswith(("it ", "its "))):
            if before.target and joint != "whose":
                return None
            findings = Reader(self._either, subject)._statement(f"its {text}" if joint == "whose" else text)
            return (findings, _Said()) if findings else None
        found = re.fullmatch(r"(?:(is|has|contains|having|[=≅]) )?(not )?(.+)", text)
        if not found:
            return None
        verb, negative, rest = found[1], bool(found[2]), found[3]
        if not verb:
            if text.startswith("of order"):
                verb = "is"
            elif joint == "with":
                # "6 faces with 4 edges" counts the edges of a face.
                verb = "has" if before.verb == "is" else ""
            elif not before.negative or negative or joint == "but":
                verb = before.verb
        verb = {"contains": "has", "having": "has", "=": "is"}.get(verb, verb)
        if verb == "≅":
            verb, rest = "is", f"isomorphic to {rest}"
        said = self._has(subject, rest) if verb == "has" else self._is(subject, rest) if verb == "is" else None
        findings = said and (negated(said[0]) if negative else said[0])
        if not said or not findings:
            return None
        counted = re.search(r"(points|lines|vertices|faces|edges)$", rest)
        return findings, _Said(verb, negative or rest.startswith("no "), counted[1] if counted else "", said[1])

    def _count(self, subject: Structure, number: str, things: str) -> Findings:
        things = _PLURALS.get(things, things)
        if things == "symmetries":
            rotations = subject.kind == "solid" and self._either("symmetry", False, True)
            things = "rotations" if rotations else "automorphisms"
        if things == "sides" and subject.kind == "solid":
            things = "edges" if self._either("sides", False, True) else "faces"
        return amount(subject, things, number)

    def _has(self, subject: Structure, text: str) -> tuple[Findings, Structure | None] | None:
        if found := re.fullmatch(rf"(?:an? )?({_MEASURES}) (?:= )?(.+)", text):
            return amount(subject, found[1], found[2]), None
        if found := re.fullmatch(r"(an?|no) (hamiltonian|euler(?:ian)?) (cycle|circuit|tour|path)", text):
            if found[2] != "hamiltonian" and found[3] == "path":
                return None
            name = "traceable" if found[3] == "path" else "hamiltonian" if found[2] == "hamiltonian" else "eulerian"
            return (negated(quality(subject, name)) if found[1] == "no" else quality(subject, name)), None
        if found := re.fullmatch(rf"(.+) as its ({_GROUPS}|dual)", text):
            text = f"{found[2]} {found[1]}"
        if text == "no triangles" and subject.kind == "graph":
            return quality(subject, "triangle-free"), None
        if found := re.fullmatch(rf"(?:an? )?({_GROUPS}|dual) (.+)", text):
            derived = self._derive(subject, found[1])
            said = derived and self._is(derived, found[2])
            return (said[0], derived) if said else None
        if found := re.fullmatch(rf"([1-9]\d*) {_SHAPE} faces", text):
            sides = str(_SHAPES[found[2]])
            return together(amount(subject, "faces", found[1]), amount(subject, "edges per face", sides)), None
        if found := re.fullmatch(r"(\d+) vertices of degree (\d+)", text):
            regular = quality(subject, "regular")
            if not regular or not regular[0].holds:
                return None
            return together(amount(subject, "vertices", found[1]), amount(subject, "degree", found[2])), None
        if found := re.fullmatch(rf"(.+?) ({_THINGS})", text):
            return self._count(subject, found[1], found[2]), None
        return None

    def _is(self, subject: Structure, text: str) -> tuple[Findings, Structure | None] | None:
        if found := re.fullmatch(rf"(?:an? (?:{subject.kind}|projective {subject.kind}) )?of ({_MEASURES}) (.+)", text):
            return amount(subject, found[1], found[2]), None
        if found := re.fullmatch(r"(?:an? )?regular(?: graph)? (?:of|with) degree (.+)", text):
            return amount(subject, "degree", found[1]), None
        if found := re.fullmatch(rf"(an? .+ graph) (?:on (\d+) vertices|of ({_MEASURES}) (.+))", text):
            size = amount(subject, found[3] or "vertices", found[2] or found[4])
            return together(self._adjectives(subject, found[1]), size), None
        if findings := self._adjectives(subject, text):
            return findings, None
        if found := re.fullmatch(r"(?:the )?dual (?:to|of|with) (.+)", text):
            noun, dual = self._noun(found[1]), self._derive(subject, "dual")
            return (together(noun[1], sameness(dual, noun[0])), noun[0]) if noun and dual else None
        findings, target = [], subject
        for name in re.split(" [≅=] ", text.removeprefix("isomorphic to ")):
            noun = self._noun(name)
            if not noun or name.startswith(("each ", "any ")):
                return None
            findings, target = together(findings, noun[1], sameness(target, noun[0])), noun[0]
        return findings, target

    def _adjectives(self, subject: Structure, text: str) -> Findings:
        found = re.fullmatch(rf"(?:an? )?(.+?)(?: ({'|'.join(_KINDS)}))?", text)
        if not found or (found[2] and _KINDS[found[2]] != subject.kind):
            return None
        parts = []
        for word in re.split(",? ", found[1]):
            if known := re.fullmatch(rf"(non-?|un|in)?({_QUALITIES})", word):
                findings = quality(subject, known[2])
                parts.append(negated(findings) if known[1] else findings)
            elif known := re.fullmatch(r"(\d+)-regular|cubic|trivalent", word):
                parts.append(amount(subject, "degree", known[1] or "3") if subject.kind == "graph" else None)
            elif known := re.fullmatch(r"(\d+)-(edge-)?(colourable|chromatic)", word):
                bound = "at most " * (known[3] == "colourable")
                parts.append(amount(subject, "chromatic index" if known[2] else "chromatic number", bound + known[1]))
            else:
                return None
        return together(*parts)
