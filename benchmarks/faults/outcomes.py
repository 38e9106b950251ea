"""What a database holds, as a user can read it, and how that is compared with an undisturbed run."""

from collections import Counter

import prooftrail
from benchmarks.faults.processes import require
from benchmarks.faults.workload import DEPENDENT, batch, model
from tests.scripted import scripted

TIMING = {"context", "seconds", "updated", "version"}
"""The fields that differ between two undisturbed runs."""


def name_of(row):
    return row["kind"], row["id"]


def timeless(value):
    if isinstance(value, dict):
        return {name: timeless(each) for name, each in value.items() if name not in TIMING}
    return [timeless(each) for each in value] if isinstance(value, list) else value


def outcomes(stage, db):
    """Each job's row in `list`, and its own events with their data. The log must pass `audit`."""
    commands = ("audit", "--json"), ("list", "--json"), ("export",)
    [audit], rows, lines = (each.finish().printed() for each in [stage.prooftrail(db, *each) for each in commands])
    require(audit["ok"], f"audit: {audit['problems'][:3]}")
    found = {name_of(row): {"row": timeless(row), "events": []} for row in rows}
    names, calls = {}, Counter()
    for line in (line for line in lines if "event" in line):
        event, data = line["event"], line["data"]
        if event["version"] == 1:
            names[event["stream"]] = name_of(line["header"])
        name = names[event["stream"]]
        if event["name"].startswith("engine.call_recorded/"):
            calls[name, data["effect"], data["slot"]] += 1
        elif not event["name"].startswith("engine."):
            found[name]["events"].append((event["name"], timeless(data)))
    twice = [call for call, count in calls.items() if count > 1]
    require(not twice, f"{len(twice)} calls are recorded twice, such as {twice[:1]}")
    for name, outcome in found.items():
        require(outcome["row"]["paused"] is None, f"{name} is paused: {outcome['row']['paused']}")
        if name[1].startswith(DEPENDENT):
            repeats = Counter(event for event, _ in outcome["events"]).most_common(1)[0][1]
            found[name] = {field: outcome["row"][field] for field in ("state", "root_cause")} | {"repeats": repeats}
    return found


def undisturbed(stage, jobs):
    db = stage.folder / "trail.db"
    with scripted(model()) as server:
        sketch, grade, review = batch(stage.folder, jobs)
        grading = stage.prooftrail(db, *grade, model=server)
        for command in (sketch, review):
            stage.prooftrail(db, *command, model=server).finish()
        grading.finish()
    found = outcomes(stage, db)
    require(len(found) == jobs, f"the undisturbed run stored {len(found)} of {jobs} jobs")
    return found


def entries(db, **where):
    with prooftrail.open(db) as trail:
        return list(trail.list(**where))


def unfinished(db):
    return sum(entry.paused is None for entry in entries(db, waiting=True))


def require_kept(db, acknowledged):
    """Asked before anything is submitted again, which would hide a loss."""
    if acknowledged:
        stored = {(entry.key.kind, entry.key.id): entry.version for entry in entries(db)}
        lost = [name_of(row) for row in acknowledged if stored.get(name_of(row), 0) < row["version"]]
        require(not lost, f"{len(lost)} acknowledged jobs were lost, such as {lost[:3]}")


def require_same(found, expected, jobs):
    require(len(found) == jobs, f"{len(found)} of {jobs} jobs are stored")
    if wrong := [name for name in found if found[name] != expected.get(name)]:
        where = difference(found[wrong[0]], expected.get(wrong[0]))
        require(False, f"{len(wrong)} outcomes differ from the undisturbed run's, such as {wrong[0]}{where}")


def difference(ours, theirs):
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        return next(f".{key}{difference(ours[key], theirs[key])}" for key in ours if ours[key] != theirs[key])
    if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
        for n, (one, other) in enumerate(zip(ours, theirs, strict=False)):
            if one != other:
                return f"[{n}]{difference(one, other)}"
        ours, theirs = ours[len(theirs) :], theirs[len(ours) :]
    return f": {ours!r:.300} instead of {theirs!r:.300}"
