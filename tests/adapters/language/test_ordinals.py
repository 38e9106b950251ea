import pytest

from prooftrail.adapters.language.lexer import lex


@pytest.mark.parametrize(("raised", "plain"), [("1ˢᵗ", "1st"), ("2ⁿᵈ", "2nd"), ("3ʳᵈ", "3rd"), ("10ᵗʰ", "10th")])
def test_the_raised_ending_of_an_ordinal_is_no_power(raised, plain):
    assert [token[:2] for token in lex(raised)] == [token[:2] for token in lex(plain)]
