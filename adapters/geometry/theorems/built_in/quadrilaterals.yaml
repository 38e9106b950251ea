# Quadrilaterals, and the angle sums of larger polygons.

- name: Angle sum of a quadrilateral
  statement: The angles of a quadrilateral add up to 360°.
  aliases: [angles in a quadrilateral, quadrilateral sum theorem, interior angles of a quadrilateral,
    "360 degrees in a quadrilateral"]
  formalgeo: [quadrilateral_property_angle_sum]
  forms:
    - premise: Polygon(ABCD)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDA),MeasureOfAngle(DAB)),360)

- name: Angle sum of a polygon
  statement: The angles of a polygon with n sides add up to (n − 2) × 180°.
  rank: 2
  aliases: [angle sum of a pentagon, angle sum of a hexagon, angles in a pentagon, angles in a hexagon,
    interior angles of a polygon, angles in a polygon, regular polygon, regular pentagon, regular hexagon,
    angle sum of an octagon, angles in an octagon, regular octagon]
  related: [Angle sum of a quadrilateral, Angle sum of a triangle]
  forms:
    - premise: Polygon(ABCDE)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDE),MeasureOfAngle(DEA),MeasureOfAngle(EAB)),540)
    - premise: Polygon(ABCDEF)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDE),MeasureOfAngle(DEF),MeasureOfAngle(EFA),MeasureOfAngle(FAB)),720)
    - premise: Polygon(ABCDEFG)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDE),MeasureOfAngle(DEF),MeasureOfAngle(EFG),MeasureOfAngle(FGA),MeasureOfAngle(GAB)),900)
    - premise: Polygon(ABCDEFGH)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDE),MeasureOfAngle(DEF),MeasureOfAngle(EFG),MeasureOfAngle(FGH),MeasureOfAngle(GHA),MeasureOfAngle(HAB)),1080)
    - premise: Polygon(ABCDEFGHI)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDE),MeasureOfAngle(DEF),MeasureOfAngle(EFG),MeasureOfAngle(FGH),MeasureOfAngle(GHI),MeasureOfAngle(HIA),MeasureOfAngle(IAB)),1260)
    - premise: Polygon(ABCDEFGHIJ)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDE),MeasureOfAngle(DEF),MeasureOfAngle(EFG),MeasureOfAngle(FGH),MeasureOfAngle(GHI),MeasureOfAngle(HIJ),MeasureOfAngle(IJA),MeasureOfAngle(JAB)),1440)
    - premise: Polygon(ABCDEFGHIJK)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDE),MeasureOfAngle(DEF),MeasureOfAngle(EFG),MeasureOfAngle(FGH),MeasureOfAngle(GHI),MeasureOfAngle(HIJ),MeasureOfAngle(IJK),MeasureOfAngle(JKA),MeasureOfAngle(KAB)),1620)
    - premise: Polygon(ABCDEFGHIJKL)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD),MeasureOfAngle(CDE),MeasureOfAngle(DEF),MeasureOfAngle(EFG),MeasureOfAngle(FGH),MeasureOfAngle(GHI),MeasureOfAngle(HIJ),MeasureOfAngle(IJK),MeasureOfAngle(JKL),MeasureOfAngle(KLA),MeasureOfAngle(LAB)),1800)

- name: Perimeter of a quadrilateral
  statement: The perimeter of a quadrilateral is the sum of its sides.
  routine: true
  aliases: [perimeter, sum of the sides]
  formalgeo: [quadrilateral_perimeter_formula]
  related: [Opposite sides of a parallelogram]
  forms:
    - premise: Polygon(ABCD)
      conclusion:
        - Equal(PerimeterOfQuadrilateral(ABCD),Add(LengthOfLine(AB),LengthOfLine(BC),LengthOfLine(CD),LengthOfLine(DA)))

- name: Definition of parallelogram
  statement: A parallelogram has two pairs of parallel sides.
  routine: true
  aliases: [opposite sides are parallel, two pairs of parallel sides]
  formalgeo: [parallelogram_judgment_parallel_and_parallel]
  forms:
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&ParallelBetweenLine(BA,CD)
      conclusion:
        - Parallelogram(ABCD)

