# Circles: radii, arcs, angles, chords and tangents.

- name: Radii of a circle
  statement: All radii of a circle are equal.
  routine: true
  aliases: [radius, equal radii, definition of a circle, radii of the same circle]
  formalgeo: [radius_of_circle_property_length_equal]
  forms:
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,A)
      conclusion:
        - Equal(LengthOfLine(PA),RadiusOfCircle(O))

- name: Definition of diameter
  statement: A diameter is a chord through the centre. It is twice the radius, and halves the circle.
  routine: true
  aliases: [diameter, diameter is twice the radius, radius is half the diameter, chord through the centre]
  formalgeo: [circle_property_length_of_radius_and_diameter, diameter_of_circle_judgment_pass_centre,
    diameter_of_circle_judgment_length_equal, diameter_of_circle_property_length_equal]
  related: [Angle in a semicircle, Converse of the angle in a semicircle]
  forms:
    - premise: Circle(O)
      conclusion:
        - Equal(DiameterOfCircle(O),Mul(2,RadiusOfCircle(O)))
    - premise: IsCentreOfCircle(P,O)&Collinear(APB)&Cocircular(O,AB)
      conclusion:
        - IsDiameterOfCircle(AB,O)
    - premise: Cocircular(O,AB)&Line(AB)&Equal(LengthOfLine(AB),DiameterOfCircle(O))
      conclusion:
        - IsDiameterOfCircle(AB,O)
    - premise: IsDiameterOfCircle(AB,O)
      conclusion:
        - Equal(LengthOfLine(AB),DiameterOfCircle(O))
        - Equal(MeasureOfArc(OAB),180)
    - premise: IsDiameterOfCircle(AB,O)&IsCentreOfCircle(P,O)
      conclusion:
        - Collinear(APB)

- name: Arc addition
  statement: Adjacent arcs add up, and a whole circle is 360°.
  routine: true
  aliases: [arc addition postulate, adding arcs, sum of arcs, full circle, whole circle,
    arcs of a circle add up to 360, major and minor arcs]
  formalgeo: [arc_addition_measure, arc_addition_length, round_arc]
  forms:
    - premise: Cocircular(O,ABC)
      conclusion:
        - Equal(MeasureOfArc(OAC),Add(MeasureOfArc(OAB),MeasureOfArc(OBC)))
        - Equal(LengthOfArc(OAC),Add(LengthOfArc(OAB),LengthOfArc(OBC)))
    - premise: Arc(OAB)
      conclusion:
        - Equal(Add(MeasureOfArc(OAB),MeasureOfArc(OBA)),360)

- name: Central angle
  statement: An arc has the measure of its angle at the centre.
  routine: true
  aliases: [central angle equals its arc, arc measure, measure of an arc, angle at the centre]
  formalgeo: [arc_property_center_angle]
  related: [Inscribed angle theorem]
  forms:
    - premise: IsCentreOfCircle(P,O)&Arc(OAB)&Angle(BPA)
      conclusion:
        - Equal(MeasureOfArc(OAB),MeasureOfAngle(BPA))

- name: Definition of congruent arcs
  statement: In one circle, arcs with equal measures or equal lengths are congruent.
  routine: true
  aliases: [congruent arcs, midpoint of an arc]
  formalgeo: [congruent_arc_judgment_length_equal, congruent_arc_judgment_measure_equal,
    congruent_arc_property_length_equal, congruent_arc_property_measure_equal]
  related: [Equal arcs have equal chords, Equal chords have equal arcs, Inscribed angle theorem]
  forms:
    - premise: Arc(OAB)&Arc(OCD)&Distinct(AC)&Equal(MeasureOfArc(OAB),MeasureOfArc(OCD))
      conclusion:
        - CongruentBetweenArc(OAB,OCD)
    - premise: Arc(OAB)&Arc(OCD)&Distinct(AC)&Equal(LengthOfArc(OAB),LengthOfArc(OCD))
      conclusion:
        - CongruentBetweenArc(OAB,OCD)
    - premise: CongruentBetweenArc(OAB,QCD)
      conclusion:
        - Equal(MeasureOfArc(OAB),MeasureOfArc(QCD))
        - Equal(LengthOfArc(OAB),LengthOfArc(QCD))
    - premise: Cocircular(O,AMB)&Equal(MeasureOfArc(OAM),MeasureOfArc(OMB))
      conclusion:
        - IsMidpointOfArc(M,OAB)

