id: model-answer
problem:
  problem_id: circles-semicircle
  problem_text_en: Show that the angle in a semicircle is a right angle.
  drawing:
    points: {O: [0, 0], A: [-5, 0], B: [5, 0], C: [-3, 4]}
    segments: [AB, AC, BC, OC]
    circles: [{centre: O, through: A}]
  givens:
    - AB is a diameter of ⊙O
  goal: Prove that ∠ACB = 90°
  max_skipped_theorems: 1
  reasons: required
  forbidden_theorems: [Angle in a semicircle, Inscribed angle theorem, Converse of the median to the hypotenuse]
steps: |
  Statements                     Reasons
  1. OA = OB = OC                Radii
  2. ∠OAC = ∠OCA                 Base angles of an isosceles triangle
  3. ∠OBC = ∠OCB                 Base angles of an isosceles triangle
  4. ∠ACB = ∠OAC + ∠OBC          Angle addition
  5. ∠OAC + ∠OBC + ∠ACB = 180°   Angle sum of a triangle
  6. ∠ACB = 90°                  Algebra
