"""The class's queue, and the forms that must not lose work, over HTTP."""

import html
import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.cli import app
from prooftrail.domain.solution.events import Submitted
from prooftrail.domain.solution.findings import Coverage
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Step
from prooftrail.inputs.edits import as_lines, edited
from prooftrail.outputs.measures import disputed
from prooftrail.workflows.assignment.doubts import doubts_of
from prooftrail.workflows.assignment.marks import scaled
from tests.app.scripted import APEX, IN_SYMBOLS
from tests.app.web.test_api import serving
from tests.app.web.test_versions import ESCAPED, FORM, POSED, TYPED, form_in, page_of
from tests.domain.solution.findings import LEAP, numbered, true, unknown
from tests.domain.solution.test_solution import POLICY, PROBLEM

QUEUE = "/review?name=p"


@pytest.fixture
def api():
    with serving() as client:
        yield client


def hand_in(api, **papers):
    return {id: api.submit(id=id, problem=POSED, steps=steps) for id, steps in papers.items()}


def post(api, path, **fields):
    csrf = re.search(r'name="csrf" value="([^"]+)"', api.get("/grade").text)[1]
    return api.post(path, data={"csrf": csrf, **fields}, headers=FORM, follow_redirects=False)


def papers_in(page, kind="checkbox"):
    return re.findall(rf'type="{kind}" name="paper" value="([^"]+)"', page.text)


def here(work):
    return work["url"].replace("/api/aggregates", "/a")


def now(api, work):
    return api.get(work["url"]).json()


def test_one_ruling_settles_a_group_under_one_correlation_and_is_undone_whole(api):
    works = hand_in(api, ann=["?", "right"], bob=["right", "?"], gone=["?"], done=["right"])
    post(api, here(works["gone"]) + "/pupil", change="withdraw")
    group = papers_in(api.get(QUEUE))
    assert [token.rpartition(":")[2] for token in group] == ["1", "2"]
    assert [post(api, QUEUE, do="verified", paper=group).status_code for _ in range(2)] == [303, 303]
    ann, bob = (api.get(works[id]["url"] + "/history").json()[works[id]["version"] :] for id in ("ann", "bob"))
    assert [event["name"] for event in ann + bob] == ["solution.step_overridden/1"] * 2
    assert ann[0]["correlation"] == bob[0]["correlation"]
    assert now(api, works["gone"]) == works["gone"]
    assert post(api, QUEUE, do="undo", paper=papers_in(api.get(QUEUE), "hidden")).status_code == 303
    for id in ("ann", "bob"):
        assert now(api, works[id]) == {**works[id], "version": works[id]["version"] + 2}
    assert papers_in(api.get(QUEUE), "hidden") == []


def test_a_group_with_a_changed_paper_is_refused_whole_and_keeps_the_reason(api):
    works = hand_in(api, ann=["?"], bob=["?"])
    group = papers_in(api.get(QUEUE))
    hand_in(api, bob=["right"])
    answer = post(api, QUEUE, do="refuted", paper=group, reason=TYPED)
    assert (answer.status_code, f'value="{ESCAPED}"' in answer.text) == (409, True)
    assert now(api, works["ann"]) == works["ann"]


def test_decisions_are_undone_one_by_one_and_a_rewording_is_checked_again(api):
    [ann] = hand_in(api, ann=["?", "?"]).values()
    post(api, QUEUE, do="reword", text="right", paper=papers_in(api.get(QUEUE)))
    post(api, QUEUE, do="noted", paper=papers_in(api.get(QUEUE)))
    for statuses in (["verified", "noted"], ["verified", "unclear"]):
        assert [step["status"] for step in now(api, ann)["steps"]] == statuses
        assert post(api, QUEUE, do="undo", paper=papers_in(api.get(QUEUE), "hidden")).status_code == 303
    assert now(api, ann)["steps"] == ann["steps"]
    assert "nothing to undo" in post(api, here(ann) + "/undo").text


def test_the_queue_is_only_for_those_who_may_override():
    with serving(authorize=lambda user, action, key: action != "override") as api:
        [ann] = hand_in(api, ann=["?"]).values()
        token = f"{here(ann)[3:]}:{ann['version']}:1"
        assert (api.get(QUEUE).status_code, post(api, QUEUE, do="verified", paper=token).status_code) == (404, 404)
        for form in ("undo", "edit", "pupil"):
            assert post(api, f"{here(ann)}/{form}", version=ann["version"], change="withdraw").status_code == 403


