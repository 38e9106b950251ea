"""The lexer's tables, from symbols.yaml."""

import unicodedata
from pathlib import Path
from typing import Any

from prooftrail.adapters.prepared import read_yaml


def read_data(name: str) -> Any:
    """A data file of this package."""
    return read_yaml(Path(__file__).parent / name, as_text=True)


_DATA = read_data("symbols.yaml")
DIGRAPHS: dict[str, str] = _DATA["digraphs"]
COMMANDS: dict[str, str] = {name: symbol for symbol, names in _DATA["commands"].items() for name in names.split()}
GREEK: dict[str, str] = _DATA["greek"]
SPACES = {name: int(width) for name, width in _DATA["spaces"].items()}
WORDS, SILENT, TYPEFACES, ENVIRONMENTS, ABBREVIATIONS, AFTER_A_LETTER = (
    frozenset(_DATA[key].split())
    for key in ("words", "silent", "typefaces", "environments", "abbreviations", "after_a_letter")
)
_LOOKALIKES: dict[str, str] = {other: usual for usual, others in _DATA["lookalikes"].items() for other in others}


class _Plain(dict[int, str]):
    """One character for each, so that every place in the text stays where it is."""

    def __missing__(self, code: int) -> str:
        plain = unicodedata.normalize("NFKC", character := chr(code))
        # Folding would also turn x² into x2.
        keeps_its_place = unicodedata.decomposition(character).startswith(("<super>", "<sub>", "<circle>"))
        if character not in _LOOKALIKES and len(plain) == 1 and not keeps_its_place:
            character = plain
        return self.setdefault(code, _LOOKALIKES.get(character, character))


PLAIN = _Plain()
