import json
import re
from pathlib import Path

import pytest

from prooftrail.adapters.geometry.library import Library
from prooftrail.adapters.geometry.predicates import RELATIONS
from prooftrail.adapters.geometry.reasons import match_reason
from prooftrail.adapters.geometry.statements import BadProblem, Relation
from tests.geometry.theorem_page import theorem_page

PAGE = Path(__file__).parents[2] / "docs" / "theorems.md"


def theorem(premise="Line(AB)", conclusion="Line(BA)", **fields):
    return [{"name": "Mine", "forms": [{"premise": premise, "conclusion": [conclusion]}], **fields}]


def load(folder, content, name="mine.yaml"):
    (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return Library.load([folder])


def test_the_page_of_theorems_is_current():
    command = "python -m tests.geometry.theorem_page docs/theorems.md"
    assert PAGE.read_text(encoding="utf-8") == theorem_page(Library.load()), f"run: {command}"


def test_the_pages_example_loads_and_can_be_cited(tmp_path):
    library = load(tmp_path, re.search(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)[1])
    assert match_reason("by the flag theorem", library).named == {"British flag theorem"}
    assert match_reason("by the flag theorem", Library.load()) is None


def test_forms_have_their_own_names():
    names = [form.name for theorem in Library.load().theorems for form in theorem.forms]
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
    assert len({plain, load(tmp_path, theorem(routine=True)).digest, Library.load().digest}) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("- [", "can't read it"),
        ("just words", "expected a list of theorems"),
        (["Mine"], "expected a name and forms"),
        ([{"name": "Mine"}], "it has no forms"),
        ([{"name": "Mine", "forms": ["Line(AB)"]}], "each form has a premise"),
        (theorem(name="Vertical angles"), "already has a theorem of this name"),
        (theorem(rank=9), "rank must be from 1 to 4"),
        (theorem(routine="yes"), "routine must be true or false"),
        (theorem(alias=["x"]), "unknown field 'alias'"),
        (theorem(aliases=[1]), "aliases must be a list of texts"),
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
    with pytest.raises(BadProblem, match=cause) as refusal:
        load(tmp_path, content)
    assert str(tmp_path) in str(refusal.value)


def test_a_missing_or_empty_folder_is_refused(tmp_path):
    with pytest.raises(BadProblem, match="can't read this folder"):
        Library.load([tmp_path / "absent"])
    with pytest.raises(BadProblem, match="no theorems here"):
        Library.load([tmp_path])
