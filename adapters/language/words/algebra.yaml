# The words of an algebra question and of its working. Any other word is prose, which parts one formula from the next.

- {role: FUNCTION, means: ln, says: ln, example: ln x = 2}
- {role: FUNCTION, means: log, says: log|lg, example: log x = 2}
- {role: FUNCTION, means: exp, says: exp, example: exp(x) = 2}
- {role: ±, says: plus or minus, example: x = plus or minus 2}
- {role: "=", says: ≡, example: x + x ≡ 2x}
- {role: LETTER, means: Δ, says: (the|) discriminant|disc|△, example: discriminant = 9}
- {role: LETTER, means: LHS, says: lhs|LHS|left (hand|) side, example: LHS = 2x}
- {role: LETTER, means: RHS, says: rhs|RHS|right (hand|) side, example: RHS = 2x}

- {role: or, says: or, example: x = 1 or x = 2}
- {role: and, says: and|&, example: x = 1 and x = 2}
- role: so
  says: so|therefore|hence|thus|then|gives|giving|get|∴|⇒|⇔|(solution|solutions|roots|values) (is|are|)|derivative (is|)|integral (is|)
  example: so x = 2
- {role: let, says: let|put|set|where|using, example: let u = x + 1}
- {role: trial, says: check|checking|test|testing|try|verify|when|if|for|at|case|(sub|substitute|substituting) (in|back|), example: check x = 2}
- role: reject
  says: reject|rejected|rejecting|discard|ignore|exclude|excluded|extraneous|spurious|invalid|impossible|undefined|fails|false|wrong|no|not|isn't|isnt|doesn't|doesnt|can't|cant|cannot|n/a|✗|✘|❌
  example: reject x = 2
- {role: accept, says: works|work|valid|ok|okay|correct|true|✓|✔, example: x = 2 works}
- role: none
  says: no (real|) (solution|solutions|root|roots|answer|answers)|(cannot|can't|cant) be solved|∅
  example: no real solutions
- {role: every, says: (all|any|every) (real|) (numbers|number|values|value)|infinitely many solutions|always true, example: all real numbers}
- role: move
  says: add|adding|subtract|subtracting|take|taking|multiply|multiplying|divide|dividing|both sides|move|collect|common|hcf|lcm|lcd|factor|factors|numbers|cancel|cancels|cancelling|rule|formula|equation|eq|eqn|rearrange|square|squaring|half|halve|complete|product|sum|denominator|power
  example: add 3 to both sides
- {role: accuracy, says: dp|sf|d p|s f|decimal|significant|sig, example: x = 1.41 to 2 dp}
- {role: because, says: because|since|as|but|cos of|coz, example: x = 2 as the length is positive}
- {role: answer, says: (final|) (answer|ans) (is|), example: answer = 2}
- {role: from, says: from|between, example: from 0 to 1}

- {role: task, means: solve, says: solve|find the (value|values|set of values|range of values) of, example: Solve for x}
- {role: task, means: subject, says: subject|in terms of, example: Make r the subject}
- {role: task, means: simplify, says: simplify|evaluate|single (fraction|logarithm)|simplest form, example: Simplify 2x + x}
- {role: task, means: rationalise, says: rationalise|rationalize, example: Rationalise 1/√2}
- {role: task, means: expand, says: expand|multiply out, example: Expand 2(x + 1)}
- {role: task, means: factorise, says: factorise|factorize, example: Factorise 2x + 2}
- {role: task, means: square, says: (complete|completing) the square|completed square, example: Complete the square for x² + 2x}
- {role: task, means: differentiate, says: differentiate|derivative of, example: Differentiate x²}
- {role: task, means: integrate, says: integrate|integral of, example: Integrate x²}
- {role: task, means: prove, says: prove|show that, example: Prove that x + x = 2x}
