"""`transitions`, NumPy, SciPy and SymPy add warning filters as they load. Those filters are the host's to choose."""

import threading
import warnings
from importlib import import_module

_lock = threading.RLock()
_loaded: set[str] = set()


def preload(module: str) -> None:
    """Import a module, leaving the warning filters as they were. Call it before the `import` statement."""
    # Not `sys.modules`, which also lists what another thread is still loading. Two threads that enter a
    # package with circular imports at different modules can each break the other's import.
    if module not in _loaded:
        with _lock, warnings.catch_warnings():
            import_module(module)
        _loaded.add(module)