- name: Inscribed angle theorem
  statement: An angle at the circumference is half its arc, and so half the angle at the centre.
  aliases: [angle at the centre is twice the angle at the circumference, angle at the circumference,
    inscribed angle is half the arc, inscribed angle is half the central angle, half the intercepted arc,
    angle at the centre, angle at the centre is double, half the central angle, star trek lemma, arrowhead theorem]
  formalgeo: [arc_property_circumference_angle_external, arc_property_circumference_angle_internal]
  related: [Angles in the same segment, Angle in a semicircle, Converse of the angle in a semicircle,
    Opposite angles of a cyclic quadrilateral]
  forms:
    - premise: Cocircular(O,ABC)&Angle(BCA)
      conclusion:
        - Equal(MeasureOfAngle(BCA),Div(MeasureOfArc(OAB),2))
        - Equal(MeasureOfAngle(BCA),Sub(180,Div(MeasureOfArc(OBA),2)))
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,ABC)&Angle(BCA)&Angle(BPA)
      conclusion:
        - Equal(MeasureOfAngle(BPA),Mul(2,MeasureOfAngle(BCA)))

- name: Angles in the same segment
  statement: Angles at the circumference that stand on the same arc are equal.
  aliases: [same segment, same arc, angles on the same arc, angles on the same chord,
    angles subtended by the same arc, inscribed angles on the same arc, angles on equal arcs, bow tie theorem]
  related: [Inscribed angle theorem, Test for concyclic points]
  forms:
    - premise: Cocircular(O,ABCD)&Angle(BCA)&Angle(BDA)
      conclusion:
        - Equal(MeasureOfAngle(BCA),MeasureOfAngle(BDA))
    - premise: Concyclic(ABCD)&Polygon(ABC)&Polygon(ABD)
      conclusion:
        - Equal(MeasureOfAngle(BCA),MeasureOfAngle(BDA))

- name: Angle in a semicircle
  statement: An angle at the circumference that stands on a diameter is a right angle.
  aliases: [semicircle, Thales's circle theorem, angle on a diameter, angle subtended by a diameter,
    diameter subtends a right angle, angle inscribed in a semicircle]
  formalgeo: [diameter_of_circle_property_right_angle]
  related: [Converse of the angle in a semicircle]
  forms:
    - premise: IsDiameterOfCircle(AB,O)&Cocircular(O,ABC)&Angle(BCA)
      conclusion:
        - Equal(MeasureOfAngle(BCA),90)
        - PerpendicularBetweenLine(BC,AC)

- name: Converse of the angle in a semicircle
  statement: A right angle at the circumference stands on a diameter.
  rank: 2
  aliases: [converse of Thales's theorem, hypotenuse is a diameter, right inscribed angle]
  formalgeo: [diameter_of_circle_judgment_right_angle]
  related: [Angle in a semicircle, Test for concyclic points]
  forms:
    - premise: Cocircular(O,ABC)&Angle(BCA)&Equal(MeasureOfAngle(BCA),90)
      conclusion:
        - IsDiameterOfCircle(AB,O)
        - Equal(LengthOfLine(AB),DiameterOfCircle(O))

- name: Definition of concyclic points
  statement: Points on one circle are concyclic.
  routine: true
  aliases: [points on a circle]
  forms:
    - premise: Cocircular(O,ABCD)
      conclusion:
        - Concyclic(ABCD)

- name: Opposite angles of a cyclic quadrilateral
  statement: The opposite angles of a cyclic quadrilateral add up to 180°.
  aliases: [cyclic quadrilateral, inscribed quadrilateral, quadrilateral inscribed in a circle,
    angles in opposite segments, opposite angles are supplementary]
  related: [Exterior angle of a cyclic quadrilateral, Test for concyclic points, Angles in the same segment,
    Inscribed angle theorem]
  forms:
    - premise: Cocircular(O,ABCD)&Angle(ABC)&Angle(CDA)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(CDA)),180)
    - premise: Concyclic(ABCD)&Polygon(ABCD)
      conclusion:
        - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(CDA)),180)

