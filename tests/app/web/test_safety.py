"""Who may see and do what, and that every page shows the truth as text."""

import re
import shutil
from html.parser import HTMLParser

import pytest
import yaml
from fastapi import FastAPI
from fastapi.testclient import TestClient

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.engine import Request
from prooftrail.engine.progress import Pause
from prooftrail.web import create_app
from tests.adapters.sketcher.models import THEOREM
from tests.app.web.seeded import EXAMPLES, TOKEN, seed
from tests.engine.ballot import BALLOT, opening, vote

BEARER = {"Authorization": f"Bearer {TOKEN}"}
PAPER = yaml.safe_load((EXAMPLES / "thales.yaml").read_text())
MARKUP = "\"'><img src=x onerror=f()></title></textarea><script>f()</script>"
RULING = {"step": 1, "status": "verified", "reason": "Fine."}
ME = "student-02"


@pytest.fixture(scope="module")
def seeded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("seeded")
    seed(folder)
    return folder


@pytest.fixture
def trail(seeded, tmp_path):
    with prooftrail.open(shutil.copytree(seeded, tmp_path / "copy") / "trail.db") as opened:
        yield opened


def entries(trail, **where):
    return list(wired(trail).log.entries(**where))


def client(trail, headers=BEARER, **options):
    application = create_app(trail, **{"token": TOKEN, "work": False, **options})
    return TestClient(application, headers=headers, follow_redirects=False)


def school(trail, user):
    def authorize(name, action, key):
        return name == "teacher" or (action in ("read", "submit") and key.id == name)

    host = FastAPI()
    options = {"authenticate": lambda request: request.headers.get("user"), "authorize": authorize}
    host.mount("/marks", create_app(trail, token=TOKEN, work=False, **options))
    return TestClient(host, base_url="http://testserver/marks", headers={"user": user}, follow_redirects=False)


def csrf(browser, path="/grade"):
    return re.search(r'name="csrf" value="([^"]+)"', browser.get(path).text)[1]


def reads(key):
    return [f"/a/{key.stream}", f"/a/{key.stream}?at=1", f"/grade?like={key.stream}"] + [
        f"/api/aggregates/{key.stream}{tail}" for tail in ("", "?at=1", "/history")
    ]


def lists(collection):
    sheets = [f"/{path}?name={collection}" for path in ("class", "gradebook.csv")]
    return ["/", "/?q=student", "/?needs=true", "/grade", "/api/aggregates", "/api/events?wait=0", *sheets]


