# The words of calculus, matrices, sets, counting and logic. vocabulary.py has the format. Every example is true.
# Words with the role "as said" stand for themselves in rules/analysis.lark.

- {role: as said, says:
   and|or|not|either|then|of|from|to|in|on|over|at|as|with|the|has|be|where|base|divides|choose|diagonals|sides,
   example: The limit of 1/x as x → ∞ is 0}
- {role: a, says: a|an, example: There is an integer n with 2n = 4}
- {role: is, says: is|are|is exactly|are exactly, example: The derivative of x^2 is 2x}
- {role: '=', says: evaluates to, example: ∫_0^1 2x dx evaluates to 1}
- {role: gives, says: 'gives|yields|we get|, we get', example: Differentiating x^2 gives 2x}
- {role: if, says: if|whenever|when|given (that|)|provided (that|), example: If 2x = 4 then x = 2}
- {role: let, says: let|define|put, example: Let y = x^2. Then dy/dx = 2x}
- {role: implies, says: (implies|means|gives us) (that|), example: 2x = 4 implies x = 2}
- {role: iff, says: iff|if and only if|is equivalent to|(exactly|precisely) when|(holds|is true) if and only if,
   example: 2x = 4 iff x = 2}
- {role: for, says: for, example: 'For x > 1, x^2 > x'}
- {role: for all, says: (holds|is true|) for (all|every|each|any)|∀, example: 'For all real x, x^2 + 1 > x'}
- {role: there is, says: there (is|are|exists|exist) (exactly|)|∃, example: There is a real x with x^2 = 2}
- {role: there is no, says: there (is|are|exists|exist) no|there does not exist, example: There is no real x with x^2 <
   0}
- {role: such that, says: such that|satisfying|for which|so that, example: There is a real x such that x^3 = 2}
- {role: we have, says: we have|it holds that, example: For real x we have x^2 + 1 > x}
- {role: method, says: (integrating|by integration|using integration|) by parts|using integration by parts|by
   substitution|(by|using) (the|) ((chain|product|quotient|power) rule|(ratio|root|integral|comparison|alternating
   series) test|fundamental theorem of calculus|binomial theorem|squeeze theorem|quadratic formula)|over the (reals|real
   numbers), example: 'By the chain rule, d/dx sin(2x) = 2cos(2x)'}
- {role: KIND, means: real, says: real (number(s|)|)|reals|number(s|), example: 'For all real x, x^2 + 1 > x'}
- {role: KIND, means: integer, says: integer(s|), example: 'For all integer x, x^2 ≥ x'}
- {role: KIND, means: natural, says: (natural|whole) number(s|)|natural(s|), example: 'For all natural x, x^2 ≥ x'}
- {role: KIND, means: positive, says: positive, example: 'For all positive x, x^3 > 0'}
- {role: KIND, means: negative, says: negative, example: 'For all negative x, x^3 < 0'}
- {role: KIND, means: nonnegative, says: nonnegative|non negative, example: 'For all nonnegative x, x^3 ≥ 0'}
- {role: KIND, means: nonzero, says: nonzero|non zero, example: 'For all nonzero x, x^2 > 0'}
- {role: KIND, means: even, says: even, example: 'For all even x, x ≠ 1'}
- {role: KIND, means: odd, says: odd, example: 'For all odd x, x ≠ 0'}
- {role: is divisible by, says: is divisible by|is a multiple of, example: If n is divisible by 4 then n is even}
- {role: ∞, says: ∞|\infty|infinity|inf|infty|oo, example: lim x→∞ 1/x = 0}
- {role: lim, says: lim|\lim|limit, example: lim x→0 sin(x)/x = 1}
- {role: tends to, says: (tends|goes) to|approaches, example: 1/x tends to 0 as x tends to infinity}
- {role: SIDE, means: '1', says: from (the right|above)|⁺|(the|) right (hand|sided|), example: lim x→0⁺ 1/x = ∞}
- {role: SIDE, means: '-1', says: from (the left|below)|⁻|(the|) left (hand|sided|), example: lim x→0⁻ 1/x = -∞}
- {role: converges to, says: converges to|sums to, example: 'Σ_{n=1}^∞ 1/2^n converges to 1'}
- {role: BEHAVES, means: converges, says: converges|is convergent|exists, example: Σ 1/n^2 converges}
- {role: BEHAVES, means: diverges, says: diverges|is divergent|does not converge|doesn't converge, example: Σ 1/n
   diverges}