- name: Exterior angle of a cyclic quadrilateral
  statement: An exterior angle of a cyclic quadrilateral equals the opposite interior angle.
  rank: 2
  related: [Opposite angles of a cyclic quadrilateral, Test for concyclic points]
  forms:
    - premise: Cocircular(O,ABCD)&Collinear(BCE)&Angle(DCE)&Angle(DAB)
      conclusion:
        - Equal(MeasureOfAngle(DCE),MeasureOfAngle(DAB))
    - premise: Cocircular(O,DCBA)&Collinear(BCE)&Angle(ECD)&Angle(BAD)
      conclusion:
        - Equal(MeasureOfAngle(ECD),MeasureOfAngle(BAD))

- name: Test for concyclic points
  statement: Four points are concyclic if opposite angles add up to 180°, or if two of them see the other two at equal
    angles from one side.
  rank: 2
  aliases: [concyclic, converse of the cyclic quadrilateral theorem, converse of angles in the same segment,
    line subtends equal angles, chord subtends equal angles]
  related: [Opposite angles of a cyclic quadrilateral, Angles in the same segment]
  forms:
    - premise: Polygon(ABCD)&Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(CDA)),180)
      conclusion:
        - Concyclic(ABCD)
    - premise: Polygon(ABC)&Polygon(ABD)&Distinct(CD)&Equal(MeasureOfAngle(BCA),MeasureOfAngle(BDA))
      conclusion:
        - Concyclic(ABCD)
    - premise: IsCircumcenterOfTriangle(P,ABC)&Line(PD)&Distinct(ABCD)&Equal(LengthOfLine(PA),LengthOfLine(PD))
      conclusion:
        - Concyclic(ABCD)

- name: Ptolemy's theorem
  statement: In a cyclic quadrilateral, the product of the diagonals is the sum of the products of opposite sides.
  rank: 3
  forms:
    - premise: Cocircular(O,ABCD)&Polygon(ABCD)&Line(AC)&Line(BD)
      conclusion:
        - Equal(Mul(LengthOfLine(AC),LengthOfLine(BD)),Add(Mul(LengthOfLine(AB),LengthOfLine(CD)),Mul(LengthOfLine(BC),LengthOfLine(DA))))

- name: Equal arcs have equal chords
  statement: In one circle or in equal circles, equal arcs have equal chords.
  rank: 2
  aliases: [equal central angles have equal chords]
  formalgeo: [congruent_arc_property_chord_equal]
  related: [Equal chords have equal arcs]
  forms:
    - premise: Arc(OAB)&Arc(OCD)&Line(AB)&Line(CD)&Distinct(AC)&Equal(MeasureOfArc(OAB),MeasureOfArc(OCD))
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(CD))
    - premise: CongruentBetweenArc(OAB,QCD)&Line(AB)&Line(CD)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(CD))

