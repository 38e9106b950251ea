# Areas of polygons, and the distances that go with them.

- name: Area addition
  statement: The area of a figure is the sum of the areas of its parts.
  routine: true
  aliases: [adding areas, sum of areas, subtracting areas, difference of areas, whole is the sum of its parts]
  forms:
    - premise: Polygon(ABC)&Collinear(BDC)&Line(AD)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Add(AreaOfTriangle(ABD),AreaOfTriangle(ADC)))
    - premise: Polygon(ABC)&Collinear(ADB)&Collinear(AEC)&Line(DE)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Add(AreaOfTriangle(ADE),AreaOfQuadrilateral(DBCE)))
    - premise: Polygon(ABC)&Polygon(ABO)&Polygon(BCO)&Polygon(CAO)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Add(AreaOfTriangle(ABO),AreaOfTriangle(BCO),AreaOfTriangle(CAO)))
    - premise: Polygon(ABCD)&Polygon(ABC)&Polygon(ACD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Add(AreaOfTriangle(ABC),AreaOfTriangle(ACD)))
    - premise: Polygon(ABCD)&Collinear(BEC)&Polygon(ABE)&Polygon(AECD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Add(AreaOfTriangle(ABE),AreaOfQuadrilateral(AECD)))
    - premise: Polygon(ADCB)&Collinear(BEC)&Polygon(AEB)&Polygon(ADCE)
      conclusion:
        - Equal(AreaOfQuadrilateral(ADCB),Add(AreaOfTriangle(AEB),AreaOfQuadrilateral(ADCE)))
    - premise: Polygon(ABCD)&Collinear(AED)&Polygon(ABE)&Polygon(EBC)&Polygon(ECD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Add(AreaOfTriangle(ABE),AreaOfTriangle(EBC),AreaOfTriangle(ECD)))
    - premise: Polygon(ABCD)&Collinear(AED)&Collinear(BFC)&Polygon(ABFE)&Polygon(EFCD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Add(AreaOfQuadrilateral(ABFE),AreaOfQuadrilateral(EFCD)))

- name: Area of a triangle
  statement: A triangle's area is half its base times its height.
  rank: 2
  aliases: [half base times height, area of a right triangle, half the product of the legs]
  formalgeo: [triangle_area_formula_common]
  related: [Area of a triangle by sine, Heron's formula, Area of an equilateral triangle,
    Areas of triangles with a common height]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Div(Mul(HeightOfTriangle(ABC),LengthOfLine(BC)),2))
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Div(Mul(LengthOfLine(AB),LengthOfLine(BC)),2))
    - premise: IsAltitudeOfTriangle(AD,ABC)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Div(Mul(LengthOfLine(AD),LengthOfLine(BC)),2))
    - premise: Polygon(ABC)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Div(Mul(InradiusOfTriangle(ABC),Add(LengthOfLine(AB),LengthOfLine(BC),LengthOfLine(CA))),2))

- name: Distance to a line
  statement: The distance from a vertex to the line of the opposite side is the triangle's height.
  routine: true
  aliases: [perpendicular distance]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Equal(DistanceToLine(A,BC),HeightOfTriangle(ABC))

- name: Area of a triangle by sine
  statement: A triangle's area is half the product of two sides and the sine of the angle between them.
  rank: 3
  aliases: [sine area formula, half ab sin C, SAS area formula, trigonometric area formula]
  formalgeo: [triangle_area_formula_sine]
  related: [Area of a parallelogram by sine]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Div(Mul(LengthOfLine(AB),LengthOfLine(AC),Sin(MeasureOfAngle(CAB))),2))

