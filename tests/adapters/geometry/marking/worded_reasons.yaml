# True steps, with reasons as they are worded in many countries' schools. All are model-written.
# `after` is the working before a step. Reasons are separated by "|": `right` ones leave it verified,
# `wrong` ones make it unjustified, and `doubtful` ones leave it to the teacher.

- name: parallelogram
  points: {A: [0, 0], B: [6, 0], C: [8, 3], D: [2, 3], O: [4, 1.5]}
  segments: AB BC CD DA AC BD
  givens: [ABCD is a parallelogram]
  goal: Prove that △AOD ≅ △COB
  steps:
    - claim: O is the midpoint of DB
      right: parallelogram diagonals bisect | diags of ∥m | diags. of //gram | diagonals of a parm bisect each other
        | the diagonals cut each other in half | diagonals bisect | prop. of ∥gram | diagnals of paralelogram
        | If a quadrilateral is a parallelogram, then its diagonals bisect each other | ▱ → diags bisect
      wrong: vertical angles | Pythagoras | opposite angles of a parallelogram
    - claim: AO = OC
      right: diags bisect each other | diagonals of ∥m bisect | diagonals of a ||gm bisect each other
        | bisecting diagonals | properties of a parallelogram
      wrong: alternate angles | common
      doubtful: the diagonals of a parallelogram are equal | O is the midpoint
    - claim: AB = CD
      right: opp sides of ∥m | opp. sides of //gram | opposite sides of a ||gm are equal | opp sides parm
        | opposite sides equal | ABCD is a parallelogram | parallelogram | opposite sides of a parallelogram are congruent
        | given | opp sides equal and parallel | def. of parallelogram | parallel sides of a parallelogram
      wrong: co-interior angles | SSS similarity
    - claim: AB ∥ DC
      right: given | def. of ▱ | opp sides of ∥m | opposite sides of a parallelogram are parallel | by hypothesis
    - claim: ∠DAB = ∠BCD
      right: opp ∠s of ∥m | opp. ∠s of //gram | opposite angles equal | diagonally opposite angles in a parallelogram
      wrong: vertically opposite angles
    - claim: ∠DAB + ∠ABC = 180°
      right: co-int ∠s; AD ∥ BC | int. ∠s, AD // BC | adjacent angles of a parallelogram | allied angles
        | consecutive ∠s of a ▱ are supp. | interior angles on the same side of the transversal | supplementary
        | adjacent angles are supplementary | sum of adjacent angles | angles between parallel lines add up to 180
      wrong: vertical angles
    - claim: ∠DAC = ∠BCA
      right: alt ∠s; AD ∥ BC | being alt.-int. ∠s of ∥ lines | AD ∥ BC | opposite sides are parallel
        | alternate angles in a parallelogram | AD ∥ BC and AC is a transversal | interior opposite angles of parallel lines
    - claim: △ABC ≅ △CDA
      after: [AB = CD, BC = DA, AC = AC]
      right: SSS | S.S.S. | by SSS congruence rule | three sides | side side side | SSS ≅ | S, S, S
        | having three sides of the one equal, respectively, to three sides of the other
        | a diagonal divides a parallelogram into two congruent triangles
      wrong: RHS | SSA

