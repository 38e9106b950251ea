"""A trail with scripted models, and a way to edit its file."""

import sqlite3
from contextlib import closing, contextmanager

import prooftrail
from prooftrail.workflows.sketch.sketching import ROLES
from tests.adapters.sketcher.models import STEP, Sketchers
from tests.app.workflows.test_panel import B, Panel
from tests.scripted import scripted

IDEA = "A good idea feels inevitable in hindsight."


class Referees(Sketchers):
    """Each draft cites one more lemma in the same step, and the referees differ."""

    def reply(self, field, prompt, model):
        answer = super().reply(field, prompt, model)
        if field == "proof":
            step = {**STEP, "uses_labels": [*self.cites, f"lemma-{self.drafts}"]}
            answer["proof"] |= {"steps": [step]}
        elif field == "consensus":
            answer["consensus"] |= {"disagreements": ["Whether the norm is defined"]}
        elif field == "recommendation":
            answer["overall"] |= {"gaps": [{"problem": "No norm is named", "fix": "Name it", "severity": "minor"}]}
        return answer


class Models:
    def __init__(self):
        self.sketchers = Referees(5)
        self.seat()

    def seat(self, *votes, further=None, **verifier):
        self.further = further or {}
        self.panel = Panel(*votes, *[(B, B, B)] * 30, **verifier)

    def __call__(self, request):
        reply = (self.sketchers if request["model"] == "sketcher" else self.panel)(request)
        return reply | self.further if "proved" in reply else reply


@contextmanager
def lab(db):
    models = Models()
    with scripted(models) as server:
        role = {"base_url": server.url, "max_retries": 0}
        roles = {f"reviewer_{seat}": {**role, "model": f"reviewer-{seat}"} for seat in (1, 2, 3)}
        roles |= {name: {**role, "model": "sketcher"} for name in ROLES}
        verifier = {"endpoint": server.url, "model": "verifier", "max_retries": 0}
        config = {"models": roles, "math_verification": verifier, "sketch": {"max_iterations": 3}}
        with prooftrail.open(db, config=config) as trail:
            yield trail, models


def edit(db, stream, version, old, new):
    where = "WHERE originator_id=? AND originator_version=?"
    with closing(sqlite3.connect(db)) as connection, connection:
        [[body]] = connection.execute(f"SELECT state FROM prooftrail_events {where}", (stream, version))
        assert old in body
        if new is None:
            connection.execute(f"DELETE FROM prooftrail_events {where}", (stream, version))
        else:
            connection.execute(
                f"UPDATE prooftrail_events SET state=? {where}", (body.replace(old, new), stream, version)
            )
