# Reasons that aren't the name of one theorem. Those are with the theorems, as their aliases.

generic:
  given: [given, hypothesis, premise, stated, problem statement, data, assumption, known, told, in the question,
    given information, given in the problem]
  algebra: [algebra, arithmetic, calculation, calculate, compute, substitution, simplify, solve, solve the equation,
    equation, rearrange, rearranging, expand, expanding, factor, factorise, factoring, distributive, like terms,
    combine like terms, collecting like terms, combining, addition, subtraction, multiplication, division,
    addition property of equality, subtraction property of equality, multiplication property of equality,
    division property of equality, cross multiplication, square root, taking square roots, squaring both sides,
    quadratic formula, rounding, transitive, reflexive, symmetric, common, shared, common side, common angle,
    shared side, shared angle, same angle, above, proved above, shown above, previous step, step, proved, earlier,
    identity, iden, halves of equals, equals added to equals, equals subtracted from equals,
    things equal to the same thing, cross multiply, congruent segments have equal lengths,
    congruent angles have equal measures, comparing, equating, transposing, cancelling, eliminating, rationalising,
    grouping terms, taking reciprocals, componendo, dividendo, alternendo, invertendo, means and extremes,
    putting the values, established, doubles of equals, common arm, common vertex, removing the common part,
    coincident, comparison, adding inequalities, addition property of inequality, subtraction property of inequality,
    multiplication property of inequality, division property of inequality, transitive property of inequality,
    equals added to unequals, trichotomy, cosine of an obtuse angle is negative,
    cosine of an acute angle is positive, sine is less than one, distance from the centre is less than the radius,
    distance from the centre is greater than the radius]
  definition: [diagram, figure, picture, drawing, construction, marked, shown in the figure]

# These cite no theorem as a whole reason, and mean nothing as a part of one.
bare: [each 90, each equal to 90, both 90, both equal 90, both 90 each, each 60, each equal to 60, both 60, both equal 60,
  each 45, each equal to 45, both 45, both equal 45, each 180, each equal to 180, both 180, both equal 180,
  both equal to the same angle, same side, same side in both triangles, same segment in both triangles,
  same line segment, as before, shown earlier, definition of congruent segments, definition of congruent angles]

# Beside one of these words, a theorem's name may not be what is cited, or not seriously.
doubts: [not, "no", non, never, isn, aren, doesn, don, cannot, without, unlike, instead, except, but, "false", wrong,
  fails, unequal, different, inequality, greater, bigger, larger, longer, less, shorter, more, than, obtuse, nearly,
  almost, roughly, maybe, perhaps, probably, might, guess, guessed, think, hope, assume, assumed, assuming, suppose,
  look, looking, seem, appear, measured, measuring, protractor, ruler, eye, teacher, ssa, ass, generalised, generalized]

# Often cited, and never valid.
fallacies: [SSA, ASS, SSA congruence, SSA postulate, side side angle, angle side side, AAA congruence]

# Aliases that say what is in the figure. That may be the premise of any theorem, so they surely name none.
descriptions: [straight line, same line, collinear points, right angle, three right angles, four right angles,
  perpendicular, perpendicular lines, both perpendicular, both parallel, equal and parallel, adjacent angles,
  consecutive angles, reflex angle, midpoint, bisector, angle bisector, bisects the angle, bisects the segment,
  perpendicular bisector, median, altitude, same height, common height, equal heights, two equal sides,
  three equal sides, four equal sides, two equal angles, three equal angles, two pairs of equal angles,
  two pairs of equal adjacent sides, opposite sides, opposite sides are parallel, sum of the sides, side squared,
  perimeter, radius, equal radii, radii of a circle, radii of the same circle, diameter, circumference, semicircle,
  diagonals bisect each other, same arc, equal chords, tangent line, tan, scale factor, ratio of areas]

