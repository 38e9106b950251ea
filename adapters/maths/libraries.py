"""SymPy, NetworkX and z3 are slow to load, and most texts need none of them."""

from importlib import import_module
from typing import Any

from prooftrail.engine.imports import preload


def library(name: str) -> Any:
    preload(name)
    return import_module(name)
