"""Whatever is stored can be named, and a number names what it stored."""

import pytest

import prooftrail
from prooftrail import InputError
from tests.app.scripted import APEX, ScriptedChecker
from tests.engine.ballot import BALLOT, Open

PROBLEM = {"problem_id": "p"}
WHY = {"actor": "teacher", "reason": "I read it."}


@pytest.fixture
def trail():
    with prooftrail.open(checker=ScriptedChecker(), machines=[BALLOT]) as trail:
        yield trail


def offered(trail, name):
    with pytest.raises(InputError, match="ambiguous") as refusal:
        trail.load(name)
    return str(refusal.value).partition("give one of ")[2].split(", ")


def test_kinds_under_one_name_are_told_apart(trail):
    keys = [trail.grade("y", PROBLEM, ["right"], collection="x").key, trail.review("y", "Nice.", collection="x").key]
    assert offered(trail, "x/y") == offered(trail, "y") == ["solution:x/y", "insight:x/y"]
    assert [trail.load(name).key for name in ("solution:x/y", "insight:y")] == keys
    assert [trail.result("x/y").key, trail.bless("x/y", **WHY).key] == keys
    assert trail.mark("y", points=50, **WHY).total_points == 50


def test_every_name_that_is_offered_finds_its_own(trail):
    places = [("a/b", "c"), ("a", "b/c"), ("solution:a", "b/c")]
    keys = [trail.grade(id, PROBLEM, ["right"], collection=collection).key for collection, id in places]
    assert {trail.load(name).key for name in offered(trail, "a/b/c")} == set(keys[:2])
    assert trail.load("solution:a/b/c").key == keys[2]


def test_a_number_is_an_id_or_a_name_everywhere(trail):
    graded = trail.grade(17, APEX, ["?"], collection=9)
    assert trail.result(17) == trail.result(" 17 ") == graded
    assert trail.load(17).version == len(trail.history(17)) == len(list(trail.events(collection=9)))
    assert [entry.key for entry in trail.list(id=17, collection=9)] == [graded.key]
    trail.reword(17, 1, "right", actor="teacher")
    trail.override(17, 1, "verified", **WHY)
    assert trail.mark(17, points=40, **WHY).total_points == 40
    assert [each.key for each in trail.resume(17)] == [graded.key]
    trail.enrol(9, 18)
    assert [row["total"] for row in trail.hand_in(9, 18, {"": "right"})["pupils"]] == [100, 40]
    assert trail.advance(9, "released") == trail.marks(9)
    trail.review(1, "Nice.", collection=2)
    trail.review(3, "Nice.", collection=2, depends_on=[1])
    assert trail.bless(1, **WHY).state == "blessed"
    assert [key.id for key in trail.retract(1, **WHY).affected] == ["3"]
    trail.send(BALLOT.key(4, 5), Open(voters=["chair"]), actor="chair")
    assert trail.load(BALLOT.key(4, 5)) == trail.load("4/5")


@pytest.mark.parametrize("name", [True, 1.0, None, ""])
def test_nothing_else_is(trail, name):
    trail.grade(1, PROBLEM, ["right"])
    with pytest.raises(InputError, match="should be text"):
        trail.result(name)
