"""What was claimed of a structure, set against what is computed."""

from collections.abc import Callable
from fractions import Fraction

from prooftrail.adapters.claims.checker import Decision
from prooftrail.adapters.claims.structures import geometries, graphs, groups
from prooftrail.adapters.claims.structures.geometries import Plane, Solid
from prooftrail.adapters.claims.structures.graphs import Graph
from prooftrail.adapters.claims.structures.groups import Group
from prooftrail.adapters.claims.structures.structure import Fact, OutOfReachError, Structure, prime_power
from prooftrail.adapters.language.structures import claims
from prooftrail.adapters.language.structures.claims import Amount, Claim, Derived, Named, Presumed, Quality, Same
from prooftrail.adapters.maths.calculator import value_of
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS
from prooftrail.adapters.maths.symbolic import compare

MAX_SHOWN_BITS = 4000
MAX_FIELD = 10**7
_IS: dict[object, str] = {True: "is", False: "is not"}


class InapplicableError(Exception):
    """The claim means nothing of this structure, as the girth of a group doesn't."""


class Findings:
    """Under one choice of conventions, which `either` makes, and of the `topic` that "it" stands for."""

    def __init__(self, either: Callable[[object, bool, bool], bool], topic: Structure | None) -> None:
        self._either, self._topic = either, topic
        self.mentioned: list[Structure] = []

    def of(self, claim: Claim) -> list[Decision]:
        subject = self._mention(claim.subject)
        other = self._mention(claim.other) if isinstance(claim, Same) else subject
        try:
            match claim:
                case Amount():
                    return self._amount(subject, claim)
                case Quality(_, name, denied):
                    holds, why = _fact(subject, name)
                    return [Decision(bool(holds) != denied, f"{subject.name} {_IS[holds]} {name}: {why}")]
                case Same(_, _, denied, may_be_label):
                    holds, why = _sameness(subject, other)
                    if holds or not may_be_label:
                        why = f"{subject.name} {_IS[holds]} isomorphic to {other.name}: {why}"
                        return [Decision(bool(holds) != denied, why)]
                case Presumed(_, what) if what in ("", subject.kind) or _fact(subject, what).value:
                    return []
        except OutOfReachError as error:
            return [Decision(None, f"{' and '.join(dict.fromkeys([subject.name, other.name]))}: {error}")]
        raise InapplicableError

    def _amount(self, subject: Structure, claim: Amount) -> list[Decision]:
        quantity = "elements" if claim.quantity == "size" else claim.quantity
        if quantity == "symmetries":
            quantity = "rotations" if self._only_rotations(subject) else "automorphisms"
        if quantity == "sides" and subject.kind == "solid":
            quantity = "edges" if self._either("sides", False, True) else "faces"
        try:
            sides = [value_of(side) for side in claim.sides]
        except NoValue:
            raise InapplicableError from None
        if not all(
            isinstance(n, Fraction) and (n.numerator * n.denominator).bit_length() <= MAX_SHOWN_BITS for n in sides
        ):
            raise InapplicableError
        value, why = _fact(subject, quantity)
        values = sorted(value) if isinstance(value, frozenset) else [value]
        holds = all(compare(each, sides[0]) in ORDERS[claim.sign] for each in values) != claim.denied
        found = [Decision(holds, f"{subject.name}, {quantity}: {' or '.join(map(str, values))} ({why})")]
        if sides[1:]:
            found.append(
                Decision(len(set(sides)) == 1, f"the sides of the calculation are {', '.join(map(str, sides))}")
            )
        return found

    def _only_rotations(self, subject: Structure) -> bool:
        return subject.kind == "solid" and self._either("symmetry", False, True)

    def _mention(self, subject: claims.Subject) -> Structure:
        match subject:
            case Named():
                found = self._named(subject)
            case Derived(what, owner):
                found = self._derived(what, self._mention(owner))
            case claims.Product(factors):
                known = [group for factor in factors if isinstance(group := self._named(factor), Group)]
                found = groups.direct_product(*known) if len(known) == len(factors) else None
            case claims.Topic(kind):
                found = self._topic if self._topic and kind in ("", self._topic.kind) else None
        if not found:
            raise InapplicableError
        self.mentioned.append(found)
        return found

    def _named(self, name: Named) -> Structure | None:
        match name:
            case Named(family, "", ()):
                return geometries.solid(family)
            case Named(family, _, ()):
                return graphs.named(geometries.SOLIDS.get(family, family))
            case Named("K", "" | "graph", (m, n)):
                return graphs.complete_bipartite(m, n)
            case Named("PG", "" | "plane", (2, q)) if q <= MAX_FIELD and prime_power(q):
                return geometries.plane(q, True)
            case Named("GL" | "SL" | "PGL" | "PSL" as family, "" | "group", (n, q)) if q <= MAX_FIELD and prime_power(
                q
            ):
                return groups.linear(family, n, q)
            case Named("plane", _, (q,)):
                return geometries.plane(q, False)
            case Named(family, "" | "group" | "graph" as kind, (n,)):
                group = self._group(family, n) if kind != "graph" else None
                graph = {"K": graphs.complete, "Q": graphs.hypercube, "C": graphs.cycle if n > 2 else None}.get(family)
                is_group = kind == "group" or (graph and group and self._either(family, family != "K", family == "K"))
                return graph(n) if graph and not is_group else group
        return None

    def _group(self, family: str, n: int) -> Group | None:
        if family == "dihedral" or (family == "D" and n % 2 == 0 and self._either("dihedral", False, True)):
            return None if n % 2 else groups.dihedral(n // 2)
        if family in ("K", "V") and n == 4:
            return groups.direct_product(groups.cyclic(2), groups.cyclic(2))
        if family == "Q" and n >= 8 and n.bit_count() == 1:
            return groups.quaternion(n)
        build = {"A": groups.alternating, "S": groups.symmetric, "C": groups.cyclic, "D": groups.dihedral}.get(family)
        return build(n) if build else None

    def _derived(self, what: str, owner: Structure) -> Structure | None:
        if isinstance(owner, Solid):
            if what == "rotation group" or (what == "symmetry group" and self._only_rotations(owner)):
                return owner.rotations
            if what in ("dual", "graph"):
                return owner.dual if what == "dual" else owner.graph
        if isinstance(owner, Group) and what in ("centre", "commutator subgroup"):
            return owner.subgroup(what)
        if what not in ("automorphism group", "symmetry group"):
            return owner.incidence_graph if isinstance(owner, Plane) and what == "incidence graph" else None
        if not isinstance(owner, Plane | Solid | Graph):
            # Undecided rather than unread, so that Aut(C5) isn't refuted as if only the graph could be meant.
            raise OutOfReachError(f"the automorphisms of the group {owner.name} aren't computed")
        return owner.automorphisms


def _fact(subject: Structure, question: str) -> Fact:
    if (fact := subject.fact(question)) is None:
        raise InapplicableError
    return fact


def _sameness(first: Structure, second: Structure) -> Fact:
    a, b = (side.graph if isinstance(side, Solid) else side for side in (first, second))
    if isinstance(a, Group) and isinstance(b, Group):
        return a.isomorphic(b)
    if isinstance(a, Graph) and isinstance(b, Graph):
        return a.isomorphic(b)
    # A plane's self-duality is out of reach just where its order doesn't determine it.
    if a.name == b.name and a.fact("self-dual") and b.fact("self-dual"):
        return Fact(True, "they are the same")
    raise InapplicableError
