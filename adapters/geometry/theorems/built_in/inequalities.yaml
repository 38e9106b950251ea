# Inequalities. In a form that concludes one, each inequality of the premise must be derived too.

- name: Whole and part
  statement: The whole is greater than its part.
  routine: true
  aliases: [whole is greater than the part, part is less than the whole, comparison property of inequality]
  related: [Segment addition, Angle addition, Arc addition, Area addition]
  forms:
    - premise: Collinear(ABC)
      conclusion:
        - Greater(LengthOfLine(AC),LengthOfLine(AB))
    - premise: Angle(ABC)&Angle(CBD)&Angle(ABD)&Equal(MeasureOfAngle(ABD),Add(MeasureOfAngle(ABC),MeasureOfAngle(CBD)))
      conclusion:
        - Greater(MeasureOfAngle(ABD),MeasureOfAngle(ABC))
        - Greater(MeasureOfAngle(ABD),MeasureOfAngle(CBD))

- name: Vertices of a triangle
  statement: The vertices of a triangle are not collinear.
  routine: true
  aliases: [non-collinear points]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Not(Collinear(ABC))

- name: Triangle inequality
  statement: Any two sides of a triangle are together greater than the third, so their difference is less than it.
  aliases: [sum of two sides is greater than the third side, sum of two sides of a triangle is greater than the third,
    difference of two sides is less than the third side, third side is less than the sum of the other two, reverse
    triangle inequality, straight line is the shortest distance between two points, straight line is the shortest line
    from one point to another, shortest path is a straight line]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Greater(Add(LengthOfLine(AB),LengthOfLine(BC)),LengthOfLine(AC))
    - premise: Line(AB)&Line(BC)&Line(AC)
      conclusion:
        - GreaterEqual(Add(LengthOfLine(AB),LengthOfLine(BC)),LengthOfLine(AC))

- name: Angle opposite the longer side
  statement: In a triangle, the greater side has the greater angle opposite it, and the smaller side the smaller angle.
  aliases: [angle opposite the greater side is greater, angle opposite the shorter side is smaller, greater side greater
    angle, side-angle inequality]
  related: [Side opposite the greater angle]
  forms:
    - premise: Polygon(ABC)&Greater(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - Greater(MeasureOfAngle(BCA),MeasureOfAngle(ABC))
    - premise: Polygon(ABC)&Greater(LengthOfLine(AC),LengthOfLine(AB))
      conclusion:
        - Greater(MeasureOfAngle(ABC),MeasureOfAngle(BCA))
    - premise: Polygon(ABC)&GreaterEqual(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - GreaterEqual(MeasureOfAngle(BCA),MeasureOfAngle(ABC))
    - premise: Polygon(ABC)&GreaterEqual(LengthOfLine(AC),LengthOfLine(AB))
      conclusion:
        - GreaterEqual(MeasureOfAngle(ABC),MeasureOfAngle(BCA))

- name: Side opposite the greater angle
  statement: In a triangle, the greater angle has the greater side opposite it, and the smaller angle the smaller side.
  aliases: [side opposite the greater angle is longer, side opposite the smaller angle is shorter, greater angle greater
    side, angle-side inequality, side opposite the obtuse angle is the longest]
  related: [Angle opposite the longer side, Hypotenuse is the longest side]
  forms:
    - premise: Polygon(ABC)&Greater(MeasureOfAngle(BCA),MeasureOfAngle(ABC))
      conclusion:
        - Greater(LengthOfLine(AB),LengthOfLine(AC))
    - premise: Polygon(ABC)&Greater(MeasureOfAngle(ABC),MeasureOfAngle(BCA))
      conclusion:
        - Greater(LengthOfLine(AC),LengthOfLine(AB))
    - premise: Polygon(ABC)&GreaterEqual(MeasureOfAngle(BCA),MeasureOfAngle(ABC))
      conclusion:
        - GreaterEqual(LengthOfLine(AB),LengthOfLine(AC))
    - premise: Polygon(ABC)&GreaterEqual(MeasureOfAngle(ABC),MeasureOfAngle(BCA))
      conclusion:
        - GreaterEqual(LengthOfLine(AC),LengthOfLine(AB))

- name: Exterior angle inequality
  statement: An exterior angle of a triangle is greater than either remote interior angle.
  aliases: [exterior angle is greater than the interior opposite angle, exterior angle is greater than a remote interior
    angle, exterior angle of a triangle is greater]
  related: [Exterior angle of a triangle]
  forms:
    - premise: Polygon(ABC)&Collinear(BCD)
      conclusion:
        - Greater(MeasureOfAngle(ACD),MeasureOfAngle(CAB))
        - Greater(MeasureOfAngle(ACD),MeasureOfAngle(ABC))
    - premise: Polygon(ABC)&Collinear(DBC)
      conclusion:
        - Greater(MeasureOfAngle(DBA),MeasureOfAngle(CAB))
        - Greater(MeasureOfAngle(DBA),MeasureOfAngle(BCA))

- name: Hypotenuse is the longest side
  statement: The hypotenuse of a right triangle is greater than each leg, so the perpendicular is the shortest way from
    a point to a line.
  aliases: [hypotenuse is longer than a leg, leg is shorter than the hypotenuse, perpendicular is the shortest distance,
    perpendicular is the shortest segment from a point to a line, side opposite the right angle is the longest]
  related: [Side opposite the greater angle]
  forms:
    - premise: RightTriangle(ABC)
      conclusion:
        - Greater(LengthOfLine(AC),LengthOfLine(AB))
        - Greater(LengthOfLine(AC),LengthOfLine(BC))

- name: Hinge theorem
  statement: If two triangles have two pairs of equal sides, the one with the greater included angle has the greater
    third side.
  rank: 2
  aliases: [SAS inequality, open mouth theorem, scissors theorem]
  related: [Converse of the hinge theorem]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(LengthOfLine(AB),LengthOfLine(DE))
        &Equal(LengthOfLine(BC),LengthOfLine(EF))&Greater(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
      conclusion:
        - Greater(LengthOfLine(AC),LengthOfLine(DF))
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(BC),LengthOfLine(DE))&Greater(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
      conclusion:
        - Greater(LengthOfLine(AC),LengthOfLine(DF))

- name: Converse of the hinge theorem
  statement: If two triangles have two pairs of equal sides, the one with the greater third side has the greater
    included angle.
  rank: 2
  aliases: [SSS inequality]
  related: [Hinge theorem]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(LengthOfLine(AB),LengthOfLine(DE))
        &Equal(LengthOfLine(BC),LengthOfLine(EF))&Greater(LengthOfLine(AC),LengthOfLine(DF))
      conclusion:
        - Greater(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(BC),LengthOfLine(DE))&Greater(LengthOfLine(AC),LengthOfLine(DF))
      conclusion:
        - Greater(MeasureOfAngle(ABC),MeasureOfAngle(DEF))

- name: Square opposite an acute or obtuse angle
  statement: In a triangle, the square of the side opposite an acute angle is less than the sum of the other two
    squares, and opposite an obtuse angle it is greater.
  rank: 2
  aliases: [Pythagorean inequality]
  related: [Test for an acute or obtuse angle]
  forms:
    - premise: Polygon(ABC)&Less(MeasureOfAngle(ABC),90)
      conclusion:
        - Less(Pow(LengthOfLine(AC),2),Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(BC),2)))
    - premise: Polygon(ABC)&Greater(MeasureOfAngle(ABC),90)
      conclusion:
        - Greater(Pow(LengthOfLine(AC),2),Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(BC),2)))

