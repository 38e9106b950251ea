"""Text that is typed loosely is read where it has one sensible meaning, and never refuted under the wrong one."""

import pytest

from prooftrail.adapters.claims.text import check_text
from prooftrail.domain.insight.verification import verification


def verdict(text):
    return verification(check_text(text)).verdict


@pytest.mark.parametrize("space", [" ", "\u00a0", "\u2009", "\u202f", r"\,"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1_200 + 300 = 1_500", "verified"),
        ("1_200/3 = 400", "verified"),
        ("She has 1_200 + 300 = 1_500 beads.", "verified"),
        ("1_201 is prime", "verified"),
        ("gcd(1_000, 250) = 250", "verified"),
        ("S7 has order 5_040", "verified"),
        ("3_125/1000 = 3.125", "verified"),
        ("1_200 + 300 = 1_600", "refuted"),
        ("1_001 is prime", "refuted"),
        ("S7 has order 5_041", "refuted"),
        ("1_200 + 300 = 500", "unclear"),
        ("1_900 + 300 = 1_200", "unclear"),
        ("2 + 3 = 5_100 people agreed", "unclear"),
        ("2_100 ml cups + 2_200 ml cups = 600 ml", "unclear"),
        ("1_200/300 = 4", "unclear"),
        ("The divisors of 101 are 1_101", "unclear"),
    ],
)
def test_a_space_sets_off_thousands(text, expected, space):
    assert verdict(text.replace("_", space)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The divisors of 101 are 1,101",
        "3,103 are prime",
        "sin(2) > π/4",
        "sin(1) < π/100",
        "180° > π",
        "-2 squared is 4",
        "2/3 squared is 4/9",
        "9 to the power of 1/2 is 3",
        "9^1/2 = 3",
        "√9+16 = 5",
        "For all x > 0, √4x = 2√x",
        "For all integers n > 1, 2^n-1 is even",
        "66.66% rounded to 1 decimal place is 66.7",
        "202 is divisible by one hundred and one and a bit",
        "5.12 = 60",
        "2 + 6:3 = 4",
        "1-1/2 + 1/2 = 2",
        "[2.5] = 2",
        "{2.5} = 0.5",
        "30⁰ + 60⁰ = 90⁰",
        "2 + 2 = 4 1/2 + 1/2 = 1",
        "The sum of 3 and 4 times 2 is 14",
        "15 is not divisible by 2, 3",
        "7 does not divide 15, 14",
        "It is false that D4 has order 8",
        "It is false that the sum of the proper divisors of 6 is 6",
    ],
)
def test_what_depends_on_the_reading_is_unclear(text):
    assert verdict(text) == "unclear"


@pytest.mark.parametrize(
    "text",
    [
        "√9+16 = 6",
        "9^1/2 = 4",
        "-2^2 = 4",
        "3 ≈ 4.4",
        "2 + 2 = 4 = 5 = 2 + 3",
        "1,200 + 300 = 500",
        "sin⁻¹(1/2) = 60°",
        "It is false that S4 has order 24",
        "9^1/2 = 3 and 2 + 2 = 5",
        "Twenty-one plus forty is sixty-two",
    ],
)
def test_what_is_false_however_it_is_meant_is_refuted(text):
    assert verdict(text) == "refuted"


@pytest.mark.parametrize(
    "text",
    [
        "For all real x, 2ˣ > 0",
        "The 10ᵗʰ prime is 29",
        "sin⁻¹(1/2) = 30°",
        "tan⁻¹(1) = π/4",
        "sin(π/6) + cos 60° = 1",
        "60°/360° × 36π = 6π",
        "15 is not divisible by 2, 4 or 7",
        r"$\frac{1.5}{3} = 0.5$",
        r"$\gcd(\lfloor 9/2 \rfloor, 6) = 2$",
        "Twenty-one plus forty is sixty-one",
        "Seventeen is prime",
        "202 is divisible by one hundred and one",
        "3 ≈ 3.4",
    ],
)
def test_what_has_one_meaning_is_verified(text):
    assert verdict(text) == "verified"
