"""SymPy and NetworkX are slow to load, and most texts need neither."""

from importlib import import_module
from typing import Any

from prooftrail.engine.imports import preload


def library(name: str) -> Any:
    preload(name)
    return import_module(name)
