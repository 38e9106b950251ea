# Parallel lines, their angles and the ratios that they cut.

- name: Parts of parallel lines
  statement: Segments along two parallel lines are parallel.
  routine: true
  aliases: [parallel lines extended, segments of parallel lines, same line]
  formalgeo: [parallel_property_collinear_extend]
  forms:
    - premise: ParallelBetweenLine(AB,CD)&Collinear(MAB)
      conclusion:
        - ParallelBetweenLine(MA,CD)
        - ParallelBetweenLine(MB,CD)
    - premise: ParallelBetweenLine(AB,CD)&Collinear(AMB)
      conclusion:
        - ParallelBetweenLine(AM,CD)
        - ParallelBetweenLine(MB,CD)
    - premise: ParallelBetweenLine(AB,CD)&Collinear(ABM)
      conclusion:
        - ParallelBetweenLine(AM,CD)
        - ParallelBetweenLine(BM,CD)

- name: Alternate angles
  statement: A transversal makes equal alternate angles with parallel lines.
  aliases: [alternate interior angles, alternate exterior angles, Z angles, AIA, alternating angles]
  formalgeo: [parallel_property_alternate_interior_angle]
  related: [Converse of alternate angles, Bend between parallels]
  forms:
    - premise: ParallelBetweenLine(AB,CD)&Line(AD)
      conclusion:
        - Equal(MeasureOfAngle(BAD),MeasureOfAngle(CDA))
    - premise: ParallelBetweenLine(CD,AB)&Line(AD)
      conclusion:
        - Equal(MeasureOfAngle(DAB),MeasureOfAngle(ADC))
    - premise: ParallelBetweenLine(AB,CD)&Collinear(EAD)&Collinear(ADF)
      conclusion:
        - Equal(MeasureOfAngle(EAB),MeasureOfAngle(FDC))
    - premise: ParallelBetweenLine(CD,AB)&Collinear(EAD)&Collinear(ADF)
      conclusion:
        - Equal(MeasureOfAngle(BAE),MeasureOfAngle(CDF))

- name: Converse of alternate angles
  statement: Lines that make equal alternate angles with a transversal are parallel.
  aliases: [converse of alternate interior angles, converse of alternate exterior angles]
  formalgeo: [parallel_judgment_alternate_interior_angle]
  related: [Alternate angles]
  forms:
    - premise: Angle(BAD)&Angle(CDA)&Equal(MeasureOfAngle(BAD),MeasureOfAngle(CDA))&Less(MeasureOfAngle(BAD),180)
      conclusion:
        - ParallelBetweenLine(AB,CD)
    - premise: Angle(DAB)&Angle(ADC)&Equal(MeasureOfAngle(DAB),MeasureOfAngle(ADC))&Less(MeasureOfAngle(DAB),180)
      conclusion:
        - ParallelBetweenLine(CD,AB)
    - premise: Collinear(EAD)&Collinear(ADF)&Angle(EAB)&Angle(FDC)&Equal(MeasureOfAngle(EAB),MeasureOfAngle(FDC))
        &Less(MeasureOfAngle(EAB),180)
      conclusion:
        - ParallelBetweenLine(AB,CD)
    - premise: Collinear(EAD)&Collinear(ADF)&Angle(BAE)&Angle(CDF)&Equal(MeasureOfAngle(BAE),MeasureOfAngle(CDF))
        &Less(MeasureOfAngle(BAE),180)
      conclusion:
        - ParallelBetweenLine(CD,AB)

- name: Corresponding angles
  statement: A transversal makes equal corresponding angles with parallel lines.
  aliases: [corresponding angles postulate, F angles]
  formalgeo: [parallel_property_corresponding_angle]
  related: [Converse of corresponding angles, Corresponding parts of congruent triangles,
    Corresponding parts of similar triangles, Corresponding parts of congruent quadrilaterals,
    Corresponding parts of similar quadrilaterals]
  forms:
    - premise: ParallelBetweenLine(AB,CD)&Collinear(EAC)
      conclusion:
        - Equal(MeasureOfAngle(EAB),MeasureOfAngle(ACD))
    - premise: ParallelBetweenLine(CD,AB)&Collinear(EAC)
      conclusion:
        - Equal(MeasureOfAngle(BAE),MeasureOfAngle(DCA))

- name: Converse of corresponding angles
  statement: Lines that make equal corresponding angles with a transversal are parallel.
  formalgeo: [parallel_judgment_corresponding_angle]
  related: [Corresponding angles]
  forms:
    - premise: Collinear(EAC)&Angle(EAB)&Angle(ACD)&Equal(MeasureOfAngle(EAB),MeasureOfAngle(ACD))
        &Less(MeasureOfAngle(EAB),180)
      conclusion:
        - ParallelBetweenLine(AB,CD)
    - premise: Collinear(EAC)&Angle(BAE)&Angle(DCA)&Equal(MeasureOfAngle(BAE),MeasureOfAngle(DCA))
        &Less(MeasureOfAngle(BAE),180)
      conclusion:
        - ParallelBetweenLine(CD,AB)

