"""A solution's steps, from its typed working or from a list."""

from typing import Any

from pydantic import ValidationError

from prooftrail.domain.solution.submission import Step
from prooftrail.errors import InputError, explain, unknown_key
from prooftrail.inputs.limits import MAX_STEP_LENGTH, MAX_STEPS, MAX_TEXT_LENGTH, at_most
from prooftrail.inputs.working import steps_of_list, steps_of_text, with_reason

_STEP_KEYS = (*Step.model_fields, "statement", "reason", "step_id")


def steps_from(value: object) -> tuple[Step, ...]:
    if isinstance(value, str):
        at_most(MAX_TEXT_LENGTH, len(value), "characters of working")
        value = steps_of_text(value)
    elif isinstance(value, list) and all(isinstance(item, str) for item in value):
        at_most(MAX_TEXT_LENGTH, sum(map(len, value)), "characters of working")
        value = steps_of_list(value)
    if not isinstance(value, list | None):
        raise InputError("`steps` should be a list, or a block of text with a step on each line")
    at_most(MAX_STEPS, len(value or ()), "steps")
    return tuple(_step(item, n) for n, item in enumerate(value or (), 1))


def _step(value: object, n: int) -> Step:
    if value is None or type(value) in (str, int):
        value = {"text": "" if value is None else str(value)}
    if not isinstance(value, dict):
        raise InputError(f"step {n} should be a line of text, or a mapping with claim_cdl")
    for key, item in value.items():
        if key not in _STEP_KEYS:
            advice = " (put text with commas or colons in quotes)" * (item is None or not key.isidentifier())
            raise InputError(f"step {n}: {unknown_key(key, _STEP_KEYS[:-1])}{advice}")
    known = {key: item for key, item in value.items() if item is not None and key != "step_id"}
    known = _two_columns(known, n)
    known |= {key: [known[key]] for key in ("claim_cdl", "depends_on") if isinstance(known.get(key), str | int)}
    if "text" not in known and "claim_cdl" not in known:
        raise InputError(f"step {n} has neither `text` nor `claim_cdl`")
    try:
        step = Step.model_validate(known)
    except ValidationError as error:
        raise InputError(f"step {n}: {explain(error)}") from error
    length = sum(map(len, (step.text, step.theorem_name or "", *step.claim_cdl)))
    at_most(MAX_STEP_LENGTH, length, "characters", f"step {n}")
    for named in step.depends_on:
        if not 1 <= named < n:
            raise InputError(f"step {n}: depends_on names {named}, which is not an earlier step (they count from 1)")
    return step


def _two_columns(fields: dict[str, Any], n: int) -> dict[str, Any]:
    for column, same in (("statement", "text"), ("reason", "theorem_name")):
        if column in fields and same in fields:
            raise InputError(f"step {n} has both `{column}` and `{same}`")
        if not isinstance(fields.get(column, ""), str):
            raise InputError(f"step {n}: {column} should be text")
    rest = {"text" if key == "statement" else key: item for key, item in fields.items() if key != "reason"}
    if "reason" not in fields:
        return rest
    if "claim_cdl" in rest or not isinstance(rest.get("text"), str):
        return rest | {"theorem_name": fields["reason"]}
    return rest | {"text": with_reason(rest["text"], fields["reason"])}
