"""`transitions`, NumPy, SciPy and SymPy add warning filters as they load. Those filters are the host's to choose."""

import sys
import threading
import warnings
from importlib import import_module

_lock = threading.RLock()


def preload(module: str) -> None:
    """Import a module, leaving the warning filters as they were. Call it before the `import` statement."""
    if module not in sys.modules:
        with _lock, warnings.catch_warnings():
            import_module(module)
