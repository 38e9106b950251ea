id: model-answer
problem:
  problem_id: similarity-midsegment
  problem_text_en: Show that the segment joining the midpoints of two sides of a triangle is parallel to the third.
  drawing:
    points: {A: [2, 6], B: [0, 0], C: [8, 0], D: [1, 3], E: [5, 3]}
    segments: [AB, BC, CA, DE]
  givens:
    - D is the midpoint of AB
    - E is the midpoint of AC
  goal: Prove that DE ∥ BC
  max_skipped_theorems: 0
  reasons: required
  forbidden_theorems: [Midsegment theorem, Converse of the intercept theorem]
steps: |
  Statements       Reasons
  1. AD/AB = 1/2   Definition of midpoint
  2. AE/AC = 1/2   Definition of midpoint
  3. ∠DAE = ∠BAC   Common angle
  4. △ADE ∼ △ABC   SAS similarity
  5. ∠ADE = ∠ABC   Corresponding angles of similar triangles
  6. DE ∥ BC       Converse of corresponding angles
