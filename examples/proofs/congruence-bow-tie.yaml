id: model-answer
problem:
  problem_id: congruence-bow-tie
  problem_text_en: Two segments bisect each other. Show that the segments joining their ends are equal.
  drawing:
    points: {A: [0, 3], B: [1, 0], M: [4, 2], C: [8, 1], D: [7, 4]}
    segments: [AC, BD, AB, CD]
  givens:
    - M is the midpoint of AC
    - M is the midpoint of BD
  goal: Prove that AB = CD
  max_skipped_theorems: 1
  reasons: required
steps: |
  Statements       Reasons
  1. AM = CM       Definition of midpoint
  2. BM = DM       Definition of midpoint
  3. ∠AMB = ∠CMD   Vertical angles
  4. △AMB ≅ △CMD   SAS
  5. AB = CD       CPCTC
