id: model-answer
problem:
  problem_id: congruence-base-angles
  problem_text_en: Show that the base angles of an isosceles triangle are equal.
  drawing:
    points: {A: [3, 5], B: [0, 0], C: [6, 0], D: [3, 0]}
    segments: [AB, AC, BC, AD]
  givens:
    - AB = AC
    - AD bisects ∠BAC
  goal: Prove that ∠ABC = ∠ACB
  max_skipped_theorems: 0
  reasons: required
  forbidden_theorems: [Base angles of an isosceles triangle, Three lines in one]
steps: |
  Statements       Reasons
  1. AB = AC       Given
  2. ∠BAD = ∠CAD   Definition of angle bisector
  3. AD = AD       Common side
  4. △ABD ≅ △ACD   SAS
  5. ∠ABC = ∠ACB   Corresponding parts of congruent triangles
