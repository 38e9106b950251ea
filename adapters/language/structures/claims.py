"""What a clause says: which structures it names, and what it claims of them."""

from typing import NamedTuple, TypeAlias

from prooftrail.adapters.maths.expressions import Expr


class Named(NamedTuple):
    family: str
    """A symbol's letters, or the name of a graph or solid. "dihedral" and "plane" go by their order."""
    kind: str = ""
    """Group, graph, plane or solid, where the words tell. `C5` alone may be a group or a graph."""
    numbers: tuple[int, ...] = ()


class Topic(NamedTuple):
    """What an earlier clause was about: "it", or "the graph"."""

    kind: str = ""


class Derived(NamedTuple):
    what: str
    owner: "Subject"


class Product(NamedTuple):
    factors: tuple[Named, ...]


Subject: TypeAlias = Named | Topic | Derived | Product


class Amount(NamedTuple):
    subject: Subject
    quantity: str
    sign: str
    sides: tuple[Expr, ...]
    """Several for "168 = 7 × 24"."""
    denied: bool = False


class Quality(NamedTuple):
    subject: Subject
    name: str
    denied: bool = False


class Same(NamedTuple):
    subject: Subject
    other: Subject
    denied: bool = False
    may_be_label: bool = False
    """If "the cube C3" isn't the cycle, then C3 is the writer's label for it, and no mistake."""


class Presumed(NamedTuple):
    """Not a claim. Unless the subject is of this kind, or has this quality, the clause means something else."""

    subject: Subject
    what: str = ""


Claim: TypeAlias = Amount | Quality | Same | Presumed
