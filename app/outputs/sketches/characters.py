"""Any character, in the fonts that every TeX has: Computer Modern's and the AMS's."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files

from pylatexenc.latexencode import get_builtin_uni2latex_dict

SYMBOLS = frozenset("\\" + name for name in (files(__package__) / "templates/symbols.txt").read_text("utf-8").split())
"""The commands for math mode that take no argument."""

_KNOWN = get_builtin_uni2latex_dict()
_ALPHABET = re.compile(r"\\math(?:bb|cal|scr|frak)\{[A-Z]\}")
_MATH = {
    **{"⊨": r"\vDash", "⊢": r"\vdash", "⊤": r"\top", "⊥": r"\bot", "¬": r"\neg", "−": "-", "⁄": "/", "√": r"\surd"},
    **{"×": r"\times", "÷": r"\div", "±": r"\pm", "·": r"\cdot", "•": r"\bullet", "°": r"{{}^\circ}", "′": "{{}'}"},
    **{"→": r"\to", "←": r"\gets", "↑": r"\uparrow", "↓": r"\downarrow", "⟹": r"\implies", "⟺": r"\iff"},
    **{"⟨": r"\langle", "⟩": r"\rangle", "⌊": r"\lfloor", "⌋": r"\rfloor", "⌈": r"\lceil", "⌉": r"\rceil"},
    **{"∎": r"\blacksquare", "△": r"\triangle", "✓": r"\checkmark", "…": r"\dots", "‖": r"\|", "µ": r"\mu"},
}
_TEXT = {
    **{sign: "\\" + sign for sign in "#%&_{}"},
    **{"\\": r"\textbackslash", "<": r"\textless", ">": r"\textgreater", "|": r"\textbar", "$": r"\textup{\char36}"},
    **{"^": r"\^{}", "~": r"\~{}", '"': "''", "`": "`", "‘": "`", "’": "'", "“": "``", "”": "''", "–": "--"},
    **{"—": "---", "ß": r"\ss", "æ": r"\ae", "Æ": r"\AE", "œ": r"\oe", "Œ": r"\OE", "ø": r"\o", "Ø": r"\O"},
    **{"ł": r"\l", "Ł": r"\L", "ı": r"\i", "§": r"\ensuremath{\mathsection}", "£": r"\textit{\char36}"},
}
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", "`'^~=u.\"rHvc", strict=True)
)
_CYRILLIC = {
    **dict(zip("ЊЉЏЭІЄЂЋњљџэієђћЮЖЙЁ", range(20), strict=True)),
    **dict(zip("Яюжйё", range(23, 28), strict=True)),
    **dict(zip("АБЦДЕФГХИЈКЛМНОПЧРСТУВЩШЫЗ", range(65, 91), strict=True)),
    **dict(zip("абцдефгхијклмнопчрстувщшыз", range(97, 123), strict=True)),
    **{"я": 31, "Ь": 94, "Ъ": 95, "ь": 126, "ъ": 127},
}
"""Their places in the font that the template's `\\cyr` uses."""


@lru_cache(4096)
def in_math(character: str) -> str | None:
    """None if it is no mathematical sign."""
    if character in _MATH:
        return _MATH[character]
    command: str = _KNOWN.get(ord(character), "").removeprefix(r"\ensuremath{")
    for each in (command, command.removesuffix("}")):
        if each in SYMBOLS or _ALPHABET.fullmatch(each):
            return each
    form, plain = unicodedata.decomposition(character).partition(" ")[0], unicodedata.normalize("NFKC", character)
    if form == "<fraction>" and re.fullmatch(r"\d+⁄\d+", plain):
        return r"\tfrac{" + plain.replace("⁄", "}{") + "}"
    if form in ("<super>", "<sub>") and re.fullmatch(r"[a-zA-Z0-9+−=()]", plain):
        return "{{}" + ("^" if form == "<super>" else "_") + plain.replace("−", "-") + "}"
    return None


@lru_cache(4096)
def in_text(character: str) -> str:
    """What these fonts lack is given by its code point."""
    if character in _TEXT:
        return "{" + _TEXT[character] + "}"
    if " " <= character <= "~":
        return character
    if character in _CYRILLIC:
        return rf"\cyr{{{_CYRILLIC[character]}}}"
    if sign := in_math(character):
        return rf"\ensuremath{{{sign}}}"
    base, *marks = list(unicodedata.normalize("NFKD", character))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return "{\\" + _ACCENTS[marks[0]] + "{" + base + "}}"
    if (plain := unicodedata.normalize("NFKC", character)) != character:
        return "".join(map(in_text, plain))
    return f"(U+{ord(character):04X})"
