"""The gateway: every model call goes through it, and every reply is recorded before it is used."""

import random
import re
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, JsonValue

from prooftrail.adapters.models.endpoints import REVIEWERS, Endpoint, Limits
from prooftrail.adapters.models.names import are_different
from prooftrail.adapters.models.records import Call, Message, Spending, Usage, tokens_used
from prooftrail.adapters.models.replies import complaint, json_in
from prooftrail.adapters.models.requests import body_of, concessions, plainer, prompt_of
from prooftrail.adapters.models.responses import Outage, call_in, detail_of, failure_of, unwrapped
from prooftrail.engine import Calls, Fault
from prooftrail.engine.forks import Lock, abandon, in_child

if TYPE_CHECKING:
    from prooftrail.adapters.models.transport import Transport


T = TypeVar("T", bound=BaseModel)
Schema = dict[str, Any]
Accept = Callable[[str], object]


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T
    model: str


@dataclass(frozen=True)
class Reply:
    text: str
    model: str
    usage: Usage


class Session(Protocol):
    """The calls of one effect. A role and a slot name a call, which is paid for once. Failure raises `Fault`."""

    def ask(self, role: str, slot: str, messages: Sequence[Message], schema: type[T]) -> Answer[T]: ...

    def complete(
        self,
        role: str,
        slot: str,
        messages: Sequence[Message],
        *,
        schema: Schema | None = None,
        accept: Accept | None = None,
    ) -> Reply:
        """With a schema, the text is bare, valid JSON. `accept` gets that text, and raises ValueError to refuse it."""