- name: Co-interior angles
  statement: Between parallel lines, the interior angles on one side of a transversal add up to 180°.
  aliases: [same-side interior angles, consecutive interior angles, allied angles, C angles, U angles,
    same-side exterior angles, co-exterior angles, interior angles on the same side of the transversal,
    interior angles between parallel lines, ipsilateral angles]
  formalgeo: [parallel_property_ipsilateral_internal_angle]
  related: [Converse of co-interior angles, Consecutive angles of a parallelogram, Bend between parallels]
  forms:
    - premise: ParallelBetweenLine(AB,CD)&Line(AC)
      conclusion:
        - Equal(Add(MeasureOfAngle(BAC),MeasureOfAngle(ACD)),180)
    - premise: ParallelBetweenLine(AB,CD)&Collinear(EAC)&Collinear(ACF)
      conclusion:
        - Equal(Add(MeasureOfAngle(EAB),MeasureOfAngle(DCF)),180)

- name: Converse of co-interior angles
  statement: If the interior angles on one side of a transversal add up to 180°, the lines are parallel.
  aliases: [converse of same-side interior angles, converse of consecutive interior angles, converse of allied angles]
  formalgeo: [parallel_judgment_ipsilateral_internal_angle]
  related: [Co-interior angles]
  forms:
    - premise: Angle(BAC)&Angle(ACD)&Equal(Add(MeasureOfAngle(BAC),MeasureOfAngle(ACD)),180)
      conclusion:
        - ParallelBetweenLine(AB,CD)
    - premise: Collinear(EAC)&Collinear(ACF)&Angle(EAB)&Angle(DCF)
        &Equal(Add(MeasureOfAngle(EAB),MeasureOfAngle(DCF)),180)
      conclusion:
        - ParallelBetweenLine(AB,CD)

- name: Bend between parallels
  statement: Where a path from one parallel to another bends once, the bend is the sum of the angles at its ends.
  rank: 3
  aliases: [zigzag theorem]
  related: [Alternate angles, Co-interior angles]
  forms:
    - premise: ParallelBetweenLine(AB,CD)&Angle(EBA)&Angle(CDE)&Angle(BED)&Less(MeasureOfAngle(EBA),180)
        &Less(MeasureOfAngle(CDE),180)
      conclusion:
        - Equal(MeasureOfAngle(BED),Add(MeasureOfAngle(EBA),MeasureOfAngle(CDE)))

- name: Lines parallel to the same line
  statement: Two lines parallel to a third are parallel to each other.
  rank: 2
  aliases: [transitivity of parallel lines, parallel to a third line, both parallel]
  formalgeo: [parallel_judgment_par_par]
  related: [One parallel through a point]
  forms:
    - premise: ParallelBetweenLine(AB,CD)&ParallelBetweenLine(CD,EF)
      conclusion:
        - ParallelBetweenLine(AB,EF)
    - premise: ParallelBetweenLine(AB,CD)&ParallelBetweenLine(AB,EF)&Greater(MeasureOfAngle(DCE),0)
        &Less(MeasureOfAngle(DCE),180)
      conclusion:
        - ParallelBetweenLine(CD,EF)

- name: Lines perpendicular to the same line
  statement: Two lines perpendicular to a third are parallel to each other.
  rank: 2
  aliases: [two perpendiculars, both perpendicular, perpendicular to a third line, common perpendicular]
  formalgeo: [parallel_judgment_per_per]
  related: [Perpendicular transversal, One perpendicular through a point]
  forms:
    - premise: Angle(BAC)&Angle(ACD)&Equal(MeasureOfAngle(BAC),90)&Equal(MeasureOfAngle(ACD),90)
      conclusion:
        - ParallelBetweenLine(AB,CD)
    - premise: Angle(BAD)&Angle(CDA)&Equal(MeasureOfAngle(BAD),90)&Equal(MeasureOfAngle(CDA),90)
      conclusion:
        - ParallelBetweenLine(AB,CD)
    - premise: Angle(DAB)&Angle(ADC)&Equal(MeasureOfAngle(DAB),90)&Equal(MeasureOfAngle(ADC),90)
      conclusion:
        - ParallelBetweenLine(CD,AB)
    - premise: Collinear(EAC)&Angle(EAB)&Angle(ACD)&Equal(MeasureOfAngle(EAB),90)&Equal(MeasureOfAngle(ACD),90)
      conclusion:
        - ParallelBetweenLine(AB,CD)
    - premise: Collinear(EAC)&Angle(BAE)&Angle(DCA)&Equal(MeasureOfAngle(BAE),90)&Equal(MeasureOfAngle(DCA),90)
      conclusion:
        - ParallelBetweenLine(CD,AB)
    - premise: Perpendicular(AB,EF)&Perpendicular(CD,EF)&Distinct(ABCD)&Line(AB)&Line(CD)
        &Greater(MeasureOfAngle(BAC),0)&Less(MeasureOfAngle(BAC),180)&Less(MeasureOfAngle(ACD),180)
      conclusion:
        - ParallelBetweenLine(AB,CD)

