import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.cli import app
from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.engine import SQLiteStore
from prooftrail.runtime.queue.connection import create_tables
from prooftrail.runtime.queue.work import Work
from tests.adapters.geometry.papers import checker
from tests.app.erasure.school import PROBLEM, TRACES, WORKSHEET, fill, left_in
from tests.app.test_stored_formats import DIGEST, STORED
from tests.engine.ballot import BALLOT
from tests.postgres import binaries

WHY = {"actor": "head", "reason": "A parent asked."}


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    path = tmp_path_factory.mktemp("school") / "log.db"
    with prooftrail.open(path, checker=checker()) as trail:
        token = fill(trail)
        trail.export(path.with_name("log.jsonl"))
    return path, token


@pytest.fixture
def trail(filled, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(filled[0], "log.db")
    with prooftrail.open("log.db", checker=checker()) as trail:
        yield trail


def run(*words):
    return CliRunner().invoke(app, [*map(str, words), "--db", "log.db"], catch_exceptions=False)


def on_disk():
    return "".join(path.read_bytes().decode(errors="replace") for path in Path().glob("log.db*"))


def shown(erasure):
    return sorted((str(record.key), record.whole) for record in erasure.records)


def test_a_person_is_nowhere_afterwards_and_everything_else_stands(trail, filled):
    digest, stayer = trail.audit().digest, trail.marks("north/first")["pupils"][1]
    assert left_in(on_disk()) == list(TRACES)
    preview = trail.erasable(person="Leaver Zoe")
    assert trail.audit().digest == digest
    assert shown(preview) == [
        ("assignments/north/first", False),
        ("assignments/north/second", False),
        ("north/first/1a/700123", True),
        ("north/first/700123", True),
        ("north/second/1a/lz", True),
        ("south/leaver_zoe", True),
    ]
    done = trail.erase(person="Leaver Zoe", token=preview.token, **WHY)
    assert (done.records, done.mentions, done.paused) == (preview.records, (), None)
    trail.export("after.jsonl")
    assert left_in(on_disk() + Path("after.jsonl").read_text()) == []
    assert not any(record.key.stream in on_disk() for record in done.records if record.whole)
    audit = trail.audit(expect=digest, recheck=True)
    assert (audit.ok, audit.erased) == (True, sum(record.events for record in done.records))
    assert trail.marks("north/first")["pupils"] == [stayer]
    assert wired(trail).assigning.holder_of(filled[1])[1].id == "stayer"
    assert [(each.actor, each.event.reason) for each in trail.history(done.id)[:1]] == [tuple(WHY.values())]
    assert (list(trail.replay({})), left_in(str(list(trail.events())))) == ([], [])
    with prooftrail.open() as copy:
        copy.import_("after.jsonl")
        assert copy.audit(expect=digest).ok


def test_the_pupil_can_be_listed_again_and_starts_afresh(trail):
    trail.erase(person="700123", **WHY)
    marks = trail.hand_in("north/first", "700123", {"1a": "AC = 7"})
    assert [(row["id"], row["has_link"]) for row in marks["pupils"]] == [("stayer", True), ("700123", False)]
    assert (trail.result("north/first/1a/700123").revision, trail.audit().ok) == (1, True)


def test_postgresql_dumps_nothing_of_them_and_their_jobs_go(filled, postgres_url):
    def dump():
        command = [binaries() / "pg_dump", "--dbname", postgres_url, "--encoding=utf8"]
        text = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PGOPTIONS": ""}).stdout
        with psycopg.connect(postgres_url) as connection:
            bodies = b"".join(body for (body,) in connection.execute("SELECT state FROM prooftrail_events"))
        return (text + bodies).decode()

    with prooftrail.open(postgres_url, checker=checker()) as trail:
        trail.import_(filled[0].with_name("log.jsonl"))
        streams = [trail.load(name).key.stream for name in ("leaver_zoe", "south/stayer")]
        create_tables(postgres_url, wired(trail).log.store.schema)
        with psycopg.connect(postgres_url) as connection:
            insert = (
                "INSERT INTO procrastinate_jobs (queue_name, task_name, lock, args) VALUES ('solution', %s, %s, %s)"
            )
            for stream in streams:
                connection.execute(insert, ("prooftrail.effects", stream, json.dumps({"stream": stream})))
        assert left_in(dump()) == list(TRACES)
        assert trail.erase(person="leaver zoë", **WHY).paused is None
        assert (left_in(dump()), trail.audit().ok) == ([], True)
        with psycopg.connect(postgres_url) as connection:
            assert connection.execute("SELECT lock FROM procrastinate_jobs").fetchall() == [(streams[1],)]
        assert streams[0] not in dump()


def test_a_job_for_erased_work_just_ends(trail):
    stream = trail.load("leaver_zoe").key.stream
    trail.erase("leaver_zoe", **WHY)
    work = Work(wired(trail), 1)
    work.do(1, stream, 0, lambda: True)
    assert work.unreadable == set()


def test_reading_events_goes_on_past_what_is_erased_meanwhile(trail):
    events = trail.events()
    next(events)
    trail.erase("leaver_zoe", **WHY)
    assert "leaver_zoe" not in {notice.key.id for notice in events}


def test_a_follower_that_is_paused_at_their_event_forgets_it_and_goes_on(trail):
    seen = []

    def follower(log, recorded):
        seen.append(id := log.key_of(recorded.stream).id)
        if id == "leaver_zoe":
            raise ValueError(f"{id} has no library card")
        return ()

    with prooftrail.open("log.db", machines=[prooftrail.Workflow(BALLOT, follower=follower)]) as host:
        host.erase("leaver_zoe", **WHY)
        assert ("leaver_zoe" in seen, "leaver_zoe" in on_disk(), list(host.list(failed=True))) == (True, False, [])
        assert seen[-1] == next(host.list(kind="engine.erasure")).key.id


def test_a_follower_passes_over_what_is_erased_while_it_reads(trail):
    def follower(log, recorded):
        if not trail.audit().erased:
            trail.erase("leaver_zoe", **WHY)
        log.key_of(recorded.stream)
        return ()

    with prooftrail.open("log.db", machines=[prooftrail.Workflow(BALLOT, follower=follower)]) as host:
        wired(host).follow()
        assert list(host.list(failed=True)) == []


def test_a_crash_halfway_is_finished_by_resume(trail, monkeypatch):
    def crash(store):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(SQLiteStore, "scrub", crash)
        with pytest.raises(KeyboardInterrupt):
            trail.erase(person="Leaver Zoë", **WHY)
    assert left_in(on_disk())
    assert "unfinished" in run("audit").stdout
    assert run("resume").exit_code == 0
    assert (left_in(on_disk()), trail.audit().notes) == ([], ())


def test_an_old_reader_leaves_it_paused_and_says_so(trail, monkeypatch):
    monkeypatch.setattr("prooftrail.engine.sqlite._READERS_SECONDS", 0)
    with closing(sqlite3.connect("log.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM prooftrail_events").fetchall()
        result = run("erase", "--person", "Leaver Zoë", "--reason", "Asked.", "--yes")
    assert (result.exit_code, "unfinished" in result.stderr) == (1, True)
    assert (run("resume").exit_code, left_in(on_disk())) == (0, [])


def test_one_paper_of_an_assignment_takes_the_pupils_place_in_it(trail):
    assert shown(trail.erasable("north/first/1a/700123")) == shown(
        trail.erasable(person="Formername", collection="north/first")
    )
    assert len(trail.erasable("north/first/1a/700123").records) == 3


def test_an_assignment_takes_its_papers(trail):
    trail.erase("assignments/north/first", **WHY)
    assert {entry.key.collection for entry in trail.list(kind="solution")} == {"north/second/1a", "south"}


def test_a_note_on_another_paper_is_pointed_out(trail):
    trail.mark("south/stayer", points=50, actor="teacher", reason="Copied from\nleaver zoë.")
    assert list(map(str, trail.erasable(person="Leaver Zoë").mentions)) == ["south/stayer"]


@pytest.mark.parametrize(
    ("name", "pupil"),
    [
        ("north/first", Pupil(id="2", name="Leaver Zoë")),
        ("north/third", Pupil(id="700999", name="Leaver Zoë", number="700999")),
    ],
)
def test_a_namesake_is_never_taken_by_a_guess(trail, name, pupil):
    trail.assign(name, WORKSHEET)
    wired(trail).assigning.enrol(name, [pupil], actor="teacher")
    with pytest.raises(prooftrail.InputError, match="may be two people"):
        trail.erasable(person="Leaver Zoë")
    trail.erase(person="leaver@school.example", **WHY)
    assert pupil.id in [row["id"] for row in trail.marks(name)["pupils"]]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"person": "Leaver Zoë", "reason": "LEAVER ZOË has left"}, "must not hold"),
        ({"person": "Leaver Zoë", "actor": "leaver@school.example"}, "must not hold"),
        ({"person": "Leaver"}, "no roster"),
        ({"person": "Leaver Zoë", "collection": "west"}, "no roster"),
        ({"person": "Leaver Zoë", "token": "0" * 32}, "has changed"),
        ({"person": 7.5}, "person should be"),
        ({}, "give either"),
    ],
)
def test_a_refusal_erases_nothing(trail, given, message):
    with pytest.raises(prooftrail.InputError, match=message):
        trail.erase(**WHY | given)
    assert trail.audit().erased == 0


