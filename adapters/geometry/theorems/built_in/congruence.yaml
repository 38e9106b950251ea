# Congruent figures. Each test has a form for triangles that face the same way, and one for mirror images.

- name: SSS congruence
  statement: Triangles with three pairs of equal sides are congruent.
  aliases: [SSS, three pairs of equal sides]
  formalgeo: [congruent_triangle_judgment_sss, mirror_congruent_triangle_judgment_sss]
  related: [SSS similarity]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(LengthOfLine(AB),LengthOfLine(DE))
        &Equal(LengthOfLine(BC),LengthOfLine(EF))&Equal(LengthOfLine(CA),LengthOfLine(FD))
      conclusion:
        - CongruentBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(LengthOfLine(AB),LengthOfLine(DE))
        &Equal(LengthOfLine(BC),LengthOfLine(EF))&Equal(LengthOfLine(CA),LengthOfLine(FD))
      conclusion:
        - MirrorCongruentBetweenTriangle(ABC,DFE)

- name: SAS congruence
  statement: Triangles with two pairs of equal sides and equal angles between them are congruent.
  aliases: [SAS, two sides and the included angle]
  formalgeo: [congruent_triangle_judgment_sas, mirror_congruent_triangle_judgment_sas]
  related: [SAS similarity]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(LengthOfLine(AB),LengthOfLine(DE))
        &Equal(MeasureOfAngle(CAB),MeasureOfAngle(FDE))&Equal(LengthOfLine(AC),LengthOfLine(DF))
      conclusion:
        - CongruentBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(LengthOfLine(AB),LengthOfLine(DE))
        &Equal(MeasureOfAngle(CAB),MeasureOfAngle(EDF))&Equal(LengthOfLine(AC),LengthOfLine(DF))
      conclusion:
        - MirrorCongruentBetweenTriangle(ABC,DFE)

- name: ASA congruence
  statement: Triangles with two pairs of equal angles and equal sides between them are congruent.
  aliases: [ASA, two angles and the included side]
  formalgeo: [congruent_triangle_judgment_aas, mirror_congruent_triangle_judgment_aas]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(LengthOfLine(BC),LengthOfLine(EF))&Equal(MeasureOfAngle(BCA),MeasureOfAngle(EFD))
      conclusion:
        - CongruentBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FED))
        &Equal(LengthOfLine(BC),LengthOfLine(EF))&Equal(MeasureOfAngle(BCA),MeasureOfAngle(DFE))
      conclusion:
        - MirrorCongruentBetweenTriangle(ABC,DFE)

- name: AAS congruence
  statement: Triangles with two pairs of equal angles, and equal sides opposite one pair, are congruent.
  aliases: [AAS, SAA, AAcorrS, two angles and a non-included side, hypotenuse angle]
  formalgeo: [congruent_triangle_judgment_aas, mirror_congruent_triangle_judgment_aas]
  related: [ASA congruence]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(MeasureOfAngle(BCA),MeasureOfAngle(EFD))&Equal(LengthOfLine(AB),LengthOfLine(DE))
      conclusion:
        - CongruentBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FED))
        &Equal(MeasureOfAngle(BCA),MeasureOfAngle(DFE))&Equal(LengthOfLine(AB),LengthOfLine(DE))
      conclusion:
        - MirrorCongruentBetweenTriangle(ABC,DFE)
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(MeasureOfAngle(BCA),MeasureOfAngle(EFD))&Equal(LengthOfLine(AC),LengthOfLine(DF))
      conclusion:
        - CongruentBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FED))
        &Equal(MeasureOfAngle(BCA),MeasureOfAngle(DFE))&Equal(LengthOfLine(AC),LengthOfLine(DF))
      conclusion:
        - MirrorCongruentBetweenTriangle(ABC,DFE)

- name: HL congruence
  statement: Right triangles with equal hypotenuses and a pair of equal legs are congruent.
  aliases: [HL, RHS, hypotenuse leg, right angle hypotenuse side]
  formalgeo: [congruent_triangle_judgment_hl, mirror_congruent_triangle_judgment_hl]
  related: [HL similarity]
  forms:
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(DEF),90)
        &Equal(LengthOfLine(AC),LengthOfLine(DF))&Equal(LengthOfLine(AB),LengthOfLine(DE))
      conclusion:
        - CongruentBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(FED),90)
        &Equal(LengthOfLine(AC),LengthOfLine(DF))&Equal(LengthOfLine(AB),LengthOfLine(DE))
      conclusion:
        - MirrorCongruentBetweenTriangle(ABC,DFE)
    - premise: Polygon(ABC)&Polygon(DEF)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(DEF),90)
        &Equal(LengthOfLine(AC),LengthOfLine(DF))&Equal(LengthOfLine(BC),LengthOfLine(EF))
      conclusion:
        - CongruentBetweenTriangle(ABC,DEF)
    - premise: Polygon(ABC)&Polygon(DFE)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(FED),90)
        &Equal(LengthOfLine(AC),LengthOfLine(DF))&Equal(LengthOfLine(BC),LengthOfLine(EF))
      conclusion:
        - MirrorCongruentBetweenTriangle(ABC,DFE)

