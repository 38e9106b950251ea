"""Past each limit in docs/limits.md there is a refusal that names it, and real use is well inside."""

import json
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
from openpyxl import Workbook

import prooftrail
from prooftrail.inputs.insights import read_insights
from prooftrail.inputs.records import BadRecord
from prooftrail.inputs.solutions import Submission, read_solutions
from prooftrail.inputs.theorems import read_theorems

PROBLEM = {
    "drawing": {"points": {"A": [0, 3], "B": [0, 0], "C": [4, 0]}, "segments": ["AB", "BC", "CA"]},
    "givens": ["AB = 3", "BC = 4", "∠ABC = 90°"],
    "goal": "Find AC",
}
MB = 2**20
SHEET = "xl/worksheets/sheet1.xml"


def paper(steps, **more):
    return json.dumps({"problem": PROBLEM, "steps": steps, **more}) + "\n"


def read(path, text):
    path.write_text(text, encoding="utf-8")
    return list(read_solutions([path]))


def aliases(first, levels):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels))


def workbook(path, rows):
    book, plain = Workbook(), path.with_name("plain.xlsx")
    book.active["A1"] = "Student"
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b"</sheetData>", rows.encode() + b"</sheetData>"))


FILES = {
    "large.txt": (lambda: "a" * (50 * MB + 1), "larger than 50 MB"),
    "lines.txt": (lambda: "\n" * 1_000_001, "more than 1,000,000 lines"),
    "records.jsonl": (lambda: "1\n" * 100_001, "more than 100,000 records"),
    "values.json": (lambda: "[" + "[]," * (16 * MB) + "1]", "more than 4,000,000 keys and values"),
    "record.json": (lambda: paper([], notes=[0] * 50_001), "more than 50,000 values"),
    "deep.json": (lambda: '{"a":' * 51 + "1" + "}" * 51, "more than 50 levels"),
    "number.json": (lambda: '{"id": ' + "9" * 5000 + "}", "a number has too many digits"),
    "long.yaml": (lambda: "a" * 2_000_001, "more than 2,000,000 characters"),
    "lines.yaml": (lambda: "- a\n" * 100_001, "more than 100,000 lines"),
    "values.yaml": (lambda: "[" + "a," * 200_000 + "]", "more than 200,000 values"),
    "deep.yaml": (lambda: "a: " + "[" * 100_000, "more than 50 levels"),
    "aliases.yaml": (lambda: aliases("x", 40), "aliases repeat more than 1,000,000 values"),
    "repeated.yaml": (lambda: aliases("x" * 10_000, 12), "aliases repeat more than 20,000,000 characters"),
    "cells.csv": (lambda: "Student,Steps\n" + "ab," * (16 * MB), "more than 2,000,000 cells"),
    "rows.csv": (lambda: "Student,Steps\n" + "a,b\n" * 100_000, "more than 100,000 rows"),
    "packed.xlsx": (lambda: " " * (50 * MB), "larger than 50 MB when unpacked"),
    "elements.xlsx": (lambda: "<row>" + "<c/>" * 2_000_000 + "</row>", "more than 2,000,000 XML elements"),
    "row.xlsx": (lambda: "<row>" + "<c/>" * 100_000 + "</row>", "more than 100,000 XML tags in one row"),
    "steps.json": (lambda: paper(["AC = 5"] * 1001), "more than 1,000 steps"),
    "step.json": (lambda: paper(["x" * 20_001]), "step 1 has more than 20,000 characters"),
    "working.json": (lambda: paper("x" * 1_000_001), "more than 1,000,000 characters of working"),
}
CAPPED = """
import json, pathlib, resource, sys
from prooftrail.inputs.solutions import read_solutions
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
print(json.dumps([[record.error for record in read_solutions([pathlib.Path(name)])] for name in sys.argv[1:]]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_a_file_past_a_limit_is_refused_by_name_within_a_gigabyte(tmp_path):
    paths = [tmp_path / name for name in FILES]
    for path, (content, _) in zip(paths, FILES.values(), strict=True):
        if path.suffix == ".xlsx":
            workbook(path, content())
        else:
            path.write_text(content())
    run = subprocess.run([sys.executable, "-c", CAPPED, *paths], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    for path, [error] in zip(paths, json.loads(run.stdout), strict=True):
        path.unlink()
        assert path.name in error
        assert FILES[path.name][1] in error


def refusals(records):
    return " ".join(record.error for record in records if isinstance(record, BadRecord))


def lists(depth):
    return "[" * depth + "]" * depth


YAML = "problem: {}\nsteps: []\n"
"""Two lines, and five keys and values."""
JSON = '{"problem": {}, "steps": []}'
SMALLER = [
    ("text.MAX_FILE_MB", 1, "a.json", lambda more: JSON.ljust(MB + more), "larger than 1 MB"),
    ("text.MAX_LINES", 9, "a.json", lambda more: JSON + "\n" * (9 + more), "more than 9 lines"),
    ("documents.MAX_RECORDS", 9, "a.jsonl", lambda more: f"{JSON}\n" * (9 + more), "more than 9 records"),
    ("class_tables.MAX_RECORDS", 9, "a.csv", lambda more: "id,steps\n" + "a,b\n" * (8 + more), "more than 9 rows"),
    ("tables.MAX_CELLS", 9, "a.csv", lambda more: "id,steps\na,b" + "," * (7 + more), "more than 9 cells"),
    ("plain_json.MAX_JSON_VALUES", 9, "a.json", lambda more: paper_with([0] * (2 + more)), "more than 9 keys"),
    ("plain_yaml.MAX_YAML_LENGTH", 99, "a.yaml", lambda more: YAML.ljust(99 + more), "more than 99 characters"),
    ("plain_yaml.MAX_YAML_LINES", 9, "a.yaml", lambda more: YAML + "\n" * (7 + more), "more than 9 lines"),
    ("yaml_nodes.MAX_YAML_VALUES", 9, "a.yaml", lambda more: f"{YAML}n: {[0] * (2 + more)}", "more than 9 values"),
    ("yaml_nodes.MAX_REPEATED_VALUES", 9, "a.yaml", lambda more: repeating([0] * (8 + more)), "more than 9 values"),
    ("yaml_nodes.MAX_REPEATED_LENGTH", 9, "a.yaml", lambda more: repeating("x" * (9 + more)), "more than 9 characters"),
]
AS_STATED = [
    ("a.json", lambda more: paper_with([0] * (49_997 + more)), "more than 50,000 values"),
    ("a.json", lambda more: paper_with(lists(49 + more)), "more than 50 levels"),
    ("a.yaml", lambda more: f"{YAML}n: {lists(49 + more)}", "more than 50 levels"),
    ("a.json", lambda more: paper(["x"] * (1000 + more)), "more than 1,000 steps"),
    ("a.json", lambda more: paper(["x" * (20_000 + more)]), "more than 20,000 characters"),
    ("a.json", lambda more: paper(["x" * 20_000] * 50 + ["x"] * more), "more than 1,000,000 characters"),
    ("a.csv", lambda more: "id,steps" + ",note" * (4998 + more) + "\na,b", "more than 5,000 headings"),
    ("a.csv", lambda more: "id,steps,note\na,b," + "x" * (131_072 + more), "a cell is too long"),
]


def paper_with(note):
    return f'{JSON[:-1]}, "n": {note}}}'


def repeating(value):
    return f"{YAML}a: &a {value}\nb: *a"


@pytest.fixture
def boundary(tmp_path):
    (tmp_path / "problem.json").write_text(json.dumps(PROBLEM))

    def check(name, content, message):
        assert {type(record) for record in read(tmp_path / name, content(0))} == {Submission}
        assert message in refusals(read(tmp_path / name, content(1)))

    return check


@pytest.mark.parametrize(("limit", "size", "name", "content", "message"), SMALLER, ids=[each[0] for each in SMALLER])
def test_a_file_is_read_up_to_a_limit_that_is_made_small(boundary, monkeypatch, limit, size, name, content, message):
    monkeypatch.setattr(f"prooftrail.inputs.{limit}", size)
    boundary(name, content, message)


@pytest.mark.parametrize(("name", "content", "message"), AS_STATED)
def test_a_record_is_read_up_to_each_limit(boundary, name, content, message):
    boundary(name, content, message)


@pytest.mark.parametrize(
    ("limit", "size", "message"),
    [
        ("MAX_CELLS", lambda parts: 4, "cells"),
        ("MAX_UNPACKED_MB", lambda parts: sum(map(len, parts.values())), "when unpacked"),
        ("MAX_XML_ELEMENTS", lambda parts: sum(elements(parts[n]) for n in parts if n.endswith(".xml")), "elements"),
        ("MAX_ROW_TAGS", lambda parts: max(row.count(b"<") for row in parts[SHEET].split(b"<row")), "tags in one row"),
    ],
)
def test_a_workbook_is_read_up_to_a_limit_that_is_made_small(boundary, tmp_path, monkeypatch, limit, size, message):
    book, path = Workbook(), tmp_path / "a.xlsx"
    book.active.append(["Student", "Steps"])
    book.active.append([7, 8])
    book.save(path)
    with zipfile.ZipFile(path) as archive:
        most = size({name: archive.read(name) for name in archive.namelist()})
    unit = MB if limit == "MAX_UNPACKED_MB" else 1
    monkeypatch.setattr(f"prooftrail.inputs.tables.{limit}", most / unit)
    assert [record.id for record in read_solutions([path])] == ["7"]
    monkeypatch.setattr(f"prooftrail.inputs.tables.{limit}", (most - 1) / unit)
    assert message in refusals(read_solutions([path]))


def elements(xml):
    return len(list(ElementTree.fromstring(xml).iter())) + xml.startswith(b"<?xml")


@pytest.mark.parametrize(("read", "key"), [(read_insights, "text"), (read_theorems, "statement")])
def test_an_insight_or_a_theorem_is_read_up_to_its_limit(tmp_path, read, key):
    path = tmp_path / "a.json"
    path.write_text(json.dumps([{"id": "a", "label": "a", key: "x" * n} for n in (1_000_000, 1_000_001)]))
    at, past = read([path])
    assert not isinstance(at, BadRecord)
    assert "more than 1,000,000 characters" in past.error


def test_an_outsized_record_costs_a_batch_of_thousands_only_itself(tmp_path):
    bad, *good = read(tmp_path / "a.jsonl", paper([], notes=[0] * 50_001) + paper(["AC = 5"]) * 3000)
    assert "line 1: has more than 50,000 values" in bad.error
    assert [type(record) for record in good] == [Submission] * 3000


def test_a_class_may_share_its_problem_by_an_alias(tmp_path):
    text = f"- problem: &p {json.dumps(PROBLEM, ensure_ascii=False)}\n  steps: []\n"
    records = read(tmp_path / "a.yaml", text + "- problem: *p\n  steps: []\n" * 299)
    assert [record.problem.goal for record in records] == ["Find AC"] * 300


@pytest.fixture(scope="module")
def trail():
    with prooftrail.open() as opened:
        yield opened


def test_a_host_meets_the_same_limits(trail):
    endless = []
    endless.append(endless)
    with pytest.raises(prooftrail.InputError, match="more than 1,000 steps"):
        trail.grade("a", PROBLEM, ["AC = 5"] * 1001)
    with pytest.raises(prooftrail.InputError, match="nested too deeply"):
        trail.grade("a", PROBLEM, endless)
    with pytest.raises(prooftrail.InputError, match="more than 1,000,000 characters"):
        trail.check("a" * 1_000_001)


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (PROBLEM | {"givens": ["AB = 3"] * 201}, "more than 200 entries"),
        (PROBLEM | {"drawing": PROBLEM["drawing"] | {"segments": ["AB"] * 81}}, "more than 80 segments"),
        ({"construction_cdl": ["Shape(AB,BC,CA)"] * 121, "goal": "Find AC"}, "more than 120 entries"),
        ({"construction_cdl": ["Collinear(ABCDEFGHIJKLMNO)"], "goal": "Find AC"}, "more than 14 points"),
    ],
)
def test_an_outsized_problem_is_refused(trail, problem, message):
    assert message in trail.grade("b", problem, ["AC = 5"]).error


def test_an_outsized_step_is_neither_accepted_nor_blamed(trail):
    steps = ["AC = 5" + " + 0" * 300, "AC = " + "9" * 41, "AC = 9^9^9^9", "AC = " + "√(" * 70 + "5" + ")" * 70]
    *outsized, last = (step.status for step in trail.grade("c", PROBLEM, [*steps, "AC = 5"]).steps)
    assert (outsized, last) == (["unclear"] * 4, "verified")


@pytest.mark.parametrize("claim", ["2^9941 - 1 is prime.", "9^9^9^9 = 1.", "GL(900,2) has order 6."])
def test_an_outsized_claim_is_left_undecided(trail, claim):
    assert trail.check(claim).verdict == "unclear"
