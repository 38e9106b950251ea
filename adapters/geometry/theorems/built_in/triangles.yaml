# Any triangle, and isosceles and equilateral ones.

- name: Angle sum of a triangle
  statement: The angles of a triangle add up to 180°.
  aliases: [angles in a triangle, triangle sum theorem, interior angles of a triangle, angle sum property,
    third angle theorem, acute angles of a right triangle are complementary, "180 degrees in a triangle"]
  formalgeo: [triangle_property_angle_sum]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCA),MeasureOfAngle(CAB)),180)

- name: Exterior angle of a triangle
  statement: An exterior angle of a triangle is the sum of the two opposite interior angles.
  aliases: [exterior angle theorem, remote interior angles, sum of the opposite interior angles]
  related: [Angle sum of a triangle]
  forms:
    - premise: Polygon(ABC)&Collinear(BCD)
      conclusion:
        - Equal(MeasureOfAngle(ACD),Add(MeasureOfAngle(CAB),MeasureOfAngle(ABC)))
    - premise: Polygon(ACB)&Collinear(BCD)
      conclusion:
        - Equal(MeasureOfAngle(DCA),Add(MeasureOfAngle(BAC),MeasureOfAngle(CBA)))

- name: Perimeter of a triangle
  statement: The perimeter of a triangle is the sum of its sides.
  routine: true
  aliases: [perimeter, sum of the sides]
  formalgeo: [triangle_perimeter_formula]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Equal(PerimeterOfTriangle(ABC),Add(LengthOfLine(AB),LengthOfLine(BC),LengthOfLine(CA)))

- name: Definition of isosceles triangle
  statement: An isosceles triangle has two equal sides.
  routine: true
  aliases: [two equal sides, isosceles definition, legs of an isosceles triangle]
  formalgeo: [isosceles_triangle_judgment_line_equal, isosceles_right_triangle_judgment_isosceles_and_right]
  related: [Base angles of an isosceles triangle, Sides opposite equal angles]
  forms:
    - premise: Polygon(ABC)&Equal(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - IsoscelesTriangle(ABC)
    - premise: Polygon(ABC)&Equal(LengthOfLine(AB),LengthOfLine(AC))&Equal(MeasureOfAngle(CAB),90)
      conclusion:
        - IsoscelesRightTriangle(ABC)

- name: Base angles of an isosceles triangle
  statement: In a triangle, the angles opposite equal sides are equal.
  aliases: [base angles, isosceles triangle theorem, angles opposite equal sides, equal sides give equal angles,
    pons asinorum, ITT]
  formalgeo: [isosceles_triangle_property_angle_equal]
  related: [Sides opposite equal angles, Definition of isosceles triangle, Base angles of an isosceles trapezoid]
  forms:
    - premise: Polygon(ABC)&Equal(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCA))

- name: Sides opposite equal angles
  statement: A triangle with two equal angles is isosceles.
  aliases: [converse of the base angles theorem, converse of the isosceles triangle theorem, two equal angles,
    equal angles give equal sides]
  formalgeo: [isosceles_triangle_judgment_angle_equal]
  related: [Base angles of an isosceles triangle, Definition of isosceles triangle]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCA))
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(AC))
        - IsoscelesTriangle(ABC)

- name: Three lines in one
  statement: In an isosceles triangle, the median, altitude and angle bisector from the apex are one line.
  aliases: [altitude of an isosceles triangle, median of an isosceles triangle, bisector of an isosceles triangle,
    axis of symmetry of an isosceles triangle, isosceles triangle bisects the base,
    altitude of an equilateral triangle, median of an equilateral triangle]
  formalgeo: [isosceles_triangle_property_line_coincidence]
  related: [Converse of three lines in one]
  forms:
    - premise: Polygon(ABC)&Collinear(BMC)&Line(AM)&Equal(LengthOfLine(AB),LengthOfLine(AC))
        &Equal(MeasureOfAngle(BMA),90)
      conclusion:
        - IsMedianOfTriangle(AM,ABC)
        - IsAltitudeOfTriangle(AM,ABC)
        - IsBisectorOfAngle(AM,CAB)
        - IsPerpendicularBisectorOfLine(AM,BC)
    - premise: Polygon(ABC)&Collinear(BMC)&Line(AM)&Equal(LengthOfLine(AB),LengthOfLine(AC))
        &Equal(LengthOfLine(BM),LengthOfLine(MC))
      conclusion:
        - IsMedianOfTriangle(AM,ABC)
        - IsAltitudeOfTriangle(AM,ABC)
        - IsBisectorOfAngle(AM,CAB)
        - IsPerpendicularBisectorOfLine(AM,BC)
    - premise: Polygon(ABC)&Collinear(BMC)&Line(AM)&Equal(LengthOfLine(AB),LengthOfLine(AC))
        &Equal(MeasureOfAngle(CAM),MeasureOfAngle(MAB))
      conclusion:
        - IsMedianOfTriangle(AM,ABC)
        - IsAltitudeOfTriangle(AM,ABC)
        - IsBisectorOfAngle(AM,CAB)
        - IsPerpendicularBisectorOfLine(AM,BC)

