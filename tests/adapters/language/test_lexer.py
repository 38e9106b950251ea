import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import spell


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (r"$P\hat{Q}R = 40^{\circ}$", "∠PQR = 40°"),
        ("PQ̂R = Â₁", "∠PQR = ∠A_1"),
        (r"\hat{A_2} + \hat{B}_{3}", "∠A_2 + ∠B_3"),
        ("A′B″ = 2", "A'B'' = 2"),
        (r"\frac35 + \sqrt[3]{x}", "(3/5) + 3(x)"),
        (r"\[ 1 + 1 = 2 \] \[ 3 > 2 \]", "1 + 1 = 2 ; 3 > 2"),
        (r"\begin{array}{rl} x &= 2 \\ &= y \end{array}", "x = 2 ; = y"),
        ("It is $4 and $5", "It is $4 and $5"),
        ("**Total:** 2**3", "Total: 2³"),
    ],
)
def test_every_spelling_gives_the_tokens_of_the_plain_one(text, plain):
    assert spell(lex(text)) == plain


def test_a_token_keeps_its_place_in_the_text():
    text = r"So $\angle ABC \le 1\,200$ apples"
    assert [text[token.start : token.end] for token in lex(text)] == [
        *("So", r"\angle", "ABC", r"\le", r"1\,200", "apples")
    ]


@pytest.mark.parametrize(("text", "kind"), [("a cat", "WORD"), ("a + 1", "LETTER"), ("a is 2", "LETTER")])
def test_a_letter_beside_an_operator_or_a_verb_is_no_article(text, kind):
    assert lex(text)[0].kind == kind


@given(st.text(st.sampled_from("abxAB12 +-=()^_.,°²∠½'§"), max_size=20))
@settings(max_examples=500, deadline=None, derandomize=True)
def test_no_letter_or_digit_is_outside_every_token(text):
    covered = {place for token in lex(text) for place in range(token.start, token.end)}
    assert [place for place, character in enumerate(text) if character.isalnum() and place not in covered] == []