- name: parallels
  points: {A: [0, 2], B: [8, 2], C: [0, 0], D: [8, 0], E: [4.5, 2], F: [3.5, 0], G: [5.25, 3.5], H: [2.75, -1.5]}
  segments: AB CD GH
  givens: [AB ∥ CD, ∠GEB = 64°]
  goal: Find ∠CFH
  steps:
    - claim: ∠EFD = 64°
      right: corresp ∠s; AB ∥ CD | corr. ∠s, AB // CD | F angles | coresponding angels | matching angles on parallel lines
        | Corresponding Angles Postulate | If two ∥ lines are cut by a transversal, then corr. ∠s are ≅
        | being ext.-int. ∠s of ∥ lines | parallel lines | corresponding angles axiom | same as ∠GEB
        | the exterior angle is equal to the interior and opposite angle on the same side
      wrong: angle sum of a triangle | Pythagoras
    - claim: ∠AEF = ∠EFD
      right: alt ∠s | alt. int. ∠s thm | Z-angles | alternate angles are equal | alternative angles | alt angles cos parallel
        | interior alternate angles | ∥ lines → alt. int. ∠s ≅ | pair of alternate interior angles
      wrong: corresponding angles | vertical angles | co-interior angles
    - claim: ∠AEF = 64°
      right: vert opp ∠s | vert. opp. ∠s = | V.O.A. | opposite angles | vertical ∠s are ≅ | being vertical ∠s
        | opposite angles are equal | angles opposite each other | X angles | intersecting lines | vertically oposite
        | opposite angles on a straight line | opposite angles at a point | two straight lines cut one another
    - claim: ∠AEG = 116°
      right: ∠s on a str line | adj. ∠s on st. line | linear pair axiom | Linear Pair Postulate | straight line
        | adj supp ∠s | angle sum of a straight line | supplementary angles | angles on a line add to 180 | 180 - 64
        | def. of supplementary | angles in a straight line | sum of angles on a line | def. of linear pair
        | the adjacent angles are together equal to two right angles | angle sum | co-linear | angles at a point on a line
    - claim: ∠BEF + ∠EFD = 180°
      right: co-int ∠s | cointerior angles | same-side interior angles theorem | C angles | int. ∠s, AB // CD
        | interior angles add up to 180° | consecutive interior ∠s are supp. | sum of co-interior angles
        | supplementary interior angles | sum of interior angles on the same side
      doubtful: co-interior angles are equal
    - claim: ∠GEB + ∠DFH = 180°
      right: same-side exterior angles | co-exterior angles
    - claim: ∠CFH = 64°
      right: alternate exterior angles | corresponding and vertically opposite | corresponding angles
        | vertically opposite angles
    - claim: ∠CFH = ∠GEB
      after: [∠GEB = ∠EFD, ∠EFD = ∠CFH]
      right: transitive | substitution | Transitive Property of Congruence | both equal ∠EFD | from (1) and (2)
        | things which are equal to the same thing are equal to one another | Ax. 1 | same reason | proved above

- name: converse parallels
  points: {A: [0, 2], B: [8, 2], C: [0, 0], D: [8, 0], E: [4.5, 2], F: [3.5, 0], G: [5.25, 3.5], H: [2.75, -1.5]}
  segments: AB CD GH
  givens: [∠GEB = ∠CFH]
  goal: Prove that AB ∥ CD
  steps:
    - claim: AB ∥ CD
      after: [∠AEF = ∠EFD]
      right: alt ∠s = | alt. ∠s equal | converse alt int angles | alternate angles | equal alternate angles
        | If alt. int. ∠s are ≅, then the lines are ∥ | ∠AEF and ∠EFD are alternate angles | test for parallel lines
      wrong: vertical angles
    - claim: AB ∥ CD
      after: [∠GEB = ∠EFD]
      right: corresp ∠s = | corr. ∠s equal | Converse of the Corresponding Angles Postulate | F angles
    - claim: AB ∥ CD
      after: [∠BEF + ∠EFD = 180°]
      right: co-int ∠s supp | int. ∠s supp. | converse of same side interior | interior angles add up to 180

- name: isosceles
  points: {A: [3, 7], B: [0, 0], C: [6, 0], D: [10, 0]}
  segments: AB AC BD
  givens: [AB = AC, ∠BAC = 46°]
  goal: Find ∠ACD
  steps:
    - claim: ∠ABC = ∠ACB
      right: ∠s opp equal sides | ∠s opp = sides | base ∠s, isos. △ | isosceles triangle | AB = AC | equal sides
        | angles opposite to equal sides are equal | Isosceles Triangle Theorem | isoceles | base angles r equal
        | equal sides have equal angles opposite them | two equal sides | def. of isosceles △ | given AB = AC
        | the angles at the base of an isosceles triangle are equal | equal angles opposite equal sides
        | If two sides of a △ are ≅, the ∠s opposite them are ≅ | two equal angles in an isosceles triangle
        | opposite angles of equal sides | given isosceles | by symmetry
      wrong: vertically opposite angles | alternate angles | given
    - claim: ∠ABC = 67°
      right: angles in a triangle | base angles | sum ∠s in Δ | ∠ sum of △ | isosceles triangle | (180 - 46)/2
        | base angles of an isosceles triangle and angle sum | ∠s opp equal sides; sum of ∠s in △ | A.S.P.
        | int ∠s of △ | angle sum property | triangles add up to 180 | Triangle Sum Theorem | ∠s of a △
      wrong: exterior angle of a cyclic quadrilateral | angles in a triangle add up to 360°
    - claim: ∠ACD = 113°
      after: [∠ABC = 67°]
      right: ext ∠ of Δ | ext. ∠ of △ | exterior angle property | exterior angle = sum of interior opposite angles
        | Exterior Angle Theorem | angles on a straight line | outside angle | sum of the two remote interior angles
        | the exterior angle is equal to the two interior and opposite angles | linear pair
    - claim: ∠ACD = 113°
      right: angles on a straight line | exterior angle of a triangle | supplementary angles | isosceles triangle

