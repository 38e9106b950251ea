# Similar figures. Each test has a form for triangles that face the same way, and one for mirror images.

- name: AA similarity
  statement: Triangles with two pairs of equal angles are similar.
  aliases: [AA, AAA, equiangular triangles, two pairs of equal angles, two equal angles]
  formalgeo: [similar_triangle_judgment_aa, mirror_similar_triangle_judgment_aa]
  related: [Similar triangles from a parallel]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(MeasureOfAngle(BCA),MeasureOfAngle(EFD))
      conclusion:
        - SimilarBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FED))
        &Equal(MeasureOfAngle(BCA),MeasureOfAngle(DFE))
      conclusion:
        - MirrorSimilarBetweenTriangle(ABC,DFE)

- name: SAS similarity
  statement: Triangles with an equal angle between two pairs of proportional sides are similar.
  rank: 2
  aliases: [two sides in proportion and the included angle]
  formalgeo: [similar_triangle_judgment_sas, mirror_similar_triangle_judgment_sas]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(CAB),MeasureOfAngle(FDE))
        &Equal(Div(LengthOfLine(AB),LengthOfLine(AC)),Div(LengthOfLine(DE),LengthOfLine(DF)))
      conclusion:
        - SimilarBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(CAB),MeasureOfAngle(EDF))
        &Equal(Div(LengthOfLine(AB),LengthOfLine(AC)),Div(LengthOfLine(DE),LengthOfLine(DF)))
      conclusion:
        - MirrorSimilarBetweenTriangle(ABC,DFE)

- name: SSS similarity
  statement: Triangles with three pairs of proportional sides are similar.
  rank: 2
  aliases: [three sides in proportion]
  formalgeo: [similar_triangle_judgment_sss, mirror_similar_triangle_judgment_sss]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)
        &Equal(Div(LengthOfLine(AB),LengthOfLine(BC)),Div(LengthOfLine(DE),LengthOfLine(EF)))
        &Equal(Div(LengthOfLine(AB),LengthOfLine(CA)),Div(LengthOfLine(DE),LengthOfLine(FD)))
      conclusion:
        - SimilarBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)
        &Equal(Div(LengthOfLine(AB),LengthOfLine(BC)),Div(LengthOfLine(DE),LengthOfLine(EF)))
        &Equal(Div(LengthOfLine(AB),LengthOfLine(CA)),Div(LengthOfLine(DE),LengthOfLine(FD)))
      conclusion:
        - MirrorSimilarBetweenTriangle(ABC,DFE)

- name: HL similarity
  statement: Right triangles whose hypotenuses and one pair of legs are proportional are similar.
  rank: 2
  aliases: [RHS similarity]
  formalgeo: [similar_triangle_judgment_hl, mirror_similar_triangle_judgment_hl]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(DEF),90)
        &Equal(Div(LengthOfLine(AB),LengthOfLine(AC)),Div(LengthOfLine(DE),LengthOfLine(DF)))
      conclusion:
        - SimilarBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(FED),90)
        &Equal(Div(LengthOfLine(AB),LengthOfLine(AC)),Div(LengthOfLine(DE),LengthOfLine(DF)))
      conclusion:
        - MirrorSimilarBetweenTriangle(ABC,DFE)
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(DEF),90)
        &Equal(Div(LengthOfLine(BC),LengthOfLine(AC)),Div(LengthOfLine(EF),LengthOfLine(DF)))
      conclusion:
        - SimilarBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(FED),90)
        &Equal(Div(LengthOfLine(BC),LengthOfLine(AC)),Div(LengthOfLine(EF),LengthOfLine(DF)))
      conclusion:
        - MirrorSimilarBetweenTriangle(ABC,DFE)

- name: Similar triangles from a parallel
  statement: A line parallel to one side of a triangle makes a similar triangle with the lines of the other two.
  rank: 2
  aliases: [parallel line cuts off a similar triangle, fundamental theorem of similarity]
  related: [AA similarity, Intercept theorem]
  forms:
    - premise: ParallelBetweenLine(DE,BC)&Collinear(ADB)&Collinear(AEC)&Polygon(ADE)&Polygon(ABC)
      conclusion:
        - SimilarBetweenTriangle(ADE,ABC)
    - premise: ParallelBetweenLine(AB,CD)&Collinear(AOD)&Collinear(BOC)&Polygon(OBA)&Polygon(OCD)
      conclusion:
        - SimilarBetweenTriangle(OBA,OCD)

