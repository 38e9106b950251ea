id: model-answer
problem:
  problem_id: similarity-trapezoid
  problem_text_en: The diagonals of a trapezoid meet at E. Show that they cut each other in the same ratio.
  drawing:
    points: {A: [0, 0], B: [9, 0], C: [6, 6], D: [1.5, 6], E: [4, 4]}
    segments: [AB, BC, CD, DA, AC, BD]
  givens:
    - AB ∥ DC
  goal: Prove that AE/CE = BE/DE
  max_skipped_theorems: 0
  reasons: required
  forbidden_theorems: [Intercept theorem, Similar triangles from a parallel]
steps: |
  Statements         Reasons
  1. AB ∥ DC         Given
  2. ∠EAB = ∠ECD     Alternate angles
  3. ∠EBA = ∠EDC     Alternate angles
  4. △ABE ∼ △CDE     AA similarity
  5. AE/CE = BE/DE   Corresponding sides of similar triangles
