# Each step is its text, after a mark for its status unless it is verified: ✗ refuted, ↳ follows from an error,
# ? unclear, ! true with a wrong reason. `points` is the final total, or a range of it.

drawings:
  triangle: &triangle {points: {A: [2, 5], B: [0, 0], C: [8, 0]}, segments: [AB, BC, CA]}
  cevian: &cevian {points: {A: [3, 5], B: [0, 0], C: [9, 0], D: [4, 0]}, segments: [AB, BC, CA, AD]}
  produced: &produced {points: {A: [2, 4], B: [0, 0], C: [6, 0], D: [9, 0]}, segments: [AB, BD, CA]}
  quad: &quad {points: {A: [1, 4], B: [0, 0], C: [8, 0], D: [5, 5]}, segments: [AB, BC, CD, DA, AC]}
  crossed: &crossed {points: {A: [2, 4], B: [0, 0], C: [6, 0], D: [8, 4], O: [4, 2]}, segments: [AB, BC, CD, DA, AC, BD]}
  two: &two {points: {A: [0, 4], B: [0, 0], C: [5, 0], D: [10, 3], E: [8, 0], F: [13, 0]}, segments: [AB, BC, CA, DE, EF, FD]}
  lines: &lines
    {points: {A: [0, 4], B: [9, 4], C: [0, 0], D: [9, 0], E: [6, 6], F: [2, -2], P: [5, 4], Q: [3, 0]}, segments: [AB, CD, EF]}
  circle: &circle
    points: {O: [0, 0], A: [-5, 0], B: [5, 0], C: [-3, 4], D: [4, 3], M: [0.5, 3.5]}
    segments: [AB, CD, OC, OD, OM]
    circles: [{centre: O, through: A}]