# `says` are the words, `names` the theorems that they name, and `means` the others that they may fairly mean.
# With `alone`, the words count only as a whole reason, and add to what they would otherwise mean.
topics:
  - says: [angles of a right triangle are acute, two angles of a triangle are less than 180,
      triangle has only one obtuse angle]
    means: [Angle sum of a triangle]
  - says: [parallel, parallel lines, transversal, angles in parallel lines]
    names: [Alternate angles, Corresponding angles, Co-interior angles]
    means: [Parts of parallel lines, Lines parallel to the same line, Perpendicular transversal, Intercept theorem]
  - says: [straight line]
    means: [Segment addition, Angle addition]
  - says: [right angle, perpendicular]
    means: [Pythagorean theorem, Right-triangle trigonometry, Tangent and radius]
  - says: [opposite sides are parallel]
    means: [Alternate angles, Co-interior angles]
  - says: [three equal sides, corresponding sides are equal, all sides match]
    means: [SSS congruence]
  - says: [exterior angles of a polygon, exterior angles of a pentagon, exterior angles of a hexagon,
      exterior angles of a quadrilateral, sum of exterior angles, exterior angles add up to 360]
    means: [Angle sum of a polygon, Angles on a straight line]
  - says: [supplementary, supplementary angles]
    means: [Angles on a straight line, Co-interior angles, Opposite angles of a cyclic quadrilateral]
  - says: [complementary, complementary angles]
    means: [Angle addition, Angle sum of a triangle]
  - says: [angle sum, sum of interior angles]
    names: [Angle sum of a triangle]
    means: [Angle addition, Angle sum of a quadrilateral, Angle sum of a polygon, Co-interior angles]
  - says: [interior angles]
    means: [Co-interior angles, Alternate angles, Angle sum of a triangle, Angle sum of a quadrilateral,
      Angle sum of a polygon]
  - says: [exterior angle]
    means: [Exterior angle of a triangle, Exterior angle of a cyclic quadrilateral, Angles on a straight line,
      Angle between secants or tangents, Angle sum of a polygon]
  - says: [opposite angles]
    means: [Vertical angles, Opposite angles of a parallelogram, Opposite angles of a cyclic quadrilateral,
      Opposite angles of a kite, Base angles of an isosceles triangle]
  - says: [adjacent angles, adjacent angles are supplementary]
    means: [Angles on a straight line, Consecutive angles of a parallelogram]
  - says: [opposite angles are supplementary]
    means: [Opposite angles of a cyclic quadrilateral]
  - says: [isosceles, isosceles triangle, angles of an isosceles triangle, sides of an isosceles triangle]
    names: [Base angles of an isosceles triangle]
    means: [Definition of isosceles triangle, Sides opposite equal angles, Three lines in one]
  - says: [equilateral, equilateral triangle]
    names: [Angles of an equilateral triangle]
    means: [Definition of equilateral triangle, Three lines in one, Area of an equilateral triangle]
  - says: [right triangle]
    means: [Definition of right triangle, Pythagorean theorem, Angle sum of a triangle, Right-triangle trigonometry,
      Median to the hypotenuse, 30-60-90 triangle, 45-45-90 triangle]
  - says: [special right triangle, special triangle]
    names: [30-60-90 triangle, 45-45-90 triangle]
  - says: [trigonometry]
    names: [Right-triangle trigonometry, Law of sines, Law of cosines, Area of a triangle by sine]
  - says: [Thales, Thales's theorem]
    names: [Angle in a semicircle]
    means: [Intercept theorem]
  - says: [congruence, congruent triangles]
    names: [SSS congruence, SAS congruence, ASA congruence, AAS congruence, HL congruence,
      Corresponding parts of congruent triangles]
    means: [Corresponding parts of congruent quadrilaterals]
  - says: [similarity, similar triangles, similar figures, similar shapes]
    names: [AA similarity, SAS similarity, SSS similarity, HL similarity, Similar triangles from a parallel,
      Corresponding parts of similar triangles]
    means: [Areas of similar figures, Geometric mean theorem, Section of a trapezoid]
  - says: [corresponding sides, corresponding parts]
    means: [Corresponding parts of congruent triangles, Corresponding parts of congruent quadrilaterals,
      Corresponding parts of similar triangles]
  - says: [proportional sides, ratio of sides]
    means: [Corresponding parts of similar triangles, Intercept theorem, SSS similarity, SAS similarity]
  - says: [centroid]
    names: [Centroid theorem, Medians meet at the centroid]
  - says: [parallelogram]
    names: &parallelogram [Opposite sides of a parallelogram, Opposite angles of a parallelogram,
      Consecutive angles of a parallelogram, Diagonals of a parallelogram]
    means: [Definition of parallelogram, A diagonal halves a parallelogram, Alternate angles]
  - says: [rectangle, rhombus, square]
    means: *parallelogram
  - says: [angles of a parallelogram, angles of a rhombus]
    names: [Opposite angles of a parallelogram, Consecutive angles of a parallelogram]
  - says: [rectangle]
    names: [Diagonals of a rectangle]
    means: [Definition of rectangle, Area of a rectangle]
  - says: [rhombus]
    names: [Diagonals of a rhombus]
    means: [Definition of rhombus]
  - says: [square]
    names: [Diagonals of a square]
    means: [Definition of square, Area of a rectangle]
  - says: [kite]
    names: [Diagonals of a kite, Opposite angles of a kite]
    means: [Definition of kite]
  - says: [diagonals]
    means: [Diagonals of a parallelogram, Diagonals of a rectangle, Diagonals of a rhombus, Diagonals of a square,
      Diagonals of a kite, Diagonals of an isosceles trapezoid]
  - says: [trapezoid, angles of a trapezoid]
    means: [Definition of trapezoid, Co-interior angles, Midsegment of a trapezoid]
  - says: [isosceles trapezoid]
    names: [Base angles of an isosceles trapezoid, Diagonals of an isosceles trapezoid]
    means: [Definition of trapezoid]
  - says: [area]
    means: [Area addition, Area of a triangle, Area of a parallelogram, Area of a trapezoid, Area of a circle,
      Area from perpendicular diagonals, Areas of similar figures]
  - says: [inscribed angle, inscribed angles]
    means: [Inscribed angle theorem]
  - says: [tangent, tangent to a circle]
    names: [Tangent and radius, Tangents from a point]
    means: [Definition of tangent, Alternate segment theorem]
  - says: [circle theorem, points on a circle]
    means: [Radii of a circle, Central angle, Inscribed angle theorem, Exterior angle of a cyclic quadrilateral,
      Equal chords have equal arcs, Perpendicular from the centre to a chord, Tangent and radius, Tangents from a point,
      Alternate segment theorem, Intersecting chords theorem, Intersecting secants theorem, Tangent-secant theorem]
  - says: [half the arc, intercepted arc]
    means: [Inscribed angle theorem, Alternate segment theorem, Central angle]
  - says: [parts make the whole, sum of parts]
    means: [Segment addition, Angle addition, Arc addition, Area addition]
  - says: [bisects]
    alone: true
    means: [Definition of midpoint, Definition of angle bisector, Diagonals of a parallelogram,
      Perpendicular from the centre to a chord, Three lines in one]
  - says: [parallelogram diagonals bisect, half the diagonal]
    means: [Diagonals of a parallelogram, Diagonals of a rectangle, Diagonals of a rhombus]
  - says: [equal radii]
    alone: true
    means: [Base angles of an isosceles triangle]
  - says: [corresponding angles are equal]
    alone: true
    means: [AA similarity]
  - says: [equiangular, all angles are equal, all angles are the same]
    alone: true
    means: [Angles of an equilateral triangle, Test for an equilateral triangle, AA similarity]
  - says: [three sides]
    alone: true
    means: [SSS congruence]
  - says: [two angles and a side]
    alone: true
    means: [AAS congruence]
  - says: [two sides and the angle between them, two sides and the contained angle]
    alone: true
    means: [SAS congruence]
  - says: [corresponding sides of equal triangles, corresponding angles of equal triangles]
    means: [Corresponding parts of congruent triangles]
  - says: [symmetry, line of symmetry]
    means: [Three lines in one, Base angles of an isosceles triangle, Tangents from a point, Diagonals of a kite,
      Opposite angles of a kite, Diagonals of a rhombus, Base angles of an isosceles trapezoid]
  - says: [enlargement, CPST]
    means: [Corresponding parts of similar triangles]
  - says: [sum of squares, Baudhayana's theorem]
    means: [Pythagorean theorem]
  - says: [cyclic]
    means: [Opposite angles of a cyclic quadrilateral]
  - says: [opposite segment]
    means: [Alternate segment theorem, Opposite angles of a cyclic quadrilateral]
  - says: [angle in the opposite segment]
    means: [Alternate segment theorem]
  - says: [bowtie, butterfly theorem]
    means: [Angles in the same segment]
  - says: [degree measure theorem]
    means: [Inscribed angle theorem]
  - says: [perpendicular from the centre]
    means: [Perpendicular from the centre to a chord]
  - says: [tangents from a common point]
    means: [Tangents from a point]
  - says: [equal legs]
    means: [Definition of isosceles triangle, Definition of trapezoid, 45-45-90 triangle, HL congruence]
  - says: [three equal angles, three pairs of equal angles, two angles are the same]
    alone: true
    means: [AA similarity]
  - says: [remaining angle, remaining angles of the triangles, third angle, third angle of a triangle,
      three angles of a triangle add up to 180, sum of the three angles of a triangle,
      angle sum of a triangle equals 180, angle sum of a triangle is equal]
    alone: true
    means: [Angle sum of a triangle]
  - says: [exterior angle is the sum of the two non-adjacent interior angles,
      exterior angle equals the sum of the non-adjacent interior angles,
      exterior angle equals the sum of the two non-adjacent interior angles]
    means: [Exterior angle of a triangle]
  - says: [equal sides subtend equal angles]
    means: [Base angles of an isosceles triangle, Equal chords have equal arcs]
  - says: [two angles and a corresponding side]
    means: [AAS congruence]
  - says: [hypotenuse and one side, hypotenuse and a side]
    alone: true
    means: [HL congruence]
  - says: [ratio of two sides and the included angle]
    means: [SAS similarity]
  - says: [area rule, ab sin C]
    alone: true
    means: [Area of a triangle by sine]
  - says: [line through a midpoint parallel to a side, line through a midpoint parallel to the second side]
    means: [Converse of the midsegment theorem]
  - says: [subtend the same chord]
    means: [Angles in the same segment]
  - says: [radius through the point of contact, radius at the point of contact]
    means: [Tangent and radius]
  - says: [angle subtended at the centre is twice the angle on the remaining part of the circle]
    means: [Inscribed angle theorem]
  - says: [bisector divides the angle into two equal parts]
    means: [Definition of angle bisector]
  - says: [zigzag angles, zig zag angles]
    means: [Alternate angles]
  - says: [median divides the side into two equal parts, median divides the base into two equal parts,
      median bisects the opposite side, median bisects the base]
    means: [Definition of median, Definition of midpoint]
