"""Times batched appends and replay beside `eventsourcing`'s stock `Application`.

usage: python benchmarks/engine.py [--events 4000] [--runs 7] [--singly | --alone]

Both sides keep the same small aggregate on an SQLite file, store the same payloads in transactions of the same size,
and must end in the same state. The peer holds its payloads as plain dicts, which is its fastest form: it neither
validates nor hashes them. We send one request for each aggregate, as grading does with a solution's findings.
With --singly each command has a request of its own, and with --alone a transaction too: each side then loads the
aggregate, decides and commits, and the peer has its cache of aggregates switched on.
Times are CPU time for an event, the best of the runs. Exits with 1 if a target is missed.
"""

import argparse
import gc
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Literal

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from prooftrail import engine

BATCHED, SINGLE = {"append": 1, "replay": 2}, {"append": 1.5}
BATCH = 1000
STREAM_LENGTHS = (10, 1000)


class Mark(engine.Value):
    n: int
    status: Literal["verified", "refuted"]


class Inference(engine.Value):
    theorem: str
    points: str
    premises: tuple[str, ...]
    conclusion: str


class Verdict(Mark):
    reason: str
    claims: tuple[str, ...]
    depends_on: tuple[int, ...]
    root_cause: int | None
    confidence: float
    derivation: tuple[Inference, ...]


def small(n: int) -> dict:
    return {"n": n, "status": "verified" if n % 3 else "refuted"}


def verdict(n: int) -> dict:
    claim = f"Equal(MeasureOfAngle(OAC),{n % 90})"
    premises = ["Equal(LengthOfLine(OA),LengthOfLine(OC))", "Polygon(OAC)"]
    return small(n) | {
        "reason": f"OA and OC are radii, so triangle OAC is isosceles and each base angle is {n % 90} degrees.",
        "claims": [claim],
        "depends_on": [n - 2, n - 1],
        "root_cause": None,
        "confidence": 1.0,
        "derivation": [
            {"theorem": theorem, "points": "OAC", "premises": premises, "conclusion": claim}
            for theorem in ("isosceles_base_angles", "triangle_angle_sum")
        ],
    }


class Tally(engine.State):
    phase: str = "new"
    steps: int = 0
    refuted: int = 0


class Ours:
    def __init__(self, path: Path, model: type[Mark], singly: bool, alone: bool) -> None:
        class Open(engine.Command):
            trigger = "open"

        class Judge(engine.Command):
            trigger = "judge"
            step: model

        class Opened(engine.Event):
            event_name = "paper.opened/1"

        class Judged(engine.Event):
            event_name = "paper.judged/1"
            step: model

        def step_is_next(state: Tally, command: Judge) -> bool:
            return command.step.n == state.steps + 1

        def decide(state: Tally, command: Open | Judge) -> list[engine.Event]:
            return [Judged(step=command.step) if type(command) is Judge else Opened()]

        def evolve(state: Tally, event: Opened | Judged) -> Tally:
            if type(event) is Opened:
                return Tally(phase="open")
            return Tally(phase="open", steps=event.step.n, refuted=state.refuted + (event.step.status == "refuted"))

        self.open, self.judge, self.singly, self.alone = Open, Judge, singly or alone, alone
        self.machine = engine.Machine(
            kind="paper",
            initial=Tally(),
            states=["new", "open"],
            table=[
                engine.Transition(Open, ("new",), "open"),
                engine.Transition(Judge, ("open",), None, (step_is_next,)),
            ],
            events=[Opened, Judged],
            decide=decide,
            evolve=evolve,
        )
        self.store = engine.SQLiteStore(path)
        self.datastore = self.store._recorder.datastore
        self.log = engine.Log(self.store, [self.machine])

    def append(self, names: range, steps: list[Mark]) -> list[str]:
        requests = []
        for name in names:
            key = self.machine.key("class", str(name))
            commands = [self.open(), *(self.judge(step=step) for step in steps)]
            groups = [[command] for command in commands] if self.singly else [commands]
            requests += [engine.Request(key, group, "checker") for group in groups]
        for together in [[request] for request in requests] if self.alone else [requests]:
            self.log.send_all(together)
        return [str(name) for name in names]

    def replay(self, ids: list[str]) -> list[tuple[int, int, int]]:
        cold = engine.Log(self.store, [self.machine])
        papers = (cold.load(self.machine.key("class", id)) for id in ids)
        return [(paper.version, paper.state.steps, paper.state.refuted) for paper in papers]

    def close(self) -> None:
        self.store.close()


