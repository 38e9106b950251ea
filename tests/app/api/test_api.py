import asyncio
import inspect
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
import typer
from typer.testing import CliRunner

import prooftrail
from prooftrail import DefinitionError, Fault, InputError, Problem, Refused, Step, StoreError, Workflow
from prooftrail.cli import app
from tests.app.scripted import ScriptedChecker
from tests.engine.ballot import BALLOT, KEY, Ask, Open, Opened, Vote

PROBLEM = {"problem_id": "p"}
VOTING = Workflow(BALLOT, {Ask: lambda effect, calls: [Vote(voter=effect.key)]})


def down(effect, calls):
    raise Fault("the line is down")


DOWN = Workflow(BALLOT, {Ask: down})


@pytest.fixture
def trail():
    with prooftrail.open(checker=ScriptedChecker(), machines=[BALLOT]) as trail:
        yield trail


def test_plain_and_typed_input_are_the_same_work(trail):
    plain = trail.grade("a", PROBLEM, "ok\nwrong")
    assert (plain.total_points, plain.first_error, [s.deducted_points for s in plain.steps]) == (80, 2, [0, 20])
    assert trail.grade("a", Problem(problem_id="p"), (Step(text="ok"), {"text": "wrong"})) == plain
    assert trail.override(plain.key, 2, "verified", actor="t", reason="fine").total_points == 100
    assert trail.result("p/a", at=plain.version) == plain
    assert trail.result("a", at=1).total_points is None
    assert trail.load("a", at=datetime(2000, 1, 1)).version == 0
    assert trail.load("a", at=trail.history("a")[0].time).version == 1


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda t: t.grade("", PROBLEM, []), "id is empty"),
        (lambda t: t.grade("a", "text", []), "problem should be a mapping"),
        (lambda t: t.grade("a", {"goal_cld": "x"}, []), "did you mean"),
        (lambda t: t.grade("a", PROBLEM, [{"text": "x", "depends_on": [4]}]), "step 1"),
        (lambda t: t.grade("a", PROBLEM, [], actor="\ud800"), "Unicode"),
        (lambda t: t.override("a", 1, "fine", actor="t", reason="r"), "status"),
        (lambda t: t.override(KEY, 1, "noted", actor="t", reason="r"), "only a solution"),
        (lambda t: t.send(KEY, {"voters": []}, actor="t"), "commands"),
        (lambda t: t.load("absent"), "nothing is stored"),
        (lambda t: t.load(KEY, at=3), "from 0 to 0"),
        (lambda t: t.result(KEY), "no solution"),
        (lambda t: t.list(knid="x"), "did you mean 'kind'"),
        (lambda t: prooftrail.open(config={"rubrik": {}}), "did you mean 'rubric'"),
        (lambda t: prooftrail.open(machines=["ballot"]), "Machine or a Workflow"),
    ],
)
def test_bad_input_is_explained_and_stores_nothing(trail, call, said):
    with pytest.raises(InputError, match=said):
        call(trail)
    assert not list(trail.events())


def test_a_kind_is_registered_once():
    with pytest.raises(DefinitionError):
        prooftrail.open(machines=[BALLOT, VOTING])


def test_effects_are_run_and_a_repeated_id_changes_nothing():
    with prooftrail.open(machines=[VOTING]) as trail, prooftrail.open(machines=[VOTING]) as other:
        first, second = (trail.send(KEY, Open(voters=("a", "b")), actor="me", id="1") for _ in range(2))
        assert (first.aggregate.state.phase, first.repeated, second.repeated) == ("closed", False, True)
        assert (second.events, second.aggregate) == (first.events, first.aggregate)
        with pytest.raises(Refused):
            trail.send(KEY, Vote(voter="c"), actor="c")
        assert other.load(KEY).version == 0


def test_a_follower_crosses_aggregates_and_their_effects_are_run():
    def second_round(log, recorded):
        if isinstance(recorded.event, Opened) and recorded.stream == KEY.stream:
            yield BALLOT.key("club", "second"), Open(voters=("z",))

    with prooftrail.open(machines=[Workflow(BALLOT, VOTING.handlers, follower=second_round)]) as trail:
        trail.send(KEY, Open(voters=("a",)), actor="me")
        assert [entry.state for entry in trail.list()] == ["closed", "closed"]


def test_a_paused_solution_is_resumed():
    checker = ScriptedChecker()
    with prooftrail.open(checker=checker) as trail:
        checker.broken = True
        assert "a bug of ours" in trail.grade("a", PROBLEM, ["ok"]).paused
        checker.broken = False
        assert [each.state.phase for each in trail.resume()] == ["graded"]
        assert trail.resume() == []


