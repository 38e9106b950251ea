"""kill -9 at random moments of a batch on SQLite, and then `resume` or the same command again."""

import time

from benchmarks.faults.erasures import Erasures
from benchmarks.faults.outcomes import name_of, outcomes, require_kept, require_same
from benchmarks.faults.processes import require, wait_for
from benchmarks.faults.tables import unfinished
from benchmarks.faults.workload import batch, model
from prooftrail.cli.options import BAD_INPUT
from tests.scripted import scripted


def killed_batches(stage, expected, jobs, kills, random):
    db, landed, resumed = stage.folder / "trail.db", 0, 0
    erasures = Erasures(stage, db, random)
    with scripted(erasures.holding(model(delay=0.05))) as server:
        reviewing = erasures.begin(server)
        erasures.under_way()
        told = [row.get("state") or row["error"] for row in reviewing.finish(status=BAD_INPUT).printed()]
        require(["erased" in each for each in told] == [True, True, False], f"the leavers' batch printed {told}")
        later = erasures.later(jobs)
        commands, acknowledged = batch(stage.folder, jobs), {}

        def progress(process):
            return len(server.requests) + len({*acknowledged, *map(name_of, process.printed())})

        def crash(process, steps):
            """The moment is set by progress, so that it falls within the work on a machine of any speed."""
            goal = len(server.requests) + len(acknowledged) + steps
            wait_for(lambda: progress(process) >= goal or not process.running, "progress", every=0.005)
            time.sleep(random.uniform(0, 0.03))
            killed = process.kill()
            if not killed:
                process.finish()
            acknowledged.update({name_of(row): row for row in process.printed()})
            require_kept(db, acknowledged.values())
            return killed

        for index, command in enumerate(commands):
            share = len(range(index, kills, len(commands)))
            for turn in range(share):
                steps = random.randint(1, max(1, jobs // (5 * share)))
                landed += crash(stage.prooftrail(db, *command, model=server), steps)
                if (turn + index) % 2 and turn + 1 == share:
                    resumed += 1
                    rows = stage.prooftrail(db, "resume", "--json", model=server).finish().printed()
                    require(not unfinished(db), f"`resume` took up {len(rows)} jobs, and left others unfinished")
            # `resume` can't know of the records that were never read.
            process = stage.prooftrail(db, *command, model=server)
            for step in later[len(later) * index // len(commands) : len(later) * (index + 1) // len(commands)]:
                step()
            rows = process.finish().printed()
            acknowledged.update({name_of(row): row for row in rows})
    require(landed, "every batch ended before its kill: give more --jobs")
    require_same(outcomes(stage, db, erasures), expected, jobs)
    return f"{jobs} jobs, {landed} kills, {resumed} followed by `resume`, {erasures}: as undisturbed"