- name: Heron's formula
  statement: A triangle with half-perimeter s has area √(s(s − a)(s − b)(s − c)).
  rank: 3
  aliases: [Hero's formula]
  forms:
    - premise: Polygon(ABC)
      conclusion:
        - Equal(Mul(16,Pow(AreaOfTriangle(ABC),2)),Mul(Add(LengthOfLine(AB),LengthOfLine(BC),LengthOfLine(CA)),Sub(Add(LengthOfLine(AB),LengthOfLine(BC)),LengthOfLine(CA)),Sub(Add(LengthOfLine(BC),LengthOfLine(CA)),LengthOfLine(AB)),Sub(Add(LengthOfLine(CA),LengthOfLine(AB)),LengthOfLine(BC))))

- name: Area of an equilateral triangle
  statement: An equilateral triangle of side a has height a√3 / 2 and area a²√3 / 4.
  rank: 2
  aliases: [height of an equilateral triangle]
  related: [Area of a triangle, Three lines in one]
  forms:
    - premise: EquilateralTriangle(ABC)
      conclusion:
        - Equal(AreaOfTriangle(ABC),Div(Mul(Sqrt(3),Pow(LengthOfLine(BC),2)),4))
        - Equal(HeightOfTriangle(ABC),Div(Mul(Sqrt(3),LengthOfLine(BC)),2))

- name: Areas of triangles with a common height
  statement: Triangles with the same height have areas in the ratio of their bases.
  rank: 2
  aliases: [same height, common height, equal heights, same altitude, same base and height,
    triangles between the same parallels, median bisects the area, ratio of areas]
  forms:
    - premise: Polygon(ABC)&Collinear(BDC)&Line(AD)
      conclusion:
        - Equal(Div(AreaOfTriangle(ABD),AreaOfTriangle(ADC)),Div(LengthOfLine(BD),LengthOfLine(DC)))
        - Equal(Div(AreaOfTriangle(ABD),AreaOfTriangle(ABC)),Div(LengthOfLine(BD),LengthOfLine(BC)))
        - Equal(Div(AreaOfTriangle(ADC),AreaOfTriangle(ABC)),Div(LengthOfLine(DC),LengthOfLine(BC)))
    - premise: ParallelBetweenLine(AD,BC)&Polygon(ABC)&Polygon(DBC)
      conclusion:
        - Equal(AreaOfTriangle(ABC),AreaOfTriangle(DBC))
    - premise: ParallelBetweenLine(AD,BC)&Polygon(ABC)&Polygon(ACD)
      conclusion:
        - Equal(Div(AreaOfTriangle(ACD),AreaOfTriangle(ABC)),Div(LengthOfLine(AD),LengthOfLine(BC)))

- name: Area of a parallelogram
  statement: A parallelogram's area is its base times its height.
  rank: 2
  aliases: [base times height]
  formalgeo: [parallelogram_area_formula_common]
  related: [Area of a parallelogram by sine, Area of a rectangle, Area of a triangle]
  forms:
    - premise: Parallelogram(ABCD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Mul(HeightOfQuadrilateral(ABCD),LengthOfLine(BC)))

- name: Area of a parallelogram by sine
  statement: The area of a parallelogram or a kite is the product of two unlike sides and the sine of the angle between
    them.
  rank: 2
  aliases: [area of a kite by sine]
  formalgeo: [parallelogram_area_formula_sine, kite_area_formula_sine]
  forms:
    - premise: Parallelogram(ABCD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Mul(LengthOfLine(AB),LengthOfLine(BC),Sin(MeasureOfAngle(ABC))))
    - premise: Kite(ABCD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Mul(LengthOfLine(AB),LengthOfLine(BC),Sin(MeasureOfAngle(ABC))))

- name: Area of a rectangle
  statement: A rectangle's area is its length times its width, and a square's is its side squared.
  aliases: [area of a square, length times width, side squared]
  forms:
    - premise: Rectangle(ABCD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Mul(LengthOfLine(AB),LengthOfLine(BC)))
    - premise: Square(ABCD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Pow(LengthOfLine(AB),2))
    - premise: Polygon(ABCDEF)&Equal(MeasureOfAngle(FAB),90)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(BCD),90)
        &Equal(MeasureOfAngle(DEF),90)&Equal(MeasureOfAngle(EFA),90)
      conclusion:
        - Equal(AreaOfPolygon(ABCDEF),Add(Mul(LengthOfLine(AB),LengthOfLine(BC)),Mul(LengthOfLine(DE),LengthOfLine(EF))))

- name: Sides of an L-shape
  statement: Each long side of an L-shape is the sum of the two sides that are parallel to it.
  routine: true
  forms:
    - premise: Polygon(ABCDEF)&Equal(MeasureOfAngle(FAB),90)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(BCD),90)
        &Equal(MeasureOfAngle(DEF),90)&Equal(MeasureOfAngle(EFA),90)
      conclusion:
        - Equal(LengthOfLine(AB),Add(LengthOfLine(CD),LengthOfLine(EF)))
        - Equal(LengthOfLine(AF),Add(LengthOfLine(BC),LengthOfLine(DE)))

