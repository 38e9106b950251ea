import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import prooftrail
from tests.app.scripted import ScriptedChecker

HERE = Path(__file__).parent


def python(folder, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


@pytest.mark.parametrize("host", ["plain", "numerical"])
def test_an_unguarded_script_keeps_its_global_settings(tmp_path, host):
    outcome = json.loads(python(tmp_path, HERE / "unguarded.py", host))
    assert outcome == {"changed": {}, "points": 100, "value": pytest.approx(5**0.5), "ok": True}


@pytest.mark.parametrize(
    "code",
    [
        "from prooftrail import *; open('t.db').result('a')",
        "from prooftrail.cli import app; assert not app(['--help'], standalone_mode=False)",
        "from prooftrail.cli import app; assert not app(['log', 'a', '--db', 't.db'], standalone_mode=False)",
    ],
)
def test_reading_loads_no_heavy_library(tmp_path, code):
    with prooftrail.open(tmp_path / "t.db", checker=ScriptedChecker()) as trail:
        trail.grade("a", {"problem_id": "p"}, ["ok", "wrong"])
    heavy = "import sys; print(sorted({'sympy', 'z3', 'scipy', 'numpy', 'dspy', 'openai'} & set(sys.modules)))"
    assert python(tmp_path, "-c", f"{code}; {heavy}") == "[]"


@pytest.mark.parametrize("arguments", [["--help"], ["list", "--db", "t.db"]])
def test_help_and_a_listing_load_no_machine(tmp_path, arguments):
    with prooftrail.open(tmp_path / "t.db", checker=ScriptedChecker()) as trail:
        trail.grade("a", {"problem_id": "p"}, ["ok"])
    code = f"import sys; from prooftrail.cli import app; assert not app({arguments}, standalone_mode=False)"
    assert (
        python(tmp_path, "-c", f"{code}; print({{'prooftrail.config', 'transitions'}} & set(sys.modules))") == "set()"
    )


def test_naming_open_async_loads_nothing_on_the_hosts_loop(tmp_path):
    code = "import sys, prooftrail; prooftrail.open_async; print('pydantic' in sys.modules)"
    assert python(tmp_path, "-c", code) == "False"


def test_the_code_in_the_docs_runs(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (HERE.parents[2] / "docs/embedding.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "host.py").write_text("\n".join([*blocks, "print(PLACE.kind)"]), "utf-8")
    assert python(tmp_path, "host.py") == "place"
