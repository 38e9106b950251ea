# Points that lie on a line or a circle although the construction doesn't put them there.
# Of three points in line, the middle one is the one that is off the longest of their segments.

- name: Test for collinear points
  statement: Three points are in line if they make a straight angle, if two of them are in one direction from the third,
    or if two of their distances add up to the third.
  aliases: [converse of angles on a straight line, converse of the linear pair postulate, converse of vertical angles,
    converse of segment addition]
  related: [Angles on a straight line, Straight angle]
  forms:
    - premise: Angle(ABC)&Equal(MeasureOfAngle(ABC),180)
      conclusion:
        - Collinear(ABC)
    - premise: Angle(XAB)&Angle(XAC)&Equal(MeasureOfAngle(XAB),MeasureOfAngle(XAC))
        &Less(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - Collinear(ABC)
    - premise: Angle(ABC)&Equal(LengthOfLine(AC),Add(LengthOfLine(AB),LengthOfLine(BC)))
      conclusion:
        - Collinear(ABC)

- name: One parallel through a point
  statement: Through a point there is only one parallel to a line.
  rank: 2
  aliases: [Playfair's axiom, uniqueness of parallels]
  related: [Lines parallel to the same line]
  forms:
    - premise: ParallelBetweenLine(AB,XY)&ParallelBetweenLine(BC,XY)
      conclusion:
        - Collinear(ABC)
    - premise: ParallelBetweenLine(AB,XY)&ParallelBetweenLine(AC,XY)&Less(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - Collinear(ABC)
    - premise: ParallelBetweenLine(XY,AB)&ParallelBetweenLine(XY,AC)&Less(LengthOfLine(AB),LengthOfLine(AC))
      conclusion:
        - Collinear(ABC)

- name: One perpendicular through a point
  statement: Through a point there is only one perpendicular to a line.
  rank: 2
  aliases: [uniqueness of perpendiculars]
  related: [Lines perpendicular to the same line]
  forms:
    - premise: Perpendicular(AB,XY)&Perpendicular(BC,XY)&Less(LengthOfLine(AB),LengthOfLine(AC))
        &Less(LengthOfLine(BC),LengthOfLine(AC))
      conclusion:
        - Collinear(ABC)
    - premise: Perpendicular(AB,XY)&Perpendicular(AC,XY)&Distinct(BC)&Less(LengthOfLine(AB),LengthOfLine(AC))
        &Less(LengthOfLine(BC),LengthOfLine(AC))
      conclusion:
        - Collinear(ABC)

- name: Menelaus's theorem
  statement: A line that cuts the lines of BC, CA and AB at D, E and F has (BD / DC) · (CE / EA) · (AF / FB) = 1.
  rank: 4
  related: [Converse of Menelaus's theorem]
  forms:
    - premise: (Polygon(ABC)|Polygon(ACB))&Collinear(BCD)&Collinear(CEA)&Collinear(AFB)&Collinear(DEF)
      conclusion:
        - Equal(Mul(LengthOfLine(BD),LengthOfLine(CE),LengthOfLine(AF)),Mul(LengthOfLine(DC),LengthOfLine(EA),LengthOfLine(FB)))

- name: Converse of Menelaus's theorem
  statement: Points D on BC produced, E on CA and F on AB are in line if (BD / DC) · (CE / EA) · (AF / FB) = 1.
  rank: 4
  related: [Menelaus's theorem]
  forms:
    - premise: (Polygon(ABC)|Polygon(ACB))&Collinear(BCD)&Collinear(CEA)&Collinear(AFB)
        &Equal(Mul(LengthOfLine(BD),LengthOfLine(CE),LengthOfLine(AF)),Mul(LengthOfLine(DC),LengthOfLine(EA),LengthOfLine(FB)))
      conclusion:
        - Collinear(DEF)

- name: Ceva's theorem
  statement: If cevians AD, BE and CF meet at one point, then (BD / DC) · (CE / EA) · (AF / FB) = 1.
  rank: 4
  related: [Converse of Ceva's theorem]
  forms:
    - premise: Polygon(ABC)&Collinear(BDC)&Collinear(CEA)&Collinear(AFB)&Collinear(APD)&Collinear(BPE)&Collinear(CPF)
      conclusion:
        - Equal(Mul(LengthOfLine(BD),LengthOfLine(CE),LengthOfLine(AF)),Mul(LengthOfLine(DC),LengthOfLine(EA),LengthOfLine(FB)))

- name: Converse of Ceva's theorem
  statement: Cevians AD, BE and CF meet at one point if (BD / DC) · (CE / EA) · (AF / FB) = 1.
  rank: 3
  related: [Ceva's theorem]
  forms:
    - premise: Polygon(ABC)&Collinear(BDC)&Collinear(CEA)&Collinear(AFB)&Collinear(APD)&Collinear(BPE)
        &Equal(Mul(LengthOfLine(BD),LengthOfLine(CE),LengthOfLine(AF)),Mul(LengthOfLine(DC),LengthOfLine(EA),LengthOfLine(FB)))
      conclusion:
        - Collinear(CPF)

- name: One circle through three points
  statement: Only one circle passes through three points.
  routine: true
  aliases: [three points determine a circle]
  forms:
    - premise: Concyclic(ABCD)&Cocircular(O,ABC)
      conclusion:
        - Cocircular(O,D)
    - premise: Concyclic(ABCD)&Concyclic(ABCE)&Distinct(DE)
      conclusion:
        - Concyclic(ABDE)
