"""Text with its mathematics as MathML. Whatever can't be typeset safely stays text."""

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape

_DELIMITED = re.compile(r"\$\$(.+?)\$\$|\$(?=\S)([^$\n]*?[^\s$\\])\$(?!\d)|\\\((.+?)\\\)|\\\[(.+?)\\\]", re.DOTALL)
_TERM = r"(?:\\[a-zA-Z]+|[A-Z]{1,4}(?![a-z])|[a-zα-ωπ](?![a-zA-Z'’])|\d+(?:\.\d+)?|[-+−×·*/=≈≠<>≤≥≅∼∥⊥⟂∠△√°²³^_{}()])"
_BARE = re.compile(rf"(?<![\w'’]){_TERM}(?: ?{_TERM})+(?!\w)")
_WORTH_IT = re.compile(r"[=≈≠≤≥≅∼∥⊥⟂^\\]")
_LONGEST = 600
_TAGS = frozenset(
    [
        "math",
        "mrow",
        "mi",
        "mn",
        "mo",
        "mtext",
        "mspace",
        "mfrac",
        "msqrt",
        "mroot",
        "msub",
        "msup",
        "msubsup",
        "munder",
        "mover",
        "munderover",
        "mtable",
        "mtr",
        "mtd",
        "mstyle",
        "mpadded",
        "mphantom",
    ]
)
_ATTRIBUTES = frozenset(
    ["mathvariant", "stretchy", "fence", "form", "accent", "displaystyle", "linethickness", "lspace", "rspace", "width"]
)
_AS_LATEX = str.maketrans({"²": "^2 ", "³": "^3 ", "*": r"\cdot ", "−": "-"})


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
        formula = _balanced(found[0])
        # Brackets after ^ or √ group in school notation and not in LaTeX, and so would be shown wrongly.
        safe = _WORTH_IT.search(formula) and not re.search(r"\^\s*(?:[(-]|\w\w)|\d \d", formula)
        if safe and (mathml := _mathml(formula.translate(_AS_LATEX))):
            parts += [escape(text[at : found.start()]), mathml]
            at = found.start() + len(formula)
    return Markup().join([*parts, escape(text[at:])])


def _balanced(formula: str) -> str:
    while formula.count("(") > formula.count(")"):
        formula = formula[: formula.rindex("(")].rstrip()
    return formula


@lru_cache(maxsize=4096)
def _mathml(latex: str) -> Markup | None:
    if len(latex) > _LONGEST or re.search(r"\\(?:def|(?:re)?newcommand|newenvironment|DeclareMathOperator)", latex):
        return None
    try:
        root = convert_to_element(latex)
        return Markup('<span class="formula">{}</span>').format(_written(root))
    except Exception:
        # The converter raises many kinds of error on LaTeX that it doesn't know.
        return None


def _written(element: Element) -> Markup:
    """Only the elements and attributes that lay out mathematics: no links, styles or handlers."""
    tag = element.tag if element.tag in _TAGS else "mrow"
    kept = {
        k: v for k, v in element.attrib.items() if k in _ATTRIBUTES and re.fullmatch(r"[a-z-]+|-?\d(\.\d+)?\w{0,2}", v)
    }
    text = html.unescape(element.text or "")
    if tag == "mo" and text in "()":
        kept.setdefault("stretchy", "false")
    attributes = Markup().join(Markup(' {}="{}"').format(*pair) for pair in kept.items())
    return Markup("<{0}{1}>{2}{3}</{0}>").format(tag, attributes, text, Markup().join(map(_written, element)))