- name: Opposite sides of a parallelogram
  statement: The opposite sides of a parallelogram are equal.
  aliases: [opposite sides, opposite sides of a rectangle, opposite sides of a rhombus, opposite sides of a square,
    sides of a parallelogram, sides of a rectangle]
  formalgeo: [parallelogram_property_opposite_line_equal]
  related: [Parallelogram from equal opposite sides, Parallelogram from one pair of sides,
    Definition of parallelogram]
  forms:
    - premise: Parallelogram(ABCD)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(CD))
        - Equal(LengthOfLine(BC),LengthOfLine(DA))

- name: Opposite angles of a parallelogram
  statement: The opposite angles of a parallelogram are equal.
  aliases: [opposite angles of a rhombus]
  formalgeo: [parallelogram_property_opposite_angle_equal]
  related: [Parallelogram from equal opposite angles]
  forms:
    - premise: Parallelogram(ABCD)
      conclusion:
        - Equal(MeasureOfAngle(DAB),MeasureOfAngle(BCD))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDA))

- name: Consecutive angles of a parallelogram
  statement: Neighbouring angles of a parallelogram add up to 180°.
  aliases: [adjacent angles of a parallelogram, consecutive angles, consecutive angles of a rhombus,
    adjacent angles of a rhombus]
  related: [Co-interior angles]
  forms:
    - premise: Parallelogram(ABCD)
      conclusion:
        - Equal(Add(MeasureOfAngle(DAB),MeasureOfAngle(ABC)),180)
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCD)),180)
        - Equal(Add(MeasureOfAngle(BCD),MeasureOfAngle(CDA)),180)
        - Equal(Add(MeasureOfAngle(CDA),MeasureOfAngle(DAB)),180)

- name: Diagonals of a parallelogram
  statement: The diagonals of a parallelogram bisect each other.
  aliases: [diagonals bisect each other, diagonals of a parallelogram bisect each other]
  formalgeo: [parallelogram_property_diagonal_bisection]
  related: [Parallelogram from its diagonals]
  forms:
    - premise: Parallelogram(ABCD)&Collinear(AOC)&Collinear(BOD)
      conclusion:
        - IsMidpointOfLine(O,AC)
        - IsMidpointOfLine(O,BD)
    - premise: Parallelogram(ABCD)&IsMidpointOfLine(O,AC)
      conclusion:
        - Collinear(BOD)

- name: A diagonal halves a parallelogram
  statement: A diagonal cuts a parallelogram into two congruent triangles.
  rank: 2
  aliases: [diagonal bisects the area of a parallelogram, half the parallelogram]
  forms:
    - premise: Parallelogram(ABCD)&Polygon(ABC)&Polygon(CDA)
      conclusion:
        - CongruentBetweenTriangle(ABC,CDA)
        - Equal(AreaOfQuadrilateral(ABCD),Mul(2,AreaOfTriangle(ABC)))
        - Equal(AreaOfTriangle(ABC),AreaOfTriangle(CDA))

- name: Parallelogram from one pair of sides
  statement: A quadrilateral with one pair of sides both parallel and equal is a parallelogram.
  rank: 2
  aliases: [one pair of opposite sides parallel and equal, opposite sides equal and parallel, equal and parallel]
  formalgeo: [parallelogram_judgment_parallel_and_equal]
  related: [Opposite sides of a parallelogram]
  forms:
    - premise: Polygon(ABCD)&ParallelBetweenLine(BA,CD)&Equal(LengthOfLine(BA),LengthOfLine(CD))
      conclusion:
        - Parallelogram(ABCD)

- name: Parallelogram from equal opposite sides
  statement: A quadrilateral with both pairs of opposite sides equal is a parallelogram.
  rank: 2
  aliases: [both pairs of opposite sides are equal, converse of opposite sides of a parallelogram]
  formalgeo: [parallelogram_judgment_equal_and_equal]
  related: [Opposite sides of a parallelogram]
  forms:
    - premise: Polygon(ABCD)&Equal(LengthOfLine(AB),LengthOfLine(CD))&Equal(LengthOfLine(BC),LengthOfLine(DA))
      conclusion:
        - Parallelogram(ABCD)

