"""A researcher's routes: their rights, their refusals, and an edited file."""

import re

import pytest

import prooftrail
from prooftrail.web.layouts import dependency_graph
from tests.adapters.sketcher.models import THEOREM
from tests.app.web.research.lab import IDEA, edit
from tests.app.web.test_safety import MARKUP, client, csrf, entries, school, shown


@pytest.fixture
def trail(tmp_path):
    with prooftrail.open(tmp_path / "trail.db") as opened:
        opened.review("base", IDEA, tags=["hindsight-tag"])
        yield opened


def stream(trail, id):
    return entries(trail, id=id)[0].key.stream


def send(browser, path, **fields):
    return browser.post(path, data={"csrf": csrf(browser, "/claim"), **fields})


def test_each_route_needs_a_user_and_each_form_its_token(trail):
    stranger, user, base, before = client(trail, {}), client(trail), stream(trail, "base"), entries(trail)
    pages = ["/research", "/claim", "/theorem", "/audit", f"/a/{base}/sketch", f"/a/{base}/calls/1"]
    forms = ["/claim", "/theorem", "/audit", "/research/start"]
    assert {each.headers["location"] for each in (*map(stranger.get, pages), *map(stranger.post, forms))} == {
        "/sign-in"
    }
    answers = [stranger.get(f"/api/aggregates/{base}/{name}") for name in ("sketch", "integrity", "dependants")]
    answers += [stranger.post(f"/api/{name}", json={}) for name in ("audit", "resume")]
    assert {each.status_code for each in answers} == {401}
    assert {user.post(path, data={"id": "new", "text": IDEA}).status_code for path in forms} == {403}
    assert {user.post(f"/api/{name}", data={"a": "b"}).status_code for name in ("audit", "resume")} == {422}
    assert entries(trail) == before


def test_each_route_asks_the_host(trail):
    trail.review("ann", IDEA, queue=True)
    trail.review("private", IDEA, depends_on=["ann"], queue=True)
    ann, base, before = school(trail, "ann"), stream(trail, "base"), entries(trail)
    paths = [f"/claim?revise={base}", f"/claim?on={base}", f"/theorem?revise={base}", f"/a/{base}/calls/1"]
    paths += [f"/api/aggregates/{base}/{name}" for name in ("sketch", "integrity", "dependants")]
    assert {ann.get(path).status_code for path in paths} == {404}
    assert {send(ann, path, id="base", text=IDEA).status_code for path in ("/claim", "/theorem", "/audit")} == {403}
    assert send(ann, "/claim", id="ann", text="Other.", revision=1, depends_on="base").status_code == 403
    assert ann.post("/api/audit", json={}).status_code == 403
    assert ann.post("/api/resume", json={}).json() == {"started": [], "lacking_models": 0}
    assert ann.get(f"/api/aggregates/{stream(trail, 'ann')}/dependants").json() == {"items": [], "hidden": 0}
    assert not [path for path in ("/research", f"/a/{stream(trail, 'ann')}") if "private" in ann.get(path).text]
    assert entries(trail) == before


def test_a_fall_and_a_fault_are_counted_but_not_named_where_they_may_not_be_read(trail, tmp_path):
    trail.review("private", IDEA, depends_on=["base"])
    trail.review("top", IDEA, depends_on=["private"])
    browser = client(trail, authorize=lambda user, action, key: key is None or key.id != "private")
    falling = browser.get(f"/api/aggregates/{stream(trail, 'base')}/dependants").json()
    assert ([each["id"] for each in falling["items"]], falling["hidden"]) == (["top"], 1)
    edit(tmp_path / "trail.db", stream(trail, "private"), 1, b"good", b"poor")
    audit = browser.post("/api/audit", json={})
    assert not audit.json()["ok"]
    assert "private" not in audit.text


def test_a_form_replaces_only_the_revision_that_was_seen(trail):
    browser = client(trail)
    for path, id in (("/claim", "claim"), ("/theorem", "theorem")):
        assert [send(browser, path, id=id, text="One\r\nline.").status_code for _ in range(2)] == [303, 303]
        clash = send(browser, path, id=id, text="Another.")
        assert clash.status_code == 409
        assert all(text in clash.text for text in ("One\nline.", ">Another.<", 'name="revision" value="1"'))
        assert entries(trail, id=id)[0].summary["revision"] == 1
        assert send(browser, path, id=id, text="Another.", revision=1).status_code == 303
        assert send(browser, path, id=id, text="A third.", revision=1).status_code == 409
        assert entries(trail, id=id)[0].summary["text"] == "Another."


def test_a_revised_theorem_keeps_what_the_form_does_not_show(trail):
    browser, library = client(trail), [{"label": "lem:a", "statement": "Old."}]
    browser.post("/api/sketches", json={"theorem": {**THEOREM, "theorem_type": "Lemma"}, "library": library})
    send(browser, "/theorem", id="thm-bounded", text="New.", revision=1, library="lem:b: Added.")
    revised = trail.load("thm-bounded").state.submission
    assert (revised.theorem.theorem_type, [each.label for each in revised.library]) == ("Lemma", ["lem:a", "lem:b"])


