"""What the log keeps of a model's reply."""

from collections.abc import Mapping

from pydantic import JsonValue, ValidationError

from prooftrail.engine import Value

Message = dict[str, str]


class Usage(Value):
    prompt_tokens: int = 0
    completion_tokens: int = 0
    estimated: bool = False
    """The server gave no count, so these come from the length of the text."""

    @property
    def total_tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens


class Call(Value):
    role: str
    model: str
    """The one that was asked for."""
    answered_by: str | None = None
    """The one that the server named in its reply."""
    prompt: list[Message]
    text: str
    usage: Usage
    problem: str | None = None
    """Why the reply was not used."""

    @property
    def author(self) -> str:
        return self.answered_by or self.model


class Spending(Value):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    estimated: bool = False

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: "Spending") -> "Spending":
        return Spending(
            calls=self.calls + other.calls,
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
            estimated=self.estimated or other.estimated,
        )

    def __sub__(self, other: "Spending") -> "Spending":
        counts = other.model_dump(exclude={"estimated"})
        return self + Spending(**{name: -count for name, count in counts.items()})


def call_of(reply: JsonValue) -> Call | None:
    """None for a recorded reply that isn't a model's."""
    try:
        return Call.model_validate(reply)
    except ValidationError:
        return None


def tokens_used(calls: Mapping[tuple[str, str], JsonValue], revision: int | str | None = None) -> int:
    """The tokens in an aggregate's `.calls`, unusable replies included: for one revision, or for all."""
    replies = (
        reply for (effect, _), reply in calls.items() if revision is None or effect.partition("/")[0] == str(revision)
    )
    return sum(call.usage.total_tokens for call in map(call_of, replies) if call)


def call_story(reply: JsonValue) -> str | None:
    call = call_of(reply)
    if call is None:
        return None
    cost = f"{'about ' if call.usage.estimated else ''}{call.usage.total_tokens:,} tokens"
    asked = "" if call.author == call.model else f", asked for as {call.model},"
    answered = f"{call.author}{asked} answered as {call.role} ({cost})"
    return f"{answered}, but the reply was not used: {call.problem}." if call.problem else f"{answered}."
