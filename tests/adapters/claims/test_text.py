import random

import pytest

from prooftrail.adapters.claims.checker import Decision
from prooftrail.adapters.claims.text import CHECKER_NAMES, check_text
from prooftrail.domain.insight.verification import verification

TRUE = r"""
17 × 3 = 51 = 50 + 1
2 < 3 ≤ 3 < 4
\(\frac{2}{3} \cdot \frac{9}{4} = 1\frac{1}{2}\)
We get $2^{10} = 1024$, and $3 \times 4 \le 12$.
\[ 12 \div 4 = 3 \]
**6 × 7 = 42**
2**5 = 32
√8 = 2√2
sqrt(2) * sqrt(3) = sqrt(6)
The square root of 144 is 12.
∛27 = 3
π ≈ 3.1416
π < 22/7
sin 30° = 1/2
1234 ≈ 1200
2/3 ≈ 67%
3.14159 rounded to 2 decimal places is 3.14.
2/3 = 0.667 (to 3 decimal places)
1,250 rounded to the nearest thousand is 1,000.
Two plus two equals four.
The sum of 3 and 4 is 7.
3/4 of 20 is 15.
12 is 15% of 80.
1/2 divided by 1/4 is 2.
1/2 ÷ 1/4 = 2
7 squared is 49.
$1,200.50 + $99.50 = $1,300
She pays 4 tickets * $90/ticket = $360 in all.
It is not true that 3 × 3 = 10.
2 + 2 = 5 is false.
|-3| = 3
3:4 = 6:8
In total, 3 + 4 = 7.
1. 3 + 4 = 7
2 + 2 = 4.0
5 - 8 = -3
10^6 = 1 000 000
1.5e3 = 1500
2 + 2 != 5
17 / 5 = 3 remainder 2
1 + 2 + ... + 10 = 55
Since 7 × 13 = 91, 91 is not prime.
It is false that the Petersen graph is planar.
The group S4 has order 24 = 4 × 6.
"""
FALSE = r"""
17 × 3 = 51 = 50 + 2
$\sqrt{2} + \sqrt{3} = \sqrt{5}$
√2 > 1.5
π ≈ 3.41
0.1 + 0.2 = 0.4
10/3 = 3
2.678 rounded to 1 decimal place is 2.6.
20% of 50 is 15.
Two plus two equals five.
It is false that 2 + 2 = 4.
She pays 4 tickets * $90/ticket = $370.
He has 3 apples + 4 apples = 8 apples.
Tom buys 3 x 12 = 38 eggs for the party.
If she has 6 cups of flour, she can bake 6/2 = 4 cakes.
In two years, he will be 2 + 8 = 11 years old.
First find the total: 20 * 4 = 90 apples.
The sum is small because 5 + 6 = 12.
Let x be the price. Then 12 * 3 = 35.
Note that 13 × 17 = 211.
We know that 2^10 = 1000, which is remarkable.
Interestingly, 7 × 8 = 54.
1/2 + 1/3 = 2/5
A total of 50 + 30 = 90 oranges were not sold.
The cost is $12.50 * 4 = $52.
3 is greater than 5.
The area is 20 feet * 40 feet = 900 square feet.
The Fano plane has 7 points. It has 8 lines.
3 + 4 = 7; 7 × 2 = 15
√2 = 1.5
\begin{align} 2 + 3 &= 5 \\ 4 \times 4 &= 15 \end{align}
2^100 + 1 = 2^100
"""
OPEN = r"""
Is 2 + 2 = 5?
Is 2 + 2 = 4?
Prove that 1 + 1 = 3.
If 1 = 2, then 2 = 4.
If 2 + 2 = 4, then pigs fly.
Suppose 1 = 0. Then 2 = 1.
Assume the opposite. Then 3 < 2.
Hence 1 = 0, a contradiction.
We get 1 = 0. This is absurd.
Either 2 + 2 = 5 or 2 + 2 = 4.
Orwell's party says that 2 + 2 = 5.
The poster had "2 + 2 = 5" on it.
Ann got 7 × 8 = 54. That is wrong.
Ann got 7 × 8 = 54 instead of 56.
Here is a common mistake. 1/2 + 1/3 = 2/5.
Nobody has 2 + 2 = 5.
It is false that 2 + 2 = 4 and 3 + 3 = 7.
Work modulo 5. Then 3 + 4 = 2.
Work modulo 5. Then 3 < 4.
We use base 8. So 7 + 1 = 10.
In binary, 10 + 10 = 20.
In Z_5, 3 + 4 = 2.
In Z[i], 5 is prime.
Among the quaternions, 13 is prime.
In F2 we have 1 + 1 = 0.
Define a * b = a + b + 1. Then 2 * 3 = 6.
It is 9 o'clock. Five hours later it is 9 + 5 = 2.
It ends at 11 + 3 = 2 pm.
2 hours + 30 minutes = 150 minutes
2 hours + 30 minutes = 32 minutes
1 m = 1 km
3 feet * 2 = 6 inches
That takes 4 * 30 = 2 hours.
He bakes 3 * 8 = 2 dozen rolls.
That is 500 * 4000 = 2 million.
They need 50/12 = 5 buses.
3:30 + 0:45 = 4:15
Read pages 10-20 = 11 pages.
Half of 10 + 2 = 7
Twice 3 + 4 = 14
x + 2 + 3 = 9
2x + 3 = 11
Thus 3m = 220 - 10
2 + 3 = 5 * 2 = 10
80 + 10% = 88
20/80 * 100 = 25%
0.33 * 3 = 1
0.999... = 1
1/3 = 0.333...
6/2(1+2) = 1
√4 = ±2
1/0 = 0
0^0 = 1
sin(30) = 0.5
1.000 + 500 = 1.500
9^9^9^9 = 7
The sum of 3 and 4 is prime, as is every Fermat-like number.
2 + 2 = 4, and every manifold is smooth.
The Monster group has 3 × 12 = 36 elements.
The number of primes below 100 is 5 × 6 = 30.
The Riemann hypothesis is true.
0.999... < 1
He reads for 4 / 3 = 1 and 1/3 hours.
2^3 ≡ 3 (mod 5). So 2 * 4 = 3.
2 + 2 = 4, and the Leech lattice has kissing number 5.
Many students compute 3 + 4 × 2 = 14.
It would be silly to have 2 + 2 = 5.
2 + 2 = 5 never happens.
2 + 2 = 4 is a lie.
3 + 4 = 7!
Half of 10 + 2 = 12
That makes 2 + 2 = 4 million.
So 1% is equal to 5/20 = 1/4 of an item.
The Fano plane has 7 points, and 20 flags.
The cube has 24 vertices, once truncated.
Some say that 91 is prime.
We write in base 8. Now 15 is prime.
Each gets 17 / 5 = 3 R 2 sweets.
With teamwork, 1 + 1 = 3.
"""
PROSE = """
The match ended 3-1 on 2024-05-06.
We met at 3:30, ages 10-12.
This structure feels inevitable.
She also bought a single apple.
"""


