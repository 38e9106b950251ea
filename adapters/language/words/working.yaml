# The words in and between the lines of a piece of working. vocabulary.py has the format.

# Within a line
- {role: NAMED, means: gcd, says: gcd, example: "gcd(4, 6)"}
- {role: NAMED, means: lcm, says: lcm, example: "lcm(4, 6)"}
- {role: FUNCTION, means: ln, says: ln, example: ln 2}
- {role: log to, says: log _, example: log_2 8}
- {role: binom, says: \binom|\dbinom|\tbinom, example: '\binom{5}{2}'}
- {role: mod, says: mod, example: 7 mod 3}

# Between two lines. Any word that has no role here may bring in something new.
- {role: REWRITES, example: Simplifying gives, says: simplif(y|ies|ying|ied|ication)|distribut(e|ing)|
    rearrang(e|es|ed|ing)|(combin|collect|group)(e|ing|) (the|) (like|) terms|
    cross multipl(y|ying|ication)|rewrit(e|ten|ing)|isolat(e|ing)|reduc(e|es|ing)|cancel(s|ing|ling|)|
    multipl(y|ying) (through|out)|divid(e|ing) (through|by)|clear(ing|) (the|) (fraction|denominator)(s|)|
    complet(e|ing) the square|mov(e|ing) all (the|) terms|evaluat(e|es|ing)}
- {role: EXPANDS, says: expand(s|ed|ing|)|factor(s|ed|ing|ise|ize|ises|izes|ising|izing|) (out|)|identity, example: Factorising}
- {role: BOTH_SIDES, says: (both|each) side(s|), example: on both sides}
- {role: EQUATES, example: the areas are equal, says: equal|equat(e|ing)|same|set(ting|)|must|intersect(s|ion|)|meet(s|)|when|where|
    condition|both|also|want|require(s|d|)|congruent|similar|pythagor(as|ean)}
- {role: FOLLOWS, example: Hence, says: so|then|thus|hence|therefore|⇒|⇔|∴|give(s|)|giving|yield(s|ing|)|get|obtain|find|
    solv(e|ing)|implies|means|becomes|lead(s|ing) to|result(s|ing) in|it follows}
- {role: FILLS, example: we now have, says: we|us|this|that|which|it|the|a|an|to|of|for|by|from|on|in|as|is|be|can|have|now|next|
    finally|first|further|will|let's|let us|again|all|one|into|out|and|up|down|with|
    equation|expression(s|)|term(s|)|inner|cub(e|ic)|binomial|polynomial|side|left|right|hand|fraction(s|)|numerator|denominator|bracket(s|)|parenthes(is|es)|inside|
    (calculat|calculate|comput|compute|combin|combine|perform)(ing|)|
    eliminat(e|ing)|rid|common|like|quadratic|formula|standard|form|value|constant(s|)|square|squaring|entire|whole|step|
    addition|subtraction|multiplication|division|calculation(s|)|arithmetic|zero|sum|product|result|following}
- {role: OPERATES, says: (add|subtract|multiply|divid|divide|mov|move|bring)(ing|), example: Adding 2}
- {role: SUBSTITUTES, says: substitut(e|ing)|plug(ging|), example: Substituting}
- {role: GIVEN, says: let|given|suppose|assume|if|know|satisf(y|ies)|such that, example: Let x = 1}
- {role: ASKS, says: prove|show|whether|does|check|verify|true, example: Show that x = 1}
- {role: SEVERAL, says: equations|(next|first) equation|system|cases|solutions|roots|values|possibilities|conditions, example: two equations}
- {role: OTHER_ALGEBRA, example: a matrix, says: matri(x|ces)|vector(s|)|quaternion(s|)|commut(e|es|ative|ator)|abelian|subgroup(s|)|
    operator(s|)|operation|permutation(s|)|digit(s|)|ideal(s|)|cardinal(s|)|ordinal(s|)|(a|the) group}
