id: model-answer
problem:
  problem_id: circles-two-tangents
  problem_text_en: Show that the two tangents from a point to a circle are equal.
  drawing:
    points: {O: [0, 0], A: [3, 4], B: [3, -4], P: [8.3, 0]}
    segments: [OA, OB, OP, PA, PB]
    circles: [{centre: O, through: A}]
  givens:
    - PA is tangent to ⊙O at A
    - PB is tangent to ⊙O at B
  goal: Prove that PA = PB
  max_skipped_theorems: 1
  reasons: required
  forbidden_theorems: [Tangents from a point]
steps: |
  Statements       Reasons
  1. ∠OAP = 90°    A tangent is perpendicular to the radius
  2. ∠OBP = 90°    A tangent is perpendicular to the radius
  3. OA = OB       Radii of the same circle
  4. △OAP ≅ △OBP   HL
  5. PA = PB       CPCTC
