import random
import subprocess
import sys

import pytest

from prooftrail.adapters.claims.structures import CHECKERS, groups
from prooftrail.adapters.language.lexer import lex

TRUE = r"""
The Fano plane has exactly 7 points and 7 lines, with each line containing exactly 3 points
The Fano plane has seven points. Its automorphism group PSL(2,7) has order 168 = 7 × 24
The Fano plane has 7 lines. Each line contains three points
The Fano plane has 7 lines, each containing 3 points
The Fano plane has 7 points, 7 lines, 3 points on each line and 3 lines through each point
The automorphism group of the Fano plane is isomorphic to PSL(2,7)
Each point in the Fano plane lies on exactly 3 lines
In the Fano plane, any two distinct points lie on a unique line
There are 13 lines in the projective plane of order 3
A projective plane of order 4 has 4^2 + 4 + 1 points
The projective plane over GF(4) has 120960 collineations
The incidence graph of the Fano plane is the Heawood graph
$\mathrm{PSL}_2(\mathbb{F}_7) \cong \mathrm{GL}(3, 2)$
$|S_5| = 5! = 120$
PSL(2, 7) is a simple group of order one hundred and sixty-eight
PSL(2,9) is isomorphic to A₆
SL(2,4) ≅ PSL(2,5) ≅ A5
PGL(2,5) and S5 are isomorphic
SL(2,3) is not isomorphic to S4
The order of the alternating group on five letters is 5!/2
A5 is simple
S4 is solvable but not abelian
S_3 is neither abelian nor simple
A5 is a non-abelian simple group with 60 elements
The Klein four-group is abelian but not cyclic
Z2 x Z3 is isomorphic to Z/6Z
(Z_2)^3 has order 8
The quaternion group Q8 isn't isomorphic to D4
The dihedral group D4 has order 8
D6 ≅ S3 × C2
C5 is abelian
C6 is bipartite
The Petersen graph is a 3-regular graph with 10 vertices and 15 edges
The Petersen graph has girth 5, diameter 2 and chromatic number 3
The Petersen graph has a Hamiltonian path but no Hamiltonian cycle
The Petersen graph is not planar. It has chromatic index 4
The Petersen graph's automorphism group is S5, which has order 120
The Heawood graph has automorphism group PGL(2,7) of order 336
Every vertex of the Petersen graph has degree three
The Hoffman–Singleton graph has 252000 automorphisms
The Grötzsch graph is triangle-free and has chromatic number 4
$K_{3,3}$ is non-planar
K4 is planar
The complete graph on 1000 vertices has 499,500 edges
The hypercube Q4 is Hamiltonian
A cube has 6 square faces, 12 edges and 8 corners
The dodecahedron has 12 faces, each of which is a pentagon
Five faces meet at each vertex of the icosahedron
The cube and the octahedron are duals
The dual of the dodecahedron is the icosahedron
The tetrahedron is self-dual
The simple group PSL(2,7) has order 168
The Petersen graph is a cubic graph on 10 vertices
The Heawood graph is a bipartite, 3-regular graph of girth 6
There are 7 points and 7 lines in the Fano plane
The number of lines through each point of the Fano plane is 3
The tetrahedron is its own dual
The dihedral group D8 of order 8 is isomorphic to the dihedral group of order 8
K5 and K3,3 are not planar
The Petersen graph has S5 as its automorphism group
The Petersen graph cannot be colored with two colors
Each vertex of the Heawood graph is adjacent to 3 vertices
Each edge of the cube is shared by two faces
The rotation group of the cube is isomorphic to S4
The full symmetry group of the icosahedron is A5 × Z2
The cube is dual to the octahedron, which has 8 faces and 6 vertices
The automorphism group of the Fano plane PSL(2,7) has order 168
The Fano plane is a projective plane of order 2
The cube is dual to the octahedron and of degree 3
Let S_n be the symmetric group. S_4 has order 24
The Petersen graph is cubic. It has 10 vertices. It has 15 edges
"""
FALSE = r"""
The Fano plane has 7 points and 8 lines
Every line in the Fano plane contains 4 points
The automorphism group of the Fano plane is cyclic
The Fano plane has 7 points. Its automorphism group PSL(2,5) has order 168
PSL(2,7) has order 168 = 7 × 25
A4 is a simple group
PSL(2,3) is simple
SL(2,5) is isomorphic to S5
S5 is solvable
The simple group A4 has order 12
S5 has 100 elements
D4 is cyclic
Z2 × Z2 is isomorphic to Z4
The Petersen graph is bipartite
The Petersen graph is Hamiltonian
The Petersen graph does not have 10 vertices
The Petersen graph has 10 vertices. It is planar
K5 is planar
K_{2,3} is 3-regular
The cube is dual to the icosahedron
The dodecahedron has 12 hexagonal faces
The symmetry group of the tetrahedron has order 48
The full symmetry group of the icosahedron is S5
"""
OPEN = r"""
The extended Fano plane has 22 points
The Fano plane encodes the secret of the universe
The Fano plane has 7 points and a soul
The Fano plane has 7 lines with 3 points
The Fano plane has 3 points on a line
The Fano plane does not have 7 points and 8 lines
The cube has 6 faces, each with 4 edges, and 4 vertices
A cube of sugar has 5 faces
The truncated cube has 14 faces
The cube has diameter 2
A4 is simple
Aut(C5) has order 4
A_1 = A_2
C_3 = A_3
C_1 ≅ C_2
The cube C3 has 8 vertices
S_2 has 5 elements
Let S3 be the stabiliser. S3 has order 4
D4 has order 4
D4 is abelian
D4 has at least 2 elements. It is abelian
The symmetry group of the cube has order 24
It has 8 points
The Petersen graph has 15 edges. Remove one. It has 14 edges
The cube is dual to the octahedron. It has 6 vertices
The projective plane of order 6 has 43 points
The projective plane of order 9 is self-dual
GL(2,6) has order 288
S9999999 has order 5
GL(9999,9973) has order 5
K9999999 is planar
PSL(3,4) is isomorphic to A8
A5 has order 9^9^9^9
A5 has order 1/0
A4 has order 12 (3 × 4)
S3 has order 3 (2)
S3 has order 6 [1]
S3 has order 6°
The cube has 6-8 faces
The cube has 2-faces
The Fano plane has not only 7 points but also 7 lines
S3 is not both abelian and solvable
S3 is not a simple group of order 6
S3 is abelian or solvable
K4 and K5 have 16 edges
Both K4 and K5 are not planar
The automorphism group of the Petersen graph, which has order 120, is S5
The cube is dual to the octahedron, which has 8 faces and 8 vertices, and has 8 vertices
The cube is dual to the octahedron, and each face has 3 edges
PG(2,9) is isomorphic to every projective plane of order 9
The non-regular dodecahedron has 12 faces
One cube has 8 vertices
The hypercube with 8 vertices has 12 edges
The complete bipartite graph K4 has 6 edges
The graph C3 × C4 has order 12
S(3) has order 6
There is a single line in the Fano plane
A5 is a simple group on 5 elements
The cube has 6 faces. The degree is 90
Let S_n be the sum of the first n terms. |S_4| = 10
S_1 = 1. |S_4| = 24
Let C_k denote a constant. C_5 is finite
"""