- name: Converse of three lines in one
  statement: If an angle bisector of a triangle is also a median or an altitude, the triangle is isosceles.
  rank: 2
  formalgeo: [perpendicular_bisector_judgment_per_and_bisect]
  related: [Three lines in one]
  forms:
    - premise: Polygon(ABC)&Collinear(BMC)&Line(AM)&Equal(MeasureOfAngle(CAM),MeasureOfAngle(MAB))
        &Equal(LengthOfLine(BM),LengthOfLine(MC))
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(AC))
        - IsPerpendicularBisectorOfLine(AM,BC)
    - premise: Polygon(ABC)&Collinear(BMC)&Line(AM)&Equal(MeasureOfAngle(CAM),MeasureOfAngle(MAB))
        &Equal(MeasureOfAngle(BMA),90)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(AC))
        - IsPerpendicularBisectorOfLine(AM,BC)

- name: Definition of equilateral triangle
  statement: An equilateral triangle has three equal sides.
  routine: true
  aliases: [sides of an equilateral triangle, three equal sides]
  formalgeo: [equilateral_triangle_judgment_isosceles_and_isosceles]
  related: [Angles of an equilateral triangle, Test for an equilateral triangle]
  forms:
    - premise: Polygon(ABC)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(BC),LengthOfLine(CA))
      conclusion:
        - EquilateralTriangle(ABC)

- name: Angles of an equilateral triangle
  statement: Each angle of an equilateral triangle is 60°.
  aliases: [equilateral triangles are equiangular]
  formalgeo: [equilateral_triangle_property_angle]
  related: [Test for an equilateral triangle]
  forms:
    - premise: Polygon(ABC)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(BC),LengthOfLine(CA))
      conclusion:
        - Equal(MeasureOfAngle(CAB),60)
        - Equal(MeasureOfAngle(ABC),60)
        - Equal(MeasureOfAngle(BCA),60)

- name: Test for an equilateral triangle
  statement: A triangle is equilateral if its angles are equal, or if it is isosceles with an angle of 60°.
  rank: 2
  aliases: [equiangular triangle, isosceles triangle with a 60 degree angle, three equal angles]
  related: [Angles of an equilateral triangle]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCA))
        &Equal(MeasureOfAngle(BCA),MeasureOfAngle(CAB))
      conclusion:
        - EquilateralTriangle(ABC)
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),60)&Equal(MeasureOfAngle(BCA),60)
      conclusion:
        - EquilateralTriangle(ABC)
    - premise: Polygon(ABC)&Equal(LengthOfLine(AB),LengthOfLine(AC))&Equal(MeasureOfAngle(CAB),60)
      conclusion:
        - EquilateralTriangle(ABC)
    - premise: Polygon(ABC)&Equal(LengthOfLine(AB),LengthOfLine(AC))&Equal(MeasureOfAngle(ABC),60)
      conclusion:
        - EquilateralTriangle(ABC)
    - premise: Polygon(ACB)&Equal(LengthOfLine(AB),LengthOfLine(AC))&Equal(MeasureOfAngle(CBA),60)
      conclusion:
        - EquilateralTriangle(ACB)

- name: Definition of median
  statement: A median joins a vertex to the midpoint of the opposite side.
  routine: true
  aliases: [median, median of a triangle]
  formalgeo: [median_of_triangle_judgment]
  related: [Median to the hypotenuse, Centroid theorem, Three lines in one, Areas of triangles with a common height]
  forms:
    - premise: Polygon(ABC)&Collinear(BDC)&Line(AD)&Equal(LengthOfLine(BD),LengthOfLine(DC))
      conclusion:
        - IsMedianOfTriangle(AD,ABC)

