# Segments, angles, perpendiculars and bisectors.

- name: Segment addition
  statement: If B lies between A and C, then AB + BC = AC.
  routine: true
  aliases: [segment addition postulate, adding segments, segment subtraction, sum of segments, adding lengths,
    betweenness, collinear points, partition postulate, whole is the sum of its parts]
  formalgeo: [line_addition]
  forms:
    - premise: Collinear(ABC)
      conclusion:
        - Equal(LengthOfLine(AC),Add(LengthOfLine(AB),LengthOfLine(BC)))

- name: Definition of midpoint
  statement: A midpoint divides a segment into two equal parts.
  routine: true
  aliases: [midpoint, segment bisector, bisects the segment]
  formalgeo: [midpoint_of_line_judgment]
  forms:
    - premise: Collinear(AMB)&Equal(LengthOfLine(AM),LengthOfLine(MB))
      conclusion:
        - IsMidpointOfLine(M,AB)

- name: Angle addition
  statement: Adjacent angles add up to the angle that they make together.
  routine: true
  aliases: [angle addition postulate, adding angles, angle subtraction, adjacent angles, partition postulate,
    whole is the sum of its parts]
  formalgeo: [angle_addition]
  forms:
    - premise: Angle(ABC)&Angle(CBD)&Angle(ABD)&Less(MeasureOfAngle(ABC),MeasureOfAngle(ABD))
      conclusion:
        - Equal(MeasureOfAngle(ABD),Add(MeasureOfAngle(ABC),MeasureOfAngle(CBD)))

- name: Angles on one ray
  statement: An angle is the same whichever point of an arm names it.
  routine: true
  forms:
    - premise: Collinear(ABC)&Line(AX)
      conclusion:
        - Equal(MeasureOfAngle(XAB),MeasureOfAngle(XAC))
        - Equal(MeasureOfAngle(BAX),MeasureOfAngle(CAX))

- name: Straight angle
  statement: A straight angle is 180°.
  routine: true
  aliases: [flat angle, straight line, half turn]
  formalgeo: [flat_angle]
  related: [Angles on a straight line, Test for collinear points]
  forms:
    - premise: Collinear(ABC)
      conclusion:
        - Equal(MeasureOfAngle(ABC),180)

- name: Angles on a straight line
  statement: Adjacent angles on a straight line add up to 180°.
  routine: true
  aliases: [linear pair, linear pair postulate, linear pairs are supplementary, adjacent supplementary angles,
    angles on a line, adjacent angles on a straight line, supplement postulate]
  formalgeo: [adjacent_complementary_angle]
  related: [Test for collinear points]
  forms:
    - premise: Collinear(AOC)&Angle(AOB)&Angle(BOC)&Less(MeasureOfAngle(AOB),180)
      conclusion:
        - Equal(Add(MeasureOfAngle(AOB),MeasureOfAngle(BOC)),180)

- name: Angles around a point
  statement: The angles around a point add up to 360°.
  routine: true
  aliases: [angles at a point, full turn, full angle, complete angle, round angle, reflex angle, revolution, perigon]
  formalgeo: [round_angle]
  forms:
    - premise: Angle(AOB)&Angle(BOA)
      conclusion:
        - Equal(Add(MeasureOfAngle(AOB),MeasureOfAngle(BOA)),360)

- name: Vertical angles
  statement: Where two lines cross, opposite angles are equal.
  aliases: [vertically opposite angles, vertically opposite, vertical angle congruence, X angles,
    opposite angles at a vertex, opposite angles of intersecting lines, VOA, VAT]
  formalgeo: [vertical_angle]
  forms:
    - premise: Collinear(AOB)&Collinear(COD)&Angle(AOC)&Angle(BOD)
      conclusion:
        - Equal(MeasureOfAngle(AOC),MeasureOfAngle(BOD))

- name: Definition of perpendicular
  statement: Perpendicular lines meet at 90°.
  routine: true
  aliases: [perpendicular, perpendicular lines, right angle, all right angles are equal,
    perpendicular lines form right angles]
  formalgeo: [perpendicular_judgment_angle]
  forms:
    - premise: Angle(AOC)&Equal(MeasureOfAngle(AOC),90)
      conclusion:
        - PerpendicularBetweenLine(AO,CO)
    - premise: PerpendicularBetweenLine(AO,CO)
      conclusion:
        - Perpendicular(AO,CO)
    - premise: Perpendicular(AO,CO)&Angle(AOC)&Less(MeasureOfAngle(AOC),180)
      conclusion:
        - PerpendicularBetweenLine(AO,CO)
    - premise: Perpendicular(AB,CD)&Collinear(AMB)
      conclusion:
        - Perpendicular(AM,CD)
    - premise: Perpendicular(AB,CD)&Collinear(ABM)
      conclusion:
        - Perpendicular(AM,CD)
        - Perpendicular(BM,CD)

- name: Definition of angle bisector
  statement: A bisector divides an angle into two equal angles.
  routine: true
  aliases: [angle bisector, bisector, bisects the angle, bisected angle]
  formalgeo: [bisector_of_angle_judgment_angle_equal]
  related: [Points on an angle bisector, Angle bisector theorem]
  forms:
    - premise: Angle(ABD)&Angle(DBC)&Equal(MeasureOfAngle(ABD),MeasureOfAngle(DBC))&Less(MeasureOfAngle(ABD),180)
      conclusion:
        - IsBisectorOfAngle(BD,ABC)