class Gateway:
    def __init__(self, endpoints: Mapping[str, Endpoint], limits: Limits | None = None) -> None:
        self.endpoints = dict(endpoints)
        self.limits = limits or Limits()
        self.spent: Mapping[str, Spending] = {}
        """By this batch, for each role. It is replaced, never changed, so any thread may read it."""
        self._quirks = {role: endpoint.quirks for role, endpoint in endpoints.items()}
        self._keys = sorted({e.key for e in endpoints.values() if e.key}, key=lambda key: (-len(key), key))
        self._batch = Lock(self.limits.batch_concurrency)
        self._runs: WeakValueDictionary[tuple[str, str], Lock] = WeakValueDictionary()
        self._not_before: dict[str, float] = {}
        self._lock = Lock()
        self._closed = threading.Event()
        self._transport: Transport | None = None
        in_child(self, Gateway._leave_to_parent)

    @property
    def independent(self) -> bool:
        """Whether different models are asked for as the reviewers."""
        return are_different(model for model in map(self.model, REVIEWERS) if model)

    @property
    def tokens(self) -> int:
        return sum(each.tokens for each in self.spent.values())

    def model(self, role: str) -> str | None:
        """None if the role is not configured."""
        return self.endpoints[role].model if role in self.endpoints else None

    def session(self, calls: Calls) -> Session:
        with self._lock:
            run = self._runs.setdefault(calls.run, Lock(self.limits.run_concurrency))
        return _Session(self, calls, run)

    def probe(self, role: str, messages: Sequence[Message], schema: type[BaseModel]) -> Call:
        """One attempt, which belongs to no run and isn't recorded. Raises `Fault` unless its reply can be used."""
        form = schema.model_json_schema()
        try:
            with self._batch:
                call = self._call(role, prompt_of(messages, form, None), form, schema.model_validate_json)
        except Outage as outage:
            raise self._fault(role, f"{outage}. {outage.remedy}") from None
        if call.problem:
            raise self._fault(role, f"gave no usable reply: {call.problem}. {_remedy(call.problem)}")
        return call

    def concessions(self, role: str) -> list[str]:
        return concessions(self.endpoints[role], self._quirks[role])

    def close(self) -> None:
        """Ends the calls under way, which pauses their work."""
        with self._lock:
            self._closed.set()
            transport, self._transport = self._transport, None
        if transport:
            transport.close()

    def _leave_to_parent(self) -> None:
        abandon(self._transport)
        self._transport = None

    def _call(self, role: str, prompt: list[Message], schema: Schema | None, accept: Accept | None) -> Call:
        """Paid for, judged, and fit to store."""
        call = self._send(role, prompt, schema)
        with self._lock:
            cost = Spending(calls=1, **call.usage.model_dump())
            self.spent = {**self.spent, role: self.spent.get(role, Spending()) + cost}
        text, named = self._clean(call.text), call.answered_by
        return call.model_copy(
            update={
                "answered_by": named if named in (None, call.model) else self._line(str(named)) or None,
                "prompt": [{name: self._clean(part) for name, part in message.items()} for message in prompt],
                "text": text,
                "problem": self._line(call.problem) if call.problem else self._problem(text, schema, accept),
            }
        )

    def _problem(self, text: str, schema: Schema | None, accept: Accept | None) -> str | None:
        try:
            text = text if schema is None else json_in(text)
            if accept:
                accept(text)
        except ValueError as error:
            return self._line(complaint(error))
        return None

    def _send(self, role: str, prompt: list[Message], schema: Schema | None) -> Call:
        endpoint, quirks = self.endpoints[role], self._quirks[role]
        if endpoint.key and not all("!" <= character <= "~" for character in endpoint.key):
            raise self._fault(role, f"was not called: {endpoint.key_variable} holds more than a key. Set it again")
        while True:
            body = body_of(endpoint, quirks, prompt, schema)
            response = unwrapped(self._connection().post(endpoint, body))
            if response.status == 200:
                break
            detail = detail_of(response)
            if response.status not in (400, 422) or not (simpler := plainer(endpoint, quirks, body, detail)):
                failure = failure_of(response, endpoint, self._line(detail))
                raise failure if isinstance(failure, Outage) else self._fault(role, failure)
            quirks = simpler
        call = call_in(response, role, endpoint.model, prompt)
        with self._lock:
            self._quirks[role] = quirks
        return call

    def _connection(self) -> "Transport":
        from prooftrail.adapters.models.transport import Transport

        with self._lock:
            if self._closed.is_set():
                raise Fault("The work was stopped before a model had answered. Resume it.")
            self._transport = self._transport or Transport()
            return self._transport

    def _check_budgets(self, calls: Calls) -> None:
        run, batch = self.limits.run_tokens, self.limits.batch_tokens
        if run is not None and (spent := tokens_used(calls.recorded(), calls.run[1])) >= run:
            raise Fault(
                f"This run's budget is spent: {spent:,} tokens of {run:,}. Raise models.limits.run_tokens, then resume."
            )
        if batch is not None and self.tokens >= batch:
            raise Fault(
                f"This batch's budget is spent: {self.tokens:,} tokens of {batch:,}. "
                "Resume under a new command or worker, which starts another, or raise models.limits.batch_tokens."
            )

    def _back_off(self, role: str, outage: Outage, failures: int) -> None:
        endpoint, asked, longest = self.endpoints[role], outage.retry_after, self.limits.max_wait_seconds
        if asked is not None and asked > longest:
            raise self._fault(role, f"{outage}, and asks for a wait of {asked:,.0f} seconds. Wait") from None
        if asked is not None:
            with self._lock:
                until = max(time.monotonic() + asked, self._not_before.get(endpoint.base_url, 0))
                self._not_before[endpoint.base_url] = until
        if failures > endpoint.max_retries:
            raise self._fault(role, f"{outage}, in {_attempts(failures)}. {outage.remedy}") from None
        if asked is None:
            # An instance of its own leaves the host's seeded generator alone.
            jitter = random.Random().uniform(0.75, 1)
            self._closed.wait(min(self.limits.backoff_seconds * 2 ** (failures - 1), longest) * jitter)

    def _wait_for(self, endpoint: Endpoint) -> None:
        """A Retry-After holds back every call to that server."""
        while (wait := self._not_before.get(endpoint.base_url, 0) - time.monotonic()) > 0:
            if self._closed.wait(wait):
                return

    def _fault(self, role: str, what: str) -> Fault:
        endpoint = self.endpoints[role]
        who = " at ".join(filter(None, (endpoint.model, endpoint.server)))
        return Fault(self._clean(f"{role} ({who}) {what}, then resume."))

    def _clean(self, text: str) -> str:
        """Fit to store: without keys or lone surrogates."""
        for key in self._keys:
            # A local server's stand-in for a key, such as "x" or "none", is also ordinary text.
            if len(key) >= 8:
                text = text.replace(key, "[key]").replace(key.replace("/", "\\/"), "[key]")
        return _encodable(text)

    def _line(self, text: str) -> str:
        """A server's or a validator's words, fit for a cause. Keys go first, since cutting could leave half of one."""
        text = self._clean(text)
        for key in self._keys:
            text = re.sub(rf"(?<!\w){re.escape(key)}(?!\w)", "[key]", text)
        return "".join(filter(str.isprintable, " ".join(text.split())))[:400].rstrip(".")


