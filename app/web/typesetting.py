"""Text with its mathematics as MathML. Whatever can't be typeset safely and with its meaning stays text."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape

_LONGEST = 600
_INSIDE = rf"(.{{1,{_LONGEST}}}?)"
_DELIMITED = re.compile(
    rf"\$\${_INSIDE}\$\$|\$(?=\S)([^$\n]*?[^\s$\\])\$(?!\d)|\\\({_INSIDE}\\\)|\\\[{_INSIDE}\\\]", re.DOTALL
)
# Atomic, since a long number can otherwise be split into terms in exponentially many ways.
_TERM = (
    r"(?>\\[a-zA-Z]+|(?:[A-Z](?:['′]{1,3}|[₀-₉]{1,2})?){1,4}(?![a-z])|[a-zα-ω](?![a-zA-Z'’])|\d+(?:[.,]\d+)*"
    r"|(?<= )!=|[-+−×·*/=≈≠<>≤≥≅∼∥⊥⟂∠△√°²³^_{}()])"
)
_BARE = re.compile(rf"(?<![\w'’^.\\!]){_TERM}(?: ?{_TERM})+(?!\w)")
_WORTH_IT = frozenset("=≈≠≤≥≅∼∥⊥⟂^\\")
_MISREAD = re.compile(
    r"""
      [\^_]\s*\d[.,]?\d                     # LaTeX raises only the 1 of 2^10
    | [\^_]\s*(?:[(\[√.]|[-+−]\s*[\w(\\{])  # and only the first sign of x^(n+1) or x^-1
    | \\sqrt\s*[-(]
    | \d\s+\d                               # it would join the numbers of 2 1/2
    | !=|<=|>=|=>|=<|==|/=|<>|->            # it would set these signs apart, and n!=6 has two meanings
    | &\#
    | \\(?:def|(?:re)?newcommand|newenvironment|DeclareMathOperator)
    """,
    re.VERBOSE,
)
_MISREAD_BARE = re.compile(
    r"""
      [\^_]\s*(?:\w\w|[^\w\s{\\])
    | \*\s*\*
    | ^\s*[\^_²³]
    """,
    re.VERBOSE,
)
_DIGRAPH = re.compile(r"(?<=\s)!=(?!=)|(?<![<=>])[<>]=(?![=>])")
_SIGNS = {"!=": "≠", "<=": "≤", ">=": "≥"}
_ARGUMENT = re.compile(r"(?:[\^_}]|\\[a-zA-Z]+)\{")
_GAP = re.compile(r"(?<=[\w)°]) (?=[\w(√])")
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2, "msubsup": 3, "munderover": 3}
_TAGS = {"math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mstyle", "msqrt", "mtable", "mtr", "mtd", *_PARTS}
_ATTRIBUTES = frozenset(
    ["mathvariant", "stretchy", "fence", "form", "accent", "displaystyle", "linethickness", "lspace", "rspace", "width"]
)
_AS_LATEX = str.maketrans({"²": "^{2}", "³": "^{3}", "*": r"\cdot ", "−": "-", "'": "′"})


def typeset(text: object) -> Markup:
    """LaTeX between delimiters, and bare formulas such as ∠AOC = 180° - 2α."""
    text, parts, at = str(text), [], 0
    for found in _DELIMITED.finditer(text):
        parts += [_with_bare(text[at : found.start()]), _mathml(found[found.lastindex or 0]) or escape(found[0])]
        at = found.end()
    return Markup().join([*parts, _with_bare(text[at:])])


def _with_bare(text: str) -> Markup:
    parts, at = [], 0
    for found in _BARE.finditer(text):
        formula = _balanced(found[0]) if len(found[0]) <= _LONGEST else ""
        end, formula = found.start() + len(formula), _with_signs(formula)
        if _WORTH_IT.isdisjoint(formula) or _MISREAD.search(formula) or _MISREAD_BARE.search(formula):
            continue
        # Without its space, √2 x would read as √2x.
        spaced = formula if "\\" in formula else _GAP.sub(r"\\;", formula)
        if not _has_set(formula) and (mathml := _mathml(spaced.translate(_AS_LATEX), "formula bare")):
            parts += [escape(text[at : found.start()]), mathml]
            at = end
    return Markup().join([*parts, escape(text[at:])])


def _with_signs(formula: str) -> str:
    return _DIGRAPH.sub(lambda found: _SIGNS[found[0]], formula)


def _balanced(formula: str) -> str:
    while formula.count("(") > formula.count(")"):
        formula = formula[: formula.rindex("(")].rstrip()
    return formula


def _has_set(formula: str) -> bool:
    """Whether it has a brace that is no command's argument, which LaTeX would drop."""
    return len(_ARGUMENT.findall(formula)) < formula.count("{")


@lru_cache(maxsize=4096)
def _mathml(latex: str, classes: str = "formula") -> Markup | None:
    latex = _with_signs(latex)
    unescaped = re.sub(r"\\.", "", latex)
    if len(latex) > _LONGEST or _MISREAD.search(latex) or unescaped.count("{") != unescaped.count("}"):
        return None
    # A percent sign would begin a comment, and the rest would be lost.
    latex = re.sub(r"\\.|%", lambda found: r"\%" if found[0] == "%" else found[0], re.sub(r"\\not\s*=", "≠", latex))
    try:
        return Markup('<span class="{}">{}</span>').format(classes, _written(convert_to_element(latex)))
    except Exception:
        # The converter raises many kinds of error on LaTeX that it doesn't know.
        return None


def _written(element: Element) -> Markup:
    """Only the elements and attributes that lay out mathematics: no links, styles or handlers."""
    tag, given = element.tag, element.attrib
    text = re.sub(r"&#x([0-9A-Fa-f]+);", lambda found: chr(int(found[1], 16)), element.text or "")
    if tag not in _TAGS or "linebreak" in given or given.get("width", "").startswith("-") or re.match(r"\\\w", text):
        raise ValueError("a browser would hide, overprint or run together a part of it")
    if len(element) != _PARTS.get(tag, len(element)):
        raise ValueError("it lacks a part")
    kept = {k: v for k, v in given.items() if k in _ATTRIBUTES and re.fullmatch(r"[a-z-]+|\d(\.\d+)?\w{0,2}", v)}
    if kept.get("mathvariant", "normal") != "normal":
        variant = kept.pop("mathvariant")
        text = "".join(_styled(character, variant) for character in text)
    if tag == "mo" and text in "()":
        kept.setdefault("stretchy", "false")
    attributes = Markup().join(Markup(' {}="{}"').format(*pair) for pair in kept.items())
    return Markup("<{0}{1}>{2}{3}</{0}>").format(tag, attributes, text, Markup().join(map(_written, element)))


def _styled(character: str, variant: str) -> str:
    """Browsers ignore `mathvariant`, and ℝ is not R."""
    name = unicodedata.name(character, "").replace("LATIN ", "").replace("GREEK ", "").replace("LETTER ", "")
    style = variant.replace("bold-", "bold ").replace("-italic", " italic")
    for prefix in (f"mathematical {style}", style.replace("fraktur", "black-letter")):
        with suppress(KeyError):
            return unicodedata.lookup(f"{prefix} {name}")
    return character
