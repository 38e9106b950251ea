"""The words and rules of claims about groups, planes, graphs and solids."""

import subprocess
import sys

import pytest

from prooftrail.adapters.claims.structures import CHECKERS
from prooftrail.adapters.language.grammar import Grammar
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.structures.claims import Amount, Derived, Named, Presumed, Quality
from prooftrail.adapters.language.structures.reading import GRAMMAR, WORDS, read, tagged
from prooftrail.adapters.language.vocabulary import Entry, Vocabulary, alternatives
from prooftrail.adapters.maths.expressions import whole

LISTS = [
    "S3 is not abelian and simple or cyclic",
    "A5, which is simple and has order 60, is a non-abelian, finite group, of order 60",
    "The cube is dual to the octahedron, which has 8 faces and 6 vertices",
    "The Heawood graph has automorphism group PGL(2,7) of order 336 and 14 vertices, each of degree 3",
    "The automorphism group of the projective plane of order 2 is a cyclic group with 6 elements",
    "The direct product of C2 and C3 and S3 are not isomorphic",
    "K4 is planar and of girth 3, and it has 4 vertices and its diameter is 1",
]


@pytest.mark.parametrize("entry", WORDS.entries, ids=lambda entry: entry.example)
def test_the_example_of_a_word_uses_it_and_is_decided(entry):
    phrases = {"".join(phrase.lower().split()).replace("i.e.", "ie") for phrase in alternatives(entry.says)}
    said = [
        token for token in tagged(entry.example) if "".join(token.text.lower().replace("-", " ").split()) in phrases
    ]
    assert any(entry.role in (token.kind, "itself") and entry.means in ("", token.value) for token in said)
    if entry.role == "consider":
        assert read(entry.example)
    else:
        assert CHECKERS[0].decide(entry.example, []).holds is not None


def test_a_list_of_predicates_has_one_tree():
    strict = Grammar("structures", starts=GRAMMAR.starts, chooses=False)
    for text in LISTS:
        tokens = [token for token in tagged(text) if token.kind != "filler"]
        assert strict.parse(tokens, "clause") == GRAMMAR.parse(tokens, "clause")


def test_a_clause_becomes_claims_on_a_structure():
    group = Derived("automorphism group", Named("petersen", "graph"))
    assert read("The Petersen graph's automorphism group has order 120 but is not simple").readings == (
        (Presumed(group), Amount(group, "order", "=", (whole(120),)), Quality(group, "simple", denied=True)),
    )


def test_prose_and_arithmetic_are_turned_away_without_the_grammar():
    script = (
        "from prooftrail.adapters.language.structures.reading import GRAMMAR, read;"
        "assert not any(map(read, ['The group has 3 apples', '3 × 4 = 12', 'It is 5', 'S_3 = 1 + 2 + 3']));"
        "assert '_parser' not in vars(GRAMMAR)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_phrase_may_have_an_accented_letter():
    words = Vocabulary()
    words.entries = [Entry("GRAPH", "grötzsch graph", "")]
    assert [token.kind for token in words.tag(lex("Grötzsch graph"))] == ["GRAPH"]
