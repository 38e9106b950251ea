import subprocess
import sys

import pytest

from prooftrail.adapters.claims.numbers import CHECKERS

TRUE = r"""
97 is prime
91 is not prime
91 isn't a prime number
The number 1,001 is composite
2, 3 and 5 are all primes
1 is neither prime nor composite
$2^{127} - 1$ is prime
144 is a perfect square
28 is a perfect number
168 is divisible by 7
12 is divisible by 3 but not by 9
7 divides 168
$7 \nmid 100$
7 | 91
60 has exactly twelve positive divisors
The divisors of 12 are 1, 2, 3, 4, 6, and 12
12 has factors 3 and 4
The sum of the proper divisors of 28 is 28
The prime factorization of 360 is 2^3 × 3^2 × 5
gcd(84,360) = 12
$\gcd(84, 36) = 12$
The least common multiple of 4 and 6 is 12
8 and 15 are relatively prime
φ(12) = 4
The remainder when 17 is divided by 5 is 2
17 leaves a remainder of 2 when divided by 5
17 mod 5 = 2
2^10 ≡ 1 (mod 11)
$7^{1000000} \equiv 1 \pmod{10}$
The last digit of 7^2024 is 1
6! = 720
100! ends in 24 zeros
2^11 - 1 = 2047 is not prime
17 divided by 5 is 3 remainder 2
The sum of the digits of 123 is 6
The smallest prime greater than 100 is 101
For all a, b, c, (a+b+c)^2 = a^2+b^2+c^2+2ab+2bc+2ca
120 = 5!
$\binom{10}{3} = 120$
10 choose 3 is 120
There are 25 primes below 100
1 + 2 + ... + 100 = 5050
(x + 1)^2 = x^2 + 2x + 1 for all x
For all real a and b, (a + b)(a - b) = a² - b²
sin(x)^2 + cos(x)^2 = 1 for all x
For all x, sin 2x = 2 sin x cos x
$\forall x \in \mathbb{R}, x^2 \geq 0$
For all x ≠ 1, (x^2 - 1)/(x - 1) = x + 1
For all x > 0, sqrt(x^2) = x
For all positive x and y, log(xy) = log(x) + log(y)
e^(x+y) = e^x e^y for all real x, y
For all real x, x^2 + x + 1 > 0
For all real a, b, a^2 + b^2 >= 2ab
1 + 2 + … + n = n(n+1)/2 for every positive integer n
For all n ≥ 1, 1 + 3 + 5 + ... + (2n - 1) = n^2
For all natural numbers n, 1 + 2 + 4 + ... + 2^n = 2^(n+1) - 1
For all n ≥ 1, $\sum_{k=1}^{n} k^2 = \frac{n(n+1)(2n+1)}{6}$
For every integer n, n^3 - n is divisible by 6
For every prime p > 3, p^2 ≡ 1 (mod 24)
For every positive integer n, 7 divides 8^n - 1
If n is odd then n^2 is odd
Every prime greater than 2 is odd
Not every prime is odd
Every multiple of 4 is even
The sum of two odd numbers is even
The product of any three consecutive integers is divisible by 6
n^2 + n + 41 is prime for all integers n from 0 to 39
There is an integer n such that n^2 = 49
"""
FALSE = r"""
91 is a prime number
97 is not prime
2^32 + 1 is prime
60 has 10 divisors
12 is a perfect number
The prime factorisation of 60 is 4 × 15
lcm(4, 6) = 24
2^10 ≡ 2 (mod 11)
5! = 100
100! has 20 trailing zeros
For all real a and b, (a + b)^2 = a^2 + b^2
(k(x+1))^2 = k(x+1)^2 for all k and x
For every positive integer n, n^2 + n + 41 is prime
For every prime p, 2^p - 1 is prime
sqrt(x^2) = x for all real x
For all real x, x^2 ≥ x
sin(2x) = 2 sin(x) for all x
For all positive x and y, log(x + y) = log(x) + log(y)
All primes are odd
No prime is even
If n is odd, then n is prime
For all n ≥ 1, 1 + 2 + ... + n = n^2
"""
UNDECIDED = r"""
Every even number greater than 2 is a sum of two primes
x/x = 1 for all x
For all real x, sqrt(x)^2 = x
For all natural numbers n, n^2 > 0
For all x > 0, log(e^x) = x
For all x, sin(x + 180) = -sin(x)
For all x, f(x + 1) = f(x) + 1
For all x, k(x + 1) = kx + 1
n^2 + 1 is not prime for all n
For all n ≥ 1, 3^2n - 1 is divisible by 8
For all x, (x + 1)^100000 = (1 + x)^100000
(x + 1)^2 = x^2 + 1
12 has 3 prime factors
12 has 4 proper divisors
-7 is prime
-7 mod 3 = -1
6, 10 and 15 are coprime
12 is not divisible by 2 and 5
10 is perfect
1000 ends in two zeros
3 + 2 = 5!
9^9^9^9 is prime
1000000! = 7
The sum of two odd numbers is 12
If x = 3 then x^2 = 10
In base 8, 11 is prime
Each of the 4 boxes has 3 apples
72 + 12 = 84
"""


def decide(clause, earlier=()):
    return next((found for checker in CHECKERS if (found := checker.decide(clause, earlier))), None)


@pytest.mark.parametrize(
    ("clause", "holds"),
    [
        (line, holds)
        for lines, holds in ((TRUE, True), (FALSE, False), (UNDECIDED, None))
        for line in lines.strip().splitlines()
    ],
)
def test_a_claim_is_decided_only_when_its_meaning_is_certain(clause, holds):
    decision = decide(clause)
    assert (decision and decision.holds) is holds, decision


def test_the_evidence_is_the_calculation_or_the_counterexample():
    assert decide("91 is prime").evidence == "91 = 7 × 13"
    assert decide("n^2 + n + 41 is prime for every natural number n") == (
        False,
        "at n = 40: 1681 = 41^2",
        "counterexample",
    )


def test_it_is_the_only_number_of_the_clause_before():
    assert decide("it is prime", ["91 is odd"]).holds is False
    assert decide("it is prime", ["91 is divisible by 7"]) is None


def test_a_letter_that_the_text_has_introduced_is_not_general():
    assert decide("if n is odd then n is prime", ["Let n be 3 or 4"]) is None
    assert decide("each prime is odd", ["15 = 3 × 5"]) is None


def test_sympy_is_loaded_only_when_needed():
    code = (
        "import sys; from prooftrail.adapters.claims.numbers import CHECKERS;"
        "assert CHECKERS[0].decide('97 is prime', []).holds; assert 'sympy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
