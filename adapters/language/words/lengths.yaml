# Units of length, area and volume. vocabulary.py has the format.

- {role: UNIT, means: mm, says: (square|sq|cubic|) (mm|millimet(er|re)(s|)), example: 4 mm}
- {role: UNIT, means: cm, says: (square|sq|cubic|) (cm|cms|centimet(er|re)(s|)), example: 3 square centimetres}
- {role: UNIT, means: dm, says: (square|sq|cubic|) (dm|decimet(er|re)(s|)), example: 4 dm}
- {role: UNIT, means: km, says: (square|sq|cubic|) (km|kilomet(er|re)(s|)), example: 4 km²}
- {role: UNIT, means: m, says: (square|sq|cubic) m|(square|sq|cubic|) met(er|re)(s|), example: 4 metres}
- {role: UNIT, means: m, says: m, when: as a unit, example: 5 m}
- {role: UNIT, means: in, says: (square|sq|cubic) in|(square|sq|cubic|) inch(es|), example: 4 inches}
- {role: UNIT, means: in, says: in, when: as a unit, example: 4 in}
- {role: UNIT, means: ft, says: (square|sq|cubic|) (ft|feet), example: 4 ft}
- {role: UNIT, means: ft, says: foot, when: as a unit, example: 1 foot}
- {role: UNIT, means: yd, says: (square|sq|cubic|) (yd|yard)(s|), example: 4 yards}
- {role: UNIT, means: mi, says: (square|sq|cubic|) (mi|mile|miles), example: 4 miles}
- {role: UNIT, means: unit, says: (square|sq|cubic|) unit(s|), example: 4 square units}
