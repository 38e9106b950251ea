# The words of a construction. It is a run of phrases, each a LINK, a NOUN and a name, or some of these.
# geometry/reading/orders.py says what each `means` does. vocabulary.py has the format.

# What starts an order
- role: LINK
  means: draw
  says: (then|) (draw|draws|drew|drawing|construct|constructing|drop|dropping|erect|raise|describe|complete|take|choose|pick|place|put|mark|locate|add|introduce|
    let|suppose|assume|define|denote (by|))|(cut|mark|lay|set) off|draw in|sketch|let fall|measure (off|out|)|plot|make a line|select|fix|there (is|exists)|circumscribe|rule|put in|add in|create|
    by (drawing|constructing|dropping)
  example: Erect AD perpendicular to BC
- {role: LOOK, says: consider|find, example: Consider the midpoint D of BC}
- {role: LINK, means: join, says: (then|by|) (join|joining|joined|connect|connecting) (up|), example: Connect O to C}
- {role: LINK, means: extend, says: (then|by|) (extend|extending|produce|producing|prolong|continue|carry on|lengthen), example: Prolong BC to D}
- {role: LINK, means: reflect, says: (then|) (reflect|reflecting|flip|mirror), example: Reflect A in BC to get D}
- {role: LINK, means: project, says: project, example: Project A onto BC to get D}
- {role: LINK, means: double, says: double, example: Double AB to D}
- {role: LINK, means: bisect, says: bisect, example: Bisect BC at D}
- role: LINK
  means: call
  says: (call|calling|label|labelling|labeling|name|naming) (it|them|this|that|these|) (as|)|called (it|)|named|labelled|labeled|to (get|obtain|give)|giving|say
  example: Mark the midpoint of BC and call it D
- {role: LINK, means: is, says: is|are|be|as|being|to be|denotes, example: D is the midpoint of BC}
- {role: LINK, means: is, says: denote, when: after a name, example: Let D denote the midpoint of BC}
- {role: LINK, means: and, says: and|&, example: Draw the altitudes AD and BE}
- {role: LINK, means: with, says: with|have|has|having|where|(such|so) that|at which|in such a way that|making|to make|satisfying|for which|s.t., example: Take D on BC such that BD = AB}

# What is said of a point or a line
- {role: LINK, means: from, says: from|out of|starting at, example: Drop the perpendicular AD from A to BC}
- {role: LINK, means: through, says: (passing|passes|pass|going|goes|) (through|thru), example: Draw DE through A parallel to BC}
- {role: LINK, means: at, says: (landing|ending|finishing|) at, example: The bisector of ∠A meets BC at D}
- {role: LINK, means: in, says: in|across|about|over|with respect to|wrt|w.r.t., example: Let D be the reflection of A across BC}
- {role: LINK, means: to, says: (up|down|) to|onto|on to|upon, example: Draw the median AD to BC}
- {role: LINK, means: on, says: (lie|lies|lying|) (on|along)|∈, example: Let D lie on BC}
- {role: LINK, means: of, says: of, example: Let D be the midpoint of BC}
- {role: LINK, means: by, says: by, example: Extend BC by 3 to D}
- {role: LINK, means: ⊥, says: (⊥|perpendicular|perpendicularly|perp|at right angles|(at|making|to make) a right angle|at 90 (°|degrees)|orthogonal|normal) (to|with|), when: as a link, example: Draw AD perp to BC}
- {role: LINK, means: ∥, says: (∥|parallel) (to|with|), when: as a link, example: Draw AD parallel to BC}
- role: LINK
  means: meets
  says: (to|(until|till|so|so that) (it|they)|) (reach|reaches|reaching|concur|concurs|meet|meets|meeting|cut|cuts|cutting|intersect|intersects|intersecting|cross|crosses|crossing|hit|hits|hitting|∩) (each other|one another|)
  example: Draw a parallel to AB through C, cutting the bisector of ∠A at D
