# Classical theorems as a teacher would pose them. Where the library has the theorem itself, it is forbidden.

- problem_id: Simson line
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], P: [-1, -4.9], D: [-1, -2.5], E: [3.1, -1.1], F: [-4.7, -3.7]}
    segments: AF BC CA PD PE PF
    circles: [{through: [A, B, C, P]}]
  givens:
    - PD ⊥ BC
    - PE ⊥ AC
    - PF ⊥ AB
  goal: Prove that D, E and F are collinear

- problem_id: Euler line
  drawing:
    points: {A: [-2.9, 4.1], B: [-3.7, -3.3], C: [3.7, -3.3], O: [0, 0], G: [-1, -0.9], H: [-2.9, -2.6]}
    segments: AB BC CA
  givens:
    - O is the circumcentre of △ABC
    - G is the centroid of △ABC
    - H is the orthocentre of △ABC
  goal: Prove that O, G and H are collinear

- problem_id: Nine-point circle
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], D: [0, -2.5], E: [1.1, 1], F: [-3.2, 1], K: [-2.1, -2.5], H: [-2.1, -0.5], N: [-2.1, 2]}
    segments: AB BC CA AK
  givens:
    - D is the midpoint of BC
    - E is the midpoint of CA
    - F is the midpoint of AB
    - AK ⊥ BC
    - H is the orthocentre of △ABC
    - N is the midpoint of AH
  goal: Prove that D, E, F, K and N are concyclic

- problem_id: Miquel's theorem
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], D: [-0.4, -2.5], E: [1.1, 1], F: [-3.3, 0.7], M: [-0.4, -0.3]}
    segments: AB BC CA
    circles: [{through: [A, E, F, M]}, {through: [B, D, F, M]}]
  goal: Prove that C, D, M and E are concyclic

- problem_id: Varignon's theorem
  drawing:
    points: {A: [0, 0], B: [8, 0], C: [7, 5], D: [2, 6], P: [4, 0], Q: [7.5, 2.5], R: [4.5, 5.5], S: [1, 3]}
    segments: AB BC CD DA PQ QR RS SP
  givens:
    - P is the midpoint of AB
    - Q is the midpoint of BC
    - R is the midpoint of CD
    - S is the midpoint of DA
  goal: Prove that PQRS is a parallelogram

- problem_id: Ptolemy's theorem
  drawing:
    points: {A: [-2.5, 4.3], B: [-4.7, -1.7], C: [3.8, -3.2], D: [2.5, 4.3]}
    segments: AB BC CD DA AC BD
    circles: [{through: [A, B, C, D]}]
  goal: Prove that AC × BD = AB × CD + BC × AD
  forbidden_theorems: [Ptolemy's theorem]

- problem_id: Butterfly theorem
  drawing:
    points: {O: [0, 0], P: [-4.7, 1.7], Q: [4.7, 1.7], M: [0, 1.7], A: [-2.9, 4.1], B: [4.5, -2.1], C: [1.7, 4.7], D: [-3.2, -3.9], X: [-3, 1.7], Y: [3, 1.7]}
    segments: PQ AB CD AD BC
    circles: [{centre: O, through: [P, Q, A, B, C, D]}]
  givens:
    - M is the midpoint of PQ
  goal: Prove that MX = MY

- problem_id: Ceva's theorem
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], P: [-0.1, -0.2], D: [0.9, -2.5], E: [1.5, 0.6], F: [-3.1, 1.3]}
    segments: AB BC CA AD BE CF
  goal: Prove that BD × CE × AF = DC × EA × FB
  forbidden_theorems: [Ceva's theorem]

- problem_id: Menelaus's theorem
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], D: [7.8, -2.5], E: [2.4, -0.4], F: [-3, 1.7]}
    segments: AB BD CA FD
  goal: Prove that BD × CE × AF = DC × EA × FB
  forbidden_theorems: [Menelaus's theorem]

- problem_id: Concurrent altitudes
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], D: [-2.1, -2.5], E: [0.4, 1.8], F: [-3.5, 0], H: [-2.1, -0.5]}
    segments: AB BC CA AD BE CF
  givens:
    - AD ⊥ BC
    - BE ⊥ CA
    - CF ⊥ AB
  goal: Prove that AD, BE and CF are concurrent
  forbidden_theorems: [Altitudes meet at the orthocentre, Angle at the orthocentre]

