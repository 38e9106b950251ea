"""Runs a function in a forked child, as a server that preloads its application does."""

import multiprocessing
from contextlib import contextmanager


@contextmanager
def forked(*works):
    """Each runs in a child of its own, and must have ended without an error soon after the block has."""
    children = [multiprocessing.get_context("fork").Process(target=work) for work in works]
    try:
        for child in children:
            child.start()
        yield
        for child in children:
            child.join(120)
        assert [child.exitcode for child in children] == [0] * len(children)
    finally:
        for child in children:
            child.kill()
            child.join()