- name: Perpendicular transversal
  statement: A line perpendicular to one of two parallel lines is perpendicular to the other.
  rank: 2
  aliases: [perpendicular to one of two parallel lines]
  formalgeo: [parallel_property_par_per]
  related: [Lines perpendicular to the same line]
  forms:
    - premise: ParallelBetweenLine(AB,CD)&Line(AC)&Equal(MeasureOfAngle(ACD),90)
      conclusion:
        - PerpendicularBetweenLine(BA,CA)
    - premise: ParallelBetweenLine(CD,AB)&Line(AC)&Equal(MeasureOfAngle(DCA),90)
      conclusion:
        - PerpendicularBetweenLine(CA,BA)
    - premise: ParallelBetweenLine(AB,CD)&Line(AC)&Equal(MeasureOfAngle(BAC),90)
      conclusion:
        - PerpendicularBetweenLine(AC,DC)
    - premise: ParallelBetweenLine(AB,CD)&Perpendicular(AB,EF)
      conclusion:
        - Perpendicular(CD,EF)

- name: Intercept theorem
  statement: Parallel lines cut the lines that cross them in the same ratio.
  aliases: [basic proportionality theorem, BPT, side splitter theorem, triangle proportionality theorem,
    parallel lines cut proportional segments, proportional segments, three parallel lines, proportional intercepts,
    line parallel to one side of a triangle]
  related: [Converse of the intercept theorem, Similar triangles from a parallel, Section of a trapezoid]
  forms:
    - premise: ParallelBetweenLine(DE,BC)&Collinear(ADB)&Collinear(AEC)
      conclusion:
        - Equal(Div(LengthOfLine(AD),LengthOfLine(DB)),Div(LengthOfLine(AE),LengthOfLine(EC)))
        - Equal(Div(LengthOfLine(AD),LengthOfLine(AB)),Div(LengthOfLine(AE),LengthOfLine(AC)))
        - Equal(Div(LengthOfLine(DB),LengthOfLine(AB)),Div(LengthOfLine(EC),LengthOfLine(AC)))
        - Equal(Div(LengthOfLine(AD),LengthOfLine(AB)),Div(LengthOfLine(DE),LengthOfLine(BC)))
    - premise: ParallelBetweenLine(AB,CD)&Collinear(AOD)&Collinear(BOC)
      conclusion:
        - Equal(Div(LengthOfLine(AO),LengthOfLine(OD)),Div(LengthOfLine(BO),LengthOfLine(OC)))
        - Equal(Div(LengthOfLine(AO),LengthOfLine(AD)),Div(LengthOfLine(BO),LengthOfLine(BC)))
        - Equal(Div(LengthOfLine(OD),LengthOfLine(AD)),Div(LengthOfLine(OC),LengthOfLine(BC)))
        - Equal(Div(LengthOfLine(AO),LengthOfLine(OD)),Div(LengthOfLine(AB),LengthOfLine(CD)))
    - premise: ParallelBetweenLine(AD,BE)&Collinear(ABC)&Collinear(DEF)&ParallelBetweenLine(BE,CF)
      conclusion:
        - Equal(Div(LengthOfLine(AB),LengthOfLine(BC)),Div(LengthOfLine(DE),LengthOfLine(EF)))
        - Equal(Div(LengthOfLine(AB),LengthOfLine(AC)),Div(LengthOfLine(DE),LengthOfLine(DF)))
        - Equal(Div(LengthOfLine(BC),LengthOfLine(AC)),Div(LengthOfLine(EF),LengthOfLine(DF)))

- name: Converse of the intercept theorem
  statement: A line that cuts two sides of a triangle in the same ratio is parallel to the third.
  rank: 2
  aliases: [converse of the basic proportionality theorem, converse of BPT, converse of the side splitter theorem,
    converse of the triangle proportionality theorem]
  related: [Intercept theorem]
  forms:
    - premise: Polygon(ABC)&Collinear(ADB)&Collinear(AEC)&Line(DE)
        &Equal(Div(LengthOfLine(AD),LengthOfLine(DB)),Div(LengthOfLine(AE),LengthOfLine(EC)))
      conclusion:
        - ParallelBetweenLine(DE,BC)
    - premise: Polygon(ABC)&Collinear(ADB)&Collinear(AEC)&Line(DE)
        &Equal(Div(LengthOfLine(AD),LengthOfLine(AB)),Div(LengthOfLine(AE),LengthOfLine(AC)))
      conclusion:
        - ParallelBetweenLine(DE,BC)
    - premise: Polygon(OBA)&Collinear(AOD)&Collinear(BOC)&Line(CD)
        &Equal(Div(LengthOfLine(AO),LengthOfLine(OD)),Div(LengthOfLine(BO),LengthOfLine(OC)))
      conclusion:
        - ParallelBetweenLine(AB,CD)
