"""Anyone's text, with nothing in it that a terminal or a spreadsheet would act on."""

import re

# Control characters, the marks that reorder a line, halves of surrogate pairs, and two that XML can't hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str, blanks: str = "\t\n") -> str:
    """On one line. Each of `blanks` becomes a space, and the others are spelt out, as \\x1b."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in blanks else ascii(found[0])[1:-1], text)
