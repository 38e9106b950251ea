"""Each entry of geometry's vocabulary has an example, which uses the entry and is read."""

from string import ascii_uppercase

import pytest

from prooftrail.adapters.language.geometry.papers import read_alone
from prooftrail.adapters.language.geometry.words import VOCABULARY, Scope
from prooftrail.adapters.language.statements import Unread
from prooftrail.adapters.language.vocabulary import Vocabulary

ENTRIES = Vocabulary("figures", "sentences").entries


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.example)
def test_the_example_is_read_with_its_entry(entry):
    assert entry in VOCABULARY.entries
    reading = read_alone(entry.example, Scope(ascii_uppercase[:16]), n=5)
    assert [each.why for each in reading.statements if isinstance(each, Unread)] == []
    # The letter of "for some k" goes with its words.
    assert (entry.role, entry.means or entry.role) in [token[:2] for token in reading.tokens] or "k" in entry.example[
        -1
    ]
