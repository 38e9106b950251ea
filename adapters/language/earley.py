"""Earley's algorithm, on the kinds of tokens. Among several parses it chooses as Lark's parser does.

Ours, because Lark's has no look-ahead and searches a whole column for each completed rule. It took a third of the
time for a paper in words. The tests hold the two to the same trees.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.productions import TOKEN, Production

Shape: TypeAlias = "tuple[str, list[Shape]] | int | None"
"""A tree with the places of its tokens."""


class _Span(dict[tuple[Any, Any], int]):
    """The ways in which a rule, or the first symbols of a production, cover some tokens.

    Each is the span before the last symbol with that symbol's span or token, and the state that they lead to.
    """

    __slots__ = ()
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


_Item: TypeAlias = tuple[int, int, _Span | None]
"""A state, the place where its production began, and what it covers so far."""


class Parser:
    """A state is a production with how much of it has been read. Those of one production are numbered in a row."""

    def __init__(self, productions: Sequence[Production]) -> None:
        self._production = [each for each in productions for _ in range(len(each.symbols) + 1)]
        self._awaits = [symbol for each in productions for symbol in (*each.symbols, "")]
        self.kinds = frozenset(symbol[1:] for symbol in self._awaits if symbol.startswith(TOKEN))
        self._can_be_empty = _can_be_empty(productions)
        self._beginnings: dict[str, list[int]] = defaultdict(list)
        """By symbol, the first states of the productions that can begin with it. Under "", those that can be empty."""
        state = 0
        for production in productions:
            for symbol in (*production.symbols, ""):
                self._beginnings[symbol].append(state)
                if symbol not in self._can_be_empty:
                    break
            state += len(production.symbols) + 1
        self._predictions = cache(self._predicted)

    def parse(self, kinds: Sequence[str], start: str, *, choose: bool) -> Shape:
        """A place alone is where no rule could go on. Unless it may `choose`, several parses are a `NotationError`."""
        columns: list[dict[str, list[_Item]]] = []
        scanned: list[_Item] = []
        for place, token in enumerate([*(TOKEN + kind for kind in kinds), TOKEN]):
            scanned, spans = self._column(columns, scanned, token, start)
            if not scanned and place < len(kinds):
                return place
        return self._best(spans[start, 0], choose) if (start, 0) in spans else len(kinds)

    def _predicted(self, token: str) -> dict[str, list[int]]:
        """By rule, the first states of those of its productions that are worth trying before this token."""
        symbols, states = [token], set(self._beginnings.get("", ()))
        for symbol in symbols:
            states.update(begun := self._beginnings.get(symbol, ()))
            symbols += {self._production[state].origin for state in begun}.difference(symbols)
        predictions: dict[str, list[int]] = {}
        for state in sorted(states):
            predictions.setdefault(self._production[state].origin, []).append(state)
        return predictions

    def _column(
        self, columns: list[dict[str, list[_Item]]], scanned: list[_Item], token: str, start: str
    ) -> tuple[list[_Item], dict[tuple[int | str, int], _Span]]:
        """From the items that took the last token to those that take this one, with the spans that end here."""
        awaits, production, predictions, here = self._awaits, self._production, self._predictions(token), len(columns)
        waiting: dict[str, list[_Item]] = {}
        columns.append(waiting)
        spans: dict[tuple[int | str, int], _Span] = defaultdict(_Span)
        seen: set[tuple[int, int]] = set()
        taking: list[_Item] = []
        agenda: list[_Item] = []

        def add(state: int, began: int, way: tuple[Any, Any] | None) -> None:
            symbol, span = awaits[state], None
            if symbol and symbol != token and symbol not in predictions:
                return
            if way:
                span = spans[state if symbol else production[state].origin, began]
                span.setdefault(way, state)
            if (state, began) not in seen:
                seen.add((state, began))
                (taking if symbol == token else agenda).append(item := (state, began, span))
                if symbol in predictions:
                    waiting.setdefault(symbol, []).append(item)

        for state, began, span in scanned:
            add(state + 1, began, (span, here - 1))
        for state in () if here else predictions.get(start, ()):
            add(state, 0, None)
        predicted: set[str] = set()
        empty: dict[str, _Span] = {}
        while agenda:
            state, began, span = agenda.pop()
            if symbol := awaits[state]:
                for first in () if symbol in predicted else predictions[symbol]:
                    add(first, here, None)
                predicted.add(symbol)
                if symbol in empty:
                    add(state + 1, began, (span, empty[symbol]))
                continue
            origin = production[state].origin
            if span is None:
                (span := spans[origin, here]).setdefault((None, None), state)
            if began == here:
                empty[origin] = span
            for earlier, its_beginning, before in tuple(columns[began].get(origin, ())):
                add(earlier + 1, its_beginning, (before, span))
        return taking, spans

    def _best(self, whole: _Span, choose: bool) -> Shape:
        """Of a span's ways: one that isn't empty, with the highest sum of priorities, by the earliest alternative."""
        done: dict[Any, tuple[int, Any]] = {None: (0, [])}
        # Not by recursion, since a repeat is as deep as it is long.
        stack = [(whole, False)]
        while stack:
            span, has_its_parts = stack.pop()
            if has_its_parts:
                done[span] = self._chosen(span, done)
            elif span not in done:
                if len(span) > 1 and not choose:
                    raise NotationError("it can be read in more than one way")
                stack.append((span, True))
                stack += ((part, False) for way in span for part in way if isinstance(part, _Span))
        shape: Shape = done[whole][1]
        return shape

    def _chosen(self, span: _Span, done: dict[Any, tuple[int, Any]]) -> tuple[int, Any]:
        """The highest priority, with the shape of a rule or the shapes of a production's first symbols."""
        ways: list[tuple[Any, ...]] = []
        for (before, last), state in span.items():
            priority = done[before][0] + (done[last][0] if isinstance(last, _Span) else 0)
            priority += 0 if self._awaits[state] else self._production[state].priority
            ways.append((last is None, -priority, self._production[state].order, len(ways), before, last, state))
        *_, before, last, state = min(ways)
        parts = [*done[before][1], done[last][1] if isinstance(last, _Span) else last]
        return -min(way[1] for way in ways), parts if self._awaits[state] else _shaped(self._production[state], parts)


def _shaped(production: Production, parts: list[Any]) -> Shape:
    children: list[Shape] = []
    for place in production.children:
        if place is not None and production.symbols[place].startswith("_"):
            children += parts[place][1]
        else:
            children.append(None if place is None else parts[place])
    return children[0] if production.passes_one and len(children) == 1 else (production.name, children)


def _can_be_empty(productions: Sequence[Production]) -> set[str]:
    found: set[str] = set()
    while more := {each.origin for each in productions if found.issuperset(each.symbols)} - found:
        found |= more
    return found