- name: Definition of altitude
  statement: An altitude runs from a vertex to the line of the opposite side, at 90°.
  routine: true
  aliases: [altitude, height, altitude of a triangle]
  formalgeo: [altitude_of_triangle_judgment]
  forms:
    - premise: Polygon(ABC)&Collinear(BDC)&Line(AD)&Equal(MeasureOfAngle(BDA),90)
      conclusion:
        - IsAltitudeOfTriangle(AD,ABC)
    - premise: Polygon(ABC)&Collinear(DBC)&Line(AD)&Equal(MeasureOfAngle(ADB),90)
      conclusion:
        - IsAltitudeOfTriangle(AD,ABC)
    - premise: Polygon(ACB)&Collinear(DBC)&Line(AD)&Equal(MeasureOfAngle(BDA),90)
      conclusion:
        - IsAltitudeOfTriangle(AD,ACB)
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - IsAltitudeOfTriangle(AB,ABC)
    - premise: Polygon(ACB)&Equal(MeasureOfAngle(CBA),90)
      conclusion:
        - IsAltitudeOfTriangle(AB,ACB)
    - premise: IsAltitudeOfTriangle(AD,ABC)&Collinear(BDC)
      conclusion:
        - PerpendicularBetweenLine(BD,AD)
        - PerpendicularBetweenLine(AD,CD)
    - premise: IsAltitudeOfTriangle(AD,ABC)&Collinear(DBC)
      conclusion:
        - PerpendicularBetweenLine(AD,BD)
        - PerpendicularBetweenLine(AD,CD)
    - premise: IsAltitudeOfTriangle(AD,ACB)&Collinear(DBC)
      conclusion:
        - PerpendicularBetweenLine(BD,AD)
        - PerpendicularBetweenLine(CD,AD)

- name: Definition of midsegment
  statement: A midsegment joins the midpoints of two sides of a triangle, or of opposite sides of a quadrilateral.
  routine: true
  formalgeo: [midsegment_of_triangle_judgment_midpoint, midsegment_of_quadrilateral_judgment_midpoint]
  forms:
    - premise: Polygon(ABC)&Collinear(ADB)&Collinear(AEC)&Line(DE)&Equal(LengthOfLine(AD),LengthOfLine(DB))
        &Equal(LengthOfLine(AE),LengthOfLine(EC))
      conclusion:
        - IsMidsegmentOfTriangle(DE,ABC)
    - premise: Polygon(ABCD)&Collinear(AEB)&Collinear(DFC)&Line(EF)&Equal(LengthOfLine(AE),LengthOfLine(EB))
        &Equal(LengthOfLine(DF),LengthOfLine(FC))
      conclusion:
        - IsMidsegmentOfQuadrilateral(EF,ABCD)

- name: Midsegment theorem
  statement: The segment between the midpoints of two sides of a triangle is parallel to the third, and half as long.
  aliases: [midpoint theorem, triangle midsegment theorem, midline theorem, midpoint connector theorem,
    line joining the midpoints]
  formalgeo: [midsegment_of_triangle_property_parallel, midsegment_of_triangle_property_length]
  related: [Converse of the midsegment theorem, Midsegment of a trapezoid, Definition of midsegment,
    Definition of midpoint]
  forms:
    - premise: Polygon(ABC)&Collinear(ADB)&Collinear(AEC)&Equal(LengthOfLine(AD),LengthOfLine(DB))
        &Equal(LengthOfLine(AE),LengthOfLine(EC))
      conclusion:
        - Equal(LengthOfLine(DE),Div(LengthOfLine(BC),2))
        - ParallelBetweenLine(DE,BC)

- name: Converse of the midsegment theorem
  statement: A parallel to one side of a triangle through the midpoint of another bisects the third.
  rank: 2
  aliases: [converse of the midpoint theorem]
  formalgeo: [midsegment_of_triangle_judgment_parallel]
  related: [Midsegment theorem]
  forms:
    - premise: ParallelBetweenLine(DE,BC)&Collinear(ADB)&Collinear(AEC)&Equal(LengthOfLine(AD),LengthOfLine(DB))
      conclusion:
        - Equal(LengthOfLine(AE),LengthOfLine(EC))
        - Equal(LengthOfLine(DE),Div(LengthOfLine(BC),2))
        - IsMidsegmentOfTriangle(DE,ABC)
    - premise: ParallelBetweenLine(BC,DE)&Collinear(ADB)&Collinear(AEC)&Equal(LengthOfLine(AD),LengthOfLine(DB))
      conclusion:
        - Equal(LengthOfLine(AE),LengthOfLine(EC))
        - Equal(LengthOfLine(DE),Div(LengthOfLine(BC),2))
        - IsMidsegmentOfTriangle(ED,ACB)
    - premise: ParallelBetweenLine(DE,BC)&Collinear(ADB)&Collinear(AEC)&Equal(LengthOfLine(BC),Mul(2,LengthOfLine(DE)))
      conclusion:
        - Equal(LengthOfLine(AD),LengthOfLine(DB))
        - Equal(LengthOfLine(AE),LengthOfLine(EC))
        - IsMidsegmentOfTriangle(DE,ABC)