- {role: LINK, means: draw, says: cut, when: at the start, example: Cut AD = 2 from AB}
- {role: LINK, means: to, says: to reach (a|the|) point, example: Extend BC by 1 to reach a point D}
- {role: LINK, means: meets it, says: (to|) (meet|meets|meeting|cut|cuts|cutting) (it|them), example: Draw a perpendicular to BC from A meeting it at D}
- {role: LINK, means: bisects, says: (to|) (bisect|bisects|bisecting)|halving, when: after the start, example: Draw AD to bisect ∠BAC}
- {role: LINK, means: trisects, says: trisect|trisects|trisecting|(points of trisection|trisection points) of, example: Let D and E trisect BC}
- {role: LINK, means: nearer, says: (closer|nearer|closest|nearest) (to|), example: Let D and E trisect BC with D nearer to C}
- {role: LINK, means: touches, says: (to|(until|till|so|so that) it|) (touch|touches|touching), example: Draw AD touching the circle}
- {role: LINK, means: extended, says: extended|produced|prolonged, example: Take D on BC produced}
- {role: LINK, means: on extension, says: (lie|lies|lying|) on the (extension|prolongation) of, example: Take D on the extension of BC}
- {role: LINK, means: meets extension, says: (to|) (meet|meets|meeting|cut|cuts|cutting) the (extension|prolongation) of, example: Draw AD ⊥ BC to meet the extension of CB at D}
- {role: LINK, means: beyond, says: beyond|past, example: Extend BC past C to D}
- {role: LINK, means: but, says: other than|(distinct|different) from, example: Take D on the circle other than C}
- {role: LINK, means: backwards, says: backwards|backward, example: Produce BC backwards to D}
- {role: LINK, means: symmetric, says: (symmetric|symmetrical) (to|of), example: Let D be symmetric to A about BC}
- {role: LINK, means: antipode, says: (diametrically opposite|antipodal) (to|)|antipode of, example: Let D be diametrically opposite A}
- {role: LINK, means: divides, says: divide|divides, example: "Let D divide AB in the ratio 2 : 3"}
- {role: LINK, means: ratio, says: (internally|) in (the|) ratio (of|), example: "D divides AB internally in the ratio 2 : 3"}
- {role: LINK, means: doubled, says: (by|) its own length, example: Extend BC by its own length to D}
- {role: LINK, means: between, says: (lie|lies|lying|) between, example: Take D on BC between B and C}
- {role: LINK, means: halfway, says: (lie|lies|lying|) (halfway|half way|midway) (along|between|up|down), example: Put D halfway along BC}
- {role: LINK, means: inside, says: (lie|lies|lying|) (inside|within|in the interior of), example: Draw AD ⊥ BC with D inside ∠BAC}
- {role: LINK, means: outside, says: outside|outwards|externally, example: Construct the square ABDE outside △ABC}
- {role: LINK, means: same side, says: on the same side of, example: Draw AD ∥ BC with D on the same side of AB as C}
- {role: LINK, means: either side, says: on (either side|each side|opposite sides) of, example: Draw DE through A parallel to BC with D and E on either side of A}
- {role: LINK, means: other side, says: on the (other|opposite|far) side of, example: Draw AD ∥ BC with D on the other side of AB from C}

# What is drawn
- {role: NOUN, means: point, says: point|points|pt|vertex, example: Take a point D on BC}
- {role: NOUN, means: midpoint, says: midpoint(s|)|mid (point|points|pt)|midpt|middle (point|), example: Take the mid-point D of BC}
- {role: NOUN, means: foot, says: foot|feet, example: Let D be the foot of the altitude from A}
- {role: NOUN, means: projection, says: (orthogonal|perpendicular|) projection(s|), example: Let D be the projection of A onto BC}
- {role: NOUN, means: intersection, says: ((point|points) of|) intersection (point|)|(meeting|crossing|common) point, example: Let D be the intersection of the bisector of ∠A and BC}
- {role: NOUN, means: reflection, says: reflection|(mirror|) image, example: Let D be the mirror image of A in BC}
- {role: NOUN, means: centre, says: cent(re|er)|cent(re|ere)d (at|on), example: Draw the circle with centre A and radius AB}
- {role: NOUN, means: circumcentre, says: circumcent(re|er), example: Let D be the circumcentre of △ABC}
- {role: NOUN, means: incentre, says: incent(re|er), example: Let D be the incentre of ABC}
- {role: NOUN, means: orthocentre, says: orthocent(re|er), example: Let D be the orthocentre of ABC}
- {role: NOUN, means: centroid, says: centroid, example: Let D be the centroid of triangle ABC}
- {role: NOUN, means: line, says: (straight|auxiliary|) (line|lines|ray|rays)|(line|) segment(s|)|seg|side(s|)|leg(s|)|edge(s|)|extension(s|) of|base|hypotenuse|diagonal|transversal, example: Extend side BC to D}
- {role: NOUN, means: diagonals, says: diagonals, example: Let the diagonals AB and CO meet at D}
- {role: NOUN, means: ⊥, says: (perpendicular|perpendiculars|perp|⊥) (line|), when: as a noun, example: Drop a perpendicular from A to BC at D}
- {role: NOUN, means: ⊥, says: perpendiculars|altitude(s|)|(perpendicular|) height(s|), example: Draw the height AD}
- {role: NOUN, means: ∥, says: (parallel|parallels) (line|), when: as a noun, example: Draw the parallel AD to BC}
- role: NOUN
  means: the same
  says: this (line|ray|parallel|perpendicular|altitude|median|tangent|(angle|perpendicular|) bisector)
  example: Draw the bisector of ∠A and let this bisector meet BC at D