class Paper(Aggregate):
    def __init__(self) -> None:
        self.steps = 0
        self.refuted = 0

    def judge(self, step: dict) -> None:
        if step["n"] != self.steps + 1:
            raise ValueError("the step is not the next one")
        self._judged(step)

    @event("Judged")
    def _judged(self, step: dict) -> None:
        self.steps = step["n"]
        self.refuted += step["status"] == "refuted"


class Stock:
    """It has no aggregate cache unless one is configured, so every `get` replays."""

    def __init__(self, path: Path, alone: bool) -> None:
        env = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
        self.application, self.alone = (
            Application(env=env | ({"AGGREGATE_CACHE_MAXSIZE": "64"} if alone else {})),
            alone,
        )
        self.datastore = self.application.factory.datastore

    def append(self, names: range, steps: list[dict]) -> list:
        papers = [Paper() for _ in names]
        for paper in papers:
            if self.alone:
                self.application.save(paper)
            for step in steps:
                if self.alone:
                    paper = self.application.repository.get(paper.id)
                paper.judge(step)
                if self.alone:
                    self.application.save(paper)
        self.application.save(*papers)
        return [paper.id for paper in papers]

    def replay(self, ids: list) -> list[tuple[int, int, int]]:
        return [(paper.version, paper.steps, paper.refuted) for paper in map(self.application.repository.get, ids)]

    def close(self) -> None:
        self.application.close()


def timed(work: Callable[[], list]) -> tuple[float, list]:
    gc.collect()
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def durability(side: Ours | Stock) -> list:
    with side.datastore.transaction(commit=False) as cursor:
        cursor.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous")
        return list(cursor.fetchone())


def run(side: Ours | Stock, steps: list, batches: list[range]) -> tuple[dict[str, float], object]:
    """The seconds that each job took, and what the two sides must agree on."""
    with closing(side):
        append, ids = timed(lambda: [id for names in batches for id in side.append(names, steps)])
        replay, states = timed(lambda: side.replay(ids))
        return {"append": append, "replay": replay}, (states, durability(side))


def compare(model: type[Mark], payload: Callable[[int], dict], length: int, options: argparse.Namespace) -> bool:
    steps = [payload(n) for n in range(1, length)]
    typed = [model(**step) for step in steps]
    width = BATCH // length
    batches = [range(start, start + width) for start in range(0, options.events // length, width)]
    ours, stock = [], []
    # The sides take turns, so that a busy spell slows both.
    for _ in range(options.runs):
        with tempfile.TemporaryDirectory() as folder:
            our_times, our_outcome = run(
                Ours(Path(folder, "ours.db"), model, options.singly, options.alone), typed, batches
            )
            stock_times, stock_outcome = run(Stock(Path(folder, "stock.db"), options.alone), steps, batches)
        if our_outcome != stock_outcome:
            sys.exit("the two sides differ in their final states or in their durability")
        ours.append(our_times)
        stock.append(stock_times)
    met = True
    for job, target in (SINGLE if options.singly or options.alone else BATCHED).items():
        we, they = (min(times[job] for times in side) / (len(batches) * BATCH) * 1e6 for side in (ours, stock))
        reached = they / we >= target
        met &= reached
        print(
            f"{payload.__name__:8}{len(typed[0].model_dump_json()):6}{length:8}  {job:7}{we:8.1f}{they:10.1f}"
            f"{they / we:7.2f}×  {target}× {'met' if reached else 'MISSED'}"
        )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--events", type=int, default=4000)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--singly", action="store_true", help="put each command of a batch in a request of its own")
    parser.add_argument("--alone", action="store_true", help="load, decide and commit for each command")
    options = parser.parse_args()
    if options.events < BATCH or options.runs < 1:
        parser.error(f"it takes at least {BATCH} events and one run")
    print("payload  bytes  stream  job     ours µs  stock µs   ratio  target")
    met = [
        compare(model, payload, length, options)
        for model, payload in ((Mark, small), (Verdict, verdict))
        for length in STREAM_LENGTHS
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