- name: Corresponding parts of similar triangles
  statement: Similar triangles have equal angles and proportional sides.
  aliases: [corresponding sides of similar triangles, corresponding angles of similar triangles,
    similar triangles have proportional sides, CSSTP, CASTC, ratio of similarity, scale factor,
    definition of similar triangles, corresponding sides are proportional]
  formalgeo: [similar_triangle_property_ratio, similar_triangle_property_line_ratio,
    similar_triangle_property_angle_equal, mirror_similar_triangle_property_ratio,
    mirror_similar_triangle_property_line_ratio, mirror_similar_triangle_property_angle_equal]
  related: [Corresponding parts of similar quadrilaterals, Perimeters of similar figures]
  forms:
    - premise: SimilarBetweenTriangle(ABC,DEF)
      conclusion:
        - Equal(Div(LengthOfLine(AB),LengthOfLine(DE)),Div(LengthOfLine(BC),LengthOfLine(EF)))
        - Equal(Div(LengthOfLine(BC),LengthOfLine(EF)),Div(LengthOfLine(CA),LengthOfLine(FD)))
        - Equal(Div(LengthOfLine(CA),LengthOfLine(FD)),Div(LengthOfLine(AB),LengthOfLine(DE)))
        - Equal(LengthOfLine(AB),Mul(LengthOfLine(DE),RatioOfSimilarTriangle(ABC,DEF)))
        - Equal(LengthOfLine(BC),Mul(LengthOfLine(EF),RatioOfSimilarTriangle(ABC,DEF)))
        - Equal(LengthOfLine(CA),Mul(LengthOfLine(FD),RatioOfSimilarTriangle(ABC,DEF)))
        - Equal(Mul(RatioOfSimilarTriangle(ABC,DEF),RatioOfSimilarTriangle(DEF,ABC)),1)
        - Equal(MeasureOfAngle(CAB),MeasureOfAngle(FDE))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        - Equal(MeasureOfAngle(BCA),MeasureOfAngle(EFD))
    - premise: MirrorSimilarBetweenTriangle(ABC,DFE)
      conclusion:
        - Equal(Div(LengthOfLine(AB),LengthOfLine(DE)),Div(LengthOfLine(BC),LengthOfLine(EF)))
        - Equal(Div(LengthOfLine(BC),LengthOfLine(EF)),Div(LengthOfLine(CA),LengthOfLine(FD)))
        - Equal(Div(LengthOfLine(CA),LengthOfLine(FD)),Div(LengthOfLine(AB),LengthOfLine(DE)))
        - Equal(LengthOfLine(AB),Mul(LengthOfLine(DE),RatioOfMirrorSimilarTriangle(ABC,DFE)))
        - Equal(LengthOfLine(BC),Mul(LengthOfLine(EF),RatioOfMirrorSimilarTriangle(ABC,DFE)))
        - Equal(LengthOfLine(CA),Mul(LengthOfLine(FD),RatioOfMirrorSimilarTriangle(ABC,DFE)))
        - Equal(Mul(RatioOfMirrorSimilarTriangle(ABC,DFE),RatioOfMirrorSimilarTriangle(DFE,ABC)),1)
        - Equal(MeasureOfAngle(CAB),MeasureOfAngle(EDF))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(FED))
        - Equal(MeasureOfAngle(BCA),MeasureOfAngle(DFE))

