# Right triangles and their trigonometry.

- name: Definition of right triangle
  statement: A right triangle has an angle of 90°.
  routine: true
  formalgeo: [right_triangle_judgment_angle]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - RightTriangle(ABC)

- name: Pythagorean theorem
  statement: In a right triangle, the square of the hypotenuse is the sum of the squares of the legs.
  aliases: [Pythagoras, Pythagorean triple, Gougu theorem, "3-4-5 triangle", "5-12-13 triangle",
    square of the hypotenuse]
  formalgeo: [right_triangle_property_pythagorean]
  related: [Converse of the Pythagorean theorem, Slant side of a trapezoid]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Equal(Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(BC),2)),Pow(LengthOfLine(AC),2))
    - premise: Rectangle(ABCD)
      conclusion:
        - Equal(Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(BC),2)),Pow(LengthOfLine(AC),2))
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,A)&Angle(AMP)&Equal(MeasureOfAngle(AMP),90)
      conclusion:
        - Equal(Add(Pow(LengthOfLine(AM),2),Pow(LengthOfLine(MP),2)),Pow(LengthOfLine(AP),2))
    - premise: IsCentreOfCircle(P,O)&Cocircular(O,A)&Angle(PMA)&Equal(MeasureOfAngle(PMA),90)
      conclusion:
        - Equal(Add(Pow(LengthOfLine(AM),2),Pow(LengthOfLine(MP),2)),Pow(LengthOfLine(AP),2))
    - premise: Polygon(ABC)&Equal(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - Equal(Add(Pow(DistanceToLine(A,BC),2),Pow(Div(LengthOfLine(BC),2),2)),Pow(LengthOfLine(AB),2))

- name: Converse of the Pythagorean theorem
  statement: A triangle with a² + b² = c² has a right angle opposite c.
  rank: 2
  formalgeo: [right_triangle_judgment_pythagorean_inverse]
  related: [Pythagorean theorem]
  forms:
    - premise: Polygon(ABC)&Equal(Add(Pow(LengthOfLine(AB),2),Pow(LengthOfLine(BC),2)),Pow(LengthOfLine(AC),2))
      conclusion:
        - Equal(MeasureOfAngle(ABC),90)
        - RightTriangle(ABC)

- name: Median to the hypotenuse
  statement: The median to the hypotenuse of a right triangle is half the hypotenuse.
  rank: 2
  aliases: [midpoint of the hypotenuse, median of a right triangle]
  formalgeo: [right_triangle_property_length_of_median]
  related: [Converse of the median to the hypotenuse]
  forms:
    - premise: Polygon(ABC)&Collinear(CMA)&Equal(MeasureOfAngle(ABC),90)&Equal(LengthOfLine(CM),LengthOfLine(MA))
      conclusion:
        - Equal(LengthOfLine(CA),Mul(2,LengthOfLine(BM)))
        - Equal(LengthOfLine(BM),LengthOfLine(CM))
        - Equal(LengthOfLine(BM),LengthOfLine(MA))

- name: Converse of the median to the hypotenuse
  statement: If a median is half the side that it meets, the angle that it leaves is right.
  rank: 2
  related: [Median to the hypotenuse]
  forms:
    - premise: Polygon(ABC)&Collinear(CMA)&Line(BM)&Equal(LengthOfLine(CM),LengthOfLine(MA))
        &Equal(LengthOfLine(BM),LengthOfLine(CM))
      conclusion:
        - Equal(MeasureOfAngle(ABC),90)
        - RightTriangle(ABC)

- name: Right-triangle trigonometry
  statement: Sine is opposite over hypotenuse, cosine is adjacent over hypotenuse, and tangent is opposite over
    adjacent.
  rank: 2
  aliases: [SOHCAHTOA, SOH, CAH, TOA, trigonometric ratios, sine ratio, cosine ratio, tangent ratio,
    definition of sine, definition of cosine, tan, opposite over hypotenuse, adjacent over hypotenuse,
    opposite over adjacent]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)
      conclusion:
        - Equal(LengthOfLine(BC),Mul(LengthOfLine(AC),Sin(MeasureOfAngle(CAB))))
        - Equal(LengthOfLine(AB),Mul(LengthOfLine(AC),Cos(MeasureOfAngle(CAB))))
        - Equal(LengthOfLine(BC),Mul(LengthOfLine(AB),Tan(MeasureOfAngle(CAB))))
        - Equal(LengthOfLine(AB),Mul(LengthOfLine(AC),Sin(MeasureOfAngle(BCA))))
        - Equal(LengthOfLine(BC),Mul(LengthOfLine(AC),Cos(MeasureOfAngle(BCA))))
        - Equal(LengthOfLine(AB),Mul(LengthOfLine(BC),Tan(MeasureOfAngle(BCA))))
    - premise: Polygon(ABC)
      conclusion:
        - Equal(DistanceToLine(A,BC),Mul(LengthOfLine(AB),Sin(MeasureOfAngle(ABC))))
        - Equal(DistanceToLine(A,BC),Mul(LengthOfLine(AC),Sin(MeasureOfAngle(BCA))))

