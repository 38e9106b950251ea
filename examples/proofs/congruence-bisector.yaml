id: model-answer
problem:
  problem_id: congruence-bisector
  problem_text_en: Show that a point on an angle's bisector is as far from one arm as from the other.
  drawing:
    points: {O: [0, 0], A: [4, 2], B: [4, -2], P: [5, 0]}
    segments: [OA, OB, OP, PA, PB]
  givens:
    - OP bisects ∠AOB
    - PA ⊥ OA
    - PB ⊥ OB
  goal: Prove that PA = PB
  max_skipped_theorems: 0
  reasons: required
  forbidden_theorems: [Points on an angle bisector]
steps: |
  Statements             Reasons
  1. ∠AOP = ∠BOP         Definition of angle bisector
  2. ∠OAP = ∠OBP = 90°   Definition of perpendicular
  3. OP = OP             Reflexive property
  4. △OAP ≅ △OBP         AAS
  5. PA = PB             CPCTC