- name: Parallelogram from equal opposite angles
  statement: A quadrilateral with both pairs of opposite angles equal is a parallelogram.
  rank: 2
  aliases: [both pairs of opposite angles are equal, converse of opposite angles of a parallelogram]
  formalgeo: [parallelogram_judgment_angle_and_angle]
  related: [Opposite angles of a parallelogram]
  forms:
    - premise: Polygon(ABCD)&Equal(MeasureOfAngle(DAB),MeasureOfAngle(BCD))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDA))
      conclusion:
        - Parallelogram(ABCD)

- name: Parallelogram from its diagonals
  statement: A quadrilateral whose diagonals bisect each other is a parallelogram.
  rank: 2
  aliases: [converse of diagonals of a parallelogram]
  formalgeo: [parallelogram_judgment_diagonal_bisection]
  related: [Diagonals of a parallelogram]
  forms:
    - premise: Polygon(ABCD)&Collinear(AOC)&Collinear(BOD)&Equal(LengthOfLine(AO),LengthOfLine(OC))
        &Equal(LengthOfLine(BO),LengthOfLine(OD))
      conclusion:
        - Parallelogram(ABCD)

- name: Definition of rectangle
  statement: A rectangle is a parallelogram with a right angle.
  routine: true
  aliases: [parallelogram with a right angle, angles of a rectangle]
  formalgeo: [rectangle_judgment_right_angle]
  related: [Test for a rectangle, Opposite sides of a parallelogram]
  forms:
    - premise: Parallelogram(ABCD)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Rectangle(ABCD)

- name: Diagonals of a rectangle
  statement: The diagonals of a rectangle are equal, and bisect each other.
  formalgeo: [rectangle_property_diagonal_equal]
  related: [Test for a rectangle, Diagonals of a parallelogram]
  forms:
    - premise: Rectangle(ABCD)
      conclusion:
        - Equal(LengthOfLine(AC),LengthOfLine(BD))
    - premise: Rectangle(ABCD)&Collinear(AOC)&Collinear(BOD)
      conclusion:
        - Equal(LengthOfLine(OA),LengthOfLine(OB))
        - Equal(LengthOfLine(OB),LengthOfLine(OC))
        - Equal(LengthOfLine(OC),LengthOfLine(OD))

- name: Test for a rectangle
  statement: A parallelogram with equal diagonals, or a quadrilateral with three right angles, is a rectangle.
  rank: 2
  aliases: [parallelogram with equal diagonals, three right angles, four right angles]
  formalgeo: [rectangle_judgment_diagonal_equal]
  related: [Diagonals of a rectangle, Diagonals of a parallelogram]
  forms:
    - premise: Parallelogram(ABCD)&Equal(LengthOfLine(AC),LengthOfLine(BD))
      conclusion:
        - Rectangle(ABCD)
    - premise: Polygon(ABCD)&Equal(MeasureOfAngle(DAB),90)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(BCD),90)
      conclusion:
        - Rectangle(ABCD)

- name: Definition of rhombus
  statement: A rhombus is a parallelogram with four equal sides.
  routine: true
  aliases: [sides of a rhombus, four equal sides, parallelogram with equal adjacent sides]
  formalgeo: [rhombus_judgment_parallelogram_and_kite]
  forms:
    - premise: Parallelogram(ABCD)&Equal(LengthOfLine(AB),LengthOfLine(AD))
      conclusion:
        - Rhombus(ABCD)
    - premise: Polygon(ABCD)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(BC),LengthOfLine(CD))
        &Equal(LengthOfLine(CD),LengthOfLine(DA))
      conclusion:
        - Rhombus(ABCD)

- name: Diagonals of a rhombus
  statement: The diagonals of a rhombus bisect each other at right angles, and bisect its angles.
  aliases: [diagonals of a rhombus are perpendicular, diagonals of a rhombus bisect its angles]
  related: [Test for a rhombus, Diagonals of a parallelogram, Diagonals of a kite]
  forms:
    - premise: Rhombus(ABCD)&Collinear(AOC)&Collinear(BOD)
      conclusion:
        - IsPerpendicularBisectorOfLine(AO,BD)
        - IsPerpendicularBisectorOfLine(BO,CA)
    - premise: Rhombus(ABCD)&Line(AC)
      conclusion:
        - IsBisectorOfAngle(AC,DAB)
        - IsBisectorOfAngle(CA,BCD)
        - Perpendicular(AC,BD)