def test_work_handed_in_after_the_preview_is_not_taken_unseen(trail):
    token = trail.erasable(person="Leaver Zoë").token
    trail.grade("Leaver Zoë", PROBLEM, "AC = 5", collection="west", queue=True)
    with pytest.raises(prooftrail.InputError, match="has changed"):
        trail.erase(person="Leaver Zoë", token=token, **WHY)


def test_the_record_of_an_erasure_stays(trail):
    with pytest.raises(prooftrail.InputError, match="record of an erasure"):
        trail.erase(trail.erase("leaver_zoe", **WHY).id, **WHY)


def test_the_command_shows_first_and_needs_a_yes(trail):
    result = run("erase", "leaver_zoe", "--reason", "Asked.")
    assert (result.exit_code, "solution south/leaver_zoe (3 events)" in result.stdout) == (2, True)
    assert ("--yes" in result.stderr, trail.audit().erased) == (True, 0)
    done = json.loads(run("erase", "leaver_zoe", "--reason", "Asked.", "--yes", "--json").stdout)
    assert [(each["id"], each["guessable"]) for each in done["records"]] == [("leaver_zoe", False)]
    assert "Why: Asked." in run("log", done["id"]).stdout
    assert "Erased on record: 3" in run("audit").stdout
    assert all(run(*words).exit_code == 0 for words in (["show", done["id"]], ["list"]))


def test_a_tenant_is_given_its_own_trail(trail):
    digest = trail.audit(collection="north").digest
    trail.erase(person="Leaver Zoë", **WHY)
    Path("north.jsonl").write_text(run("export", "--collection", "north").stdout)
    with prooftrail.open() as theirs:
        theirs.import_("north.jsonl")
        assert theirs.audit(expect=digest).ok
        assert theirs.marks("north/first") == trail.marks("north/first")
        assert not list(theirs.list(collection="south"))
    assert "nothing is stored in the collection" in run("export", "--collection", "nort").stderr


@pytest.mark.parametrize("source", ["database", "export"])
def test_format_1_can_be_erased_from(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(STORED / "log.db", "log.db") if source == "database" else run("import", STORED / "export.jsonl")
    assert "sample-1" in on_disk()
    result = run("erase", "sample-1", "--reason", "Asked.", "--yes")
    assert (result.exit_code, "format 1" in result.stdout, "sample-1" in on_disk()) == (0, True, False)
    assert run("import", STORED / "export.jsonl").exit_code == 0
    assert "sample-1" not in on_disk() + run("export").stdout
    assert run("audit", "--expect", DIGEST).exit_code == 0
