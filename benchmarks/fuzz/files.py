"""Our own file readers. Each text is saved under every ending, and given to one of that ending's readers."""

import ast
import csv
import io
import json
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from openpyxl import Workbook

from benchmarks.fuzz.samples import ROOT
from prooftrail.config import load_config
from prooftrail.errors import InputError
from prooftrail.inputs.insights import read_insights, read_passages
from prooftrail.inputs.library import read_library
from prooftrail.inputs.problems import ProblemBank
from prooftrail.inputs.records import BadRecord
from prooftrail.inputs.solutions import read_solutions
from prooftrail.inputs.theorems import read_theorems

TESTS = (*sorted(ROOT.glob("tests/app/inputs/test_*.py")), ROOT / "tests/app/test_config.py")
EXAMPLES = ("*.yaml", "*.csv", "class/*-0[12].txt", "class/*.yaml", "library/*", "proofs/circles-*")
SHEET = "xl/worksheets/sheet1.xml"


def files():
    bank, folder, parts = ProblemBank(ROOT / "examples/class/problem.yaml"), TemporaryDirectory(), workbook_parts()

    def solutions(path):
        return read_solutions([path], bank)

    def theorems(path):
        return read_theorems([path])

    of_records = [
        *(solutions, theorems, read_passages, lambda path: read_insights([path])),
        *(lambda path: [load_config(path)], lambda path: [ProblemBank(path).entries]),
    ]
    readers = {
        ".yaml": of_records,
        ".json": [*of_records, read_library],
        ".jsonl": [solutions],
        ".csv": [solutions],
        ".txt": [solutions],
        ".md": [theorems, read_library],
        ".tex": [read_library],
    }

    def read(text):
        if text.startswith("<worksheet"):
            path = Path(folder.name, "fuzzed.xlsx")
            with zipfile.ZipFile(path, "w") as archive:
                for name, part in (parts | {SHEET: text}).items():
                    archive.writestr(name, part)
            return check(solutions, path)
        for ending, each in readers.items():
            path = Path(folder.name, f"fuzzed{ending}")
            path.write_text(text, "utf-8")
            check(each[len(text) % len(each)], path)

    examples = [path for pattern in EXAMPLES for path in sorted(ROOT.glob(f"examples/{pattern}"))]
    texts = [path.read_text("utf-8") for path in (*examples, ROOT / "config.yaml")]
    as_json = [json.dumps(yaml.safe_load(path.read_bytes()), indent=1) for path in examples if path.suffix == ".yaml"]
    return 5 * [*texts, *as_json, *5 * [parts[SHEET].decode()]] + files_in_the_tests(), read


def check(reader, path):
    try:
        records = list(reader(path))
    except InputError as error:
        records = [BadRecord(None, str(error))]
    for record in records:
        assert not isinstance(record, BadRecord) or path.name in record.error, f"no file is named: {record.error}"


def files_in_the_tests():
    trees = (ast.parse(path.read_text("utf-8")) for path in TESTS)
    texts = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return sorted({text for text in texts if isinstance(text, str) and "\n" in text.strip()})


def workbook_parts():
    book, saved = Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO((ROOT / "examples/class.csv").read_text("utf-8"))):
        book.active.append(row)
    book.active.append([7, 1.5, "=A1"])
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
