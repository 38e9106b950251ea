import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/algebra"


def run(folder, *arguments):
    command = [Path(sys.executable).parent / "prooftrail", *arguments, "--db", "t.db"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_a_class_is_graded_summed_up_rechecked_and_read_without_sympy(tmp_path):
    graded = run(tmp_path, "grade", EXAMPLE, "--jobs", "1")
    assert "2 × misconception: A root gained on the way is never rejected" in graded.stdout
    assert run(tmp_path, "audit", "--recheck").returncode == 0
    script = (
        "import sys, prooftrail; from prooftrail.cli import app;"
        "app(['list', '--db', 't.db'], standalone_mode=False); print({'sympy', 'z3'} & set(sys.modules))"
    )
    read = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "student-01" in read.stdout
    assert read.stdout.endswith("set()\n")
