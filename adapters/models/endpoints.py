"""Where each role's calls go, and what each provider wants of a request."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any, Literal
from urllib.parse import urlsplit

REVIEWERS = ("reviewer_1", "reviewer_2", "reviewer_3")
ROLES = ("verifier", *REVIEWERS, "perspective_1", "perspective_2", "synthesis", "fast")

Parameters = dict[str, Any]


def _thinking(effort: Callable[[str], Parameters], none: Parameters | None = None) -> dict[str, Parameters]:
    return {"none": none or effort("none"), **{level: effort(level) for level in ("low", "medium", "high")}}


def _effort(level: str) -> Parameters:
    return {"reasoning_effort": level}


_DISABLED = {"thinking": {"type": "disabled"}}


@dataclass(frozen=True)
class Provider:
    host: str | None = None
    key_variable: str | None = None
    json_mode: Literal["json_schema", "json_object"] | None = "json_schema"
    takes_temperature: bool = True
    length_parameter: str = "max_tokens"
    max_tokens: int = 16_384
    """Thinking counts against it, so it is far more than an answer needs."""
    thinking: Mapping[str, Parameters] = field(default_factory=lambda: _thinking(_effort))
    """What a request says for each value of the `thinking` setting."""


PROVIDERS = {
    "deepseek": Provider(
        "api.deepseek.com",
        "DEEPSEEK_API_KEY",
        json_mode="json_object",
        max_tokens=32_768,
        thinking=_thinking(_effort, _DISABLED),
    ),
    "anthropic": Provider(
        "api.anthropic.com",
        "ANTHROPIC_API_KEY",
        json_mode=None,
        takes_temperature=False,
        # Its compatibility layer ignores reasoning_effort.
        thinking=_thinking(lambda level: {"output_config": {"effort": level}}, _DISABLED),
    ),
    "gemini": Provider("generativelanguage.googleapis.com", "GEMINI_API_KEY"),
    "openai": Provider(
        "api.openai.com", "OPENAI_API_KEY", takes_temperature=False, length_parameter="max_completion_tokens"
    ),
    "openrouter": Provider(
        "openrouter.ai", "OPENROUTER_API_KEY", thinking=_thinking(lambda level: {"reasoning": {"effort": level}})
    ),
    # llama.cpp and vLLM turn thinking off in the chat template.
    "other": Provider(
        max_tokens=4096,
        thinking=_thinking(_effort, {**_effort("none"), "chat_template_kwargs": {"enable_thinking": False}}),
    ),
}


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    model: str
    key: str | None = field(default=None, repr=False)
    provider: str | None = None
    """One of PROVIDERS; by default, the one at `base_url`."""
    max_tokens: int | None = None
    temperature: float | None = None
    thinking: str | None = None
    timeout_seconds: float = 120
    max_retries: int = 2
    key_variable: str | None = None
    """This and the next tell a person what to change when a call is refused."""
    model_setting: str = "the model's name in config.yaml"

    @property
    def quirks(self) -> Provider:
        return PROVIDERS[self.provider] if self.provider else provider_at(self.base_url)

    @property
    def server(self) -> str:
        return urlsplit(self.base_url).netloc.rpartition("@")[2]


@dataclass(frozen=True)
class Limits:
    """A run is one revision of one aggregate. A batch is all that goes through one gateway."""

    run_concurrency: int = 9
    batch_concurrency: int = 16
    run_tokens: int | None = None
    batch_tokens: int | None = None
    backoff_seconds: float = 1.0
    max_wait_seconds: float = 60.0


def provider_at(url: str) -> Provider:
    host = urlsplit(url).hostname
    return next((provider for provider in PROVIDERS.values() if provider.host == host), PROVIDERS["other"])


def is_loopback(url: str) -> bool:
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