- name: Equal chords have equal arcs
  statement: In one circle, equal chords cut off equal minor arcs, and equal major arcs.
  rank: 2
  aliases: [equal chords, equal chords subtend equal angles]
  formalgeo: [congruent_arc_judgment_chord_equal]
  related: [Equal arcs have equal chords, Equal chords are equally far from the centre, Inscribed angle theorem]
  forms:
    - premise: Arc(OAB)&Arc(OCD)&Line(AB)&Line(CD)&Distinct(AC)&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Less(MeasureOfArc(OAB),180)&Less(MeasureOfArc(OCD),180)
      conclusion:
        - CongruentBetweenArc(OAB,OCD)
        - CongruentBetweenArc(OBA,ODC)

- name: Equal chords are equally far from the centre
  statement: In one circle, equal chords are equally far from the centre.
  rank: 2
  aliases: [equal chords are equidistant from the centre]
  related: [Chords equally far from the centre are equal]
  forms:
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(AMB)&Line(PM)&Cocircular(O,CD)&Collinear(CND)&Line(PN)
        &Distinct(MN)&Equal(MeasureOfAngle(AMP),90)&Equal(MeasureOfAngle(CNP),90)
        &Equal(LengthOfLine(AB),LengthOfLine(CD))
      conclusion:
        - Equal(LengthOfLine(PM),LengthOfLine(PN))

- name: Chords equally far from the centre are equal
  statement: In one circle, chords equally far from the centre are equal.
  rank: 2
  aliases: [chords equidistant from the centre]
  related: [Equal chords are equally far from the centre]
  forms:
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(AMB)&Line(PM)&Cocircular(O,CD)&Collinear(CND)&Line(PN)
        &Distinct(MN)&Equal(MeasureOfAngle(AMP),90)&Equal(MeasureOfAngle(CNP),90)
        &Equal(LengthOfLine(PM),LengthOfLine(PN))
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(CD))

- name: Arcs between parallel chords
  statement: Parallel chords cut off equal arcs between them.
  rank: 2
  aliases: [parallel chords]
  forms:
    - premise: ParallelBetweenLine(AD,BC)&Cocircular(O,ABCD)
      conclusion:
        - Equal(MeasureOfArc(OAB),MeasureOfArc(OCD))
        - Equal(LengthOfLine(AB),LengthOfLine(CD))

- name: Perpendicular from the centre to a chord
  statement: The perpendicular from the centre to a chord bisects the chord and its arcs.
  aliases: [radius perpendicular to a chord, diameter perpendicular to a chord, perpendicular bisects the chord,
    perpendicular chord theorem, chord bisector theorem, perpendicular bisector of a chord, vertical diameter theorem]
  formalgeo: [circle_property_chord_perpendicular_bisect_chord, circle_property_chord_perpendicular_bisect_arc]
  related: [Line from the centre to a chord's midpoint]
  forms:
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(AMB)&Line(PM)&Equal(MeasureOfAngle(AMP),90)
      conclusion:
        - IsPerpendicularBisectorOfLine(PM,AB)
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,ADB)&Collinear(AMB)&Collinear(PMD)&Equal(MeasureOfAngle(AMP),90)
      conclusion:
        - IsMidpointOfArc(D,OAB)
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,ADB)&Collinear(AMB)&Collinear(DPM)&Equal(MeasureOfAngle(BMP),90)
      conclusion:
        - IsMidpointOfArc(D,OAB)

- name: Line from the centre to a chord's midpoint
  statement: A line from the centre that bisects a chord or its arc is the chord's perpendicular bisector.
  rank: 2
  aliases: [radius bisects the chord, diameter bisects the chord, midpoint of a chord]
  formalgeo: [circle_property_chord_perpendicular_bisect_chord, circle_property_chord_perpendicular_bisect_arc]
  related: [Perpendicular from the centre to a chord]
  forms:
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(AMB)&Line(PM)&Equal(LengthOfLine(AM),LengthOfLine(MB))
        &Less(MeasureOfAngle(AMP),180)
      conclusion:
        - IsPerpendicularBisectorOfLine(PM,AB)
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,ADB)&Collinear(AMB)&Collinear(PMD)
        &Equal(LengthOfLine(AM),LengthOfLine(MB))
      conclusion:
        - IsMidpointOfArc(D,OAB)
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,ADB)&Collinear(AMB)&Collinear(DPM)
        &Equal(LengthOfLine(AM),LengthOfLine(MB))
      conclusion:
        - IsMidpointOfArc(D,OAB)
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,ADB)&Collinear(AMB)&Collinear(PMD)
        &Equal(MeasureOfArc(OAD),MeasureOfArc(ODB))
      conclusion:
        - IsPerpendicularBisectorOfLine(PM,AB)
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,ADB)&Collinear(AMB)&Collinear(DPM)
        &Equal(MeasureOfArc(OAD),MeasureOfArc(ODB))
      conclusion:
        - IsPerpendicularBisectorOfLine(PM,BA)

