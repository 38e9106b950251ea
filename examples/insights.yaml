# prooftrail review examples/insights.yaml
- id: fano-symmetries
  text: The Fano plane has 7 points, and its automorphism group has order 168.
  tags: [geometry, projective]
- id: order-of-gl32
  text: GL(3,2) has order 168, and 168 = 7 × 6 × 4.
  tags: [group]
- id: frames
  text: >-
    A symmetry of the Fano plane is fixed by where it sends three points that are not on a line,
    so counting symmetries is the same as counting ordered bases.
  tags: [geometry, group]
  depends_on: [fano-symmetries, order-of-gl32]
- id: mersenne-11
  text: 2^11 - 1 is prime.
  tags: [number_theory]
- id: perfect-number
  text: Euclid's construction turns the Mersenne number for 11 into a perfect number.
  tags: [number_theory]
  depends_on: [mersenne-11]
