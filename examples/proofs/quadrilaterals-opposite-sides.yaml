id: model-answer
problem:
  problem_id: quadrilaterals-opposite-sides
  problem_text_en: Show that the opposite sides of a parallelogram are equal.
  drawing:
    points: {A: [0, 0], B: [6, 0], C: [8, 3], D: [2, 3]}
    segments: [AB, BC, CD, DA, AC]
  givens:
    - AB ∥ DC
    - AD ∥ BC
  goal: Prove that AB = CD
  max_skipped_theorems: 0
  reasons: required
  forbidden_theorems: [Opposite sides of a parallelogram]
steps: |
  Statements       Reasons
  1. ∠BAC = ∠DCA   Alternate angles
  2. ∠BCA = ∠DAC   Alternate angles
  3. AC = CA       Common side
  4. △ABC ≅ △CDA   ASA
  5. AB = CD       CPCTC
