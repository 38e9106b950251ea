id: model-answer
problem:
  problem_id: quadrilaterals-rectangle
  problem_text_en: Show that the diagonals of a rectangle are equal.
  drawing:
    points: {A: [0, 0], B: [6, 0], C: [6, 4], D: [0, 4], E: [3, 2]}
    segments: [AB, BC, CD, DA, AC, BD]
  givens:
    - ABCD is a rectangle
  goal: Prove that AC = BD
  max_skipped_theorems: 0
  reasons: required
  forbidden_theorems: [Diagonals of a rectangle]
steps: |
  Statements             Reasons
  1. AD = BC             Opposite sides of a rectangle are equal
  2. ∠DAB = ∠CBA = 90°   Definition of rectangle
  3. AB = BA             Common side
  4. △DAB ≅ △CBA         SAS
  5. AC = BD             CPCTC
