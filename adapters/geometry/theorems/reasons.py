"""Finds the theorems that a cited reason means. A wrong guess would cost a student points, so doubt gives None."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.geometry.theorems.misstatements import is_false_belief, numbers_about
from prooftrail.adapters.geometry.theorems.wording import (
    IDENTIFIER,
    NEUTRAL,
    Speller,
    acronyms,
    numbers,
    terms,
    terms_of_all,
    without_points,
)
from prooftrail.adapters.prepared import read_yaml

Generic: TypeAlias = Literal["given", "algebra", "definition"]

MAX_LENGTH = 400

_MARKS = frozenset({"theorem", "definition"})
"""Students use these loosely, so they only choose between names that are otherwise alike."""
_FEWEST_DESCRIBING = 3
_MOST_DESCRIBED = 4


class Citation(NamedTuple):
    theorems: frozenset[str]
    """Every theorem that the words could fairly mean. With no `generic` either, they name a fallacy."""
    named: frozenset[str]
    """Those that they name exactly. Empty where they only describe or hint."""
    generic: Generic | None = None
    """Set where the words, or some of them, appeal to no theorem."""
    is_name: bool = False
    """The words are a theorem's name. Others only describe the figure or hint, and may mean any theorem."""
    words: frozenset[str] = frozenset()
    """Empty where only some of them are understood. Such a reason may fit, but is never held against a step."""
    is_verbatim: bool = False
    """The words are a name in its own order. The same words in another order may state another theorem."""


class _Phrase(NamedTuple):
    terms: tuple[str, ...]
    words: frozenset[str]
    named: frozenset[str]
    theorems: frozenset[str]
    generic: Generic | None
    is_topic: bool


def match_reason(text: str, library: Library) -> Citation | None:
    """None where the reason isn't recognised, or has other words that may change what the recognised part means."""
    return _match(text.strip(), library) if len(text) <= MAX_LENGTH else None


def misstates(text: str, library: Library) -> bool:
    """Whether a theorem in general words may be false as stated: by a number that isn't its own, or a common error."""
    index, written = _index(library), set(numbers(text))
    said = index.speller.terms(text)
    if is_false_belief(said):
        return True
    # A written 90 must not make its subject a right angle, nor 180 a triangle's sum.
    subject = index.speller.terms("".join(letter for letter in text if not letter.isdigit()))
    allowed = numbers_about(subject)
    return not written <= (index.numbers(subject) if allowed is None else allowed)


def vocabulary(theorem: str, library: Library) -> frozenset[str]:
    """The words of a theorem's names and statement."""
    return frozenset(_index(library).vocabulary.get(theorem, ()))


@lru_cache(maxsize=4096)
def _match(text: str, library: Library) -> Citation | None:
    index = _index(library)
    return index.match(text) or index.match_in_part(text)


@lru_cache(maxsize=8)
def _index(library: Library) -> "_Index":
    return _Index(library)


@cache
def _reasons() -> Any:
    return read_yaml(Path(__file__).with_name("reasons.yaml"))


@cache
def _our_terms() -> dict[str, tuple[str, ...]]:
    theorems = Library.built_in().theorems
    names = (name for each in theorems for name in (each.name, *each.aliases, without_points(each.statement)))
    return terms_of_all([*names, *_texts_in(_reasons())])


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts_in(each)


def _terms(text: str) -> tuple[str, ...]:
    return _our_terms().get(text) or terms(text)


def _union(sets: Iterable[Iterable[str]]) -> frozenset[str]:
    return frozenset().union(*sets)


def _unmarked(said: Iterable[str]) -> list[str]:
    return [word for word in said if word not in _MARKS]