- name: Test for a rhombus
  statement: A parallelogram is a rhombus if its diagonals are perpendicular, or if one of them bisects an angle.
  rank: 2
  aliases: [parallelogram with perpendicular diagonals]
  related: [Diagonals of a rhombus]
  forms:
    - premise: Parallelogram(ABCD)&Perpendicular(AC,BD)
      conclusion:
        - Rhombus(ABCD)
    - premise: Parallelogram(ABCD)&Line(AC)&Equal(MeasureOfAngle(DAC),MeasureOfAngle(CAB))
      conclusion:
        - Rhombus(ABCD)

- name: Definition of square
  statement: A square is both a rectangle and a rhombus.
  routine: true
  aliases: [sides of a square, angles of a square]
  formalgeo: [square_judgment_rhombus_and_rectangle]
  forms:
    - premise: Rectangle(ABCD)&Equal(LengthOfLine(AB),LengthOfLine(BC))
      conclusion:
        - Square(ABCD)
    - premise: Rhombus(ABCD)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Square(ABCD)

- name: Diagonals of a square
  statement: A diagonal of a square is √2 times its side, and meets the sides at 45°.
  rank: 2
  related: [Diagonals of a rhombus, Diagonals of a rectangle, Diagonals of a parallelogram]
  forms:
    - premise: Square(ABCD)&Line(AC)
      conclusion:
        - Equal(LengthOfLine(AC),Mul(Sqrt(2),LengthOfLine(AB)))
        - Equal(MeasureOfAngle(CAB),45)
        - Equal(MeasureOfAngle(DAC),45)
        - Equal(MeasureOfAngle(BCA),45)
        - Equal(MeasureOfAngle(ACD),45)

- name: Definition of kite
  statement: A kite has two pairs of equal neighbouring sides.
  routine: true
  aliases: [sides of a kite, two pairs of equal adjacent sides]
  formalgeo: [kite_judgment_equal_and_equal]
  forms:
    - premise: Polygon(ABCD)&Equal(LengthOfLine(AB),LengthOfLine(AD))&Equal(LengthOfLine(CB),LengthOfLine(CD))
      conclusion:
        - Kite(ABCD)

- name: Diagonals of a kite
  statement: A kite's axis bisects its two angles, and is the perpendicular bisector of the other diagonal.
  rank: 2
  aliases: [diagonals of a kite are perpendicular]
  formalgeo: [kite_property_diagonal_perpendicular_bisection]
  forms:
    - premise: Kite(ABCD)&Collinear(AOC)&Collinear(BOD)
      conclusion:
        - IsPerpendicularBisectorOfLine(AO,BD)
        - IsPerpendicularBisectorOfLine(CO,DB)
    - premise: Kite(ABCD)&Line(AC)
      conclusion:
        - IsBisectorOfAngle(AC,DAB)
        - IsBisectorOfAngle(CA,BCD)
        - Perpendicular(AC,BD)

- name: Opposite angles of a kite
  statement: The two angles of a kite that its axis doesn't cross are equal.
  rank: 2
  aliases: [angles of a kite]
  formalgeo: [kite_property_opposite_angle_equal]
  forms:
    - premise: Kite(ABCD)
      conclusion:
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDA))

- name: Definition of trapezoid
  statement: A trapezoid has exactly one pair of parallel sides. It is right with a right angle, and isosceles with
    equal legs.
  routine: true
  aliases: [right trapezoid, legs of an isosceles trapezoid, bases of a trapezoid, one pair of parallel sides]
  formalgeo: [trapezoid_judgment_parallel, right_trapezoid_judgment_right_angle,
    isosceles_trapezoid_judgment_line_equal]
  forms:
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Less(LengthOfLine(AD),LengthOfLine(BC))
      conclusion:
        - Trapezoid(ABCD)
    - premise: Trapezoid(ABCD)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - RightTrapezoid(ABCD)
    - premise: Trapezoid(ABCD)&Equal(LengthOfLine(AB),LengthOfLine(CD))
      conclusion:
        - IsoscelesTrapezoid(ABCD)

