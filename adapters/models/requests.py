"""The body of a chat request, as each provider wants it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from prooftrail.adapters.models.endpoints import Endpoint, Provider
from prooftrail.adapters.models.prompting import instruction
from prooftrail.adapters.models.records import Message

Schema = dict[str, Any]
_THINKING = ("thinking", "reasoning", "effort", "output_config", "chat_template_kwargs")


def prompt_of(messages: Sequence[Message], schema: Schema | None, problem: str | None) -> list[Message]:
    """The messages, with the schema and what was wrong with the last attempt among the instructions."""
    notes = []
    if schema is not None:
        notes.append(instruction("json_only").strip().format(schema=json.dumps(schema, ensure_ascii=False)))
    if problem:
        notes.append(instruction("try_again").strip().format(problem=problem))
    if not notes:
        return list(messages)
    if messages and messages[0]["role"] == "system":
        notes, messages = [messages[0]["content"], *notes], messages[1:]
    return [{"role": "system", "content": "\n\n".join(notes)}, *messages]


def body_of(endpoint: Endpoint, quirks: Provider, prompt: list[Message], schema: Schema | None) -> dict[str, Any]:
    body: dict[str, Any] = {"model": endpoint.model, "messages": prompt}
    body[quirks.length_parameter] = endpoint.max_tokens or quirks.max_tokens
    if quirks.takes_temperature and endpoint.temperature is not None:
        body["temperature"] = endpoint.temperature
    if schema is not None and quirks.json_mode:
        body["response_format"] = {"type": quirks.json_mode}
        if quirks.json_mode == "json_schema":
            body["response_format"]["json_schema"] = {"name": "reply", "schema": schema}
    return body | (quirks.thinking[endpoint.thinking] if endpoint.thinking else {})


def plainer(endpoint: Endpoint, quirks: Provider, body: dict[str, Any], refusal: str) -> Provider | None:
    """The quirks without the parameter that a server refused, if it named one that we can do without."""
    refusal = refusal.lower()
    if "temperature" in body and "temperature" in refusal:
        return replace(quirks, takes_temperature=False)
    if "max_tokens" in body and "max_completion_tokens" in refusal:
        return replace(quirks, length_parameter="max_completion_tokens")
    level = endpoint.thinking
    blames_thinking = any(word in refusal for word in _THINKING) and "response_format" not in refusal
    if level and quirks.thinking[level] and blames_thinking:
        # Some models can't stop thinking, and the least that they allow is nearest to what was asked.
        low = quirks.thinking["low"]
        instead = low if level == "none" and quirks.thinking[level] != low else {}
        return replace(quirks, thinking={**quirks.thinking, level: instead})
    if "response_format" in body and any(word in refusal for word in ("response_format", "schema", "grammar", "json")):
        return replace(quirks, json_mode="json_object" if quirks.json_mode == "json_schema" else None)
    return None


def concessions(endpoint: Endpoint, quirks: Provider) -> list[str]:
    """In words, what `plainer` has given up of the role's settings."""
    wanted, level, made = endpoint.quirks, endpoint.thinking, []
    if quirks.json_mode != wanted.json_mode:
        made.append(f"It refuses {wanted.json_mode}, so JSON is asked for by {quirks.json_mode or 'the prompt alone'}.")
    if quirks.takes_temperature != wanted.takes_temperature:
        made.append("It refuses a temperature, so none is sent.")
    if level and quirks.thinking[level] != wanted.thinking[level]:
        made.append(f"It refuses thinking: {level}, so {'low' if quirks.thinking[level] else 'its default'} is used.")
    return made
