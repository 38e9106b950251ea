"""Runs a quick command without Typer's conversion of values, which loads pydantic and would double its time."""

import inspect
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from typer.core import TyperCommand


def run_if_plain(command: Callable[..., None], words: Sequence[str]) -> None:
    """Ends the process, unless the words are left to Typer."""
    if (options := plain_options(command, words)) is not None:
        TyperCommand(None, callback=partial(command, **options), add_help_option=False).main([])


def plain_options(command: Callable[..., None], words: Sequence[str]) -> dict[str, object] | None:
    """What Typer would make of `--flag` and `--name value`. None for anything else, so all errors are Typer's."""
    declared = {name: get_args(each.annotation) for name, each in inspect.signature(command).parameters.items()}
    names = {f"--{name.replace('_', '-')}": name for name in declared}
    texts = {name: text for name, (_, info) in declared.items() if (text := os.environ.get(info.envvar or ""))}
    flags, rest = dict[str, object](), iter(words)
    for word in rest:
        if word not in names:
            return None
        if declared[names[word]][0] is bool:
            flags[names[word]] = True
        else:
            texts[names[word]] = next(rest, "")
    values = {name: _value(text, *declared[name]) for name, text in texts.items()}
    return None if None in values.values() else flags | values


def _value(text: str, kind: Any, info: Any) -> object:
    if not text or text.startswith("-") or not text.isprintable() or info.callback:
        return None
    if kind in (str, str | None):
        return text
    is_number = kind == int | None and text.isascii() and text.isdigit() and len(text) < 10
    return int(text) if is_number and info.max is None and int(text) >= (info.min or 0) else None
