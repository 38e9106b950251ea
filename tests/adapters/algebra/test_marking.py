from pathlib import Path

import pytest
import yaml

from prooftrail.adapters.algebra.checker import AlgebraChecker
from prooftrail.adapters.algebra.misconceptions import catalogue, pattern
from prooftrail.adapters.language.algebra.symbols import WORDS
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.vocabulary import Vocabulary
from prooftrail.adapters.maths.lines.terms import letters
from prooftrail.domain.solution.submission import Step
from tests.adapters.algebra.marked import marked, problem, statuses

PAPERS = yaml.safe_load((Path(__file__).parents[3] / "benchmarks/algebra.yaml").read_text("utf-8"))
ALLOWED = {"v": ["verified"], "n": ["noted", "verified"], "r": ["refuted"], "c": ["cascading_error"]}


@pytest.mark.parametrize("paper", PAPERS, ids=lambda paper: f"{paper[0]} {paper[1]}")
def test_typed_papers_are_marked_as_labelled(paper):
    goal, givens, expected, (low, high), *lines = paper
    steps, grade = marked(problem(goal, *givens), *lines)
    assert all(status in ALLOWED[each] for status, each in zip(statuses(steps), expected, strict=True)), statuses(steps)
    assert not grade.provisional
    assert low <= grade.points <= high


@pytest.mark.parametrize(
    ("question", "lines", "name", "points"),
    [
        (problem("Solve x² = 7x"), ["x = 7", "so x = 7"], "lost_root", 40),
        (problem("Solve √(x + 6) = x"), ["x + 6 = x²", "x = 3 or x = -2"], "extra_root", 65),
        (problem("Solve 1 - 3x < 7"), ["-3x < 6", "x < -2"], "unflipped", 40),
        (problem("Integrate cos x"), ["sin x"], "no_constant", 65),
        (problem("Simplify √8 + √2"), ["√10"], "roots_added", 0),
        (problem("Expand (y + 5)²"), ["y² + 25"], "power_of_sum", 0),
        (problem("Differentiate x sin x"), ["cos x"], "factor_by_factor", 0),
    ],
)
def test_an_error_is_named_and_priced(question, lines, name, points):
    steps, grade = marked(question, *lines)
    assert [step.finding.misconception for step in steps if step.verdict.status == "refuted"] == [
        catalogue()[name].name
    ]
    assert grade.points == points


def test_a_slip_is_shown_by_a_value_and_keeps_most_marks():
    steps, grade = marked(problem("Solve 4x + 7 = 31"), "4x = 26", "x = 6.5")
    assert statuses(steps) == ["refuted", "cascading_error"]
    assert "x = 6 satisfies the question" in steps[0].verdict.reason
    assert (steps[0].verdict.error_type, grade.points) == ("arithmetic_slip", 65)


def test_factors_with_their_signs_swapped_are_a_slip():
    [step, _], grade = marked(problem("Solve x² - x - 6 = 0"), "(x + 3)(x - 2) = 0", "x = -3 or x = 2")
    assert (step.finding.misconception, step.finding.slip, grade.points) == (None, True, 65)


def test_an_answer_alone_earns_only_itself_where_working_is_required():
    assert marked(problem("Solve 4x = 8"), "x = 2")[1].points == 100
    assert marked(problem("Solve 4x = 8", working="required"), "x = 2")[1].points == 35


@pytest.mark.parametrize("line", ["x = (2 +", "x^9999 = 1", "(x + y + 1)^60 = 2", "9^9^9^9 = x", "q + x = 3"])
def test_a_line_beyond_the_checker_is_unclear_and_free(line):
    steps, grade = marked(problem("Solve 4x = 8"), line, "x = 2")
    assert statuses(steps) == ["unclear", "verified"]
    assert (grade.provisional, grade.points) == (True, 100)


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("Ponder x", "what to do"),
        ("Solve for x", "no equation"),
        ("Prove x + 1 = x", "no identity"),
        ("Solve sin x = 0", "trig"),
    ],
)
def test_a_problem_that_cannot_be_marked_is_refused(goal, cause):
    [finding] = AlgebraChecker().check(problem(goal), [])
    assert cause in finding.refused


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (problem("Solve √(x + 6) = x"), "x = 3"),
        (problem("Solve x² ≥ 4"), "x ≤ -2 or x ≥ 2"),
        (problem("Solve for x and y", "x + y = 3", "x - y = 1"), "x = 2, y = 1"),
        (problem("Make t the subject of v = u + at"), "t = (-u + v)/a"),
        (problem("Factorise x² - 1"), "(x + 1)(x - 1)"),
        (problem("Integrate 2x"), "x² + c"),
        (problem("Differentiate x sin x"), "x · cos(x) + sin(x)"),
    ],
)
def test_solve_gives_an_answer_that_the_checker_accepts(question, answer):
    worked = AlgebraChecker().solve(question)
    assert (worked.proved, worked.answer) == (True, answer)


def test_the_recheck_finds_a_stored_verdict_that_is_wrong():
    question, lines = problem("Solve 4x = 8"), [Step(text="x = 3")]
    [step], _ = marked(question, "x = 3")
    assert not list(AlgebraChecker().recheck(question, lines, [step.finding]))
    [fault] = AlgebraChecker().recheck(question, lines, [step.finding.model_copy(update={"truth": "true"})])
    assert fault.startswith("step 1: it is stored as true")


def test_a_misconception_brings_in_no_letter_of_its_own():
    for old, new in (rule for each in catalogue().values() for rule in each.rules):
        assert letters(pattern(new)) <= letters(pattern(old))


@pytest.mark.parametrize("entry", Vocabulary("algebra").entries, ids=lambda entry: entry.example)
def test_each_wording_is_found_in_its_example(entry):
    assert entry.role in {token.kind for token in WORDS.tag(lex(entry.example))}
