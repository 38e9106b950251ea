"""Hypothesis keeps caches in ./.hypothesis even with no database, and the working folder is the host's."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from hypothesis import configuration

_lock = threading.RLock()


@contextmanager
def leaving_no_files() -> Iterator[None]:
    """A host that already has such a folder, or has named one, keeps the use of it."""
    with _lock:
        # It has no getter that leaves the choice unmade.
        before = vars(configuration).get("__hypothesis_home_directory")
        if os.environ.get("HYPOTHESIS_STORAGE_DIRECTORY") or os.path.isdir(before or ".hypothesis"):
            yield
            return
        with TemporaryDirectory(prefix="prooftrail-") as folder:
            configuration.set_hypothesis_home_dir(folder)
            try:
                yield
            finally:
                configuration.set_hypothesis_home_dir(before)