- name: Corresponding parts of similar quadrilaterals
  statement: Similar quadrilaterals have equal angles and proportional sides.
  rank: 2
  aliases: [similar quadrilaterals, similar polygons]
  formalgeo: [similar_quadrilateral_property_ratio, similar_quadrilateral_property_line_ratio,
    similar_quadrilateral_property_angle_equal, mirror_similar_quadrilateral_property_ratio,
    mirror_similar_quadrilateral_property_line_ratio, mirror_similar_quadrilateral_property_angle_equal]
  related: [Corresponding parts of similar triangles, Perimeters of similar figures, Areas of similar figures]
  forms:
    - premise: SimilarBetweenQuadrilateral(ABCD,EFGH)
      conclusion:
        - Equal(Div(LengthOfLine(AB),LengthOfLine(EF)),Div(LengthOfLine(BC),LengthOfLine(FG)))
        - Equal(Div(LengthOfLine(BC),LengthOfLine(FG)),Div(LengthOfLine(CD),LengthOfLine(GH)))
        - Equal(Div(LengthOfLine(CD),LengthOfLine(GH)),Div(LengthOfLine(DA),LengthOfLine(HE)))
        - Equal(LengthOfLine(AB),Mul(LengthOfLine(EF),RatioOfSimilarQuadrilateral(ABCD,EFGH)))
        - Equal(LengthOfLine(BC),Mul(LengthOfLine(FG),RatioOfSimilarQuadrilateral(ABCD,EFGH)))
        - Equal(LengthOfLine(CD),Mul(LengthOfLine(GH),RatioOfSimilarQuadrilateral(ABCD,EFGH)))
        - Equal(LengthOfLine(DA),Mul(LengthOfLine(HE),RatioOfSimilarQuadrilateral(ABCD,EFGH)))
        - Equal(Mul(RatioOfSimilarQuadrilateral(ABCD,EFGH),RatioOfSimilarQuadrilateral(EFGH,ABCD)),1)
        - Equal(MeasureOfAngle(DAB),MeasureOfAngle(HEF))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFG))
        - Equal(MeasureOfAngle(BCD),MeasureOfAngle(FGH))
        - Equal(MeasureOfAngle(CDA),MeasureOfAngle(GHE))
    - premise: MirrorSimilarBetweenQuadrilateral(ABCD,EHGF)
      conclusion:
        - Equal(Div(LengthOfLine(AB),LengthOfLine(EF)),Div(LengthOfLine(BC),LengthOfLine(FG)))
        - Equal(Div(LengthOfLine(BC),LengthOfLine(FG)),Div(LengthOfLine(CD),LengthOfLine(GH)))
        - Equal(Div(LengthOfLine(CD),LengthOfLine(GH)),Div(LengthOfLine(DA),LengthOfLine(HE)))
        - Equal(LengthOfLine(AB),Mul(LengthOfLine(EF),RatioOfMirrorSimilarQuadrilateral(ABCD,EHGF)))
        - Equal(LengthOfLine(BC),Mul(LengthOfLine(FG),RatioOfMirrorSimilarQuadrilateral(ABCD,EHGF)))
        - Equal(LengthOfLine(CD),Mul(LengthOfLine(GH),RatioOfMirrorSimilarQuadrilateral(ABCD,EHGF)))
        - Equal(LengthOfLine(DA),Mul(LengthOfLine(HE),RatioOfMirrorSimilarQuadrilateral(ABCD,EHGF)))
        - Equal(Mul(RatioOfMirrorSimilarQuadrilateral(ABCD,EHGF),RatioOfMirrorSimilarQuadrilateral(EHGF,ABCD)),1)
        - Equal(MeasureOfAngle(DAB),MeasureOfAngle(FEH))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(GFE))
        - Equal(MeasureOfAngle(BCD),MeasureOfAngle(HGF))
        - Equal(MeasureOfAngle(CDA),MeasureOfAngle(EHG))

