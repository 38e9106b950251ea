# Cues: words that show how prose is put together, and what it does with its formulas. A phrase may have several roles.
# vocabulary.py has the format.

# Sentences and clauses
- {role: LEAD_IN, example: So 2 + 2 = 4, says: and|but|so|then|thus|hence|therefore|because|since|while|whereas|also|∴|∵|
    moreover|furthermore|however|indeed|clearly|obviously|finally|now|next|first|similarly|consequently|of course|
    in (fact|particular)|for (example|instance)|(note|notice|observe|recall|it follows|it is true) that|
    we (know|see|find|conclude|can say) that}
- {role: LEAD_IN, says: we (have|get|obtain), when: before a formula, example: We get 2 + 2 = 4}
- {role: CONJUNCTION, says: and|but|so|because|since|while|whereas|hence, example: it is odd but small}
- {role: INFERENCE, says: so|because|since|hence|thus|therefore|which, example: hence it is odd}
- {role: OPENS_A_LIST, says: of|between|both|by|add(ing|)|multiply(ing|), example: it is the sum of 3 and 4}
- {role: RELATION, says: =|≈|≠|<|>|≤|≥|≡|≅|∈|∀|∃|⊂|⊆, example: x ≥ 2}
- {role: VERB, says: is|are|was|were|has|have|had|equal(s|)|divide(s|)|contain(s|ing|)|lie(s|)|be|gives|makes|yields|
    becomes|get(s|)|got|cost(s|)|spent|paid|took|means, example: 7 divides 14}
- {role: SUBJECT, says: i|we|you|he|she|it|they|this|that|which|the|a|an|his|her|their|our|my|let, example: we stop}
- {role: ABBREVIATION, says: oz|lb(s|)|ft|in|min(s|)|hr(s|)|yd(s|), example: 3 oz. of tea}
- {role: NUMBERING, example: Question 2, says: (day|week|month|year|step|part|case|round|level|chapter|page|age|line|score|
    number|room|problem|equation|question|exercise|example|item|task|figure|table|section|lesson|row|option)(s|)|aged|
    no|eq|between|date(d|)|january|february|march|april|june|july|august|september|october|november|december}
- {role: SCORES, says: won|lost|scored|drew|beat, example: they won 5-2}
- {role: ANNOUNCES_A_NUMBER, says: no(s|)|nr|num|q|qn|ex|prob|p|pg, when: last, example: "No"}

# Mathematics without a sign
- {role: TERM, example: 7 is prime, says: prime(s|)|composite|coprime|divisible|divides|divisor(s|)|(multiple|factor(s|)) of|
    factorial(s|)|gcd|lcm|congruent|(ir|)rational|transcendental|integer(s|)|(is|are) (not|) (even|odd)|theorem|conjecture|
    (even|odd|real|natural|perfect|complex|whole|square|triangular|catalan|every|all|no) number(s|)|(square|cube) root(s|)|
    perfect (square|cube)|polynomial(s|)|(iso|auto|homo|homeo)morphi(c|sm|sms)|(non|)abelian|cyclic|subgroup(s|)|planar|
    (has|have|of) order|(simple|finite|symmetric|alternating|dihedral|monster|lie|every) group(s|)|bipartite|vertices|vertex|
    edges|(fano|projective|affine) plane(s|)|graph(s|)|(tetra|octa|dodeca|icosa|poly)hedr(on|a)|(con|di)verge(s|)|continuous|
    differentiable|derivative|(integral|limit|root(s|)|solution(s|)) of|solution(s|) to|matri(x|ces)|eigen(value|vector)(s|)|
    determinant|(un|)countabl(e|y)|infinite(ly many|)|manifold(s|)|hypotenuse|(every|any|all|a) triangle(s|)|logarithm|log|ln|
    sin|cos|tan|fibonacci|hypothesis|vector space(s|)|lattice(s|)|dimension(al|)|genus|knot(s|)|topolog(y|ical)|algebra(s|)|
    (poly|penta|hexa|octa)gon(s|)|polytope(s|)|radius|circumference|diagonal(s|)|angles|equation(s|)|inequality|function(s|)|
    sequence(s|)|series|subset(s|)|permutation(s|)|probability|cardinality|chromatic|symmetr(y|ies)|digit(s|)|circle|sphere|
    torus|cube(s|) (has|have)|pi is|(quater|octo)nion(s|)|compact|bijecti(on|ve)|(PSL|PGL|SL|GL|SO|SU)}