- name: Corresponding parts of congruent triangles
  statement: Congruent triangles have equal sides, angles, perimeters and areas.
  aliases: [CPCTC, CPCT, corresponding sides of congruent triangles, corresponding angles of congruent triangles,
    definition of congruent triangles, congruent triangles have equal areas]
  formalgeo: [congruent_triangle_property_line_equal, congruent_triangle_property_angle_equal,
    congruent_triangle_property_perimeter_equal, congruent_triangle_property_area_equal,
    congruent_triangle_property_exchange, mirror_congruent_triangle_property_line_equal,
    mirror_congruent_triangle_property_angle_equal, mirror_congruent_triangle_property_perimeter_equal,
    mirror_congruent_triangle_property_area_equal, mirror_congruent_triangle_property_exchange]
  forms:
    - premise: CongruentBetweenTriangle(ABC,DEF)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(DE))
        - Equal(LengthOfLine(BC),LengthOfLine(EF))
        - Equal(LengthOfLine(CA),LengthOfLine(FD))
        - Equal(MeasureOfAngle(CAB),MeasureOfAngle(FDE))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        - Equal(MeasureOfAngle(BCA),MeasureOfAngle(EFD))
        - Equal(PerimeterOfTriangle(ABC),PerimeterOfTriangle(DEF))
        - Equal(AreaOfTriangle(ABC),AreaOfTriangle(DEF))
    - premise: MirrorCongruentBetweenTriangle(ABC,DFE)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(DE))
        - Equal(LengthOfLine(BC),LengthOfLine(EF))
        - Equal(LengthOfLine(CA),LengthOfLine(FD))
        - Equal(MeasureOfAngle(CAB),MeasureOfAngle(EDF))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(FED))
        - Equal(MeasureOfAngle(BCA),MeasureOfAngle(DFE))
        - Equal(PerimeterOfTriangle(ABC),PerimeterOfTriangle(DFE))
        - Equal(AreaOfTriangle(ABC),AreaOfTriangle(DFE))

- name: Corresponding parts of congruent quadrilaterals
  statement: Congruent quadrilaterals have equal sides, angles, perimeters and areas.
  rank: 2
  aliases: [congruent quadrilaterals, congruent polygons, congruent figures]
  formalgeo: [congruent_quadrilateral_property_line_equal, congruent_quadrilateral_property_angle_equal,
    congruent_quadrilateral_property_perimeter_equal, congruent_quadrilateral_property_area_equal,
    congruent_quadrilateral_property_exchange, mirror_congruent_quadrilateral_property_line_equal,
    mirror_congruent_quadrilateral_property_angle_equal, mirror_congruent_quadrilateral_property_perimeter_equal,
    mirror_congruent_quadrilateral_property_area_equal, mirror_congruent_quadrilateral_property_exchange]
  related: [Corresponding parts of congruent triangles]
  forms:
    - premise: CongruentBetweenQuadrilateral(ABCD,EFGH)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(EF))
        - Equal(LengthOfLine(BC),LengthOfLine(FG))
        - Equal(LengthOfLine(CD),LengthOfLine(GH))
        - Equal(LengthOfLine(DA),LengthOfLine(HE))
        - Equal(MeasureOfAngle(DAB),MeasureOfAngle(HEF))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFG))
        - Equal(MeasureOfAngle(BCD),MeasureOfAngle(FGH))
        - Equal(MeasureOfAngle(CDA),MeasureOfAngle(GHE))
        - Equal(PerimeterOfQuadrilateral(ABCD),PerimeterOfQuadrilateral(EFGH))
        - Equal(AreaOfQuadrilateral(ABCD),AreaOfQuadrilateral(EFGH))
    - premise: MirrorCongruentBetweenQuadrilateral(ABCD,EHGF)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(EF))
        - Equal(LengthOfLine(BC),LengthOfLine(FG))
        - Equal(LengthOfLine(CD),LengthOfLine(GH))
        - Equal(LengthOfLine(DA),LengthOfLine(HE))
        - Equal(MeasureOfAngle(DAB),MeasureOfAngle(FEH))
        - Equal(MeasureOfAngle(ABC),MeasureOfAngle(GFE))
        - Equal(MeasureOfAngle(BCD),MeasureOfAngle(HGF))
        - Equal(MeasureOfAngle(CDA),MeasureOfAngle(EHG))
        - Equal(PerimeterOfQuadrilateral(ABCD),PerimeterOfQuadrilateral(EHGF))
        - Equal(AreaOfQuadrilateral(ABCD),AreaOfQuadrilateral(EHGF))
