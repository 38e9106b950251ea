import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.adapters.geometry.problem.predicates import RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.geometry.theorems.library import BUILT_IN, Library
from prooftrail.adapters.geometry.theorems.reasons import match_reason
from prooftrail.cli import app
from prooftrail.errors import InputError
from prooftrail.inputs.theorem_folders import theorem_library
from tests.adapters.geometry.theorems.theorem_page import theorem_page

PAGE = Path(__file__).parents[4] / "docs" / "theorems.md"
LAUGHS = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def theorem(premise="Line(AB)", conclusion="Line(BA)", **fields):
    return [{"name": "Mine", "forms": [{"premise": premise, "conclusion": [conclusion]}], **fields}]


def load(folder, content, name="mine.yaml"):
    (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return theorem_library([folder])


def test_the_page_of_theorems_is_current():
    command = "python -m tests.adapters.geometry.theorems.theorem_page docs/theorems.md"
    assert PAGE.read_text(encoding="utf-8") == theorem_page(Library.built_in()), f"run: {command}"


def test_the_pages_example_loads_and_can_be_cited(tmp_path):
    library = load(tmp_path, re.search(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)[1])
    assert match_reason("by the flag theorem", library).named == {"British flag theorem"}
    assert match_reason("by the flag theorem", Library.built_in()) is None


def test_forms_have_their_own_names():
    names = [form.name for theorem in Library.built_in().theorems for form in theorem.forms]
    assert len(set(names)) == len(names)


def test_a_predicate_lists_every_other_order_that_means_the_same():
    assert RELATIONS["ParallelBetweenLine"].same == ("DCBA",)
    assert set(RELATIONS["CongruentBetweenTriangle"].same) == {"BCAEFD", "CABFDE", "DEFABC", "EFDBCA", "FDECAB"}
    assert len(RELATIONS["Concyclic"].same) == 23


def test_formalgeo_gdl_gives_a_form_for_each_alternative(tmp_path):
    branch = {"premise": "(Kite(ABCD)|Rhombus(ABCD))&Line(AC)", "conclusion": ["Perpendicular(AC,BD)"]}
    library = load(tmp_path, {"crossing_diagonals(ABCD)": {"1": branch}}, "mine.json")
    added = library.theorems[-1]
    assert [form.premises for form in added.forms] == [
        (Relation("Kite", "ABCD"), Relation("Line", "AC")),
        (Relation("Rhombus", "ABCD"), Relation("Line", "AC")),
    ]
    assert match_reason("crossing_diagonals(1,PQRS)", library).named == {"crossing_diagonals"}


def test_the_digest_follows_what_the_theorems_say_and_not_their_comments(tmp_path):
    plain = load(tmp_path, theorem()).digest
    assert load(tmp_path, "# A comment\n" + json.dumps(theorem())).digest == plain
    assert len({plain, load(tmp_path, theorem(routine=True)).digest, Library.built_in().digest}) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("- [", "not valid YAML"),
        ("just words", "expected a name and forms"),
        ("# Nothing yet", "has no theorems"),
        ("- name: A\n  Name: B", "given twice"),
        ("- &a [x, x]\n- &b [*a, *b]", "nested too deeply"),
        ("- " + "[" * 60 + "]" * 60, "nested too deeply"),
        pytest.param("#" * 2_000_001, "more than 2,000,000 characters", id="too long"),
        pytest.param(LAUGHS, "aliases repeat more than", id="aliases of aliases"),
        (["Mine"], "expected a name and forms"),
        ([{"name": "Mine"}], "it has no forms"),
        ([{"name": "Mine", "forms": ["Line(AB)"]}], "each form has a premise"),
        (theorem(name="Vertical angles"), "already has a theorem of this name"),
        (theorem(rank=9), "rank must be from 1 to 4"),
        (theorem(routine="often"), "routine must be true or false"),
        (theorem(alias=["x"]), "did you mean 'aliases'"),
        (theorem(aliases=[[1]]), "aliases must be a list of texts"),
        (theorem(related=["Nobody's"]), "no related theorem"),
        (theorem("Paralelogram(ABCD)"), "did you mean Parallelogram"),
        (theorem("Line(AB)&"), "it is empty"),
        (theorem("Line(AB)&~Line(BC)"), "can't use ~"),
        (theorem("&".join(["(Line(AB)|Line(BA))"] * 20)), "more than 64 alternatives"),
        (theorem(conclusion="Line(AC)"), "uses C, which no relation of the premise names"),
        (theorem(conclusion="Equal(LengthOfLine(AB),x)"), "has the unknown x"),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        load(tmp_path, content)
    assert str(tmp_path) in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["mine.yaml", "MINE.JSON"])
def test_a_file_means_the_same_in_any_encoding(tmp_path, name, encoding):
    text = json.dumps(theorem(name="Ménélaüs", rank=2, routine=True), ensure_ascii=False, indent=1)
    plain = load(tmp_path, text, name)
    (tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    (tmp_path / f"._{name}").write_bytes(b"\0\5\x16\7")
    assert theorem_library([tmp_path]).digest == plain.digest
    assert (plain.theorems[-1].name, plain.theorems[-1].rank, plain.theorems[-1].routine) == ("Ménélaüs", 2, True)


def test_a_copy_of_our_own_files_reads_as_they_do(monkeypatch):
    ours = Library.built_in()
    monkeypatch.setattr(Library, "built_in", lambda: Library((), ""))
    assert theorem_library([BUILT_IN[0].parent]).digest == ours.digest


def test_a_statement_may_hold_what_yaml_would_take_for_markup(tmp_path):
    forms = "  forms:\n  - premise: Line(AB)\n    conclusion: [Line(BA)]\n"
    added = load(tmp_path, "- Name: 345\n  statement: Ratio: 3 to 4, see #2\n  aliases:\n" + forms).theorems[-1]
    assert (added.name, added.statement) == ("345", "Ratio: 3 to 4, see #2")


def test_a_worker_grades_with_the_theorems_of_a_folder(tmp_path):
    (tmp_path / "mine").mkdir()
    lean = theorem("RightTriangle(ABC)", "Equal(MeasureOfAngle(ABC),90)", name="Ménélaüs lemma")
    (tmp_path / "mine" / "lemma.yaml").write_text(json.dumps(lean, ensure_ascii=False), encoding="utf-16")
    (tmp_path / "config.yaml").write_text("geometry: {theorem_folders: [mine]}")
    problem = {"problem_id": "p", "construction_cdl": ["Shape(AB,BC,CA)"], "text_cdl": ["RightTriangle(ABC)"]}
    paper = {"problem": problem | {"goal_cdl": "Value(MeasureOfAngle(ABC))"}, "steps": ["∠B = 90° (Ménélaüs lemma)"]}
    (tmp_path / "paper.json").write_text(json.dumps(paper))
    options = ["--config", str(tmp_path / "config.yaml"), "--db", str(tmp_path / "trail.db"), "--json"]
    graded = CliRunner().invoke(app, ["grade", str(tmp_path / "paper.json"), *options])
    assert '"theorem":"Ménélaüs lemma"' in json.dumps(json.loads(graded.stdout), ensure_ascii=False, separators=",:")


def test_a_missing_or_empty_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="can't read this folder"):
        theorem_library([tmp_path / "absent"])
    with pytest.raises(InputError, match="no theorems here"):
        theorem_library([tmp_path])
