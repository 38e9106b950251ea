"""Whatever is put into a formula, its verdict never survives by that being dropped."""

import random

import pytest

from prooftrail.adapters.claims.text import check_text

# Each is cut at every place where a token may be put.
FORMULAS = [
    "12 + 5 = 17",
    "12 + 5 = 18",
    "3 × ( 4 - 1 ) = 9",
    "20 / 4 = 6",
    "1/2 + 1/4 = 3/4",
    "2^3 - 1 > 6",
    "√9 + 1 = 5",
    "10/3 ≈ 3.33",
    "15% × 80 = 12",
    r"\frac{ 6 }{ 3 } + 1 = 3",
    "5! = 120",
    "gcd( 12 , 18 ) = 6",
]
LETTERS = [*"abcdfgkmnpqrstuvwyz", "A", "I", "K", "θ", "ab", "pq"]
WORDS = ["zork", "lambda", "price", "halved", "sgn", "width", "blorp"]
COMMANDS = [r"\zork", r"\Gamma", r"\aleph", r"\oplus", r"\text{zork}", r"\operatorname{zork}", r"\vec{v}"]
SETTINGS = ["{}", "So {}.", r"\( {} \)", r"Then we get \[ {} \]", "${}$"]


def decided(text):
    return [finding for finding in check_text(text) if finding.is_exact]


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_formula_with_something_unknown_in_it_is_not_decided(formula):
    rng, parts = random.Random(formula), formula.split()
    assert all(decided(setting.format(formula)) for setting in SETTINGS)
    for place in range(len(parts) + 1):
        for unknown in (rng.choice(kind) for kind in (LETTERS, WORDS, COMMANDS) for _ in range(3)):
            # A unit of one letter is a label after a result, and an article or "I" may open a sentence.
            if (unknown in ("g", "m") and place == len(parts)) or (unknown in ("a", "A", "I") and not place):
                continue
            text = rng.choice(SETTINGS).format(" ".join([*parts[:place], unknown, *parts[place:]]))
            assert not decided(text), text