- name: "30-60-90 triangle"
  statement: "The sides of a triangle with angles of 30°, 60° and 90° are in the ratio 1 : √3 : 2."
  rank: 2
  aliases: ["30-60-90", side opposite 30 degrees is half the hypotenuse, half an equilateral triangle,
    "30 degree right triangle"]
  related: [Converse of the 30-60-90 triangle]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(CAB),30)
      conclusion:
        - Equal(LengthOfLine(AC),Mul(2,LengthOfLine(BC)))
        - Equal(LengthOfLine(AB),Mul(Sqrt(3),LengthOfLine(BC)))
        - Equal(MeasureOfAngle(BCA),60)
    - premise: Polygon(ACB)&Equal(MeasureOfAngle(CBA),90)&Equal(MeasureOfAngle(BAC),30)
      conclusion:
        - Equal(LengthOfLine(AC),Mul(2,LengthOfLine(BC)))
        - Equal(LengthOfLine(AB),Mul(Sqrt(3),LengthOfLine(BC)))
        - Equal(MeasureOfAngle(ACB),60)
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(BCA),60)
      conclusion:
        - Equal(LengthOfLine(AC),Mul(2,LengthOfLine(BC)))
        - Equal(LengthOfLine(AB),Mul(Sqrt(3),LengthOfLine(BC)))
        - Equal(MeasureOfAngle(CAB),30)
    - premise: Polygon(ACB)&Equal(MeasureOfAngle(CBA),90)&Equal(MeasureOfAngle(ACB),60)
      conclusion:
        - Equal(LengthOfLine(AC),Mul(2,LengthOfLine(BC)))
        - Equal(LengthOfLine(AB),Mul(Sqrt(3),LengthOfLine(BC)))
        - Equal(MeasureOfAngle(BAC),30)

- name: Converse of the 30-60-90 triangle
  statement: In a right triangle, a leg that is half the hypotenuse lies opposite an angle of 30°.
  rank: 2
  related: ["30-60-90 triangle"]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)&Equal(LengthOfLine(AC),Mul(2,LengthOfLine(BC)))
      conclusion:
        - Equal(MeasureOfAngle(CAB),30)
        - Equal(MeasureOfAngle(BCA),60)
    - premise: Polygon(ACB)&Equal(MeasureOfAngle(CBA),90)&Equal(LengthOfLine(AC),Mul(2,LengthOfLine(BC)))
      conclusion:
        - Equal(MeasureOfAngle(BAC),30)
        - Equal(MeasureOfAngle(ACB),60)
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(ABC),90)&Equal(LengthOfLine(AB),Mul(Sqrt(3),LengthOfLine(BC)))
      conclusion:
        - Equal(MeasureOfAngle(CAB),30)
        - Equal(MeasureOfAngle(BCA),60)
    - premise: Polygon(ACB)&Equal(MeasureOfAngle(CBA),90)&Equal(LengthOfLine(AB),Mul(Sqrt(3),LengthOfLine(BC)))
      conclusion:
        - Equal(MeasureOfAngle(BAC),30)
        - Equal(MeasureOfAngle(ACB),60)

- name: "45-45-90 triangle"
  statement: "An isosceles right triangle has two angles of 45°, and sides in the ratio 1 : 1 : √2."
  rank: 2
  aliases: ["45-45-90", isosceles right triangle]
  formalgeo: [isosceles_right_triangle_property_angle]
  related: [Base angles of an isosceles triangle, Sides opposite equal angles]
  forms:
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(CAB),90)&Equal(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - Equal(MeasureOfAngle(ABC),45)
        - Equal(MeasureOfAngle(BCA),45)
        - Equal(LengthOfLine(BC),Mul(Sqrt(2),LengthOfLine(AB)))
    - premise: Polygon(ABC)&Equal(MeasureOfAngle(CAB),90)&Equal(MeasureOfAngle(ABC),45)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(AC))
        - Equal(MeasureOfAngle(BCA),45)
        - Equal(LengthOfLine(BC),Mul(Sqrt(2),LengthOfLine(AB)))
        - IsoscelesRightTriangle(ABC)
    - premise: Polygon(ACB)&Equal(MeasureOfAngle(BAC),90)&Equal(MeasureOfAngle(CBA),45)
      conclusion:
        - Equal(LengthOfLine(AB),LengthOfLine(AC))
        - Equal(MeasureOfAngle(ACB),45)
        - Equal(LengthOfLine(BC),Mul(Sqrt(2),LengthOfLine(AB)))
        - IsoscelesRightTriangle(ACB)

- name: Geometric mean theorem
  statement: The altitude to the hypotenuse is the geometric mean of its two parts, and each leg that of the hypotenuse
    and the nearer part.
  rank: 2
  aliases: [altitude on the hypotenuse, right triangle altitude theorem, geometric mean altitude theorem,
    geometric mean leg theorem, leg rule, altitude rule, projection theorem, Euclid's theorem, mean proportional,
    right triangle similarity theorem]
  forms:
    - premise: Polygon(ABC)&Collinear(CDA)&Line(BD)&Equal(MeasureOfAngle(ABC),90)&Equal(MeasureOfAngle(CDB),90)
      conclusion:
        - Equal(Pow(LengthOfLine(BD),2),Mul(LengthOfLine(CD),LengthOfLine(DA)))
        - Equal(Pow(LengthOfLine(AB),2),Mul(LengthOfLine(AD),LengthOfLine(AC)))
        - Equal(Pow(LengthOfLine(BC),2),Mul(LengthOfLine(CD),LengthOfLine(CA)))
        - MirrorSimilarBetweenTriangle(ABC,ABD)
        - MirrorSimilarBetweenTriangle(CAB,CDB)
        - SimilarBetweenTriangle(DAB,DBC)