- name: equal angles
  points: {A: [3, 7], B: [0, 0], C: [6, 0], D: [3, 0]}
  segments: AB AC BC AD
  givens: [∠ABC = ∠ACB, AD ⊥ BC]
  goal: Prove that AD bisects ∠BAC
  steps:
    - claim: AB = AC
      right: sides opp equal ∠s | sides opp. eq. ∠s | converse of base angles | isosceles | base angles equal
        | sides opposite to equal angles are equal | equal angles | Converse of the Isosceles Triangle Theorem
    - claim: ∠ADB = 90°
      right: given | def. of ⊥ | ⊥ lines form rt. ∠s | AD ⊥ BC | altitude | by construction | definition of right angle
        | height | perpendicular lines
    - claim: ∠ADB = ∠ADC
      right: all right angles are congruent | each 90° | both 90 | Right Angle Congruence Theorem | right angles | given
        | def. of perpendicular | linear pair | all rt. ∠s are ≅
    - claim: AD = AD
      right: common | reflexive | Reflexive Property of Congruence | Iden. | shared side | same line | common height
    - claim: △ABD ≅ △ACD
      after: [∠ADB = ∠ADC, AD = AD]
      right: AAS | AAcorrS | ∠∠S | S∠∠ | angle angle side | A.A.S. | SAA | two angles and a side | LA
      doubtful: ASA
      wrong: AAA | SSA
    - claim: △ABD ≅ △ACD
      after: [AB = AC, ∠ADB = ∠ADC, AD = AD]
      right: RHS | 90°HS | R.H.S. congruence condition | HL | hypotenuse-leg | right angle, hypotenuse, side
    - claim: BD = DC
      after: [△ABD ≅ △ACD]
      right: CPCTC | c.p.c.t. | corr. sides, ≅ △s | matching sides of congruent triangles | ≡ Δs | congruent triangles
        | being homologous sides of equal △s | corresponding sides | from congruency | △ABD ≅ △ACD | AAS
        | corresponding parts of congruent figures | the triangles are the same
    - claim: ∠BAD = ∠CAD
      after: [△ABD ≅ △ACD]
      right: corr. ∠s, ≅ △s | matching angles in congruent triangles | corresponding angles | CPCT | third angle
        | Third Angles Theorem | remaining angles | complements of equal angles
    - claim: BD = DC
      after: [AB = AC]
      right: prop. of isos. △ | the altitude of an isosceles triangle bisects the base | line of symmetry
        | perpendicular from the apex bisects the base | altitude is also the median | CPCT | RHS
        | the height of an isosceles triangle is also its perpendicular bisector
    - claim: ∠ABD + ∠BAD = 90°
      right: complementary | acute ∠s of a rt. △ are comp. | angle sum | right triangle | angles in a right angled triangle

- name: bow tie
  points: {A: [0, 0], B: [1, 4], C: [8, 4], D: [7, 0], M: [4, 2]}
  segments: AB CD AC BD
  givens: [M is the midpoint of AC, BM = MD]
  goal: Prove that AB ∥ DC
  steps:
    - claim: AM = MC
      right: def. of midpoint | given | M is the midpoint | midpoint theorem | BD bisects AC | def. of segment bisector
        | halves | a midpoint divides a segment into two congruent segments | bisected
    - claim: AC = 2AM
      right: midpoint | segment addition | given | Midpoint Theorem
    - claim: △AMB ≅ △CMD
      after: [AM = MC, ∠AMB = ∠CMD]
      right: SAS | S∠S | side, angle, side | SAS axiom | two sides and the angle between them | 2 sides and included ∠
      wrong: SSS | AAS | given
    - claim: △AMB ≅ △CMD
      right: SAS | vertically opposite angles | SAS, vertical angles
    - claim: AB ∥ DC
      after: [△AMB ≅ △CMD]
      right: alternate angles | ∠BAM and ∠DCM are alternate angles | CPCT, alternate angles equal | alt ∠s =
    - claim: AB = CD
      right: SAS | CPCTC | congruent triangles
    - claim: ABCD is a parallelogram
      right: diags bisect | diagonals bisect each other | converse diags of ∥m | diags. bisect each other

