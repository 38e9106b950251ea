"""A host's own way to its models. The gateway still records each reply, checks it and keeps to the budgets."""

from typing import Any, Protocol

from prooftrail.adapters.models.endpoints import ROLES, Endpoint, Limits
from prooftrail.adapters.models.gateway import Gateway
from prooftrail.adapters.models.records import Call, Message
from prooftrail.adapters.models.responses import estimated_usage
from prooftrail.engine import Fault


class Models(Protocol):
    """Takes the place of the servers in the settings. It is called from many threads at once."""

    def model(self, role: str) -> str | None:
        """The name to record for the role's model, or None if it has none. Asked once for each role."""

    def reply(self, role: str, messages: list[dict[str, str]], schema: dict[str, Any] | None) -> str:
        """The model's answer. The messages already ask for JSON that fits `schema`."""


class HostedGateway(Gateway):
    def __init__(self, models: Models, limits: Limits) -> None:
        super().__init__({role: Endpoint("", name) for role in ROLES if (name := models.model(role))}, limits)
        self._models = models

    def _send(self, role: str, prompt: list[Message], schema: dict[str, Any] | None) -> Call:
        try:
            text = self._models.reply(role, [dict(message) for message in prompt], schema)
        except Fault:
            raise
        except Exception as error:
            # Its words are left out: they may quote a key, which we couldn't recognise.
            raise self._fault(role, f"failed with {type(error).__name__}. Mend the cause") from None
        if not isinstance(text, str):
            raise self._fault(role, f"gave {type(text).__name__}, not text. Mend `reply`")
        model, problem = self.endpoints[role].model, None if text.strip() else "it was empty"
        return Call(
            role=role, model=model, prompt=prompt, text=text, usage=estimated_usage(prompt, text), problem=problem
        )
