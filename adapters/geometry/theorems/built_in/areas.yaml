# Areas of triangles and quadrilaterals.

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
