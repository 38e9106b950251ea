id: model-answer
problem:
  problem_id: parallels-angle-sum
  problem_text_en: Show that the angles of a triangle add up to 180°.
  drawing:
    points: {A: [3, 4], B: [0, 0], C: [8, 0], D: [0, 4], E: [7, 4]}
    segments: [AB, BC, CA, DE]
    angles: {1: DAB, 2: BAC, 3: CAE, 4: ABC, 5: ACB}
  givens:
    - DE ∥ BC
  goal: Prove that ∠4 + ∠2 + ∠5 = 180°
  max_skipped_theorems: 0
  reasons: required
  forbidden_theorems: [Angle sum of a triangle, Exterior angle of a triangle]
steps: |
  Statements               Reasons
  1. DE ∥ BC               Given
  2. ∠1 = ∠4               Alternate interior angles
  3. ∠3 = ∠5               Alternate interior angles
  4. ∠1 + ∠2 + ∠3 = 180°   Angles on a straight line
  5. ∠4 + ∠2 + ∠5 = 180°   Substitution
