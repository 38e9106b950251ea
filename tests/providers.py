"""A double of each provider on loopback, written from its documentation. None was compared with the real thing.

`with double(GEMINI, content) as server` serves what `content(request)` gives, in that provider's shapes. It refuses
what the provider refuses. The names in `server.faults` are its next responses, one for each request.
"""

import json
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass

from tests.scripted import USAGE, Raw, prompt_of, scripted

KEY = "sk-double-0123456789"


def error(status, body, **headers):
    return Raw(json.dumps(body), status, {name.replace("_", "-"): value for name, value in headers.items()})


def completion(model, content, finish="stop", usage=USAGE, **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": content, **message}, "finish_reason": finish}
    return Raw(json.dumps({"object": "chat.completion", "model": model, "choices": [choice], "usage": usage}))


@dataclass(frozen=True)
class Provider:
    name: str
    models: tuple[str, ...]
    refusal: Callable
    """Of a request's parameters, or None."""
    answer: Callable
    passing: dict
    """Faults that another attempt gets over."""
    lasting: dict
    """Faults that need a person. Each has `key` and `model`."""


def _openai(status, message, code=None, kind="invalid_request_error", **headers):
    return error(status, {"error": {"message": message, "type": kind, "param": None, "code": code}}, **headers)


def _openai_refusal(request):
    if "max_tokens" in request:
        said = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'."
        return _openai(400, said, "unsupported_parameter")
    if request.get("temperature", 1) != 1:
        return _openai(400, "Unsupported value: 'temperature' supports only the default (1).", "unsupported_value")
    if request.get("reasoning_effort") == "none":
        return _openai(400, "Unsupported value: 'reasoning_effort' does not support 'none'.", "unsupported_value")


OPENAI = Provider(
    "openai",
    ("gpt-6.2-sol",),
    _openai_refusal,
    lambda model, text: completion(f"{model}-2026-11-17", text, refusal=None),
    {
        "rate": _openai(429, "Rate limit reached for requests", "rate_limit_exceeded", "requests", Retry_After="0"),
        "overloaded": _openai(503, "The engine is currently overloaded.", kind="server_error"),
        "refusal": completion("gpt-6.2-sol", None, refusal="I can't help with that."),
    },
    {
        "key": _openai(401, "Incorrect API key provided: sk-wro***", "invalid_api_key"),
        "model": _openai(404, "The model does not exist or you do not have access to it.", "model_not_found"),
        "balance": _openai(429, "You exceeded your current quota.", "insufficient_quota", "insufficient_quota"),
    },
)


def _deepseek_refusal(request):
    mode = request.get("response_format", {}).get("type")
    if mode == "json_schema":
        return _openai(400, "This response_format type is unavailable now")
    if mode == "json_object" and "json" not in prompt_of(request).lower():
        return _openai(400, "Prompt must contain the word 'json' in some form.")


DEEPSEEK = Provider(
    "deepseek",
    ("deepseek-v4-pro", "deepseek-flash"),
    _deepseek_refusal,
    # It keeps a waiting connection alive with blank lines.
    lambda model, text: Raw("\n\n" + completion(model, text, reasoning_content='Perhaps {"a": 1}.').body),
    {
        "rate": _openai(429, "Rate Limit Reached"),
        "overloaded": _openai(503, "Server Overloaded"),
        "empty": completion("deepseek-flash", ""),
        "capacity": completion("deepseek-flash", '{"reas', "insufficient_system_resource"),
        "blank": Raw("\n\n\n"),
    },
    {
        "key": _openai(401, "Authentication Fails, Your api key: ****rong is invalid", kind="authentication_error"),
        "model": _openai(400, "Model Not Exist"),
        "balance": _openai(402, "Insufficient Balance"),
    },
)


def _anthropic(status, kind, message, **headers):
    return error(status, {"type": "error", "error": {"type": kind, "message": message}}, **headers)


def _anthropic_refusal(request):
    if "temperature" in request:
        return _anthropic(400, "invalid_request_error", "temperature is not supported for this model.")
    if request.get("thinking") == {"type": "disabled"}:
        return _anthropic(400, "invalid_request_error", "thinking.type.disabled is not supported for this model.")


ANTHROPIC = Provider(
    "anthropic",
    ("claude-opus-5-5",),
    _anthropic_refusal,
    # It ignores response_format.
    lambda model, text: completion(model, f"Here is my answer.\n```json\n{text}\n```"),
    {
        "rate": _anthropic(429, "rate_limit_error", "This request would exceed your rate limit.", retry_after="0"),
        "overloaded": _anthropic(529, "overloaded_error", "Overloaded"),
    },
    {
        "key": _anthropic(401, "authentication_error", "Invalid bearer token"),
        "model": _anthropic(404, "not_found_error", "model: retired"),
        "balance": _anthropic(400, "invalid_request_error", "Your credit balance is too low to access the API."),
    },
)


def _gemini(code, status, message, *details):
    return error(code, [{"error": {"code": code, "message": message, "status": status, "details": details}}])


def gemini_quota(period, delay):
    violation = {"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"}
    return _gemini(
        429,
        "RESOURCE_EXHAUSTED",
        "You exceeded your current quota, please check your plan and billing details.",
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [violation]},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay},
    )