- name: Angle bisector theorem
  statement: An angle bisector of a triangle divides the opposite side in the ratio of the other two sides.
  rank: 2
  aliases: [triangle angle bisector theorem, internal bisector theorem, angle bisector ratio]
  formalgeo: [bisector_of_angle_property_line_ratio]
  related: [Converse of the angle bisector theorem, Points on an angle bisector,
    Points equidistant from the arms of an angle, Definition of angle bisector]
  forms:
    - premise: Collinear(CDA)&Angle(ABD)&Angle(DBC)&Equal(MeasureOfAngle(ABD),MeasureOfAngle(DBC))
      conclusion:
        - Equal(Div(LengthOfLine(CD),LengthOfLine(DA)),Div(LengthOfLine(BC),LengthOfLine(BA)))

- name: Converse of the angle bisector theorem
  statement: A line from a vertex that divides the opposite side in the ratio of the other two sides bisects the angle.
  rank: 2
  related: [Angle bisector theorem, Points equidistant from the arms of an angle]
  forms:
    - premise: Polygon(ABC)&Collinear(CDA)&Line(BD)
        &Equal(Div(LengthOfLine(CD),LengthOfLine(DA)),Div(LengthOfLine(BC),LengthOfLine(BA)))
      conclusion:
        - IsBisectorOfAngle(BD,ABC)

- name: Length of an angle bisector
  statement: The bisector BD of triangle ABC has BD² = BA · BC − DA · DC.
  rank: 3
  formalgeo: [bisector_of_angle_property_length_formula]
  forms:
    - premise: Collinear(CDA)&Angle(ABD)&Angle(DBC)&Equal(MeasureOfAngle(ABD),MeasureOfAngle(DBC))
      conclusion:
        - Equal(Pow(LengthOfLine(BD),2),Sub(Mul(LengthOfLine(BA),LengthOfLine(BC)),Mul(LengthOfLine(DA),LengthOfLine(DC))))

- name: Length of a median
  statement: The median AM of triangle ABC has AB² + AC² = 2 AM² + 2 BM².
  rank: 3
  aliases: [Apollonius's theorem]
  forms:
    - premise: Polygon(ABC)&Collinear(BMC)&Line(AM)&Equal(LengthOfLine(BM),LengthOfLine(MC))
      conclusion:
        - Equal(Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(AC),2)),Add(Mul(2,Pow(LengthOfLine(AM),2)),Mul(2,Pow(LengthOfLine(BM),2))))

- name: Stewart's theorem
  statement: For D on side BC of triangle ABC, AB² · DC + AC² · BD = BC · (AD² + BD · DC).
  rank: 4
  related: [Length of a median, Length of an angle bisector]
  forms:
    - premise: Polygon(ABC)&Collinear(BDC)&Line(AD)
      conclusion:
        - Equal(Add(Mul(Pow(LengthOfLine(AB),2),LengthOfLine(DC)),Mul(Pow(LengthOfLine(AC),2),LengthOfLine(BD))),Mul(LengthOfLine(BC),Add(Pow(LengthOfLine(AD),2),Mul(LengthOfLine(BD),LengthOfLine(DC)))))

- name: Law of sines
  statement: The sides of a triangle are proportional to the sines of the opposite angles.
  rank: 3
  aliases: [sine rule, sine formula, extended law of sines]
  formalgeo: [sine_theorem]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Equal(Mul(LengthOfLine(AB),Sin(MeasureOfAngle(ABC))),Mul(LengthOfLine(AC),Sin(MeasureOfAngle(BCA))))
    - premise: Polygon(ABC)&Cocircular(O,ABC)
      conclusion:
        - Equal(LengthOfLine(BC),Mul(2,RadiusOfCircle(O),Sin(MeasureOfAngle(CAB))))
    - premise: IsCircumcenterOfTriangle(O,ABC)
      conclusion:
        - Equal(LengthOfLine(BC),Mul(2,LengthOfLine(OA),Sin(MeasureOfAngle(CAB))))
    - premise: Polygon(ABC)
      conclusion:
        - Equal(LengthOfLine(BC),Mul(2,CircumradiusOfTriangle(ABC),Sin(MeasureOfAngle(CAB))))

- name: Law of cosines
  statement: In any triangle, a² = b² + c² − 2bc cos A.
  rank: 3
  aliases: [cosine rule, cosine formula, Al-Kashi's theorem]
  formalgeo: [cosine_theorem]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Equal(Add(Pow(LengthOfLine(BC),2),Mul(2,LengthOfLine(AB),LengthOfLine(AC),Cos(MeasureOfAngle(CAB)))),Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(AC),2)))
