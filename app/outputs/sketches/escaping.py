"""Anyone's text, made safe for Markdown or LaTeX. A formula is kept only if all of it is known to be harmless."""

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from prooftrail.outputs.sketches.characters import in_text
from prooftrail.outputs.sketches.formulas import typeset

_FORMULA = re.compile(
    r"\$\$(?P<dollars>.+?)\$\$|\\\[(?P<brackets>.+?)\\\]|\\\((?P<round>.+?)\\\)"
    r"|\\begin\{(?P<name>(?:equation|align|gather)\*?)\}(?P<lines>.+?)\\end\{(?P=name)\}"
    r"|(?<!\\)\$(?P<dollar>(?:[^$\\]|\\.)+)\$(?!\d)"
)
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN_SIGNS = str.maketrans({sign: "\\" + sign for sign in "\\`*_[]{}#|~$"})
_MARKDOWN_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=:%]))")
_LONGEST_WORD = 240
_LONGEST_PARAGRAPH = 20_000
"""TeX holds a line of the file, and a paragraph, whole in buffers of a fixed size."""


class _Formula(NamedTuple):
    typed: str
    latex: str
    displayed: bool


def as_markdown(text: object) -> str:
    """On one line, so that it can't open a block of its own."""
    written = (
        _markdown_words(p) if isinstance(p, str) else _markdown_formula(p.typed, p.displayed) for p in _parts(text)
    )
    return _MARKDOWN_START.sub(r"\1\\", "".join(written))


def as_latex(text: object) -> str:
    written, word, paragraph = [], 0, 0
    for piece in _latex_pieces(text):
        word, paragraph = 0 if piece == " " else word + len(piece), paragraph + len(piece)
        written.append(piece)
        if paragraph > _LONGEST_PARAGRAPH:
            written.append("\\endgraf\n")
            word = paragraph = 0
        elif word > _LONGEST_WORD:
            written.append(r"\allowbreak{}")
            word = 0
    return "".join(written)


def _latex_pieces(text: object) -> Iterator[str]:
    for part in _parts(text):
        if isinstance(part, str):
            yield from map(in_text, unicodedata.normalize("NFC", part))
        else:
            yield rf"\[{part.latex}\]" if part.displayed else rf"\({part.latex}\)"


def _parts(value: object) -> Iterator[str | _Formula]:
    text, done = _INVISIBLE.sub("\ufffd", " ".join(str(value).split())), 0
    for found in _FORMULA.finditer(text):
        inline = found["dollar"] or found["round"]
        body = inline or found["dollars"] or found["brackets"] or rf"\begin{{aligned}}{found['lines']}\end{{aligned}}"
        if latex := typeset(body.strip()):
            yield text[done : found.start()]
            yield _Formula(body.strip(), latex, not inline)
            done = found.end()
    yield text[done:]


def _markdown_words(text: str) -> str:
    return html.escape(text.translate(_MARKDOWN_SIGNS), quote=False)


def _markdown_formula(body: str, displayed: bool) -> str:
    # A reader that knows no mathematics takes this for Markdown, so it may hold neither a tag nor a link.
    body = body.replace("<", r"\lt ").replace(">", r"\gt ").replace("](", "] (").strip()
    return f"$${body}$$" if displayed else f"${body}$"