- name: Points on an angle bisector
  statement: A point on the bisector of an angle is equally far from its two arms.
  rank: 2
  aliases: [angle bisector property, angle bisector equidistant, equidistant from the sides of the angle,
    equidistant from the arms]
  formalgeo: [bisector_of_angle_property_distance_equal]
  related: [Points equidistant from the arms of an angle, Angle bisector theorem]
  forms:
    - premise: Angle(ABD)&Angle(DBC)&Line(DA)&Line(DC)&Equal(MeasureOfAngle(ABD),MeasureOfAngle(DBC))
        &Equal(MeasureOfAngle(DAB),90)&Equal(MeasureOfAngle(BCD),90)
      conclusion:
        - Equal(LengthOfLine(DA),LengthOfLine(DC))
        - Equal(LengthOfLine(BA),LengthOfLine(BC))

- name: Points equidistant from the arms of an angle
  statement: A point inside an angle that is equally far from both arms lies on its bisector.
  rank: 2
  aliases: [converse of the angle bisector property]
  related: [Points on an angle bisector]
  forms:
    - premise: Polygon(ABD)&Polygon(DBC)&Equal(MeasureOfAngle(DAB),90)&Equal(MeasureOfAngle(BCD),90)
        &Equal(LengthOfLine(DA),LengthOfLine(DC))
      conclusion:
        - IsBisectorOfAngle(BD,ABC)

- name: Definition of perpendicular bisector
  statement: A perpendicular bisector crosses a segment at its midpoint, at 90°.
  routine: true
  aliases: [perpendicular bisector]
  formalgeo: [perpendicular_bisector_judgment_per_and_mid]
  related: [Perpendicular bisector theorem, Converse of the perpendicular bisector theorem,
    Perpendicular from the centre to a chord, Line from the centre to a chord's midpoint]
  forms:
    - premise: Collinear(AOB)&Line(CO)&Equal(MeasureOfAngle(AOC),90)&Equal(LengthOfLine(AO),LengthOfLine(OB))
      conclusion:
        - IsPerpendicularBisectorOfLine(CO,AB)

- name: Perpendicular bisector theorem
  statement: A point on the perpendicular bisector of a segment is equally far from its ends.
  aliases: [perpendicular bisector, point on the perpendicular bisector, equidistant from the endpoints,
    perpendicular bisector equidistant]
  formalgeo: [perpendicular_bisector_property_distance_equal, perpendicular_bisector_property_bisector]
  related: [Converse of the perpendicular bisector theorem]
  forms:
    - premise: Collinear(AOB)&Line(CO)&Equal(MeasureOfAngle(AOC),90)&Equal(LengthOfLine(AO),LengthOfLine(OB))
      conclusion:
        - Equal(LengthOfLine(CA),LengthOfLine(CB))
    - premise: Collinear(AOB)&Line(CO)&Angle(BCO)&Angle(OCA)&Equal(MeasureOfAngle(AOC),90)
        &Equal(LengthOfLine(AO),LengthOfLine(OB))
      conclusion:
        - IsBisectorOfAngle(CO,BCA)

- name: Converse of the perpendicular bisector theorem
  statement: A point equally far from the ends of a segment lies on its perpendicular bisector.
  rank: 2
  aliases: [two points equidistant from the endpoints]
  formalgeo: [perpendicular_bisector_judgment_distance_equal]
  related: [Perpendicular bisector theorem]
  forms:
    - premise: Collinear(AOB)&Line(CO)&Equal(MeasureOfAngle(AOC),90)&Equal(LengthOfLine(CA),LengthOfLine(CB))
      conclusion:
        - IsPerpendicularBisectorOfLine(CO,AB)
    - premise: Collinear(AOB)&Angle(AOC)&Equal(LengthOfLine(AO),LengthOfLine(OB))
        &Equal(LengthOfLine(CA),LengthOfLine(CB))&Less(MeasureOfAngle(AOC),180)
      conclusion:
        - IsPerpendicularBisectorOfLine(CO,AB)
    - premise: Collinear(AOB)&Collinear(COD)&Angle(AOC)&Equal(LengthOfLine(CA),LengthOfLine(CB))
        &Equal(LengthOfLine(DA),LengthOfLine(DB))&Less(MeasureOfAngle(AOC),180)
      conclusion:
        - IsPerpendicularBisectorOfLine(CO,AB)
        - IsPerpendicularBisectorOfLine(DO,BA)
    - premise: Collinear(AOB)&Collinear(CDO)&Angle(AOC)&Equal(LengthOfLine(CA),LengthOfLine(CB))
        &Equal(LengthOfLine(DA),LengthOfLine(DB))&Less(MeasureOfAngle(AOC),180)
      conclusion:
        - IsPerpendicularBisectorOfLine(CO,AB)
        - IsPerpendicularBisectorOfLine(DO,AB)
    - premise: Line(AB)&Line(CD)&Distinct(ABCD)&Equal(LengthOfLine(CA),LengthOfLine(CB))
        &Equal(LengthOfLine(DA),LengthOfLine(DB))
      conclusion:
        - Perpendicular(CD,AB)
