"""Eight processes start together on an empty database, and write to one aggregate."""

import sys
from pathlib import Path

import prooftrail
from benchmarks.faults.processes import require, wait_for

WRITERS = 8


class Add(prooftrail.Command):
    trigger = "add"
    mark: str


class Added(prooftrail.Event):
    event_name = "tally.added/1"
    mark: str
    total: int
    """Read from the state, so that a decision on a stale one shows as a repeated total."""


class Tally(prooftrail.State):
    phase: str = "open"
    marks: tuple[tuple[int, str], ...] = ()


TALLY = prooftrail.Machine(
    kind="tally",
    initial=Tally(),
    states=["open"],
    table=[prooftrail.Transition(Add, ("open",), None)],
    events=[Added],
    decide=lambda tally, add: [Added(mark=add.mark, total=len(tally.marks) + 1)],
    evolve=lambda tally, added: Tally(marks=(*tally.marks, (added.total, added.mark))),
)
KEY = TALLY.key("faults", "shared")


def racing_writers(stage, db, updates):
    command = sys.executable, "-m", __name__, db, updates
    writers = [stage.start("writer", *command, n) for n in range(WRITERS)]
    for gate in ("open", "write"):
        wait_for(lambda gate=gate: all([gate] in each.printed() or not each.running for each in writers), "the writers")
        (stage.folder / gate).touch()
    for writer in writers:
        writer.finish()
    with prooftrail.open(db, machines=[TALLY]) as trail:
        totals, marks = zip(*trail.load(KEY).state.marks, strict=True)
        require(trail.audit().ok, "the log fails its audit")
    sent = [f"{writer}/{n}" for writer in range(WRITERS) for n in range(updates)]
    require(sorted(marks) == sorted(sent), f"{len(sent)} updates were acknowledged, and {len(marks)} are stored")
    require(totals == tuple(range(1, len(sent) + 1)), "an update was decided on a stale state")
    turns = sum(marks[n].split("/")[0] != marks[n - 1].split("/")[0] for n in range(1, len(marks)))
    return f"{WRITERS} writers, {len(marks)} updates, none lost; the writer changed {turns} times"


def wait_at(gate):
    print(f'["{gate}"]', flush=True)
    wait_for(Path(gate).exists, "the other writers", every=0.002)


def write(db, updates, writer):
    open_trail = prooftrail.open  # Loaded before the gate, so that the writers open the database together.
    wait_at("open")
    with open_trail(db, machines=[TALLY]) as trail:
        wait_at("write")
        for n in range(int(updates)):
            trail.send(KEY, Add(mark=f"{writer}/{n}"), actor=writer)


if __name__ == "__main__":
    write(*sys.argv[1:])
