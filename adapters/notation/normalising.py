"""One spelling for each symbol, whether it came as Unicode, ASCII or LaTeX. Words are left alone."""

import re
import unicodedata

from prooftrail.adapters.notation.latex import from_latex
from prooftrail.adapters.notation.rewriting import Rewriting

_LOOKALIKES = {
    "-": "−–‐‑‒",
    "·": "*×⋅∙∗✕⨯",
    "/": "÷⁄∕",
    ":": "∶",
    "°": "º˚",
    "'": "′’‘",
    '"': "″“”",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "≈": "≒≐",
    "∼": "~∽",
    "≅": "≌",
    "⊥": "⟂",
    "∥": "‖⫽",
    "∠": "∡∢⦟",
    "△": "Δ∆▵▲⊿",
    "⊙": "⨀◯○☉",
    "⌒": "⌢◠⏜͡",
    "⇒": "⟹→⟶⇨",
    "⇔": "⟺↔",
    "|": "∣",
    "…": "⋯",
    ".": "。",
    " ": "\r\n\v\f\x85\u2028\u2029",
    "(": "〖",
    ")": "〗",
    "": "\u200b\u200c\u200d\u2060\ufeff\u00ad",
}
_CHARACTERS = {ord(other): usual for usual, others in _LOOKALIKES.items() for other in others}
# Compatibility folding would turn x² into x2 and 3½ into 31/2.
_FOLDABLE = re.compile(r"[^\x00-\x7f⁰¹²³⁴-⁻ⁿ₀-₉¼-¾⅐-⅞…①-⑳]+")
_BOLD = re.compile(r"(?<![\w)] )(?<![\w)])\*\*(?=\S)([^*]+)\*\*|(?<= )\*\*(?=\S)([^*]+)(?<=\S)\*\*(?![\w(])|`([^`]+)`")
_DIGRAPHS = {"<=>": "⇔", "==>": "⇒", "=>": "⇒", "-->": "⇒", "->": "⇒", ">=": "≥", "<=": "≤", "=/=": "≠"}
_DIGRAPHS |= {"==": "=", "+/-": "±", "...": "…", "∼=": "≅", "=∼": "≅"}
_DIGRAPH = re.compile("|".join(map(re.escape, _DIGRAPHS)))
_RULES = Rewriting(
    [
        # "5!=120" is about a factorial.
        (r"(?<=\s)!=|(?<=[A-Z])!=", "≠"),
        (r"(?<=[\d)xyz])\s*\^\s*(?:[o°]|\(o\))(?![a-z])", "°"),
        (r"(?<=[\d)]) +[xX] +(?=[\d(√π])|(?<=\d)x(?=\d)", " · "),
        (r"(?<![\t ]) *\t\s*", "\t"),
        (r"  +", " "),
    ]
)


def normalise(text: str) -> str:
    """The text with its symbols in their usual spelling. A tab stays, since it may part two columns."""
    text = from_latex(text).replace("**", "^").translate(_CHARACTERS)
    if not text.isascii():
        text = _FOLDABLE.sub(_folded, text).translate(_CHARACTERS)
        text = re.sub(r"(\d ?)?([¼-¾⅐-⅞])", _spell_fraction, text)
    text = _DIGRAPH.sub(lambda digraph: _DIGRAPHS[digraph[0]], text)
    return _RULES(text).strip()


def without_markdown(text: str) -> str:
    """Without the marks of bold type and of code. In "2**3" the stars are a power, and stay."""
    return _BOLD.sub(lambda match: match[match.lastindex or 0], text)


def _folded(run: re.Match[str]) -> str:
    """Plain characters for styled ones. A raised or lowered one keeps its place: 2ˣ is not 2x."""
    plain = unicodedata.normalize("NFKC", run[0])
    places = [unicodedata.decomposition(character).partition(" ")[0] for character in run[0]]
    if plain in ("st", "nd", "rd", "th") or not {"<super>", "<sub>"}.intersection(places):
        return plain
    if len(plain) == 1 and plain.isalpha() and not run.string[run.end() : run.end() + 1].isdigit():
        return f"{'^' if places == ['<super>'] else '_'}({plain})"
    return run[0]


def _spell_fraction(match: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", match[2]).replace("⁄", "/")
    return f"{match[1].strip()} {fraction}" if match[1] else f"({fraction})"