def decide(text):
    *earlier, clause = text.split(". ")
    return CHECKERS[0].decide(clause, earlier)


@pytest.mark.parametrize(
    ("text", "holds"),
    [(text, holds) for texts, holds in ((TRUE, True), (FALSE, False)) for text in texts.strip().splitlines()],
)
def test_a_claim_is_decided_with_evidence(text, holds):
    decision = decide(text)
    assert decision
    assert decision.holds is holds, decision.evidence
    assert decision.evidence


@pytest.mark.parametrize("text", OPEN.strip().splitlines())
def test_what_is_doubtful_unread_or_huge_is_not_decided(text):
    decision = decide(text)
    assert decision is None or decision.holds is None


@pytest.mark.parametrize("unknown", ["w", "W", "ξ", "blorp", r"\blorp", r"\blorp{2}"])
def test_no_verdict_survives_by_dropping_what_is_unknown(unknown):
    chance = random.Random(unknown)
    for text in filter(None, (TRUE + FALSE).splitlines()):
        *earlier, clause = text.split(". ")
        for place in {0, len(clause), *(token.start for token in lex(clause)), chance.randrange(len(clause))}:
            gap = chance.choice(["", " "])
            changed = f"{clause[:place]}{gap}{unknown}{gap}{clause[place:]}"
            assert CHECKERS[0].decide(changed, earlier) is None, changed


@pytest.mark.parametrize(
    "group",
    [groups.linear(family, 2, q) for family in ("GL", "SL", "PGL", "PSL") for q in (2, 3, 4, 5)]
    + [groups.linear("PSL", 2, 8), groups.linear("SL", 3, 2), groups.quaternion(16)]
    + [
        family(n)
        for family in (groups.cyclic, groups.dihedral, groups.symmetric, groups.alternating)
        for n in range(1, 7)
    ]
    + [groups.direct_product(groups.cyclic(n), groups.symmetric(m)) for n in (2, 3) for m in (2, 3)],
    ids=lambda group: group.name,
)
def test_formulas_agree_with_the_elements(group):
    listed = groups.Group("listed", group.order, "", group.generators)
    assert len(listed.listing.elements) == group.order
    for quality in ("abelian", "cyclic", "simple", "solvable"):
        assert group.fact(quality).value == listed.fact(quality).value, quality


def test_a_clause_may_have_120_words_and_symbols():
    assert decide("Z_58 has order 2" + " + 1" * 56 + " + 0").holds
    assert decide("Z_58 has order 2" + " + 1" * 56 + " + 0 + 0") is None


def test_the_hosts_random_state_is_left_alone():
    from sympy.core.random import rng

    before = random.getstate(), rng.getstate()
    assert decide("PGL(2,9) is isomorphic to S6").holds is False
    assert (random.getstate(), rng.getstate()) == before


def test_ordinary_prose_loads_no_heavy_library():
    script = (
        "import sys; from prooftrail.adapters.claims.structures import CHECKERS;"
        "assert CHECKERS[0].decide('The group has 3 apples', []) is None;"
        "assert not {'sympy', 'networkx'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