- name: Area from perpendicular diagonals
  statement: The area of a rhombus, a kite or any quadrilateral with perpendicular diagonals is half their product.
  rank: 2
  aliases: [area of a rhombus, area of a kite, half the product of the diagonals]
  formalgeo: [kite_area_formula_diagonal]
  related: [Area of a parallelogram, Area of a parallelogram by sine]
  forms:
    - premise: Kite(ABCD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Div(Mul(LengthOfLine(AC),LengthOfLine(BD)),2))
    - premise: Polygon(ABCD)&Perpendicular(AC,BD)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Div(Mul(LengthOfLine(AC),LengthOfLine(BD)),2))

- name: Area of a trapezoid
  statement: A trapezoid's area is the mean of its bases times its height.
  rank: 2
  aliases: [area of a right trapezoid]
  formalgeo: [trapezoid_area_formula, right_trapezoid_area_formular]
  forms:
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Div(Mul(Add(LengthOfLine(AD),LengthOfLine(BC)),HeightOfQuadrilateral(ABCD)),2))
    - premise: Polygon(ABCD)&ParallelBetweenLine(AD,BC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Equal(AreaOfQuadrilateral(ABCD),Div(Mul(Add(LengthOfLine(AD),LengthOfLine(BC)),LengthOfLine(AB)),2))

- name: Area of a regular polygon
  statement: A regular polygon with n sides of length a has area na² / (4 tan(180°/n)), half its perimeter times its
    apothem.
  aliases: [area of a regular hexagon, area of a regular pentagon, area of a regular octagon, apothem]
  related: [Area of an equilateral triangle, Area of a triangle]
  forms:
    - premise: Polygon(ABCDE)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EA))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(EAB))
      conclusion:
        - Equal(AreaOfPolygon(ABCDE),Div(Mul(5,Pow(LengthOfLine(AB),2)),Mul(4,Tan(Div(180,5)))))
    - premise: Polygon(ABCDEF)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(AB),LengthOfLine(FA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FAB))
      conclusion:
        - Equal(AreaOfPolygon(ABCDEF),Div(Mul(6,Pow(LengthOfLine(AB),2)),Mul(4,Tan(Div(180,6)))))
    - premise: Polygon(ABCDEFG)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(AB),LengthOfLine(FG))&Equal(LengthOfLine(AB),LengthOfLine(GA))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFG))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(FGA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(GAB))
      conclusion:
        - Equal(AreaOfPolygon(ABCDEFG),Div(Mul(7,Pow(LengthOfLine(AB),2)),Mul(4,Tan(Div(180,7)))))
    - premise: Polygon(ABCDEFGH)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(AB),LengthOfLine(FG))&Equal(LengthOfLine(AB),LengthOfLine(GH))
        &Equal(LengthOfLine(AB),LengthOfLine(HA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFG))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FGH))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(GHA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(HAB))
      conclusion:
        - Equal(AreaOfPolygon(ABCDEFGH),Div(Mul(8,Pow(LengthOfLine(AB),2)),Mul(4,Tan(Div(180,8)))))
    - premise: Polygon(ABCDEFGHI)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(AB),LengthOfLine(FG))&Equal(LengthOfLine(AB),LengthOfLine(GH))
        &Equal(LengthOfLine(AB),LengthOfLine(HI))&Equal(LengthOfLine(AB),LengthOfLine(IA))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFG))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(FGH))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(GHI))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(HIA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(IAB))
      conclusion:
        - Equal(AreaOfPolygon(ABCDEFGHI),Div(Mul(9,Pow(LengthOfLine(AB),2)),Mul(4,Tan(Div(180,9)))))
    - premise: Polygon(ABCDEFGHIJ)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(AB),LengthOfLine(FG))&Equal(LengthOfLine(AB),LengthOfLine(GH))
        &Equal(LengthOfLine(AB),LengthOfLine(HI))&Equal(LengthOfLine(AB),LengthOfLine(IJ))
        &Equal(LengthOfLine(AB),LengthOfLine(JA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFG))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FGH))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(GHI))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(HIJ))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(IJA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(JAB))
      conclusion:
        - Equal(AreaOfPolygon(ABCDEFGHIJ),Div(Mul(10,Pow(LengthOfLine(AB),2)),Mul(4,Tan(Div(180,10)))))
    - premise: Polygon(ABCDEFGHIJKL)&Equal(LengthOfLine(AB),LengthOfLine(BC))
        &Equal(LengthOfLine(AB),LengthOfLine(CD))&Equal(LengthOfLine(AB),LengthOfLine(DE))
        &Equal(LengthOfLine(AB),LengthOfLine(EF))&Equal(LengthOfLine(AB),LengthOfLine(FG))
        &Equal(LengthOfLine(AB),LengthOfLine(GH))&Equal(LengthOfLine(AB),LengthOfLine(HI))
        &Equal(LengthOfLine(AB),LengthOfLine(IJ))&Equal(LengthOfLine(AB),LengthOfLine(JK))
        &Equal(LengthOfLine(AB),LengthOfLine(KL))&Equal(LengthOfLine(AB),LengthOfLine(LA))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFG))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(FGH))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(GHI))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(HIJ))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(IJK))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(JKL))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(KLA))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(LAB))
      conclusion:
        - Equal(AreaOfPolygon(ABCDEFGHIJKL),Div(Mul(12,Pow(LengthOfLine(AB),2)),Mul(4,Tan(Div(180,12)))))