- {role: NOUN, means: ∥, says: parallel line, example: Draw the parallel line AD to BC}
- {role: NOUN, means: midline, says: midsegment|midline|mid (segment|line), example: Draw the midline DE with D on AB and E on AC}
- {role: NOUN, means: median, says: median(s|), example: Draw the median AD}
- {role: NOUN, means: bisector, says: (internal|interior|) (angle|∠|) bisector(s|), example: Draw the angle bisector AD}
- {role: NOUN, means: outer bisector, says: (external|exterior) (angle|) bisector(s|), example: Let the external bisector of ∠A meet BC produced at D}
- {role: NOUN, means: mediator, says: (perpendicular|perp|⊥|right) bisector(s|), example: The perpendicular bisector of AC meets BC at D}
- {role: NOUN, means: tangent, says: tangent(s|) (line|), example: The tangent at A meets BC produced at D}
- {role: NOUN, means: diameter, says: diameter(s|), example: Draw the diameter AD}
- {role: NOUN, means: radius, says: radius|radii, example: Draw a radius OD}
- {role: NOUN, means: chord, says: chord(s|), example: Draw the chord AD parallel to BC}
- {role: NOUN, means: ⊙, says: circle(s|)|circumference|⊙, example: Extend AO to meet the circle again at D}
- {role: NOUN, means: circumcircle, says: circumcircle|circumscribed circle, example: Draw the circumcircle of △ABO}
- {role: NOUN, means: incircle, says: incircle|inscribed circle, example: Let the incircle of △ABC touch BC at D}
- {role: NOUN, means: arc, says: (minor|) arc|⌒, example: Take D on arc AB}
- {role: NOUN, means: major arc, says: major arc, example: Take D on the major arc AB}
- {role: NOUN, means: ∠, says: angle(s|)|∠|<, example: Draw AD bisecting angle A}
- {role: NOUN, means: △, says: triangle|△|quadrilateral|trapez(ium|oid), example: Draw the altitude AD of triangle ABC}
- {role: NOUN, means: EquilateralTriangle, says: equilateral (triangle|△|), example: Construct an equilateral triangle ABD}
- {role: NOUN, means: Parallelogram, says: parallelogram, example: Complete the parallelogram ABCD}
- {role: NOUN, means: Rectangle, says: rectangle, example: Complete the rectangle ABDE}
- {role: NOUN, means: Rhombus, says: rhombus, example: Complete the rhombus ABDE}
- {role: NOUN, means: Square, says: square, example: Construct a square ABDE}
- {role: "=", says: (is|) equal (in length|) to|equals, example: Extend BC to D making CD equal to AB}
- {role: MULTIPLE, says: half (of|)|twice, example: Take D on BC with BD = half of AB}
- {role: FORMULA, says: cm|mm|units|degrees, example: Extend BC by 3 cm to D}
- {role: HALVED, says: in half|(in|into) (two|2) equal (parts|halves|angles|pieces), example: Draw AD cutting ∠BAC in half}

# What changes nothing
- role: IDLE
  says: a|an|the|any|some|two|both|its|their|it|they|them|this|that|which|new|another|other|second|again|also|now|next|first|then we|we|i|us|let's|lets|that's|thats|straight (down|up|across)|
    respectively|drawn|when|if necessary|if needed|arbitrary|own|distance (of|)|construction|const|constr|opposite (side|)|for (the|a) second time|once more|
    auxiliary|helper|helping|extra|additional|dotted|dashed|imaginary|unique|random|suitable|convenient|single|simply|just|please|
    will|shall|can|we'll|i'll|further|away|somewhere|anywhere|down|third|variable|moving|fixed|general|
    dropped|constructed|erected|respective|runs|running|non parallel
  example: Now we take any point D on BC
- {role: ASIDE, says: as (shown|in)|like (so|this)|to (split|divide|form|create|find|help)|splitting|dividing|forming|creating|(to|on) (the|its) (left|right), example: Draw the altitude AD as shown below}

# What may say where a point is, in a figure that may be turned any way
- {role: VAGUE, says: (to|towards) the (left|right)|upwards|downwards, when: before more, example: Extend BC to the right to D}
- {role: BEARING, says: horizontal|vertical|horizontally|vertically, example: Draw a horizontal line CD parallel to AB}
