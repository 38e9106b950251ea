"""public.txt lists what programs may rely on. A line may be added to it, and never taken out."""

import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

import typer
from pydantic import BaseModel

import prooftrail
from prooftrail.cli import app
from prooftrail.web import create_app

LISTED = Path(__file__).with_name("public.txt")
MODULES = ("prooftrail", "prooftrail.programs", "prooftrail.testing", "prooftrail.web")
# The engine's own uses of these outnumber a host's, so only what the docs name is promised.
ONLY = {
    "Aggregate": {"key", "state", "version", "paused", "effects"},
    "Calls": {"once"},
    "Config": set(),
    "Machine": {"key", *(field.name for field in dataclasses.fields(prooftrail.Machine))},
}


def arguments(name, function):
    """One line each, so that a new optional argument is a new line and a moved one is a lost line."""
    yield name
    given = [each for each in inspect.signature(function).parameters.values() if each.name not in ("self", "cls")]
    for place, each in enumerate(given):
        position = "" if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) else f"{place}: "
        yield f"{name}({position}{each.name}{'' if each.default is each.empty else '='})"


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("prooftrail")]
    found = {member: value for base in reversed(ours) for member, value in vars(base).items()}
    if issubclass(kind, BaseModel):
        found |= dict.fromkeys(kind.model_fields)
    elif dataclasses.is_dataclass(kind):
        found |= dict.fromkeys(field.name for field in dataclasses.fields(kind))
    for member, value in found.items():
        if not member.startswith(("_", "model_config", "model_rebuild")) and member in ONLY.get(kind.__name__, found):
            yield from arguments(f"{name}.{member}", value) if inspect.isfunction(value) else [f"{name}.{member}"]


def surface():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            value, name = getattr(module, name), f"{module.__name__}.{name}"
            yield from arguments(name, value) if inspect.isfunction(value) else [name]
            yield from members(name, value) if inspect.isclass(value) else ()
    root = typer.main.get_command(app)
    yield from (f"$ {flag}" for option in root.params for flag in option.opts)
    for name, command in root.commands.items():
        yield f"$ {name}"
        yield from (f"$ {name} {flag}" for option in command.params for flag in option.opts if flag.startswith("-"))
    with prooftrail.open() as trail:
        for path, methods in create_app(trail, token="secret").openapi()["paths"].items():
            yield from (f"{method.upper()} {path}" for method in methods)


def test_nothing_promised_is_lost_and_nothing_becomes_public_unlisted():
    listed, found = set(LISTED.read_text(encoding="utf-8").splitlines()), set(surface())
    assert sorted(listed - found) == [], "programs may rely on these"
    assert sorted(found - listed) == [], "add these to public.txt if they are to be kept for good"