- name: nested triangles
  points: {A: [3, 8], B: [0, 0], C: [9, 0], D: [1.8, 4.8], E: [5.4, 4.8]}
  segments: AB BC CA DE
  givens: [DE ∥ BC, AD = 4, DB = 6, AE = 5]
  goal: Find EC
  steps:
    - claim: AD/DB = AE/EC
      right: prop theorem; DE ∥ BC | line ∥ one side of Δ | BPT | basic proportionality theorem | Thales theorem
        | side-splitter | Triangle Proportionality Theorem | intercept theorem | DE ∥ BC | similar triangles
        | parallel lines preserve ratios | a line parallel to one side of a triangle divides the other two proportionally
        | ratio of intercepts | sides in proportion
      wrong: Pythagoras | SSS congruence
    - claim: △ADE ∼ △ABC
      after: [∠ADE = ∠ABC, ∠AED = ∠ACB]
      right: AA | AAA | ∠∠∠ | equiangular | equiangular Δs | AA~ | two angles equal | all angles the same
        | corresponding angles are equal | A.A.A. | matching angles equal | angle-angle
    - claim: △ADE ∼ △ABC
      right: AA | DE ∥ BC | corresponding angles | parallel lines | equiangular
    - claim: DE/BC = AD/AB
      after: [△ADE ∼ △ABC]
      right: corr. sides, ~ △s | ||| Δs | matching sides in similar triangles | sides in the same ratio | CPST
        | corresponding sides are proportional | scale factor | enlargement | by similarity | BPT | AA
    - claim: EC = 7.5
      right: BPT | similar triangles | ratios | cross multiply | proportion | scale factor 2.5
    - claim: AC = 12.5
      after: [△ADE ∼ △ABC, 4/10 = 5/AC]
      right: AA similarity | corresponding sides of similar triangles
      wrong: Pythagoras
    - claim: ∠DAE = ∠BAC
      right: common | common ∠ | same angle | reflexive | shared angle at A | vertex angle

- name: midpoints
  points: {A: [3, 8], B: [0, 0], C: [9, 0], D: [1.5, 4], E: [6, 4]}
  segments: AB BC CA DE
  givens: [D is the midpoint of AB, E is the midpoint of AC, BC = 12]
  goal: Find DE
  steps:
    - claim: DE ∥ BC
      right: midpt theorem | mid-pt. thm. | Triangle Midsegment Theorem | D and E are midpoints | converse of BPT
        | line divides two sides of Δ in prop | the line joining the midpoints of two sides is parallel to the third
    - claim: DE = 6
      right: midpoint theorem | half the third side | midsegment | similar triangles | half the base | midpoints
        | line through the midpoints is half the parallel side

- name: right triangle
  points: {A: [0, 5], B: [0, 0], C: [12, 0]}
  segments: AB BC CA
  givens: [∠ABC = 90°, AB = 5, BC = 12]
  goal: Find ∠ACB
  steps:
    - claim: AC = 13
      right: Pythag | Pyth. theorem | pythagorus | by Baudhayana's theorem | 5-12-13 | a² + b² = c² | right angled triangle
        | hypotenuse | distance formula | the square on the hypotenuse equals the sum of the squares on the other two sides
        | cosine rule | sum of squares
      wrong: angle sum of a triangle
      doubtful: similar triangles
    - claim: tan ∠ACB = 5/12
      right: TOA | opp/adj | trig | SOH CAH TOA | definition of tangent | tangent | tan = opposite / adjacent
        | perpendicular / base | right triangle
    - claim: area of △ABC = 30
      right: ½ base × height | ½bh | area formula | half of a rectangle | base times height over 2

- name: three sides
  points: {A: [0, 5], B: [0, 0], C: [12, 0]}
  segments: AB BC CA
  givens: [AC = 13, AB = 5, BC = 12]
  goal: Find area of △ABC
  steps:
    - claim: ∠ABC = 90°
      right: converse Pythagoras | converse of Pyth. theorem | Pythagoras | Pythagorean triple | 5² + 12² = 13²
        | cosine rule

