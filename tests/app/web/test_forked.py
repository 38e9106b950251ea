"""A web application that was made, and used, before a fork."""

import threading

import prooftrail
from prooftrail.web import create_app
from tests.app.scripted import ScriptedChecker
from tests.app.web.seeded import TOKEN
from tests.app.web.test_api import HEADERS, SOLUTION, Client
from tests.forks import forked


class Stuck(ScriptedChecker):
    def __init__(self):
        super().__init__()
        self.begun, self.go = threading.Event(), threading.Event()

    def check(self, *given, **options):
        self.begun.set()
        self.go.wait()
        return super().check(*given, **options)


def test_a_child_grades_and_closes_though_its_parent_was_grading_at_the_fork(tmp_path):
    def child():
        checker.go.set()
        with Client(client.app, headers=HEADERS) as own:
            assert [own.submit(id=id)["state"] for id in ("new", "a")] == ["graded", "graded"]
        trail.close()

    checker = Stuck()
    with prooftrail.open(tmp_path / "trail.db", checker=checker) as trail:
        client = Client(create_app(trail, token=TOKEN), headers=HEADERS)
        url = client.give("/api/solutions", SOLUTION, 202)["url"]
        assert checker.begun.wait(120)
        try:
            with forked(child):
                pass
        finally:
            checker.go.set()
        assert client.polled(url)["state"] == "graded"
        assert trail.audit().ok
