"""Typesetting never changes what a formula says, and never lets text become markup."""

import random
import re
from xml.etree.ElementTree import fromstring

import pytest

from prooftrail.web.typesetting import typeset

SHAPES = {"msup": "{}^[{}]", "msub": "{}_[{}]", "mfrac": "[{}]/[{}]"}


def tree(text):
    return fromstring(f"<p>{typeset(text)}</p>")


def seen(element):
    parts = [seen(child) + (child.tail or "") for child in element]
    if element.tag in SHAPES:
        return SHAPES[element.tag].format(*parts)
    inside = (element.text or "") + "".join(parts)
    return {"msqrt": f"√[{inside}]", "mspace": " "}.get(element.tag, inside)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("∠AOC = 180° - 2α (angle sum)", "∠AOC=180°−2α (angle sum)"),
        ("x² + y^2 = r^{10}", "x^[2]+y^[2]=r^[10]"),
        (r"\frac{\sqrt{3}}{2} = x", "[√[3]]/[2]=x"),
        (r"So $\frac12 \not= a_{12}$.", "So [1]/[2]≠a_[12]."),
        ("$x = 50% + 3$", "x=50%+3"),
        (r"$x = 50\% + 3$", "x=50%+3"),
        ("A'B² = AB''² + B₁C", "A′B^[2]=AB′′^[2]+B₁C"),
        ("y = √2 x", "y=√2 x"),
        *(("x != y", "x≠y"), ("$x != y$", "x≠y"), ("So 0 <= x >= y.", "So 0≤x≥y."), ("$n! = 6$", "n!=6")),
        ("y = 1/2 x", "y=1/2 x"),
        ("x = 3 (SAS)", "x=3 (SAS)"),
        (r"$\mathbb R \mathcal{AB} \mathbf{uv}$", "ℝ𝒜ℬ𝐮𝐯"),
        (r"$\text{a&lt;b}$", "a&lt;b"),
    ],
)
def test_a_formula_is_typeset_with_its_meaning(text, shown):
    assert tree(text).find(".//math") is not None
    assert seen(tree(text)) == shown


@pytest.mark.parametrize(
    "text",
    [
        *("2^11 - 1 = 2047", "$2^10 = 1024$", "x = 2^1.5", "x = 2^1,5", "x^−1 = 2", "$x^-1$", "x^√2 = 1", "$e^(x+1)$"),
        *("a_12 = 3", "x_(n+1) = 2", r"x = \sqrt(2)", "x = 2**3", "2 1/2 = x", "$2 1/2$", "S = {1, 2}", "S = {1}"),
        *(r"$\cancel{x} + 1$", r"$\phantom{-}1$", r"$1\hspace{-1em}7$", r"$\rlap{1}7$", r"$x = 1 \\ y$", r"$\foo{x}$"),
        *("x!=y", "$n!=6$", "x = 1 => y = 2", "$a <=> b$", "x == 2"),
        *("It costs $5 or $6.", r"$\def\a{\a\a}\a$", "$" + "{" * 290 + "}" * 200 + "$"),
    ],
)
def test_what_would_be_shown_wrongly_stays_as_written(text):
    assert seen(tree(text)) == text


@pytest.mark.parametrize("text", ["1" * 200 + "th", "A" * 200 + "é", "(" * 50_000, r"\(" * 5000], ids=len)
def test_long_runs_are_no_trouble(text):
    assert typeset(text) == text


def test_no_text_becomes_markup_and_no_digit_is_lost():
    pieces = ["<script>", "</math>", '"', "&", "&#x3c;", "%", "{", "}", "^", "_", " ", "=", "x", "1", "27", "(", ")"]
    pieces += [r"\text{<b>}", r"\href{javascript:a}{b}", r"\style{color:red}{c}", r"\frac", r"\sqrt", r"\mathbb"]
    chance, formulas = random.Random(0), 0
    for _ in range(2000):
        text = chance.choice(["{}", "${}$"]).format("".join(chance.choices(pieces, k=chance.randint(1, 7))))
        root = tree(text)
        formulas += root.find(".//math") is not None
        for element in root.iterfind(".//*"):
            assert element.tag == "span" or element.tag.startswith("m"), text
            assert not {"href", "style", "src", "id"} & set(element.attrib), text
        assert len(re.findall(r"\d", seen(root))) == len(re.findall(r"\d", text)), text
    assert formulas > 200
