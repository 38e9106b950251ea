id: model-answer
problem:
  problem_id: parallels-bisector
  problem_text_en: A parallel to BC meets the bisector of ∠B at E. Show that it cuts off an isosceles triangle.
  drawing:
    points: {A: [6, 8], B: [0, 0], C: [10, 0], D: [3, 4], E: [8, 4]}
    segments: [AB, BC, CA, DE, BE]
  givens:
    - BE bisects ∠ABC
    - DE ∥ BC
  goal: Prove that DB = DE
  max_skipped_theorems: 0
  reasons: required
steps: |
  Statements       Reasons
  1. ∠DBE = ∠EBC   Definition of angle bisector
  2. ∠DEB = ∠EBC   Alternate angles
  3. ∠DBE = ∠DEB   Transitive property
  4. DB = DE       Sides opposite equal angles
