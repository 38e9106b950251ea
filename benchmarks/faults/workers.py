"""Four workers on PostgreSQL, which are killed and frozen in the middle of jobs while the database restarts."""

import json
import signal
import time
from collections import deque
from itertools import count
from threading import Event

from benchmarks.faults.erasures import Erasures
from benchmarks.faults.outcomes import outcomes, require_kept, require_same
from benchmarks.faults.processes import require, wait_for
from benchmarks.faults.tables import unfinished
from benchmarks.faults.workload import batch, is_sketcher, model, write
from tests.scripted import scripted

WORKERS = 4
ENDINGS = {"job_finished", "job_left", "job_paused", "job_interrupted"}


def settings_for(jobs):
    """Each of a worker's polls lists all that is waiting, so a long queue is polled less often."""
    pace = max(1, jobs // 1000)
    times = {"heartbeat_seconds": pace, "stalled_after_seconds": 4 * pace, "poll_seconds": max(0.5, jobs / 1000)}
    # The kills are aimed at busy workers, so one job may meet more of them than the default allows before it is paused.
    return {"worker": {**times, "attempts": 100}}


def in_flight(worker):
    """How many jobs its own log says that it has begun and not ended."""
    lines = [json.loads(line) for line in worker.err.read_bytes().split(b"\n")[:-1] if line.startswith(b"{")]
    begun = {line["job"] for line in lines if line["event"] == "job_started"}
    return len(begun - {line["job"] for line in lines if line["event"] in ENDINGS})


def has_started(worker):
    return b"worker_started" in worker.err.read_bytes()


class Brake:
    """A model that holds back its later replies until it is released, so that the work outlasts the faults."""

    def __init__(self, reply, after, longest):
        self._longest = longest
        self._reply, self._after, self._calls = reply, after, count()
        self.holding, self.released = False, Event()

    def __call__(self, request):
        if not is_sketcher(request) and next(self._calls) >= self._after:
            self.holding = True
            self.released.wait(self._longest)
        return self._reply(request)


class Crew:
    def __init__(self, stage, db, server, size, concurrency, jobs=0):
        settings = write(stage.folder / "worker.json", settings_for(jobs))
        arguments = "worker", "--concurrency", concurrency, "--config", settings
        self._start = lambda: stage.prooftrail(db, *arguments, model=server)
        self.workers = [self._start() for _ in range(size)]

    def require_alive(self):
        for worker in self.workers:
            require(worker.running, f"{worker.name} ended by itself: {worker.err.read_text()[-1500:]}")

    def replace(self, worker):
        self.workers[self.workers.index(worker)] = self._start()

    def wait_until_started(self):
        wait_for(lambda: self.require_alive() or all(map(has_started, self.workers)), "the workers to start")

    def stop(self):
        # Until it has started, a worker has no handler for the signal.
        self.wait_until_started()
        for worker in self.workers:
            worker.signal(signal.SIGTERM)
        for worker in self.workers:
            worker.finish()


def submit(stage, db, server, commands):
    """The submitter of the solutions is killed once, too, and run again."""
    sketch, grade, review = ((*command, "--queue") for command in commands)
    sketching, grading = (stage.prooftrail(db, *command, model=server) for command in (sketch, grade))
    wait_for(lambda: grading.printed() or not grading.running, "a submission", every=0.002)
    grading.kill()
    require_kept(db, grading.printed())
    sketching.finish()
    others = [stage.prooftrail(db, *command, model=server) for command in (grade, review)]
    return [row for process in (sketching, *others) for row in process.finish().printed()]


def troubled_workers(stage, postgres, expected, jobs, kills, random):
    # A large run's faults could outlast the model's timeout, and it has work enough to be merely slowed.
    longest = 100 if jobs >= 1000 else None
    db, brake = postgres.new_database(), Brake(model(delay=0.1), after=jobs * 0.7, longest=longest)
    erasures = Erasures(stage, db, random)
    with scripted(erasures.holding(brake)) as server:
        # Nothing reads them here, and they would fill the memory.
        server.requests = server.headers = deque(maxlen=0)
        erasures.begin(server, "--queue").finish()
        acknowledged = submit(stage, db, server, batch(stage.folder, jobs))
        crew, frozen, cut = Crew(stage, db, server, WORKERS, concurrency=2, jobs=jobs), [], 0
        crew.wait_until_started()
        erasures.under_way()

        def left():
            crew.require_alive()
            return unfinished(db)

        def stopped_in_a_job():
            """A worker is stopped before its log is read, so that it can't finish between the look and the blow."""
            for worker in random.sample(crew.workers, WORKERS):
                if worker not in frozen and in_flight(worker):
                    time.sleep(random.uniform(0, 0.05))
                    worker.signal(signal.SIGSTOP)
                    if in_flight(worker):
                        return worker
                    worker.signal(signal.SIGCONT)
            require(left(), "the work ended before every fault had come")
            return None

        faults = ["kill"] * kills
        faults.insert(kills // 3, "restart")
        faults.insert(kills * 2 // 3 + 1, "freeze")
        later = erasures.later(jobs)
        for n, fault in enumerate(faults):
            # Paced by progress, so that the faults are spread over the work on a machine of any speed.
            due = jobs * (1 - 0.7 * n / len(faults))
            wait_for(lambda due=due: left() <= due or brake.holding, "progress", every=max(0.5, jobs / 2000))
            if fault == "restart":
                # A worker that has never reached the server exits, as it does for a wrong address.
                crew.wait_until_started()
            worker = wait_for(stopped_in_a_job, "a busy worker", every=0.25)
            if fault == "kill":
                cut += in_flight(worker)
                worker.kill()
                crew.replace(worker)
            elif fault == "freeze":
                frozen.append(worker)
            else:
                postgres.stop("immediate")
                worker.signal(signal.SIGCONT)
                postgres.start()
            for step in later[len(later) * n // len(faults) : len(later) * (n + 1) // len(faults)]:
                step()
        brake.released.set()
        # The others must finish the frozen worker's jobs. It then wakes with answers that are late.
        wait_for(lambda: not left(), "the jobs to finish beside a frozen worker", every=max(1, jobs / 2000))
        frozen[0].signal(signal.SIGCONT)
        wait_for(lambda: not in_flight(frozen[0]) or not frozen[0].running, "the woken worker to end its jobs")
        wait_for(lambda: not left(), "the jobs to finish", every=0.25)
        crew.stop()
    require_kept(db, acknowledged)
    require_same(outcomes(stage, db, erasures), expected, jobs)
    troubles = f"{kills} kills that cut {cut} short, a frozen worker, a crash of PostgreSQL, {erasures}"
    return f"{jobs} jobs, {troubles}: as undisturbed"
