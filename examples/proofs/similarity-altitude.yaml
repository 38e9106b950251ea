id: model-answer
problem:
  problem_id: similarity-altitude
  problem_text_en: CD is the altitude to the hypotenuse of a right triangle. Show that AC is the geometric mean of AD and AB.
  drawing:
    points: {A: [0, 0], B: [10, 0], C: [2, 4], D: [2, 0]}
    segments: [AB, BC, CA, CD]
  givens:
    - ∠ACB = 90°
    - CD ⊥ AB
  goal: Prove that AC² = AD · AB
  max_skipped_theorems: 0
  reasons: required
  forbidden_theorems: [Geometric mean theorem]
steps: |
  Statements         Reasons
  1. ∠ADC = 90°      Definition of perpendicular
  2. ∠ADC = ∠ACB     Substitution
  3. ∠CAD = ∠BAC     Common angle
  4. △ACD ∼ △ABC     AA
  5. AC/AB = AD/AC   Corresponding sides of similar triangles
  6. AC² = AD · AB   Cross multiplication
