"""People who are erased while others' work goes on: by id and by person, whole and killed halfway."""

import sys
from functools import partial
from threading import Event

import prooftrail
from benchmarks.faults import dying
from benchmarks.faults.assignments import NAME, killed_collection
from benchmarks.faults.dying import AFTER_SCRUB, BEFORE_SCRUB, IN_TRANSACTION
from benchmarks.faults.processes import require, wait_for
from benchmarks.faults.tables import count, digest, has_backlog, is_sqlite, query, queue_rows, stored
from benchmarks.faults.workload import BYSTANDER, PROBLEM, WORKINGS, write
from tests.scripted import prompt_of

UNFINISHED = "kind = 'engine.erasure' AND (waiting OR paused IS NOT NULL)"


class Leaver:
    """Their name and their work are words that stand nowhere else."""

    def __init__(self, n):
        self.name, self.email, self.work = f"leaver{n}q", f"home{n}q@school.example", f"scribble{n}q"
        self.insight = {"id": self.name, "text": f"My {self.work} feels inevitable.\nRate it: interesting"}
        self.paper = {"id": self.name, "steps": [*WORKINGS[0], f"AB = AC ({self.work})"]}
        self.asked, self.erased = Event(), Event()


class Erasures:
    def __init__(self, stage, db, random):
        self._stage, self._db, self._random = stage, db, random
        self._leavers, self._reviewed, self.server = [], [], None
        self.traces, self.digests, self.done, self.killed = set(), [], 0, 0

    def __str__(self):
        return f"a killed `collect`, {self.done} erasures with {self.killed} kills"

    def holding(self, reply):
        """A model that answers about a leaver's insight only once it is erased, so that the answer comes late."""

        def held(request):
            for leaver in self._reviewed:
                if leaver.work in prompt_of(request):
                    leaver.asked.set()
                    leaver.erased.wait()
            return reply(request)

        return held

    def begin(self, server, *flags):
        """Starts a batch of two leavers' insights and a bystander's, for `under_way`."""
        self.server, self._reviewed = server, [self._leaver(), self._leaver()]
        return self._submit("review", [*(each.insight for each in self._reviewed), BYSTANDER], *flags)

    def under_way(self):
        first, second = self._reviewed[:2]
        wait_for(first.asked.is_set, "a leaver's insight to reach the model")
        self._erase(first, [first.name])
        wait_for(second.asked.is_set, "a leaver's insight to reach the model")
        self._erase(second, ["--person", second.name], BEFORE_SCRUB)

    def later(self, jobs):
        """The other steps, to be spread over the run."""
        pupils, steps = [self._leaver(), self._leaver()], []
        for n in range(jobs // 1000):
            steps += [partial(self._finished, n), partial(self._queued, n)]
        collect = partial(killed_collection, self._stage, self._db, self.server, pupils, self._random)
        return [collect, partial(self._pupil, pupils[0]), self._queued, partial(self._paper, pupils[1]), *steps]

    def _pupil(self, leaver):
        """They have a paper outside the assignment too."""
        self._submit("grade", [leaver.paper], "--problem", PROBLEM).finish()
        self._erase(leaver, ["--person", leaver.name], IN_TRANSACTION, BEFORE_SCRUB, by_worker=True)

    def _paper(self, leaver):
        self._erase(leaver, [f"{NAME}/1b/{self._keys(leaver)[0].id}"], AFTER_SCRUB)

    def _finished(self, n):
        leaver = self._leaver()
        self._submit("grade", [leaver.paper], "--problem", PROBLEM).finish()
        self._erase(leaver, [leaver.name], *[(), (BEFORE_SCRUB,), (AFTER_SCRUB,)][n % 3], by_worker=True)

    def _queued(self, n=0):
        self._reviewed.append(leaver := self._leaver())
        self._submit("review", [leaver.insight], "--queue").finish()
        if not is_sqlite(self._db):
            [key] = self._keys(leaver)
            wait_for(lambda: queue_rows(self._db, key.stream) or has_backlog(self._db), "a leaver's job", every=0.25)
        self._erase(leaver, ["--person"] * (n % 2) + [leaver.name], *[BEFORE_SCRUB] * (n % 3 == 1))

    def _leaver(self):
        self._leavers.append(Leaver(len(self._leavers)))
        return self._leavers[-1]

    def _submit(self, command, records, *flags):
        path = write(self._stage.folder / f"leavers-{len(self._stage.processes)}.json", records)
        return self._stage.prooftrail(self._db, command, path, "--json", *flags, model=self.server)

    def _keys(self, leaver):
        with prooftrail.open(self._db) as trail:
            return [entry.key for entry in trail.list(id=leaver.name)]

    def _erase(self, leaver, whom, *deaths, by_worker=False):
        db, streams = self._db, {key.stream for key in self._keys(leaver)}
        # A stream's id would confirm a guess at the name.
        traces = {leaver.name, leaver.work, *streams}
        # A dump is dear, and one is enough to show that the search finds what is there.
        if is_sqlite(db) or not self.done:
            require(streams and stored(db, traces) == traces, f"{leaver.name} can't be found even before the erasure")
        self.traces |= {*traces, leaver.email}
        self.digests.append(digest(db))
        command = "erase", *whom, "--reason", "They asked", "--by", "office", "--yes", "--json"
        for point in deaths:
            words = sys.executable, "-m", dying.__name__, point, *command, "--db", db
            self._stage.start("erase", *words, **self.server.environment).finish(status=-9)
            left = {key.stream for key in self._keys(leaver)}
            require(left == (streams if point == IN_TRANSACTION else set()), f"a kill {point} left {len(left)} records")
        self.done, self.killed = self.done + 1, self.killed + len(deaths)
        if not deaths:
            self._stage.prooftrail(db, *command, model=self.server).finish()
        elif is_sqlite(db):
            require(count(db, UNFINISHED) == 1, "a killed erasure isn't listed as unfinished")
            self._stage.prooftrail(db, "resume", model=self.server).finish()
        elif not by_worker:
            # By its id, or this one process would take up the whole queue.
            for (id,) in query(db, f"SELECT id FROM prooftrail_catalogue WHERE {UNFINISHED} ORDER BY number")[-1:]:
                self._stage.prooftrail(db, "resume", id, model=self.server).finish()
        # Now, since the next erasure's scrub, or the queue's running dry, would hide what this one left.
        if is_sqlite(db):
            require(not count(db, UNFINISHED), "an erasure is left unfinished")
            require(not (left := stored(db, self.traces)), f"the file or its journal still holds {sorted(left)}")
        elif not by_worker:
            require(not any(queue_rows(db, each) for each in streams), f"a queue row of {leaver.name} is left")
        leaver.erased.set()
