"""What `grade` does as a process of its own, where it starts its worker before anything else."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

THALES = Path(__file__).parents[3] / "examples" / "thales.yaml"
SCRIPT = """
import subprocess, sys
from prooftrail.cli import main

class Told(subprocess.Popen):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        print(self.pid, "typer" in sys.modules, file=open("started", "a"), flush=True)

subprocess.Popen = Told
main()
"""


@pytest.mark.parametrize(("paper", "status"), [(THALES, 0), ("absent.yaml", 2)])
def test_one_worker_is_started_first_and_ends_with_the_command(tmp_path, paper, status):
    done = subprocess.run([sys.executable, "-c", SCRIPT, "grade", paper, "--json"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, json.loads(done.stdout).get("total_points")) == (status, None if status else 70)
    pid, had_typer = (tmp_path / "started").read_text().split()
    assert had_typer == "False"
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


def test_checking_an_ordinary_paper_loads_no_heavy_library():
    code = f"""
import sys, pathlib
from prooftrail.inputs.solutions import read_solutions
from prooftrail.runtime.processes.geometry import _checker
[paper] = read_solutions([pathlib.Path({str(THALES)!r})])
findings = list(_checker(()).check(paper.problem, paper.steps, max_skipped=3))
print(len(findings), {{"sympy", "scipy", "networkx", "formalgeo", "z3", "bs4"}} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "12 set()\n"
