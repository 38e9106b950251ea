"""The words and rules of claims about groups, planes, graphs and solids."""

from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.vocabulary import Entry, Vocabulary


def test_a_phrase_may_have_an_accented_letter():
    words = Vocabulary()
    words.entries = [Entry("GRAPH", "grötzsch graph", "")]
    assert [token.kind for token in words.tag(lex("Grötzsch graph"))] == ["GRAPH"]