- problem_id: Concurrent medians
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], D: [0, -2.5], E: [1.1, 1], F: [-3.2, 1], G: [-0.7, -0.2]}
    segments: AB BC CA AD BE CF
  givens:
    - D is the midpoint of BC
    - E is the midpoint of CA
    - F is the midpoint of AB
  goal: Prove that AD, BE and CF are concurrent
  forbidden_theorems: [Medians meet at the centroid, Centroid theorem]

- problem_id: Brahmagupta's theorem
  drawing:
    points: {A: [-4.7, 1.7], B: [-1.7, -4.7], C: [4.7, 1.7], D: [-1.7, 4.7], M: [-1.7, 1.7], E: [1.5, -1.5], F: [-3.2, 3.2]}
    segments: AB BC CD DA AC BD EF
    circles: [{through: [A, B, C, D]}]
  givens:
    - AC ⊥ BD
    - EF ⊥ BC
  goal: Prove that AF = FD

- problem_id: Trillium theorem
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], I: [-1.1, -0.1], M: [0, -5]}
    segments: AB BC CA AM
    circles: [{through: [A, B, C, M]}]
  givens:
    - I is the incentre of △ABC
  goal: Prove that MI = MB

- problem_id: Reim's theorem
  drawing:
    points: {P: [3, 4], Q: [3, -4], A: [-3.8, 3.2], B: [-4.5, -2.1], C: [8, 4.6], D: [6.8, -4.9]}
    segments: AC BD AB CD
    circles: [{through: [P, Q, A, B]}, {through: [P, Q, C, D]}]
  goal: Prove that AB ∥ CD

- problem_id: Reflected orthocentre
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], H: [-2.1, -0.5], D: [-2.1, -2.5], K: [-2.1, -4.5]}
    segments: AB BC CA AK
    circles: [{through: [A, B, C]}]
  givens:
    - H is the orthocentre of △ABC
    - HD = DK
  goal: Prove that K lies on the circle

- problem_id: Pitot's theorem
  drawing:
    points: {A: [-3.6, -3], B: [3.6, -3], C: [2.4, 3.5], D: [-2.6, 2.6], P: [0, -3], Q: [3, 0.5], R: [-0.5, 3], S: [-3, 0.5], O: [0, 0]}
    segments: AB BC CD DA
    circles: [{centre: O, through: [P, Q, R, S]}]
  givens:
    - AB touches the circle at P
    - BC touches the circle at Q
    - CD touches the circle at R
    - DA touches the circle at S
  goal: Prove that AB + CD = BC + DA

- problem_id: Napoleon's theorem
  drawing:
    points: {A: [-0.9, 4.9], B: [-5, 0.4], C: [5, 0.4], D: [0, -8.2], E: [5.9, 7.7], F: [-6.8, 6.2], X: [0, -2.4], Y: [3.4, 4.4], Z: [-4.2, 3.9]}
    segments: AB BC CA BD DC CE EA AF FB
  givens:
    - △BCD is equilateral
    - △CAE is equilateral
    - △ABF is equilateral
    - X is the circumcentre of △BCD
    - Y is the circumcentre of △CAE
    - Z is the circumcentre of △ABF
  goal: Prove that △XYZ is equilateral

- problem_id: Van Schooten's theorem
  drawing:
    points: {A: [0, 5], B: [-4.3, -2.5], C: [4.3, -2.5], P: [-1.3, -4.8]}
    segments: AB BC CA PA PB PC
    circles: [{through: [A, B, C, P]}]
  givens:
    - △ABC is equilateral
  goal: Prove that PA = PB + PC
  forbidden_theorems: [Ptolemy's theorem]

- problem_id: Angle bisector theorem
  drawing:
    points: {A: [-2.1, 4.5], B: [-4.3, -2.5], C: [4.3, -2.5], D: [-0.6, -2.5]}
    segments: AB BC CA AD
  givens:
    - AD bisects ∠BAC
  goal: Prove that BD / DC = AB / AC
  forbidden_theorems: [Angle bisector theorem]

- problem_id: Pythagorean theorem
  drawing:
    points: {A: [0, 4], B: [6, 0], C: [0, 0]}
    segments: AB BC CA
  givens:
    - ∠ACB = 90°
  goal: Prove that AB² = AC² + BC²
  forbidden_theorems: [Pythagorean theorem, Law of cosines, Right-triangle trigonometry, Law of sines]
