"""The answer sheet aggregate: its guard and table. rules.py has the decisions, and state.py the fold."""

from pydantic import JsonValue

from prooftrail.domain import FLAGS
from prooftrail.domain.answer_sheet.commands import HandIn, Save
from prooftrail.domain.answer_sheet.events import HandedIn, Saved
from prooftrail.domain.answer_sheet.rules import decide
from prooftrail.domain.answer_sheet.state import AnswerSheet, evolve
from prooftrail.engine.machine import Machine
from prooftrail.engine.table import Transition


def summary(state: AnswerSheet) -> dict[str, JsonValue]:
    started = sum(bool(each.text.strip()) for each in state.parts.values())
    return {"text": f"Working typed for {started} part{'s' * (started != 1)}", "started": started}


def nothing_is_overwritten(state: AnswerSheet, command: Save) -> bool:
    """This part has been changed on another page."""
    typed = state.typed(command.part)
    return command.seen == typed.revision or command.text == typed.text


ANSWER_SHEET = Machine(
    kind="answer_sheet",
    initial=AnswerSheet(),
    states=("new", "started"),
    table=[
        Transition(Save, ("new", "started"), "started", (nothing_is_overwritten,)),
        Transition(HandIn, ("started",), None),
    ],
    events=[Saved, HandedIn],
    decide=decide,
    evolve=evolve,
    summary=summary,
    flags=FLAGS,
)
