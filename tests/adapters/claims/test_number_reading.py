"""A clause about numbers is decided as a whole and in its one meaning, or not at all."""

import random

import pytest

from prooftrail.adapters.claims.numbers import CHECKERS
from prooftrail.adapters.language.formulas import WORDS as FORMULA_WORDS
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.numbers.reading import read
from prooftrail.adapters.language.numbers.wording import WORDS
from prooftrail.adapters.language.numerals import in_digits

ENTRIES = [entry for entry in WORDS.entries if entry not in FORMULA_WORDS.entries]
UNDECIDED = r"""
5! = 120 (5 × 24)
91 is divisible by 7 (7 × 13)
91 (7 × 13) is composite
91 is divisible by 7 - 7 × 13
\[ 4! = 12 \quad (2) \]
For all x, x + x = 2x (x + x)
For all n, (n + 1)² = n² + 2n + 1 (4)
(4) n² + n + 1 is always odd
(a) 7 is prime
2 5! = 120
- 5! = 120
-5! = 120
- n² is never negative
For all real x, {x} < 1
For all real x, $\{x\} < 1$
For all real x, [2x] = 2[x]
[7/2] is odd
For all x, \sinh(x) = x
If p(x) > 0 then x > 0
If tg(x) > 0 then x > 0
For all x, 2 x (x + 1) = 2x² + 2x
For all x, x!=0
For all x, √(x²) = ±x
\( 3! = 6 \) \( 4! = 24 \)
\( 3! = 6 \) -2 + 8 = 3!
The value at \(t = 3\) is \(-6 + 10 = 4\)
Taking n = 5 gives -1 + 25 = 24
gcd(5,100,7) = 1
7 is a power of 2 - 1
The gcd of 4 and 6 times 2 is 4
12 is divisible by 3 and 4 and 5 and 7 are coprime
9 is not odd and prime
3 + 17 mod 5 = 5
3 and 4 is odd
4 is prime ⇒ 9 is prime
For all n, n^3 - n is divisible by 6!
"""
TRUE = r"""
- \(3! = 6\)
- The number 7 is prime
For all n, n (n + 1) is even
For all a, b, (a + b) (a - b) = a² - b²
For all n ≥ 1, 1³ + 2³ + … + n³ = [n(n + 1)/2]²
For all integers n, n² is 0 or 1 (mod 4)
For all x > 0 and y > 0, log(xy) = log x + log y
For all integers 1 ≤ n ≤ 3, n! < 7
\binom{7}{3} = \frac{7!}{3!(7-3)!} = {7 \choose 4}
\[ 9 \div 7 = 1 \quad \text{with a remainder of} \quad 2 \]
17 is equal to 2 mod 5
The remainder of 17 mod 5 is 2
2^10 = 1024 ≡ 1 (mod 11)
The divisors of 6 are 1,2,3,6
15 is not a multiple of the gcd of 4 and 6
Neither 4 nor 6 is prime
7 doesn't divide 15
"""


def holds(clause, earlier=()):
    return next((found.holds for checker in CHECKERS if (found := checker.decide(clause, earlier))), None)


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.example)
def test_the_example_of_a_word_uses_it_and_is_verified(entry):
    tokens = WORDS.tag(in_digits(lex(entry.example)))
    assert (entry.role, entry.means or entry.role) in [token[:2] for token in tokens]
    assert holds(entry.example) is True


@pytest.mark.parametrize("clause", UNDECIDED.strip().splitlines())
def test_what_may_mean_something_else_is_not_decided(clause):
    assert holds(clause) is None


@pytest.mark.parametrize("clause", TRUE.strip().splitlines())
def test_what_has_one_meaning_is_decided(clause):
    assert holds(clause) is True


def test_an_equals_sign_before_a_congruence_is_exact():
    assert holds("2^10 = 1035 ≡ 1 (mod 11)") is False


def test_no_word_within_a_conditional_makes_an_earlier_letter_general():
    clause = "if the square of n leaves no remainder when divided by 2 then n is prime"
    assert [holds(clause), holds(clause, ["Let n be 2 or 3"])] == [False, None]


@pytest.mark.parametrize("intruder", ["q", "zorp", r"\zorp", "ξ", "Q"])
def test_an_unknown_token_is_never_dropped(intruder):
    rng = random.Random(intruder)
    for clause in [*TRUE.strip().splitlines(), *(entry.example for entry in rng.sample(ENTRIES, 20))]:
        usual = read(clause)[0]
        for place in rng.sample([0, len(clause), *(token.start for token in lex(clause))], 3):
            before = " " if clause[:place][-1:].isalpha() else rng.choice(("", " "))
            changed = f"{clause[:place]}{before}{intruder} {clause[place:]}"
            assert usual not in read(changed), changed
