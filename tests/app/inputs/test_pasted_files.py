"""Files from a chat or from a programmer's editor: in a code fence, with comments, or indented with tabs."""

import json
import re
from pathlib import Path

import pytest
import yaml

from prooftrail.config import load_config
from prooftrail.inputs.documents import documents_in
from prooftrail.inputs.insights import read_insights
from prooftrail.inputs.library import read_library
from prooftrail.inputs.solutions import Submission, read_solutions
from prooftrail.inputs.theorems import read_theorems

EXAMPLES = Path(__file__).parents[3] / "examples"
THALES = (EXAMPLES / "thales.yaml").read_text(encoding="utf-8")
SOLUTION = {"id": "al", "problem": {"goal": "Find x"}, "steps": ["x = 1 // 2, ] /* # */", 'x = 3", }']}


@pytest.fixture
def saved(tmp_path):
    def save(text, name="a.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.fixture
def solution(saved):
    def read(text, name="a.yaml"):
        [record] = read_solutions([saved(text, name)])
        assert isinstance(record, Submission), record
        return record

    return read


@pytest.mark.parametrize("fence", ["```\n{}\n```", "\n```yaml\n{}\n```\n\n", "~~~ json\n{}\n~~~"])
@pytest.mark.parametrize("name", ["a.yaml", "a.json", "a.jsonl", "a.txt"])
def test_a_fence_around_a_file_is_passed_over(solution, fence, name):
    text = json.dumps(SOLUTION)
    assert solution(fence.format(text), name) == solution(text, "plain.json")


def test_a_fence_around_settings_or_a_form_is_passed_over(saved):
    text = "```yaml\r\nrubric: {cascade_policy: harsh}\r\n```"
    assert load_config(saved(text)).rubric.cascade_policy == "harsh"
    assert documents_in(text, "Typed") == [("Typed, line 2", {"rubric": {"cascade_policy": "harsh"}})]


def test_fenced_markdown_keeps_its_own_blocks(saved):
    block = "```{prf:lemma}\n:label: a\n7 is prime.\n```"
    for text in (block, f"```markdown\n{block}\n```", f"````\n{block}\n````", f"```\nx\n```\n{block}"):
        [theorem], [result] = read_theorems([saved(text, "a.md")]), read_library(saved(text, "a.md"))
        assert (theorem.theorem_statement, result.statement) == ("7 is prime.", "7 is prime.")


@pytest.mark.parametrize("name", ["a.json", "a.jsonc"])
def test_json_may_have_comments_and_trailing_commas(solution, name):
    text = json.dumps(SOLUTION, indent="\t").replace("\n\t]", ', // the 3" one\n\t]').replace("\n}", ", /* a\nb */ }")
    assert solution(f"# mine\n{text}\n// end", name) == solution(json.dumps(SOLUTION), "plain.json")


def test_json_lines_may_have_them_too(saved):
    text = '// mine\n{"id": 1.10, "text": "x",},\n{"id": "b", "text": "y"} # last'
    assert [insight[:2] for insight in read_insights([saved(text, "a.jsonl")])] == [("1.10", "x"), ("b", "y")]


@pytest.mark.parametrize("spaces", [2, 4])
def test_yaml_may_be_indented_with_tabs(solution, spaces):
    def tabbed(indent):
        return "\t" * (len(indent[0]) // spaces) + " " * (len(indent[0]) % spaces)

    assert solution(re.sub("(?m)^ +", tabbed, THALES)) == solution(THALES)


@pytest.mark.parametrize(
    "steps",
    [
        "\n\t- text: x = 1 by #2\n\t\treason: given",
        "\n\t- text: x = 1 by #2\n\t  reason: given",
        "\t\n-\ttext:\tx = 1 by #2\n\treason: given",
        " |\n\tx = 1 by #2 | given",
        "\n\tx = 1 by #2 | given",
    ],
)
def test_tabs_cut_no_step_short(solution, steps):
    read = solution(f"problem:\n\tgoal:\tFind angle #1\nsteps:{steps}\n")
    assert (read.problem.goal, [step.text for step in read.steps]) == ("Find angle #1", ["x = 1 by #2 | given"])


def test_yaml_is_read_alike_without_libyaml(solution, monkeypatch):
    with_it = solution(THALES)
    monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    assert solution(THALES) == with_it


def test_a_bracket_may_follow_its_colon():
    assert documents_in("{A:[0,3], B:[1,2]}", "Typed")[0].value == {"A": ["0", "3"], "B": ["1", "2"]}


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("a.json", "", 1, "it is empty"),
        ("a.json", "// mine\n{“id”: 1}", 2, "straight double quotes"),
        ("a.json", '/* a\nb */ {"id": 1,\n"text": "\\angle A",}', 3, "write the backslash twice"),
        ("a.json", '{"id": 1,\n"text": "x\n}', 2, "not closed on its line"),
        ("a.json", '{"id": 1,\n/* "text": "x"}', 2, "the comment is never closed"),
        ("a.json", '{"id": 1,\n,}', 2, "not valid JSON"),
        ("a.json", '```json\n{\n"id" 1}\n```', 3, "not valid JSON"),
        ("a.json", "Here it is:\n```json\n{}\n```", 2, "remove the ``` lines"),
        ("a.yaml", "Sure! Here it is.\n\n```yaml\nid: a\n```", 3, "remove the ``` lines"),
        ("a.yaml", "```yaml\nid: a\n```\n```yaml\nid: b\n```", 1, "remove the ``` lines"),
        ("a.yaml", "id: a\nnotes:\n    by:\n\tof: x", 4, "depends on the width of a tab"),
        ("a.yaml", "tags:\n\t- a\nid: a\nid: b", 4, "the key 'id' is given twice"),
        ("a.yaml", "notes:\n    by: x\n  of: y", 3, "indented differently"),
        ("a.yaml", "id: 'a\ntags: b", 2, "the quotation mark on line 1 is never closed"),
        ("a.yaml", "tags: [a,\n  b\nid: c", 3, "the bracket that opens on line 1"),
        ("a.yaml", "id: a\ntags\nnote: c", 3, "line 2 needs a key and a colon"),
    ],
)
def test_what_has_no_single_meaning_is_refused_at_its_line(saved, name, text, line, cause):
    [bad] = read_insights([saved(text, name)])
    assert re.search(rf"{name}, line {line}\b.*{cause}", bad.error), bad.error
