"""JSON in which a number with a point stays text, as in `"id": 1.10`. Comments and trailing commas are passed over."""

import json
import re
from itertools import islice

from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_JSON_VALUES, MAX_LINES
from prooftrail.inputs.text import refuse_stray_fence

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_VALUE = re.compile(rf'{_STRING}|[\[{{]|[^\s,:"\[\]{{}}]++')
_COMMENT = r"(?://|#)[^\n]*+|/\*(?:[^*]++|\*(?!/))*+\*/"
_CLOSES = rf"(?:\s++|{_COMMENT})*+(?:[\]}}]|\Z)"
_UP_TO_AN_EXTRA = re.compile(rf'((?:{_STRING}|[^"/#,]++|,(?!{_CLOSES}))*+)(?:({_COMMENT}|,)|((?s:.*)))')
_SLIPS = {
    "\t": "write \\t in place of the tab",
    "\n": "the quotation mark is not closed on its line",
    "\\": "write the backslash twice",
    "\xa0": "use an ordinary space in place of the no-break one",
    **dict.fromkeys("“”„‘'", 'write straight double quotes (")'),
}


def load(text: str, name: str, line: int = 1) -> object:
    """`line` is where the text begins in the file called `name`."""
    try:
        try:
            return _DECODER.decode(text)
        except json.JSONDecodeError:
            text = without_extras(text)
        # A quotation mark in a comment may have hidden values from the first count.
        refuse_too_many_values(text, name)
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        if "\n" in text:
            refuse_stray_fence(text, name)
        place = f"{name}, line {line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"{place}: not valid JSON: {_cause(error)}") from error
    except InputError:
        raise
    except ValueError as error:
        cause = "a number has too many digits" if "integer string conversion" in str(error) else error
        raise InputError(f"{name}, line {line}: {cause}") from error
    except RecursionError as error:
        raise InputError(f"{name}, line {line}: is nested too deeply") from error


def without_extras(text: str) -> str:
    """Spaces take the place of comments and trailing commas, so that an error still names its line and column."""

    def blanked(found: re.Match[str]) -> str:
        kept, extra, rest = found.groups("")
        return kept + "\n".join(" " * len(line) for line in extra.split("\n")) + rest

    # Ours, since a JSON5 parser reads "\angle" as "angle", rapidjson reads the id 1.10 as 1.1, json-with-comments
    # moves an error to another line, and none of them knows `#`.
    return _UP_TO_AN_EXTRA.sub(blanked, text, MAX_LINES)


def refuse_too_many_values(text: str, name: str) -> None:
    """Before decoding, since a value of three bytes takes twenty times that in memory."""
    most = MAX_JSON_VALUES
    if sum(map(text.count, ",:[{")) >= most and next(islice(_VALUE.finditer(text), most, None), None):
        raise InputError(f"{name}: has more than {most:,} keys and values; split it into several files")


def _cause(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "it is empty"
    if error.doc.startswith("/*", error.pos) and "*/" not in error.doc[error.pos + 2 :]:
        return "the comment is never closed"
    if error.doc.startswith("```"):
        return "remove the ``` line"
    return next((slip for sign, slip in _SLIPS.items() if error.doc.startswith(sign, error.pos)), error.msg)


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        twice = next(key for key, _ in pairs if mapping.pop(key, pairs) is pairs)
        raise ValueError(f"the key {twice!r} is given twice")
    return mapping


_DECODER = json.JSONDecoder(object_pairs_hook=_without_duplicates, parse_float=str, parse_constant=str)
