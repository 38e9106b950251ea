"""The three reviewers: their rounds and their deliberation."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel

from prooftrail.adapters.models.gateway import Session
from prooftrail.adapters.models.names import are_different
from prooftrail.adapters.models.parallel import together
from prooftrail.adapters.models.prompting import prompt
from prooftrail.adapters.models.reply_fields import Paragraph
from prooftrail.domain.insight.commands import Deliberate, HoldRound, RecordDeliberation, RecordRound
from prooftrail.domain.insight.reviews import Rating, Review, Speech

_SEATS = (1, 2, 3)
_Mark = Literal[1, 2, 3, 4, 5]


class FinalVote(BaseModel):
    reasoning: Paragraph
    concerns: Paragraph = ""
    rigour: _Mark
    depth: _Mark
    naturalness: _Mark
    rating: Rating


class FirstReview(FinalVote):
    rewrite: Paragraph | None = None


class SecondReview(FinalVote):
    endorses: Literal[0, 1, 2, 3] | None = None


class Argument(BaseModel):
    argument: Paragraph


def hold_round(effect: HoldRound, session: Session) -> RecordRound:
    def review(seat: int) -> Review:
        if not effect.earlier:
            return _review(session, seat, FirstReview, prompt("reviewer", **_material(effect)))
        material = _material(effect, effect.earlier, seat)
        return _review(session, seat, SecondReview, prompt("reviewer", "second_round", **material))

    first, second, third = together(review, _SEATS)
    return RecordRound(reviews=(first, second, third), independent=_independent(first, second, third))


def deliberate(effect: Deliberate, session: Session) -> RecordDeliberation:
    def speak(seat: int, instruction: str, **debate: object) -> Speech:
        messages = prompt("reviewer", instruction, **_material(effect, effect.reviews, seat), **debate)
        answer = session.ask(f"reviewer_{seat}", f"speech/{seat}", messages, Argument)
        return Speech(reviewer=seat, model=answer.model, text=answer.value.argument)

    def vote(seat: int) -> Review:
        debate = {"dissent": argument.text, "answers": [one.text, other.text]}
        messages = prompt("reviewer", "final_vote", **_material(effect, effect.reviews, seat), **debate)
        return _review(session, seat, FinalVote, messages)

    argument = speak(effect.dissenter, "dissent")
    majority = [seat for seat in _SEATS if seat != effect.dissenter]
    one, other = together(lambda seat: speak(seat, "answer", dissent=argument.text), majority)
    first, second, third = together(vote, _SEATS)
    return RecordDeliberation(
        argument=argument,
        answers=(one, other),
        reviews=(first, second, third),
        independent=_independent(first, second, third),
    )


def _independent(*reviews: Review) -> bool:
    return are_different(review.model for review in reviews)


def _material(effect: HoldRound | Deliberate, reviews: Sequence[Review] = (), seat: int = 0) -> dict[str, Any]:
    # Reviewers are known to each other by number, so that no model's name lends weight to its view.
    shown = [review.model_dump(exclude={"model"}, exclude_none=True) for review in reviews]
    return {
        "insight": effect.text,
        "blessed_insights": [pinned.text for pinned in effect.context],
        "you_are_reviewer": seat,
        "reviews": shown,
        "mathematical_check": effect.gate,
    }


def _review(session: Session, seat: int, schema: type[FinalVote], messages: list[dict[str, str]]) -> Review:
    answer = session.ask(f"reviewer_{seat}", f"review/{seat}", messages, schema)
    said = {name: value for name, value in answer.value.model_dump().items() if value or name == "reasoning"}
    return Review(reviewer=seat, model=answer.model, **said)
