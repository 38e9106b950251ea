"""One tenant's words stay away from another's models, pages and feeds; and closing waits for the web's work."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import prooftrail
from prooftrail.api.synchronous import gate_of
from prooftrail.web import create_app
from tests.adapters.sketcher.models import THEOREM
from tests.app.scripted import APEX, ScriptedChecker
from tests.app.web.test_api import HEADERS, SOLUTION, Client

WHY = {"actor": "editor", "reason": "I read it."}


class Overheard:
    """Models that keep what they are told, and never answer."""

    def __init__(self):
        self.told = ""

    def model(self, role):
        return role

    def reply(self, *asked, **more):
        self.told += repr((asked, more))
        raise prooftrail.Fault("No answer.")


def north(trail, **options):
    site = create_app(
        trail, authenticate=lambda request: "north", authorize=lambda _, __, key: "north" in str(key), **options
    )
    return Client(site, headers={"Content-Type": "application/json"})


def blessed(trail, id, text, **options):
    trail.review(id, text, **options)
    trail.bless(id, **WHY)


@pytest.mark.parametrize("taken_up", ["queued", "waiting"])
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("insights", {"id": "north-new", "text": "Lattices are pleasant."}),
        ("sketches", {"theorem": THEOREM, "collection": "north"}),
    ],
)
def test_models_hear_only_what_the_sender_may_read_whoever_does_the_work(tmp_path, path, body, taken_up):
    db, models = tmp_path / "db", Overheard()
    with prooftrail.open(db) as trail:
        blessed(trail, "north-old", "Lattices are tidy.")
        blessed(trail, "south-old", "Lattices are secret.")
    with prooftrail.open(db, models=models if taken_up == "queued" else None) as trail:
        north(trail, work=taken_up == "waiting").give(f"/api/{path}", body, 202)
    with prooftrail.open(db, models=models) as worker:
        [paused] = worker.resume()
    # A sketch's library goes to a later call than the one that failed.
    told = models.told + repr(paused.effects) * (path == "sketches")
    assert ("Lattices are tidy." in told, "secret" in told, "south" in told) == (True, False, False)


@pytest.mark.parametrize(
    ("options", "labels"),
    [
        ({}, ["shared"]),
        ({"collection": "north"}, ["shared", "ours"]),
        ({"collection": "north", "cites": ["south"]}, ["theirs"]),
        ({"cites": []}, []),
    ],
)
def test_a_sketch_is_offered_its_own_collections_insights(options, labels):
    with prooftrail.open() as trail:
        for id, collection in {"shared": None, "ours": "north", "theirs": "south"}.items():
            blessed(trail, id, "Nice.", collection=collection)
        library = trail.load(trail.sketch(THEOREM, **options).key).state.submission.library
        assert [each.label for each in library] == labels


def test_no_refusal_or_graph_names_what_may_not_be_read():
    with prooftrail.open() as trail:
        trail.review("north-a", "Nice.")
        trail.review("south-lemma", "Nice.", depends_on=["north-a"])
        above = trail.review("north-b", "Nice.", depends_on=["south-lemma"])
        api = north(trail)
        for below, cause in ("north-lemma", "neither stored"), ("north-b", "cycle"):
            error = api.give("/api/insights", {"id": "north-a", "text": "Nice.", "depends_on": [below]}, 422)["error"]
            assert (cause in error, "south" in error) == (True, False)
        assert trail.load("south-lemma").key.stream not in api.get(f"/a/{above.key.stream}").text


def test_events_of_one_collection():
    with prooftrail.open(checker=ScriptedChecker()) as trail:
        for collection in ("north", "northern", "north/9b", "south"):
            trail.grade("a", APEX, ["right"], collection=collection)
        trail.enrol("north", "b")
        ours = list(trail.events(collection="north"))
        assert {str(notice.key) for notice in ours} == {"north/a", "north/9b/a", "assignments/north"}
        assert list(trail.follow("mailer", collection="north")) == ours
        assert list(trail.follow("mailer", collection="north")) == []
        assert list(trail.follow("mailer", collection="south")) == list(trail.events(collection="south")) != []
        fed = Client(create_app(trail, token="t"), headers={"Authorization": "Bearer t"}).events("&collection=north")
        assert [position for position, _ in fed] == [notice.position for notice in ours]


class Slow(ScriptedChecker):
    def __init__(self):
        super().__init__()
        self.go_on = threading.Event()
        self.go_on.set()

    def check(self, *paper, **options):
        assert self.go_on.wait(60)
        return super().check(*paper, **options)


@pytest.mark.parametrize("path", ["solutions", "assignments/work"])
def test_closing_waits_for_all_that_the_web_has_accepted(tmp_path, path):
    checker, ids = Slow(), list("abcdef")
    trail = prooftrail.open(tmp_path / "db", checker=checker)
    trail.grade("first", APEX, ["right"], collection="set")
    api = Client(create_app(trail, token=HEADERS["Authorization"].split()[1]), headers=HEADERS)
    checker.go_on.clear()
    for id in ids:
        work = {"name": "set", "pupil": id, "parts": {"": "right"}}
        api.give(f"/api/{path}", SOLUTION | {"id": id} if path == "solutions" else work, 202)
    with ThreadPoolExecutor(1) as thread:
        closing = thread.submit(trail.close)
        while api.get("/api/aggregates").status_code != 503:
            pass
        assert not closing.done()
        checker.go_on.set()
    with prooftrail.open(tmp_path / "db") as trail:
        assert [trail.result(id).state for id in ids] == ["graded"] * len(ids)


def test_a_loop_that_closes_the_trail_does_not_wait_for_its_own_requests():
    trail = prooftrail.open()
    with gate_of(trail).on_loop():
        trail.close()
    with pytest.raises(prooftrail.StoreError, match="closed"):
        trail.counts()
