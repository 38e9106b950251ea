"""A grammar's text as plain productions. Lark reads the text, and expands its options and repeats."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class Production(NamedTuple):
    origin: str
    symbols: list[str]
    """Rules by their names, and tokens by their kinds after `TOKEN`."""
    order: int
    """Among the alternatives of its origin."""
    priority: int
    name: str
    """That of its tree."""
    children: list[int | None]
    """Which of the symbols the tree keeps, with None for an optional part that is missing."""
    passes_one: bool
    """An only child takes the tree's place."""


TOKEN = "#"


def productions(text: str, *starts: str) -> list[list[Any]]:
    """Each as the list of its fields."""
    # Imported here because what this gives is kept between runs.
    from lark.load_grammar import load_grammar

    grammar, _ = load_grammar(text, "<rules>", [], False)  # type: ignore[no-untyped-call]
    terminals, rules, _ = grammar.compile(list(starts), set())
    kinds = {terminal.name: terminal.pattern.value for terminal in terminals}
    return [
        list(
            Production(
                str(rule.origin.name),
                [
                    TOKEN + kinds.get(each.name, each.name) if each.is_term else str(each.name)
                    for each in rule.expansion
                ],
                rule.order,
                rule.options.priority or 0,
                str(rule.alias or rule.options.template_source or rule.origin.name),
                list(_children(rule)),
                bool(rule.options.expand1 and not rule.alias),
            )
        )
        for rule in rules
    ]


def _children(rule: Any) -> Iterator[int | None]:
    symbols = enumerate(rule.expansion)
    for is_missing in rule.options.empty_indices or [False] * len(rule.expansion):
        if is_missing:
            yield None
            continue
        place, symbol = next(symbols)
        if rule.options.keep_all_tokens or not (symbol.is_term and symbol.filter_out):
            yield place