- name: Angle at the centre of a regular polygon
  statement: Each side of a regular polygon with n sides subtends 360°/n at its centre.
  related: [Angle sum of a polygon]
  forms:
    - premise: Polygon(ABCDE)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EA))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(EAB))&Line(OA)
        &Line(OB)&Equal(LengthOfLine(OA),LengthOfLine(OB))&Equal(LengthOfLine(OB),LengthOfLine(OC))
      conclusion:
        - Equal(MeasureOfAngle(BOA),72)
    - premise: Polygon(ABCDEF)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(AB),LengthOfLine(FA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FAB))&Line(OA)
        &Line(OB)&Equal(LengthOfLine(OA),LengthOfLine(OB))&Equal(LengthOfLine(OB),LengthOfLine(OC))
      conclusion:
        - Equal(MeasureOfAngle(BOA),60)
    - premise: Polygon(ABCDEFGH)&Equal(LengthOfLine(AB),LengthOfLine(BC))&Equal(LengthOfLine(AB),LengthOfLine(CD))
        &Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AB),LengthOfLine(EF))
        &Equal(LengthOfLine(AB),LengthOfLine(FG))&Equal(LengthOfLine(AB),LengthOfLine(GH))
        &Equal(LengthOfLine(AB),LengthOfLine(HA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(BCD))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDE))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(EFG))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(FGH))
        &Equal(MeasureOfAngle(ABC),MeasureOfAngle(GHA))&Equal(MeasureOfAngle(ABC),MeasureOfAngle(HAB))&Line(OA)
        &Line(OB)&Equal(LengthOfLine(OA),LengthOfLine(OB))&Equal(LengthOfLine(OB),LengthOfLine(OC))
      conclusion:
        - Equal(MeasureOfAngle(BOA),45)

- name: Circle inscribed in a square
  statement: A circle that touches two opposite sides of a square or a rectangle is as wide as they are apart.
  aliases: [diameter equals the side of the square, inscribed circle of a square]
  related: [Definition of diameter, Tangent and radius]
  forms:
    - premise: Rectangle(ABCD)&Collinear(APB)&Collinear(CQD)&IsTangentOfCircle(AP,O)&IsTangentOfCircle(CQ,O)
      conclusion:
        - Equal(DiameterOfCircle(O),LengthOfLine(BC))

- name: Circumradius of a triangle
  statement: A triangle's circumradius is abc over four times its area, which in a right triangle is half the
    hypotenuse.
  rank: 2
  related: [Law of sines, Converse of the angle in a semicircle]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Equal(Mul(2,CircumradiusOfTriangle(ABC)),LengthOfLine(AC))
    - premise: Polygon(ABC)
      conclusion:
        - Equal(Mul(4,CircumradiusOfTriangle(ABC),AreaOfTriangle(ABC)),Mul(LengthOfLine(AB),LengthOfLine(BC),LengthOfLine(CA)))
