"""Gives words and phrases their roles, from the files in words/.

An entry has a `role`, which is a terminal of the grammar or a part in a sentence, what it `says`, and an `example` that
is run as a test. It may have a value that it `means`, and a condition `when` it applies. In `says`, a bar parts
alternatives and brackets group them: `is (greater|larger) than|exceeds`. The longest phrase wins, then the later file.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.symbols import read_data
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, OPERATORS, SIGNS, Token, Tokens, at, merged
from prooftrail.adapters.prepared import prepared, texts_in

Condition: TypeAlias = Callable[[Token, Sequence[Token], Token], bool]
"""Of the token before a phrase, which has its role already, the phrase, and the token after it."""

_SHORTEST_MISSPELT = 7
_BESIDE_A_NAME = SIGNS | OPERATORS | {"POWER", "∠", "△", "⌒", "⊙", "∥", "⊥", "≅", "≡", "∼"}
_NO_PRODUCT = frozenset({"ah", "am", "an", "as", "at", "by", "my", "ln", "lg", "kg", "mg", "cg", "ml", "hr"})
_NO_PRODUCT |= {"nd", "rd", "th", "st"}
_CONDITIONS: dict[str, Condition] = {
    "after a value": lambda before, _, __: before.kind in ENDS_A_VALUE,
    "as a unit": lambda before, phrase, after: (
        (before.kind in ("NUMBER", "CUT_SHORT", ")", "}", "π") or (before.kind, phrase[0].value) == ("LETTER", "m"))
        and bool(phrase[0].gap or phrase[0].value[1:])
        and after.kind not in ("∠", "⌒", "△", "NAME", "NUMBER", "LETTER")
        and (after.kind not in ("WORD", "(") or (phrase[0].value == "m" and bool(after.gap)))
    ),
}


class Entry(NamedTuple):
    role: str
    says: str
    example: str
    means: str = ""
    when: str = ""


@cache
def _entries(name: str) -> list[Entry]:
    return [Entry(**entry) for entry in read_data(f"words/{name}.yaml")]


@cache
def roles_in(name: str) -> frozenset[str]:
    return frozenset(entry.role for entry in _entries(name))


def alternatives(says: str) -> Iterator[str]:
    # For each bracket that is open: the alternatives that are finished, and the starts of the one in hand.
    levels: list[tuple[list[str], list[str]]] = [([], [""])]
    for piece in filter(None, re.split(r"([(|)])", says)):
        finished, starts = levels[-1]
        if piece == "(":
            levels.append(([], [""]))
        elif piece == "|":
            levels[-1] = [*finished, *starts], [""]
        elif piece == ")":
            levels.pop()
            levels[-1] = levels[-1][0], [start + end for start in levels[-1][1] for end in (*finished, *starts)]
        else:
            levels[-1] = finished, [start + piece for start in starts]
    return (" ".join(phrase.split()) for part in levels[0] for phrase in part if phrase.strip())


@cache
def _keys(says: str) -> list[list[str]]:
    """Those of each phrase. Several vocabularies share a file."""
    return [[key for word in phrase.split() for key in _keys_of(word)] for phrase in alternatives(says)]


@cache
def _keys_of(word: str) -> list[str]:
    return [word] if word.isalpha() and word.isascii() else [token.value for token in lex(word) if token.kind != "-"]


def _trees(said: str, lexer: str) -> list[Any]:
    """All the words, and for each first word its tree as JSON. Entries are given by their numbers."""
    root: dict[str, Any] = {}
    words: set[str] = set()
    for number, says in enumerate(json.loads(said)):
        for keys in _keys(says):
            node = root
            for key in keys:
                node = node.get(key) or node.setdefault(key, {})
            words.update(keys)
            node.setdefault("", []).insert(0, number)
    return [sorted(words), {first: json.dumps(tree) for first, tree in root.items()}]


@cache
def _lexer() -> str:
    return sha256("\0".join(texts_in(Path(__file__).parent)).encode()).hexdigest()


class Vocabulary:
    """Its files are read on first use. With `forgiving`, a long word may have one slip in its spelling."""

    def __init__(self, *files: str, conditions: Mapping[str, Condition] = {}, forgiving: bool = False) -> None:
        self._files, self._conditions, self._forgiving = files, {**_CONDITIONS, **conditions}, forgiving
        self._words: set[str] = set()
        self._respelt = lru_cache(maxsize=4096)(self._nearest)

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for name in self._files for entry in _entries(name)]

    @cached_property
    def _phrases(self) -> dict[str, Any]:
        """A tree of words. There are thousands of phrases, so a branch stays JSON until its first word is met."""
        said = json.dumps([entry.says for entry in self.entries])
        words, root = prepared(f"words.{sha256(repr(self._files).encode()).hexdigest()[:8]}", _trees, said, _lexer())
        self._words.update(words)
        return dict(root)

    def _opened(self, first: str) -> dict[str, Any]:
        """`_phrases`, with this word's branch ready. The entries that end at a word are under "", in order to try."""
        if isinstance(branch := self._phrases.get(first), str):
            self._phrases[first] = json.loads(branch, object_hook=self._with_entries)
        return self._phrases

    def _with_entries(self, node: dict[str, Any]) -> dict[str, Any]:
        return node | {"": [self.entries[number] for number in node[""]]} if "" in node else node

    def knows(self, word: str) -> bool:
        return bool(self._phrases) and word in self._words

    def tag(self, tokens: Sequence[Token], points: str = "") -> Tokens:
        """A word that has no role stays a WORD. Capitals are words too, unless they are `points` or in a formula."""
        root, done, place = self._phrases, list[Token](), 0
        keys = [self._key(tokens, place, points) for place in range(len(tokens))]
        while place < len(tokens):
            found, end = (
                self._phrase(tokens, keys, place, at(done, len(done) - 1)) if keys[place] in root else (None, 0)
            )
            done.append(found or _unknown(tokens[place]))
            place = max(end, place + 1)
        return tuple(done)

    def _key(self, tokens: Sequence[Token], place: int, points: str) -> str:
        kind, value = tokens[place][:2]
        if kind == "WORD" and self._forgiving and value not in self._words and len(value) >= _SHORTEST_MISSPELT:
            return self._respelt(value)
        if (kind, value) == ("LETTER", "a"):
            return " "
        if kind != "NAME" or not value[1:]:
            return value if kind not in ("POWER", "LABEL", "CUT_SHORT") else f"{kind} {value}"
        names_points = set(value) <= set(points) and len(set(value)) == len(value)
        in_formula = at(tokens, place - 1).kind in _BESIDE_A_NAME or at(tokens, place + 1).kind in _BESIDE_A_NAME
        if value in self._words:
            return " " if names_points and in_formula else value
        return " " if names_points or (in_formula and len(set(value)) == len(value) < 4) else value.lower()

    def _nearest(self, word: str) -> str:
        # Imported here because most papers have no misspelt word.
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extractOne

        found = extractOne(word, sorted(self._words), scorer=OSA.distance, score_cutoff=1)
        return found[0] if found and found[0][0] == word[0] else word

    def _phrase(self, tokens: Sequence[Token], keys: list[str], start: int, before: Token) -> tuple[Token | None, int]:
        node, end, ends = self._opened(keys[start]), start, []
        while end < len(tokens) and keys[end] in node and keys[end]:
            node, end = node[keys[end]], end + 1
            ends += [(entry, end) for entry in reversed(node.get("", ()))]
            # "Mid-point" is "mid point".
            end += at(tokens, end).kind == "-" and not tokens[end].gap and not at(tokens, end + 1).gap
        for entry, end in reversed(ends):
            if not entry.when or self._conditions[entry.when](before, tokens[start:end], at(tokens, end)):
                return merged(tokens[start:end], entry.role, entry.means or entry.role), end
        return None, 0


def _unknown(token: Token) -> Token:
    """Letters side by side are a product only where they can't be a word."""
    word = token.text
    if token.kind != "WORD" or not word.islower() or not word.isalpha() or word in _NO_PRODUCT:
        return token
    is_pair = len(word) == 2 and word[0] not in "eiou" and word[1] not in "aeiou"
    return token.becomes("LETTERS", word) if is_pair or word in ("abc", "xyz", "lwh") else token
