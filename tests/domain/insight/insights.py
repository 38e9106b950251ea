"""An insight's commands in few words."""

from prooftrail.domain.insight.commands import RecordDeliberation, RecordExact, RecordGate, RecordRound, Submit
from prooftrail.domain.insight.policy import Behavior, ReviewPolicy
from prooftrail.domain.insight.reviews import Review, Speech
from prooftrail.domain.insight.verification import ClaimFinding

RATINGS = {"b": "bless", "i": "interesting", "r": "reject"}
MATHS, PROSE = "The Fano plane has exactly 7 lines.", "Symmetry is a kind of economy."
NOTHING_EXACT = RecordExact(findings=())


def policy(**behavior):
    return ReviewPolicy(panel=("x", "y", "z"), verifier="v", behavior=Behavior(**behavior))


def submit(text=MATHS, **more):
    return Submit(id="it", text=text, **{"policy": policy(), **more})


def reviews(ratings, **more):
    marks = {"model": "m", "rigour": 3, "depth": 3, "naturalness": 3, "reasoning": "So I find.", **more}
    return tuple(Review(reviewer=seat, rating=RATINGS[each], **marks) for seat, each in enumerate(ratings, 1))


def votes(ratings, **more):
    return RecordRound(reviews=reviews(ratings, **more))


def debate(ratings, dissenter=3):
    argument, *answers = (
        Speech(reviewer=seat, model="m", text="Hear me.") for seat in sorted((1, 2, 3), key=lambda s: s != dissenter)
    )
    return RecordDeliberation(argument=argument, answers=tuple(answers), reviews=reviews(ratings))


def computed(verdict, claim="a"):
    return ClaimFinding(claim=claim, verdict=verdict, kind="computed", evidence="By counting.")


def opinion(verdict, confidence=0.9, claim="a", evidence="I think so."):
    return ClaimFinding(claim=claim, verdict=verdict, kind="model", confidence=confidence, evidence=evidence)


def exact(*findings):
    return RecordExact(findings=findings)


def gate(*findings):
    return RecordGate(findings=findings, model="v")