- {role: PARTS, says: points|lines|elements|faces|sides, when: after a number, example: it has 7 points}
- {role: COMPARES, says: is|are|equals|plus|minus|times|squared|cubed|divided by|exceeds|rounded|rounds|to, when: after a number,
    example: 12 is half of 24}
- {role: OPERATION, says: plus|minus|divided by|(sum|product|quotient|difference|square|cube|mean|average) of,
    example: the mean of 2 and 4 is 3}
- {role: QUANTIFIER, says: for (all|every|each|any|some)|there (is|are|exist(s|))|∀|∃, example: for all n}
- {role: WITNESS, says: there (is|are|exist(s|))|∃|not (every|all|always|true)|false, example: there is an even prime}
- {role: GOES_ON, says: is|are|does|do|(nor|neither) (is|are|does|do), when: first, example: nor is the next}
- {role: GOES_ON, says: (is|are) (not|) (positive|negative|zero)|a (positive|negative) (number|value|result)|a (square|cube),
    when: last, example: which is negative}
- {role: GOES_ON, says: likewise|the same|hundred|thousand|million, example: the same holds here}

# Other systems of numbers
- {role: SYSTEM, example: in binary, says: binary|ternary|octal|hex(adecimal|)|duodecimal|radix|modular|modulus|residue(s|)|
    base (2|3|4|5|6|7|8|9|11|12|16|20|60|two|three|four|five|six|seven|eight|nine|twelve|sixteen|sixty|b|n)|boolean|xor|
    (other|another|different) base|(on|with|of|like) (a|an|the) (clock|dial)|clock (arithmetic|face|math)|hour clock|bitwise|
    tropical|nim|floating point|float(s|)|overflow(s|)|(8|16|32|64) bit|adic|gaussian|eisenstein|(finite|galois) field|
    characteristic (2|3|5|7|two|three|five|seven|p)|(field|ring) with|wrap(s|) around|(zero|trivial|quotient) ring|
    in (the|a|this) ring|concatenat(e|es|ed|ion|ing)|roman numerals|integer division|redefin(e|es|ed|ing)|python|javascript|
    (my|our|this|new|its own) (notation|arithmetic|operation|number system)}