- {role: BEHAVES, means: has no value, says: does not exist|doesn't exist, example: lim x→0 |x|/x does not exist}
- {role: BEHAVES, means: absolutely, says: converges absolutely|is absolutely convergent, example: Σ (-1)^n/n^2
   converges absolutely}
- {role: BEHAVES, means: conditionally, says: converges conditionally|is conditionally convergent, example: Σ (-1)^n/n
   converges conditionally}
- {role: the sequence, says: the sequence, example: The sequence 1/n tends to 0 as n → ∞}
- {role: the series, says: the (infinite|geometric|alternating|harmonic|alternating harmonic|) series, example: The
   series Σ 1/n diverges}
- {role: harmonic series, says: the harmonic series, when: before a word, example: The harmonic series diverges}
- {role: BIG, means: sum, says: ∑|(infinite|) sum, example: The sum of k from k = 1 to 4 is 10}
- {role: BIG, means: product, says: ∏|Π|\prod|product, example: The product of k from k = 1 to 4 is 24}
- {role: the first, says: the first, example: The sum of the first n odd numbers is n^2}
- {role: TERMS, means: counting, says: (positive integers|natural numbers), when: after a count, example: The sum of the
   first n positive integers is n(n + 1)/2}
- {role: TERMS, means: odd, says: (positive|) odd (positive|natural|) (numbers|integers), when: after a count, example:
   The sum of the first n odd numbers is n^2}
- {role: TERMS, means: even, says: positive even (numbers|integers)|even positive (numbers|integers), when: after a
   count, example: The sum of the first n positive even numbers is n(n + 1)}
- {role: TERMS, means: squares, says: (positive|) (perfect|) squares|square numbers, when: after a count, example: The
   sum of the first n squares is n(n + 1)(2n + 1)/6}
- {role: TERMS, means: cubes, says: (positive|) (perfect|) cubes, when: after a count, example: The sum of the first n
   cubes is (n(n + 1)/2)^2}
- {role: DERIVATIVE, means: '1', says: (first|) derivative, example: The derivative of x^3 at x = 1 is 3}
- {role: DERIVATIVE, means: '2', says: second derivative, example: The second derivative of x^3 is 6x}
- {role: DERIVATIVE, means: '3', says: third derivative, example: The third derivative of x^3 is 6}
- {role: DERIVATIVE, means: partial, says: partial derivative, example: The partial derivative of xy with respect to x
   is y}
- {role: with respect to, says: with respect to|wrt, example: The derivative of t^2 with respect to t is 2t}
- {role: as said, says: differentiating|integrating, example: Integrating 2x gives x^2 + C}
- {role: ∫, says: ∫|\int|(definite|indefinite|improper|) integral, example: The integral of 2x from 0 to 1 is 1}
- {role: antiderivative of, says: (an|the|one) antiderivative of|a primitive of, example: x^2 is an antiderivative of
   2x}
- {role: EXTREME, means: ≥, says: the (minimum|least|smallest) (value|) of, example: The minimum of x^2 + 1 is 1}
- {role: EXTREME, means: ≤, says: the (maximum|greatest|largest) (value|) of, example: The maximum of 1 - x^2 is 1}
- {role: LOG, means: log, says: log|logarithm, example: log_2 8 = 3}
- {role: LOG, means: ln, says: ln|natural (log|logarithm), example: ln e = 1}
- {role: FUNCTION, means: exp, says: exp, example: exp(0) = 1}
- {role: FUNCTION, means: sinh, says: sinh|\sinh, example: lim x→0 sinh x = 0}
- {role: FUNCTION, means: cosh, says: cosh|\cosh, example: lim x→0 cosh x = 1}
- {role: FUNCTION, means: tanh, says: tanh|\tanh, example: lim x→0 tanh x = 0}
- {role: MEASURE, means: det, says: det|\det|determinant, example: 'det [[1, 2], [3, 4]] = -2'}
- {role: MEASURE, means: trace, says: tr|trace, example: 'The trace of [[1, 2], [3, 4]] is 5'}
- {role: MEASURE, means: rank, says: rank, example: '[[1, 2], [3, 4]] has rank 2'}
- {role: MEASURE, means: inverse, says: inverse, example: 'The inverse of [[1, 1], [0, 1]] is [[1, -1], [0, 1]]'}
- {role: MEASURE, means: transpose, says: transpose, example: 'The transpose of [[1, 2], [3, 4]] is [[1, 3], [2, 4]]'}
- {role: MEASURE, means: re, says: re|\Re|real part, example: Re(1 + 2i) = 1}
- {role: MEASURE, means: im, says: im|\Im|imaginary part, example: Im(1 + 2i) = 2}
- {role: MEASURE, means: conjugate, says: (complex|) conjugate|conj, example: The conjugate of 1 + i is 1 - i}
- {role: MEASURE, means: abs, says: modulus|absolute value|magnitude|norm, example: The modulus of 3 + 4i is 5}
- {role: MEASURE, means: arg, says: arg|\arg|(principal|) argument, example: arg(1 + i) = π/4}
- {role: conjugate, says: \overline|\bar, example: '\overline{1 + i} = 1 - i'}
- {role: VECTOR_PRODUCT, means: dot, says: (dot|scalar) product, example: 'The dot product of (1, 2) and (3, 4) is 11'}
- {role: VECTOR_PRODUCT, means: cross, says: (cross|vector) product, example: 'The cross product of (1, 0, 0) and (0, 1,
   0) is (0, 0, 1)'}
- {role: the matrix, says: the (square|symmetric|rotation|diagonal|real|) matrix, example: 'The matrix [[1, 2], [3, 4]]
   is invertible'}
- {role: QUALITY, means: invertible, says: invertible|nonsingular|non singular, example: '[[1, 2], [3, 4]] is
   invertible'}
- {role: QUALITY, means: singular, says: singular, example: '[[1, 2], [2, 4]] is singular'}
- {role: QUALITY, means: symmetric, says: symmetric, example: '[[1, 2], [2, 4]] is symmetric'}
- {role: QUALITY, means: orthogonal, says: orthogonal, example: '[[0, 1], [1, 0]] is orthogonal'}
- {role: QUALITY, means: positive definite, says: positive definite, example: '[[2, 1], [1, 2]] is positive definite'}
- {role: QUALITY, means: diagonalisable, says: diagonali(s|z)able, example: '[[1, 2], [3, 4]] is diagonalisable'}
- {role: eigenvalues of, says: the (only|) eigenvalue(s|) of, example: 'The eigenvalues of [[2, 1], [1, 2]] are 1 and
   3'}
- {role: eigenvalue of, says: an eigenvalue of, example: '3 is an eigenvalue of [[2, 1], [1, 2]]'}
- {role: as said, says: eigenvalues, example: '[[2, 1], [1, 2]] has eigenvalues 1 and 3'}
- {role: set open, says: '\{|\lbrace', example: '{1, 2} = {2, 1}'}
- {role: set close, says: '\}|\rbrace', example: '{1, 2} = {2, 1}'}
- {role: ∈, says: (is|lies) in|belongs to|is (an element|a member) of, example: '1 lies in [0, 2]'}
- {role: ∉, says: ∉|\notin|is not in|does not (belong to|lie in)|is not (an element|a member) of, example: '2 ∉ [0, 2)'}
- {role: ∅, says: ∅|\emptyset|\varnothing|the empty set|empty, example: '[0, 1] ∩ [2, 3] = ∅'}
- {role: SET_SIGN, means: ⊆, says: ⊆|\subseteq|is a subset of|is contained in, example: '[0, 1] ⊆ [0, 2]'}
- {role: SET_SIGN, means: ⊂, says: ⊂|\subset, example: '[0, 1] ⊂ [0, 2]'}
- {role: SET_SIGN, means: ⊊, says: ⊊|\subsetneq|is a proper subset of, example: '[0, 1] ⊊ [0, 2]'}
- {role: JOIN, means: or, says: ∪|\cup|union, example: '[0, 1] ∪ [1, 2] = [0, 2]'}
- {role: JOIN, means: and, says: ∩|\cap|intersect, example: '[0, 2] ∩ [1, 3] = [1, 2]'}
- {role: JOIN, means: without, says: ∖|\setminus, example: '[0, 2] ∖ [1, 3] = [0, 1)'}
- {role: NUMBERS, means: R, says: ℝ|all real numbers, example: '[0, 1] ⊆ ℝ'}
- {role: NUMBERS, means: Z, says: ℤ, example: '{1, 2} ⊆ ℤ'}
- {role: NUMBERS, means: N, says: ℕ, example: '{1, 2} ⊆ ℕ'}
- {role: the interval, says: the (open|closed|) interval, example: '1 lies in the interval [0, 2]'}
- {role: the set, says: the set, example: '1 is in the set {1, 2}'}
- {role: size of, says: (cardinality|size) of, example: 'The cardinality of {1, 2, 2} is 2'}
- {role: solution set of, says: the (solution set|set of (real|) solutions) (of|to|for) (the (equation|inequality)|),
   example: 'The solution set of x^2 < 4 is (-2, 2)'}
- {role: solutions of, says: the (only|unique|) (real|) (solution|root|zero)(s|) (of|to) (the (equation|polynomial)|),
   example: The roots of x^2 - 4 are 2 and -2}
- {role: has solutions, says: has (the|) (only|unique|) (real|) (solution|root)(s|), example: x^2 = 4 has solutions 2
   and -2}
- {role: the equation, says: the (equation|inequality|polynomial|system), example: The equation x^2 = -1 has no real
   solution}
- {role: has no solution, says: has no (solution|root)(s|), example: x = x + 1 has no solution}
- {role: has no real solution, says: has no real (solution|root)(s|), example: x^2 + 1 has no real roots}
- {role: has no integer solution, says: has no (integer solution(s|)|solution(s|) in (the|) integers), example: 2x + 4y
   = 1 has no integer solutions}
- {role: RADIX, means: '2', says: binary, example: 13 in binary is 1101}
- {role: RADIX, means: '8', says: octal, example: 13 in octal is 15}
- {role: RADIX, means: '16', says: hex|hexadecimal, example: 13 in hex is D}
- {role: RADIX, means: '10', says: decimal|denary, example: 13 in decimal is 13}
- {role: in, says: (written|expressed) in, example: 13 written in base 2 is 1101}
- {role: representation of, says: (representation|form) of, example: The binary form of 13 is 1101}
- {role: binom, says: \binom|\dbinom|\tbinom, example: '\sum_{k=0}^{3} \binom{3}{k} = 8'}
- {role: NAMED, means: gcd, says: gcd|hcf, example: 'For all integers n, gcd(2n + 1, 3n + 1) = 1'}
- {role: NAMED, means: min, says: min, example: 'For all real x, min(x, 0) ≤ 0'}
- {role: NAMED, means: max, says: max, example: 'For all real x, max(x, 0) ≥ 0'}
- {role: called, says: stirling number of the second kind|binomial coefficient|value of, example: 'The Stirling number
   of the second kind S(4, 2) is 7'}
- {role: SEQUENCE, means: derangements, says: derangements, example: The number of derangements of 4 objects is 9}
- {role: SEQUENCE, means: partitions, says: (integer|set|) partitions, example: The number of partitions of 5 is 7}
- {role: SEQUENCE, means: catalan, says: catalan number, example: The 4th Catalan number is 14}
- {role: SEQUENCE, means: bell, says: bell number, example: The 4th Bell number is 15}
- {role: th, says: th|st|nd|rd, example: The 3rd Bell number is 5}
- {role: coefficient of, says: coefficient of, example: The coefficient of x^2 in (1 + x)^4 is 6}
- {role: the expansion of, says: the (binomial|) expansion of, example: The coefficient of x in the expansion of (2 +
   x)^3 is 12}
- {role: number of, says: the number of, example: The number of arrangements of 3 objects is 6}
- {role: letters of, says: letters (of|in) (the word|), example: The letters of NOON can be arranged in 6 ways}
- {role: can be arranged in, says: can be (arranged|rearranged|ordered|permuted) (in a (row|line)|on a shelf|) in
   (exactly|), example: 3 books can be arranged in 6 ways}
- {role: ways, says: (distinct|different|distinguishable|) ways, example: There are 6 ways to arrange 3 books}
- {role: to arrange, says: to (arrange|order|seat|rearrange)|of (arranging|ordering|seating), example: There are 6 ways
   to order 3 books}
- {role: arrangements of, says: (distinct|different|distinguishable|) (arrangements|permutations|anagrams|orderings) of
   (the word|), example: There are 6 anagrams of NOON}
- {role: to choose, says: to (choose|select|pick)|of (choosing|selecting|picking), example: There are 6 ways to choose 2
   books from 4}
- {role: a committee of, says: a (committee|team) of, example: There are 6 ways to pick a team of 2 from 4 people}
- {role: a group of, says: a (group|class|deck) of, example: There are 6 ways to pick 2 people from a group of 4}
- {role: from, says: out of|from among, example: There are 6 ways to pick 2 out of 4}
- {role: objects, says: (distinct|different|) (objects|items|people|books|students|cards|things|players|children|
   guests|friends|candidates|members|runners|pupils|questions|toppings|paintings|hats|envelopes), example: There are 6
   ways to order 3 people}
- {role: elements, says: (distinct|) element(s|), example: A set with 3 elements has 8 subsets}
- {role: in a row, says: in a (row|line)|on a shelf, example: There are 6 ways to seat 3 people in a row}
- {role: in a circle, says: in a circle|(around|at|round) a (round|circular) table, example: There are 2 ways to seat 3
   people in a circle}
- {role: set of, says: (a|any|every) set (of|with), example: A set of 3 elements has 8 subsets}
- {role: as said, says: subsets|proper, example: A set of 3 elements has 7 proper subsets}
- {role: nonempty, says: nonempty|non empty, example: A set of 3 elements has 7 nonempty subsets}
- {role: convex, says: convex|regular, example: A convex 5-gon has 5 diagonals}
- {role: gon, says: gon, example: A 6-gon has 9 diagonals}
- {role: polygon with, says: polygon with, example: A polygon with 6 sides has 9 diagonals}
- {role: area under, says: area (under|below|beneath), example: The area under y = 2x from x = 0 to x = 1 is 1}
- {role: the function, says: the (function|curve|graph of|polynomial function), example: The derivative of the function
   x^2 is 2x}
- {role: slope of, says: (slope|gradient) of (the tangent (line|) to|), example: The gradient of y = x^2 at x = 3 is 6}
- {role: eigenvector of, says: an eigenvector (of|for), example: '(1, 1) is an eigenvector of [[2, 1], [1, 2]]'}
- {role: with eigenvalue, says: (with|for|corresponding to) (the|) eigenvalue, example: '(1, 0) is an eigenvector of
   [[2, 1], [0, 3]] with eigenvalue 2'}
- {role: the matrix, says: the vector, example: 'The vector (1, 0) is an eigenvector of [[2, 1], [0, 3]]'}
- {role: characteristic polynomial of, says: characteristic polynomial of, example: 'The characteristic polynomial of
   [[1, 0], [0, 2]] is x^2 - 3x + 2'}
- {role: solving, says: solving, example: Solving 2x = 6 gives x = 3}
- {role: has arrangements, says: (distinct|different|) (arrangements|anagrams|rearrangements), example: The word NOON
   has 6 arrangements}
- {role: the word, says: the word, example: The word ALL has 3 anagrams}
- {role: SEQUENCE, means: fibonacci, says: fibonacci number, example: The Fibonacci number F_6 is 8}
- {role: implies, says: 'only if|, (which|this) (implies|means|gives) (that|)', example: 2x = 4 only if x = 2}
- {role: if, says: assuming (that|), example: 'Assuming x > 2, x^2 > 4'}
- {role: then, says: then (necessarily|we have|we must have|it follows that)|it follows that, example: If 2x = 4 then we
   have x = 2}
- {role: is, says: must (be|equal), example: If 2x = 4 then x must be 2}
- {role: has sum, says: has (the|) (sum|limit|value), example: 'The series Σ_{n=0}^∞ 1/2^n has sum 2'}
- {role: power set of, says: power set of, example: 'The power set of {1, 2} has 4 elements'}
- {role: POLYGON, means: '5', says: pentagon, example: A pentagon has 5 diagonals}
- {role: POLYGON, means: '6', says: hexagon, example: A hexagon has 9 diagonals}
- {role: POLYGON, means: '7', says: heptagon, example: A heptagon has 14 diagonals}
- {role: POLYGON, means: '8', says: octagon, example: A octagon has 20 diagonals}
- {role: POLYGON, means: '9', says: nonagon, example: A nonagon has 27 diagonals}
- {role: POLYGON, means: '10', says: decagon, example: A decagon has 35 diagonals}
- {role: POLYGON, means: '11', says: hendecagon, example: A hendecagon has 44 diagonals}
- {role: POLYGON, means: '12', says: dodecagon, example: A dodecagon has 54 diagonals}
- {role: of size, says: of (size|cardinality), example: A set of 4 elements has 6 subsets of size 2}
- {role: as said, says: set, example: A 3-element set has 8 subsets}
- {role: method, says: (by|using) (L'Hôpital's|L'Hopital's|l'Hôpital's|l'Hopital's) rule, example: 'By L''Hôpital''s
   rule, lim x→0 sin(x)/x = 1'}
- {role: substitution, says: (using|with|by) the substitution|substituting, example: 'Substituting u = 2x, ∫_0^1 2 dx =
   2'}
- {role: the series, says: the (p|telescoping) series, example: The p-series Σ 1/n^2 converges}
- {role: the matrix, says: the (2 · 2|3 · 3|4 · 4) matrix|the (matrices|vectors), example: 'The 2×2 matrix [[1, 2], [2,
   4]] is singular'}
- {role: TURNS, means: '>', says: has a (local|relative) minimum, example: x^2 has a local minimum at x = 0}
- {role: TURNS, means: <, says: has a (local|relative) maximum, example: 1 - x^2 has a local maximum at x = 0}
- {role: TURNS, means: '=', says: has a (stationary|critical) point, example: x^3 has a stationary point at x = 0}
- {role: geometric, says: the (sum (to infinity|) of the|) (infinite|) geometric series with first term, example: The
   geometric series with first term 1 and ratio 1/2 has sum 2}
- {role: and ratio, says: and (common|) ratio, example: The geometric series with first term 2 and common ratio 1/2 has
   sum 4}
- {role: POWERS, means: '2', says: (the|) squares of, example: The sum of the squares of the first 3 odd numbers is 35}
- {role: POWERS, means: '3', says: (the|) cubes of, example: The sum of the cubes of the first 2 odd numbers is 28}
- {role: as said, says: commute, example: '[[1, 0], [0, 2]] and [[3, 0], [0, 4]] commute'}
- {role: DEPENDENCE, means: <, says: are linearly dependent, example: '(1, 2) and (2, 4) are linearly dependent'}
- {role: DEPENDENCE, means: '=', says: are linearly independent, example: '(1, 2) and (2, 5) are linearly independent'}
- {role: can be chosen from, says: can be (chosen|selected|picked|formed) from, example: A team of 2 can be chosen from
   4 people in 6 ways}
- {role: strings of length, says: (binary|bit) (strings|words|sequences) of length, example: There are 8 binary strings
   of length 3}
- {role: SEQUENCE, means: partitions, says: ways to partition, example: There are 5 ways to partition a set of 3
   elements}
- {role: WHOLE_SOLUTIONS, means: '0', says: (nonnegative|non negative) integer solutions|solutions in (nonnegative|non
   negative) integers, example: x + y = 3 has 4 nonnegative integer solutions}
- {role: WHOLE_SOLUTIONS, means: '1', says: positive integer solutions|solutions in positive integers, example: x + y =
   3 has 2 positive integer solutions}
- {role: real solutions, says: (distinct|different|) real (solution|root|zero)(s|), example: x^2 = 1 has 2 real
   solutions}
- {role: has, says: has (exactly|precisely), example: x^2 = 0 has exactly 1 real solution}
- {role: the equation, says: the (quadratic|cubic) (equation|), example: The cubic x^3 - x has 3 real roots}
- {role: solution of, says: a (solution|root|zero) (of|to) (the equation|), example: x = 2 is a solution of x^2 = 4}
- {role: figures, says: significant (figures|digits), example: 0.0120 has 3 significant figures}
- {role: functions from, says: functions from, example: There are 8 functions from a 3-element set to a 2-element set}
- {role: surjections from, says: (surjections|(surjective|onto) functions) from, example: There are 6 surjections from a
   3-element set to a 2-element set}
- {role: injections from, says: (injections|(injective|one to one) functions) from, example: There are 6 injections from
   a 2-element set to a 3-element set}
- {role: TREND, means: '<', says: (strictly|monotonically|) increasing, example: x^3 is increasing on ℝ}
- {role: TREND, means: '>', says: (strictly|monotonically|) decreasing, example: 1/x is decreasing for x > 0}
- {role: TREND, means: ≤, says: nondecreasing|non decreasing, example: 'x^2 is nondecreasing on [0, 1]'}
- {role: TREND, means: ≥, says: nonincreasing|non increasing, example: 'x^2 is nonincreasing on [-1, 0]'}
- {role: BEND, means: ≥, says: convex|concave up(ward|wards|), when: after is, example: x^4 is convex}
- {role: BEND, means: ≤, says: concave (down(ward|wards|)|), example: ln x is concave for x > 0}
- {role: PARITY, means: odd, says: an odd function, example: x^3 is an odd function}
- {role: PARITY, means: even, says: an even function, example: cos x is an even function}
- {role: TURNS, means: inflection, says: has (a point of infle(ct|x)ion|an infle(ct|x)ion point), example: x^3 has an
   inflection point at x = 0}
- {role: has asymptote, says: has (a|the) horizontal asymptote (at|), example: 1/x has the horizontal asymptote y = 0}
- {role: domain of, says: (natural|) domain of, example: 'The domain of ln x is (0, ∞)'}
- {role: tangent to, says: the (equation of the|) tangent (line|) to, example: The tangent to y = x^3 at x = 1 is y = 3x
   - 2}
- {role: area between, says: area (enclosed|) between (the curves|), example: The area between y = 2x and y = x from 0
   to 2 is 2}
- {role: average of, says: the (average|mean) value of, example: 'The mean value of 2x on [0, 4] is 4'}
- {role: satisfies, says: satisfies|solves, example: 'y = e^x satisfies y'' = y'}
- {role: the equation, says: the differential equation, example: y = e^x satisfies the differential equation dy/dx = y}
- {role: alternating harmonic series, says: the alternating harmonic series, when: before a word, example: The
   alternating harmonic series converges}
- {role: over all, says: over all (integers|), example: The sum of 1/2^n over all n ≥ 1 is 1}
- {role: the integers from, says: (the|all|all the) (integers|whole numbers|natural numbers) from, example: The sum of
   the integers from 1 to 4 is 10}
- {role: method, says: (by|using) (the|) (AM GM|am gm|Cauchy Schwarz|cauchy schwarz|triangle) (inequality|)|by
   induction, example: 'By the triangle inequality, |x + 1| ≤ |x| + 1 for all real x'}
- {role: does not imply, says: (does not|doesn't|need not) imply (that|), example: x^2 > 1 does not imply x > 1}
- {role: has a real solution, says: has (a|at least one) real (solution|root), example: x^3 = 2 has a real solution}
- {role: has an integer solution, says: has (an integer solution|a solution in (the|) integers), example: 2x + 3y = 1
   has an integer solution}
- {role: has one real solution, says: has a (unique|single) real (solution|root), example: x^3 = 8 has a unique real
   solution}
- {role: discriminant of, says: the discriminant of (the (quadratic|equation)|), example: The discriminant of x^2 + 3x +
   1 is 5}
- {role: remainder when, says: the remainder when, example: The remainder when x^2 + 1 is divided by x - 2 is 5}
- {role: is divided by, says: is divided by, example: The remainder when x^3 is divided by x + 1 is -1}
- {role: factor of, says: a factor of, example: x + 1 is a factor of x^3 + 1}
- {role: factors as, says: (factors|factori(s|z)es) (as|into|to), example: x^2 - 1 factorises as (x - 1)(x + 1)}
- {role: modulo, says: modulo|mod, example: The inverse of 2 modulo 5 is 3}
- {role: MEASURE, means: inverse, says: (multiplicative|modular) inverse, example: The multiplicative inverse of 3 mod
   10 is 7}
- {role: order of, says: the (multiplicative|) order of, example: The order of 3 modulo 8 is 2}
- {role: primitive root, says: a primitive root, example: 2 is a primitive root modulo 5}
- {role: RATIONALITY, means: rational, says: rational (number|), example: √9 is rational}
- {role: RATIONALITY, means: irrational, says: irrational (number|), example: √3 is irrational}
- {role: NUMBERS, means: Q, says: ℚ, example: √3 ∉ ℚ}
- {role: JOIN, means: and, says: intersection, example: 'The intersection of {1, 2} and {2, 3} is {2}'}
- {role: HAS_QUALITY, means: singular, says: has no inverse|does not have an inverse, example: '[[1, 1], [1, 1]] has no
   inverse'}
- {role: HAS_QUALITY, means: invertible, says: has an inverse, example: '[[1, 1], [0, 1]] has an inverse'}
- {role: MEASURE, means: nullity, says: nullity, example: '[[1, 1, 1], [2, 2, 2]] has nullity 2'}
- {role: orthogonal, says: are (orthogonal|perpendicular), example: 'The vectors (1, 2) and (2, -1) are orthogonal'}
- {role: can be seated, says: can (be (seated|arranged)|sit), example: 4 people can sit in a circle in 6 ways}
- {role: can be chosen in, says: can be (chosen|selected|picked|formed) in, example: 'From 4 players, a team of 2 can be
   picked in 6 ways'}
- {role: to line up, says: to (line up|queue|(stand|sit) in a (row|line|queue)), example: There are 6 ways for 3
   children to line up}
- {role: shake hands, says: (each|all|) shake hands (once|exactly once|) with (everyone else|each other|one another)
   (once|exactly once|), example: 'If 4 people shake hands with each other, there are 6 handshakes'}
- {role: as said, says: handshakes|among, example: The number of handshakes among 5 people is 10}
- {role: card hands, says: card (poker|) hands, example: The number of 2-card hands is 1326}
- {role: card deck, says: card (deck|pack), example: There are 6 two-card hands from a 4-card deck}
- {role: to distribute, says: to (distribute|put|place|share), example: There are 3 ways to put 2 identical balls into 2
   distinct boxes}
- {role: identical things, says: (identical|indistinguishable) (balls|objects|items|coins|sweets|candies|cookies)
   (in|into|among|between|to), example: There are 4 ways to share 3 identical sweets among 2 children}
- {role: boxes, says: (distinct|different|labelled|labeled|distinguishable) (boxes|bins|urns), example: There are 6 ways
   to place 2 identical coins in 3 different boxes}
- {role: lattice paths from, says: (monotone|monotonic|shortest|) lattice paths from, example: 'There are 6 lattice
   paths from (0, 0) to (2, 2)'}
- {role: as said, says: letters, example: There are 2 derangements of 3 letters}
- {role: labelled trees on, says: (labelled|labeled) trees (on|with), example: There are 3 labelled trees on 3 vertices}
- {role: as said, says: vertices, example: The number of labeled trees with 4 vertices is 16}
- {role: leaves remainder, says: leaves (a|) remainder (of|), example: 'For all odd n, n^2 leaves remainder 1 when
   divided by 4'}
- {role: when divided by, says: when divided by|(on|upon) division by, example: 'For all integers n, 2n leaves
   remainder 0 or 2 on division by 4'}
- {role: FUNCTION, means: floor, says: floor, example: 'For all real x, floor(x) > x - 1'}
- {role: FUNCTION, means: ceiling, says: ceil|ceiling, example: 'For all real x, ceil(x) ≥ x'}
