"""Where else a name stands, as in a teacher's note on somebody else's paper."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from prooftrail.engine import Key, Log
from prooftrail.engine.erasure.erasing import Doomed


class Traces:
    def __init__(self, texts: Iterable[str]) -> None:
        # Others, such as 17, would be found in most mathematics.
        self._texts = [text for text in texts if len(text) >= (3 if any(map(str.isalpha, text)) else 5)]

    def first_in(self, text: str) -> str | None:
        return next((each for each in self._texts if _stands_in(each.casefold(), text.casefold())), None)

    def mentions(self, log: Log, doomed: Sequence[Doomed]) -> list[Key[Any]]:
        """The aggregates that would still hold one."""
        going = {each.key.stream: each.versions for each in doomed}
        written = [json.dumps(text, ensure_ascii=False)[1:-1].casefold() for text in self._texts]
        streams: dict[str, None] = {}
        for _, record in log.store.scan() if written else ():
            versions = going.get(record.stream, ())
            if not (versions is None or record.version in versions or record.erased or record.stream in streams):
                payload = (record.header + record.data).decode(errors="replace").casefold()
                if any(each in payload and _stands_in(each, payload) for each in written):
                    streams[record.stream] = None
        return list(filter(None, map(log.key_if_stored, streams)))


def _stands_in(word: str, text: str) -> bool:
    """As a whole word, which in JSON may follow an escaped line feed, and is no field's name."""
    return bool(re.search(rf'(?:(?<![a-z0-9])|(?<=\\[nt])){re.escape(word)}(?![a-z0-9]|":)', text))
