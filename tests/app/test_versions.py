"""A person's decision holds only for the work that they saw: in Python and on the command line."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail import InputError, VersionConflict
from prooftrail.cli import app
from tests.app.scripted import ScriptedChecker

PROBLEM, STEPS = {"problem_id": "p"}, ["wrong", "so wrong"]
WHO = {"actor": "teacher", "reason": "I looked"}
DECISIONS = ["bless", "reject", "retract"]


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "t.db"


@pytest.fixture
def trail(db):
    with prooftrail.open(db, checker=ScriptedChecker()) as opened:
        yield opened


def test_a_ruling_does_not_land_on_a_newer_revision(trail):
    seen = trail.grade("a", PROBLEM, STEPS)
    newer = trail.grade("a", PROBLEM, ["?", "wrong"])
    with pytest.raises(VersionConflict, match=f"has changed since version {seen.version}"):
        trail.override("a", 1, "verified", **WHO, version=seen.version)
    assert trail.result("a") == newer
    assert trail.override("a", 1, "verified", **WHO, version=newer.version).version == newer.version + 1


def test_grading_again_with_the_same_outcome_is_no_change(trail):
    seen = trail.grade("a", PROBLEM, STEPS)
    assert trail.grade("a", PROBLEM, STEPS, again=True).version > seen.version
    ruled = trail.override("a", 1, "verified", **WHO, version=seen.version)
    assert (ruled.total_points, trail.override("a", 1, "verified", **WHO, version=seen.version)) == (100, ruled)


def test_a_ruling_sent_again_succeeds_only_while_it_stands(trail):
    seen = trail.grade("a", PROBLEM, STEPS).version
    first = trail.override("a", 1, "verified", **WHO, version=seen)
    second = trail.override("a", 2, "noted", **WHO, version=first.version)
    assert trail.override("a", 1, "verified", **WHO, version=seen) == second
    trail.override("a", 1, "refuted", **WHO, version=second.version)
    with pytest.raises(VersionConflict):
        trail.override("a", 1, "verified", **WHO, version=seen)


@pytest.mark.parametrize("decision", DECISIONS)
def test_a_decision_does_not_land_on_other_words_and_is_recorded_once(trail, decision):
    decide, seen = getattr(trail, decision), trail.review("i", "Symmetry is a guide.")
    newer = trail.review("i", "Symmetry is the only guide.")
    with pytest.raises(VersionConflict):
        decide("i", **WHO, version=seen.version)
    assert trail.load("i").version == newer.version
    assert decide("i", **WHO, version=newer.version) == decide("i", **WHO, version=newer.version)


@pytest.mark.parametrize("version", ["5", -1, True, 5.0])
def test_a_version_is_a_whole_number(trail, version):
    trail.grade("a", PROBLEM, STEPS)
    with pytest.raises(InputError, match="whole number"):
        trail.override("a", 1, "verified", **WHO, version=version)


def test_the_async_trail_passes_the_version_on(trail, db):
    trail.grade("a", PROBLEM, STEPS)
    key = trail.review("i", "Symmetry is a guide.").key

    async def main():
        async with prooftrail.open_async(db) as later:
            calls = [getattr(later, decision)("i", **WHO, version=1) for decision in DECISIONS]
            calls += [later.override("a", 1, "verified", **WHO, version=1), later.send(key, actor="me", version=99)]
            return await asyncio.gather(*calls, return_exceptions=True)

    assert [type(each) for each in asyncio.run(main())] == [VersionConflict] * 5


def test_of_teachers_who_race_on_sqlite_one_wins(trail, db):
    seen, start = trail.grade("a", PROBLEM, STEPS).version, threading.Barrier(6, timeout=60)

    def rule(n):
        with prooftrail.open(db) as own:
            start.wait()
            try:
                return own.override("a", 1, "verified", actor=f"teacher {n}", reason="Mine", version=seen)
            except VersionConflict:
                return None

    with ThreadPoolExecutor(6) as pool:
        [won] = filter(None, pool.map(rule, range(6)))
    assert won.version == trail.load("a").version == seen + 1


@pytest.mark.parametrize("words", ["override a 1 verified", *(f"{decision} a" for decision in DECISIONS)])
def test_the_command_line_takes_the_version_that_show_prints(trail, db, words):
    def run(words):
        return CliRunner().invoke(app, [*words.split(), "--db", str(db)], catch_exceptions=False)

    def submit(text):
        return trail.grade("a", PROBLEM, [text]) if "override" in words else trail.review("a", text)

    old, new = submit("wrong").version, submit("right").version
    assert f"revision 2, version {new}" in run("show a").stdout
    refused = run(f"{words} --why x --by me --if-version {old}")
    assert (refused.exit_code, "has changed since" in refused.stderr, trail.load("a").version) == (2, True, new)
    done = json.loads(run(f"{words} --why x --by me --if-version {new} --json").stdout)
    assert done["version"] == trail.load("a").version > new
