# The words around a paper's claims: connectives, plans, hedges and reasons. vocabulary.py has the format.

# What joins the parts of a line
- role: so
  says: so (that|)|therefore|hence|thus|then|consequently|whence|∴|⇒|⇔|accordingly|leaving|(which|this|that) (makes|creates)|making|meaning (that|)|as a result|
    (which|this|that|it|) (then|also|) (gives|giving|yields|yielding|means|implies|shows|proves|tells|leaves|forces|give|satisfy|satisfies|translates to) (us|me|) (that|)|
    it follows (that|)|(which|this|that) leads to|(which|this|) becomes|to (get|obtain|give|see|conclude) (that|)|
    (we|i|you|one) (can|may|now|also|then|must|further|thus|therefore|will|) (now|also|further|then|) (get|got|have|obtain|conclude|deduce|infer|say|write|determine that) (that|)|
    (we|i) (can|may) (also|) (show|prove) that|it (may|can) be (proved|shown) that|we (have|) (shown|proved|showed) that|(we|i) claim that|it is (easy|simple) to (show|see|prove) that|i.e.|that is|from which|
    the only (remaining|other|) (possibility|option|case) (left|) is (that|)
  example: 2x = 6, which gives x = 3
- {role: since, says: since|because|∵|as|bcoz|becoz|coz|cuz|seeing as|now that, example: "Since AB = 5, AD = 4"}
- {role: since, says: cos|bc|cause, when: between a value and words, example: x = 40 cos they are base angles}
- {role: since, says: cos, when: before a segment, example: AB = AC cos AD is a median}
- {role: since, says: being, when: first in brackets, example: ∠1 = ∠2 (being alternate angles)}
- {role: is, says: r, when: between a name and a word, example: ABD and ACD r similar}
- {role: by, says: by|using|because of|due to|according to|via|reason(s|) (:|), example: AD = 4 by Pythagoras}
- {role: from, says: from, example: "From (1), x = 3"}
- {role: and, says: and|&, example: AB = 5 and AC = 5}
- {role: with, says: with|where|such that|in which|whose, example: △ABC is isosceles with AB = AC}
- {role: or, says: or, example: x = 3 or x = 4}
- {role: either, says: either, example: either x = 3 or x = 4}
- role: also
  says: also|now|next|first|firstly|second|secondly|finally|lastly|but|again|clearly|obviously|moreover|furthermore|additionally|however|
    here|indeed|hypothetically|to (make|keep) (the numbers|things|it) (easy|easier|simple|simpler)|for (simplicity|convenience)|in particular|specifically|in this case|while|let me know if|ok|okay|well|into|
    (we|i|you) (can|also|now|already|) (know|knew|see|note|notice|observe|understand|found|recall) (that|)|
    (note|notice|observe|recall|remember) (that|)|(which|) (states|says) that|the fact that|proof|solution|sol|soln|sol'n|dem|working|check|checking|verify|verification|
    same (thing|again)|to check|we check|it is (well|) known that|in fact|of course|in other words|
    on the (one|other) hand|as expected|(we can|) double check|in addition|meanwhile|actually|simply|just|note
  example: "Now, we know that AB = 5"
- role: also
  means: similarly
  says: similarly|likewise|analogously|in like manner|in (the same|a similar) (way|manner|fashion)|(for the|) same reason|by (the same|a similar) (argument|reasoning)
  example: "Similarly, AB = 5"
- role: also
  means: contrary
  says: (to|on) the contrary|if possible|ftsoc|FTSOC|fsoc|FSOC|bwoc|BWOC|(for|towards|seeking) (the (sake|purpose|purposes) of|) (a|) contradiction|for the sake of argument|
    (proof|we argue|we (will|) prove (this|it)|) by (way of|) contradiction
  example: "Suppose, to the contrary, that AB = 5"
- {role: also, says: if (we|you|i), when: before an instruction, example: "If we add (1) and (2), x = 3"}
- {role: also, means: in doubt, says: for (example|instance)|e.g., example: "For example, AB = 5"}
- {role: which is, says: (which|this) (in this case|here|) (is|are|equals)|that's|thats|it's|(which|this|) (simplifies|simplifying|reduces) to, example: "AD = 2 + 2, which is 4"}
- {role: that, says: that, example: The diagram tells the reader that AB = 5}
- {role: equation, says: equation(s|)|eq|eqs|eqn|eqns|relation|proportion|LHS|RHS, when: not a test, example: "Adding the equation x + y = 5, we get x = 3"}
- {role: step, says: step(s|)|statement(s|), example: AD = 4 by step 3}
- {role: counted, says: question|part|marks|figure|fig|page|exercise|problem|example|method, example: Question 3}
- {role: previous, says: (the|) (previous|last|preceding) (step|line|equation), example: AD = 4 from the previous step}
- {role: earlier, says: above|below|already|(is|are|as|) (shown|drawn)|proved|proven|found|earlier|before|see|this, example: AD = 4 (already proved)}