class _Index:
    def __init__(self, library: Library) -> None:
        self._related = {theorem.name: theorem.related for theorem in library.theorems}
        self._statements = {theorem.name: theorem.statement for theorem in library.theorems}
        self._identifiers: dict[str, set[str]] = defaultdict(set)
        self.vocabulary: dict[str, set[str]] = {}
        self._phrases: list[_Phrase] = []
        self._alone: dict[frozenset[str], frozenset[str]] = defaultdict(frozenset)
        for theorem in library.theorems:
            words = self.vocabulary[theorem.name] = set(_terms(without_points(theorem.statement)))
            for name in (theorem.name, *theorem.aliases):
                if IDENTIFIER.fullmatch(name):
                    self._identifiers[name.lower()].add(theorem.name)
                else:
                    words.update(self._add(name, [theorem.name]))
        reasons = _reasons()
        for kind, texts in reasons["generic"].items():
            for text in texts:
                self._add(text, generic=kind)
        self._bare = {frozenset(_terms(text)) - _MARKS for text in reasons["bare"]}
        self._doubts = _union(map(_terms, reasons["doubts"]))
        self._fallacies = {_terms(text) for text in reasons["fallacies"]}
        self._descriptions = {frozenset(_terms(text)) for text in reasons["descriptions"]}
        for topic in reasons["topics"]:
            for text in topic["says"]:
                if topic.get("alone"):
                    self._alone[frozenset(_terms(text))] |= self._with_related(topic["means"])
                else:
                    self._add(text, topic.get("names", ()), topic.get("means", ()), is_topic=True)
        self._telling = _union(phrase.words for phrase in self._phrases if phrase.theorems) - NEUTRAL
        known = [*self.vocabulary.values(), *self._alone, *self._bare, self._doubts]
        self.speller = Speller(
            _union([*known, *(phrase.terms for phrase in self._phrases)]),
            _union(acronyms(name) for theorem in library.theorems for name in (theorem.name, *theorem.aliases)),
        )

    def _add(
        self,
        text: str,
        named: Iterable[str] = (),
        meant: Iterable[str] = (),
        generic: Generic | None = None,
        is_topic: bool = False,
    ) -> tuple[str, ...]:
        said = _terms(text)
        if words := frozenset(said) - _MARKS:
            theorems = self._with_related([*named, *meant])
            self._phrases.append(_Phrase(said, words, frozenset(named), theorems, generic, is_topic))
        return said

    def _with_related(self, names: Iterable[str]) -> frozenset[str]:
        return _union((name, *self._related[name]) for name in names)

    def match(self, text: str) -> Citation | None:
        if terms(text) in self._fallacies:
            return Citation(frozenset(), frozenset())
        named: set[str] = set()

        # "line addition" is line_addition too.
        whole = "_".join(text.lower().split())
        text = whole if whole in self._identifiers else text
        for found in IDENTIFIER.finditer(text):
            names = self._identifiers.get(found[1].lower(), set())
            named |= names
            text = text.replace(found[0], " " if names else found[1], 1)
        said = self.speller.terms(text)
        if frozenset(said) - _MARKS in self._bare:
            rest: Citation | None = Citation(frozenset(), frozenset(), "algebra")
        elif set(said) - _MARKS:
            rest = self._read(said)
        elif named or "definition" in said:
            rest = Citation(frozenset(), frozenset(), None if named else "definition")
        else:
            rest = None
        if rest is None:
            return None
        theorems, is_name = rest.theorems | self._with_related(named), rest.is_name or bool(named)
        is_verbatim = rest.is_verbatim or bool(named)
        return Citation(theorems, rest.named | named, rest.generic, is_name, frozenset(said) - _MARKS, is_verbatim)

    def match_in_part(self, text: str) -> Citation | None:
        """The theorems that are named among words that say nothing of geometry, or in one of several reasons."""
        parts = [self.speller.terms(part) for part in text.split(";")]
        if any(self._doubts.intersection(said) or said in self._fallacies or is_false_belief(said) for said in parts):
            return None
        theorems = _union(map(self._named_among, parts))
        return Citation(theorems, frozenset()) if theorems else None

    def _named_among(self, said: tuple[str, ...]) -> frozenset[str]:
        citation = self._read(tuple(word for word in said if word in self._telling | NEUTRAL | _MARKS))
        return citation.theorems if citation and citation.is_name else frozenset()

    def numbers(self, said: tuple[str, ...]) -> frozenset[str]:
        """Those in the statements of the theorems that the words name or describe."""
        words = frozenset(said) - _MARKS
        names = _named(said, self._fullest(words)) or self._described(words)
        return _union(numbers(self._statements[name]) for name in names)

    def _fullest(self, words: frozenset[str]) -> list[_Phrase]:
        within = [phrase for phrase in self._phrases if phrase.words <= words]
        return [phrase for phrase in within if not any(phrase.words < other.words for other in within)]

    def _read(self, said: tuple[str, ...]) -> Citation | None:
        words = frozenset(said) - _MARKS
        fullest = self._fullest(words)
        theorems = _union(phrase.theorems for phrase in fullest)
        explained = _union(self.vocabulary[name] for name in theorems)
        covered = _union(phrase.words for phrase in fullest)
        # "Sides add up" mentions addition without citing algebra.
        generic = next((p.generic for p in fullest if p.generic and (p.words == words or p.words - explained)), None)

        exact = any(phrase.words == words for phrase in fullest)
        described = self._alone.get(words, frozenset()).union(() if exact else self._described(words))
        unexplained = words - covered - explained - (NEUTRAL if covered - NEUTRAL else frozenset())
        if unexplained or not fullest:
            return Citation(described | theorems, frozenset()) if described else None
        named = frozenset() if "converse" in words - covered else _named(said, fullest)
        is_name = any(self._is_name(phrase, said) for phrase in fullest if phrase.named & named)
        is_verbatim = any(_unmarked(phrase.terms) == _unmarked(said) for phrase in fullest if phrase.named & named)
        return Citation(theorems | described, named, generic, is_name, is_verbatim=is_verbatim)

    def _is_name(self, phrase: _Phrase, said: tuple[str, ...]) -> bool:
        if phrase.is_topic or phrase.words in self._descriptions or "definition" in phrase.terms:
            return not _MARKS.isdisjoint(said)
        # "Angles in a triangle" is a name, but "two angles in the triangle are equal" only has its words.
        return not phrase.words <= NEUTRAL or set(said) - _MARKS <= phrase.words | {"sum", "180"}

    def _described(self, words: frozenset[str]) -> frozenset[str]:
        """The few theorems whose names and statements use all these words."""
        names = [name for name, known in self.vocabulary.items() if words <= known]
        telling = len(words) >= _FEWEST_DESCRIBING and len(names) <= _MOST_DESCRIBED
        return self._with_related(names if telling else ())


def _named(said: tuple[str, ...], phrases: list[_Phrase]) -> frozenset[str]:
    """What the closest phrases name, leaving out those that only reuse their words."""

    def closeness(phrase: _Phrase) -> tuple[bool, int, bool, bool]:
        marks = _MARKS.intersection(phrase.terms) == _MARKS.intersection(said)
        return phrase.terms == said, len(phrase.words - NEUTRAL) + len(phrase.words), marks, not phrase.is_topic

    named: set[str] = set()
    used: frozenset[str] = frozenset()
    naming = [phrase for phrase in phrases if phrase.named]
    # In "alternate angles, parallel lines" the topic only sets the scene.
    naming = [phrase for phrase in naming if not phrase.is_topic or phrase.words == set(said) - _MARKS] or naming
    for level in sorted(set(map(closeness, naming)), reverse=True):
        fresh = [p for p in naming if closeness(p) == level and (used.isdisjoint(p.words) or p.words - used - NEUTRAL)]
        named |= _union(phrase.named for phrase in fresh)
        used |= _union(phrase.words for phrase in fresh)
    return frozenset(named)
