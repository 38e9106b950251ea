"""A link reaches its own pupil's work and nothing else, and no verdict of a test before release."""

import itertools
import logging
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from prooftrail.api.synchronous import wired
from prooftrail.domain.solution.commands import Override
from prooftrail.domain.solution.rulings import Ruling
from prooftrail.engine import Request
from prooftrail.outputs.reports import figure_svg
from prooftrail.web.access import SESSION
from prooftrail.web.returning.allowance import Allowance
from tests.app.web.returning.classroom import QUESTION, RIGHT, VAGUE, WRONG, Classroom, classroom
from tests.app.web.seeded import TOKEN

OTHERS = ("Zwölf", "40712", "Third", "aubergine")
VERDICT = re.compile(r"(?i)verified|refuted|unjustified|milestone|hint:|out of|points|\b(73|107)°")
NO_SECRETS = re.compile(r"/(sign-in|openapi\.json)|.*\.(css|js|svg)")


def routes(router, prefix=""):
    for route in router.routes:
        if included := getattr(route, "original_router", None):
            yield from routes(included, prefix + route.include_context.prefix)
        else:
            yield from ((method, prefix + route.path) for method in route.methods - {"HEAD"})


def walk(room):
    """Every route, with the link wherever a credential can go, asking for the pupil's own work and for another's."""
    token, other = room.tokens[0], room.pupils[1].id
    streams = [room.assigning.paper("w", "1a", id).key.stream for id in (room.pupils[0].id, other)]
    headers = {"Authorization": f"Bearer {token}", "Cookie": f"{SESSION}={token}; prooftrail_browser=b"}
    with TestClient(room.app, headers=headers, follow_redirects=False) as browser:
        csrf = re.search(r'name="csrf" value="([^"]+)"', browser.get("/sign-in").text)[1]
        asked = {"name": "w", "pupil": other, "id": other, "token": token, "part": "1b", "csrf": csrf, "wait": 0}
        for method, template in routes(room.app):
            fills = (re.sub(r"{\w+(:\w+)?}", each, template.replace("{token}", token)) for each in (*streams, "w"))
            for path in dict.fromkeys(fills):
                sent = {"data": asked | {"text": "∠PRS = 119°"}} if method != "GET" else {}
                yield template, browser.request(method, path, params=asked, **sent)


@pytest.mark.parametrize("mode", ["test", "practice"])
def test_no_route_gives_a_link_anothers_work_or_a_verdict_before_release(mode):
    with classroom(mode) as room:
        log = wired(room.trail).log
        room.post("/save", WRONG)
        room.post("/save", f"{RIGHT}\naubergine", n=1)
        # Graded papers exist from here on, so there are verdicts to leak in every state.
        room.advance("marking")
        for state in ("open", "marking", "released"):
            room.advance(state)
            before, shown, walked = list(log.entries()), "", set()
            for template, answer in walk(room):
                walked.add(template)
                assert SESSION not in answer.headers.get("set-cookie", ""), template
                assert [word for word in OTHERS if word in answer.text] == [], template
                if template.startswith("/work/"):
                    shown += answer.text
                    assert (answer.headers["referrer-policy"], answer.cookies) == ("no-referrer", {})
                elif not NO_SECRETS.fullmatch(template) and answer.headers.get("location") != "/sign-in":
                    # A route for files refuses a name that is not one of them.
                    assert answer.status_code in ((401, 404, 422) if template.endswith("}") else (401,)), template
                    assert not VERDICT.search(answer.text) or answer.status_code == 422, template
            assert {"/work/{token}/check", "/pages/print", "/api/events", "/a/{stream}"} <= walked
            assert "∠PRQ = 61°" in shown
            assert bool(VERDICT.search(re.sub(r"<svg.*?</svg>", "", shown, flags=re.S))) == (
                mode == "practice" or state == "released"
            )
            assert {each.key.id for each in log.entries() if each not in before} <= {room.pupils[0].id}


def test_a_test_answers_a_true_line_as_it_answers_a_false_one():
    lines = ["∠PRQ = {}°", "∠R = {}", "PRQ = {}° (angle sum)", "= {}", "so the angle is {}", "∠PRS = 180° − {}°"]
    with classroom() as room:
        seen = []
        for name, value in (("a", "73"), ("b", "61")):
            world = Classroom(room.trail, "test", name)
            text = "\n".join(lines).replace("{}", value)
            answers = [world.post(action, text) for action in ("/save", "/read", "/check", "")]
            world.advance("marking")
            said = "".join(f"{each.status_code}{each.text}" for each in (*answers, world.page()))
            said = re.sub(r'data-storage="\w+"|<svg.*?</svg>', "", said.replace(world.tokens[0], ""), flags=re.S)
            seen.append((said.replace(value, "N"), world.marks()[0]))
    assert "Read as</span> ∠PRQ = N°" in seen[0][0]
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] > seen[1][1]


def test_a_tests_figure_is_the_teachers_drawing_and_cdl_gets_none():
    cdl = {
        "construction_cdl": ["Shape(AB,BC,CA)"],
        "text_cdl": ["Equal(MeasureOfAngle(ABC),50)", "Equal(MeasureOfAngle(BCA),60)"],
        "goal_cdl": "Value(MeasureOfAngle(CAB))",
        "marks": 1,
    }
    with classroom() as room:
        assert figure_svg(QUESTION["drawing"]) in room.page().text
        for mode in ("test", "practice"):
            room.trail.assign("w", {"mode": mode, "questions": [cdl]})
            page = room.page().text
            assert ("<svg" in page, "Find ∠" in page, "70°" in page) == (mode == "practice", True, False)
            assert ("see no figure" in room.teacher.get("/links?name=w").text) == (mode == "test")


