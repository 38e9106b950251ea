# The vocabulary: FormalGeo7k's predicates, and a few that students need beside them.
#
# Polygons and arcs run counter-clockwise. Angle ABC turns clockwise from ray BA to ray BC, so it is the interior
# angle of a polygon ABC, and CBA is the rest of the turn.
#
#   needs       what the construction must hold for the predicate to make sense
#   same        other orders of the letters that mean the same; their compositions are implied
#   implies     what the definition gives at once
#   circles     the letters that name circles; the others name points
#   open_ended  the last group may go on for more letters
#   on_request  theorems speak of the measure only in a problem that does

relations:
  Point(A): {meaning: A is a point.}
  Line(AB): {meaning: Segment AB is drawn., same: [BA]}
  Angle(ABC): {meaning: Angle ABC is drawn. It may be reflex.}
  Polygon(ABC): {meaning: "A simple polygon, counter-clockwise. It need not be convex.", open_ended: true}
  Circle(O): {meaning: O is a circle., circles: O}
  Arc(OAB): {meaning: The arc of circle O counter-clockwise from A to B., circles: O}
  Collinear(ABC): {meaning: B lies strictly between A and C., same: [CBA]}
  Cocircular(O,A): {meaning: "The points lie on circle O, counter-clockwise.", circles: O, open_ended: true}
  Distinct(AB): {meaning: No two of the letters name the same point., open_ended: true}
  Concyclic(ABCD):
    meaning: The four points lie on one circle, in any order.
    needs: [Point(A), Point(B), Point(C), Point(D)]
    same: [BACD, BCDA]
  Perpendicular(AB,CD):
    meaning: Lines AB and CD are at right angles, wherever they meet.
    needs: [Point(A), Point(B), Point(C), Point(D)]
    same: ["BA,CD", "CD,AB"]

  IsMidpointOfLine(M,AB):
    meaning: M is the midpoint of AB.
    needs: [Point(M), Line(AB), Collinear(AMB)]
    same: ["M,BA"]
    implies:
      - Equal(LengthOfLine(AM),LengthOfLine(MB))
      - Equal(LengthOfLine(AB),Mul(2,LengthOfLine(AM)))
  ParallelBetweenLine(AB,CD):
    meaning: AB and CD point the same way, and CD lies to the right as one goes from A to B.
    needs: [Line(AB), Line(CD)]
    same: ["DC,BA"]
  PerpendicularBetweenLine(AO,CO):
    meaning: Angle AOC is 90°.
    needs: [Line(AO), Line(CO)]
    implies:
      - Equal(MeasureOfAngle(AOC),90)
  IsPerpendicularBisectorOfLine(CO,AB):
    meaning: O is the midpoint of AB, and angle AOC is 90°.
    needs: [Line(CO), Line(AB), Collinear(AOB)]
    implies:
      - IsMidpointOfLine(O,AB)
      - PerpendicularBetweenLine(AO,CO)
      - PerpendicularBetweenLine(CO,BO)
  IsBisectorOfAngle(BD,ABC):
    meaning: Ray BD lies inside angle ABC and halves it.
    needs: [Line(BD), Angle(ABC)]
    implies:
      - Equal(MeasureOfAngle(ABD),MeasureOfAngle(DBC))
      - Equal(MeasureOfAngle(ABC),Mul(2,MeasureOfAngle(ABD)))

  RightTriangle(ABC):
    meaning: Triangle ABC has a right angle at B.
    needs: [Polygon(ABC)]
    implies:
      - PerpendicularBetweenLine(AB,CB)
  IsoscelesTriangle(ABC):
    meaning: Triangle ABC has AB = AC.
    needs: [Polygon(ABC)]
    implies:
      - Equal(LengthOfLine(AB),LengthOfLine(AC))
  IsoscelesRightTriangle(ABC):
    meaning: Triangle ABC has AB = AC and a right angle at A.
    needs: [Polygon(ABC)]
    implies: [IsoscelesTriangle(ABC), RightTriangle(CAB)]
  EquilateralTriangle(ABC):
    meaning: Triangle ABC has three equal sides.
    needs: [Polygon(ABC)]
    same: [BCA]
    implies: [IsoscelesTriangle(ABC), IsoscelesTriangle(BCA), IsoscelesTriangle(CAB)]
  IsMedianOfTriangle(AD,ABC):
    meaning: D is the midpoint of side BC.
    needs: [Line(AD), Polygon(ABC), Collinear(BDC)]
    implies:
      - IsMidpointOfLine(D,BC)
  # Which oriented angles are right depends on where the foot falls, so the library's definition gives those.
  IsAltitudeOfTriangle(AD,ABC):
    meaning: D is the foot of the perpendicular from A to line BC.
    needs: [Line(AD), Polygon(ABC)]
    implies:
      - Equal(LengthOfLine(AD),HeightOfTriangle(ABC))
      - Perpendicular(AD,BC)
  IsMidsegmentOfTriangle(DE,ABC):
    meaning: D and E are the midpoints of AB and AC.
    needs: [Line(DE), Polygon(ABC), Collinear(ADB), Collinear(AEC)]
    implies:
      - IsMidpointOfLine(D,AB)
      - IsMidpointOfLine(E,AC)
  IsCircumcenterOfTriangle(O,ABC):
    meaning: O is the centre of the circle through A, B and C.
    needs: [Point(O), Polygon(ABC)]
    same: ["O,BCA"]
  IsIncenterOfTriangle(O,ABC):
    meaning: O lies on the three angle bisectors.
    needs: [Point(O), Polygon(ABC)]
    same: ["O,BCA"]
    implies:
      - IsBisectorOfAngle(AO,CAB)
      - IsBisectorOfAngle(BO,ABC)
      - IsBisectorOfAngle(CO,BCA)
  IsCentroidOfTriangle(O,ABC):
    meaning: O lies on the three medians.
    needs: [Point(O), Polygon(ABC)]
    same: ["O,BCA"]
  IsOrthocenterOfTriangle(O,ABC):
    meaning: O lies on the lines of the three altitudes. It may be a vertex.
    needs: [Point(O), Polygon(ABC)]
    same: ["O,BCA"]
  CongruentBetweenTriangle(ABC,DEF):
    meaning: △ABC ≅ △DEF.
    needs: [Polygon(ABC), Polygon(DEF)]
    same: ["BCA,EFD", "DEF,ABC"]
  MirrorCongruentBetweenTriangle(ABC,DEF):
    meaning: △ABC ≅ △DFE.
    needs: [Polygon(ABC), Polygon(DEF)]
    same: ["BCA,FDE", "DEF,ABC"]
  SimilarBetweenTriangle(ABC,DEF):
    meaning: △ABC ∼ △DEF.
    needs: [Polygon(ABC), Polygon(DEF)]
    same: ["BCA,EFD", "DEF,ABC"]
  MirrorSimilarBetweenTriangle(ABC,DEF):
    meaning: △ABC ∼ △DFE.
    needs: [Polygon(ABC), Polygon(DEF)]
    same: ["BCA,FDE", "DEF,ABC"]

  Parallelogram(ABCD):
    meaning: Both pairs of opposite sides are parallel.
    needs: [Polygon(ABCD)]
    same: [BCDA]
    implies:
      - ParallelBetweenLine(AD,BC)
      - ParallelBetweenLine(BA,CD)
  Kite(ABCD):
    meaning: AB = AD and CB = CD.
    needs: [Polygon(ABCD)]
    same: [CDAB]
    implies:
      - Equal(LengthOfLine(AB),LengthOfLine(AD))
      - Equal(LengthOfLine(CB),LengthOfLine(CD))
  Rhombus(ABCD):
    meaning: A parallelogram with four equal sides.
    needs: [Polygon(ABCD)]
    same: [BCDA]
    implies: [Parallelogram(ABCD), Kite(ABCD), Kite(BCDA)]
  Rectangle(ABCD):
    meaning: A parallelogram with four right angles.
    needs: [Polygon(ABCD)]
    same: [BCDA]
    implies:
      - Parallelogram(ABCD)
      - PerpendicularBetweenLine(DA,BA)
      - PerpendicularBetweenLine(AB,CB)
      - PerpendicularBetweenLine(BC,DC)
      - PerpendicularBetweenLine(CD,AD)
  Square(ABCD):
    meaning: A rectangle with four equal sides.
    needs: [Polygon(ABCD)]
    same: [BCDA]
    implies: [Rectangle(ABCD), Rhombus(ABCD)]
  Trapezoid(ABCD):
    meaning: AD is parallel to BC, and the legs AB and CD are not parallel.
    needs: [Polygon(ABCD)]
    same: [CDAB]
    implies:
      - ParallelBetweenLine(AD,BC)
  IsoscelesTrapezoid(ABCD):
    meaning: A trapezoid with equal legs AB and CD.
    needs: [Polygon(ABCD)]
    same: [CDAB]
    implies:
      - Trapezoid(ABCD)
      - Equal(LengthOfLine(AB),LengthOfLine(CD))
  RightTrapezoid(ABCD):
    meaning: A trapezoid with right angles at A and B.
    needs: [Polygon(ABCD)]
    implies:
      - Trapezoid(ABCD)
      - PerpendicularBetweenLine(DA,BA)
      - PerpendicularBetweenLine(AB,CB)
  IsAltitudeOfQuadrilateral(EF,ABCD):
    meaning: E is on line AD and F on line BC, and EF is perpendicular to both.
    needs: [Line(EF), Polygon(ABCD)]
    implies:
      - Equal(LengthOfLine(EF),HeightOfQuadrilateral(ABCD))
      - Perpendicular(EF,BC)
      - Perpendicular(EF,AD)
  IsMidsegmentOfQuadrilateral(EF,ABCD):
    meaning: E and F are the midpoints of AB and CD.
    needs: [Line(EF), Polygon(ABCD), Collinear(AEB), Collinear(DFC)]
    same: ["FE,CDAB"]
    implies:
      - IsMidpointOfLine(E,AB)
      - IsMidpointOfLine(F,CD)
  IsCircumcenterOfQuadrilateral(O,ABCD):
    meaning: O is the centre of a circle through the four vertices.
    needs: [Point(O), Polygon(ABCD)]
    same: ["O,BCDA"]
  IsIncenterOfQuadrilateral(O,ABCD):
    meaning: O lies on the four angle bisectors.
    needs: [Point(O), Polygon(ABCD)]
    same: ["O,BCDA"]
    implies:
      - IsBisectorOfAngle(AO,DAB)
      - IsBisectorOfAngle(BO,ABC)
      - IsBisectorOfAngle(CO,BCD)
      - IsBisectorOfAngle(DO,CDA)
  CongruentBetweenQuadrilateral(ABCD,EFGH):
    meaning: ABCD ≅ EFGH.
    needs: [Polygon(ABCD), Polygon(EFGH)]
    same: ["BCDA,FGHE", "EFGH,ABCD"]
  MirrorCongruentBetweenQuadrilateral(ABCD,EFGH):
    meaning: ABCD ≅ EHGF.
    needs: [Polygon(ABCD), Polygon(EFGH)]
    same: ["BCDA,HEFG", "EFGH,ABCD"]
  SimilarBetweenQuadrilateral(ABCD,EFGH):
    meaning: ABCD ∼ EFGH.
    needs: [Polygon(ABCD), Polygon(EFGH)]
    same: ["BCDA,FGHE", "EFGH,ABCD"]
  MirrorSimilarBetweenQuadrilateral(ABCD,EFGH):
    meaning: ABCD ∼ EHGF.
    needs: [Polygon(ABCD), Polygon(EFGH)]
    same: ["BCDA,HEFG", "EFGH,ABCD"]

  IsCentreOfCircle(P,O):
    meaning: Point P is the centre of circle O.
    circles: O
    needs: [Point(P), Circle(O)]
  IsDiameterOfCircle(AB,O):
    meaning: Chord AB passes through the centre of circle O.
    circles: O
    needs: [Line(AB), "Cocircular(O,AB)"]
    same: ["BA,O"]
  IsTangentOfCircle(PA,O):
    meaning: Line PA touches circle O at A.
    circles: O
    needs: [Line(PA), "Cocircular(O,A)"]
  IsMidpointOfArc(M,OAB):
    meaning: M halves arc OAB.
    circles: O
    needs: [Point(M), Arc(OAB), "Cocircular(O,AMB)"]
    implies:
      - Equal(LengthOfArc(OAM),LengthOfArc(OMB))
      - Equal(MeasureOfArc(OAM),MeasureOfArc(OMB))
  CongruentBetweenArc(OAB,QCD):
    meaning: The arcs have equal radii and equal measures.
    circles: OQ
    needs: [Arc(OAB), Arc(QCD)]
    same: ["QCD,OAB"]
  SimilarBetweenArc(OAB,QCD):
    meaning: The arcs have equal radii, so their lengths are in the ratio of their measures.
    circles: OQ
    needs: [Arc(OAB), Arc(QCD)]
    same: ["QCD,OAB"]

