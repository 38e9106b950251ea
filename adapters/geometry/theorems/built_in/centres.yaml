# The centres of a triangle, and of a quadrilateral that has one.

- name: Definition of circumcentre
  statement: The circumcentre is equally far from all the vertices.
  routine: true
  aliases: [circumcentre, circumcircle, circumradius, circumscribed circle]
  related: [Perpendicular bisectors meet at the circumcentre]
  forms:
    - premise: IsCircumcenterOfTriangle(O,ABC)
      conclusion:
        - Equal(LengthOfLine(OA),LengthOfLine(OB))
        - Equal(LengthOfLine(OB),LengthOfLine(OC))
    - premise: IsCircumcenterOfQuadrilateral(O,ABCD)
      conclusion:
        - Equal(LengthOfLine(OA),LengthOfLine(OB))
        - Equal(LengthOfLine(OB),LengthOfLine(OC))
        - Equal(LengthOfLine(OC),LengthOfLine(OD))
    - premise: Polygon(ABC)&Line(OA)&Line(OB)&Line(OC)&Equal(LengthOfLine(OA),LengthOfLine(OB))
        &Equal(LengthOfLine(OB),LengthOfLine(OC))
      conclusion:
        - IsCircumcenterOfTriangle(O,ABC)
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,ABC)&Polygon(ABC)
      conclusion:
        - IsCircumcenterOfTriangle(P,ABC)
    - premise: IsCircumcenterOfTriangle(O,ABC)
      conclusion:
        - Equal(CircumradiusOfTriangle(ABC),LengthOfLine(OA))

- name: Perpendicular bisectors meet at the circumcentre
  statement: The perpendicular bisectors of the sides pass through the circumcentre.
  rank: 2
  aliases: [circumcentre theorem, concurrency of perpendicular bisectors]
  formalgeo: [circumcenter_of_triangle_judgment_intersection, circumcenter_of_triangle_property_intersection,
    circumcenter_of_quadrilateral_property_intersection]
  forms:
    - premise: IsPerpendicularBisectorOfLine(OD,AB)&IsPerpendicularBisectorOfLine(OE,CA)&Polygon(ABC)
      conclusion:
        - IsCircumcenterOfTriangle(O,ABC)
    - premise: IsPerpendicularBisectorOfLine(OD,BA)&IsPerpendicularBisectorOfLine(OE,CA)&Polygon(ABC)
      conclusion:
        - IsCircumcenterOfTriangle(O,ABC)
    - premise: IsPerpendicularBisectorOfLine(OD,AB)&IsPerpendicularBisectorOfLine(OE,AC)&Polygon(ACB)
      conclusion:
        - IsCircumcenterOfTriangle(O,ACB)
    - premise: IsCircumcenterOfTriangle(O,ABC)&Collinear(BDC)&Line(OD)&Equal(MeasureOfAngle(BDO),90)
      conclusion:
        - IsPerpendicularBisectorOfLine(OD,BC)
    - premise: IsCircumcenterOfTriangle(O,ACB)&Collinear(BDC)&Line(OD)&Equal(MeasureOfAngle(ODB),90)
      conclusion:
        - IsPerpendicularBisectorOfLine(OD,CB)
    - premise: IsCircumcenterOfTriangle(O,ABC)&Collinear(BDC)&Line(OD)&Equal(MeasureOfAngle(CDO),90)
      conclusion:
        - IsPerpendicularBisectorOfLine(OD,CB)
    - premise: IsCircumcenterOfTriangle(O,ACB)&Collinear(BDC)&Line(OD)&Equal(MeasureOfAngle(ODC),90)
      conclusion:
        - IsPerpendicularBisectorOfLine(OD,BC)
    - premise: IsCircumcenterOfTriangle(O,ABC)&Collinear(BDC)&Angle(BDO)&Equal(LengthOfLine(BD),LengthOfLine(DC))
        &Less(MeasureOfAngle(BDO),180)
      conclusion:
        - IsPerpendicularBisectorOfLine(OD,BC)
    - premise: IsCircumcenterOfTriangle(O,ABC)&Collinear(BDC)&Angle(CDO)&Equal(LengthOfLine(BD),LengthOfLine(DC))
        &Less(MeasureOfAngle(CDO),180)
      conclusion:
        - IsPerpendicularBisectorOfLine(OD,CB)
    - premise: IsCircumcenterOfQuadrilateral(O,ABCD)&Collinear(BEC)&Line(OE)&Equal(MeasureOfAngle(BEO),90)
      conclusion:
        - IsPerpendicularBisectorOfLine(OE,BC)
    - premise: IsCircumcenterOfQuadrilateral(O,ABCD)&Collinear(BEC)&Angle(BEO)&Equal(LengthOfLine(BE),LengthOfLine(EC))
        &Less(MeasureOfAngle(BEO),180)
      conclusion:
        - IsPerpendicularBisectorOfLine(OE,BC)

- name: Angle bisectors meet at the incentre
  statement: The angle bisectors of a triangle meet at the centre of its incircle.
  rank: 2
  aliases: [incentre, incircle, inscribed circle, concurrency of angle bisectors]
  formalgeo: [incenter_of_triangle_judgment_intersection]
  related: [Angle at the incentre, Radius of the incircle, Points on an angle bisector, Tangents from a point,
    Tangent and radius]
  forms:
    - premise: Polygon(ABC)&IsBisectorOfAngle(BO,ABC)&IsBisectorOfAngle(CO,BCA)
      conclusion:
        - IsIncenterOfTriangle(O,ABC)
    - premise: IsTangentOfCircle(AD,O)&Collinear(ADB)&IsTangentOfCircle(BE,O)&Collinear(BEC)&IsTangentOfCircle(CF,O)
        &Collinear(CFA)&Polygon(ABC)&IsCentreOfCircle(P,O)
      conclusion:
        - IsIncenterOfTriangle(P,ABC)