- name: Base angles of an isosceles trapezoid
  statement: The angles on each base of an isosceles trapezoid are equal.
  rank: 2
  aliases: [angles of an isosceles trapezoid]
  formalgeo: [isosceles_trapezoid_property_angle_equal]
  related: [Test for an isosceles trapezoid]
  forms:
    - premise: IsoscelesTrapezoid(ABCD)
      conclusion:
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))
        - Equal(MeasureOfAngle(DAB),MeasureOfAngle(CDA))

- name: Diagonals of an isosceles trapezoid
  statement: The diagonals of an isosceles trapezoid are equal.
  rank: 2
  formalgeo: [isosceles_trapezoid_property_diagonal_equal]
  related: [Test for an isosceles trapezoid]
  forms:
    - premise: IsoscelesTrapezoid(ABCD)
      conclusion:
        - Equal(LengthOfLine(AC),LengthOfLine(BD))

- name: Test for an isosceles trapezoid
  statement: A trapezoid with equal base angles or equal diagonals is isosceles.
  rank: 2
  formalgeo: [isosceles_trapezoid_judgment_angle_equal, isosceles_trapezoid_judgment_diagonal_equal]
  forms:
    - premise: Trapezoid(ABCD)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))
      conclusion:
        - IsoscelesTrapezoid(ABCD)
    - premise: Trapezoid(ABCD)&Equal(LengthOfLine(AC),LengthOfLine(BD))
      conclusion:
        - IsoscelesTrapezoid(ABCD)

- name: Midsegment of a trapezoid
  statement: The segment between the midpoints of a trapezoid's legs is parallel to the bases, and is their mean.
  rank: 2
  aliases: [median of a trapezoid, trapezoid midline, average of the bases]
  formalgeo: [midsegment_of_quadrilateral_property_length, midsegment_of_quadrilateral_property_parallel]
  related: [Converse of the midsegment of a trapezoid]
  forms:
    - premise: ParallelBetweenLine(AD,BC)&Collinear(AEB)&Collinear(DFC)&Equal(LengthOfLine(AE),LengthOfLine(EB))
        &Equal(LengthOfLine(DF),LengthOfLine(FC))
      conclusion:
        - Equal(Add(LengthOfLine(AD),LengthOfLine(BC)),Mul(2,LengthOfLine(EF)))
        - ParallelBetweenLine(AD,EF)
        - ParallelBetweenLine(EF,BC)

- name: Converse of the midsegment of a trapezoid
  statement: A parallel to a trapezoid's bases through the midpoint of one leg bisects the other.
  rank: 2
  formalgeo: [midsegment_of_quadrilateral_judgment_parallel]
  related: [Midsegment of a trapezoid]
  forms:
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Collinear(AEB)&Collinear(DFC)&ParallelBetweenLine(EF,BC)
        &Equal(LengthOfLine(AE),LengthOfLine(EB))
      conclusion:
        - Equal(LengthOfLine(DF),LengthOfLine(FC))
        - IsMidsegmentOfQuadrilateral(EF,ABCD)
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Collinear(AEB)&Collinear(DFC)&ParallelBetweenLine(EF,BC)
        &Equal(LengthOfLine(DF),LengthOfLine(FC))
      conclusion:
        - Equal(LengthOfLine(AE),LengthOfLine(EB))
        - IsMidsegmentOfQuadrilateral(EF,ABCD)
    - premise: Trapezoid(ABCD)&Collinear(AEB)&Collinear(DFC)&ParallelBetweenLine(EF,BC)
        &Equal(Add(LengthOfLine(AD),LengthOfLine(BC)),Mul(2,LengthOfLine(EF)))
      conclusion:
        - IsMidsegmentOfQuadrilateral(EF,ABCD)

- name: Slant side of a trapezoid
  statement: In a right or an isosceles trapezoid, a slant side is the hypotenuse on the height and the base's overhang.
  rank: 3
  related: [Pythagorean theorem]
  forms:
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Equal(Pow(LengthOfLine(CD),2),Add(Pow(LengthOfLine(AB),2),Pow(Sub(LengthOfLine(BC),LengthOfLine(AD)),2)))
    - premise: IsoscelesTrapezoid(ABCD)
      conclusion:
        - Equal(Mul(4,Pow(LengthOfLine(AB),2)),Add(Mul(4,Pow(HeightOfQuadrilateral(ABCD),2)),Pow(Sub(LengthOfLine(BC),LengthOfLine(AD)),2)))