def test_following_repeats_an_unfinished_event_and_skips_unknown_kinds(tmp_path):
    with prooftrail.open(tmp_path / "db", machines=[DOWN], checker=ScriptedChecker()) as trail:
        trail.send(KEY, Open(voters=("a",)), actor="me")
        version = trail.grade("a", PROBLEM, ["ok"]).version
    with prooftrail.open(tmp_path / "db") as trail:
        notices = trail.follow("f")
        first, second = next(notices), next(notices)
        assert (first.key.id, first.position) == ("a", 3)
        assert trail.resume() == []
        with pytest.raises(InputError, match="'ballot'"):
            trail.load(KEY.id)
    with prooftrail.open(tmp_path / "db") as trail:
        rest = list(trail.follow("f"))
        assert (rest[0], len(rest), list(trail.follow("f"))) == (second, version - 1, [])
        assert list(trail.events(first.position)) == rest


def test_a_log_is_audited_replayed_and_carried_to_another_trail(trail, tmp_path):
    trail.grade("a", PROBLEM, ["wrong", "so wrong"])
    trail.export(tmp_path / "log")
    with pytest.raises(InputError, match="exists"):
        trail.export(tmp_path / "log")
    (tmp_path / "bad").write_bytes((tmp_path / "log").read_bytes().replace(b"wrong", b"wr\xffng"))
    with prooftrail.open() as other:
        with pytest.raises(InputError, match="bad"):
            other.import_(tmp_path / "bad")
        assert other.import_(tmp_path / "log").added == trail.load("a").version
        assert other.audit(expect=trail.audit().digest).ok
        assert [change.id for change in other.replay({"rubric": {"cascade_policy": "harsh"}})] == ["a"]


def test_threads_share_a_trail(tmp_path):
    voters = tuple(map(str, range(24)))
    with prooftrail.open(tmp_path / "db", machines=[BALLOT]) as trail, ThreadPoolExecutor(8) as threads:
        trail.send(KEY, Open(voters=voters), actor="me")
        list(threads.map(lambda voter: trail.send(KEY, Vote(voter=voter), actor=voter, id=voter), voters * 2))
        assert (trail.load(KEY).version, trail.load(KEY).state.phase) == (25, "closed")
    with pytest.raises(StoreError, match="closed"):
        trail.load(KEY)


def test_a_cancelled_call_is_finished_while_the_loop_runs_on(tmp_path):
    begun, go = threading.Event(), threading.Event()

    def slow(effect, calls):
        begun.set()
        assert go.wait(60)
        return [Vote(voter=effect.key)]

    async def host():
        trail = await prooftrail.open_async(tmp_path / "db", machines=[Workflow(BALLOT, {Ask: slow})])
        sending = asyncio.create_task(trail.send(KEY, Open(voters=("a",)), actor="me"))
        while not begun.is_set() and not sending.done():
            await asyncio.sleep(0.005)
        assert [notice.position async for notice in trail.follow("f")] == [1]
        closing = asyncio.create_task(trail.close())
        await asyncio.sleep(0)
        for task in (sending, closing):
            assert task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task
        go.set()
        await trail.close()
        with pytest.raises(StoreError, match="closed"):
            await trail.load(KEY)
        assert asyncio.get_running_loop()._default_executor is None
        with pytest.raises(InputError, match="folder"):
            await prooftrail.open_async(tmp_path)

    asyncio.run(host())
    with prooftrail.open(tmp_path / "db", machines=[BALLOT]) as trail:
        assert trail.load(KEY).state.phase == "closed"


def test_the_async_trail_has_the_same_methods():
    def methods(kind):
        return {
            name: [(each.name, each.kind, each.default) for each in inspect.signature(method).parameters.values()]
            for name, method in vars(kind).items()
            if not name.startswith("_")
        }

    assert methods(prooftrail.AsyncTrail) == methods(prooftrail.Trail)


def test_the_command_line_loads_a_hosts_machine(tmp_path):
    def run(*arguments, machine=None):
        named = ["--machine", machine] if machine else []
        return CliRunner().invoke(app, [*arguments, "--db", str(tmp_path / "db"), *named])

    with prooftrail.open(tmp_path / "db", machines=[DOWN]) as trail:
        trail.send(KEY, Open(voters=("a",)), actor="me")
    here = "tests.app.api.test_api"
    for arguments, machine, status, said in [
        (["list"], None, 0, KEY.id),
        (["show", KEY.id], None, 0, "--machine"),
        (["resume"], None, 1, "--machine"),
        (["resume"], f"{here}:BALLOT", 2, "handlers"),
        (["resume"], f"{here}:DOWN", 1, "the line is down"),
        (["list"], "absent:X", 2, "No module named"),
        (["list"], "host.py", 2, "MODULE:NAME"),
        (["list"], f"{here}:PROBLEM", 2, "not a dict"),
        (["show", KEY.id], f"{here}:BALLOT", 0, "open"),
        (["log", KEY.id], f"{here}:BALLOT", 0, "opened"),
    ]:
        result = run(*arguments, machine=machine)
        assert (result.exit_code, said in result.output) == (status, True), (arguments, result.output)
    assert json.loads(run("resume", "--json", machine=f"{here}:VOTING").stdout)["state"] == "closed"


def test_every_command_takes_machines():
    commands = typer.main.get_command(app).commands.values()
    assert {any("--machine" in option.opts for option in each.params) for each in commands} == {True}