@dataclass(frozen=True)
class _Session:
    gateway: Gateway
    calls: Calls
    run: Lock

    def ask(self, role: str, slot: str, messages: Sequence[Message], schema: type[T]) -> Answer[T]:
        read = schema.model_validate_json
        reply = self.complete(role, slot, messages, schema=schema.model_json_schema(), accept=read)
        return Answer(read(reply.text), reply.model)

    def complete(
        self,
        role: str,
        slot: str,
        messages: Sequence[Message],
        *,
        schema: Schema | None = None,
        accept: Accept | None = None,
    ) -> Reply:
        gateway, recorded, fresh = self.gateway, self.calls.recorded(), 0
        messages = [{name: _encodable(text) for name, text in message.items()} for message in messages]
        problem: str | None = None
        for attempt in count(1):
            name = f"{role}/{slot}/{attempt}"
            stored = recorded.get((self.calls.effect, name))
            if stored is None:
                if role not in gateway.endpoints:
                    raise Fault(f"No model is configured as {role}. Set its key variable or its URL, then resume.")
                if fresh > gateway.endpoints[role].max_retries:
                    break
                fresh += 1
                stored = self._fetch(role, name, prompt_of(messages, schema, problem), schema, accept)
            call = Call.model_validate(stored)
            problem = call.problem or gateway._problem(call.text, schema, accept)
            if problem is None:
                return Reply(call.text if schema is None else json_in(call.text), call.author, call.usage)
        raise gateway._fault(role, f"gave no usable reply in {_attempts(fresh)}: {problem}. {_remedy(str(problem))}")

    def _fetch(
        self, role: str, name: str, prompt: list[Message], schema: Schema | None, accept: Accept | None
    ) -> JsonValue:
        gateway, failures = self.gateway, 0
        while True:
            gateway._wait_for(gateway.endpoints[role])
            try:
                # Held until the reply is recorded, so that the next call sees what this one cost.
                with self.run, gateway._batch:
                    return self.calls.once(name, partial(self._call, role, prompt, schema, accept))
            except Outage as outage:
                failures += 1
                gateway._back_off(role, outage, failures)

    def _call(self, role: str, prompt: list[Message], schema: Schema | None, accept: Accept | None) -> JsonValue:
        self.gateway._check_budgets(self.calls)
        return self.gateway._call(role, prompt, schema, accept).model_dump(mode="json")


def _remedy(problem: str) -> str:
    if "max_tokens" in problem:
        return "Raise this role's max_tokens, or lower its thinking"
    return "Choose another model if it recurs"


def _attempts(number: int) -> str:
    return "1 attempt" if number == 1 else f"{number} attempts"


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