def test_a_reason_for_a_group_or_about_another_pupil_is_not_returned():
    with classroom() as room:
        for n in (0, 1):
            room.post("/save", f"{VAGUE}\n{VAGUE}\n{VAGUE}", n=n)
        room.advance("released")
        own, other = (room.assigning.paper("w", "1a", pupil.id).key for pupil in room.pupils[:2])

        def rule(step, reason, *keys):
            ruling = Override(ruling=Ruling(step=step, status="refuted", by="teacher", reason=reason))
            wired(room.trail).log.send_all([Request(key, [ruling], "teacher", correlation=reason) for key in keys])

        rule(1, "both at the window desk", own, other)
        rule(2, "copied from Zwölf", own)
        rule(3, "say which corners", own)
        room.trail.mark("w/1a/Pupil One", points=10, actor="teacher", reason="the same as 40712")
        pages = room.page().text, room.teacher.get("/pages/download?name=w&pupil=Pupil One").text
    for page in pages:
        assert [word for word in ("window", *OTHERS) if word in page] == []
        assert ("Ruled by teacher." in page, "say which corners" in page, "Mark set to 10" in page) == (True,) * 3


def test_a_link_stops_when_it_is_replaced_or_revoked_or_its_pupil_is_withdrawn():
    with classroom() as room:
        room.assigning.new_link("w", room.pupils[0], actor="teacher")
        room.assigning.revoke_link("w", room.pupils[1], actor="teacher")
        room.assigning.amend("w", room.pupils[2].id, None, True, actor="teacher")
        for n, action in itertools.product(range(3), ("", "/save", "/read", "/check")):
            answers = room.page(n), room.post(action, RIGHT, n=n)
            assert {(each.status_code, each.headers["referrer-policy"]) for each in answers} == {(404, "no-referrer")}
        assert room.assigning.sheets.started("w") == {}


def test_a_draft_shows_no_question():
    with classroom() as room:
        room.trail.assign("later", {"questions": [QUESTION]})
        room.tokens = [room.assigning.new_link("later", room.pupils[0], actor="teacher")]
        assert "opened this yet" in room.page().text
        assert [room.post(action, "x").status_code for action in ("/save", "/read", "/check")] == [423, 404, 403]


def test_secrets_reach_neither_the_access_log_nor_the_event_log(caplog):
    with classroom() as room, caplog.at_level(logging.INFO, "uvicorn.access"):
        room.post("/save", RIGHT)
        logger = logging.getLogger("uvicorn.access")
        for path in (f"/school/work/{room.tokens[0]}/save", f"/sign-in?token={TOKEN}"):
            record = logger.makeRecord(logger.name, logging.INFO, "", 0, '"%s %s" %d', ("POST", path, 200), None)
            assert logger.filter(record)
            assert re.fullmatch(r'"POST (/school/work/…/save|/sign-in\?token=…)" 200', record.getMessage())
        assert room.tokens[0][32:] not in repr(list(wired(room.trail).log.store.scan()))


def test_a_pupils_requests_are_limited_in_size():
    with classroom() as room:
        sizes = {"x" * 6001: 422, "x\n" * 61: 422, "x" * 100_001: 413}
        for (text, status), action in itertools.product(sizes.items(), ("/save", "/read")):
            assert room.post(action, text).status_code == status
        assert room.browser.post(f"/work/{room.tokens[0]}/save", content=iter([b"text=x"])).status_code == 411
        assert room.assigning.sheets.started("w") == {}
        assert room.post("/save", "∠" * 6000).status_code == 200


def test_a_pupil_who_has_used_their_time_can_still_save_and_delays_nobody():
    with classroom("practice") as room:
        now, desk = [0], room.app.state.desk
        desk.reading._seconds = desk.checking._seconds = Allowance(1e-9, per_second=1, clock=lambda: now[0])
        assert [room.post(each, RIGHT).status_code for each in ("/read", "/read", "/check", "/save")] == [
            200,
            429,
            429,
            200,
        ]
        assert room.post("/read", RIGHT, n=1).status_code == 200
        now[0] = 1000
        assert room.post("/check").status_code == 200
        desk._requests = Allowance(2, per_second=1, clock=lambda: 0)
        assert [room.page(n).status_code for n in (0, 0, 0, 1)] == [200, 200, 429, 200]


def test_a_check_that_never_ends_holds_one_place_and_delays_no_save_or_teacher():
    with classroom("practice") as room, ThreadPoolExecutor(1) as tab:
        begun, may_end = threading.Event(), threading.Event()
        room.app.state.desk.check = lambda holder: (begun.set(), may_end.wait())
        first = tab.submit(room.post, "/check")
        try:
            assert begun.wait(60)
            assert [room.post(each, RIGHT).status_code for each in ("/check", "/save", "/read")] == [429, 200, 200]
            room.advance("marking")
            assert "3 / 5" in room.teacher.get("/pages?name=w").text
        finally:
            may_end.set()
        assert first.result().status_code == 200
