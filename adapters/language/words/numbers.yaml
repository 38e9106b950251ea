# The words of number theory and of general claims. vocabulary.py has the format. Every example is true.
# Words with the role "as said" stand for themselves in rules/numbers.lark.

- {role: as said, says: and|or|but|not|no|both|neither|nor|then|when|it, example: 1 is neither prime nor composite}
- {role: as said, says: all|each|with|from|up to|between|inclusive, example: "for all n from 1 up to 3, n! < 7"}
- {role: as said, says: of|by|is divided by|remainder|the digit|first,
   example: the remainder when 9 is divided by 4 is 1}
- {role: as said, says: (sum|product|difference) of|consecutive, example: the sum of two consecutive integers is odd}
- {role: for all, says: for (all|every|each|arbitrary) (2|)|∀, example: "for all x, x² ≥ 0"}
- {role: for any, says: for any (2|), example: "for any two reals a and b, ab = ba"}
- {role: there is, says: there (is|are|exist|exists) (some|)|∃, example: there exists an n such that n² = 9}
- {role: every, says: every|any, example: every multiple of 4 is even}
- {role: not every, says: not (every|all|each), example: not all primes are odd}
- {role: such that, says: such that|where|satisfying|for which, example: "for all x where x > 1, x² > 1"}
- {role: which, says: which|that, example: every number that is divisible by 6 is even}
- {role: we have, says: we have (that|)|it holds that|1 has|the (identity|equation|inequality|formula),
   example: for all x we have x + x = 2x}
- {role: holds, says: holds|is (true|valid), example: x + x = 2x holds for all x}
- {role: satisfies, says: satisfies|satisfy, example: every prime p satisfies p > 1}
- {role: where defined, says: (where|wherever|whenever|for which) (both sides are|it is|) defined,
   example: x/x = 1 for all x where defined}
- {role: if, says: if|whenever|provided (that|), example: n² is odd whenever n is odd}
- {role: iff, says: iff|if and only if|exactly when|⇔, example: "for all n, n is odd iff n² is odd"}
- {role: implies, says: implies (that|), example: n is odd implies n² is odd}
- {role: a, says: a|an, when: as a word, example: 7 is a prime}
- {role: LETTER, means: a, says: a, when: after a kind, example: "for each integer a above 1, a² > 1"}

- {role: is, says: (is|are) (both|all|each|also|indeed|clearly|itself|actually|in fact|therefore|thus|again|)
   |can be (written|expressed) as, example: 3 and 5 are both odd}
