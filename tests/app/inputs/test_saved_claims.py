"""Insights, theorems, libraries, exports and settings, as people save them."""

import json
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from prooftrail.config import load_config
from prooftrail.errors import InputError
from prooftrail.inputs.insights import read_insights, read_passages
from prooftrail.inputs.library import read_library
from prooftrail.inputs.theorems import read_theorems

ROOT = Path(__file__).parents[3]


@pytest.fixture
def saved(tmp_path):
    def save(text, name="a.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "text",
    [
        "The group has #G = 168",
        "#G = 168",
        "Claim: 91 is prime",
        "It's this:",
        "|G| = 168",
        "[0, 1] is compact",
        "{1, 2} has 4 subsets",
        "'Even' means 2 | n # always",
        r"$f: X \to Y$ is onto",
    ],
)
@pytest.mark.parametrize("gap", [" ", "\n    ", "\xa0"])
def test_a_text_or_a_statement_is_taken_whole(saved, text, gap):
    [insight] = read_insights([saved(f"- id: 007\n  text:{gap}{text}\n  # a note\n  tags: [no]  # another\n")])
    assert insight[:3] == ("007", text, ("no",))
    [theorem] = read_theorems([saved(f"label: 1.10\nstatement:{gap}{text}\n")])
    assert (theorem.theorem_label, theorem.theorem_statement) == ("1.10", text)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ('id: a\ntext: "x # y"  # a note', "x # y"),
        ("id: a\ntext: so\n  #G = 6", "so #G = 6"),
        ("id: a\ntext:  # a note\n  x", "x"),
        ("id: a\ntext: |\n  text: x # y", "text: x # y"),
        ("id: a\nnote: &n x\ntext: *n", "x"),
        ("{id: a, text: GL(3,2) is simple, and small, tags: [b]}", "GL(3,2) is simple, and small"),
        ("id: a\ntext: x\ntags:\nnote:", "x"),
        ("{\n  text: x, id: a\n}", "x"),
        ("-\xa0ID: “a”\n\xa0\xa0Text: x", "x"),
    ],
)
def test_other_ways_to_write_a_text(saved, written, text):
    assert [insight[:2] for insight in read_insights([saved(written)])] == [("a", text)]


@pytest.mark.parametrize("style", [None, '"', "'", "|", ">"])
@pytest.mark.parametrize("flow", [False, True])
def test_yaml_that_a_program_wrote_keeps_its_meaning(saved, style, flow):
    texts = ["a: b # c " * 12 + "d", "it's\n\ntext: x # y\n#z", "[x", "so " * 40 + "it is"]
    records = [{"id": "a", "text": text} for text in texts]
    path = saved(yaml.safe_dump(records, default_style=style, default_flow_style=flow))
    assert [passage.text for passage in read_passages(path)] == texts


def test_tags_may_be_parted_by_commas(saved):
    [insight] = read_insights([saved("id: a\ntext: x\ntags: group, prime\nDepends on: [' b ']")])
    assert (insight.tags, insight.depends_on) == (("group", "prime"), ("b",))


def test_a_key_indented_too_far_does_not_join_the_text(saved):
    [bad] = read_insights([saved("id: a\ntext: x\n  depends_on: [b]")])
    assert "line 3" in bad.error


@pytest.mark.parametrize(
    ("read", "name", "text", "meant"),
    [
        (read_insights, "a.yaml", "di: a\ntext: x", "id"),
        (read_insights, "a.yaml", "id: a\ntext: x\ndependencies: [b]", "depends_on"),
        (lambda paths: read_passages(*paths), "a.yaml", "txt: x", "text"),
        (read_theorems, "a.yaml", "label: a\nstatment: x", "statement"),
        (read_theorems, "a.yaml", "label: a\nstatement: x\ntitel: y", "title"),
        (read_theorems, "a.md", "---\nstatment: x\n---\n", "statement"),
        (read_theorems, "a.md", "```{prf:lemma}\n:lable: a\nx\n```", "label"),
    ],
)
def test_a_misspelt_key_names_the_right_one(saved, read, name, text, meant):
    [bad] = read([saved(text, name)])
    assert f"did you mean {meant!r}?" in bad.error


