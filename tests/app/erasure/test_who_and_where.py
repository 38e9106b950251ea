"""Whom an erasure takes, where it says that the name stays, and what comes after it under the same id."""

import json

import pytest

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.engine import Request
from prooftrail.engine.progress import RecordCall
from prooftrail.workflows.assignment.returning import Returning
from tests.adapters.geometry.papers import checker
from tests.app.erasure.school import PROBLEM, WORKSHEET

WHY = {"actor": "head", "reason": "Asked."}
HOME = "home@example.org"


@pytest.fixture
def trail():
    with prooftrail.open(checker=checker()) as trail:
        for name in ("one", "two"):
            trail.assign(name, WORKSHEET)
        yield trail


def enrol(trail, assignment, id, name, **more):
    wired(trail).assigning.enrol(assignment, [Pupil(id=id, name=name, **more)], actor="teacher")


def taken(trail, person):
    return [(record.key.id, *record.pupils) for record in trail.erasable(person=person).records]


@pytest.mark.parametrize("where", ["one", "two"])
def test_an_email_that_was_given_to_the_wrong_pupil_and_corrected_leads_to_nobody(trail, where):
    enrol(trail, "one", "a", "Elder", email="elder@example.org")
    enrol(trail, where, "b", "Younger", email="elder@example.org")
    enrol(trail, where, "b", "Younger", email="younger@example.org")
    assert (taken(trail, "Elder"), taken(trail, "Younger")) == ([("one", "Elder")], [(where, "Younger")])


@pytest.mark.parametrize("where", ["one", "two"])
def test_a_sibling_with_the_same_email_stays(trail, where):
    enrol(trail, "one", "1", "Elder", number="1", email=HOME)
    enrol(trail, where, "2", "Younger", number="2", email=HOME)
    assert taken(trail, "Elder") == [("one", "Elder")]
    with pytest.raises(prooftrail.InputError, match="two people"):
        taken(trail, HOME)


def test_a_name_that_was_a_slip_takes_nobody_along(trail):
    enrol(trail, "one", "a", "Elder")
    enrol(trail, "two", "b", "Elder")
    enrol(trail, "two", "b", "Younger")
    with pytest.raises(prooftrail.InputError, match="two people"):
        taken(trail, "Elder")


def test_a_pupil_who_was_renamed_in_one_assignment_is_one_person(trail):
    for where, name in (("one", "Former"), ("two", "Former"), ("two", "Latter")):
        enrol(trail, where, "70012", name, number="70012")
    assert taken(trail, "70012") == [("one", "Former"), ("two", "Latter")]


def test_a_platform_may_list_the_family_name_first(trail):
    enrol(trail, "one", "a", "Leaver, Zoë")
    enrol(trail, "two", "b", "Zoë Leaver")
    assert taken(trail, "zoe leaver") == [("one", "Leaver, Zoë"), ("two", "Zoë Leaver")]


def test_an_earlier_name_leads_to_the_present_email(trail):
    enrol(trail, "one", "a", "Former")
    enrol(trail, "one", "a", "Latter", email=HOME)
    enrol(trail, "two", "b", "Latter", email=HOME)
    assert taken(trail, "Former") == [("one", "Latter"), ("two", "Latter")]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Zoë Leaver", "zoe leaver"),
        ("Zoë Leaver", "zoe\u0308_leaver"),
        ("Leaver, Zoë", "zoë leaver"),
        ("李明", "是李明的"),
        ("अनिल", "अनिल"),
    ],
)
def test_a_name_is_known_however_it_is_written(trail, name, said):
    enrol(trail, "one", "a", name)
    with pytest.raises(prooftrail.InputError, match="must not hold"):
        trail.erase(person=name, actor="head", reason=f"For {said}.")
    trail.grade("quoting", PROBLEM, [f"I asked {said}"], queue=True)
    key = trail.grade("replying", PROBLEM, "AC = 5", queue=True).key
    call = RecordCall(effect=trail.load(key).effects[0].key, slot="reading", reply=json.dumps(f"By\n{said}"))
    wired(trail).log.send(Request(key, [call], "prooftrail"))
    assert [key.id for key in trail.erasable(person=name).mentions] == ["quoting", "replying"]
    assert [key.id for key in trail.erase(person=name, **WHY).mentions] == ["quoting", "replying"]


def test_a_first_name_counts_in_the_reason_and_in_the_class(trail):
    enrol(trail, "one", "a", "Zoë Leaver")
    trail.hand_in("one", "b", {"1a": "AC = 5"})
    trail.mark("one/1a/b", points=50, actor="teacher", reason="The same as Zoe's.")
    trail.grade("elsewhere", PROBLEM, "Zoë says AC = 5", queue=True)
    assert list(map(str, trail.erasable(person="a").mentions)) == ["one/1a/b"]
    with pytest.raises(prooftrail.InputError, match="must not hold"):
        trail.erase(person="a", actor="head", reason="Zoë's father asked.")


def test_the_queue_does_not_group_a_new_paper_by_the_erased_one(trail):
    def groups():
        settling = wired(trail).settling
        return [[each.pupil.id for each in item.papers] for item in settling.queue(settling.papers("one", bool))]

    for pupil in "ab":
        trail.hand_in("one", pupil, {"1a": "AC = 5 (by the quince rule)"})
    assert groups() == [["a", "b"]]
    trail.erase(person="b", **WHY)
    trail.hand_in("one", "b", {"1a": "AC = 5 (by the damson rule)"})
    assert groups() == [["a"], ["b"]]


def test_a_note_on_a_new_paper_is_not_judged_by_the_erased_one(trail):
    returning = Returning(wired(trail), wired(trail).assigning)

    def returned(note):
        trail.hand_in("one", "b", {"1a": "AC = 5"})
        trail.mark("one/1a/b", points=50, actor="teacher", reason=note)
        marks = trail.marks("one")
        return str(list(returning.marked_work(marks, [row for row in marks["pupils"] if row["id"] == "b"])))

    enrol(trail, "one", "a", "Elder")
    assert "Well done" in returned("Well done.")
    trail.erase(person="b", **WHY)
    assert "Elder" not in returned("Copied from Elder.")
