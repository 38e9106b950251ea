"""`--machine MODULE:NAME`: a host's machines, on every command."""

import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any

import typer

from prooftrail.errors import InputError

if TYPE_CHECKING:
    from prooftrail.runtime.workflow import Workflow

_Option = Annotated[
    list[str] | None,
    typer.Option("--machine", metavar="MODULE:NAME", help="Import a Machine or Workflow of your own. Repeatable."),
]
_named: ContextVar[tuple[str, ...]] = ContextVar("machines", default=())


def with_machine_option(command: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(command)
    def run(*, machine: list[str] | None = None, **options: Any) -> Any:
        token = _named.set(tuple(machine or ()))
        try:
            return command(**options)
        finally:
            _named.reset(token)

    signature = inspect.signature(command)
    option = inspect.Parameter("machine", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=_Option)
    vars(run)["__signature__"] = signature.replace(parameters=[*signature.parameters.values(), option])
    run.__annotations__ = {**command.__annotations__, "machine": _Option}
    return run


def names_machines() -> bool:
    return bool(_named.get())


@contextmanager
def named_workflows() -> Iterator[list["Workflow"]]:
    """Those of the running command. Only if there are any is the current folder searched for modules, and last."""
    names, folder = dict.fromkeys(_named.get()), os.getcwd()
    added = bool(names) and folder not in sys.path
    if added:
        sys.path.append(folder)
    try:
        yield [_load(name) for name in names]
    finally:
        if added:
            sys.path.remove(folder)


def _load(name: str) -> "Workflow":
    from prooftrail.runtime.workflow import as_workflow

    module, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), attribute)) or module.endswith(".py"):
        raise InputError(f"--machine: {name!r} should be MODULE:NAME, such as shop.orders:ORDER")
    try:
        found = getattr(import_module(module), attribute)
    except Exception as error:
        raise InputError(f"--machine {name}: {type(error).__name__}: {error}") from error
    return as_workflow(found, f"--machine {name}")