def test_the_queue_needs_its_form_token_and_its_own_papers(api):
    hand_in(api, ann=["?"])
    other = api.submit(problem={**POSED, "problem_id": "q"}, steps=["?"])
    assert post(api, QUEUE, do="verified", paper=papers_in(api.get(QUEUE)), csrf="x").status_code == 403
    assert post(api, QUEUE, do="verified", paper=papers_in(api.get("/review?name=q"))).status_code == 422
    assert (now(api, other), api.get("/review?name=nobody").status_code) == (other, 404)


def test_a_taken_name_is_replaced_only_when_that_paper_is_ticked(api):
    works = hand_in(api, ann=["right"], bob=["right"])
    form = {"like": here(works["ann"])[3:], "id": "ann", "steps": "wrong"}
    asked = post(api, "/grade", **form)
    tick = re.search(r'name="replace" value="([^"]+)"', asked.text)[1]
    assert post(api, "/grade", **{**form, "id": "bob"}, replace=tick).status_code == asked.status_code == 409
    assert post(api, "/grade", **{**form, "steps": " \n"}, replace=tick).status_code == 422
    assert [now(api, work) for work in works.values()] == list(works.values())
    assert post(api, "/grade", **form, replace=tick).status_code == 303
    assert api.polled(works["ann"]["url"])["first_error"] == 1


@pytest.mark.parametrize(
    ("problem", "why"),
    [
        ({**POSED, "goal_cdl": "Value(y)"}, "set another problem"),
        ({"problem_id": "q", "goal_cdl": "Nonsense"}, "refused"),
    ],
)
def test_a_changed_or_refused_problem_stores_nothing_and_keeps_the_form(api, problem, why):
    hand_in(api, ann=["right"])
    answer = post(api, "/grade", problem=json.dumps(problem), id="bob", steps=TYPED)
    assert answer.status_code == 422
    assert all(kept in html.unescape(answer.text) for kept in (why, json.dumps(problem), 'value="bob"', TYPED))
    assert len(api.get("/api/aggregates").json()["items"]) == 1


def test_a_refused_ruling_keeps_its_form(api):
    [ann] = hand_in(api, ann=["?"]).values()
    answer = form_in(page_of(api, ann, "?step=1"), "override")(api, status="cascading_error", reason=TYPED)
    assert answer.status_code == 409
    assert all(kept in answer.text for kept in ("needs an earlier step", ESCAPED, '"cascading_error" selected'))


def test_the_class_follows_a_renaming_a_withdrawal_and_a_restoring(api):
    works = hand_in(api, cloe=["right"], bob=["wrong"])
    post(api, here(works["cloe"]) + "/pupil", change="rename", call="Chloé")
    post(api, here(works["bob"]) + "/pupil", change="withdraw")
    sheet = api.get("/gradebook.csv?name=p").text
    assert ("Chloé,p,100" in sheet, "bob" in sheet, "cloe" in sheet) == (True, False, False)
    assert "1 paper · median 100" in api.get("/class?name=p").text
    assert here(works["cloe"]) in api.get("/?q=chloe").text
    post(api, here(works["bob"]) + "/pupil", change="restore")
    assert "2 papers · median 90" in api.get("/class?name=p").text


def test_a_large_class_is_paged_and_says_which_errors_it_counted(api, monkeypatch):
    monkeypatch.setattr("prooftrail.web.pages._REPLAYED", 2)
    works = hand_in(api, ann=["wrong"], bob=["wrong"], cat=["wrong"])
    first = api.get("/class?name=p").text
    assert ("3 papers" in first, "first 2 of the 3" in first, here(works["cat"]) in first) == (True, True, False)
    assert here(works["cat"]) in api.get("/class?name=p&page=2").text
    assert "3 ×" in api.get("/class?name=p&every_error=true").text


