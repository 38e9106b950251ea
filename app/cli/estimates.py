"""Shows what `review` or `sketch` would spend."""

from collections.abc import Iterable, Mapping, Sequence

import typer

from prooftrail.adapters.models.endpoints import ROLES
from prooftrail.adapters.models.records import Spending
from prooftrail.adapters.models.stand_in import TEXT
from prooftrail.bootstrap import Backend
from prooftrail.cli.options import BAD_INPUT
from prooftrail.cli.rehearsal import Estimate
from prooftrail.cli.terminal import complain, console, plain, print_json

_ASSUMED = (
    f"The prompts are the real ones, and each text in a reply is taken as {TEXT} characters. "
    "Thinking, retries, rewrites and library searches cost more: models.limits caps the whole."
)


def show_estimate(trail: Backend, estimate: Estimate, json: bool) -> None:
    low, high = estimate.low, estimate.high
    models = {role: trail.gateway().model(role) for role in ROLES if role in low or role in high}
    if json:
        roles = {role: {"model": model, **_figures(low, high, [role])} for role, model in models.items()}
        print_json({**_figures(low, high, ROLES), "roles": roles})
    else:
        lines = [f"{role} ({model}): {_line(_figures(low, high, [role]))}" for role, model in models.items()]
        whole = [f"In all: {_line(_figures(low, high, ROLES))}, {estimate.cases}.", _ASSUMED]
        for line in [*lines, *whole] if lines else ["No model would be called: none is needed, or none is configured."]:
            console().print(plain(line), soft_wrap=True)
    for error in estimate.errors:
        complain(error)
    if estimate.errors:
        raise typer.Exit(BAD_INPUT)


def _figures(low: Mapping[str, Spending], high: Mapping[str, Spending], roles: Sequence[str]) -> dict[str, list[int]]:
    ends = [_total(spent[role] for role in roles if role in spent) for spent in (low, high)]
    return {"calls": sorted(end.calls for end in ends), "tokens": sorted(end.tokens for end in ends)}


def _line(figures: Mapping[str, list[int]]) -> str:
    def span(ends: Iterable[int]) -> str:
        return " to ".join(f"{end:,}" for end in dict.fromkeys(ends))

    return f"{span(figures['calls'])} calls and about {span(round(end, -2) for end in figures['tokens'])} tokens"


def _total(parts: Iterable[Spending]) -> Spending:
    return sum(parts, Spending())
