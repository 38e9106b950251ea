"""From a clause's tree to its claims. Each rule of the grammar has a method of its name."""

import math
from typing import Any

from prooftrail.adapters.language.building import Builder
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import Node
from prooftrail.adapters.language.structures import claims
from prooftrail.adapters.language.structures.claims import Amount, Derived, Named, Presumed, Quality, Same, Subject
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.expressions import Expr, Num, Op, whole

_DENIALS = {"NOT", "ISNT", "HASNT", "CANNOT"}
_QUANTITIES = {"THING", "MEASURE", "CHI", "ADJACENT", "REGULAR", "GRADED", "COLOURABLE"}
_KINDS = {"group", "graph", "plane", "solid"}
_SIZED_BY = {"C graph": ("vertices", "length"), "K graph": ("vertices",), "PG plane": ("order",)}
_SIZED_BY |= dict.fromkeys(("C group", "D group", "Q group"), ("order", "elements"))
_SIZED_BY |= dict.fromkeys(("S group", "A group"), ("degree", "letters", "elements", "points", "symbols", "objects"))


class Claims(Builder):
    def claims(self, clause: Node) -> tuple[claims.Claim, ...]:
        self._said: list[claims.Claim] = []
        self._subject: Subject = claims.Topic()
        self._owners: dict[Subject, Subject] = {}
        self._counted = ""
        self._visit(clause)
        return tuple(self._said)

    def _visit(self, node: Node, subject: Subject | None = None) -> Any:
        """A noun gives its structure. A predicate adds to what is said, and gives any structure that it brings in."""
        before, self._subject = self._subject, subject or self._subject
        found = getattr(self, node.data)(*node.children)
        self._subject = before
        return found

    def about(self, noun: Node, said: Node | None = None) -> None:
        self._said.append(Presumed(subject := self._visit(noun)))
        if said:
            self._visit(said, subject)

    def pair(self, both: Token | None, first: Node, second: Node, again: Token | None, said: Node) -> None:
        # "Both are not planar" may deny it of one, and "they have 12 edges" may be their total.
        _require(not _kinds(said) & _DENIALS if both or again else not {"has", "THING"} <= _kinds(said))
        _require(not {"HASNT", "THING"} <= _kinds(said))
        self.about(first, said)
        self.about(second, said)

    def related(self, first: Node, second: Node, *words: Token) -> None:
        one = Derived("dual", self._visit(first)) if words[-1].kind == "DUAL" else self._visit(first)
        self._said.append(Same(one, self._visit(second), bool(words[1:]) != words[-1].value.startswith("non")))

    def there_are(self, *nodes: Node) -> None:
        # "There are 3 points" alone may be about any points.
        _require(nodes[1:] or self._subject != claims.Topic())
        owner = self._visit(nodes[-1]) if nodes[-1].data == "of" else None
        for counted in nodes[:-1] if owner else nodes:
            self._visit(counted, owner)

    # Which structure is meant.

    def of(self, node: Node) -> Any:
        return self._visit(node)

    has = of

    def topic(self, kind: Token | None = None) -> Subject:
        return claims.Topic(kind.value) if kind else self._subject

    def symmetries(self, what: Token) -> Subject:
        return Derived(what.value, self._subject)

    def derived(self, owner: Node, what: Token) -> Subject:
        return Derived(what.value, self._visit(owner))

    def automorphisms(self, owner: Node) -> Subject:
        return Derived("automorphism group", self._visit(owner))

    def derived_of(self, what: Token, owner: Node) -> Subject:
        if owner.data == "apposed" and self.either(id(owner), False, True):
            # In "the automorphism group of the Fano plane PSL(2,7)", the symbol is the group's.
            noun = Derived(what.value, self._visit(owner.children[0]))
            self._said.append(Same(noun, self._visit(owner.children[1]), may_be_label=True))
        else:
            noun = Derived(what.value, self._visit(owner))
        self._owners[noun] = noun.owner
        return noun

    def _last_named(self, noun: Subject) -> Subject:
        """What follows "the dual of the cube" may be about the dual or the cube."""
        return self._last_named(self._owners[noun]) if noun in self._owners and self.either(noun, True, False) else noun

    def apposed(self, first: Node, second: Node) -> Any:
        near = self._last_named(noun := self._visit(first))
        _require(not isinstance(noun, claims.Topic))
        # Only a group is named by its isomorphism type.
        self._said.append(Same(near, self._visit(second), may_be_label="group" not in getattr(near, "what", "")))
        return noun

    def qualified(self, noun: Node, said: Node) -> Any:
        self._visit(said, self._last_named(subject := self._visit(noun)))
        match subject, self._said[-1]:
            case Named("D", _, (n,)), Amount(_, "order", "=", (Num(order),), False) if n == order:
                # "D8 of order 8" says which convention it follows.
                self._said.pop()
                return Named("dihedral", "group", (n,))
        return subject

    def described(self, adjectives: Node, name: Node) -> Any:
        self._visit(adjectives, subject := self._visit(name))
        return subject

    def named(self, *tokens: Token) -> Named:
        """Words and a symbol, as in "the symmetric group S5", have to agree on the family and the kind."""
        said = " ".join(token.value for token in tokens if token.kind not in ("FIELD", "POWER"))
        # The lexer takes the "2,7" of PSL(2,7) for one number.
        parts = said.replace(",", " ").replace("\\", "").split()
        digits, kinds = [part for part in parts if part[0].isdecimal()], _KINDS.intersection(parts)
        families = set(parts) - {*digits, *kinds, "regular", *["bipartite"] * (len(digits) == 2)}
        digits += [power := tokens[-1].value if tokens[-1].kind == "POWER" else "1"]
        _require(len(families) == len(power) == 1 >= len(kinds))
        _require(all(part.isdecimal() and part[0] != "0" and len(part) < 8 for part in digits))
        numbers = [*map(int, digits[:-2]), *(int(base) ** int(power) for base in digits[-2:-1])]
        return Named(families.pop(), "".join(kinds), tuple(numbers))

    def sized(self, family: Token, *size: Token) -> Named:
        number, measure = size if size[0].kind == "NUMBER" else size[::-1]
        _require(measure.value in _SIZED_BY.get(family.value, ()) and number.value.isdecimal())
        named = self.named(family, number)
        return named._replace(family={"D": "dihedral", "PG": "plane"}.get(named.family, named.family))

    def over_field(self, family: Token, *field: Token) -> Named:
        _require(family.value == "PG plane" and (field[0].kind == "FIELD" or field[1].value == "elements"))
        return self.named(family, family.beside("NUMBER", "2"), field[field[0].kind == "FIELD"])

    def direct_product(self, *parts: Any) -> Subject:
        named = [Named("", part.value) if isinstance(part, Token) else self._visit(part) for part in parts]
        factors = [factor for each in named for factor in getattr(each, "factors", [each])]
        _require(1 < len(factors) < 10 and all(factor.kind in ("", "group") for factor in factors))
        return claims.Product(tuple(factor._replace(kind="group") for factor in factors if factor.family))

    def repeated(self, symbol: Node, power: Token) -> Subject:
        _require(len(power.value) == 1)
        return self.direct_product(*[symbol] * int(power.value))

    # What is said of it.

    def predicates(self, *nodes: Any) -> None:
        """The state is what the last predicate leaves for the next: its verb, its "not", and what it brought in."""
        verb, denied, other = "", False, None
        sequel = nodes[-1] if len(nodes) % 2 == 0 else None
        for joint, item in zip((None, *nodes[1::2]), nodes[::2], strict=False):
            word = joint.children[-1].kind if joint else ""
            if word in ("with", "having"):
                # "6 faces with 4 edges" counts the edges of a face.
                _require(not denied and not other and item.data != "verbal")
                verb = "has" if verb == "is" else ""
            _require(word != "or" or (denied and item.data == "bare" and not item.children[0]))
            if item.data == "amount":
                _require(not other)
                self._visit(item)
                # After "each face has 4 edges", a bare "and 4 vertices" could belong to the face or to the solid.
                verb, denied = "has" if getattr(item.children[0], "data", "") == "number" else "", False
                continue
            (head, complement), start, self._counted = item.children, len(self._said), ""
            if item.data == "verbal":
                verb = "has" if _kinds(head) & {"has", "HASNT"} else "is"
            else:
                # "Not A and B" may deny both, the first, or only that they hold together.
                _require(not denied or head or word in ("but", "or"))
            _require(verb == ("has" if complement.data == "has" else "is"))
            _require(complement.data == "same" or not _kinds(head) & {"=", "≅"})
            other = self._visit(complement)
            if denied := word == "or" or bool(_kinds(head) & _DENIALS):
                self._deny(start)
        if sequel:
            _require(not other if sequel.data == "again" else not denied and (other or verb == "is"))
            self._visit(sequel.children[0], other)

    def _deny(self, start: int) -> None:
        """Only a single claim is denied: "not a simple group of order 60" doesn't say which part."""
        said = [
            (place, claim) for place, claim in enumerate(self._said[start:], start) if not isinstance(claim, Presumed)
        ]
        _require(len(said) == 1 and not getattr(said[0][1], "sides", ())[1:])
        place, claim = said[0]
        self._said[place] = claim._replace(denied=not claim.denied)

    def owned(self, first: Any, second: Any) -> Any:
        what, said = (first, second) if isinstance(first, Token) else (second, first)
        return self._visit(said, owned := Derived(what.value, self._subject)) or owned

    def same(self, isomorphic: Token | None, *nouns: Node) -> Subject | None:
        _require(not isomorphic or isomorphic.value == "isomorphic")
        last = self._subject
        for noun in nouns:
            match other := self._visit(noun, claims.Topic()):
                case Named("plane", _, (order,)) if not isomorphic:
                    # There may be several planes of one order.
                    self._said += [Presumed(last, "plane"), Amount(last, "order", "=", (whole(order),))]
                case _:
                    self._said.append(Same(last, other))
            last = other
        if last not in self._owners:
            return None
        # In "the cube is the dual of the octahedron, which", the dual is the cube itself.
        is_itself = getattr(last, "what", "") == "dual" and not isinstance(self._subject, Derived)
        return self._owners[last] if is_itself else self._last_named(last)

    def description(self, *parts: Any) -> None:
        # "S_3 is not a group" may well be true of the writer's S_3.
        _require(parts[1:] or not isinstance(parts[0], Token))
        for part in parts:
            if isinstance(part, Token):
                self._said.append(Presumed(self._subject, part.value))
            else:
                self._visit(part)

    def quality(self, *words: Token) -> None:
        name, denied = words[-1].value, words[0].kind in ("NO", "LACKING")
        if words[0].kind == "LACKING":
            name = name.removeprefix("non").lstrip("- ").removeprefix("un").removeprefix("in")
        self._said.append(Quality(self._subject, name, denied))

    def triangle_free(self) -> None:
        self._said.append(Quality(self._subject, "triangle-free"))

    def faces(self, number: Node, shape: Node, thing: Token) -> None:
        _require(thing.value == "faces" and self.build(number) != whole(0))
        self.amount(number, thing)
        self._said.append(Amount(self._subject, "edges per face", "=", (self.build(shape),)))

    def vertices(self, number: Node, thing: Token, measure: Token, degree: Node) -> None:
        if _plural(thing) in ("elements", "subgroups") and measure.value == "order":
            self.of_order(number, thing, measure, degree)
            return
        _require((thing.value, measure.value) == ("vertices", "degree") and self.build(number) != whole(0))
        self._said.append(Presumed(self._subject, "regular"))
        self.amount(number, thing)
        self.amount(degree, measure)

    def of_order(self, *parts: Any) -> None:
        *count, thing, measure, order = parts
        bound = count.pop(0).value if isinstance(count[0], Token) else "="
        _require(_plural(thing) in ("elements", "subgroups") and measure.value == "order")
        quantity = f"{_plural(thing)} of order {_whole(self.build(order))}"
        self._said.append(Amount(self._subject, quantity, bound, (self.build(count[0]),)))

    def some_of_order(self, thing: Token, measure: Token, order: Node) -> None:
        _require(thing.value in ("element", "subgroup") and measure.value == "order")
        self._said.append(
            Amount(self._subject, f"{thing.value}s of order {_whole(self.build(order))}", ">", (whole(0),))
        )

    def on(self, number: Node, thing: Token) -> None:
        # A group "on 5 elements" doesn't have 5 elements.
        _require(thing.value == "vertices")
        self.amount(number, thing)

    def implied(self, measure: Token, *count: Any) -> None:
        # "The degree" or "the radius" alone may be of anything.
        _require(measure.value.startswith(("order", "girth", "diameter", "chromatic")))
        self.amount(measure, *count)

    def amount(self, *parts: Any) -> None:
        """However they are ordered, the parts tell whose it is, what is counted, on each what, and how many."""
        words = {part.kind: part for part in parts if isinstance(part, Token)}
        nodes = [part for part in parts if not isinstance(part, Token)]
        found = {node.data: self._visit(node) for node in nodes if node.data in ("of", "each", "two")}
        sides = tuple(self.expression(node) for node in nodes if node.data not in found)
        implied = {kind for node in nodes if node.data not in found for kind in _kinds(node)}
        quantity = " ".join(_plural(word) for kind, word in words.items() if kind in _QUANTITIES)
        quantity = quantity or ("sides" if "SHAPE" in implied else "valency" if "CUBIC" in implied else "order")
        part = found.get("each") or found.get("two")
        self._counted = quantity if "THING" in words and not part else ""
        sign = words["BOUND"].value if "BOUND" in words else "≤" if "COLOURABLE" in words else "="
        _require(not sides[1:] or (sign == "=" and "ISNT" not in words))
        quantity += f" per {part}" * bool(part)
        self._said.append(Amount(found.get("of", self._subject), quantity, sign, sides, "ISNT" in words))

    def each(self, thing: Token | None = None) -> str:
        _require(things := thing.value if thing else self._counted)
        return "vertex" if things == "vertices" else things.removesuffix("s")

    def two(self, *words: Token) -> str:
        _require(not words[1:] or words[0].value == "2")
        return f"pair of {words[-1].value}"

    # How many.

    def number(self, token: Token) -> Expr:
        first, *thousands = groups = token.value.split(",")
        _require("." not in token.value and all(len(first) <= len(group) == 3 for group in thousands))
        return super().number(token.becomes("NUMBER", "".join(groups)))

    def sum(self, first: Node, *rest: Any) -> Expr:
        match total := super().sum(first, *rest):
            case Op("sub", (Num(low), Num(high))):
                # "6-8 faces" is a range.
                _require(low >= high)
        return total

    def factorial(self, number: Token) -> Expr:
        _require(number.value.isdecimal() and len(number.value) < 3)
        return whole(math.factorial(int(number.value)))


def _require(condition: object) -> None:
    if not condition:
        raise NotationError("its words don't fit together")


def _whole(number: Expr) -> int:
    _require(isinstance(number, Num) and number.value.denominator == 1)
    return int(number.value) if isinstance(number, Num) else 0


def _kinds(node: Node | Token | None) -> set[str]:
    if node is None or isinstance(node, Token):
        return {node.kind} if node else set()
    return {kind for child in node.children for kind in _kinds(child)}


def _plural(word: Token) -> str:
    return word.value.removesuffix("s") + "s" if word.kind == "THING" else word.value