measures:
  LengthOfLine(AB): {meaning: The distance from A to B., needs: [Line(AB)], same: [BA]}
  MeasureOfAngle(ABC): {meaning: "Angle ABC in degrees, between 0 and 360.", needs: [Angle(ABC)]}

  PerimeterOfTriangle(ABC): {meaning: The sum of the sides., needs: [Polygon(ABC)], same: [BCA]}
  AreaOfTriangle(ABC): {meaning: The area., needs: [Polygon(ABC)], same: [BCA]}
  HeightOfTriangle(ABC): {meaning: The distance from A to line BC., needs: [Polygon(ABC)]}
  RatioOfSimilarTriangle(ABC,DEF):
    meaning: A length in ABC over the matching length in DEF, such as BC / EF.
    needs: [Polygon(ABC), Polygon(DEF)]
    same: ["BCA,EFD"]
  RatioOfMirrorSimilarTriangle(ABC,DEF):
    meaning: A length in ABC over the matching length in DFE, such as BC / EF.
    needs: [Polygon(ABC), Polygon(DEF)]
    same: ["BCA,FDE"]

  PerimeterOfQuadrilateral(ABCD): {meaning: The sum of the sides., needs: [Polygon(ABCD)], same: [BCDA]}
  AreaOfQuadrilateral(ABCD): {meaning: The area., needs: [Polygon(ABCD)], same: [BCDA]}
  HeightOfQuadrilateral(ABCD): {meaning: The distance between the parallel sides AD and BC., needs: [Polygon(ABCD)]}
  RatioOfSimilarQuadrilateral(ABCD,EFGH):
    meaning: A length in ABCD over the matching length in EFGH, such as AB / EF.
    needs: [Polygon(ABCD), Polygon(EFGH)]
    same: ["BCDA,FGHE"]
  RatioOfMirrorSimilarQuadrilateral(ABCD,EFGH):
    meaning: A length in ABCD over the matching length in EHGF, such as AB / EH.
    needs: [Polygon(ABCD), Polygon(EFGH)]
    same: ["BCDA,HEFG"]

  AreaOfPolygon(ABCDE):
    meaning: The area, with five corners or more.
    needs: [Polygon(ABCDE)]
    same: [BCDEA]
    open_ended: true
    on_request: true
  DistanceToLine(A,BC): {meaning: The distance from A to line BC., needs: [Polygon(ABC)], on_request: true}
  CircumradiusOfTriangle(ABC):
    meaning: The radius of the circle through the vertices.
    needs: [Polygon(ABC)]
    same: [BCA]
    on_request: true
  InradiusOfTriangle(ABC):
    meaning: The radius of the circle inside that touches the sides.
    needs: [Polygon(ABC)]
    same: [BCA]
    on_request: true

  RadiusOfCircle(O): {meaning: The radius., circles: O, needs: [Circle(O)]}
  DiameterOfCircle(O): {meaning: Twice the radius., circles: O, needs: [Circle(O)]}
  PerimeterOfCircle(O): {meaning: The circumference., circles: O, needs: [Circle(O)]}
  AreaOfCircle(O): {meaning: The area., circles: O, needs: [Circle(O)]}
  LengthOfArc(OAB): {meaning: The length along the arc., circles: O, needs: [Arc(OAB)]}
  MeasureOfArc(OAB): {meaning: "The arc in degrees, between 0 and 360.", circles: O, needs: [Arc(OAB)]}
  PerimeterOfSector(OAB): {meaning: The arc's length and two radii., circles: O, needs: [Arc(OAB)]}
  AreaOfSector(OAB): {meaning: The area between the arc and its two radii., circles: O, needs: [Arc(OAB)]}
  RatioOfSimilarArc(OAB,QCD):
    meaning: The length of the second arc over that of the first. This is the other way up from the ratios of polygons.
    circles: OQ
    needs: [Arc(OAB), Arc(QCD)]