def test_a_list_saved_as_json_lines(saved):
    [insight] = read_insights([saved('[\n{"id": "a", "text": "x"}\n]', "a.jsonl")])
    assert insight[:2] == ("a", "x")


def settings_paths(section, above=()):
    for key, value in section.items():
        yield (*above, key)
        if isinstance(value, dict):
            yield from settings_paths(value, (*above, key))


def test_every_setting_is_named_when_it_is_misspelt(saved):
    for *above, key in settings_paths(yaml.safe_load((ROOT / "config.yaml").read_text(encoding="utf-8"))):
        for typo in (key[0] + key[2:], key[1] + key[0] + key[2:], key.upper()):
            settings = {typo: 1}
            for section in reversed(above):
                settings = {section: settings}
            with pytest.raises(InputError) as refusal:
                load_config(saved(json.dumps(settings), "a.json"))
            assert f"did you mean {'.'.join([*above, key])!r}?" in str(refusal.value)


@pytest.mark.parametrize("heading", ["##\xa0Lemma", "## **Lemma**", "## 2.1 Lemma"])
def test_markdown_copied_from_a_page(saved, heading):
    [result] = read_library(saved(f"{heading} {{#a}}\n\nx\xa0is \nsmall\n", "a.md"))
    assert (result.label, result.kind, result.statement) == ("a", "lemma", "x is\nsmall")


def test_a_proof_is_no_part_of_a_statement_without_a_heading(saved):
    [theorem] = read_theorems([saved("7 is prime.\n\nProof. Divide.", "a.md")])
    assert theorem.theorem_statement == "7 is prime."


def test_escapes_and_markup_are_shown_as_text(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PROOFTRAIL_MODEL_URL", raising=False)
    # Every role is on a closed local port, in case the environment holds a key.
    roles = ("reviewer_1", "reviewer_2", "reviewer_3", "perspective_1", "perspective_2", "synthesis", "fast")
    models = {role: {"base_url": "http://127.0.0.1:9/v1", "api_key_env": "UNSET_KEY"} for role in roles}
    saved(json.dumps({"models": models, "math_verification": {"enabled": False}}), "config.yaml")
    odd = "[/b][red]\x1b[2J\x9b"
    solution = yaml.safe_load((ROOT / "examples/thales.yaml").read_text(encoding="utf-8"))
    solution |= {"id": f"s{odd}", "steps": [f"OA = OC ({odd})", odd]}
    solution["problem"]["problem_text_en"] = odd
    saved(json.dumps(solution), "s.json")
    saved(json.dumps({"id": f"i{odd}", "text": f"91 is prime. {odd}", "tags": [odd]}), "i.json")
    saved(json.dumps({"label": f"t{odd}", "statement": f"91 is prime. {odd}", "title": odd}), "t.json")
    saved(json.dumps({odd: 1}), "c.json")
    commands = [
        *(["grade", "s.json"], ["check", "--file", "i.json"], ["review", "i.json"], ["sketch", "t.json"], ["list"]),
        *([command, kind + odd] for command in ("show", "log") for kind in "sitx"),
        *([command, odd] for command in ("grade", "review", "sketch", "import")),
        *(["list", "--config", "c.json"], ["list", f"--{odd}"], ["list", odd], [odd]),
    ]
    faults = []
    for command in commands:
        output = CliRunner().invoke(app, command, catch_exceptions=False, env={"COLUMNS": "300"}).output
        # A history need not quote the text.
        shown = "[/b][red]" in output or command[0] == "log"
        if not shown or "\x1b[2J" in output or "\x9b" in output:
            faults.append((command, output))
    assert not faults


@pytest.mark.parametrize(("encoding", "newline"), [("utf-16", "\r\n"), ("utf-8-sig", "\r")])
def test_a_host_imports_an_export_that_was_saved_again(saved, tmp_path, encoding, newline):
    db = str(tmp_path / "a.db")
    CliRunner().invoke(app, ["review", str(saved("id: a\ntext: 91 is prime")), "--db", db, "--queue"])
    export = CliRunner().invoke(app, ["export", "--db", db]).stdout
    (tmp_path / "a.jsonl").write_text(export, encoding=encoding, newline=newline)
    with prooftrail.open(tmp_path / "b.db") as trail:
        assert trail.import_(tmp_path / "a.jsonl").aggregates == 1
