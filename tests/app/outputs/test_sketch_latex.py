"""Whatever a model writes, pdflatex takes the document."""

import os
import random
import shutil
import subprocess

import pytest

from prooftrail.outputs.sketches import formulas
from prooftrail.outputs.sketches.characters import SYMBOLS
from prooftrail.outputs.sketches.documents import latex
from prooftrail.outputs.sketches.escaping import as_latex
from tests.app.outputs.test_sketch_documents import reported

AWKWARD = r"""
$\text{max_degree}$ $x_1_2$ $\text{for all \alpha}$ $x^2'$ $x'^2$ $x' '$ ${\hat x^a}^b$ $x^a\rm^b$ $a\limits_1$
$\frac{1}$ $x^$ $\left x\right)$ $\big$ $a\over b\over c$ $\middle|$ $\hline$ $\sqrt[$ $\text{a^b & c}$ $\mod$
$\begin{cases}a&b&c\end{cases}$ $\begin{array}a\end{array}$ $\begin{aligned}[a]\\ [b]\\ *\end{aligned}$ $\substack{a&b}$
$$\begin{array}{c|c}\hline a&b\\ \hline\end{array}$$ $\text{\frac12}$ $\mathbb{Ж⅓}$ $\text{é ⊨ 漢}$ $x²³_1$ $\input{a}$
\begin{align}a&=b\nonumber\\[2pt]&=c\end{align} ⊨ ⅓ Теорема Erdős ą þ « 漢 😀 \end{document} ^^5c # $ % & ~ _ " { [
$\dots\boldsymbol{x}$ $\breve{a\ddot{^b}}^1$
"""


@pytest.fixture
def compiles(tmp_path):
    if not shutil.which("pdflatex"):
        reason = "this test needs `pdflatex` on PATH, such as that of Debian's texlive-latex-base"
        (pytest.fail if os.environ.get("PROOFTRAIL_REQUIRE_TEX") else pytest.skip)(reason)

    def run(document):
        (tmp_path / "sketch.tex").write_text(document, encoding="ascii")
        command = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", "sketch.tex"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace", check=False)
        assert done.returncode == 0, done.stdout[-1500:]
        assert (tmp_path / "sketch.pdf").read_bytes().startswith(b"%PDF")

    return run


def saying(*paragraphs):
    return latex(reported("x")).replace("\\end{document}", "\n\n".join([*map(as_latex, paragraphs), "\\end{document}"]))


def test_awkward_text_compiles_in_every_place(compiles):
    report = reported(AWKWARD)
    report["theorem"] |= {"title_hint": AWKWARD, "theorem_label": AWKWARD}
    compiles(latex(report))


def test_every_symbol_and_the_common_scripts_compile(compiles):
    points = (*range(0x530), *range(0x1E00, 0x2800), *range(0x1D400, 0x1D800), *range(0xFB00, 0xFB07), 0xD800, 0xFF04)
    signs = [*sorted(SYMBOLS), *map(chr, points)]
    compiles(saying(*(rf"{sign} \({sign}^{sign}_1 \text{{{sign}}}\)" for sign in signs)))


def test_what_is_very_long_or_deep_compiles(compiles):
    nested = [
        f"${(command + '{') * n}x{'}' * n}$" for command in (*formulas._ARGUMENTS, r"\text", "") for n in (5, 300)
    ]
    wide = [rf"$$\left(\overline{{{sign * n}}}\right)$$" for sign in ("W", r"\iff ", "漢") for n in (100, 1300, 5000)]
    compiles(saying("W" * 30_000, "ж " * 30_000, *nested, *wide))


def jumble(rng, depth=0):
    """Mostly well formed, so that much of it gets past the parser."""
    loose = [
        *"xy1^^__'' []*&~",
        r"\\",
        r"\sum",
        r"\limits",
        r"\over ",
        r"\rm ",
        r"\middle|",
        r"\big(",
        r"\not",
        "²",
        "°",
    ]
    loose += [r"\dots", r"\,", r"\hline ", r"\bmod ", r"\colon ", r"\iint", "é"]
    wrappers = [f"{command}{'{@}' * count}" for command, count in formulas._ARGUMENTS.items()]
    wrappers += [rf"\begin{{{name}}}@\end{{{name}}}" for name in formulas._COLUMNS]
    wrappers += [r"\left(@\right.", r"\text{@}", r"\sqrt[@]{@}", r"\substack{@}", r"\begin{array}{cc}@\end{array}"]
    wrappers += ["{@}", "^{@}", "_{@}"] * 8
    parts = []
    for _ in range(rng.randint(0, 4)):
        first, *rest = rng.choice(wrappers if depth < 3 and rng.random() < 0.45 else loose).split("@")
        parts += [first, *(jumble(rng, depth + 1) + each for each in rest)]
    return "".join(parts)


def test_random_formulas_compile(compiles):
    rng = random.Random(1)
    kept = [formula for formula in (jumble(rng) for _ in range(5000)) if formulas.typeset(formula)]
    assert len(kept) > 1500
    compiles(saying(*(rf"\({formula}\) \[{formula}\]" for formula in kept)))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (r"$\text{max_degree}$", r"\({\text{max{\_}degree}}\)"),
        ("$x_1_2$", r"\(x_1{}_2\)"),
        (r"$\text{all \alpha}$", r"\({\text{all \ensuremath{\alpha}}}\)"),
        (r"$\sum\limits_{i=1}^n \frac12 f'^2$", r"\(\sum\limits _{i=1}^n \frac{1}{2} f'^2\)"),
        ("$α≤b$", r"\(\alpha\leq b\)"),
        ("⊨⅓", r"\ensuremath{\vDash}\ensuremath{\tfrac{1}{3}}"),
        ("Да ő 漢", r"\cyr{68}\cyr{97} {\H{o}} (U+6F22)"),
    ],
)
def test_what_can_be_mended_is_still_set_as_it_was_meant(typed, written):
    assert as_latex(typed) == written
