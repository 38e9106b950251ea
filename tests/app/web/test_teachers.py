"""Named teachers sign in apart, beside the shared token."""

import json

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.cli import app
from prooftrail.errors import InputError
from prooftrail.web import create_app
from tests.app.scripted import APEX, ScriptedChecker
from tests.app.web.seeded import TOKEN
from tests.app.web.test_safety import RULING, csrf


@pytest.fixture
def trail(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PROOFTRAIL_TOKEN", raising=False)
    with prooftrail.open(checker=ScriptedChecker()) as trail:
        trail.grade("paper", APEX, ["?"])
        yield trail


def teacher(*words):
    return json.loads(CliRunner().invoke(app, ["teacher", *words, "--json"]).stdout)["secret"]


def signed_in(application, secret, name=""):
    browser = TestClient(application, follow_redirects=False)
    browser.post("/sign-in", data={"token": secret, "name": name, "csrf": csrf(browser, "/sign-in")})
    return browser


def test_the_log_says_who_ruled_and_holds_no_secret(trail, tmp_path):
    one, two = teacher("teacher 1.a"), teacher("teacher-2")
    application, log = create_app(trail, token=TOKEN, teachers="teachers.json"), wired(trail).log
    [entry] = log.entries()
    for secret in (one, two, TOKEN):
        browser = signed_in(application, secret, "teacher-2")
        browser.post(f"/a/{entry.key.stream}/override", data={**RULING, "csrf": csrf(browser)})
    api = TestClient(application, headers={"Authorization": f"Bearer {one}"})
    api.post(f"/api/aggregates/{entry.key.stream}/override", json=RULING)
    actors = [each.actor for each in log.history(entry.key)[-4:]]
    assert actors == ["teacher 1.a", "teacher-2", "teacher-2 (token)", "teacher 1.a"]
    stored = repr(list(log.store.scan())) + (tmp_path / "teachers.json").read_text()
    assert [secret for secret in (one, two, TOKEN) if secret in stored] == []


def test_a_new_secret_or_a_removal_signs_out_that_teacher_alone(trail, tmp_path):
    secrets = [teacher(name) for name in "abc"]
    application = create_app(trail, teachers="teachers.json")
    browsers = [signed_in(application, secret) for secret in (*secrets, "", "wrong")]
    assert [each.get("/").status_code for each in browsers] == [200, 200, 200, 303, 303]
    teacher("a")
    teacher("b", "--remove")
    assert [each.get("/").status_code for each in browsers[:3]] == [303, 303, 200]
    (tmp_path / "teachers.json").write_text("[")
    assert browsers[2].get("/").status_code == 303
    with pytest.raises(InputError, match="is not a file of teachers"):
        create_app(trail, teachers="teachers.json")
