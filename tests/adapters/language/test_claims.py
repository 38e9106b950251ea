"""Prose is read into statements, and each entry of its vocabulary does what its example shows."""

import pytest

from prooftrail.adapters.claims.text import check_text
from prooftrail.adapters.language.claims import describe, read
from prooftrail.adapters.language.claims.calculations import Equation, Rounding
from prooftrail.adapters.language.claims.labels import label_of
from prooftrail.adapters.language.claims.passages import CUES, Passage
from prooftrail.adapters.language.claims.quantities import WORDS
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.numerals import in_digits
from prooftrail.adapters.language.units import MEASURES
from prooftrail.adapters.language.vocabulary import Vocabulary


def examples(vocabulary):
    return pytest.mark.parametrize("entry", vocabulary.entries, ids=lambda entry: entry.example)


@examples(CUES)
def test_the_example_of_a_cue_has_it(entry):
    assert Passage(lex(entry.example)).has(entry.role)


@examples(Vocabulary("calculations"))
def test_the_example_of_a_word_of_calculations_is_read_with_it(entry):
    assert (entry.role, entry.means or entry.role) in [token[:2] for token in WORDS.tag(in_digits(lex(entry.example)))]
    [statement] = read(entry.example)
    assert isinstance(statement.claim, Equation | Rounding)


@examples(MEASURES)
def test_the_example_of_a_unit_is_a_label_with_it(entry):
    unit, power = label_of(lex(entry.example)[1:]).units[-1]
    assert unit.name == entry.means if entry.role == "MEASURE" else power == -1


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("Tom has 3 x 12 = 36 eggs, and 97 is prime.", ["calculation: 3 · 12 = 36", "claim: 97 is prime"]),
        ("Let n = 2. It was sunny.", ["definition: Let n = 2", "remark: It was sunny"]),
        ("Suppose 1 = 0. This is absurd.", ["supposition: Suppose 1 = 0", "withdrawal: This is absurd"]),
        ("Case 1: n is odd", ["case: Case 1: n is odd"]),
        ("Is 2 + 2 = 5?", ["remark: Is 2 + 2 = 5?"]),
        ("2/3 = 0.67 (2 dp)", ["calculation: 2/3 to 2 decimal places is 0.67"]),
        ("6/2(1+2) = 9", ["calculation: (6/2) · (1 + 2) = 9, or 6/(2(1 + 2)) = 9"]),
        ("2 + 2 = 4 zork", ["unread: 2 + 2 = 4 zork (a word in it may be an unknown, or may change a number)"]),
    ],
)
def test_each_statement_is_described_in_a_line(text, readings):
    assert [describe(statement) for statement in read(text)] == readings


class Listener:
    name = "listener"

    def __init__(self):
        self.heard = []

    def decide(self, clause, earlier):
        self.heard.append(clause)


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        (r"So $\frac{a}{2}$ is odd, and $b$ is even.", r"$\frac{a}{2}$ is odd"),
        (r"\( p = \sqrt{2}, q = 3 \)", r"\(p = \sqrt{2}\)"),
        ("- **Seven** is lucky", "Seven is lucky"),
    ],
)
def test_a_checker_is_handed_a_clause_that_stands_by_itself(text, clause):
    check_text(text, [listener := Listener()])
    assert clause in listener.heard


def test_the_numbers_in_two_cells_of_an_array_stay_apart():
    assert [token.value for token in lex(r"\begin{array}{cc} 1 & 200 \end{array}")] == ["1", "200"]


@pytest.mark.parametrize(
    ("text", "kind"), [(r"\(1 \text{ with a remainder}\)", "WORD"), (r"\(\log a \log b\)", "LETTER")]
)
def test_in_a_formula_the_article_stands_between_two_words(text, kind):
    assert [token.kind for token in lex(text) if token.value == "a"] == [kind]
