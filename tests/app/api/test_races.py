"""Other work arrives under the same id in the middle of a call. Nobody is handed another's result."""

import json

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail import VersionConflict
from prooftrail.api.synchronous import wired
from prooftrail.cli import app
from prooftrail.engine import Runner
from prooftrail.inputs.solutions import given_steps
from prooftrail.workflows.assignment.assigning import Assigning, Work
from tests.app.scripted import APEX, ScriptedChecker
from tests.app.web.test_api import SOLUTION, serving

PROBLEM = {"problem_id": "p"}
FALSE, TRUE = "2 + 2 = 5", "2 + 2 = 4"
SUBMIT = {
    "grade": lambda trail, text, **more: trail.grade("a", PROBLEM, ["wrong" if text == FALSE else text], **more),
    "review": lambda trail, text, **more: trail.review("a", text, **more),
    "sketch": lambda trail, text, **more: trail.sketch({"theorem_label": "a", "theorem_statement": text}, **more),
}
each_kind = pytest.mark.parametrize("submit", SUBMIT.values(), ids=SUBMIT)


@pytest.fixture
def trail():
    with prooftrail.open(checker=ScriptedChecker()) as trail:
        yield trail


@pytest.fixture
def meanwhile(monkeypatch):
    def interrupt(rival, owner=Runner, method="perform", *, after=False):
        """The rival's whole call falls just before the method's next call, or just after it."""
        original = getattr(owner, method)

        def interrupted(*args, **kwargs):
            monkeypatch.setattr(owner, method, original)
            if not after:
                rival()
            result = original(*args, **kwargs)
            if after:
                rival()
            return result

        monkeypatch.setattr(owner, method, interrupted)

    return interrupt


@each_kind
def test_work_that_is_replaced_before_its_result_is_a_conflict(trail, meanwhile, submit):
    meanwhile(lambda: submit(trail, TRUE))
    with pytest.raises(VersionConflict, match="other work at the same time"):
        submit(trail, FALSE)


@each_kind
def test_work_that_is_replaced_after_its_result_keeps_it(trail, meanwhile, submit):
    meanwhile(lambda: submit(trail, TRUE), after=True)
    result = submit(trail, FALSE)
    assert result.revision == 1
    assert result.state in ("rejected", "refuted") or result.first_error == 1
    assert trail.load("a").state.latest.revision == 2


@each_kind
def test_the_same_work_twice_is_no_conflict(trail, meanwhile, submit):
    meanwhile(lambda: submit(trail, FALSE, again=True))
    assert submit(trail, FALSE, again=True).revision == 2


@each_kind
@pytest.mark.parametrize("queue", [False, True])
def test_a_submission_replaces_only_the_version_that_it_names(trail, submit, queue):
    first = submit(trail, FALSE, version=0)
    with pytest.raises(VersionConflict):
        submit(trail, TRUE, version=0, queue=queue)
    assert trail.load("a").version == first.version
    assert submit(trail, TRUE, version=first.version, queue=queue).revision == 2


def test_a_rewording_is_not_answered_with_another_paper(trail, meanwhile):
    trail.grade("a", PROBLEM, ["?"])
    meanwhile(lambda: trail.grade("a", PROBLEM, ["right"]))
    with pytest.raises(VersionConflict):
        trail.reword("a", 1, "wrong", actor="teacher")


@pytest.fixture
def assigned(trail):
    trail.grade("first", PROBLEM | APEX, ["right"], collection="set")
    return trail


def steps_of(trail):
    return [step.text for step in trail.result("set/ada").steps]


def test_handing_in_does_not_give_anothers_marks(assigned, meanwhile):
    meanwhile(lambda: assigned.hand_in("set", "ada", {"": "right"}, replace=True))
    with pytest.raises(VersionConflict):
        assigned.hand_in("set", "ada", {"": "wrong"})
    assert steps_of(assigned) == ["right"]


@pytest.mark.parametrize("moment", ["admitted", "read"])
def test_handing_in_replaces_nothing_unasked_even_at_the_last_moment(assigned, meanwhile, moment):
    place = (Assigning, "_grade") if moment == "admitted" else (type(wired(assigned).grading), "grade_all")
    meanwhile(lambda: assigned.hand_in("set", "ada", {"": "right"}), *place)
    with pytest.raises(VersionConflict):
        assigned.hand_in("set", "ada", {"": "wrong"})
    assert steps_of(assigned) == ["right"]


def test_a_correction_holds_only_for_the_paper_that_was_seen(assigned, meanwhile):
    backend = wired(assigned)
    assigned.hand_in("set", "ada", {"": "?"})
    seen, work = assigned.load("ada").version, Work(backend.assigning.pupil("set", "ada"), {"": given_steps("wrong")})
    meanwhile(lambda: assigned.hand_in("set", "ada", {"": "right"}, replace=True), type(backend.grading), "grade_all")
    with pytest.raises(VersionConflict):
        backend.assigning.hand_in("set", [work], actor="teacher", replace=True, version=seen)
    assert steps_of(assigned) == ["right"]


def test_a_batch_names_the_replaced_one_and_goes_on(tmp_path, monkeypatch, meanwhile):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.json").write_text(json.dumps([{"id": id, "text": FALSE} for id in "ab"]))
    with prooftrail.open("prooftrail.db") as other:
        meanwhile(lambda: other.review("a", TRUE))
        done = CliRunner().invoke(app, ["review", "in.json", "--json"], catch_exceptions=False)
    a, b = map(json.loads, done.stdout.splitlines())
    assert (done.exit_code, a["replaced"], "state" in a, b["state"]) == (2, True, False, "rejected")


def test_a_client_polls_for_its_own_result():
    with serving() as api:
        first = api.give("/api/solutions", SOLUTION, 202, **{"If-Match": '"0"'})
        own = api.polled(first["result_url"])
        api.give("/api/solutions", SOLUTION | {"steps": ["right"]}, 412, **{"If-Match": '"0"'})
        assert api.submit(steps=["right"])["total_points"] == 100
        assert api.get(first["result_url"]).json() == own
    with serving(work=False) as api:
        first, second = (api.give("/api/solutions", SOLUTION | {"steps": [step]}, 202) for step in ("wrong", "right"))
        assert [api.get(each["result_url"]).status_code for each in (first, second)] == [412, 200]
