import pytest
from markdown_it import MarkdownIt
from rich.console import Console

from prooftrail.cli import views
from prooftrail.domain.sketch.attempts import Attempt
from prooftrail.domain.sketch.components import ProofSketch, Theorem
from prooftrail.domain.sketch.mechanical import structural_flaws
from prooftrail.domain.sketch.scores import score
from prooftrail.domain.sketch.validation import PARTS, Validation
from prooftrail.outputs.sketches.documents import latex, markdown
from prooftrail.outputs.sketches.escaping import as_latex, as_markdown


def reported(text):
    theorem, strategy = Theorem(theorem_label="t", theorem_statement=text), {"method": text, "key_steps": [text]}
    step = {"goal": text, "action": text, "justification": text, "uses_labels": ["lem-b"]}
    sketch = ProofSketch(
        statement={"formal": text, "informal": "c1"},
        primary_strategy=strategy | {"method": "c2"},
        secondary_strategy=strategy | {"method": "c3"},
        synthesis={"chosen_method": "c4", "rationale": text, "outline": [text]},
        dependency_ledger=[{"label": "lem-a", "purpose": "c5"}],
        detailed_proof={"overview": "c6", "steps": [step], "conclusion": text},
        deep_dives=[{"challenge": text, "resolution": "c7"}],
        checklist=[{"item": "c8", "satisfied": True}],
        alternatives=[{"approach": text, "trade_off": "c9"}],
        future_work={"extensions": ["c10"]},
        cross_references=[{"label": "lem-c", "purpose": "c11", "status": "found"}],
        roadmap=[{"task": text, "effort": "c12"}],
        metadata={"title": text, "summary": "c13"},
    )
    review = {"model": "m", "recommendation": "approved", **{part: {"score": 5, "confidence": 4} for part in PARTS}}
    decision = {"decision": "approved", "summary": text}
    validation = Validation(reviews=[review] * 2, consensus={}, actions=[], synthesis=text, report=decision)
    flaws = tuple(structural_flaws(sketch, theorem, {}))
    scores = score(sketch, flaws, validation, 60)
    attempt = Attempt(iteration=1, sketch=sketch, flaws=flaws, validation=validation, scores=scores, tokens=1)
    return {
        **dict.fromkeys(("counterexample", "root_cause", "blessed", "paused")),
        **dict.fromkeys(("revision", "best_iteration", "total_iterations"), 1),
        **{"id": "t", "state": "accepted", "stopped_reason": "threshold_met", "independent_reviewers": True},
        **{"threshold": 60, "scores": [scores.overall], "best_score": scores.overall},
        **{"theorem": theorem.model_dump(mode="json"), "attempts": [attempt.model_dump(mode="json")]},
    }


def terminal(report):
    console = Console(width=200)
    with console.capture() as captured:
        console.print(views.whole({"kind": "sketch", "version": 1, **report}))
    return captured.get()


@pytest.mark.parametrize("write", [markdown, latex, terminal])
def test_a_sketch_is_told_whole_and_unproved(write):
    text = write(reported("$\\frac{\\theta}{2}$ \x1b[2J"))
    missing = [f"lem-{name} (missing from the library)" for name in "ab"]
    for words in (*(f"c{n}\n" for n in range(1, 14)), *missing, "90 of 100", "Nothing has proved", r"\frac{\theta}"):
        assert words in text
    assert "lem-c (missing" not in text
    assert "\x1b[2J" not in text


@pytest.mark.parametrize("write", [markdown, latex, terminal])
def test_a_refuted_theorem_shows_its_counterexample(write):
    text = write(reported("x") | {"attempts": [], "best_iteration": None, "counterexample": "n = 40"})
    assert "Counterexample: n = 40" in text
    assert "Score" not in text


@pytest.mark.parametrize("text", ["<b>x</b>", "$<b>x</b>$", "![x](y)", "$![x](y)$", "a\n\n# b", "```", "1. a", "---"])
def test_text_adds_no_markup_to_the_markdown(text):
    def shape(words):
        tokens = MarkdownIt().parse(markdown(reported(words)))
        return [[token.type, *(c.type for c in token.children or () if c.type != "text")] for token in tokens]

    assert shape(text) == shape("plain")


@pytest.mark.parametrize(
    "formula",
    [r"\input{a}", r"\write18{a}", r"\def\a{b}", "^^5cinput", r"\csname a\endcsname", r"\end{document}", "a}", "a%"],
)
def test_an_unlisted_formula_is_printed_as_text(formula):
    for text in (formula, f"${formula}$", rf"\[\text{{{formula}}}\]"):
        assert formula not in latex(reported(text)).removesuffix("\\end{document}\n")


def test_mathematics_is_kept_and_specials_are_escaped():
    assert as_latex(r"5% of $a_1 < \nu$ & b_2") == r"5{\%} of \(a_1 < \nu\) {\&} b{\_}2"
    assert as_markdown(r"\(a_1 < \nu\) b_2") == r"$a_1 \lt  \nu$ b\_2"
    cases = r"\begin{cases} 1 & x \\ 0 & y \end{cases}"
    assert as_latex(f"$${cases}$$") == rf"\[{cases}\]"