- name: circle
  points: {O: [0, 0], A: [-4, -3], B: [4, -3], C: [1.4, 4.8], D: [-3, 4]}
  segments: OA OB AB AC BC AD BD
  circles: [{centre: O, through: A}]
  givens: [∠AOB = 106°]
  goal: Find ∠ADB
  steps:
    - claim: ∠ACB = 53°
      right: ∠ at centre = 2 × ∠ at circumference | ∠ at centre twice ∠ at ⊙ce | angle at centre | inscribed angle
        | half the central angle | angle at the center is double | central angle theorem | degree measure theorem
        | the angle subtended by an arc at the centre is double the angle subtended by it at any point on the circle
        | an inscribed angle is measured by half its arc | circle theorem | angles on the same arc | half of ∠AOB
      wrong: tangent is perpendicular to the radius | vertical angles
      doubtful: the angle at the centre is half the angle at the circumference
    - claim: ∠ADB = ∠ACB
      right: ∠s in the same seg | ∠s in the same segment | subtended by the same chord | same arc | bowtie
        | angles standing on the same arc | inscribed ∠s intercepting the same arc are ≅ | butterfly theorem
        | angles at the circumference | both subtend AB | angles from the same chord | same segment theorem
      wrong: alternate angles | alternate segment theorem
    - claim: OA = OB
      right: radii | both radii | equal radii | radius | all radii of a circle are ≅ | O is the centre | given
        | def. of circle | isosceles
    - claim: ∠OAB = 37°
      right: ∠s opp equal radii | base ∠s, isos. △ | radii | OA = OB | isosceles triangle as radii are equal
        | two radii make an isosceles triangle | angles in a triangle | equal radii

- name: cyclic quadrilateral
  points: {A: [-4, -3], B: [4, -3], C: [4, 3], D: [-1.4, 4.8], E: [8, -3], O: [0, 0]}
  segments: AE BC CD DA
  circles: [{centre: O, through: A}]
  givens: [∠ADC = 88°]
  goal: Find ∠CBE
  steps:
    - claim: ∠ABC = 92°
      right: opp ∠s of cyclic quad | opp. ∠s, cyclic quad. | cyclic quad | opposite angles add up to 180
        | opposite angles of an inscribed quadrilateral are supplementary | ABCD is cyclic | supplementary
        | opposite angles in a quadrilateral in a circle | sum of opposite angles of a cyclic quadrilateral
        | angles in a cyclic quadrilateral
      doubtful: opposite angles of a quadrilateral add up to 180°
      wrong: opposite angles of a parallelogram
    - claim: ∠CBE = ∠ADC
      right: ext ∠ of cyclic quad | ext. ∠, cyclic quad. | exterior angle equals interior opposite angle | cyclic quad
        | exterior angle | exterior angle property | supplements of the same angle | Congruent Supplements Theorem

- name: tangents
  points: {O: [0, 0], A: [3, 4], B: [3, -4], P: [8.33, 0], C: [-4.8, 1.4]}
  segments: OA OB PA PB AB AC BC OP
  circles: [{centre: O, through: A}]
  givens: [PA is tangent to circle O at A, PB is tangent to circle O at B, ∠APB = 74°]
  goal: Find ∠ACB
  steps:
    - claim: ∠OAP = 90°
      right: tan ⊥ rad | tangent ⊥ radius | radius ⊥ tangent | tangent meets radius at 90° | tangent | PA is a tangent
        | angle between tangent and radius | radius through the point of contact | def. of tangent | tangent theorem
        | the tangent at any point of a circle is perpendicular to the radius through the point of contact | right angle
      wrong: angle in a semicircle
    - claim: PA = PB
      right: tans from same pt | tans from common pt | tangent properties | tangents from an external point
        | two tangent theorem | equal tangents | lengths of tangents drawn from an external point are equal | kite
        | tangent segments are congruent | ice cream cone theorem
    - claim: ∠PAB = ∠ACB
      right: tan chord theorem | tan-chord | ∠ in alt. segment | alternate segment | angle between tangent and chord
        | alt seg thm | angles in alternate segments | angle in the opposite segment
      wrong: alternate angles
    - claim: ∠AOB = 106°
      right: angles in a quadrilateral | ∠ sum of polygon | sum ∠s in quad | tangent perpendicular to radius
        | angles in a kite add up to 360 | supplementary to the angle between the tangents | cyclic quadrilateral
        | 360 - 90 - 90 - 74
    - claim: ∠APO = 37°
      right: tangent properties | OP bisects the angle | tangents are equally inclined to the line to the centre
        | symmetry | congruent triangles | angle bisector | half of ∠APB
    - claim: ∠PAB = 53°
      right: tangents from a point are equal | isosceles triangle | base angles | ∠s opp equal tangents