- name: Definition of tangent
  statement: A tangent touches the circle at one point, from wherever along the line it is named.
  routine: true
  aliases: [tangent line, point of tangency]
  related: [Tangent and radius, Test for a tangent, Tangents from a point, Right-triangle trigonometry]
  forms:
    - premise: IsTangentOfCircle(PA,O)&Collinear(PAQ)
      conclusion:
        - IsTangentOfCircle(QA,O)
    - premise: IsTangentOfCircle(PA,O)&Collinear(PQA)
      conclusion:
        - IsTangentOfCircle(QA,O)
    - premise: IsTangentOfCircle(PA,O)&Collinear(QPA)
      conclusion:
        - IsTangentOfCircle(QA,O)

- name: Tangent and radius
  statement: A tangent is perpendicular to the radius at its point of contact.
  aliases: [tangent is perpendicular to the radius, tangent is perpendicular to the diameter,
    radius meets the tangent at a right angle, tangent is perpendicular]
  formalgeo: [tangent_of_circle_property_perpendicular]
  related: [Test for a tangent]
  forms:
    - premise: IsTangentOfCircle(PA,O)&IsCentreOfCircle(Q,O)&Angle(QAP)&Less(MeasureOfAngle(QAP),180)
      conclusion:
        - Equal(MeasureOfAngle(QAP),90)
        - PerpendicularBetweenLine(QA,PA)
    - premise: IsTangentOfCircle(PA,O)&IsCentreOfCircle(Q,O)&Angle(PAQ)&Less(MeasureOfAngle(PAQ),180)
      conclusion:
        - Equal(MeasureOfAngle(PAQ),90)
        - PerpendicularBetweenLine(PA,QA)
    - premise: IsTangentOfCircle(PA,O)&IsCentreOfCircle(Q,O)
      conclusion:
        - Perpendicular(QA,PA)
    - premise: IsTangentOfCircle(PA,O)&IsDiameterOfCircle(AB,O)
      conclusion:
        - Perpendicular(BA,PA)

- name: Test for a tangent
  statement: A line perpendicular to a radius at its end is a tangent.
  rank: 2
  aliases: [converse of the tangent radius theorem, perpendicular to the radius]
  formalgeo: [tangent_of_circle_judgment_perpendicular]
  related: [Tangent and radius]
  forms:
    - premise: IsCentreOfCircle(Q,O)&Cocircular(O,A)&Angle(QAP)&Equal(MeasureOfAngle(QAP),90)
      conclusion:
        - IsTangentOfCircle(PA,O)
    - premise: IsCentreOfCircle(Q,O)&Cocircular(O,A)&Angle(PAQ)&Equal(MeasureOfAngle(PAQ),90)
      conclusion:
        - IsTangentOfCircle(PA,O)