- name: Angle at the incentre
  statement: At the incentre I of triangle ABC, ∠BIC = 90° + ∠A / 2.
  rank: 2
  forms:
    - premise: IsIncenterOfTriangle(O,ABC)
      conclusion:
        - Equal(MeasureOfAngle(COB),Add(90,Div(MeasureOfAngle(CAB),2)))

- name: Radius of the incircle
  statement: A triangle's area is its inradius times half its perimeter. In a right triangle, r = (a + b − c) / 2.
  rank: 2
  aliases: [inradius, inradius formula]
  forms:
    - premise: IsTangentOfCircle(AD,O)&Collinear(ADB)&IsTangentOfCircle(BE,O)&Collinear(BEC)&IsTangentOfCircle(CF,O)
        &Collinear(CFA)&Polygon(ABC)
      conclusion:
        - Equal(Mul(2,AreaOfTriangle(ABC)),Mul(RadiusOfCircle(O),Add(LengthOfLine(AB),LengthOfLine(BC),LengthOfLine(CA))))
    - premise: IsTangentOfCircle(AD,O)&Collinear(ADB)&IsTangentOfCircle(BE,O)&Collinear(BEC)&IsTangentOfCircle(CF,O)
        &Collinear(CFA)&Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Equal(Mul(2,RadiusOfCircle(O)),Sub(Add(LengthOfLine(AB),LengthOfLine(BC)),LengthOfLine(CA)))

- name: Medians meet at the centroid
  statement: The three medians of a triangle meet at one point.
  rank: 2
  aliases: [concurrency of medians, definition of centroid]
  formalgeo: [centroid_of_triangle_judgment_intersection, centroid_of_triangle_property_intersection]
  related: [Centroid theorem]
  forms:
    - premise: Polygon(ABC)&Collinear(AMB)&Collinear(CNA)&Collinear(COM)&Collinear(BON)
        &Equal(LengthOfLine(AM),LengthOfLine(MB))&Equal(LengthOfLine(CN),LengthOfLine(NA))
      conclusion:
        - IsCentroidOfTriangle(O,ABC)
    - premise: IsCentroidOfTriangle(O,ABC)&Collinear(AOM)&Collinear(BMC)
      conclusion:
        - IsMedianOfTriangle(AM,ABC)
    - premise: IsCentroidOfTriangle(O,ABC)&IsMidpointOfLine(M,BC)
      conclusion:
        - Collinear(AOM)

- name: Centroid theorem
  statement: "The centroid divides each median in the ratio 2 : 1."
  rank: 2
  aliases: [centroid divides the median, centre of gravity, two thirds of the median, "medians divide each other 2:1"]
  formalgeo: [centroid_of_triangle_property_line_ratio]
  related: [Medians meet at the centroid]
  forms:
    - premise: IsCentroidOfTriangle(O,ABC)&Collinear(AOM)&Collinear(BMC)
      conclusion:
        - Equal(LengthOfLine(OA),Mul(2,LengthOfLine(OM)))
    - premise: Polygon(ABC)&Collinear(AMB)&Collinear(CNA)&Collinear(COM)&Collinear(BON)
        &Equal(LengthOfLine(AM),LengthOfLine(MB))&Equal(LengthOfLine(CN),LengthOfLine(NA))
      conclusion:
        - Equal(LengthOfLine(OC),Mul(2,LengthOfLine(OM)))
        - Equal(LengthOfLine(OB),Mul(2,LengthOfLine(ON)))

- name: Altitudes meet at the orthocentre
  statement: The three altitudes of a triangle meet at one point.
  rank: 2
  aliases: [orthocentre, concurrency of altitudes]
  formalgeo: [orthocenter_of_triangle_judgment_intersection, orthocenter_of_triangle_property_intersection]
  related: [Angle at the orthocentre]
  forms:
    - premise: IsAltitudeOfTriangle(CD,CAB)&IsAltitudeOfTriangle(BE,BCA)&Collinear(COD)&Collinear(BOE)
      conclusion:
        - IsOrthocenterOfTriangle(O,ABC)
    - premise: IsOrthocenterOfTriangle(O,ABC)&Collinear(AOD)&Collinear(BDC)
      conclusion:
        - IsAltitudeOfTriangle(AD,ABC)
    - premise: IsOrthocenterOfTriangle(O,ABC)&Line(AO)
      conclusion:
        - Perpendicular(AO,BC)

- name: Angle at the orthocentre
  statement: At the orthocentre H of triangle ABC with acute angles at B and C, ∠BHC = ∠B + ∠C.
  rank: 2
  formalgeo: [orthocenter_of_triangle_property_angle]
  forms:
    - premise: IsOrthocenterOfTriangle(O,ABC)&Angle(COB)&Less(MeasureOfAngle(COB),180)
      conclusion:
        - Equal(MeasureOfAngle(COB),Add(MeasureOfAngle(ABC),MeasureOfAngle(BCA)))