class Strict(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag not in ("img", "style")
        assert tag != "script" or dict(attributes)["src"].endswith("/static/app.js")
        assert not [name for name, _ in attributes if name == "style" or name.startswith("on")]


def shown(browser, path):
    response = browser.get(path)
    assert response.status_code == 200, path
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    Strict().feed(response.text)
    assert not re.search(r">\s*None\s*<", response.text), path
    return response.text


def show_every_version(browser, entry):
    for at in range(1, entry.version + 1):
        report = browser.get(f"/api/aggregates/{entry.key.stream}?at={at}").json()
        text = shown(browser, f"/a/{entry.key.stream}?at={at}")
        state = report["state"].replace("_", " ")
        assert re.search(rf'id="state">.*</span> {state}</span>', text)
        assert f"▸ {state}<" in text
        assert ('id="points"' in text) == (report.get("total_points") is not None)
        assert at == entry.version or not re.search(r'/(override|decide)"|>Resume<', text)
    shown(browser, f"/grade?like={entry.key.stream}")


def test_every_route_needs_the_token(trail):
    key = entries(trail, id=ME)[0].key
    commands = ("override", "resume", "bless", "reject", "retract")
    posts = ["/grade", *(f"/a/{key.stream}/{name}" for name in ("override", "decide", "resume"))]
    posts += [f"/api/{name}" for name in ("solutions", "insights", "sketches")]
    posts += [f"/api/aggregates/{key.stream}/{name}" for name in commands]
    forged = {"Cookie": "prooftrail_session=owner:99999999999:00"}
    for headers in ({}, {"Authorization": "Bearer wrong"}, forged):
        stranger = client(trail, headers)
        answers = [*map(stranger.get, reads(key) + lists(key.collection)), *(stranger.post(p, json={}) for p in posts)]
        for answer in answers:
            assert answer.status_code == 401 or answer.headers["location"] == "/sign-in", answer.url


def test_a_student_sees_only_their_own_work(trail):
    student, [mine] = school(trail, ME), entries(trail, id=ME)
    others = [entry.key for entry in entries(trail) if entry != mine]
    for path in reads(mine.key) + lists(mine.key.collection):
        answer = student.get(path)
        assert answer.status_code == 200
        assert not [key for key in others if key.stream in answer.text or key.id in answer.text], path
    assert {student.get(path).status_code for key in others for path in reads(key)} == {404}
    assert student.get("/gradebook.xlsx?name=insights").status_code == 404


def test_only_the_teacher_overrides_and_is_the_actor(trail):
    student, teacher, before = school(trail, ME), school(trail, "teacher"), entries(trail)
    stream = entries(trail, id=ME)[0].key.stream
    assert "/override" not in student.get(f"/a/{stream}?step=1").text
    assert student.post(f"/a/{stream}/override", data={**RULING, "csrf": csrf(student)}).status_code == 403
    assert student.post(f"/api/aggregates/{stream}/override", json=RULING).status_code == 403
    assert student.post("/api/solutions", json=PAPER).status_code == 403
    assert entries(trail) == before
    assert teacher.post(f"/a/{stream}/override", data={**RULING, "csrf": csrf(teacher)}).status_code == 303
    assert teacher.get(f"/api/aggregates/{stream}/history").json()[-1]["actor"] == "teacher"
    show_every_version(teacher, entries(trail, id=ME)[0])


def test_the_token_does_not_buy_the_name_of_a_hosts_user(trail):
    holder = school(trail, "")
    form = {"token": TOKEN, "name": "teacher", "csrf": csrf(holder, "/sign-in")}
    assert holder.post("/sign-in", data=form).status_code == 303
    assert holder.get("/api/aggregates").json()["items"] == []


def test_an_anonymous_user_object_is_a_stranger(trail):
    assert client(trail, {}, authenticate=lambda request: object()).get("/api/aggregates").status_code == 401


def test_another_site_cannot_post(trail):
    browser, other, before = client(trail, {}), client(trail, {}), entries(trail)
    for each in (browser, other):
        each.get(f"/sign-in?token={TOKEN}")
    stream, own = entries(trail, id=ME)[0].key.stream, csrf(browser)
    for path in ("/grade", "/sign-out", *(f"/a/{stream}/{name}" for name in ("override", "decide", "resume"))):
        for given in ("", csrf(other)):
            assert browser.post(path, data={**RULING, "csrf": given}).status_code == 403
    plain = {"content": '{"step": 1, "status": "noted", "reason": "x"}', "headers": {"Content-Type": "text/plain"}}
    assert browser.post(f"/api/aggregates/{stream}/override", **plain).status_code == 422
    assert entries(trail) == before
    assert browser.post(f"/a/{stream}/override", data={**RULING, "csrf": own}).status_code == 303


def test_every_version_of_everything_is_shown_as_it_stood(trail):
    browser = client(trail)
    stream = entries(trail, id="fano-symmetries")[0].key.stream
    assert browser.post(f"/api/aggregates/{stream}/retract", json={"reason": MARKUP}).json()["affected"]
    for entry in entries(trail):
        show_every_version(browser, entry)


def test_unfinished_and_refused_work_is_shown_and_its_text_stays_text(trail):
    browser, text = client(trail), rf"{MARKUP} $\text{{{MARKUP}}}$"
    problem = {**PAPER["problem"], "problem_text_en": text}
    trail.grade(MARKUP, problem, [text, "OA = OC"], collection=MARKUP, actor=MARKUP)
    trail.grade("refused", {**problem, "text_cdl": ["Equal(LengthOfLine(OA),0)"]}, [text], collection=MARKUP)
    for id in ("queued", "paused"):
        trail.grade(id, problem, [text], collection=MARKUP, queue=True)
    log, paused = wired(trail).log, entries(trail, id="paused")[0].key
    log.send(Request(paused, [Pause(effect=log.load(paused).effects[0].key, cause=text)], "worker"))
    for id, below in ((MARKUP, []), ("waiting", [MARKUP])):
        insight = {"id": id, "text": f"{id} {text}", "tags": [MARKUP], "depends_on": below, "collection": MARKUP}
        assert browser.post("/api/insights", json=insight).status_code == 202
    sketch = {"theorem": {**THEOREM, "theorem_statement": text}, "collection": MARKUP}
    assert browser.post("/api/sketches", json=sketch).status_code == 202
    for entry in entries(trail, collection=MARKUP):
        if entry.key.kind != "solution":
            wired(trail).settle(entry.key)
    assert {"refused", "waiting"} <= {entry.state for entry in entries(trail, collection=MARKUP)}
    for entry in entries(trail, collection=MARKUP):
        show_every_version(browser, entry)
    for path in ("/", "/grade", f"/?q={MARKUP}&state={MARKUP}", f"/class?name={MARKUP}"):
        assert "&lt;img" in shown(browser, path)
    assert browser.get(f"/gradebook.xlsx?name={MARKUP}").status_code == 200


def test_a_hosts_machine_is_shown_and_one_that_is_not_loaded_is_explained(tmp_path):
    with prooftrail.open(tmp_path / "trail.db", machines=[BALLOT]) as trail:
        for request in (opening(MARKUP, "b"), vote(MARKUP), vote("b")):
            wired(trail).log.send(request)
        [entry] = entries(trail)
        show_every_version(client(trail), entry)
    with prooftrail.open(tmp_path / "trail.db") as trail:
        assert "treasurer" in shown(client(trail), "/")
        assert "is loaded" in client(trail).get(f"/a/{entry.key.stream}").text


def test_a_student_cannot_earn_marks_on_a_problem_of_their_own(trail):
    student, [mine] = school(trail, ME), entries(trail, id=ME)
    swapped = {**PAPER, "id": ME, "collection": mine.key.collection}
    assert student.post("/api/solutions", json=swapped).status_code == 403
    assert entries(trail, id=ME) == [mine]
    form = {"like": mine.key.stream, "id": ME, "steps": "AB = AC", "csrf": csrf(student)}
    assert student.post("/grade", data=form).status_code == 409
    assert student.post("/grade", data={**form, "replace": f"{mine.key.stream}:{mine.version}"}).status_code == 303
    assert school(trail, "teacher").post("/api/solutions", json=swapped).status_code == 202