- name: Tangents from a point
  statement: The two tangents from a point are equal, and the line to the centre bisects the angle between them.
  aliases: [equal tangents, two tangents theorem, tangents from an external point, tangent segments, tangent lengths,
    tangents from the same point, ice cream cone theorem, hat theorem]
  formalgeo: [tangent_of_circle_property_length_equal]
  related: [Angle between secants or tangents]
  forms:
    - premise: IsTangentOfCircle(PA,O)&IsTangentOfCircle(PB,O)&Distinct(AB)
      conclusion:
        - Equal(LengthOfLine(PA),LengthOfLine(PB))
    - premise: IsTangentOfCircle(PA,O)&IsTangentOfCircle(PB,O)&IsCentreOfCircle(Q,O)&Line(PQ)&Angle(APB)
        &Less(MeasureOfAngle(APB),180)
      conclusion:
        - IsBisectorOfAngle(PQ,APB)
        - Equal(MeasureOfAngle(PQA),MeasureOfAngle(BQP))

- name: Alternate segment theorem
  statement: The angle between a tangent and a chord is half the arc between them, and equals the angle in the alternate
    segment.
  rank: 2
  aliases: [tangent-chord angle, tangent chord theorem, angle between a tangent and a chord,
    angle in the alternate segment]
  formalgeo: [circle_property_angle_of_osculation]
  related: [Converse of the alternate segment theorem]
  forms:
    - premise: IsTangentOfCircle(PA,O)&Arc(OAB)&Angle(BAP)&Less(MeasureOfAngle(BAP),180)
      conclusion:
        - Equal(MeasureOfAngle(BAP),Div(MeasureOfArc(OAB),2))
    - premise: IsTangentOfCircle(PA,O)&Arc(OBA)&Angle(PAB)&Less(MeasureOfAngle(PAB),180)
      conclusion:
        - Equal(MeasureOfAngle(PAB),Div(MeasureOfArc(OBA),2))
    - premise: IsTangentOfCircle(PA,O)&Cocircular(O,ABC)&Angle(BAP)&Angle(BCA)&Less(MeasureOfAngle(BAP),180)
      conclusion:
        - Equal(MeasureOfAngle(BAP),MeasureOfAngle(BCA))
    - premise: IsTangentOfCircle(PA,O)&Cocircular(O,CBA)&Angle(PAB)&Angle(ACB)&Less(MeasureOfAngle(PAB),180)
      conclusion:
        - Equal(MeasureOfAngle(PAB),MeasureOfAngle(ACB))

- name: Converse of the alternate segment theorem
  statement: A line that meets a chord's end at the angle in the alternate segment is a tangent.
  rank: 2
  aliases: [converse of the tangent chord theorem]
  related: [Alternate segment theorem]
  forms:
    - premise: Cocircular(O,ABC)&Angle(BAP)&Angle(BCA)&Equal(MeasureOfAngle(BAP),MeasureOfAngle(BCA))
      conclusion:
        - IsTangentOfCircle(PA,O)
    - premise: Cocircular(O,CBA)&Angle(PAB)&Angle(ACB)&Equal(MeasureOfAngle(PAB),MeasureOfAngle(ACB))
      conclusion:
        - IsTangentOfCircle(PA,O)

- name: Intersecting chords theorem
  statement: When two chords cross, the products of their parts are equal.
  rank: 2
  aliases: [chord-chord power theorem, crossing chords, products of chord segments, power of a point]
  formalgeo: [circle_property_circular_power_chord_and_chord]
  related: [Angle between chords, Power of a point from the centre]
  forms:
    - premise: Collinear(AEB)&Collinear(CED)&Cocircular(O,ACBD)
      conclusion:
        - Equal(Mul(LengthOfLine(EA),LengthOfLine(EB)),Mul(LengthOfLine(EC),LengthOfLine(ED)))
    - premise: Collinear(AEB)&Collinear(CED)&Concyclic(ACBD)
      conclusion:
        - Equal(Mul(LengthOfLine(EA),LengthOfLine(EB)),Mul(LengthOfLine(EC),LengthOfLine(ED)))

