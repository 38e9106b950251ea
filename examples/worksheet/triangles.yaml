title: Triangles
mode: test
questions:
  - text: In △ABC, ∠ABC = 90°, AB = 6 and BC = 8. D is on BC extended, and CD = AC.
    drawing:
      points: {A: [0, 7], B: [0, 0], C: [6, 0], D: [14, 0]}
      segments: [AB, BD, AC, AD]
    givens: [∠ABC = 90°, AB = 6, BC = 8, CD = AC]
    parts:
      - {goal: Find AC, marks: 2}
      - {goal: Find the area of △ABD, marks: 3}
  - text: In △PQR, PQ = PR and ∠QPR = 40°. QR is extended to S.
    drawing:
      points: {P: [2, 3.5], Q: [0, 0], R: [4, 0], S: [7, 0]}
      segments: [PQ, PR, QS]
    givens: [PQ = PR, ∠QPR = 40°]
    parts:
      - {goal: Show that ∠PRQ = 70°, marks: 3}
      - {goal: Find ∠PRS, marks: 2}
