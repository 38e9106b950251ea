"""The command line, killed at a chosen point of an erasure. No signal from outside could be timed so closely."""

import os
import signal
import sys
from importlib.metadata import entry_points
from pkgutil import resolve_name

IN_TRANSACTION, BEFORE_SCRUB, AFTER_SCRUB = "in-transaction", "before-scrub", "after-scrub"


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def die_after(owner, method):
    original = getattr(owner, method)
    setattr(owner, method, lambda *arguments: die(original(*arguments)))


def main():
    point = sys.argv.pop(1)
    if point == IN_TRANSACTION:
        die_after(resolve_name("prooftrail.engine.sql_store:Tables"), "replace")
    elif point == BEFORE_SCRUB:
        resolve_name("prooftrail.runtime.runner:Runtime").settle = die
    else:
        die_after(resolve_name("prooftrail.engine.sqlite:SQLiteStore"), "scrub")
        die_after(resolve_name("prooftrail.engine.postgres:PostgresStore"), "scrub")
    entry_points(group="console_scripts")["prooftrail"].load()()


if __name__ == "__main__":
    main()
