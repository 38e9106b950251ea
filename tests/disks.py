"""A disk that fills up."""

import resource
from contextlib import contextmanager


@contextmanager
def full_disk(room):
    """No file of this process can grow past `room` bytes meanwhile."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
