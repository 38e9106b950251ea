"""Two assignments and a loose class, in which one pupil has left every kind of trace."""

from prooftrail.api.synchronous import wired
from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.engine import Request
from prooftrail.engine.progress import Pause, RecordCall

DRAWING = {"points": {"A": [0, 3], "B": [0, 0], "C": [4, 0]}, "segments": ["AB", "BC", "CA"]}
QUESTION = {"drawing": DRAWING, "givens": ["∠ABC = 90°", "AB = 3", "BC = 4"]}
PROBLEM = {**QUESTION, "goal": "Find AC"}
PARTS = [{"goal": "Find AC", "marks": 2}, {"goal": "Find the area of △ABC", "marks": 1}]
WORKSHEET = {"questions": [{**QUESTION, "parts": PARTS}]}
LEAVER = Pupil(id="700123", name="Leaver Zoë", number="700123", email="leaver@school.example")
STAYER = Pupil(id="stayer", name="Stayer")
TRACES = ("Leaver", "leaver", "700123", "Formername", "marmalade", "quince", "damson", "sloe")


def fill(trail):
    backend = wired(trail)
    assigning = backend.assigning
    for name in ("north/first", "north/second"):
        trail.assign(name, WORKSHEET)
    assigning.enrol("north/first", [LEAVER.model_copy(update={"name": "Formername"}), STAYER, LEAVER], actor="teacher")
    assigning.enrol("north/second", [Pupil(id="lz", name="L. Z.", email=LEAVER.email), STAYER], actor="teacher")
    assigning.new_link("north/first", LEAVER, actor="teacher")
    token = assigning.new_link("north/first", STAYER, actor="teacher")
    assigning.sheets.save("north/first", LEAVER.id, "1b", "I like marmalade", 0)
    trail.hand_in("north/first", LEAVER.id, {"1a": "I like quince\nAC = 5 (Pythagoras)"})
    trail.hand_in("north/first", STAYER.id, {"1a": "AC = 5 (Pythagoras)"})
    trail.hand_in("north/second", "lz", {"1a": "AC = 7"})
    loose = trail.grade("leaver_zoe", PROBLEM, "AC = 5", collection="south", queue=True).key
    effect = trail.load(loose).effects[0].key
    said = [RecordCall(effect=effect, slot="reading", reply="damson"), Pause(effect=effect, cause="sloe")]
    backend.log.send(Request(loose, said, "prooftrail"))
    trail.grade("stayer", PROBLEM, "AC = 5 (Pythagoras)", collection="south")
    return token


def left_in(text):
    return [trace for trace in TRACES if trace in text]
