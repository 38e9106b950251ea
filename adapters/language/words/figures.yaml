# The words for a figure's parts, their sizes and what is true of them. vocabulary.py has the format.

# Kinds of thing
- {role: ∠, says: (m|) (angle|angles|ang|∠|∠s|∠'s|∠_s)|mangle, example: m∠ABC = 40}
- {role: ∠, says: (m|) <, when: as an angle, example: <ABC = 40°}
- {role: ∠, says: angle measures, when: as a subject, example: The angle measures in a triangle add up to 180°}
- {role: △, says: triangle|triangles|tri|△s|△'s|△_s, example: triangle ABC is isosceles}
- {role: ⌒, says: arc|arcs, example: arc BC = 70°}
- {role: ⌒, means: measure, says: m (arc|⌒)|marc, example: m⌒BC = 70}
- {role: ⌒, means: length, says: arc length (of|), example: arc length AB = 2π}
- {role: ⊙, says: (same|) (circle|circles|circumcircle)|circle (with cent(re|er)|cent(re|ere)d at), example: C lies on the circle}
- {role: ⊙, means: INNER, says: (inner|smaller|small|inside) circle, example: the radius of the inner circle is 3}
- {role: ⊙, means: OUTER, says: (outer|larger|large|bigger|big|outside) circle, example: AB is a chord of the outer circle}
- {role: point, says: (external|outside|) point|points|pt|vertex|vertices, example: point D lies on BC}
- {role: line, says: (line|) segment(s|)|seg|line|lines|ray|rays|cevian, example: segment AB = 5}
- {role: side, says: side|sides, example: side AB = 5}
- {role: side, means: leg, says: leg|legs, example: leg AB = 5}
- {role: base, says: base|bases|parallel sides, example: △ABC is isosceles with base BC}
- {role: hypotenuse, says: hypotenuse|hyp, example: AB is the hypotenuse}
- {role: diagonal, says: diagonal(s|)|diag(s|), example: AC is a diagonal of ABCD}
- {role: transversal, says: transversal, example: AC is a transversal}
- {role: median, says: median(s|), example: AD is a median}
- {role: altitude, says: altitude(s|)|(perpendicular|) height(s|), example: AD is the altitude to BC}
- {role: midsegment, says: midsegment|mid segment|midline|mid line, example: DE is a midsegment of △ABC}
- {role: bisector, says: (angle|∠|internal|) bisector(s|), example: AD is the angle bisector of ∠A}
- {role: mediator, says: (perpendicular|perp|⊥) bisector(s|)|perpendicularly bisects, example: AD is the ⊥ bisector of BC}
- {role: radius, says: radius|radii|radiuses, example: OA and OB are radii}
- {role: diameter, says: diameter(s|), example: AB is a diameter}
- {role: chord, says: chord(s|), example: AC is a chord}
- {role: tangent, says: tangent(s|) (line|lines|segments|) (drawn|), example: PA is a tangent}
- {role: sector, says: sector, example: area of sector AOB = 6π}
- {role: midpoint, says: midpoint(s|)|mid (point|points|pt|pts)|midpt|middle, example: D is the mid-pt of BC}
- {role: centre, says: cent(re|er), example: O is the center}
- {role: foot, says: foot of the (perpendicular|altitude), example: D is the foot of the altitude from A to BC}
- {role: intersection, says: (point of|) intersection (point|), example: O is the intersection of AC and BD}
- {role: apex, says: apex, example: △ABC is isosceles with apex A}
- {role: axis, says: axis, example: ABCD is a kite with axis AC}
- {role: SPECIAL_POINT, means: circumcentre, says: circumcent(re|er), example: O is the circumcenter of △ABC}
- {role: SPECIAL_POINT, means: incentre, says: incent(re|er), example: O is the incentre of △ABC}
- {role: SPECIAL_POINT, means: orthocentre, says: orthocent(re|er), example: O is the orthocentre of △ABC}
- {role: SPECIAL_POINT, means: centroid, says: centroid, example: O is the centroid of △ABC}
- {role: polygon, says: quadrilateral(s|)|quad|polygon|(penta|hexa|hepta|octa|nona|deca|dodeca)gon|□, example: quadrilateral ABCD is cyclic}
- {role: SHAPE, means: Parallelogram, says: parallelogram(s|)|parm|∥(gm|gram)|▱, example: ABCD is a ||gm}
- {role: SHAPE, means: Parallelogram, says: ∥m, when: without a space, example: ABCD is a ∥m}
- {role: SHAPE, means: Rectangle, says: rectangle(s|), example: ABCD is a rectangle}
- {role: SHAPE, means: Rhombus, says: rhombus, example: ABCD is a rhombus}
- {role: SHAPE, means: Square, says: square(s|), example: ABCD is a square}
- {role: SHAPE, means: Kite, says: kite, example: ABCD is a kite}
- {role: SHAPE, means: Trapezoid, says: trapez(oid|oids|ium), example: ABCD is a trapezium}
- {role: SHAPE, means: IsoscelesTrapezoid, says: isosceles trapez(oid|ium), example: ABCD is an isosceles trapezoid}
- {role: SHAPE, means: RightTrapezoid, says: right (angled|) trapez(oid|ium), example: ABCD is a right trapezoid}
- {role: they, says: they|them|these|those|it|they're|theyre|their (measures|sizes|lengths), example: they are similar}

# What is said of them
- {role: right, says: right|rt|right (angled|angle), when: not of an angle, example: △ABD is right-angled}
- {role: right angle, says: (right|rt) (angle|angles|∠|∠s|∠'s|∠_s), when: of an angle, example: ∠ADB is a right angle}
- {role: straight, says: straight|strait|st|str, example: BDC is a straight line}
- {role: isosceles, says: isosceles|isos|isosc, example: △ABC is isos.}
- {role: equilateral, says: equilateral, example: △ABC is equilateral}
- {role: acute, says: acute (angled|), example: ∠B is acute}
- {role: obtuse, says: obtuse (angled|), example: ∠B is obtuse}
- {role: scalene, says: scalene, example: △ABC is scalene}
- {role: unequal, says: unequal, example: AB and AD are unequal}
- {role: EXTREME, means: ">", says: longest|largest|greatest|biggest, example: BC is the longest side of △ABC}
- {role: EXTREME, means: <, says: shortest|smallest, example: ∠C is the smallest angle of △ABC}
- {role: REGION, means: <, says: inside (of|)|within|in the interior of, example: D lies inside the circle}
- {role: REGION, means: ">", says: outside (of|)|in the exterior of, example: P lies outside the circle}
- {role: reflex, says: reflex, example: reflex ∠AOB = 250°}
- {role: WAY, means: major, says: major, example: major arc BC = 290°}
- {role: WAY, means: minor, says: minor, example: minor arc BC = 70°}
- {role: WAY, means: anticlockwise, says: (anti|counter) clockwise|(anti|counter)clockwise, example: anticlockwise arc BC = 70°}
- {role: exterior, says: exterior|ext|external, example: ext. ∠ACD = 105°}
- {role: PLAIN, means: interior, says: interior|int, example: the interior angle ABC is 40°}
- {role: PLAIN, says: whole|included|known|original|entire, example: the whole angle C is 40°}
- {role: PLAIN, means: smaller, says: (short|small)(er|), example: the shorter leg is 5}
- {role: PLAIN, means: larger, says: big(ger|)|longer|large(r|), example: the larger triangle has area 12}
- {role: PLAIN, means: other, says: third|3rd|remaining|missing|unknown|other, example: the third angle C is 40°}
- {role: SEAT, means: inscribed, says: inscribed, example: ∠ACB is an inscribed angle}
- {role: SEAT, means: central, says: central, example: ∠AOB is a central angle}
- {role: PAIR, means: vertical, says: vert(ical|ically|) (opposite|opp|), example: ∠1 and ∠2 are vertically opposite}
- {role: PAIR, means: linear, says: linear pair, example: ∠1 and ∠2 form a linear pair}
- {role: PAIR, means: alternate, says: (alternate|alt) (interior|int|), example: ∠1 and ∠2 are alternate angles}
- {role: PAIR, means: alternate exterior, says: (alternate|alt) (exterior|ext), example: ∠1 and ∠2 are alternate exterior angles}
- {role: PAIR, means: corresponding, says: corresponding|corr|corresp, example: ∠1 and ∠2 are corresponding angles}
- {role: PAIR, means: co-interior, says: cointerior|(co|same side|consecutive) (interior|int)|allied, example: ∠1 and ∠2 are co-interior}
- {role: PAIR, means: same segment, says: in the same segment, example: ∠ACB and ∠ADB are in the same segment}
- {role: PAIR, means: same arc, says: (subtend|subtended by|intercept|stand on|on) the same (arc|chord), example: ∠ACB and ∠AOB stand on the same arc}
- {role: common, says: (in|) common|shared|(the|) same in both|(to|in|of|by) both (the|) (triangles|△s|of them), example: AD is common to both triangles}
- {role: equal, says: equal (in (length|size|measure)|)|the same (length|size), example: AB and AC are equal in length}
- {role: equal, says: (have|has) (the same|equal) (length|measure|size)(s|), when: not before as, example: AB and AC have equal lengths}
- {role: SAME, means: area, says: have (the same|equal) area(s|)|are equal in area, example: △ABD and △ACD have equal areas}
- {role: SAME, means: perimeter, says: have (the same|equal) perimeter(s|), example: △ABD and △ACD have the same perimeter}
- {role: SAME, means: height, says: (have|share) (the same|equal|a common) (height|altitude)(s|)|share (an altitude|a height), example: △ABD and △ACD have the same height}
- {role: in two, says: (in|into) (two|2) (equal|congruent) (parts|halves|segments|angles|pieces)|in half|into (two|) halves, example: D splits BC in half}
- {role: ALIKE, means: ≅, says: congruent|cong, example: △ABD and △ACD are congruent}
- {role: ALIKE, means: ∼, says: similar|equiangular, example: △ABD and △ACD are similar}
- {role: ALIKE, means: ∥, says: parallel|parallels|para, example: AB and CD are parallel}
- {role: ALIKE, means: ⊥, says: perpendicular|perpendiculars|perpendicularly|perp|at right angles, example: AD and BC are perpendicular}
- {role: ≅, says: ≡, example: △ABD ≡ △ACD}
- {role: COMPLETING, means: 180, says: supplementary|supplement|supp|suppl, example: ∠1 and ∠2 are supplementary}
- {role: COMPLETING, means: 90, says: complementary|complement, example: ∠1 is the complement of ∠2}
- {role: collinear, says: collinear|(on|in|along) (a|one|the same) (straight|) line, example: "B, D and C are collinear"}
- {role: concurrent, says: concurrent, example: "AD, BE and CF are concurrent"}
- {role: cyclic, says: cyclic|concyclic|inscribed in a circle|on (a|one) circle, example: ABCD is a cyclic quad}
- {role: UNCHECKED, says: convex|concave|symmetrical, example: The diagonals of a convex polygon lie in it}
- {role: regular, says: regular, example: ABCDE is a regular pentagon}
- {role: equidistant, says: equidistant, example: D is equidistant from B and C}

# Verbs
- role: is
  says: (is|are) (also|therefore|thus|hence|then|now|clearly|indeed|simply|just|still|exactly|given (as|to be)|)|be|being|was|were|
    (must|will|has to|have to) (also|) be|(lie|lies) (also|)|also (lie|lies)|to be|
    (turns|comes|works) out to be|(is|are) (found|seen|known) to be
  example: AB must be 5
- {role: form, says: form|forms|make|makes|make up, example: ∠1 and ∠2 form a straight angle}
- role: "="
  says: (is|are) (also|therefore|both|each|all) equal to|(must|will) (equal|be equal to)|equal to|(also|) measures|(must|will) measure|(must|will) have (a|) (measure|length) (of|)|∷|is measured by|(is|are|) (the|) same as|
    (comes|works out) to|works out as
  example: ∠B measures 40°
- {role: ≈, says: (approximately|approx|about|roughly) (equal to|), when: before a number, example: AC approx. 11.4}
- role: ">"
  says: (is|are|be|must be|has to be|will be) (also|therefore|then|together|strictly|) (greater|larger|bigger|more|longer|wider) than|exceed(s|)
  example: AB is longer than AD
- role: <
  says: (is|are|be|must be|has to be|will be) (also|therefore|then|together|strictly|) (less|lesser|smaller|shorter) than
  example: AD is shorter than AB
- role: ≤
  says: ((is|are) (not|no|never)|isn't|(cannot|can not|can't) be) (greater|larger|bigger|more|longer) than|≯|
    (does not|doesn't|cannot|can't) exceed|(must be|can be|are) at most|is shorter than or equal to
  example: AD can't be longer than AB
- role: ≥
  says: ((is|are) (not|no|never)|isn't|(cannot|can not|can't) be) (less|smaller|shorter) than|≮|(must be|are) at least|
    is at least as (long|large|big) as|is longer than or equal to
  example: AB is not less than AD
- role: ≠
  says: (are not|aren't|(cannot|can not|can't) be) equal to|(cannot|can not|can't) equal|(is not|isn't) the same (length|size|) as|
    is (different from|unequal to)|differs from|! =
  example: AB can't be equal to AD
- {role: "=", says: (has|have) (a|) (length|measure) (of|), when: not after a name, example: the radius has length 5}
- {role: has, says: (must|) (has|have)|having, example: △ABC has an area of 12}
- {role: bisects, says: (also|) (bisects|bisect|bisecting|halves), example: AD bisects ∠BAC}
- {role: bisected, says: bisected, example: BC is bisected by AD}
- {role: meets, says: meet(s|)|intersect(s|ing|)|cross(es|)|cut(s|), example: AC and BD meet at O}
- {role: touches, says: touch(es|ing|), example: PA touches the circle at A}
- {role: through, says: (passes|pass|goes|go|passing) (through|thru), example: BC passes through D}
- {role: extended, says: extended|produced, example: BC is produced to D}
- {role: share, says: (also|both|) (share|shares), example: both triangles share AD}
- {role: total, says: (must|will|have to|) (add|adds|sum|sums) (up|) to|total|totals|add up|(must|) (has|have) (a|an) (total angle measure|angle sum) of, example: ∠B and ∠BAD add up to 90°}
- {role: subtends, says: subtend(s|ed|ing|)|intercept(s|ed|ing|), example: Chords of a circle subtend angles}
- {role: divides, says: divide(s|d)|split(s|), example: "D divides BC in the ratio 2:3"}
- {role: VERB, says: trisect(s|)|contains|represents, example: A triangle contains a median}
- {role: made of, says: consist(s|) of|(made up|composed) of|comprises, example: △ABC is made up of △ABD and △ACD}
- {role: matches, says: correspond(s|) (to|with), example: AB corresponds to DE}
- {role: LAYOUT, says: stand(s|ing) on|(is|are) (cut|crossed|intersected) by|(is|are|) formed|(is|are|forms) (a|) part of, example: Ray OC stands on line AB}
- {role: region, says: region(s|)|piece(s|), example: ABCD is divided into five regions}

# Sizes
- {role: SIZE, means: area, says: (total|) area(s|)|ar|area of the (whole|) (shape|figure), example: ar(△ABC) = 12}
- {role: SIZE, means: perimeter, says: perimeter(s|)|perimeter of the (whole|) (shape|figure), example: the perimeter of △ABC is 16}
- role: SIZE
  means: shaded area
  says: (total|) shaded (area|region|part|portion)|area (of (the|)|) shaded (area|region|part|portion|shape|figure|)|remaining area|
    area of (the|) remaining (region|part|portion)
  example: Shaded area = 100 - 25π
- {role: SIZE, means: unshaded area, says: unshaded (area|region|part)|area of (the|) unshaded (region|part|portion), example: unshaded area = 12}
- {role: SIZE, means: shaded perimeter, says: perimeter of (the|) shaded (area|region|part|portion|shape), example: the perimeter of the shaded region is 12}
- role: SIZE
  means: semicircle area
  says: area of (the|) (semicircle|semi circle|half circle) (on|(with|on) (the|) diameter|)|semicircle area
  example: area of the semicircle on AB = 8π
- {role: SIZE, means: semicircle perimeter, says: perimeter of (the|) (semicircle|semi circle) (on|(with|on) diameter|), example: perimeter of the semicircle = 4π + 8}
- {role: SIZE, means: semicircle arc, says: (arc|) length of (the|) (semicircle|semicircular arc) (on|), example: length of the semicircular arc = 4π}
- {role: SIZE, means: quadrant area, says: area of (the|) (quadrant|quarter circle), example: area of quadrant OAB = 4π}
- {role: SIZE, means: quadrant perimeter, says: perimeter of (the|) (quadrant|quarter circle), example: perimeter of the quadrant = 2π + 8}
- {role: SIZE, means: segment area, says: area of (the|) (minor|) segment (on|cut off by (chord|)|)|segment area, example: area of the minor segment = 4π - 8}
- {role: SIZE, means: segment major area, says: area of (the|) major segment (on|), example: area of the major segment = 12π + 8}
- {role: SIZE, means: segment perimeter, says: perimeter of (the|) (minor|) segment (on|), example: perimeter of the segment = 2π + 6}
- {role: SIZE, means: ring area, says: area of (the|) (ring|annulus)|area (of the region|) between the (two|) circles, example: area of the ring = 16π}
- {role: SIZE, means: circumradius, says: circumradius|radius of (the|its|) (circumcircle|circumscribed circle), example: the circumradius of △ABC is 5}
- {role: SIZE, means: inradius, says: inradius|radius of (the|its|) (incircle|inscribed circle), example: the inradius is 2}
- {role: SIZE, means: semiperimeter, says: semiperimeter|semi perimeter, example: the semiperimeter is 8}
- {role: SIZE, means: circumference, says: circumference, example: circumference = 6π}
- {role: SIZE, means: length, says: (total|) length(s|)|(perpendicular|shortest|) distance, example: the length of AB is 5}
- {role: SIZE, means: measure, says: measure|angle measure|size|sizes|magnitude, example: the size of angle B is 40°}
- {role: SIZE, means: measure, says: (angle|degree|) measures|degree measure, when: before of, example: the measures of ∠B and ∠C are 40°}
- {role: "=", says: measure, when: as a verb, example: ∠B and ∠C each measure 40°}
- {role: "=", says: makes up|accounts for, when: before a share, example: AG makes up 2/3 of AD}
- {role: scale, says: ((linear|) scale factor|ratio of similarity|similarity ratio) (between the (two|) triangles|), example: scale factor = 2.5}
- {role: scale, says: sf|SF, when: before an equals sign, example: SF = 2.5}
- {role: ratio, says: ratio, example: the ratio of AB to AD is 5:4}
- {role: sum, says: sum of, example: the sum of ∠B and ∠C is 80°}
- {role: product, says: product of, example: the product of AB and AD is 20}
- {role: mean, says: (average|mean) of, example: the average of AB and AD is 4.5}
- {role: difference, says: difference (of|between), example: the difference between AB and AD is 1}
- {role: square, says: square (of|on), example: the square of AB is 25}
- {role: MULTIPLE, means: 1/2, says: (one|a|) half (of|as (long|big|large) as|), example: BD is half of BC}
- {role: MULTIPLE, means: 1/3, says: a third (of|), example: AG is a third of AD}
- {role: MULTIPLE, means: 1/4, says: a (quarter|fourth) (of|), example: BE is a quarter of BC}
- {role: MULTIPLE, means: 2, says: twice (as (long|big|large) as|)|double, example: BC is twice BD}
- {role: ·, says: times (as (long|big|large) as|(longer|bigger|larger) than), example: AB is 3 times as long as AD}
- {role: /, says: over, example: AB over AD = 5/4}
- {role: "-", says: take away, when: after a value, example: x = 180 take away 40}
- {role: +, says: (more|greater|larger|longer|bigger) than, when: after a value, example: AB is 1 more than AD}
- {role: less than, says: (less|smaller|shorter) than, when: after a value, example: AD is 1 less than AB}
- {role: +, says: add, when: between values, example: x = 40 add 30}
- {role: of the way, says: (of|) the way from, example: G is two thirds of the way from A to D}
- {role: TERM, means: opposite, says: opposite|opp|across from, example: tan B = opp/adj}
- {role: TERM, means: adjacent, says: adjacent|adj, example: AB is the adjacent side}
- {role: TERM, says: width|breadth, example: Area = length × width}

# Words that join them
- {role: of, says: of, example: D is the midpoint of BC}
- {role: to, says: to|onto, example: AD is perpendicular to BC}
- {role: on, says: on|∈, example: D ∈ BC}
- {role: in, says: in, example: AD is a median in △ABC}
- {role: at, says: at, example: AD ⊥ BC at D}
- {role: between, says: between, example: D lies between B and C}
- {role: a, says: (a|an) (pair of|), example: AB is a diameter}
- {role: each other, says: (to|with|) (each other|one another), example: AC and BD bisect each other}
- role: filler
  says: the (two|three|four|required|desired|)|both (pairs of|)|all|its (two|three|four|)|respectively|(the|) value of|together|exactly|long|in length|(to|in) both|required|
    we seek
  when: as a filler
  example: the two triangles are congruent
- {role: filler, says: too|as well, example: AB is 5 too}
- {role: filler, says: two|three|four, when: before a plural, example: D and E are two points on AB and AC}
- {role: filler, says: the given, when: before a shape, example: the given triangle is isosceles}
