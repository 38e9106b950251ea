"""Cuts a line at its connectives, such as "so", "because" and commas, leaving what is in brackets whole."""

import re
from itertools import takewhile
from typing import Literal, NamedTuple

from prooftrail.adapters.language.errors import NotationError

_MAX_PIECES = 40
_MAX_BRACKETS = 20
_CONNECTIVE = re.compile(
    r"(?P<open>[(\[])|(?P<close>[)\]])"
    r"|(?P<so>[∴⇒⇔]|\b(?:so that|so|therefore|hence|thus|then|consequently|whence|it follows that|implies(?: that)?"
    r"|(?:which|this|that) (?:gives(?: us)?|means|implies|shows|yields)(?: that)?|giv(?:es|ing)(?: us)?|yields"
    r"|we (?:get|obtain|have|find|see|conclude)(?: that)?)\b)"
    r"|(?P<since>∵|\b(?:since|because(?! of)|(?<!same )(?-i:[Aa]s)(?= ))\b)"
    r"|(?P<by>\t| \| |—|\b(?:by|from|using|because of|due to|according to|via|reason:)(?![a-z])"
    # A dash brings in a reason, unless it subtracts a quantity that is spelled out.
    r"| --? (?=(?!sin|cos|tan|arc|ang(?!les|le sum)|are|rad(?!ii)|per|sqr|dia|len|mea|hei|cir|ref|maj|min)"
    r"(?-i:[A-Z]?[a-z]{3}|[SA]{3}|CPCTC?|RHS|HL)))"
    r"|(?P<stop>;|(?<!\b(?:alt|int|opp|def|ext|thm))(?<!\beq)(?<!\.\w)(?<!corr|vert|isos)\. (?-i:(?![a-z]{2})))"
    r"|(?P<comma>(?<!\d),|,(?!\d)|(?<! ): )"
    r"|(?P<also>\b(?:and|with|where|into)\b|&)",
    re.IGNORECASE,
)


class Piece(NamedTuple):
    after: Literal["start", "so", "since", "by", "stop", "comma", "also"]
    """The connective before it. Of several in a row, the one that says most."""
    start: int
    end: int


def pieces_of(text: str) -> list[Piece]:
    pieces: list[Piece] = []
    after, start, depth = "start", 0, 0
    for match in [*_CONNECTIVE.finditer(text), None]:
        kind = match.lastgroup if match else "stop"
        if kind in ("open", "close"):
            depth += 1 if kind == "open" else -1
            if depth > _MAX_BRACKETS:
                raise NotationError("it is nested too deeply")
        elif not depth or not match:
            end = match.start() if match else len(text)
            if text[start:end].strip(" :"):
                pieces.append(Piece(after, start, end))  # type: ignore[arg-type]
                after = kind or ""
            elif kind in ("so", "since", "by") and not (kind == "so" and after == "since"):
                after = kind
            elif kind == "also" and after == "comma":
                after = "also"
            start = match.end() if match else end
    if len(pieces) > _MAX_PIECES:
        raise NotationError("it has too many parts")
    return pieces


def turning_point(pieces: list[Piece], start: int) -> int | None:
    """ "Since A and B, C" turns from its grounds to its conclusion at the last comma."""
    grounds = takewhile(lambda place: pieces[place].after != "since", range(start + 1, len(pieces)))
    return max((place for place in grounds if pieces[place].after == "comma"), default=None)


def last_bracket(text: str) -> tuple[str, str] | None:
    """The text before a closing bracket's partner, and the text inside."""
    if text.endswith((")", "]")):
        depth = 0
        for place in range(len(text) - 1, -1, -1):
            depth += (text[place] in ")]") - (text[place] in "([")
            if not depth:
                return text[:place], text[place + 1 : -1].strip()
    return None
