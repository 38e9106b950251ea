"""Models' replies: to the verifier, to the panel and to the sketcher's agents."""

import json
from contextlib import suppress
from zlib import crc32

from benchmarks.fuzz.samples import literals
from prooftrail.adapters.models.augmenting import Proof
from prooftrail.adapters.models.gateway import Answer, Reply
from prooftrail.adapters.models.panel import deliberate, hold_round
from prooftrail.adapters.models.records import Usage
from prooftrail.adapters.models.replies import complaint, json_in
from prooftrail.adapters.models.requests import prompt_of
from prooftrail.adapters.models.responses import Outage, Response, call_in, detail_of
from prooftrail.adapters.models.verifier import Claims, Judgement
from prooftrail.adapters.sketcher.bridge import through
from prooftrail.adapters.sketcher.pipeline import AgentSketchPipeline
from prooftrail.adapters.sketcher.schemas import Bounds
from prooftrail.domain.insight.commands import Deliberate, HoldRound
from prooftrail.domain.insight.reviews import favoured_rewrite, majority
from prooftrail.domain.sketch.components import Result, Theorem
from tests.adapters.sketcher.models import STEP, THEOREM, Sketchers

VOTE = {"reasoning": "So.", "concerns": "Is 1 prime?", "rigour": 4, "depth": 3, "naturalness": 5, "rating": "bless"}
REVIEWS = [VOTE | {"argument": "I differ."}, VOTE | {"rewrite": "7 is prime."}, VOTE | {"endorses": 2}]
LIBRARY = [Result(label="norm", kind="definition", statement="A norm is homogeneous.", depends_on=("field",))]
TOOLS = [("look_up", {"label": "norm"}), ("search", {"words": "a norm"}), ("check_claim", {"claim": "7 is prime"})]
RUN_ONE_IN = 10
"""Of the replies that an agent accepts. A whole iteration takes hundreds of times as long as reading one reply."""


def replies():
    targets = [verifier(), panel(), sketcher()]

    def read(text):
        detail_of(Response(400, text))
        with suppress(Outage):
            text = call_in(Response(200, text), "verifier", "model", []).text
        if found := accepted(json_in, text):
            for _, read_json in targets:
                read_json(found)

    # Each target gets about as many inputs, however few its samples.
    most = max(len(samples) for samples, _ in targets)
    return [text for samples, _ in targets for text in samples * (most // len(samples))], read


def accepted(accept, text):
    """As the gateway does it: a ValueError refuses the reply, and becomes a complaint to the model."""
    try:
        return accept(text) or text
    except ValueError as error:
        complaint(error).encode()
        return None


def verifier():
    def read(text):
        for shape in (Claims, Judgement, Proof):
            if answer := accepted(shape.model_validate_json, text):
                answer.model_dump_json()

    texts = literals("tests/adapters/models/test_replies.py")
    answers = [json.dumps({"claims": [t], "argument": t, "verdict": "verified", "confidence": 0.9}) for t in texts]
    choices = [{"message": {"content": answer}, "finish_reason": "stop"} for answer in answers]
    bodies = [json.dumps({"choices": [choice], "usage": {"total_tokens": 9}}) for choice in choices]
    return texts + answers + bodies, read


class Reviewers:
    """Each gives this text, or a good review where it is refused."""

    def __init__(self, text):
        self.text = text

    def ask(self, role, slot, messages, schema):
        return Answer(accepted(schema.model_validate_json, self.text) or schema.model_validate(REVIEWS[0]), role)


def panel():
    def read(text):
        reviewers, insight = Reviewers(text), {"key": "panel", "text": "7 is prime.", "context": ()}
        first = hold_round(HoldRound(**insight), reviewers)
        second = hold_round(HoldRound(**insight, earlier=first.reviews), reviewers)
        last = deliberate(Deliberate(**insight, reviews=second.reviews, dissenter=1), reviewers)
        favoured_rewrite(first.reviews, second.reviews)
        for record in (first, second, last):
            majority(type(record).model_validate_json(record.model_dump_json()).reviews)

    return [json.dumps(review) for review in REVIEWS], lambda text: '"rating"' in text and read(text)


class Agents:
    """The scripted agents, except in the slots of `instead`."""

    def __init__(self, instead):
        steps = (STEP, STEP | {"uses_steps": [1], "uses_labels": ["norm"]})
        self.script, self.instead, self.calls = Sketchers(3, steps=steps, cites=["norm"], tools=TOOLS), instead, {}

    def complete(self, role, slot, messages, *, schema, accept):
        request = {"model": role, "messages": prompt_of(messages, schema, None)}
        text = self.instead.get(slot) or json.dumps(self.script(request))
        self.calls[slot] = text, accept
        return Reply(text, role, Usage())


def sketcher():
    pipeline = AgentSketchPipeline()

    def iterate(instead):
        agents = Agents(instead)
        with through(agents, Bounds(), lambda _: None):
            result = pipeline(theorem=Theorem(**THEOREM), library=LIBRARY)
        for part in (result.sketch, result.validation, result.scores):
            type(part).model_validate_json(part.model_dump_json())
        return sorted(agents.calls.items())

    calls = iterate({})

    def read(text):
        slots = [slot for slot, (_, accept) in calls if accepted(accept, text)]
        if slots and crc32(text.encode()) % RUN_ONE_IN == 0:
            iterate(dict.fromkeys(slots, text))

    return sorted({text for _, (text, _) in calls}), read
