"""A class with links, on a worksheet whose drawing is out of scale."""

import re
from contextlib import contextmanager

from fastapi.testclient import TestClient

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.web import create_app
from tests.adapters.geometry.papers import checker
from tests.app.web.seeded import TOKEN

ROSTER = ["Pupil One", {"name": "Pupil Zwölf", "number": "40712"}, "<b>=Third</b>"]
QUESTION = {
    "text": "QR is extended to S.",
    "drawing": {"points": {"P": [2, 2], "Q": [0, 0], "R": [4, 0], "S": [7, 0]}, "segments": ["PQ", "PR", "QS"]},
    "givens": ["PQ = PR", "∠QPR = 34°"],
    "parts": [{"goal": "Find ∠PRQ", "marks": 3}, {"goal": "Find ∠PRS", "marks": 2}],
}
RIGHT = "∠PQR = ∠PRQ (base angles)\n∠PRQ = 73° (angle sum of a triangle)"
WRONG = RIGHT.replace("73", "61")
VAGUE = "the two bottom corners match so the other one is 73 too"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


def worksheet(mode):
    return {"title": "Angles", "mode": mode, "roster": ROSTER, "questions": [QUESTION]}


class Classroom:
    def __init__(self, trail, mode, name="w", **options):
        self.trail, self.name, self.assigning = trail, name, wired(trail).assigning
        trail.assign(name, worksheet(mode))
        self.app = create_app(trail, token=TOKEN, work=False, **options)
        self.pupils = list(self.assigning.load(name).roster.values())
        self.tokens = self.assigning.new_links(name, self.pupils, actor="teacher")
        self.browser = TestClient(self.app, follow_redirects=False)
        self.teacher = TestClient(self.app, headers=BEARER, follow_redirects=False)
        self.advance("open")

    def advance(self, state):
        return self.assigning.advance(self.name, state, actor="teacher")

    def page(self, n=0):
        return self.browser.get(f"/work/{self.tokens[n]}")

    def post(self, action, text="", part="1a", seen=0, n=0):
        return self.browser.post(f"/work/{self.tokens[n]}{action}", data={"part": part, "text": text, "seen": seen})

    def marks(self, n=0):
        return [cell["marks"] for cell in self.assigning.marks(self.name)["pupils"][n]["parts"]]

    def form(self):
        page = self.teacher.get(f"/links?name={self.name}").text
        return {field: re.search(rf'name="{field}" value="([^"]+)"', page)[1] for field in ("csrf", "version")}


@contextmanager
def classroom(mode="test", db=None, **options):
    with prooftrail.open(db, checker=checker()) as trail:
        yield Classroom(trail, mode, **options)