@pytest.mark.parametrize(
    ("path", "fields", "why"),
    [
        ("/claim", {"depends_on": "bases"}, "did you mean"),
        ("/claim", {"id": " "}, "id is empty"),
        ("/claim", {"id": "a\0b"}, "id"),
        ("/claim", {"collection": "c" * 201}, "collection"),
        ("/theorem", {"library": "\nno label"}, "line 2"),
        ("/theorem", {"library": "a: One.\na: Two."}, "given twice"),
    ],
)
def test_a_refused_form_comes_back_as_typed(trail, path, fields, why):
    before = entries(trail)
    answer = send(client(trail), path, **{"id": "new", "text": MARKUP, **fields})
    assert answer.status_code == 422
    assert why in re.search(r"not submitted.*", answer.text)[0]
    assert "&lt;img" in answer.text
    assert "<img" not in answer.text
    assert entries(trail) == before


def test_text_stays_text_on_the_new_pages(trail):
    browser = client(trail)
    trail.review(MARKUP, MARKUP, tags=[MARKUP], depends_on=["base"])
    send(browser, "/theorem", id=f"t{MARKUP}", text=MARKUP, operator_notes=MARKUP)
    claim, theorem = stream(trail, MARKUP), stream(trail, f"t{MARKUP}")
    for path in ("/research", f"/claim?revise={claim}", f"/theorem?revise={theorem}", f"/a/{stream(trail, 'base')}"):
        assert "&lt;img" in shown(browser, path)
    assert "<" not in browser.get(f"/api/aggregates/{theorem}/sketch").headers["content-disposition"]


@pytest.mark.parametrize(
    ("version", "old", "new"),
    [(1, b"good", b"poor"), (1, b'"text"', b'"tex'), (2, b"host", b"boss"), (2, b"findings", None)],
    ids=["text", "unreadable", "actor", "lost"],
)
def test_an_edited_record_is_never_shown_as_genuine(trail, tmp_path, version, old, new):
    browser, base = client(trail), stream(trail, "base")
    assert 'id="chain"' in shown(browser, f"/a/{base}")
    assert browser.get(f"/api/aggregates/{base}/integrity").json() == {"ok": True, "fault": None}
    old = old if old != b"host" else trail.history("base")[1].actor.encode()
    edit(tmp_path / "trail.db", base, version, old, new)
    for path in (f"/a/{base}", f"/a/{base}?at=1"):
        text = browser.get(path).text
        assert re.search(rf"be trusted\.(</b>)? Event {version} ", text)
        assert 'id="chain"' not in text
        assert "/decide" not in text
    assert not browser.get(f"/api/aggregates/{base}/integrity").json()["ok"]
    problems = browser.post("/api/audit", json={}).json()["problems"]
    # The lost event was the log's last, and both cascades had read it.
    stranded = 2 if new is None else 0
    assert [each["version"] for each in problems] == [version] + [None] * stranded
    assert all("is past the end of the log" in each["message"] for each in problems[1:])


@pytest.mark.parametrize("new", [b'"id":"other"', b'"id":'])
def test_a_record_whose_name_was_edited_is_explained(trail, tmp_path, new):
    base = stream(trail, "base")
    edit(tmp_path / "trail.db", base, 1, b'"id":"base"', new)
    assert client(trail).get(f"/a/{base}").status_code == 503


def test_an_edited_sketch_is_not_downloaded(trail, tmp_path):
    browser, key = client(trail), trail.sketch(THEOREM).key
    path = f"/api/aggregates/{key.stream}/sketch?format=tex"
    assert "\\documentclass" in browser.get(path).text
    edit(tmp_path / "trail.db", key.stream, 1, b"is bounded", b"is compact")
    assert browser.get(path).status_code == 503


def test_an_audit_holds_the_log_to_an_earlier_digest(trail):
    browser = client(trail)
    digest = browser.post("/api/audit", json={}).json()["digest"]
    trail.review("later", IDEA)
    assert browser.post("/api/audit", json={"expect": digest}).json()["ok"]
    assert not browser.post("/api/audit", json={"expect": f"1:{'0' * 64}"}).json()["ok"]
    assert "is not a digest" in send(browser, "/audit", expect="nonsense").text


def test_work_that_lacks_its_models_is_not_said_to_start(trail):
    browser = client(trail)
    assert browser.post("/api/resume", json={}).json() == {"started": [], "lacking_models": 1}
    assert "<button>Start" not in shown(browser, "/research") + shown(browser, f"/a/{stream(trail, 'base')}")


def test_a_graph_that_is_cut_short_knows_what_it_left_out():
    chain = {n: [n - 1] for n in range(10)} | {"apart": []}
    graph = dependency_graph(2, chain, most=4)
    assert (set(graph.places), set(graph.related)) == ({0, 1, 2, 3, 4}, set(range(10)) - {2})
    assert all(graph.places[above][0] > graph.places[below][0] for above, below in graph.edges)
    assert len(set(dependency_graph("a", {"a": ["b"], "b": ["a"]}, most=4).places.values())) == 2