- name: Section of a trapezoid
  statement: A parallel to a trapezoid's bases divides its height, and the difference of its bases, as it divides a leg.
  rank: 3
  related: [Intercept theorem, Corresponding parts of similar triangles]
  forms:
    - premise: ParallelBetweenLine(AD,BC)&Collinear(AEB)&Collinear(DFC)&ParallelBetweenLine(EF,BC)
      conclusion:
        - Equal(Mul(LengthOfLine(EF),LengthOfLine(AB)),Add(Mul(LengthOfLine(AD),LengthOfLine(EB)),Mul(LengthOfLine(BC),LengthOfLine(AE))))
        - Equal(Mul(LengthOfLine(EF),LengthOfLine(DC)),Add(Mul(LengthOfLine(AD),LengthOfLine(FC)),Mul(LengthOfLine(BC),LengthOfLine(DF))))
    - premise: ParallelBetweenLine(AD,BC)&Collinear(AEB)&Collinear(DFC)&ParallelBetweenLine(EF,BC)
        &Polygon(AEFD)&Polygon(EBCF)
      conclusion:
        - Equal(Div(HeightOfQuadrilateral(AEFD),HeightOfQuadrilateral(EBCF)),Div(LengthOfLine(AE),LengthOfLine(EB)))
        - Equal(Mul(AreaOfQuadrilateral(AEFD),LengthOfLine(EB),Add(LengthOfLine(EF),LengthOfLine(BC))),Mul(AreaOfQuadrilateral(EBCF),LengthOfLine(AE),Add(LengthOfLine(AD),LengthOfLine(EF))))

- name: Height between parallel sides
  statement: The height of a trapezoid or parallelogram is any perpendicular between its parallel sides.
  routine: true
  aliases: [height of a trapezoid, height of a parallelogram, altitude of a trapezoid, altitude of a parallelogram,
    distance between parallel lines]
  formalgeo: [altitude_of_quadrilateral_judgment, altitude_of_quadrilateral_judgment_left_vertex,
    altitude_of_quadrilateral_judgment_right_vertex, altitude_of_quadrilateral_judgment_diagonal]
  forms:
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)
      conclusion:
        - Equal(HeightOfQuadrilateral(ABCD),HeightOfQuadrilateral(CDAB))
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Collinear(AED)&Collinear(BFC)&Line(EF)
        &Equal(MeasureOfAngle(BFE),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(EF,ABCD)
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Collinear(AED)&Collinear(FBC)&Line(EF)
        &Equal(MeasureOfAngle(EFB),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(EF,ABCD)
    - premise: Polygon(ADCB)&ParallelBetweenLine(BC,AD)&Collinear(AED)&Collinear(FBC)&Line(EF)
        &Equal(MeasureOfAngle(BFE),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(EF,DCBA)
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Collinear(BFC)&Line(AF)&Equal(MeasureOfAngle(BFA),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AF,ABCD)
    - premise: Polygon(ADCB)&ParallelBetweenLine(BC,AD)&Collinear(BFC)&Line(AF)&Equal(MeasureOfAngle(AFB),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AF,DCBA)
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Collinear(FBC)&Line(AF)&Equal(MeasureOfAngle(AFB),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AF,ABCD)
    - premise: Polygon(ADCB)&ParallelBetweenLine(BC,AD)&Collinear(FBC)&Line(AF)&Equal(MeasureOfAngle(BFA),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AF,DCBA)
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Collinear(BCF)&Line(AF)&Equal(MeasureOfAngle(CFA),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AF,ABCD)
    - premise: Polygon(ADCB)&ParallelBetweenLine(BC,AD)&Collinear(BCF)&Line(AF)&Equal(MeasureOfAngle(AFC),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AF,DCBA)
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Line(AC)&Equal(MeasureOfAngle(BCA),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AC,ABCD)
    - premise: Polygon(ADCB)&ParallelBetweenLine(BC,AD)&Line(AC)&Equal(MeasureOfAngle(ACB),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AC,DCBA)
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AB,ABCD)
    - premise: Polygon(ADCB)&ParallelBetweenLine(BC,AD)&Equal(MeasureOfAngle(CBA),90)
      conclusion:
        - IsAltitudeOfQuadrilateral(AB,DCBA)