- {role: MODULUS, says: mod|modulo|\pmod, example: 7 mod 3}
- {role: DIGITS, example: the last digit, says: (last|final|unit(s|'s|)|one(s|'s)|ten(s|'s)|rightmost) (digit(s|)|place|column)|
    (last|final) (two|three|2|3) digits|parity|digital root|digit sum|sum of digits|(carry|borrow)(ing|) (the|a|) (1|one|ten)}
- {role: REMAINDER, says: remainder(s|)|end(s|) (in|with), example: the remainder is 2}
- {role: THROUGHOUT, says: work(ing|)|everything|throughout|arithmetic|all (sums|calculations), example: Work mod 5}
- {role: TIME_OF_DAY, says: clock(s|)|o'clock|noon|midnight|dial, example: at noon}
- {role: TIME_OF_DAY, says: am|pm, when: after a number, example: at 9 am}
- {role: RING, example: it has zero divisors, says: zero divisor(s|)|integral domain|group of units|is (not|) a field|
    (cyclic|quotient|multiplicative|additive) group|nilpotent|idempotent|(congruence|equivalence) class(es|)|primitive root|
    additively|(the|this) ring (has|is|of)}
- {role: TAKES_UP, says: consider|let|take|work(ing|)|we|our|fix|now|here, example: Consider Z_7}
- {role: STANDS_FOR, says: =|(to|) (mean(s|)|denote(s|)|stand(s|) for|be)|as|is defined, example: + means join}
- {role: FOREIGN, says: recurring|repeating|(legendre|jacobi|kronecker) symbol, example: 0.3 recurring}
- {role: OWN_BRACKETS, says: floor|ceiling|(integer|integral|fractional|whole) part(s|)|(greatest|largest|nearest) integer,
    example: the floor of x}

# What is not asserted
- {role: SUPPOSING, example: Suppose not, says: suppos(e|es|ed|ing|ition)|assum(e|es|ed|ing|ption)|imagine|pretend(ing|)|
    hypothetical(ly|)|(let's|let us) say}
- {role: SUPPOSING, says: say|case, when: first, example: Say it is even}
- {role: CASE, says: case, when: first, example: Case 1}
- {role: ABSURD, example: a contradiction, says: contradict(s|ed|ing|ion|ory|)|absurd(ity|)|impossible|contrary|otherwise|
    paradox|fallacy|inconsisten(t|cy)|extraneous|spurious|no (real|such|valid|integer|) (solution|root)(s|)|no such|
    not a (valid|) (solution|root)|(does not|doesn't|cannot|can't) (exist|happen|occur|be so)|not possible|reject(ed|)|
    discard(ed|)|(does not|doesn't|do not|don't) (work|satisfy|match|hold|fit|check out)|not satisfied|
    violat(es|ed|ing)|rule(s|d) out|nope|no good|not met|not the answer|sides differ|(no|not make|doesn't make) sense|✗|✘|❌}
- {role: IF, says: if|unless|provided|whenever|(only|precisely|exactly|just) when|implies|imply|iff|⇒|⇔|
    would (mean|give|force|follow|have|get), example: if it is even}
- {role: UNREAL, says: were|would, example: if 1 were 2}
- {role: OR, says: or|either|neither|nor, example: odd or even}
- {role: MISTAKE, example: That is wrong, says: mistake(s|n|nly|)|error(s|)|erroneous(ly|)|wrong(ly|)|incorrect(ly|)|oops|
    false(ly|hood|)|untrue|invalid|myth|misconception|typo|nonsense|silly|foolish|ridiculous|a lie|lied|slip|careless(ly|)|
    lost (a|the|) mark(s|)|mis(calculat|comput)(e|ed|ion)|mis(read|counted|print)|bogus|flaw(s|ed|)|fault(y|)|blunder|joke|
    (not|isn't|doesn't|aren't|don't|wasn't) (true|correct|right|the case|hold|follow|valid)|fail(s|)}
- {role: SPEECH, example: Ann wrote this, says: claim(s|ed|ing|)|say(s|ing|)|said|write(s|)|wrote|writing|think(s|)|thought|
    believe(s|d|)|insist(s|ed|)|argue(s|d|)|assert(s|ed|ion|)|allege(s|d|dly|)|according to|den(y|ies|ied)|doubt(s|ed|ful|)|
    told|tell(s|)|guess(es|ed|ing|)|calculator|spreadsheet|chatbot|answered|states|stated|slogan|tempt(ed|ing)|naive(ly|)|
    reported|maybe|perhaps|might|whether|wonder(s|ed|)|dream(s|t|ed|)|(statement|equation|idea|notion|belief) that|
    (student|students|pupil|pupils|people|child|children|beginners) (often|sometimes|) (compute|computes|computed|calculate|
    calculates|calculated|get|gets|got|put|conclude|concludes|concluded|find|finds|found|add|adds|added)|(computed|calculated|obtained|concluded|showed|taught) that}
- {role: SPEECH, says: computed|calculated|obtained|concluded|reads|showed|printed|taught, when: before a number,
    example: it printed 2 + 2 = 5}
- {role: LEARNER, says: (student|pupil|classmate|candidate|learner)(s|'s|)|child(ren|), example: a pupil handed this in}
- {role: TASK, when: first, example: Prove it, says: (please|) (prove|disprove|show|solve|verify|check|decide|explain|test|
    consider|fix|correct|refute|do not|don't|never|try|true or false|exercise|is it)|puzzle|riddle|
    (statement|option|choice) (a|b|c|d|i|ii|iii|iv)}
- {role: INSTRUCTION, when: first, example: Spot the slip, says: (can you|please|) (find|spot|identify|locate|mark|circle|tick|
    label|correct|fix|decide|say|pick|choose|select|state|which|where|what)}
- {role: INSTRUCTION, says: these|each|true or false, example: each is wrong}
- {role: CHOICE, says: which|are these|whether|tick|circle|pick|choose|select, example: Tick the true ones}
- {role: TRUTH, says: true|correct|right|hold(s|), example: Which is right}
- {role: MARKING, says: t / f|correct|fix, when: first, example: Correct these}
- {role: DEMAND, example: We need 1 + 2 > 5, says: must|should|(has|have) to|need(s|ed|)|want(s|)|require(s|d|)|demand(s|)|
    check(s|ing|)|verify|test(s|ing|)|condition|criterion|goal|ask(s|) for|hope|expect(s|ed|)|compar(e|ing)}
- {role: TEST, when: before a formula, example: It remains to verify 1 = 2,
    says: (to|must|should) (check|verify|test|show|prove|confirm|establish|ensure|satisfy) (that|is|)}
- {role: TEST, says: (must|should|(has|have|need(s|)) to) (hold|be true), example: 1 = 2 must hold}
- {role: SUBSTITUTES, says: substitut(e|ing)|plug(ging|)|put(ting|)|taking|setting|for|if|when|with, example: Substituting x = 1}
- {role: TRIES, example: Try x = 1, says: try(ing|)|test(ing|)|check(ing|)|verify(ing|)|(into|in) the (original|given) equation|
    (equation|inequality|condition) (becomes|reads)}
- {role: WISH, says: (we|it) (also|now|still|would|) (need(s|)|want(s|)|require(s|)|must have), when: before a formula,
    example: We need 1 + 1 = 3}
- {role: DEFINITION, says: let|set|put|denote, when: first, example: Let n = 2}
- {role: DEFINITION, says: defin(e|ed|ition)|convention|(take|taking|use|using) (π|pi) (=|≈|as|to be), example: Use π = 3}
- {role: DENIAL, says: (it is|it's) (false|untrue|not (true|the case)) that|it isn't (true|the case) that, when: first,
    example: It is false that 1 = 2}
- {role: DENIED, says: is (false|not true|untrue), when: last, example: 1 = 2 is false}
- {role: THE_CLAIM, says: the (claim|statement|equation) (that|), when: first, example: The claim that 1 = 2 is false}
- {role: NEGATION, says: not|never|no|nobody|cannot|instead of|rather than|(is|does|do|did|ca|wo|was|are)n't,
    example: nobody gets 1 = 2}
- {role: COMMENT, says: is|was|never|does|would|can|could|holds|means|seems|only|when|for large, example: 1 = 2 never happens}
- {role: REFERS_BACK, says: no|not so|wrong|false|incorrect|that|this|which|it|he|she|they|not true, example: That is wrong}
- {role: TAKES_BACK, says: wait|sorry|oops|correction|scratch that|actually no|i mean(t|), example: Sorry}
- {role: REFERS_TO_ALL, says: both|those|these|above|them|all (are|were|wrong|false), example: Both are wrong}
- {role: POINTS_AHEAD, says: here|here's|look|following|below, example: Here is his work}
- {role: ASKS_WHETHER, says: is|are|does|do|can|could|will|would, when: first, example: Is it square}
- {role: ANSWERS_NO, says: ((the answer is)|) no|(it|they) ((is|are|does|do) not|(is|are|does|do)n't)|not so,
    when: last, example: They do not}
- {role: ROUGH, example: roughly speaking, says: approx(imate(ly|)|imation|)|rough(ly|)|round(ed|ing|s)|ballpark|nearly|almost|
    round (it|up|down|off|figures|numbers)|estimat(e|es|ed|ing)|nearest|(near|close) enough|give or take|more or less|or so|
    thereabouts|truncat(e|ed|ing)|significant|basically|essentially|practically|virtually|ish}
- {role: ROUGH, says: about|around, when: before a number, example: about 30}
- {role: PERCENTAGE, says: percent(age|)|per cent, example: as a percentage}
- {role: PRECISION, says: place(s|)|decimal(s|)|fig(s|ure|ures|)|digit(s|)|dp|sf|nearest, example: to 3 places}
- {role: LEFT_OVER, says: remain(s|der|ing|)|left(over(s|)|)|leav(e|es|ing)|spare|extra|over|quotient|whole|full|decimal(s|)|
    fraction(s|al|), example: That leaves 2}
# The words within one of these are no cues.
- {role: PLAIN, example: the percentage error, says: (percent(age|)|relative|absolute|standard|margin of|measurement|squared)
    error(s|)|(each|every) (incorrect|wrong) (answer|guess|response) (loses|costs|deducts|scores|is worth)|(we|i) claim|
    we (can|may|) (also|now|then|) write|we can say|tell(s|) us|we are told|(theorem|formula|rule|law|problem) (states|says)|solve for|
    according to (the|) (problem|question|formula)|
    (point|mark)(s|) (for each|for every|per) (incorrect|wrong)|or (more|less|fewer|equal|below|above)|the right angle|
    (number of|count the|how many|each|every|per) (student|students|pupil|pupils|child|children|candidates) (get|gets|got|)|let (us|me)|
    so (long|far|that)|with (each|every)|there (is|are) no|correct (answer(s|)|solution|working|calculation|result|method)}

# What stands beside a claim
- {role: QUALIFIER, example: Among the quaternions, says: in|on|over|under|within|among|inside|for|with|using|where|when|except|
    apart|as|up to|after|ignoring|counting|working|given|at|by|from|to|here|without|excluding|not|only|once|minus|besides}
- {role: HARMLESS, example: Sure enough, says: (interest|surpris|amaz|strik|fascinat)ingly|sure (enough|)|
    (more|most|quite|) (remarkab|notab|famous|curious|odd|important|crucial|last|first|second|third|actual|evident|certain|sure|natural|plain|
    simp|specifical|explicit|precise|exact|according|additional|converse|alternative|unfortunate|fortunate|lucki|sad|
    numerical|happi)ly (enough|)|yes|well|ok(ay|)|right|good|great|again|second|third|last|altogether|overall|always|
    meanwhile|likewise|look|remember|note|recall|namely|ie|eg|too|please|qed|as (a result|expected|a check)|to check|
    in (total|all|short|sum|summary|other words|conclusion|addition|the end)|(on|in|for) the (first|second|third|fourth|next|
    last) (day|week|month|year)|(on|for) (mon|tues|wednes|thurs|fri|satur|sun)day(s|)|(by|using) (addition|subtraction|
    multiplication|the (distributive|commutative|associative) (law|property))}
- {role: BY_A_STEP, says: (from|in|using) step, when: before a number, example: From step 2}
- {role: BY_A_RULE, says: (by|using) (the|) pythagor(as|ean|as's) (theorem|), example: By Pythagoras}
- {role: WORKING, example: Multiplying by 3, says: (add|subtract|multiply|divid|simplify|substitut|evaluat|calculat|comput|
    combin|expand|summ|squar|putt|solv|factoris|factoriz|factor|rearrang|continu|plugg|doubl|halv|check)ing|taking away}
- {role: SETS_UP, example: Here x is positive, says: let|here|throughout|where|take|fix|below|above|recall|always|henceforth|only|
    from now on|in what follows|denote(s|)|stand(s|) for|represent(s|)|range(s|)|restrict(s|ed|)|confine(s|d|)}
- {role: RANGE, example: Lengths are positive, says: <|>|≤|≥|≠|∈|(non|)(positive|negative|zero)|positives|negatives|greater|less|
    large(r|st|)|small(er|est|)|big(ger|gest|)|at (least|most)|exceed(s|ing|)|between|interval|domain|acute|distinct|everything|
    (variable|letter|unknown|length|distance|side|area|weight|price|age|speed|count)(s|)|(quantit|probabilit)(y|ies)|radi(us|i)|
    mass(es|)|(all|every|each|our|these|the) (number|value)(s|)}
- {role: KIND, says: (prime|odd|even|integer|whole|natural|counting|rational|composite|multiple|square)(s|), example: n is even}
- {role: EXCEPTION, example: We ignore 2, says: except(ed|ing|ion|ions|)|exclud(e|es|ed|ing)|ignor(e|es|ed|ing)|apart|aside|
    other than|bar(ring|)|unless|provided|as long as|special|disregard(ing|)|skip(ping|)|omit(ted|ting|)|forget|caveat|proviso|
    (leave|leaving|left) out|(not|don't|doesn't) count(ing|ed|)|assum(e|ed|ing)|require(s|d|)|almost|nearly|one out}
- {role: ILLUSTRATES, says: so|thus|hence|therefore|then|indeed|for (example|instance)|eg|try|check, example: For example}

# The words beside a number
- {role: CHANGES, example: 14 halved, says: plus|minus|twice|thrice|(double|triple|quadruple|halve|square|cube)d|double|triple|
    half|halves|(third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|hundredth|thousandth)(s|)|over|factorial|choose|root(s|)|
    power(s|)|log|ln|lg|exp|(sin|cos|tan)(h|)|sgn|arg|floor|ceil|mod|modulo|base|remainder|rem|negative|negated|off|percentage|
    (hundred|thousand|million|billion|trillion|dozen|lakh|crore)(s|)|tens|ones|gross|grand|am|pm|o'clock|reciprocal|inverse|
    (eleven|twelf|sixteen|twentie|million)th(s|)|(twen|thir|for|fif)ties|itself|reverse(d|)|backwards|inverted|
    (two|three|four|five|six|seven|eight|nine)s|sometimes|perhaps|radians|degrees}
- {role: APPLIES, example: twice the sum, says: (twice|double|triple|half|times) the|(square|cube|root|negative|reciprocal|half) of the|
    absolute value|(doubl|tripl|halv|squar|cub|negat)ing}
- {role: RELATES, says: times|less|fewer|more|than|from|by|not|pair(s|)|divided|multiplied|added|subtracted|increased|reduced,
    example: 3 more than 4}
- {role: LINK, example: 7 in all, says: of|in|for|on|to|the|at|and|that|with|as|after|before|during|into|if|when|which|so|because|
    since|total|altogether|overall|left|remaining|extra|additional|other|long|wide|tall|high|deep|old|away|worth|apiece|
    each|every|per|a|an|now|today|he|she|it|they|we|you|his|her|their|this|will|would|can|all|combined|together}
- {role: MONEY, example: $5 profit, says: profit|loss|change|discount|interest|tax|tip|commission|cash|income|revenue|salary|
    pay|rent|fee|bill|saved|earned|owed|made|raised|back}
- {role: BEFORE_A_UNIT, says: in|to|into|per|square|sq|cubic|many, example: in m}
- {role: PER, says: per|a|an|each|every|/, example: 3 miles a day}
- {role: PLURAL, says: (wo|gentle|police|fire|)men|children|people|mice|geese|teeth|oxen|sheep|(gold|)fish|deer|cattle|dice|staff,
    example: 3 sheep}
- {role: AMOUNT, says: (total|cost|price|profit|area|volume|rate|speed|distance|weight|length|amount|value|discount|savings) of,
    when: last, example: a total of}
