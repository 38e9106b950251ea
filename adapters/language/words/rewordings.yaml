# Other ways to put a construction, applied in order. Each phrase is written "link/noun/name;", in the terms of
# drawings.yaml. `says` is a regular expression, in which POINT and ENDS are names of one and two points, ANY is one
# field and MORE is a run of phrases. `when` must be found too. Each `example` is run as a test.

# Names that come late
- says: call/(ANY)/; (?=of/)(MORE)/(?:point)?/(POINT);$
  means: draw//\3; is/\1/; \2
  example: Call the midpoint of BC D
- says: draw/(midpoint|intersection|foot|projection|\w+centre|centroid)/; (?=of/)((?:(?!draw|join|call|extend)[^;]*;)*?)(?:and//; )?(?:by|is|call)/(?:point)?/(POINT);$
  means: draw//\3; is/\1/; \2
  example: Denote the midpoint of BC by D
- says: (?:and//; )?(?:draw|call|and)/foot/; (?:is|call)//(POINT);
  means: with/foot/\1;
  example: Drop the altitude from A to BC and let the foot be D
- says: (?:draw)?/ANY/(POINT); and//(POINT); is/(\w+cent\w+|centroid)/; and/(\w+cent\w+|centroid)/; ((?:of/[^;]*;)?)
  means: draw/\3/\1; \5draw/\4/\2; \5
  example: Let D and E be the incentre and centroid of ABC
- says: draw/number/(ANY); on/ANY/(ENDS); from/ANY/(POINT); (?:and//; )?(?:draw|to|call)/(?:point)?/(POINT);
  means: draw/point/\4; on//\2; at/number/\1; from//\3;
  example: Measure 2 cm along AB from A and mark D

# Orders
- says: /(ANY)/(ENDS); ((?:and/ANY/ENDS;)?)is//; extended//;
  means: extend/\1/\2; \3
  example: BC is produced to D
- says: join/(?:point)?/(POINT); (?:and|with)/(?:point)?/(POINT); (?:(?:with|by)/line/;|(?!and//POINT;))
  means: join//\1\2;
  example: Join O and C with a straight line
- says: extend/(ANY)/(POINT)(POINT); backwards//;
  means: extend/\1/\2\3; beyond//\2;
  example: Extend AB backwards to D
- says: bisect/∠/(ANY); (?:and//; )?draw/(?:bisector|the same)?/; (?=meets)
  means: draw/bisector/; of/∠/\1;
  example: Bisect ∠A and let the bisector meet BC at D
- says: (extend/ANY/ENDS; (?:with//;)?)touches/(line|)/(?=ENDS;)
  means: \1meets/\2/
  example: Extend AO to touch BC at D

- says: (extend/ANY/ENDS;)/number/
  means: \1by/number/
  example: Extend BC 2 cm to D
- says: double/(ANY/ENDS;)
  means: extend/\1doubled//;
  example: Double the median AD to E
- says: (ANY)/line/; /equation/(ENDS);
  means: \1/equation/\2;
  example: Cut off a segment BD = 1 on BC
- says: project/(?:point)?/(POINT); (?:to|on)/(ANY/ENDS;)(?:call|to|at)/(?:point)?/(POINT);
  means: draw//\3; is/projection/; of//\1; to/\2
  example: Project A onto BC to get D
- says: (join/midpoint/(POINT); and//(POINT); MORE)$
  means: \1join//\2\3;
  example: Join the midpoints D and E of AB and AC

# Lines
- says: (⊥|∥)//; ((?:(?:through|from)/ANY/POINT;)?)(?:to|on)/
  means: \2\1/
  example: Draw AD perpendicular on BC
- says: (ANY)/(⊥|∥)/(ANY); (?=(?:(?:through|from)/ANY/POINT;)?\2/)
  means: \1/line/\3;
  example: Draw a parallel line AD, parallel to BC
- says: (ANY/bisector/ANY;)of/(?:point)?/(POINT);
  means: \1of/∠/\2;
  example: The bisectors of B and C meet at D
- says: draw/midline/(POINT)(POINT); (?:with)?//\1; on/ANY/(ENDS); and//\2; on/ANY/(ENDS);
  means: draw/midpoint/\1; of//\3; draw/midpoint/\2; of//\4; join//\1\2;
  example: Draw the midsegment DE with D on AB and E on AC

# Points
- says: (ANY/foot/ANY;)(?=from/ANY/POINT;)
  means: \1of/⊥/;
  example: Let D be the foot from A to BC
- says: ((?:draw)?/(?:point)?/POINT;)(?:(?:in|at)/midpoint/; of|bisects)/(ANY/ENDS;)
  means: \1is/midpoint/; of/\2
  example: Put D in the middle of BC
- says: is/centre/; of/(Parallelogram|Rectangle|Rhombus|Square)/(ANY);
  means: is/intersection/; of/diagonals/; of/△/\2;
  example: Let E be the centre of the parallelogram
- says: but/ANY/POINT; (?:and//POINT; (?=and|$))*
  means: ""
  example: Take D on the circle other than A and B
- says: (ANY)/projection/(ANY); of/(ANY/ANY; (?:and/ANY/POINT;)*)(?:on|to|in)/
  means: \1/foot/\2; of/⊥/; from/\3to/
  example: Let D be the projection of A on BC
- says: (?:is/(?:point)?/; )+symmetric/
  means: is/reflection/; of/
  example: Let D be the point symmetric to A with respect to BC
- says: ANY/(?:point)?/(POINT); (?:is/(?:point)?/;|on/⊙/;)*antipode/(?:point)?/(POINT);
  means: draw/diameter/\2\1;
  example: Let D be the antipode of A
- says: (ANY)/centre/(ANY); of/(?:line|chord|)/(ENDS);
  means: \1/midpoint/\2; of//\3;
  example: Let D be the centre of BC
- says: (ANY)/centre/(ANY); of/(circum|in)circle/;
  means: \1/\3centre/\2;
  example: Let D be the centre of the incircle of ABC
- says: inside/(line|)/(ENDS);
  means: on/\1/\2;
  example: Take D in the interior of BC
- says: divides/ANY/(ENDS); ratio/number/(ANY); (?:to)?/number/(ANY);
  means: on//\1; ratio/number/\2:\3;
  example: "Let D divide BC in the ratio 1 : 2"
- says: (?:with|and)?//(POINT); then//(POINT); then//(POINT);
  means: with//\2; between//\1; and//\3;
  example: Take D on BC, B-D-C

# Circles
- says: (?:with|on|and)//(ANY); is/(diameter|radius|centre)/; (?!of/)
  means: with/\2/\1;
  when: /(⊙|arc)/
  example: Draw a circle on AB as diameter
- says: (with/centre/POINT; (?:(?:with|and)/radius/ANY; (?:/number/ANY;)?))draw/(?:⊙|arc)/;
  means: draw/⊙/; \1
  example: With centre B and radius 2 draw an arc cutting BC at D
- says: draw/arc/; (?=(?:with|)/centre/)
  means: draw/⊙/;
  example: Draw an arc with centre B and radius 2 cutting BC at D