- name: Intersecting secants theorem
  statement: For two secants from a point, the products of the whole and the outer part are equal.
  rank: 2
  aliases: [secant-secant power theorem, two secants theorem, secant segments, power of a point]
  formalgeo: [circle_property_circular_power_segment_and_segment_line]
  related: [Angle between secants or tangents, Power of a point from the centre]
  forms:
    - premise: Collinear(PAB)&Collinear(PCD)&Cocircular(O,ACDB)
      conclusion:
        - Equal(Mul(LengthOfLine(PA),LengthOfLine(PB)),Mul(LengthOfLine(PC),LengthOfLine(PD)))
    - premise: Collinear(PAB)&Collinear(PCD)&Concyclic(ACDB)
      conclusion:
        - Equal(Mul(LengthOfLine(PA),LengthOfLine(PB)),Mul(LengthOfLine(PC),LengthOfLine(PD)))

- name: Tangent-secant theorem
  statement: The square of a tangent from a point is the product of a secant from it and the secant's outer part.
  rank: 2
  aliases: [secant-tangent power theorem, power of a point]
  formalgeo: [circle_property_circular_power_tangent_and_segment_line]
  related: [Angle between secants or tangents, Power of a point from the centre]
  forms:
    - premise: IsTangentOfCircle(PA,O)&Collinear(PCD)&Cocircular(O,CD)
      conclusion:
        - Equal(Pow(LengthOfLine(PA),2),Mul(LengthOfLine(PC),LengthOfLine(PD)))

- name: Power of a point from the centre
  statement: The product of a point's distances to a circle along any line is the difference between the squares of the
    radius and of its distance from the centre.
  rank: 3
  related: [Intersecting chords theorem, Intersecting secants theorem, Tangent-secant theorem]
  forms:
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(AEB)&Line(PE)
      conclusion:
        - Equal(Add(Mul(LengthOfLine(EA),LengthOfLine(EB)),Pow(LengthOfLine(PE),2)),Pow(RadiusOfCircle(O),2))
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,AB)&Collinear(EAB)&Line(PE)
      conclusion:
        - Equal(Add(Mul(LengthOfLine(EA),LengthOfLine(EB)),Pow(RadiusOfCircle(O),2)),Pow(LengthOfLine(PE),2))
    - premise: IsTangentOfCircle(EA,O)&IsCentreOfCircle(P,O)&Collinear(ECP)&Cocircular(O,C)
      conclusion:
        - Equal(Pow(LengthOfLine(EA),2),Mul(LengthOfLine(EC),Add(LengthOfLine(EC),Mul(2,RadiusOfCircle(O)))))
    - premise: IsCircumcenterOfTriangle(P,ABC)&Collinear(AEB)&Line(PE)
      conclusion:
        - Equal(Add(Mul(LengthOfLine(EA),LengthOfLine(EB)),Pow(LengthOfLine(PE),2)),Pow(LengthOfLine(PA),2))

- name: Angle between chords
  statement: The angle between two crossing chords is half the sum of the arcs that it and its opposite stand on.
  rank: 2
  aliases: [half the sum of the arcs, angle inside a circle, angles of intersecting chords]
  related: [Intersecting chords theorem]
  forms:
    - premise: Collinear(AEB)&Collinear(CED)&Cocircular(O,ACBD)
      conclusion:
        - Equal(Mul(2,MeasureOfAngle(CEA)),Add(MeasureOfArc(OAC),MeasureOfArc(OBD)))

