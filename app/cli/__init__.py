"""The `prooftrail` command."""

import atexit
import errno
import gc
import io
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prooftrail.cli.commands import app as app
else:

    def __getattr__(name: str) -> object:
        if name != "app":
            raise AttributeError(f"module 'prooftrail.cli' has no attribute {name!r}")
        from prooftrail.cli.commands import app

        return app


def _prepare_to_grade() -> None:
    from prooftrail.runtime.processes.launching import CHECKER, launch_early

    # Looking for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # It takes as long to load as we do, so it comes even before Typer.
    launch_early(CHECKER)
    # A worker is idle until the thread that attends it gets a turn, while this one stores the last paper.
    sys.setswitchinterval(0.0005)


def main() -> None:
    # The process is ours. Most of what it makes is made by imports and stays, and the system frees it all at the end.
    gc.set_threshold(200_000, 5, 5)
    atexit.register(gc.freeze)
    if sys.argv[1:2] == ["grade"] and {"--help", "--queue"}.isdisjoint(sys.argv):
        _prepare_to_grade()
    # A terminal that has no ∠ gets an escape in its place.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        # Or Python would try to write what is left once more, as it ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(f"error: the output can't be written: {error.strerror}")


def _run() -> None:
    if sys.argv[1:2] == ["list"]:
        from prooftrail.cli.catalogue import list_
        from prooftrail.cli.shortcut import run_if_plain

        run_if_plain(list_, sys.argv[2:])
    from prooftrail.cli.commands import app

    app()
