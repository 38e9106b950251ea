# Common figures to start from. Each can be solved as it stands, and each circle has a centre and a point.
- name: Isosceles triangle
  drawing: {points: {A: [2, 5.5], B: [0, 0], C: [4, 0]}, segments: [AB, BC, CA]}
  givens: [AB = AC, ∠BAC = 40°]
  goal: Find ∠ABC
- name: Right triangle
  drawing: {points: {A: [0, 3], B: [0, 0], C: [4, 0]}, segments: [AB, BC, CA]}
  givens: [∠ABC = 90°, AB = 6, BC = 8]
  goal: Find AC
- name: Exterior angle
  drawing: {points: {A: [2.5, 3.6], B: [0, 0], C: [4, 0], D: [6.5, 0]}, segments: [AB, AC, BD]}
  givens: [∠ABC = 55°, ∠BAC = 58°]
  goal: Find ∠ACD
- name: Altitude
  drawing: {points: {A: [5, 12], B: [0, 0], C: [14, 0], D: [5, 0]}, segments: [AB, BC, CA, AD]}
  givens: [AD ⊥ BC, AB = 13, BD = 5, DC = 9]
  goal: Find AC
- name: Parallel lines
  drawing:
    points: {A: [0, 3], B: [8, 3], C: [0, 0], D: [8, 0], E: [6, 4.5], F: [2, -1.5], P: [5, 3], Q: [3, 0]}
    segments: [AB, CD, EF]
  givens: [AB ∥ CD, ∠EPB = 56°]
  goal: Find ∠CQP
- name: Similar triangles
  drawing: {points: {A: [2, 5], B: [0, 0], C: [6, 0], D: [1.2, 3], E: [3.6, 3]}, segments: [AB, BC, CA, DE]}
  givens: [DE ∥ BC, AD = 4, DB = 6, DE = 5]
  goal: Find BC
- name: Bow tie
  drawing: {points: {A: [0, 4], B: [6, 0], C: [1, 0], D: [5, 4], M: [3, 2]}, segments: [AB, CD, AC, BD]}
  givens: [M is the midpoint of AB, M is the midpoint of CD]
  goal: Prove that AC = BD
- name: Parallelogram
  drawing: {points: {A: [0, 0], B: [5, 0], C: [6.5, 3], D: [1.5, 3]}, segments: [AB, BC, CD, DA]}
  givens: [ABCD is a parallelogram, ∠DAB = 63°]
  goal: Find ∠ABC
- name: Rectangle and diagonals
  drawing: {points: {A: [0, 0], B: [8, 0], C: [8, 6], D: [0, 6], E: [4, 3]}, segments: [AB, BC, CD, DA, AC, BD]}
  givens: [ABCD is a rectangle, AB = 8, BC = 6]
  goal: Find AE
- name: Trapezium
  drawing: {points: {A: [0, 0], B: [9, 0], C: [6, 4], D: [0, 4]}, segments: [AB, BC, CD, DA]}
  givens: [AB ∥ DC, ∠DAB = 90°, AB = 9, DC = 6, AD = 4]
  goal: Find the area of ABCD
- name: Angle at the centre
  drawing:
    points: {O: [0, 0], A: [-4, -3], B: [4, -3], C: [-1.4, 4.8]}
    segments: [OA, OB, CA, CB]
    circles: [{centre: O, through: ABC}]
  givens: [∠AOB = 106°]
  goal: Find ∠ACB
- name: Angle in a semicircle
  drawing:
    points: {O: [0, 0], A: [-5, 0], B: [5, 0], C: [1.4, 4.8]}
    segments: [AB, BC, CA]
    circles: [{centre: O, through: ABC}]
  givens: [∠CAB = 37°]
  goal: Find ∠ABC
- name: Cyclic quadrilateral
  drawing:
    points: {O: [0, 0], A: [-4, -3], B: [4, -3], C: [4, 3], D: [-1.4, 4.8]}
    segments: [AB, BC, CD, DA]
    circles: [{centre: O, through: ABCD}]
  givens: [∠DAB = 72°]
  goal: Find ∠BCD
- name: Two tangents
  drawing:
    points: {O: [0, 0], A: [1.8, 2.4], B: [1.8, -2.4], P: [5, 0]}
    segments: [PA, PB, OA, OB]
    circles: [{centre: O, through: AB}]
  givens: [PA is tangent to circle O, PB is tangent to circle O, ∠APB = 74°]
  goal: Find ∠AOB
- name: Crossing chords
  drawing:
    points: {O: [0, 0], A: [-4, 3], B: [4, 3], C: [0, 5], D: [5, 0], P: [2, 3]}
    segments: [AB, CD]
    circles: [{centre: O, through: ABCD}]
  givens: [AP = 6, PB = 2, CP = 3]
  goal: Find PD
