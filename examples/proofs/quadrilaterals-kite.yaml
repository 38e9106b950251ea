id: model-answer
problem:
  problem_id: quadrilaterals-kite
  problem_text_en: Show that the diagonals of a kite are perpendicular.
  drawing:
    points: {A: [0, 2], B: [-3, 0], C: [0, -6], D: [3, 0], E: [0, 0]}
    segments: [AB, BC, CD, DA, AC, BD]
  givens:
    - AB = AD
    - CB = CD
  goal: Prove that AC ⊥ BD
  max_skipped_theorems: 1
  reasons: required
  forbidden_theorems: [Diagonals of a kite, Converse of the perpendicular bisector theorem]
steps: |
  Statements              Reasons
  1. △ABC ≅ △ADC          SSS
  2. ∠BAE = ∠DAE          CPCTC
  3. △ABE ≅ △ADE          SAS
  4. ∠AEB = ∠AED          CPCTC
  5. ∠AEB + ∠AED = 180°   Linear pair
  6. ∠AEB = 90°           Algebra
  7. AC ⊥ BD              Definition of perpendicular
