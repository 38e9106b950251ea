"""What a server's response amounts to: a reply, a passing failure, or a refusal that a person must put right."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from prooftrail.adapters.models.endpoints import Endpoint
from prooftrail.adapters.models.records import Call, Message, Usage

_UNFINISHED = {
    "length": "it was cut off at max_tokens",
    "max_tokens": "it was cut off at max_tokens",
    "content_filter": "the provider's content filter stopped it",
    "refusal": "the model refused to answer",
    "insufficient_system_resource": "the provider ran out of capacity while writing it",
}
_FINISHED = ("", "stop", "end_turn", "stop_sequence", "eos", "eos_token")
_SLOW_DOWN = "Wait, or lower models.limits.batch_concurrency"
_NO_BALANCE = ("insufficient quota", "insufficient balance", "insufficient credit", "credit balance")
_BAD_KEY = (
    *(f"api key {verb}{fault}" for verb in ("", "is ") for fault in ("not valid", "invalid", "expired")),
    *("invalid api key", "incorrect api key", "valid api key"),
)
_BAD_MODEL = re.compile(
    r"model.{0,120}(not.(exist|found|supported)|deprecated|retired|decommissioned)"
    r"|(unknown|invalid|not a valid|unsupported|no such|supported api).model",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Response:
    status: int
    text: str
    headers: Mapping[str, str] = field(default_factory=dict)


class Outage(Exception):
    """A failure that may pass."""

    def __init__(
        self, what: str, retry_after: float | None = None, remedy: str = "Check that the server is up"
    ) -> None:
        super().__init__(what)
        self.retry_after, self.remedy = retry_after, remedy


def call_in(response: Response, role: str, model: str, prompt: list[Message]) -> Call:
    try:
        body = json.loads(response.text)
        choice = body["choices"][0]
        content, finish = choice["message"].get("content"), str(choice.get("finish_reason") or "").lower()
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Outage("sent something that is not a chat completion") from None
    text = content if isinstance(content, str) else ""
    problem = None
    if refusal := choice["message"].get("refusal"):
        problem = f"the model refused to answer ({refusal})"
    elif finish not in _FINISHED:
        problem = _UNFINISHED.get(finish, f"the provider ended it early ({finish})")
    elif not text.strip():
        problem = "it was empty"
    usage = _usage(body.get("usage"), prompt, text)
    author = named if isinstance(named := body.get("model"), str) else None
    return Call(role=role, model=model, answered_by=author, prompt=prompt, text=text, usage=usage, problem=problem)


def unwrapped(response: Response) -> Response:
    """OpenRouter has sent its 200 before the model starts, so a later failure has its status in the body."""
    if response.status != 200 or not (error := _error_in(response.text)):
        return response
    code = _member(error, "code")
    status = code if isinstance(code, int) and 400 <= code < 600 else 502
    return Response(status, json.dumps({"error": error}), response.headers)


def detail_of(response: Response) -> str:
    """The server's own words for an error, and those of the provider behind it."""
    error = _error_in(response.text)
    detail, raw = _words(error or response.text), _member(error, "metadata", "raw")
    return f"{detail}: {_words(_error_in(raw) or raw)}" if raw else detail


def failure_of(response: Response, endpoint: Endpoint, detail: str) -> Outage | str:
    """An outage, or else what was refused and what to do about it. `detail` is safe to show."""
    status, text, error = response.status, response.text[:10_000], _error_in(response.text)
    said = f"HTTP {status}: {detail}" if detail else f"HTTP {status}"
    if _member(error, "metadata", "flagged_input"):
        # First, because the body quotes the prompt, whose words would mislead the tests below.
        return f"refused the prompt after moderation ({said}). Set {endpoint.model_setting} to another model"
    wait = _retry_after(response.headers)
    wait = _retry_delay(error) if wait is None else wait
    if status == 402 and wait is not None:
        return Outage(f"is limiting the cost of the calls under way ({said})", wait, _SLOW_DOWN)
    # Providers write the same words as a sentence or as a code, such as invalid_api_key.
    words = "".join(character if character.isalnum() else " " for character in text.lower())
    if status == 402 or any(phrase in words for phrase in _NO_BALANCE):
        return f"says that the account has no balance (HTTP {status}). Add credit"
    if status == 429 and "PerDay" in text:
        # Gemini may name a wait of seconds even so.
        return f"says that the day's quota is spent ({said}). Wait until it is renewed, or raise it"
    if status == 429:
        return Outage(f"is limiting the rate of calls ({said})", wait, _SLOW_DOWN)
    if status in (408, 409) or status >= 500:
        return Outage(f"failed ({said})", wait)
    if status == 401 or any(phrase in words for phrase in _BAD_KEY):
        # Its words are left out, because providers quote part of the key.
        what = "refused the key" if endpoint.key else "wants a key"
        return f"{what} (HTTP {status}). Set {endpoint.key_variable or 'api_key_env and its variable'} to a valid key"
    if _BAD_MODEL.search(text) or (status == 404 and "model" in text.lower()):
        return (
            f"doesn't know the model {endpoint.model!r} ({said}). "
            f"Providers retire model names: set {endpoint.model_setting} to a current one"
        )
    if status == 403:
        return f"denied access ({said}). Check that the key may use this model"
    if status in (404, 405) or status < 400:
        return f"has no chat API at {endpoint.base_url} ({said}). Check the URL, which often ends in /v1"
    return f"refused the request ({said}). Check this role's settings"


def _usage(reported: Any, prompt: list[Message], text: str) -> Usage:
    counts = reported if isinstance(reported, dict) else {}
    asked, answered, total = (
        count if isinstance(count := counts.get(f"{part}_tokens"), int) and 0 < count < 2**40 else 0
        for part in ("prompt", "completion", "total")
    )
    if asked or answered or total:
        # Some providers count thinking in the total alone.
        return Usage(prompt_tokens=asked, completion_tokens=max(answered, total - asked))
    return estimated_usage(prompt, text)


def estimated_usage(prompt: list[Message], text: str) -> Usage:
    length = sum(len(message["content"]) for message in prompt)
    return Usage(prompt_tokens=length // 3 + 1, completion_tokens=len(text) // 3, estimated=True)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "").strip()
    seconds, point, fraction = value.partition(".")
    if value.isascii() and seconds.isdigit() and len(seconds) <= 12 and (fraction.isdigit() or not point):
        return float(value)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(value):
            return max(0.0, mktime_tz(date) - time.time())
    return None


def _retry_delay(error: Any) -> float | None:
    """Google's RetryInfo, such as "37.5s"."""
    details = _member(error, "details")
    for each in details if isinstance(details, list) else ():
        if delay := re.fullmatch(r"([0-9]{1,12}(?:\.[0-9]+)?)s", str(_member(each, "retryDelay"))):
            return float(delay[1])
    return None


def _error_in(body: Any) -> Any:
    """Gemini puts its error in a list, and OpenRouter may put it in the choice that failed."""
    with suppress(ValueError, TypeError, RecursionError):
        body = json.loads(body)
    return _member(body, "error") or _member(body, 0, "error") or _member(body, "choices", 0, "error")


def _words(error: Any) -> str:
    return str(_member(error, "message") or error)


def _member(value: Any, *path: str | int) -> Any:
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value
