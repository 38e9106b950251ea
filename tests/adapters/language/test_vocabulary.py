"""Each entry's example is run: it uses the entry, and is read."""

import pytest

from prooftrail.adapters.language.building import Builder
from prooftrail.adapters.language.formulas import FORMULAS, WORDS
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.vocabulary import alternatives


@pytest.mark.parametrize("entry", WORDS.entries, ids=lambda entry: entry.example)
def test_the_example_of_a_word_of_formulas_is_read_with_it(entry):
    tokens = WORDS.tag(lex(entry.example))
    assert (entry.role, entry.means or entry.role) in [token[:2] for token in tokens]
    tree = FORMULAS.parse(tokens)
    assert Builder().links(tree) if tree.children[1:] else Builder().value(tree)


def test_a_bar_parts_alternatives_and_brackets_group_them():
    assert set(alternatives("is (big|larg(e|er)) (than|)|tops")) == {
        *("is big", "is big than", "is large", "is large than", "is larger", "is larger than", "tops")
    }