papers:
  - name: the median is less than half the perimeter
    problem: {drawing: *cevian, givens: [D is the midpoint of BC], goal: Prove that AB + BC + CA > 2AD}
    steps:
      - In triangle ABD, AB + BD > AD (sum of two sides of a triangle is greater than the third side)
      - Similarly AC + DC > AD by the triangle inequality
      - AB + AC + BD + DC > 2AD (adding the inequalities)
      - Hence AB + BC + CA > 2AD
    points: 100
  - name: a bare conclusion earns nothing
    problem: {drawing: *cevian, givens: [], goal: Prove that AB + BC + CA > 2AD}
    steps: [AB + BC + CA > 2AD]
    points: 0
  - name: half of the working earns a part
    problem: {drawing: *cevian, givens: [], goal: Prove that AB + BC + CA > 2AD}
    steps: [AB + BD > AD (triangle inequality)]
    points: [20, 60]
  - name: true inequalities beside the point earn nothing
    problem: {drawing: *cevian, givens: [], goal: Prove that AB + BC + CA > 2AD}
    steps: [AB > 0, BC > BD, ∠ABC < 180°]
    points: 0
  - name: the difference of two sides
    problem: {drawing: *triangle, givens: [AB = 5, BC = 8], goal: Prove that 3 < AC < 13}
    steps:
      - AC > BC - AB (the difference of two sides is less than the third side)
      - AC must be less than 5 + 8 (triangle inequality)
      - So AC lies between 3 and 13
    points: 100
  - name: a bound that few figures break
    problem: {drawing: *triangle, givens: [AB = 5, BC = 8], goal: Prove that AC < 13}
    steps: [✗ AC < 12.9, ✗ AC > 3.1, ✗ AC ≠ 7, ✗ △ABC is not isosceles, ✗ ∠B is not a right angle]
  - name: greater side, greater angle
    problem: {drawing: *triangle, givens: [AC is longer than AB], goal: Prove that ∠B > ∠C}
    steps: [AC > AB (given), ∠B is greater than ∠C (the angle opposite the longer side is larger)]
    points: 100
  - name: a hypothesis is not read from the drawing
    problem: {drawing: *triangle, givens: [AB = 5], goal: Prove that AC + BC > 5}
    steps: [✗ ∠B > ∠C (angle opposite the longer side), ✗ BC is the longest side]
  - name: a reversed inequality and what follows from it
    problem: {drawing: *cevian, givens: [AB < AC, AD bisects ∠BAC], goal: Prove that ∠ADC > ∠ADB}
    steps:
      - ✗ ∠C > ∠B (angle opposite the longer side)
      - ∠ADB = ∠C + ∠DAC (exterior angle)
      - ∠ADC = ∠B + ∠BAD (exterior angle)
      - ↳ ∠ADB > ∠ADC
  - name: the bisector leans towards the shorter side
    problem: {drawing: *cevian, givens: [AB < AC, AD bisects ∠BAC], goal: Prove that ∠ADC > ∠ADB}
    steps:
      - Since AC > AB, ∠B > ∠C (angle opposite to the longer side is greater)
      - ∠BAD = ∠DAC (AD bisects ∠BAC)
      - ∠B + ∠BAD > ∠C + ∠DAC
      - ∠ADC = ∠B + ∠BAD and ∠ADB = ∠C + ∠DAC (exterior angle of a triangle)
      - ∴ ∠ADC > ∠ADB
    points: 100
  - name: a point on the base of an isosceles triangle
    problem: {drawing: *cevian, givens: [AB = AC], goal: Prove that AB > AD}
    steps:
      - ∠B = ∠C (base angles of an isosceles triangle)
      - ∠ADB > ∠C (an exterior angle is greater than either interior opposite angle)
      - so ∠ADB exceeds ∠B
      - Therefore AB is longer than AD, because the greater angle has the greater side opposite it
    points: 100
  - name: a wrong side leads to a wrong angle
    problem: {drawing: *cevian, givens: [AB = AC], goal: Prove that AB > AD}
    steps: [✗ AD > AB, ↳ ∠ABD > ∠ADB (greater side has the greater angle opposite)]
  - name: a wrong reason
    problem: {drawing: *triangle, givens: [∠B > ∠C], goal: Prove that AC > AB}
    steps: ["! AC > AB (triangle inequality)"]
  - name: an exterior angle
    problem: {drawing: *produced, givens: [], goal: Prove that ∠ACD > ∠BAC}
    steps: [∠ACD = ∠BAC + ∠ABC (exterior angle theorem), ∠ABC > 0, so ∠ACD > ∠BAC (the whole is greater than the part)]
    points: 100
  - name: an exterior angle and the angle beside it
    problem: {drawing: *produced, givens: [], goal: Prove that ∠ACD > ∠BAC}
    steps: [BD > CD (whole is greater than part), ✗ ∠ACD > ∠ACB, ∠ACD > ∠BAC (exterior angle inequality)]
  - name: the hypotenuse
    problem: {drawing: *triangle, givens: [∠A = 90°], goal: Prove that BC is the longest side of △ABC}
    steps:
      - ∠B + ∠C = 90° (angle sum of a triangle)
      - So ∠B and ∠C are acute
      - ∠A is the largest angle
      - BC > AC and BC > AB (side opposite the larger angle is longer)
      - The longest side is BC
    points: 100
  - name: the perpendicular is shortest
    problem: {drawing: *cevian, givens: [AD ⊥ BC], goal: Prove that AB + AC > 2AD}
    steps:
      - AD is shorter than AB (the perpendicular is the shortest distance)
      - AD < AC (hypotenuse is the longest side)
      - 2AD < AB + AC
    points: 100
  - name: the hinge theorem
    problem: {drawing: *two, givens: [AB = DE, BC = EF, ∠B > ∠E], goal: Prove that AC > DF}
    steps: [AB = DE and BC = EF (given), ∠B > ∠E (given), AC > DF (Hinge Theorem)]
    points: 100
  - name: the converse of the hinge theorem
    problem: {drawing: *cevian, givens: [AD is a median of △ABC, AC > AB], goal: Prove that ∠ADC is obtuse}
    steps:
      - BD = DC (definition of median)
      - m∠ADC > m∠ADB (Converse of the Hinge Theorem)
      - ∠ADC + ∠ADB = 180° (linear pair)
      - so ∠ADC is an obtuse angle
    points: 100
  - name: a hinge with one pair of sides
    problem: {drawing: *two, givens: [AB = DE, ∠B > ∠E], goal: Prove that AB + BC > AC}
    steps: [✗ AC > DF (hinge theorem)]
  - name: an obtuse triangle by its squares
    problem: {drawing: *triangle, givens: [AB = 4, AC = 6, BC = 9], goal: Prove that ∠A is obtuse}
    steps: [AB² + AC² = 16 + 36 = 52, BC² = 81 > 52, ∠A > 90° (converse of the Pythagorean inequality), △ABC is an obtuse triangle]
    points: 100
  - name: the sign of a cosine
    problem: {drawing: *triangle, givens: [∠A is obtuse], goal: Prove that BC² > AB² + AC²}
    steps:
      - BC² = AB² + AC² - 2·AB·AC·cos A (cosine rule)
      - cos A < 0 since ∠A is obtuse
      - BC² > AB² + AC²
    points: 100
  - name: not a right triangle
    problem: {drawing: *triangle, givens: [AB = 5, AC = 6, BC = 8], goal: Prove that △ABC is not right-angled at A}
    steps: [5² + 6² = 61 and 8² = 64, AB² + AC² ≠ BC², So the triangle isn't right-angled at A (Pythagoras), △ABC is scalene]
    points: 100
  - name: an acute triangle
    problem: {drawing: *triangle, givens: [△ABC is acute, ∠A = 80°], goal: Prove that ∠B > 10°}
    steps: [∠B + ∠C = 100° (angle sum), ∠C < 90° (given), ∠B > 10°]
    points: 100
  - name: neither acute nor obtuse
    problem: {drawing: *triangle, givens: [∠A is neither acute nor obtuse, AB = 6, AC = 8], goal: Find BC}
    steps: [∠A = 90°, BC = 10 (Pythagoras), BC can't be 14, AB does not exceed AC]
    points: 100
  - name: lines that are not parallel
    problem: {drawing: *lines, givens: [∠APQ = 62°, ∠PQD = 65°], goal: Prove that AB is not parallel to CD}
    steps: [∠APQ ≠ ∠PQD, AB and CD are not parallel (alternate angles are not equal)]
    points: 100
  - name: lines that are parallel after all
    problem: {drawing: *lines, givens: [∠APQ = 62°, ∠PQC = 118°], goal: Find ∠PQD}
    steps: [∠APQ ≠ ∠PQC, ✗ AB ∦ CD]
  - name: from lines that are not parallel
    problem: {drawing: *lines, givens: [AB ∦ CD], goal: Prove that ∠APQ ≠ ∠PQD}
    steps: [AB isn't parallel to CD (given), so ∠APQ is not equal to ∠PQD (converse of alternate angles)]
    points: 100
  - name: not a rectangle
    problem: {drawing: *crossed, givens: [ABCD is a parallelogram, AO = 3, BO = 4], goal: Prove that ABCD is not a rectangle}
    steps:
      - AC = 6 and BD = 8 (diagonals of a parallelogram bisect each other)
      - AC and BD are unequal
      - ABCD can't be a rectangle, since the diagonals of a rectangle are equal
      - ABCD is a parallelogram but not a square
    points: 100
  - name: a rhombus is not ruled out
    problem: {drawing: *crossed, givens: [ABCD is a parallelogram, AO = 3, BO = 4], goal: Find AC}
    steps: [✗ ABCD is not a rhombus, ✗ AC is not perpendicular to BD, ✗ AC does not bisect BD]
  - name: three sides of a quadrilateral
    problem: {drawing: *quad, givens: [], goal: Prove that AB + AD + DC > BC}
    steps:
      - $AD + DC \gt AC$ (triangle inequality in △ADC)
      - $AB + AC > BC$ (△ inequality)
      - $\therefore AB + AD + DC > BC$
    points: 100
  - name: a joined diagonal
    problem: {drawing: *quad, givens: [], goal: Prove that AB + BC + CD + DA > AC + BD}
    steps:
      - Join BD
      - AB + BC > AC and AD + DC > AC (triangle inequality)
      - AB + AD > BD and BC + CD > BD (triangle inequality)
      - 2(AB + BC + CD + DA) > 2(AC + BD)
      - AB + BC + CD + DA > AC + BD
    points: 100
  - name: a chord and a diameter
    problem: {drawing: *circle, givens: [], goal: Prove that CD < AB}
    steps: [OC + OD > CD (triangle inequality), OC + OD = AB (radii), CD < AB]
    points: 100
  - name: a point of a chord
    problem: {drawing: *circle, givens: [OA = 5], goal: Prove that OM < 5}
    steps:
      - CD is less than 10 (the diameter is the longest chord)
      - M lies inside the circle (a point of a chord lies inside the circle)
      - ✗ C is outside the circle
  - name: a root that an inequality leaves
    problem: {drawing: *triangle, givens: [AB + AC = 8, AB·AC = 15, AB < AC], goal: Find AC}
    steps: [AC(8 - AC) = 15, AC > 4, AC = 5]
  - name: the acute one of two angles with a sine
    problem: {drawing: *triangle, givens: [AB = 7, AC = 9, ∠C = 40°, ∠B is acute], goal: Find ∠B}
    steps: [sin B = 9 sin 40° / 7 (sine rule), ∠B ≈ 55.7°]
    points: 100
  - name: a denial that may be partial
    problem: {drawing: *triangle, givens: [AB = 5, AC = 6, BC = 8], goal: Find ∠A}
    steps: ["? ∠A and ∠B are not both acute", "? AB = 5, but that answer is not right", "? ∠B is not always acute"]