- {role: cannot be, says: (cannot|can't|can not) be (written as|expressed as|), example: 7 cannot be even}
- {role: OFTEN, means: always, says: always, example: n² + n is always even}
- {role: OFTEN, means: never, says: never, example: n² + n is never odd}
- {role: OFTEN, means: not always, says: not always, example: n + 1 is not always even}
- {role: does not, says: (does|do) not, example: 7 does not divide 15}
- {role: VERB, means: divisors, says: (evenly|exactly|) divide(s|) (into|)|go(es|) (evenly|) into, example: 3 divides 6}
- {role: VERB, means: multiple, says: can be (evenly|exactly) divided by, example: 6 can be evenly divided by 3}
- {role: VERB, means: ">", says: exceed(s|), example: 4! exceeds 20}
- {role: has, says: has|have, example: 3 and 5 have 2 divisors}
- {role: leaves, says: (leave|give)(s|), example: 17 ÷ 5 leaves a remainder of 2}
- {role: ends in, says: end(s|) (in|with), example: 5³ ends in 5}
- {role: zeros, says: zeros|zeroes, example: 10! ends in two zeros}
- {role: trailing zeros, says: trailing (zeros|zeroes), example: 10! has 2 trailing zeros}
- {role: in all, says: in (all|total), example: 6 has 4 factors in total}
- {role: factors as, says: (factors|factorises|factorizes) (as|into), example: 91 factors as 7 × 13}
- {role: prime factorisation, says: prime (factorisation|factorization|decomposition),
   example: 12 has prime factorization 2² × 3}
- {role: when divided by, says: when divided by|(on|upon|after) division by,
   example: 9 leaves remainder 1 on division by 4}
- {role: dividing, says: (on|after|) dividing, example: the remainder on dividing 9 by 4 is 1}
- {role: have no common factor, says: (have|share) no common (factor|divisor)(s|) (other than 1|greater than 1|),
   example: 8 and 9 share no common factor}

- {role: KIND, means: number, says: number(s|)|value(s|) (of|), example: "for all values of x, x² ≥ 0"}
- {role: KIND, means: prime, says: primes|prime (number|numbers|), example: 7 is a prime number}
- {role: KIND, means: composite, says: composite(s|), example: 9 is composite}
- {role: KIND, means: even, says: even(s|), example: 4 is even}
- {role: KIND, means: odd, says: odd(s|), example: 5 is odd}
- {role: KIND, means: square, says: (perfect|) square (number|numbers|)|(perfect|) squares,
   example: 9 is a perfect square}
- {role: KIND, means: cube, says: (perfect|) cube(s|), example: 8 is a cube}
- {role: KIND, means: perfect, says: perfect number(s|), example: 6 is a perfect number}
- {role: KIND, means: called perfect, says: perfect, example: 6 is perfect}
- {role: KIND, means: abundant, says: abundant, example: 12 is abundant}
- {role: KIND, means: deficient, says: deficient, example: 8 is deficient}
- {role: KIND, means: triangular, says: triangular, example: 10 is a triangular number}
- {role: KIND, means: squarefree, says: squarefree|square free, example: 10 is square-free}
- {role: KIND, means: Mersenne, says: mersenne prime(s|), example: 31 is a Mersenne prime}
- {role: KIND, means: integer, says: integer(s|), example: 6/2 is an integer}
- {role: KIND, means: natural, says: natural(s|), example: 3 is a natural number}
- {role: KIND, means: whole, says: whole, example: 3 is a whole number}
- {role: KIND, means: rational, says: rational(s|), example: 1/2 is rational}
- {role: KIND, means: real, says: real(s|), example: 1/2 is real}
- {role: KIND, means: ">", says: positive, example: 3 is a positive integer}
- {role: KIND, means: <, says: negative, example: -3 is a negative integer}
- {role: KIND, means: ≥, says: nonnegative|non negative, example: 0 is a non-negative integer}
- {role: KIND, means: ≤, says: nonpositive|non positive, example: 0 is a non-positive integer}
- {role: KIND, means: ≠, says: nonzero|non zero, example: 3 is a non-zero integer}
- {role: SET, means: integer, says: (∈|in) Z, example: "∀n ∈ ℤ, n² ≥ 0"}
- {role: SET, means: natural, says: (∈|in) N, example: "∀n ∈ ℕ, n² ≥ 0"}
- {role: SET, means: rational, says: (∈|in) Q, example: "∀x ∈ ℚ, x² ≥ 0"}
- {role: SET, means: real, says: (∈|in) R, example: "∀x ∈ ℝ, x² ≥ 0"}
- {role: SET, means: "integer, >", says: "(∈|in) (Z|N) (+|⁺|^+|^{+})", example: "∀n ∈ Z^+, n > 0"}
- {role: SET, means: "real, >", says: "(∈|in) R (+|⁺|^+|^{+})", example: "∀x ∈ ℝ⁺, x > 0"}

- {role: RELATION, means: multiple, says: (evenly|exactly|) divisible by|(evenly|exactly) divided by|multiple(s|) of,
   example: 12 is divisible by 3 but not by 9}
- {role: RELATION, means: coprime, says: (coprime|co prime|(relatively|mutually) prime) (to|with),
   example: 8 is coprime to 9}
- {role: RELATION, means: power, says: power(s|) of, example: 8 is a power of 2}
- {role: RELATION, means: ≡, says: (congruent|equivalent) to, example: 9 is congruent to 1 modulo 4}
- {role: RELATION, means: "=", says: equal to|exactly|precisely|only|just, example: 6 has only 4 divisors}
- {role: RELATION, means: ≠, says: other than|different from|except (for|)|apart from|besides,
   example: x/x = 1 for all x except 0}
- {role: RELATION, means: ">", says: (strictly|) (greater|larger|bigger|more) than|above|over,
   example: all primes above 2 are odd}
- {role: RELATION, means: <, says: (strictly|) (less|smaller|fewer) than|below|under,
   example: there are 4 primes below 10}
- {role: RELATION, means: ≥, says: (greater|larger|more) than or equal to|at least|no less than,
   example: 6 has at least 3 factors}
- {role: RELATION, means: ≤, says: (less|smaller) than or equal to|at most|no (more|greater) than,
   example: 6 has at most 4 factors}
- {role: evenly, says: evenly|exactly, when: at the end, example: 3 goes into 6 evenly}
- {role: to, says: to|through, example: n! < 25 for all n from 1 through 4}
- {role: TOGETHER, means: coprime, says: coprime|co prime|(relatively|mutually) prime, example: 8 and 9 are co-prime}
- {role: TOGETHER, means: pairwise coprime, says: pairwise (coprime|co prime|relatively prime),
   example: "3, 4 and 5 are pairwise coprime"}
- {role: TOGETHER, means: twins, says: twin primes, example: 11 and 13 are twin primes}
- {role: TOGETHER, means: congruent, says: congruent, example: 9 and 1 are congruent mod 4}

- {role: DIVISORS, means: divisors, says: (distinct|different|unique|) (divisor|factor)(s|),
   example: 3 is a factor of 6}
- {role: RELATION, means: divisors, says: common (divisor|factor)(s|) of, example: 3 is a common factor of 6 and 9}
- {role: DIVISORS, means: positive divisors, says: (distinct|different|unique|) positive (divisor|factor)(s|),
   example: 6 has 4 positive divisors}
- {role: DIVISORS, means: proper divisors, says: (distinct|) (positive proper|proper (positive|)) (divisor|factor)(s|),
   example: the sum of the proper divisors of 6 is 6}
- {role: DIVISORS, means: odd divisors, says: (distinct|) (positive odd|odd (positive|)) (divisor|factor)(s|),
   example: 6 has 2 odd divisors}
- {role: DIVISORS, means: even divisors, says: (distinct|) (positive even|even (positive|)) (divisor|factor)(s|),
   example: 6 has 2 even divisors}
- {role: DIVISORS, means: prime factors, says: (positive|) prime (divisor|factor)(s|),
   example: 3 is a prime factor of 6}
- {role: DIVISORS, means: distinct prime factors,
   says: (distinct|different|unique) (positive|) prime (divisor|factor)(s|),
   example: 12 has 2 distinct prime factors}

- {role: the, says: the (only|), example: the only divisors of 7 are 1 and 7}
- {role: the number, says: the (number|integer|expression|value of)|(the|) binomial coefficient,
   example: the number 7 is odd}
- {role: the numbers, says: the numbers|each of, example: the numbers 3 and 5 are odd}
- {role: either, says: either|any of, example: 6 is divisible by either 3 or 4}
- {role: number of, says: (the|) number of, example: the number of divisors of 6 is 4}
- {role: th prime, says: (st|nd|rd|th) prime (number|), example: the 3rd prime is 5}
- {role: NAMED, means: gcd, says: gcd|gcf|hcf|GCD|GCF|HCF|(greatest|highest|largest) common (divisor|factor),
   example: "gcd(4,6) = 2"}
- {role: NAMED, means: lcm, says: lcm|LCM|(least|lowest|smallest) common multiple, example: the LCM of 4 and 6 is 12}
- {role: NAMED, means: binomial, says: C|n cr|binom|binomial, when: before a bracket, example: "C(5, 2) = 10"}
- {role: NAMED, means: totient, says: (euler|euler's|) (totient|phi) (function|), example: phi(9) = 6}
- {role: VALUE_OF, means: totient, says: (euler|euler's|) (totient|phi) (function|) of, example: the totient of 9 is 6}
- {role: NAMED, means: totient, says: φ, when: before a bracket, example: φ(9) = 6}
- {role: NAMED, means: sigma, says: σ|sigma, when: before a bracket, example: σ(6) = 12}
- {role: NAMED, means: tau, says: τ|tau, when: before a bracket, example: τ(6) = 4}
- {role: NAMED, means: floor, says: floor, example: floor(7/2) is odd}
- {role: NAMED, means: ceiling, says: ceiling|ceil, example: ceil(7/2) is even}
- {role: NAMED, means: min, says: min, example: "min(3, 4) is odd"}
- {role: NAMED, means: max, says: max, example: "max(3, 4) is even"}
- {role: FUNCTION, means: ln, says: ln, example: "for all x > 0, ln(x²) = 2 ln x"}
- {role: FUNCTION, means: log, says: log, example: "for all x > 0, log(x²) = 2 log x"}
- {role: FUNCTION, means: exp, says: exp, example: "for all x, exp(x) = e^x"}
- {role: VALUE_OF, means: factorial, says: factorial of, example: the factorial of 4 is 24}
- {role: VALUE_OF, means: last digit, says: (last|final|units|ones) digit of, example: the last digit of 7² is 9}
- {role: VALUE_OF, means: digit sum, says: sum of (the|) digits of|(the|) digit sum of,
   example: the digit sum of 12 is 3}
- {role: VALUE_OF, means: next prime, says: (smallest|least|first|next) prime (number|) (greater than|above|after),
   example: the next prime after 7 is 11}
- {role: VALUE_OF, means: "greatest, primes below", says: (largest|greatest) prime (number|) (less than|below|under),
   example: the largest prime below 10 is 7}
- {role: VALUE_OF, means: "least, prime factors", says: (smallest|least) prime (factor|divisor) of,
   example: the least prime factor of 15 is 3}
- {role: VALUE_OF, means: "greatest, prime factors", says: (largest|greatest) prime (factor|divisor) of,
   example: the largest prime factor of 15 is 5}
- {role: POWER_OF, means: 2, says: square of, example: the square of an odd number is odd}
- {role: POWER_OF, means: 3, says: cube of, example: the cube of 3 is odd}
- {role: "!", says: factorial, example: 4 factorial is 24}
- {role: choose, says: choose|\choose, example: 5 choose 2 is 10}
- {role: choose, says: C, when: between numbers, example: 5C2 = 10}
- {role: binom, says: \binom|\dbinom|\tbinom, example: '\binom{5}{2} = 10'}
- {role: mod, says: mod|modulo, example: 17 mod 5 = 2}
- {role: mod, says: "%", when: between numbers, example: 17 % 5 = 2}
- {role: pmod, says: \pmod, example: '9 \equiv 1 \pmod{4}'}
- {role: …, says: · · ·, example: 1 + 2 + · · · + 9 = 45}
