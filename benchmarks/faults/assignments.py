"""A worksheet with follow-through and a roster, whose `collect` is killed and run again."""

import csv

import yaml

from benchmarks.faults.processes import ROOT, require, wait_for
from benchmarks.faults.tables import count
from benchmarks.faults.workload import write

NAME = "triangles"
PUPILS = [f"Pupil {n}" for n in range(6)]


def answers(n):
    """Every other pupil gets the first part wrong, and goes on rightly from there."""
    length = 50 if n % 2 else 10
    area = f"BD = 8 + {length} = {8 + length}\nArea of △ABD = ½ × {8 + length} × 6 = {3 * (8 + length)}"
    return [f"AC² = 6² + 8² = 100 (Pythagoras)\nAC = {length}", f"CD = {length}\n{area}"]


def assigned(stage, db, server, leavers=()):
    """Sets it, and gives the command that hands in the work. The leavers stand in the middle of the class."""
    question = yaml.safe_load((ROOT / "examples/worksheet/triangles.yaml").read_bytes())["questions"][0]
    roster, rows = [{"name": name} for name in PUPILS], [[name, *answers(n)] for n, name in enumerate(PUPILS)]
    for leaver in leavers:
        first, second = answers(1)
        roster.insert(2, {"name": leaver.name, "email": leaver.email})
        rows.insert(2, [leaver.name, f"{first} ({leaver.work})", second])
    worksheet = write(stage.folder / f"{NAME}.json", {"questions": [question], "roster": roster})
    with (stage.folder / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["Name", "1a", "1b"], *rows])
    stage.prooftrail(db, "assign", worksheet, model=server).finish()
    return "collect", NAME, file.name, "--json"


def killed_collection(stage, db, server, leavers, random):
    command, goal = assigned(stage, db, server, leavers), random.randint(1, len(PUPILS))
    process = stage.prooftrail(db, *command, model=server)
    wait_for(lambda: count(db, f"collection LIKE '{NAME}/%'") >= goal or not process.running, "a paper", every=0.01)
    require(process.kill(), f"`collect` ended before its kill: {process.err.read_text()[-1500:]}")
    stage.prooftrail(db, *command, model=server).finish()
