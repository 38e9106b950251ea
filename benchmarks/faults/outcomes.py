"""What a database holds, as a user can read it, and how that is compared with an undisturbed run."""

import json
import re
from collections import Counter

import prooftrail
from benchmarks.faults.assignments import NAME, assigned
from benchmarks.faults.erasures import UNFINISHED
from benchmarks.faults.processes import require
from benchmarks.faults.tables import blocks, count, digest, digest_of, found_in, query, stored
from benchmarks.faults.workload import BYSTANDER, DEPENDENT, ONE_PERIOD, PERIOD, batch, model, sizes, write
from tests.scripted import scripted

NUMBERED = re.compile(rf"\b(paper|false|true|opinion|{DEPENDENT}|thm-bounded)-(\d+)\b")
TIMING = {"context", "seconds", "updated", "version"}
"""The fields that differ between two undisturbed runs."""


def name_of(row):
    return row["kind"], row["id"], row["collection"]


def timeless(value):
    if isinstance(value, dict):
        return {name: timeless(each) for name, each in value.items() if name not in TIMING}
    return [timeless(each) for each in value] if isinstance(value, list) else value


def outcomes(stage, db, erasures=None):
    """Each job's row in `list`, its own events with their data, and the marks. The log must pass `audit`."""
    expect = ("--expect", erasures.digests[-1]) if erasures else ()
    commands = ("audit", "--json", *expect), ("list", "--json"), ("export",)
    auditing, listing, export = (each.finish() for each in [stage.prooftrail(db, *each) for each in commands])
    [audit] = auditing.printed()
    require(audit["ok"], f"audit: {audit['problems'][:3]}")
    found = {name_of(row): {"row": timeless(row), "events": []} for row in listing.lines()}
    names, calls, hashes = {}, Counter(), []
    for line in export.lines():
        if "body" in line:
            hashes.append(line["body"][:64].encode())
        if "event" not in line:
            continue
        hashes.append(line["hash"].encode())
        event, data = line["event"], line["data"]
        if event["version"] == 1:
            names[event["stream"]] = name_of(line["header"])
        name = names[event["stream"]]
        if event["name"].startswith("engine.call_recorded/"):
            calls[name, data["effect"], data["slot"]] += 1
        elif not event["name"].startswith("engine."):
            found[name]["events"].append([event["name"], timeless(data)])
    twice = [call for call, count in calls.items() if count > 1]
    require(not twice, f"{len(twice)} calls are recorded twice, such as {twice[:1]}")
    for name, outcome in found.items():
        require(outcome["row"]["paused"] is None, f"{name} is paused: {outcome['row']['paused']}")
        if name[1].startswith(DEPENDENT):
            repeats = Counter(event for event, _ in outcome["events"]).most_common(1)[0][1]
            found[name] = {field: outcome["row"][field] for field in ("state", "root_cause")} | {"repeats": repeats}
    if erasures:
        require_forgotten(stage, db, erasures, export.out, hashes)
        records = [name for name in found if name[0] == "engine.erasure"]
        require(len(records) == erasures.done, f"{erasures.done} erasures left {len(records)} records of one")
        found = {name: outcome for name, outcome in found.items() if name not in records}
    with prooftrail.open(db) as trail:
        return found | {("marks", NAME, ""): timeless(trail.marks(NAME))}


def require_forgotten(stage, db, erasures, export, hashes):
    require(not count(db, UNFINISHED), "an erasure is left unfinished")
    require(not (left := stored(db, erasures.traces)), f"the database still holds {sorted(left)}")
    with export.open("rb") as file:
        require(not (left := found_in(blocks(file), erasures.traces)), f"the export holds {sorted(left)}")
    for earlier in erasures.digests:
        require(digest_of(hashes[: int(earlier.split(":")[0])]) == earlier, f"the digest {earlier} no longer holds")
    copy = stage.folder / "imported.db"
    stage.prooftrail(copy, "import", export).finish()
    require(digest(copy) == digest(db), "the imported export has another digest")


def undisturbed(stage):
    """One period of the jobs, and the assignment. Those who are erased elsewhere were never here."""
    db = stage.folder / "trail.db"
    with scripted(model()) as server:
        sketch, grade, review = batch(stage.folder, ONE_PERIOD)
        grading = stage.prooftrail(db, *grade, model=server)
        review = *review, write(stage.folder / "bystander.json", [BYSTANDER])
        for command in (sketch, review):
            stage.prooftrail(db, *command, model=server).finish()
        stage.prooftrail(db, *assigned(stage, db, server), model=server).finish()
        grading.finish()
    found = outcomes(stage, db)
    jobs = sum(bool(NUMBERED.fullmatch(name[1])) for name in found)
    require(jobs == ONE_PERIOD, f"the undisturbed run stored {jobs} of {ONE_PERIOD} jobs")
    return found


def extended(period, jobs):
    """The undisturbed outcomes of this many jobs: each is that of its like, with every id moved along."""
    expected, (sketches, papers, insights) = {}, sizes(jobs)
    for name, outcome in period.items():
        text, shifts = json.dumps([name, outcome]), [0]
        if numbered := NUMBERED.fullmatch(name[1]):
            total, step = {"thm-bounded": (sketches, 1), "paper": (papers, PERIOD)}.get(numbered[1], (insights, PERIOD))
            shifts = range(0, total - int(numbered[2]), step)
        for shift in shifts:
            moved, like = json.loads(NUMBERED.sub(lambda id, shift=shift: f"{id[1]}-{int(id[2]) + shift}", text))
            expected[tuple(moved)] = like
    return expected


def require_kept(db, acknowledged):
    """Asked before anything is submitted again, which would hide a loss."""
    if acknowledged:
        rows = query(db, "SELECT kind, id, collection, version FROM prooftrail_catalogue")
        versions = {row[:3]: row[3] for row in rows}
        lost = [name_of(row) for row in acknowledged if versions.get(name_of(row), 0) < row["version"]]
        require(not lost, f"{len(lost)} acknowledged jobs were lost, such as {lost[:3]}")


def require_same(found, period, jobs):
    expected = extended(period, jobs)
    require(not (lost := sorted(expected.keys() - found.keys())), f"{len(lost)} jobs are lost, such as {lost[:3]}")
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
