# Eight good steps, a wrong one, and one that follows through from it.
id: sample-1
problem:
  problem_id: thales
  problem_text_en: AB is a diameter of circle O and C lies on the circle. Prove that ∠ACB = 90°.
  construction_cdl:
    - Shape(CA,AO,OC)
    - Shape(CO,OB,BC)
    - Shape(OCA,AC)
    - Shape(OBC,CB)
    - Shape(OAB,BO,OA)
    - Collinear(AOB)
    - Cocircular(O,ABC)
  text_cdl:
    - IsCentreOfCircle(O,O)
    - IsDiameterOfCircle(AB,O)
  goal_cdl: Equal(MeasureOfAngle(BCA),90)
steps:
  - OA = OC = OB (all radii of circle O)
  - Triangle AOC is isosceles
  - Triangle BOC is isosceles
  - ∠OAC = ∠OCA (base angles of isosceles triangle AOC)
  - ∠OBC = ∠OCB (base angles of isosceles triangle BOC)
  - Let ∠OAC = α, ∠OCA = α, ∠OBC = β, ∠OCB = β
  - ∠AOC = 180° - 2α (angle sum in triangle AOC)
  - ∠BOC = 180° - 2β (angle sum in triangle BOC)
  - ∠AOB = 90° (inscribed angle theorem)
  - ∠ACB = α + β = 45°