def test_an_old_file_does_not_undo_a_correction_but_a_changed_one_is_graded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    slip = [*IN_SYMBOLS[:2], "∠QPR = 60°"]

    def grade(steps, *flags):
        Path("ann.json").write_text(json.dumps({"problem": APEX, "steps": steps}))
        done = CliRunner().invoke(app, ["grade", "ann.json", "--db", "log.db", "--json", "--report", "out", *flags])
        return [step["text"] for step in json.loads(done.stdout)["steps"]], "has been corrected" in done.stderr

    def correct():
        with serving(Path("log.db"), work=False) as api:
            [work] = api.get("/api/aggregates").json()["items"]
            assert form_in(page_of(api, work), "edit")(api, steps="\r\n".join(IN_SYMBOLS)).status_code == 303

    grade(slip)
    correct()
    assert grade(slip) == (IN_SYMBOLS, True)
    assert grade(slip, "--replace") == (slip, False)
    assert grade(slip[:1]) == (slip[:1], False)
    assert grade(slip) == (slip, False)


def test_an_edit_keeps_what_its_lines_cannot_show():
    steps = (Step(claim_cdl=("Equal(x,1)",), theorem_name="given"), Step(text="y = 2", depends_on=(1,)))
    assert edited(steps, as_lines(steps)) == steps
    assert edited(steps, "z = 0\n" + as_lines(steps)) == (
        Step(text="z = 0"),
        steps[0],
        Step(text="y = 2", depends_on=(2,)),
    )
    assert edited(steps, as_lines(steps).replace("y = 2", "y = 3")) == (steps[0], Step(text="y = 3", depends_on=(1,)))


@pytest.mark.parametrize(
    ("claim", "read_as", "caption"),
    [
        ("Equal(MeasureOfAngle(CBA),80)", "", "Here ∠ABC = 90°."),
        ("Equal(LengthOfLine(AC),LengthOfLine(CB))", "", "Here AC = 5, BC = 4."),
        ("PerpendicularBetweenLine(AC,BC)", "", "Here ∠ACB ≈ 36.87°."),
        ("Equal(Add(9,16),36)", "AC² = 9 + 16; 9 + 16 = 36", "Here AC = 5."),
        ("Equal(Add(3,4),5)", "AC = 3 + 4; 3 + 4 = 5", None),
        ("Equal(LengthOfLine(AZ),1)", "", None),
    ],
)
def test_a_wrong_step_is_shown_with_the_true_measures(claim, read_as, caption):
    step = {"evidence": {"claims": [claim], "figure": None}, "carried": None, "supposing": [], "status": "refuted"}
    found = disputed({**step, "read_as": read_as}, {"points": {"A": (0, 3), "B": (0, 0), "C": (4, 0)}})
    assert (found and found.caption) == caption


def test_a_mark_set_in_the_queue_comes_back_as_it_was_typed():
    for out_of in range(1, 41):
        typed = [halves / 2 for halves in range(2 * out_of + 1)]
        assert [scaled(round(100 * marks / out_of), out_of) for marks in typed] == typed
    assert (scaled(80, 2), scaled(37, 100)) == (1.6, 37)


def likenesses(*steps, subject="geometry"):
    """Each step is its text and its finding."""
    problem, found = PROBLEM.model_copy(update={"subject": subject}), numbered(finding for _, finding in steps)
    written = tuple(Step(text=text) for text, _ in steps)
    marked, grade = assess(problem, POLICY.rubric, found, Coverage(shares=[1 / len(steps)] * len(steps)))
    latest = Submitted(revision=1, problem=problem, steps=written, policy=POLICY)
    return [doubt.likeness for doubt in doubts_of(Solution(latest=latest, marked=marked, grade=grade))]


def test_steps_are_grouped_only_where_one_ruling_fits_both():
    unread, read = unknown(unreadable=True), unknown(read_as="AB = 5")
    cited = true(read_as="AB = 5", citation="doubtful")
    assert likenesses(("2. So the sides  match.", unread)) == likenesses(("x", true()), ("The sides match", unread))
    assert likenesses(("AB is five", read)) == likenesses(("AB=5", read))
    assert likenesses(("it is 2 1/2", unread)) != likenesses(("it is 21/2", unread))
    assert likenesses(("AB = 5 (SSA)", cited)) != likenesses(("AB = 5 (SAS)", cited))
    for subject, finding in ("algebra", unread), ("geometry", {**unread, "supposing": (1,)}):
        one, other = (likenesses((first, true()), ("odd", finding), subject=subject) for first in ("x = 1", "x = 2"))
        assert one != other
    assert len(likenesses(("odd", unread), ("AB = 5", true(skipped=LEAP)))) == 1