def _gemini_refusal(request):
    known = {"model", "messages", "max_tokens", "temperature", "response_format", "reasoning_effort"}
    if unknown := sorted(request.keys() - known):
        return _gemini(400, "INVALID_ARGUMENT", f'Invalid JSON payload received. Unknown name "{unknown[0]}".')
    if request.get("reasoning_effort") == "none":
        return _gemini(400, "INVALID_ARGUMENT", "This model only works in thinking mode.")


GEMINI = Provider(
    "gemini",
    ("gemini-3.8-flash",),
    _gemini_refusal,
    # Thinking is counted in the total alone.
    lambda model, text: completion(model, text, usage={**USAGE, "completion_tokens": 10}),
    {"rate": gemini_quota("Minute", "0.01s"), "overloaded": _gemini(503, "UNAVAILABLE", "The model is overloaded.")},
    {
        "key": _gemini(400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key."),
        "model": _gemini(404, "NOT_FOUND", "models/retired is not found for API version v1beta."),
        "day": gemini_quota("Day", "3s"),
    },
)


def _openrouter(code, message, status=None, metadata=None, **headers):
    return error(status or code, {"error": {"code": code, "message": message, "metadata": metadata}}, **headers)


def upstream(message):
    raw = json.dumps({"error": {"message": message}})
    return _openrouter(400, "Provider returned error", metadata={"provider_name": "Some", "raw": raw})


_BROKEN_OFF = {"message": {"content": "{"}, "finish_reason": "error", "error": {"code": 502, "message": "Lost."}}
_IN_FLIGHT = {"limit_source": "openrouter_in_flight_budget"}
OPENROUTER = Provider(
    "openrouter",
    ("deepseek/deepseek-r1",),
    lambda request: (
        upstream("response_format json_schema is not supported")
        if request.get("response_format", {}).get("type") == "json_schema"
        else None
    ),
    lambda model, text: completion(model, f'I might say {{"a": 1}}, or {{b: "c"}}.\n</think>\n\n{text}'),
    {
        "rate": _openrouter(429, "Rate limit exceeded", status=200),
        "in flight": _openrouter(402, "Insufficient credits for now", metadata=_IN_FLIGHT, Retry_After="0"),
        "down": _openrouter(502, "Provider returned error", status=200),
        "broken off": error(200, {"choices": [_BROKEN_OFF]}),
    },
    {
        "key": _openrouter(401, "No auth credentials found"),
        "model": _openrouter(400, "retired is not a valid model ID"),
        "balance": _openrouter(402, "Insufficient credits"),
        "late balance": _openrouter(402, "Insufficient credits", status=200),
        "moderation": _openrouter(403, "Flagged", metadata={"reasons": ["other"], "flagged_input": "invalid api key"}),
        "upstream": upstream("The context is too long"),
    },
)

PROVIDERS = [DEEPSEEK, ANTHROPIC, GEMINI, OPENAI, OPENROUTER]


@contextmanager
def double(provider, content):
    def reply(request):
        with server.lock:
            headers = next(h for r, h in zip(server.requests, server.headers, strict=True) if r is request)
            if headers.get("authorization") != f"Bearer {KEY}":
                return provider.lasting["key"]
            if request["model"] not in provider.models:
                return provider.lasting["model"]
            if refusal := provider.refusal(request):
                return refusal
            if server.faults:
                return (provider.passing | provider.lasting)[server.faults.pop(0)]
        return provider.answer(request["model"], json.dumps(content(request)))

    with scripted(reply) as server:
        server.faults = []
        yield server
