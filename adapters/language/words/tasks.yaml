# The words in a problem's goal that say what kind of answer is wanted. vocabulary.py has the format.

- role: whether
  says: (determine|decide|state|check|say|find out|work out|find|test|explain) (whether|if) (or not|)|is it true that
  example: Determine whether AB ∥ CD
- {role: express, says: express|write (down|) (an expression for|)|find an expression for|what are|evaluate, example: Express AB in terms of x}
- {role: next, says: (then|hence|also|) (find|calculate|compute|work out), example: Find x. Hence find y}
- {role: terms, says: in terms of, example: Find AB in terms of x}
- role: exact
  says: exactly|exact|in (exact|(simplest|simplified|) (surd|radical)) form|as a (simplified|) surd|in terms of (π|pi)|as a multiple of (π|pi)
  example: Find AB in surd form
- role: manner
  says: (give|giving|leave|leaving|round|rounding|write|express) (your|the|each|) answer(s|)|in (its|) (simplest|lowest) (form|terms)|
    (the|) values of|in (degrees|cm|mm|km|metres|meters|centimetres|inches|feet|m|square (cm|units|metres))|
    (give|giving) (a reason|reasons) (for your answer|)|(justify|explain) your answer|
    show(ing|) (all|) (your|) work(ing|)|or not|if necessary
  example: Find AB, giving your answer to 1 d.p.
