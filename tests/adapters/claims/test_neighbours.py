import pytest

from prooftrail.adapters.claims.text import check_text
from prooftrail.domain.insight.verification import verification


def verdict(text):
    return verification(check_text(text)).verdict


@pytest.mark.parametrize(
    "text",
    [
        "13 is prime. So is 15.",
        "4 + 5 = 9, and doubling gives 19.",
        "4 + 5 = 9. Twice that is nineteen.",
        "8 * 7 = 56, so the answer is 57.",
        "3 + 3 = 6. That is wrong.",
        "The Fano plane has 7 points, all collinear.",
        "Z_6 is abelian, hence simple.",
    ],
)
def test_a_true_claim_does_not_vouch_for_what_follows_it(text):
    assert verdict(text) in ("unclear", "refuted")


@pytest.mark.parametrize(
    "text",
    [
        r"$0.\overline{6} = \frac{2}{3}$",
        r"$0.\dot{1} = 1/9$",
        r"$\left(\frac{3}{11}\right) = 1$, the Legendre symbol.",
        "Let n be even. For all n, n^2 is divisible by 4.",
        "Throughout, x > 0. For all x, x + 1/x >= 2.",
    ],
)
def test_what_is_true_as_it_was_meant_is_not_refuted(text):
    assert verdict(text) != "refuted"


def test_a_restriction_on_another_letter_excuses_nothing():
    assert verdict("Let m be even. For all integers n, n^2 is divisible by 4.") == "refuted"
