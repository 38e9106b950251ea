# Groups, planes, graphs and solids. vocabulary.py has the format. An entry with no `means` means what it says.

# Symbols and names. A family means its letter and kind, and a proper name its numbers too.
- {role: SYMBOL, says: A|C|D|Q|S|V, example: V4 is abelian}
- {role: K, says: K, example: K4 is planar}
- {role: Z, means: C group, says: Z, example: Z/4Z is cyclic}
- {role: LINEAR, says: (\|)(P|)(GL|SL)|PG, example: "PSL(2,7) is simple"}
- {role: FIELD, says: F|GF, example: GL_2(F_3) has order 48}
- {role: SHORT, means: S group, says: sym, example: Sym(3) has order 6}
- {role: SHORT, means: A group, says: alt, example: Alt(5) is simple}
- {role: KIND, says: group|graph|plane|solid, example: the graph C5 is planar}
- {role: KIND, means: group, says: finite group, when: before a symbol, example: the finite group C5 is simple}
- {role: KIND, means: plane, says: projective plane, example: the Fano plane is a finite projective plane}
- {role: KIND, means: solid, says: polyhedron, example: the tetrahedron is a self-dual polyhedron}
- {role: FAMILY, means: S group, says: symmetric group, example: the symmetric group S3 has order 6}
- {role: FAMILY, means: A group, says: alternating group, example: the alternating group of degree 5 is simple}
- {role: FAMILY, means: D group, says: dihedral group, example: the dihedral group of order 8 is solvable}
- {role: FAMILY, means: C group, says: cyclic group, when: sized, example: the cyclic group Z5 is simple}
- {role: FAMILY, means: GL group, says: general linear group, example: the general linear group GL2(2) is S3}
- {role: FAMILY, means: SL group, says: special linear group, example: the special linear group SL2(2) is S3}
- {role: FAMILY, means: PGL group, says: projective (general|) linear group, example: projective linear group PGL2(3) is S4}
- {role: FAMILY, means: PSL group, says: projective special linear group, example: projective special linear group PSL2(3) is A4}
- {role: FAMILY, means: PG plane, says: projective plane, when: of an order, example: a projective plane of order 3 has 13 lines}
- {role: FAMILY, means: K graph, says: complete graph, example: the complete graph on 4 vertices is planar}
- {role: FAMILY, means: K bipartite graph, says: complete bipartite graph, example: "the complete bipartite graph K2,3 is planar"}
- {role: FAMILY, means: C graph, says: cycle (graph|), example: the cycle of length 6 is bipartite}
- {role: FAMILY, means: Q graph, says: hypercube (graph|), example: the hypercube Q3 is planar}
- {role: SIZED, means: C graph, says: cycle, when: hyphenated, example: the 6-cycle is bipartite}
- {role: SIZED, means: Q graph, says: (dimensional|D) (hyper|)cube (graph|), example: the 4D cube has 32 edges}
- {role: PROPER, means: PG plane 2 2, says: fano plane|smallest (finite|) projective plane, example: the Fano plane has 7 lines}
- {role: PROPER, means: K group 4, says: klein (' s|) (four|4|) group (V|K|V 4|K 4|), example: Klein's four-group V is abelian}
- {role: PROPER, means: Q group 8, says: quaternion group, example: the quaternion group has order 8}
- {role: FAMILY, means: Q group, says: (generali(s|z)ed|) quaternion group, when: sized, example: the quaternion group Q16 is solvable}
- {role: PROPER, means: C group 1, says: trivial group, example: the trivial group is abelian}
- {role: PROPER, means: Q graph 4, says: tesseract (graph|), example: the tesseract has 16 vertices}
- {role: PROPER, says: (regular|) (cube|(tetra|octa|dodeca|icosa)hedron), example: a regular octahedron has 8 faces}
- {role: PROPER, means: cube, says: regular hexahedron, example: the regular hexahedron has 6 faces}
- role: PROPER
  says: (petersen|heawood|desargues|pappus|(Mö|mö|moe|mo)bius kantor|frucht|tutte (coxeter|)|chv(á|a)tal|hoffman singleton|
    bull|diamond|house|gr(ö|o)tzsch|utility|franklin|wagner|mc( |)gee|nauru|dyck|cub(e|ical)|(tetra|octa|dodeca|icosa)hedr(on|al)) graph
  example: the Möbius–Kantor graph has 16 vertices
- {role: SIZED, means: Q graph, says: (hyper|)cube (graph|), when: hyphenated, example: the 3-cube is planar}
- {role: ·, says: x|⊕, when: before a symbol, example: Z2 ⊕ Z3 is cyclic}
- {role: SYMMETRIES, means: symmetry group, says: symmetry group|group of symmetries, example: the symmetry group of K3 is S3}
- role: SYMMETRIES
  means: automorphism group
  says: (full|) (automorphism group|collineation group|group of (automorphisms|collineations))|full (symmetry group|group of symmetries)
  example: the full symmetry group of the cube has order 48
- role: SYMMETRIES
  means: rotation group
  says: rotation group|group of rotation(s|al symmetries)|(rotation(al|)|proper|orientation preserving) symmetry group
  example: the cube's group of rotations is S4
- {role: DERIVED, means: incidence graph, says: (incidence|levi) graph, example: the Levi graph of the Fano plane is cubic}
- {role: DERIVED, means: graph, says: edge graph|(1|) skeleton, example: the 1-skeleton of the cube is planar}
- {role: DERIVED, means: centre, says: centre|center, example: the centre of S3 is trivial}
- {role: DERIVED, means: commutator subgroup, says: (commutator|derived) subgroup, example: the derived subgroup of S3 has order 3}
- {role: DUAL, means: dual, says: dual (polyhedron|solid|)|duals, example: the cube and the octahedron are duals}

# What is counted or measured.
- role: THING
  says: (point|line|edge|face|side|element|automorphism|letter|symbol|object)(s|)|symmetries|rotations|conjugacy classes
  example: S3 has 3 conjugacy classes
- role: THING
  says: (normal|) subgroup(s|)|involution(s|)|generator(s|)|sylow (2|3|5|7|11|13) subgroup(s|)|spanning tree(s|)
  example: S3 has 3 Sylow 2-subgroups
- {role: THING, means: vertices, says: vertex|vertices|(corner|node)(s|), example: a cube has 8 corners}
- {role: THING, means: neighbours, says: neighbo(u|)r(s|), example: each vertex of K4 has 3 neighbors}
- {role: THING, means: automorphisms, says: collineations, example: the Fano plane has 168 collineations}
- {role: THING, means: rotations, says: rotational symmetries, example: a cube has 24 rotational symmetries}
- role: MEASURE
  says: order|size|length|degree|girth|diameter|radius|chromatic (number|index)|(clique|independence|matching) number|
    euler characteristic
  example: K4 has girth 3
- {role: MEASURE, means: order, says: cardinality, example: S3 has cardinality 6}
- {role: MEASURE, means: degree, says: valenc(e|y), example: K4 has valency 3}
- {role: MEASURE, means: chromatic index, says: edge chromatic number, example: K4 has edge-chromatic number 3}
- {role: NUMBER, means: 1, says: a (unique|single), example: the graph K2 has a single edge}
- {role: BOUND, means: ≥, says: at least, example: K4 has at least 5 edges}
- {role: BOUND, means: ≤, says: at most, example: K4 has at most 6 edges}
- {role: BOUND, means: ">", says: (more|greater) than, example: K4 has more than 5 edges}
- {role: BOUND, means: <, says: (fewer|less) than, example: K4 has fewer than 7 edges}
- {role: SHAPE, means: 3, says: (equilateral|regular|) triang(ular|le|les), example: a tetrahedron has 4 triangular faces}
- {role: SHAPE, means: 4, says: (regular|) (square|quadrilateral)(s|), example: all faces of a cube are squares}
- {role: SHAPE, means: 5, says: (regular|) pentagon(al|s|), example: a dodecahedron has 12 pentagonal faces}
- {role: SHAPE, means: 6, says: (regular|) hexagon(al|s|), example: a cube has 6 hexagonal faces}

# Qualities.
- role: QUALITY
  says: abelian|cyclic|simple|solvable|finite|trivial|bipartite|planar|regular|connected|hamiltonian|eulerian|traceable|
    self dual|triangle free|vertex transitive
  example: the Petersen graph is vertex-transitive
- {role: QUALITY, means: abelian, says: commutative, example: Z4 is commutative}
- {role: QUALITY, means: solvable, says: soluble, example: S4 is soluble}
- {role: QUALITY, means: self-dual, says: its own dual|dual to itself|isomorphic to its dual, example: the tetrahedron is its own dual}
- role: LACKING
  says: non( |)(abelian|cyclic|simple|solvable|trivial|bipartite|planar|regular|connected|hamiltonian|eulerian|traceable|
    self dual|vertex transitive)|infinite|unconnected
  example: K5 is nonplanar
- {role: LACKING, means: abelian, says: non( |)commutative, example: S3 is non-commutative}
- {role: LACKING, means: solvable, says: (un|in)(solvable|soluble)|non( |)soluble, example: S5 is insoluble}
- {role: GRADED, means: valency, says: regular, when: hyphenated, example: K4 is 3-regular}
- {role: GRADED, means: chromatic number, says: chromatic, example: K4 is 4-chromatic}
- {role: GRADED, means: chromatic index, says: edge chromatic, example: K4 is 3-edge-chromatic}
- {role: COLOURABLE, means: chromatic number, says: colo(u|)r(able|s), example: K4 is four-colorable}
- {role: COLOURABLE, means: chromatic index, says: edge colo(u|)rable, example: K4 is 3-edge-colourable}
- {role: CHI, means: chromatic number, says: χ, example: χ(K4) = 4}
- {role: ADJACENT, means: adjacent, says: adjacent to, example: each vertex of K4 is adjacent to 3 vertices}
- {role: "NO", means: 0, says: "no", example: K1 has no edges}
- {role: CUBIC, means: 3, says: cubic|trivalent, example: K4 is trivalent}
- {role: REGULAR, means: degree, says: regular (graph|) (of|with) (degree|valenc(e|y)), example: K4 is regular of degree 3}
- {role: WALK, means: hamiltonian, says: hamilton(ian|) (cycle|circuit|tour), example: K4 has a Hamilton cycle}
- {role: WALK, means: traceable, says: hamilton(ian|) path, example: K4 has a Hamiltonian path}
- {role: WALK, means: eulerian, says: euler(ian|) (cycle|circuit|tour), example: K4 has no Euler tour}
- {role: ISOMORPHIC, says: (non|non |)isomorphic (groups|), example: S3 and Z6 are non-isomorphic groups}
- {role: ≅, says: ≃, example: S3 ≃ D3}

# The words between.
- role: itself
  says: the|this|it|its|of|in|on|at|to|for|with|over|through|per|and|which|whose|where|there|being|
    there are|number of|equal to|no triangles|direct product
  example: the direct product of Z2 and Z3 is cyclic
- {role: aut, says: aut|\Aut, example: Aut(K4) is S4}
- {role: a, says: a|an, example: Z4 is an abelian group}
- {role: each, says: each|every|any|all, example: every cube has 6 faces}
- {role: each pair of, says: (each|every|any) pair of, example: any pair of lines of the Fano plane share 1 point}
- {role: each other, says: (to|of) each other, example: S3 and D3 are isomorphic to each other}
- {role: of which, says: of (which|them), example: "a cube has 6 faces, all of them being squares"}
- {role: "'s", says: "' s", example: S_3's order is 6}
- {role: is, says: "' s", when: after it, example: Z4 is finite and it's cyclic}
- {role: is, says: is|are|equals|is equal to, example: the order of S3 equals 6}
- {role: ISNT, says: (is|are) (not|neither)|isn't|aren't|fails to be, example: S3 fails to be abelian}
- {role: CAN, says: can be (properly|) colo(u|)red (with|using|in), example: K4 can be coloured with 4 colours}
- {role: CANNOT, says: cannot be (properly|) colo(u|)red (with|using|in), example: K4 cannot be colored in 3 colors}
- {role: has, says: has|have|contain(s|)|consists of|is (made up|composed) of|comprises|possesses|admits, example: K4 comprises 6 edges}
- {role: HASNT, says: (do(es|) not|do(es|)n't) (have|contain|admit|possess)|hasn't, example: K4 doesn't have 5 edges}
- {role: having, says: having|containing, example: "the Fano plane has 7 lines, each containing 3 points"}
- {role: lies, says: lie(s|)|lying|(pass|meet|intersect)(ing|)|passes|meets|intersects|goes, example: 3 edges meet at each vertex of K4}
- {role: share, says: (share|determine)(s|), example: two points of the Fano plane determine a unique line}
- {role: incident to, says: incident (to|with)|contained in|(shared|bounded) by|belong(s|) to, example: each edge of a cube belongs to 2 faces}
- {role: as its, says: as (its|a|an), example: K3 has S3 as its automorphism group}
- {role: field of, says: the (finite|) field (of|with), example: the projective plane over the field of 2 elements has 7 points}
- {role: that is, says: that is|i.e., example: "S4 has order 24, i.e. 4!"}
- {role: consider, says: consider|take|recall, example: consider the Petersen graph}
- {role: brace, says: '\{|\}', example: "K_{3, 3} has 9 edges"}
- {role: but, says: but|yet|while, example: S3 is solvable yet not abelian}
- {role: or, says: or|nor, example: S3 is neither abelian nor simple}
- {role: NOT, says: not|neither, example: S3 is solvable but not simple}
- {role: BOTH, says: both, example: both K3 and K4 are planar}
- {role: filler, says: exactly|precisely|a total of|also|indeed|itself|in (fact|total|all)|altogether|well known|famous, example: K4 has 6 edges in all}
- {role: filler, says: only, when: affirming a number, example: K4 has only 6 edges}
- {role: filler, says: distinct, when: after a value, example: K4 has 6 distinct edges}
