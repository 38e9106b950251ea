"""Finds the JSON in a model's reply, with its LaTeX intact."""

import json
import re

from pydantic import ValidationError

# It also finds an object with wrongly quoted keys, lest one inside that be taken for the answer.
_OPENING = re.compile(r"""\{\s*(?:"|'?\w+'?:\s*[\[{"'])|^[ \t]*(?:\{\s*\}|\[\s*[\[\]{"])""", re.MULTILINE)
_ESCAPE = re.compile(r'\\(?:["\\/]|u[0-9a-fA-F]{4}|([A-Za-z]+|.))', re.DOTALL)
# The commands that JSON would take for a new line or a tab, and then a word.
_COMMANDS = (
    "nabla neq neg not notin nmid nleq ngeq nless ngtr ncong nsim nequiv nexists nparallel nsubset nsupset nsubseteq "
    "nsupseteq newline nonumber natural norm nleftarrow nLeftarrow nrightarrow nRightarrow nearrow nwarrow nolimits "
    "noindent theta times tau tan tanh to top tilde tfrac tbrac tbinom tag tt therefore thinspace twoheadrightarrow"
)
_FAMILIES = ("triangle", "text")
# A line may well begin "u = 3" or "e.g.", so these need a further sign.
_DOUBTFUL = ("nu", "ne", "ni")


def json_in(text: str) -> str:
    """The one JSON value in `text`, without fences or prose. Raises ValueError if there isn't exactly one."""
    text = _with_latex_escaped(_without_thoughts(text))
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_unambiguous)
    found, position = set(), 0
    while opening := _OPENING.search(text, position):
        try:
            value, position = decoder.raw_decode(text, opening.end() - len(opening[0].lstrip()))
            found.add(json.dumps(value, ensure_ascii=False, allow_nan=False).encode().decode())
        except (ValueError, RecursionError) as error:
            # Reading on would find a whole object inside a broken one, and take it for the answer.
            raise ValueError(f"its JSON is broken ({error})") from None
    if len(found) != 1:
        raise ValueError("it holds more than one JSON value" if found else "it holds no JSON object")
    return found.pop()


def complaint(error: ValueError) -> str:
    """One line on what is wrong with a reply, for the log and for the model's next attempt."""
    if isinstance(error, ValidationError):
        places = (f"{'.'.join(map(str, e['loc'])) or 'the value'}: {e['msg']}" for e in error.errors()[:5])
        return f"it doesn't fit the schema ({'; '.join(places)})"
    return " ".join(str(error).split()) or "it is malformed"


def _without_thoughts(text: str) -> str:
    for tag in ("think", "thinking", "thought"):
        _, closing, after = text.partition(f"</{tag}>")
        # R1's chat template writes the opening tag itself, so the reply has only the closing one.
        if text.lstrip().startswith(f"<{tag}>") or (closing and not _is_quoted(closing, text)):
            return after
    return text


def _is_quoted(tag: str, text: str) -> bool:
    """Whether the tag first occurs inside the answer, as when the answer quotes a text that has it."""
    text = _with_latex_escaped(text)
    decoder, place, position = json.JSONDecoder(strict=False), text.index(tag), 0
    while opening := _OPENING.search(text, position, place):
        start = opening.end() - len(opening[0].lstrip())
        try:
            position = decoder.raw_decode(text, start)[1]
        except (ValueError, RecursionError):
            if text[:start].strip() in ("", "```", "```json"):
                return True
            position = opening.end()
        if position > place:
            return True
    return False


def _unambiguous(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if any(members[name] != value for name, value in pairs):
        raise ValueError("a key has two values")
    return members


def _with_latex_escaped(text: str) -> str:
    """Models often write LaTeX with single backslashes, and JSON reads \\theta as a tab and "heta"."""
    careless = any(_is_latex(escape[1]) for escape in _ESCAPE.finditer(text))

    def escaped(escape: re.Match[str]) -> str:
        latex = _is_latex(escape[1])
        if escape[1] in _DOUBTFUL and not text.startswith(".", escape.end()):
            before = text[text.rfind('"', 0, escape.start()) + 1 : escape.start()]
            latex = careless or before.count("$") % 2 == 1
        return "\\" + escape[0] if latex else escape[0]

    return _ESCAPE.sub(escaped, text)


def _is_latex(word: str | None) -> bool:
    if word is None or word in ("b", "f", "n", "r", "t"):
        return False
    return word[0] not in "nt" or word in _COMMANDS.split() or (word.startswith(_FAMILIES) and word.islower())
