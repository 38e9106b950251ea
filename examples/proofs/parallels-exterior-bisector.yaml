id: model-answer
problem:
  problem_id: parallels-exterior-bisector
  problem_text_en: Show that the bisector of the exterior angle at the apex of an isosceles triangle is parallel to the base.
  drawing:
    points: {A: [2, 4], B: [0, 0], C: [4, 0], D: [3, 6], E: [6, 4]}
    segments: [BD, BC, CA, AE]
  givens:
    - AB = AC
    - AE bisects ∠DAC
  goal: Prove that AE ∥ BC
  max_skipped_theorems: 0
  reasons: required
steps: |
  Statements              Reasons
  1. ∠ABC = ∠ACB          Base angles of an isosceles triangle
  2. ∠DAC = ∠ABC + ∠ACB   Exterior angle of a triangle
  3. ∠DAC = 2∠EAC         Definition of angle bisector
  4. ∠EAC = ∠ACB          Substitution
  5. AE ∥ BC              Converse of alternate angles
