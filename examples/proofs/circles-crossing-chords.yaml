id: model-answer
problem:
  problem_id: circles-crossing-chords
  problem_text_en: Two chords cross at E. Show that the products of their parts are equal.
  drawing:
    points: {O: [0, 0], A: [-4, 3], B: [4, 3], C: [0, 5], D: [4, -3], E: [1, 3]}
    segments: [AB, CD, AC, BD]
    circles: [{centre: O, through: A}]
  givens:
    - AB and CD meet at E
  goal: Prove that AE · EB = CE · ED
  max_skipped_theorems: 1
  reasons: required
  forbidden_theorems: [Intersecting chords theorem]
steps: |
  Statements             Reasons
  1. ∠CAB = ∠CDB         Angles in the same segment
  2. ∠AEC = ∠DEB         Vertical angles
  3. △AEC ∼ △DEB         AA
  4. AE/ED = CE/EB       Corresponding sides of similar triangles
  5. AE · EB = CE · ED   Cross multiplication
