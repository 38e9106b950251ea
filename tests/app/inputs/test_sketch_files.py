import json
from pathlib import Path

import pytest

from prooftrail.errors import InputError
from prooftrail.inputs.library import read_library
from prooftrail.inputs.theorems import read_theorems

EXAMPLES = Path(__file__).parents[3] / "examples"
CLAIM = r"$\theta \neq \frac{\nu}{2}$"


def read(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    return list(read_theorems([tmp_path / name]))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", f'theorem_label: t\ntheorem_statement: "{CLAIM}"'),
        ("a.jsonl", json.dumps({"theorem_label": "t", "theorem_statement": CLAIM})),
        ("a.md", f"---\nlabel: t\n---\n{CLAIM}"),
        ("a.md", f"# Notes\nHello\n## Theorem {{#t}}\n{CLAIM}\n## Proof\nClear."),
        ("t.md", f"# Halves\n{CLAIM}\n\n**Proof.** Clear."),
        ("a.md", f"# Notes\n:::{{prf:theorem}} Halves\n:label: t\n\n{CLAIM}\n:::\nMore."),
    ],
)
def test_a_theorem_keeps_its_backslashes(tmp_path, name, text):
    [theorem] = read(tmp_path, name, text)
    assert (theorem.theorem_label, theorem.theorem_statement) == ("t", CLAIM)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", r'{"label": "t", "statement": "\frac12"}', "backslash twice"),
        ("a.yaml", "label: t\nstatement: x\noperator_note: y", "did you mean 'operator_notes'"),
        ("a.yaml", "label: t", "theorem_statement is missing"),
        ("a.md", "\n```{prf:theorem}\nx", "line 2: the {prf:theorem} block is never closed"),
        ("a.md", "---\na: [\n---\nx", "front matter"),
        ("a.md", "", "holds no theorem"),
    ],
)
def test_a_bad_theorem_names_its_file_and_cause(tmp_path, name, text, cause):
    [bad] = read(tmp_path, name, text)
    assert name in bad.error
    assert cause in bad.error


def test_the_examples_are_read():
    [theorem] = read_theorems([EXAMPLES / "theorem.yaml"])
    assert r"\varepsilon" in theorem.operator_notes
    assert [(result.label, result.depends_on) for result in read_library(EXAMPLES / "library")] == [
        ("def-convergence", ()),
        ("def-bounded", ()),
        ("lem-triangle", ()),
        ("lem-convergent-bounded", ("def-convergence", "def-bounded", "lem-triangle")),
    ]


def test_comments_and_equations_are_not_results(tmp_path):
    (tmp_path / "a.tex").write_text(
        "% \\begin{lemma}\\label{old} x \\end{lemma}\n"
        r"\begin{thm}\begin{equation}\label{eq} 5\% \end{equation}\label{new} See \ref{eq}, \cref{a,b}.\end{thm}"
    )
    [result] = read_library(tmp_path)
    assert (result.label, result.kind, result.depends_on) == ("new", "theorem", ("a", "b"))
    assert r"5\%" in result.statement


def test_a_duplicate_label_names_both_places(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "a.md").write_text("\n# Lemma {#x}\nOne.")
    (tmp_path / "deep/b.tex").write_text(r"\begin{lemma}\label{x}Two.\end{lemma}")
    with pytest.raises(InputError, match=r"b\.tex, line 1: the label 'x' is also at .*a\.md, line 2"):
        read_library(tmp_path)


LEMMA = "```{prf:lemma} The `gcd`\n:label: b\n7 is prime.\n```"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"```{{prf:proof}}\nClear.\n```\n{LEMMA}", 4),
        (f"```{{note}}\nRead on.\n```\n{LEMMA}", 4),
        (f"````{{note}}\n{LEMMA}\n````", 2),
        (f":::{{note}}\n{LEMMA.replace('```', ':::')}\n:::", 2),
        ("Notes\n" + "".join(f"    {line}\n" for line in LEMMA.split("\n")), 2),
    ],
)
def test_a_result_is_found_after_or_inside_another_block(tmp_path, text, line):
    (tmp_path / "a.md").write_text(text)
    [result] = read_library(tmp_path)
    assert (result.label, result.title, result.statement) == ("b", "The `gcd`", "7 is prime.")
    [bad] = read(tmp_path, "b.md", text.replace(":label:", ":lable:"))
    assert f"line {line + 1}: unknown option" in bad.error