- name: Test for an acute or obtuse angle
  statement: An angle of a triangle is acute if the square of the opposite side is less than the sum of the other two
    squares, and obtuse if it is greater.
  rank: 2
  aliases: [converse of the Pythagorean inequality, acute triangle test, obtuse triangle test]
  related: [Square opposite an acute or obtuse angle]
  forms:
    - premise: Polygon(ABC)&Less(Pow(LengthOfLine(AC),2),Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(BC),2)))
      conclusion:
        - Less(MeasureOfAngle(ABC),90)
    - premise: Polygon(ABC)&Greater(Pow(LengthOfLine(AC),2),Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(BC),2)))
      conclusion:
        - Greater(MeasureOfAngle(ABC),90)

- name: Diameter is the longest chord
  statement: No chord of a circle is longer than a diameter, and one that misses the centre is shorter.
  rank: 2
  aliases: [chord is shorter than the diameter, diameter is greater than any other chord]
  forms:
    - premise: Cocircular(O,AB)&Line(AB)
      conclusion:
        - LessEqual(LengthOfLine(AB),DiameterOfCircle(O))
    - premise: Cocircular(O,AB)&IsCentreOfCircle(P,O)&Polygon(PAB)
      conclusion:
        - Less(LengthOfLine(AB),DiameterOfCircle(O))
    - premise: Not(IsDiameterOfCircle(AB,O))&Cocircular(O,AB)
      conclusion:
        - Less(LengthOfLine(AB),DiameterOfCircle(O))
    - premise: IsDiameterOfCircle(AC,O)&Cocircular(O,B)&Line(AB)&Distinct(BC)
      conclusion:
        - Less(LengthOfLine(AB),DiameterOfCircle(O))

- name: Longer chord is nearer the centre
  statement: Of two chords of a circle, the greater is at the smaller distance from the centre, and conversely.
  rank: 2
  aliases: [chord nearer the centre is longer, shorter chord is farther from the centre]
  forms:
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(AMB)&Perpendicular(PM,AB)&Cocircular(O,CD)
        &Collinear(CND)&Perpendicular(PN,CD)&Greater(LengthOfLine(AB),LengthOfLine(CD))
      conclusion:
        - Less(LengthOfLine(PM),LengthOfLine(PN))
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(AMB)&Perpendicular(PM,AB)&Cocircular(O,CD)
        &Collinear(CND)&Perpendicular(PN,CD)&Less(LengthOfLine(PM),LengthOfLine(PN))
      conclusion:
        - Greater(LengthOfLine(AB),LengthOfLine(CD))

- name: Points of a chord or a tangent
  statement: A point of a chord lies inside the circle. A point of its extension, or of a tangent, lies outside.
  rank: 2
  aliases: [chord lies inside the circle, tangent lies outside the circle]
  forms:
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(AMB)
      conclusion:
        - Less(LengthOfLine(PM),RadiusOfCircle(O))
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(ABM)
      conclusion:
        - Greater(LengthOfLine(PM),RadiusOfCircle(O))
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(MAB)
      conclusion:
        - Greater(LengthOfLine(PM),RadiusOfCircle(O))
    - premise: IsCentreOfCircle(P,O)&IsTangentOfCircle(MA,O)
      conclusion:
        - Greater(LengthOfLine(PM),RadiusOfCircle(O))
