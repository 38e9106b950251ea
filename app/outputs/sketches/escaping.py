"""Anyone's text, made safe for Markdown or LaTeX. A formula is kept only if all of it is known to be harmless."""

import html
import re
from collections.abc import Callable
from importlib.resources import files

from pylatexenc.latexencode import UnicodeToLatexEncoder

_COMMANDS = frozenset((files(__package__) / "templates/commands.txt").read_text("utf-8").split())
_ENVIRONMENTS = {"aligned", "gathered", "cases", "array", *(f"{form}matrix" for form in ("", "small", *"pbBvV"))}
_FORMULA = re.compile(
    r"\$\$(?P<dollars>.+?)\$\$|\\\[(?P<brackets>.+?)\\\]|\\\((?P<round>.+?)\\\)"
    r"|\\begin\{(?P<name>(?:equation|align|gather)\*?)\}(?P<lines>.+?)\\end\{(?P=name)\}"
    r"|(?<!\\)\$(?P<dollar>(?:[^$\\]|\\.)+)\$(?!\d)"
)
_TOKEN = re.compile(r"\\(?:begin|end)\{[a-zA-Z]+\}|\\[a-zA-Z]+|\\.?|\^\^|.")
_SIGNS = frozenset("\\" + sign for sign in ",;:! {}|%#&_")
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN_SIGNS = str.maketrans({sign: "\\" + sign for sign in "\\`*_[]{}#|~$"})
_MARKDOWN_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=:%]))")
_ENCODER = UnicodeToLatexEncoder(
    replacement_latex_protection="braces-all",
    unknown_char_policy=lambda character: f"(U+{ord(character):04X})",
    unknown_char_warning=False,
)


def as_markdown(text: object) -> str:
    """On one line, so that it can't open a block of its own."""
    return _MARKDOWN_START.sub(r"\1\\", _converted(text, _markdown_words, _markdown_formula))


def as_latex(text: object) -> str:
    return _converted(text, _ENCODER.unicode_to_latex, _latex_formula)


def _converted(value: object, words: Callable[[str], str], formula: Callable[[str, bool], str]) -> str:
    text = _INVISIBLE.sub("\ufffd", " ".join(str(value).split()))
    pieces, done = [], 0
    for found in _FORMULA.finditer(text):
        inline = found["dollar"] or found["round"]
        body = inline or found["dollars"] or found["brackets"] or rf"\begin{{aligned}}{found['lines']}\end{{aligned}}"
        if body.strip() and _is_harmless(body.strip()):
            pieces += [words(text[done : found.start()]), formula(body.strip(), not inline)]
            done = found.end()
    return "".join((*pieces, words(text[done:])))


def _is_harmless(formula: str) -> bool:
    """Only listed commands, and nothing that is left open or that closes what the page opened."""
    closers: list[str] = []
    for token in _TOKEN.findall(formula):
        if token.startswith(r"\begin{") and token[7:-1] in _ENVIRONMENTS:
            closers.append(r"\end" + token[6:])
        elif token in ("{", r"\left"):
            closers.append("}" if token == "{" else r"\right")
        elif token in ("}", r"\right") or token.startswith(r"\end{"):
            if not closers or closers.pop() != token:
                return False
        elif token in ("&", r"\\"):
            if not closers or (token == "&" and not closers[-1].startswith(r"\end")):
                return False
        elif token in ("^^", "%", "#", "$", "`") or (
            token.startswith("\\") and token not in _SIGNS and token[1:] not in _COMMANDS
        ):
            return False
    return not closers


def _markdown_words(text: str) -> str:
    return html.escape(text.translate(_MARKDOWN_SIGNS), quote=False)


def _markdown_formula(body: str, displayed: bool) -> str:
    # A reader that knows no mathematics takes this for Markdown, so it may hold neither a tag nor a link.
    body = body.replace("<", r"\lt ").replace(">", r"\gt ").replace("](", "] (").strip()
    return f"$${body}$$" if displayed else f"${body}$"


def _latex_formula(body: str, displayed: bool) -> str:
    body = "".join(c if " " <= c <= "~" else rf"{{\text{{{_ENCODER.unicode_to_latex(c)}}}}}" for c in body)
    return rf"\[{body}\]" if displayed else rf"\({body}\)"
