"""Our parser against Lark's, on sentences that are drawn from each grammar, and on spoiled ones."""

import random
from collections import defaultdict
from importlib import import_module

import lark
import pytest

from prooftrail.adapters.language.earley import Parser
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.productions import TOKEN, Production, productions

GRAMMARS = [
    "algebra.clauses.GRAMMAR",
    "analysis.reading._GRAMMAR",
    "claims.quantities.GRAMMAR",
    "claims.sides.GRAMMAR",
    "geometry.clauses.GRAMMAR",
    "numbers.reading.GRAMMAR",
    "structures.reading.GRAMMAR",
]


class Given(lark.lexer.Lexer):
    def __init__(self, _):
        pass

    def lex(self, tokens):
        return iter(tokens)


def grammar_at(place):
    module, _, name = place.rpartition(".")
    return getattr(import_module(f"prooftrail.adapters.language.{module}"), name)


def sentences(listed, starts, count):
    by_origin, size, draw = defaultdict(list), {}, random.Random(0)

    def length(symbols):
        return sum(1 if each.startswith(TOKEN) else size.get(each, 1000) for each in symbols) + 0.01

    for _ in range(20):
        for each in listed:
            size[each.origin] = min(size.get(each.origin, 1000), length(each.symbols))
    for each in listed:
        by_origin[each.origin].append(each.symbols)

    def derived(symbol, depth):
        if symbol.startswith(TOKEN):
            return [symbol[1:]]
        is_free = draw.random() < 0.85**depth + 0.15
        symbols = draw.choice(by_origin[symbol]) if is_free else min(by_origin[symbol], key=length)
        return [kind for each in symbols for kind in derived(each, depth + 1)]

    while count:
        if len(kinds := derived(start := draw.choice(starts), 0)) <= 14:
            if count % 4 == 0:
                kinds.insert(draw.randrange(len(kinds)), kinds.pop())
            count -= 1
            yield tuple(kinds), start


def shape_of(node):
    if isinstance(node, lark.Tree):
        return node.data, [shape_of(child) for child in node.children]
    return None if node is None else node.value


@pytest.mark.parametrize("place", GRAMMARS)
def test_the_tree_or_the_place_that_stops_it_is_larks(place):
    grammar = grammar_at(place)
    listed = [Production(*fields) for fields in productions(grammar.text, *grammar.starts)]
    ours, theirs = Parser(listed), lark.Lark(grammar.text, start=list(grammar.starts), lexer=Given)
    names = {terminal.pattern.value: terminal.name for terminal in theirs.terminals}
    for kinds, start in sentences(listed, grammar.starts, 12):
        try:
            tree = shape_of(theirs.parse([lark.Token(names.get(k, k), n) for n, k in enumerate(kinds)], start))
        except lark.UnexpectedInput as error:
            tree = len(kinds) if isinstance(error, lark.UnexpectedEOF) else error.token.value
        assert ours.parse(kinds, start, choose=True) == tree, kinds


def parser_of(text):
    return Parser([Production(*fields) for fields in productions(text, "start")])


def test_priority_chooses_among_parses_unless_that_is_forbidden():
    parser = parser_of('start: low | high\nlow: "a" ["b"]\nhigh.2: "a"')
    assert parser.parse("a", "start", choose=True) == ("start", [("high", [])])
    assert parser.parse("ab", "start", choose=False) == ("start", [("low", [])])
    with pytest.raises(NotationError):
        parser.parse("a", "start", choose=False)


def test_a_long_repeat_needs_no_deep_stack():
    assert parser_of('!start: "a"+').parse("a" * 2000, "start", choose=True) == ("start", list(range(2000)))
