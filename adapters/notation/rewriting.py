"""A table of spellings, applied in order."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias

Replacement: TypeAlias = str | Callable[[re.Match[str]], str]


class Rewriting:
    """The patterns are compiled on first use, so that importing a table costs nothing."""

    def __init__(self, rules: list[tuple[str, Replacement]]) -> None:
        self._rules = rules

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Replacement]]:
        return [(re.compile(pattern), replacement) for pattern, replacement in self._rules]

    def __call__(self, text: str) -> str:
        for pattern, replacement in self._compiled:
            # Searching is much quicker than substituting nothing.
            if pattern.search(text):
                text = pattern.sub(replacement, text)
        return text