- name: chord
  points: {O: [0, 0], A: [-4, -3], B: [4, -3], M: [0, -3], C: [4, 3]}
  segments: AC AB OM BC
  circles: [{centre: O, through: A}]
  givens: [OM ⊥ AB, AB = 8, OM = 3]
  goal: Find BC
  steps:
    - claim: AM = MB
      right: line from centre ⊥ to chord | line from centre ⊥ chord bisects chord | ⊥ from centre bisects chord
        | perpendicular from centre | perpendicular bisector | radius bisects chord | OM ⊥ AB | chord theorem
        | a diameter ⊥ to a chord bisects it | perpendicular bisector theorem
      doubtful: RHS
    - claim: ∠ABC = 90°
      right: ∠ in semi-circle | ∠s in ½ ⊙ | diameter subtends right angle | AC is a diameter | Thales | semicircle
        | angle in a half circle | inscribed in a semicircle | triangle in a semicircle | angle opposite the diameter
        | inscribed angle theorem | angle at the centre is twice the angle at the circumference
    - claim: OA = 5
      right: Pythagoras | 3-4-5 triangle | radius | line from centre ⊥ to chord
    - claim: OM ∥ CB
      after: [∠ABC = 90°]
      right: corresp ∠s = | both ⊥ AB | co-interior angles | midpoint theorem | two lines ⊥ to the same line are ∥

- name: rhombus
  points: {A: [-4, 0], B: [0, -3], C: [4, 0], D: [0, 3], O: [0, 0]}
  segments: AB BC CD DA AC BD
  givens: [ABCD is a rhombus, AC = 8, BD = 6]
  goal: Find AB
  steps:
    - claim: ∠AOB = 90°
      right: diags of rhombus | diagonals of a rhombus are ⊥ | diagonals bisect at right angles | property of rhombus
        | diagonals are perpendicular bisectors of each other | perpendicular diagonals | diagonals cross at 90
    - claim: AO = 4
      right: diagonals bisect each other | half the diagonal | diagonals of a rhombus bisect | midpoint
    - claim: AB = BC
      right: sides of a rhombus | all sides equal | def. of rhombus | given | adjacent sides of a rhombus
    - claim: ∠BAC = ∠DAC
      right: diagonals bisect the angles | diags of rhombus bisect ∠s | diagonal is an angle bisector | symmetry

- name: rectangle
  points: {A: [0, 0], B: [8, 0], C: [8, 5], D: [0, 5], O: [4, 2.5]}
  segments: AB BC CD DA AC BD
  givens: [ABCD is a rectangle, ∠OAB = 32°]
  goal: Find ∠BOC
  steps:
    - claim: ∠ABC = 90°
      right: ∠s of a rectangle | corner of a rectangle | given | def. of rectangle | interior angle of a rectangle
        | all angles of a rectangle are right angles
    - claim: OA = OB
      right: diags of rect | diagonals are equal and bisect each other | halves of equal diagonals | half diagonals
    - claim: AD = BC
      right: opposite sides of a rectangle | widths of the rectangle | rectangle | sides of rect
    - claim: ∠OBA = 32°
      right: isosceles triangle | diagonals of a rectangle | base angles, OA = OB

- name: equilateral
  points: {A: [3, 5.2], B: [0, 0], C: [6, 0], D: [3, 0]}
  segments: AB BC CA AD
  givens: [△ABC is equilateral, AD bisects ∠BAC, AB = 6]
  goal: Find AD
  steps:
    - claim: ∠ABC = 60°
      right: equilateral Δ | ∠s of equil. △ | prop. of equil. △ | all angles equal | 180 ÷ 3 | def. of equilateral
        | angles in an equilateral triangle are 60° | equiangular | angles in a triangle | given equilateral
    - claim: ∠BAD = ∠CAD
      right: def. of ∠ bisector | given | AD bisects ∠A | bisector | angle bisector theorem | by construction
    - claim: ∠BAD = 30°
      right: half of 60 | angle bisector | AD bisects the angle | equilateral triangle
    - claim: BD = 3
      right: symmetry | the bisector is also a median | 30-60-90 | half the side | median | angle bisector theorem
