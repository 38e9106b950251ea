"""A trail that was used before a fork, as under `gunicorn --preload`."""

import asyncio
import threading
from contextlib import closing

import pytest

import prooftrail
from prooftrail.api.asynchronous import AsyncTrail
from tests.adapters.models.test_gateway import GOOD, Work, gateway_to
from tests.forks import forked
from tests.scripted import in_turn, scripted


def test_a_child_calls_models_on_connections_of_its_own():
    def ask():
        work = Work()
        assert work.through(gateway).paused is None

    with scripted(in_turn(GOOD)) as server, closing(gateway_to(server)) as gateway:
        ask()
        with forked(lambda: (ask(), gateway.close()), gateway.close):
            pass
        ask()
    assert len(server.requests) == 3


def test_an_asynchronous_trail_has_threads_in_a_child(tmp_path):
    async def use():
        assert not await trail.counts()
        await trail.audit()
        await trail.close()

    async def warm():
        await trail.counts()
        await trail.audit()

    trail = prooftrail.open_async(tmp_path / "log.db")
    asyncio.run(warm())
    with forked(lambda: asyncio.run(use())):
        asyncio.run(use())


def test_an_asynchronous_trail_that_was_still_opening_says_so():
    def child():
        with pytest.raises(RuntimeError, match="forked while the trail was opening"):
            asyncio.run(trail.counts())

    go = threading.Event()
    trail = AsyncTrail(lambda: go.wait() and prooftrail.open())
    with forked(child):
        go.set()
    asyncio.run(trail.close())