def verdict(text, extra=()):
    return verification(check_text(text, extra)).verdict


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (text, expected)
        for texts, expected in [(TRUE, "verified"), (FALSE, "refuted"), (OPEN, "unclear"), (PROSE, "not_applicable")]
        for text in texts.strip().splitlines()
    ],
)
def test_verdict(text, expected):
    assert verdict(text) == expected, check_text(text)


def test_a_refutation_shows_both_values():
    [finding] = check_text("So Tom has 3 x 12 = 38 eggs.")
    assert (finding.kind, finding.by) == ("computed", CHECKER_NAMES[0])
    assert finding.evidence == "The left side is 36 and the right side is 38."


def test_random_sums_in_prose_are_told_from_their_neighbours():
    rng = random.Random(5)
    for _ in range(100):
        a, b, c = (rng.randint(2, 9999) for _ in range(3))
        text = f"Kim has {a:,} + {b} x {c} = {{:,}} beads."
        assert verdict(text.format(a + b * c)) == "verified"
        assert verdict(text.format(a + b * c + 1)) == "refuted"


class Colours:
    name = "colours"

    def decide(self, clause, earlier):
        if clause == "it is blue":
            return Decision(earlier[-1] == "Take the sky", "Looked.")
        if clause == "Grass is loud":
            raise RuntimeError
        return None


def test_a_hosts_checker_gets_clauses_context_and_framing():
    assert verdict("Take the sky. So it is blue.", [Colours()]) == "verified"
    assert verdict("Take the sky. It is false that it is blue.", [Colours()]) == "refuted"
    assert verdict("Take the sun. Suppose so. Then it is blue.", [Colours()]) == "unclear"


def test_a_checker_that_raises_leaves_its_claim_open():
    findings = check_text("Grass is loud. 1 + 1 = 2.", [Colours()])
    assert [(finding.verdict, finding.by) for finding in findings] == [
        ("unclear", "colours"),
        ("verified", "arithmetic"),
    ]


@pytest.mark.parametrize("text", ["(" * 5000 + "1 = 1", "1 + " * 400 + "1 = 2", "9" * 900 + " = 1", "= = 1 ="])
def test_oversized_or_broken_text_stays_open(text):
    assert verdict(text) == "unclear"


@pytest.mark.parametrize("bound", ["9999999999999999999", "-9999999999999999999"])
def test_a_huge_bound_is_never_made_an_exponent(bound):
    assert verdict(f"For all x > {bound}, log(e^x) = 3sqrt(3) = sqrt(9^9^9)") != "verified"
    assert verdict(f"For all x > {bound}, 2^x + 2^x = 2^(x + 1)") != "refuted"


def test_a_large_bound_does_not_stop_a_proof():
    assert verdict("For all x > 100, 2^x + 2^x = 2^(x + 1)") == "verified"