- name: Perimeters of similar figures
  statement: The perimeters of similar figures, and the heights of similar triangles, are in the ratio of the sides.
  rank: 2
  aliases: [perimeters of similar triangles, ratio of perimeters, altitudes of similar triangles,
    heights of similar triangles]
  formalgeo: [similar_triangle_property_perimeter_ratio, mirror_similar_triangle_property_perimeter_ratio,
    similar_quadrilateral_property_perimeter_ratio, mirror_similar_quadrilateral_property_perimeter_ratio]
  forms:
    - premise: SimilarBetweenTriangle(ABC,DEF)
      conclusion:
        - Equal(PerimeterOfTriangle(ABC),Mul(PerimeterOfTriangle(DEF),RatioOfSimilarTriangle(ABC,DEF)))
        - Equal(Div(PerimeterOfTriangle(ABC),PerimeterOfTriangle(DEF)),Div(LengthOfLine(BC),LengthOfLine(EF)))
        - Equal(Div(HeightOfTriangle(ABC),HeightOfTriangle(DEF)),Div(LengthOfLine(BC),LengthOfLine(EF)))
    - premise: MirrorSimilarBetweenTriangle(ABC,DFE)
      conclusion:
        - Equal(PerimeterOfTriangle(ABC),Mul(PerimeterOfTriangle(DFE),RatioOfMirrorSimilarTriangle(ABC,DFE)))
        - Equal(Div(PerimeterOfTriangle(ABC),PerimeterOfTriangle(DFE)),Div(LengthOfLine(BC),LengthOfLine(EF)))
        - Equal(Div(HeightOfTriangle(ABC),HeightOfTriangle(DFE)),Div(LengthOfLine(BC),LengthOfLine(EF)))
    - premise: SimilarBetweenQuadrilateral(ABCD,EFGH)
      conclusion:
        - Equal(PerimeterOfQuadrilateral(ABCD),Mul(PerimeterOfQuadrilateral(EFGH),RatioOfSimilarQuadrilateral(ABCD,EFGH)))
        - Equal(Div(PerimeterOfQuadrilateral(ABCD),PerimeterOfQuadrilateral(EFGH)),Div(LengthOfLine(AB),LengthOfLine(EF)))
    - premise: MirrorSimilarBetweenQuadrilateral(ABCD,EHGF)
      conclusion:
        - Equal(PerimeterOfQuadrilateral(ABCD),Mul(PerimeterOfQuadrilateral(EHGF),RatioOfMirrorSimilarQuadrilateral(ABCD,EHGF)))
        - Equal(Div(PerimeterOfQuadrilateral(ABCD),PerimeterOfQuadrilateral(EHGF)),Div(LengthOfLine(AB),LengthOfLine(EF)))

- name: Areas of similar figures
  statement: The areas of similar figures are in the square of the ratio of the sides.
  rank: 2
  aliases: [areas of similar triangles, area scale factor, square of the scale factor, square of the similarity ratio,
    ratio of areas]
  formalgeo: [similar_triangle_property_area_square_ratio, mirror_similar_triangle_property_area_square_ratio,
    similar_quadrilateral_property_area_square_ratio, mirror_similar_quadrilateral_property_area_square_ratio]
  forms:
    - premise: SimilarBetweenTriangle(ABC,DEF)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Mul(AreaOfTriangle(DEF),Pow(RatioOfSimilarTriangle(ABC,DEF),2)))
        - Equal(Div(AreaOfTriangle(ABC),AreaOfTriangle(DEF)),Pow(Div(LengthOfLine(BC),LengthOfLine(EF)),2))
    - premise: MirrorSimilarBetweenTriangle(ABC,DFE)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Mul(AreaOfTriangle(DFE),Pow(RatioOfMirrorSimilarTriangle(ABC,DFE),2)))
        - Equal(Div(AreaOfTriangle(ABC),AreaOfTriangle(DFE)),Pow(Div(LengthOfLine(BC),LengthOfLine(EF)),2))
    - premise: SimilarBetweenQuadrilateral(ABCD,EFGH)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Mul(AreaOfQuadrilateral(EFGH),Pow(RatioOfSimilarQuadrilateral(ABCD,EFGH),2)))
        - Equal(Div(AreaOfQuadrilateral(ABCD),AreaOfQuadrilateral(EFGH)),Pow(Div(LengthOfLine(AB),LengthOfLine(EF)),2))
    - premise: MirrorSimilarBetweenQuadrilateral(ABCD,EHGF)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Mul(AreaOfQuadrilateral(EHGF),Pow(RatioOfMirrorSimilarQuadrilateral(ABCD,EHGF),2)))
        - Equal(Div(AreaOfQuadrilateral(ABCD),AreaOfQuadrilateral(EHGF)),Pow(Div(LengthOfLine(AB),LengthOfLine(EF)),2))