- name: Angle between secants or tangents
  statement: The angle between two secants or tangents from a point is half the difference of the arcs between them.
  rank: 2
  aliases: [half the difference of the arcs, angle outside a circle, secant angle, angle between tangents,
    tangent-secant angle, exterior angle of a circle, circumscribed angle]
  formalgeo: [circle_property_circular_power_tangent_and_segment_angle,
    circle_property_circular_power_segment_and_segment_angle]
  forms:
    - premise: Collinear(PAB)&Collinear(PCD)&Cocircular(O,ACDB)
      conclusion:
        - Equal(Sub(MeasureOfArc(ODB),MeasureOfArc(OAC)),Mul(2,MeasureOfAngle(APC)))
    - premise: IsTangentOfCircle(PA,O)&Collinear(PCD)&Cocircular(O,ACD)
      conclusion:
        - Equal(Sub(MeasureOfArc(ODA),MeasureOfArc(OAC)),Mul(2,MeasureOfAngle(APC)))
    - premise: IsTangentOfCircle(PA,O)&Collinear(PCD)&Cocircular(O,DCA)
      conclusion:
        - Equal(Sub(MeasureOfArc(OAD),MeasureOfArc(OCA)),Mul(2,MeasureOfAngle(CPA)))
    - premise: IsTangentOfCircle(PA,O)&IsTangentOfCircle(PB,O)&Angle(APB)&Less(MeasureOfAngle(APB),180)
      conclusion:
        - Equal(Sub(MeasureOfArc(OBA),MeasureOfArc(OAB)),Mul(2,MeasureOfAngle(APB)))
        - Equal(Add(MeasureOfAngle(APB),MeasureOfArc(OAB)),180)

- name: Circumference of a circle
  statement: A circle's circumference is 2πr.
  aliases: [circumference, perimeter of a circle]
  formalgeo: [circle_perimeter_formula]
  related: [Arc length]
  forms:
    - premise: Circle(O)
      conclusion:
        - Equal(PerimeterOfCircle(O),Mul(2,pi,RadiusOfCircle(O)))

- name: Area of a circle
  statement: A circle's area is πr².
  formalgeo: [circle_area_formula]
  related: [Area of a sector]
  forms:
    - premise: Circle(O)
      conclusion:
        - Equal(AreaOfCircle(O),Mul(pi,Pow(RadiusOfCircle(O),2)))

- name: Arc length
  statement: An arc of n° has length nπr / 180.
  rank: 2
  aliases: [fraction of the circumference]
  formalgeo: [arc_length_formula]
  forms:
    - premise: Arc(OAB)
      conclusion:
        - Equal(LengthOfArc(OAB),Div(Mul(MeasureOfArc(OAB),pi,RadiusOfCircle(O)),180))

- name: Area of a sector
  statement: A sector of n° has area nπr² / 360.
  rank: 2
  formalgeo: [sector_area_formula]
  forms:
    - premise: Arc(OAB)
      conclusion:
        - Equal(AreaOfSector(OAB),Div(Mul(MeasureOfArc(OAB),pi,Pow(RadiusOfCircle(O),2)),360))

- name: Perimeter of a sector
  statement: A sector's perimeter is its arc and two radii.
  routine: true
  aliases: [perimeter]
  formalgeo: [sector_perimeter_formula]
  forms:
    - premise: Arc(OAB)
      conclusion:
        - Equal(PerimeterOfSector(OAB),Add(LengthOfArc(OAB),Mul(2,RadiusOfCircle(O))))

- name: Arcs in proportion
  statement: In one circle, the lengths of arcs are in the ratio of their measures.
  rank: 4
  aliases: [similar arcs]
  formalgeo: [similar_arc_judgment_cocircular, similar_arc_property_ratio, similar_arc_property_length_ratio,
    similar_arc_property_measure_ratio]
  related: [Arc length]
  forms:
    - premise: Arc(OAB)&Arc(OCD)
      conclusion:
        - SimilarBetweenArc(OAB,OCD)
    - premise: SimilarBetweenArc(OAB,QCD)
      conclusion:
        - Equal(LengthOfArc(OAB),Mul(LengthOfArc(QCD),RatioOfSimilarArc(QCD,OAB)))
        - Equal(MeasureOfArc(OAB),Mul(MeasureOfArc(QCD),RatioOfSimilarArc(QCD,OAB)))
        - Equal(Mul(RatioOfSimilarArc(OAB,QCD),RatioOfSimilarArc(QCD,OAB)),1)