# What a sentence does
- role: given
  says: (we are|we're|we were|it is|it's|i am) (also|already|) (given|told) (that|)|given (that|)|(is|are) given|the question (says|tells us) (that|)
  example: It is given that AB = 5
- role: answer
  says: (the|my|our|) (final|) (answer|ans|result)|the (required|desired) (length|angle|area|value|distance|perimeter|height|ratio (of (the|their|) areas|))
  example: The answer is 4
- role: end
  says: qed|QED|∎|■|✓|✔|✅|👍|(and|) (hence|thus) (proved|proven|shown|the result)|as (required|desired|claimed)|h.p.|(and|) we are done|done|
    which (was to be (proved|shown)|completes the proof|is what we (wanted|needed) (to (prove|show)|))|(this|that) (completes|ends) the proof|the (result|claim) follows
  example: AD = 4, as required
- {role: let, says: let|(let's|let us|we|) (set|put|denote|define|call)|(let's|let us) write, example: Let AD = h}
- {role: is, says: denote(s|)|represent(s|)|stand(s|) for, when: after a letter, example: Let h denote the length of AD}
- {role: for some, says: for some (positive|) (number|constant|value|), example: Let BD = 2k for some k}
- role: assume
  says: (let's|lets|let us|we|i|) (may|can|) (suppose|assume) (that|instead that|)|assuming|supposing|imagine|conceive|what if|pretend|as long as|provided|had|(let's|lets|let us|) say|
    afsoc|AFSOC|let it be (assumed|supposed) (that|)|(let's|lets|let us|) see what happens (if|when)|what happens (if|when)
  example: Suppose AB ≠ AC
- role: assume
  means: without loss
  says: wlog|WLOG|w.l.o.g.|W.L.O.G.|(without|with no) (any|) loss of generality|(we|) (may|can|might as well|are free to) (take|set|choose)|
    (we|) (may|can|) (scale|rescale|normalize|normalise) (the (figure|diagram|triangle|square)|it|everything|) so that|normalize|normalise|
    (choose|pick) (the|our|) (unit|units|scale) (of length|) (so|such) that
  example: WLOG AB = 1
- {role: if, says: if (instead|)|unless, example: If x = 3 then BC = 6}
- {role: case, means: otherwise, says: otherwise|if not, example: "Otherwise AB = 5"}
- role: cases
  says: (in|for) (both|either|all|each|every|any) (of the|) (two|three|) (case|cases)|either way|(both|all) (three|) cases (give|show) (that|)|combining the (two|three|) cases|
    (this|that|which) (covers|exhausts) (all|both) (the|) (cases|possibilities)|(all|both) (the|) cases (are|have been) (covered|exhausted)
  example: In both cases AB = 5
- {role: case, example: "Case 1: x = 3", says: case|subcase|(in|) (the|) (first|second|third|other|last|remaining) (case|possibility)|
    (possibility|scenario) (1|2|3|4)|(it remains to|we|let us|let's|) (consider|take|handle|treat|examine|turn to|deal with|look at|in) the case (where|when|that|in which|)}
- {role: look, says: in the case of, example: In the case of triangle ABD}
- role: contradiction
  says: (to|) (a|an|) (contradiction|absurdity)|absurd|impossible|↯|→←|⇒⇐|(isn't|isnt|not) possible|(can't|cant|cannot|can not|can never) (happen|be (true|right|so|the case))|
    which is (false|not true|untrue|not the case|not so)|which (can't|cannot) be (true|right|so|the case|)|no good|(that|this|it|which|) (doesn't|doesnt|does not) work|
    ((our|the|my|this|that) (initial|original|temporary|) (assumption|supposition)|what (we|i) (assumed|supposed))
    ((is|was|must be|must have been) (false|wrong|incorrect|untrue|not true|not correct|impossible|untenable)|(cannot|can't|does not) (hold|stand|be true)|fails)|
    (we|i) (must|) reject (our|the|this) (assumption|supposition)|
    (this|the) contradiction (has arisen|arises|arose) (because of|from|due to) our (incorrect|wrong|false|) (assumption|supposition)|
    this case (is (rejected|ruled out)|fails|(cannot|can't|does not|doesn't) (occur|arise|happen))|(that|this|which) makes no sense|(which|this|that) breaks the triangle inequality
  example: This is a contradiction
- {role: contradiction, says: so no, when: at the end, example: But 5 ≠ 6 so no}
- role: contradiction
  means: contradicts
  says: ((which|this|that|it|) (contradicts|contradicting|violates|violating|conflicts with|goes against|is inconsistent with|clashes with)|(a|in) contradiction (to|with|of)|contrary to) (the fact that|(the|our|) hypothesis (that|)|)
  example: This contradicts AB = 5
- role: draw
  says: (let's|let us|we|i|) (draw|drew|construct|join|joined|connect|drop|sketch|choose|pick|place|reflect|rotate)|construction :|
    take (a|any|the|) point
  example: Draw AD ⊥ BC
- {role: extend, says: (let's|let us|we|i|) (extend|produce|prolong|lengthen), example: Extend AD to F}
- role: prove
  says: (required|need|needed|want|have|remains|suffices|enough|asked|) (to|) (prove|show)|goal|aim|rtp|r.t.p.|t.p.|T.P|wts|claim
  example: "To prove: AB = AC"
- role: find
  says: (we|) wish to (know|find)|(can|may) (now|) be (found|calculated|computed|determined|obtained)|
    (required|need|want|have|asked|) (to|) (find|calculate|compute|determine|work out|solve for|look for|isolate)|looking for|finding|calculating|
    solving for|plan|(we|i|) (still|only|just|) (need|want)|what is|what's|how (long|big|large) is
  example: We need to find x
- role: look
  says: consider(ing|)|look(ing|) at|as for|use|used|apply|applying|applied|start|begin|identify|investigate|compare|comparing|treating|express|focus|mark|label
  example: Consider triangle ABD
- role: do
  says: (expand|collect|simplify|plug|convert)(ing|)|(combin|factoris|factoriz|solv|substitut|rearrang|equat|replac)(e|ing)|
    factor(ing|)|sub|subbing|putting|plug(ging|) in
  example: Substituting x = 3, we get AB = 6
- role: do
  means: operation
  says: (subtract|add|multiply|cross multiply)(ing|)|(divid|mov)(e|ing)|take away|times both sides|squaring|square both|
    tak(e|ing) (the|) (square|) root(s|) (of both sides|)
  when: not between values
  example: Subtract 3x from both sides
- role: hedge
  says: maybe|perhaps|possibly|probably|might|may|could|would|should|guess(ed|ing|)|think|believe|hope(fully|)|seem(s|)|appear(s|)|look(s|)|unsure|
    sure|likely|idk|dunno|whether|wrong(ly|)|false|untrue|incorrect|mistake|oops|ignor(e|ed|ing)|reject(ed|ing|)|discard(ed|)|invalid|
    extraneous|ruled out|crossed out|estimate(d|)|assumed|supposed|no|never|
    ✗|✘|❌|?|claims|negative|too (small|big|large|long|short)|tempting|fails|sorry|scratch that|at first|thought|try|trying
  example: Lengths are never below zero
- {role: assume, says: (let's|lets|) try, when: before a segment, example: Try AB = 6}
- {role: hedge, means: not, says: not|(does|do|can) not|doesn't|doesnt|don't|dont|cannot|can't|cant, example: AD does not bisect BC}
- role: hedge
  means: not is
  says: isn't|isnt|aren't|arent|(cannot|can not|can't|cant|can never|could not|couldn't|must not|will not|won't) (be|lie)|
    ((does|do) not|doesn't|don't) lie
  example: ABCD can't be a rectangle
- {role: hedge, means: neither, says: neither, example: ∠B is neither acute nor obtuse}
- {role: hedge, means: nor, says: nor, example: Neither AB nor AC is a diameter}
- {role: hedge, means: not ∥, says: ∦, example: AB ∦ CD}
- {role: hedge, means: not ≅, says: ≇|≢, example: △ABD ≇ △ACD}
- {role: hedge, means: not ∼, says: ≁, example: △ABD ≁ △ACD}

# Words of reasons
- role: RULE
  says: theorem|thm|rule|law|property|properties|prop|postulate|axiom|inequality|inequalities|criterion|condition|definition|def|defn|formula|converse|symmetry|
    pythagoras|pythagoras'|pythagoras's|pythagorean|pythag|thales|congruence|congruency|similarity|substitution|algebra|reflexive|transitive|distributive|symmetric|multiplication|division|
    transitivity|addition|subtraction|sines|cosines|sine|cosine|trig|trigonometry|soh cah toa|sohcahtoa|soh|cah|toa|construction|semicircle|(semi|½) circle|
    (angle|∠) sum|(z|f|Z|F) angle(s|)|proportional|proportionality|(not|can't|cannot|cant|never) (be|) (negative|zero|adjacent)|§|ax
  example: AD = 4 (Pythagoras)
- role: RULE
  means: test
  says: sss|sas|asa|aas|saa|ssa|ass|aa|aaa|hl|HL|rhs|cpct|cpctc|csstp|castc|bpt|BPT|voa
  example: △ABD ≅ △ACD (SSS)
- {role: RULE, means: SAS, says: side angle side, example: △ABD ≅ △ACD (Side-Angle-Side)}
- {role: RULE, means: SSS, says: side side side, example: △ABD ≅ △ACD (side-side-side)}
- {role: RULE, means: ASA, says: angle side angle, example: △ABD ≅ △ACD by angle-side-angle}
- {role: RULE, means: AAS, says: angle angle side, example: △ABD ≅ △ACD (angle angle side)}
- {role: RULE, means: AA, says: angle angle, example: △ABD ∼ △ACD by angle-angle}
- {role: RULE, means: HL, says: hypotenuse leg, example: △ABD ≅ △ACD (hypotenuse-leg)}
- {role: RULE, means: test, says: RHS, when: a test, example: △ABD ≅ △ACD (RHS)}
- {role: TRIPLE, means: 3-4-5, says: 3 4 5, example: AD = 4 (3-4-5)}
- {role: TRIPLE, means: 3-4-5, says: "3,4,5|3 , 4 , 5|3:4:5", when: before a word, example: "AD = 4 as 3, 4, 5 is a triple"}
- {role: TRIPLE, means: 5-12-13, says: 5 12 13, example: AC = 13 (5-12-13)}
- {role: TRIPLE, means: 30-60-90, says: 30 60 90|30° 60° 90°|30 60 90°, example: AC = 2 (30°-60°-90° triangle)}
- {role: TRIPLE, means: 45-45-90, says: 45 45 90|45° 45° 90°, example: AC = 2 (45-45-90)}
- {role: we, says: (we|i|you) (have to|)|let's|let us|we'll|i'll, example: We should name AB first}
- {role: we, says: u, when: before a word, example: u just need two triangles}
- {role: counted, says: q, when: before an attached number, example: q3}
- role: RULE
  means: in doubt
  says: (reject|ignore|discard)(ing|) (the|) negative (root|value|answer|solution|one)|negative (root|value) (is|) rejected
  example: AD = 4 (reject the negative root)
- {role: any, says: any|every|always, example: The angles of any triangle add up to 180°}
- {role: each, says: each (one|), example: ∠1 = ∠2 (each 90°)}

# Rounding
- {role: PRECISION, means: places, says: dp|d p|dec (pl|place|places|)|decimal(s|) (place|places|), example: AC = 11.40 to 2 d.p.}
- {role: PRECISION, means: figures, says: (sig|signif|significant) (fig|figs|figure|figures|digits), example: AC = 11.4 (3 sig. fig.)}
- {role: PRECISION, means: figures, says: sf|s f, when: of rounding, example: AC = 11.4 (3 s.f.)}
- {role: PRECISION, means: 0, says: nearest (whole|integer|) (number|)|whole (number|degree)(s|), example: AC = 11 (to the nearest cm)}
- {role: PRECISION, means: 1, says: nearest tenth, example: AC = 11.4 to the nearest tenth}
- {role: PRECISION, means: 2, says: nearest hundredth, example: AC = 11.40 to the nearest hundredth}
- {role: PRECISION, means: coarse, says: nearest (ten|hundred|thousand|10|100|1000), example: AC = 10 (nearest ten)}
- {role: PRECISION, means: directed, says: round(ed|ing|) (up|down)|truncated, example: AC = 11 (rounded down)}
- role: PRECISION
  means: rounded
  says: (after|when|) round(ed|ing) (off|)|round (off|to)|(cor|corr|correct|corrected|accurate) to|approx|approximately|approximation|roughly|or so
  when: not before a figure
  example: AC = 11 (roughly)
