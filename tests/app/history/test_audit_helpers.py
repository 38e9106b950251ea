import sqlite3
from concurrent.futures import Future
from contextlib import closing

import pytest

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.history import auditing
from prooftrail.history.audit_helpers import AuditHelpers
from tests.app.erasure.school import PROBLEM
from tests.engine.ballot import BALLOT, Open


@pytest.fixture
def runtime(tmp_path, monkeypatch):
    monkeypatch.setattr("prooftrail.engine.audit._WORTH_HELPERS", 1)
    monkeypatch.setattr("prooftrail.engine.inspection._CHUNK", 4)
    with prooftrail.open(tmp_path / "log.db", machines=[BALLOT]) as trail:
        for n in range(20):
            trail.grade(n, PROBLEM, f"AC = {n}", queue=True)
            if n == 3:
                trail.send(BALLOT.key("club", "chair"), Open(voters=("a",)), actor="clerk")
        with closing(sqlite3.connect(tmp_path / "log.db", isolation_level=None)) as connection:
            connection.execute("UPDATE prooftrail_events SET state=replace(state, 'AC = 1', 'AC = 5')")
            connection.execute("UPDATE prooftrail_catalogue SET state='graded' WHERE id IN ('2', 'chair')")
        yield wired(trail)


def test_other_processes_find_what_one_would(runtime):
    alone = auditing.audit(runtime)
    assert [problem.id for problem in alone.problems] == ["1", "2", "chair", *map(str, range(10, 20))]
    with closing(AuditHelpers(runtime, 2)) as helpers:
        assert auditing.audit(runtime, helpers=helpers) == alone
        assert {future.exception() for future in helpers._busy} == {None}


def test_a_helper_that_dies_changes_nothing(runtime):
    class Dying:
        kinds = ("solution",)

        def start(self):
            pass

        def offer(self, chunk):
            (future := Future()).set_exception(OSError())
            return future

    assert auditing.audit(runtime, helpers=Dying()) == auditing.audit(runtime)
