"""Where else a name stands, as in a teacher's note on somebody else's paper."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from prooftrail.engine import Key, Log
from prooftrail.engine.erasure.erasing import Doomed
from prooftrail.workflows.erasure.people import unaccented

# A recorded reply is JSON within JSON, so its backslashes are doubled.
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nrt])")
_BETWEEN = r"[\W_]{1,4}"


class Traces:
    def __init__(self, names: Iterable[str], called: Iterable[str] = (), quotes: Iterable[str] = ()) -> None:
        """One word of what a pupil was `called` counts too, with its capital, since Mark and Will are words."""
        self._names = [(name, its) for name in sorted(names) if _is_telling(name) and (its := _words(name.casefold()))]
        words = {word for name in called for word in _words(name.title()) if word.isalpha() and _is_telling(word)}
        either = "|".join(map(re.escape, sorted(words)))
        self._words = re.compile(rf"(?<![A-Za-z0-9])(?:{either})(?![A-Za-z0-9])") if words else None
        self._quotes = [json.dumps(text, ensure_ascii=False)[1:-1] for text in quotes if _is_telling(text)]

    def name_in(self, text: str) -> str | None:
        plain = unaccented(text.casefold())
        return next((name for name, words in self._names if words[0] in plain and _stands_in(words, plain)), None)

    def word_in(self, text: str) -> str | None:
        found = self._words.search(unaccented(text)) if self._words else None
        return found[0] if found else None

    def mentions(self, log: Log, doomed: Sequence[Doomed], is_classmate: Callable[[Key[Any]], bool]) -> list[Key[Any]]:
        """The aggregates that would still hold one. Beyond the class, a first name is likelier to be another's."""
        going = {each.key.stream: each.versions for each in doomed}
        streams: dict[str, None] = {}
        for _, record in log.store.scan() if self._names or self._words or self._quotes else ():
            versions = going.get(record.stream, ())
            if versions is None or record.version in versions or record.erased or record.stream in streams:
                continue
            header, data = (part.decode(errors="replace") for part in (record.header, record.data))
            said = _unescaped(data)
            if (
                self.name_in(_unescaped(header) + said)
                or any(quote in data for quote in self._quotes)
                or (self.word_in(said) and (key := log.key_if_stored(record.stream)) and is_classmate(key))
            ):
                streams[record.stream] = None
        return list(filter(None, map(log.key_if_stored, streams)))


def _is_telling(text: str) -> bool:
    """17 or AB would be found in most mathematics, while two characters are a whole name in Chinese."""
    width = sum(1 + (unicodedata.east_asian_width(each) == "W") for each in text)
    return any(map(str.isalnum, text)) and width >= (3 if any(map(str.isalpha, text)) else 5)


def _words(text: str) -> list[str]:
    """With their marks, which in Hindi or Thai are vowels."""
    return "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in unaccented(text)).split()


def _stands_in(words: list[str], text: str) -> bool:
    """Whole words, with the family name first or last. A field's name in JSON is no mention."""
    turns = range(len(words) if all(map(str.isalpha, words)) else 1)
    either = "|".join(_BETWEEN.join(words[at:] + words[:at]) for at in turns)
    return bool(re.search(rf'(?<![a-z0-9])(?:{either})(?![a-z0-9]|":)', text))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", text)
