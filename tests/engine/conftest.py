import pytest

from prooftrail.domain import FLAGS
from prooftrail.engine import Log, MemoryStore, SQLiteStore
from prooftrail.engine.postgres import PostgresStore
from tests.engine.ballot import BALLOT


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def store(request, tmp_path):
    if request.param == "postgres":
        store = PostgresStore(request.getfixturevalue("postgres_url"), FLAGS)
    else:
        store = MemoryStore(FLAGS) if request.param == "memory" else SQLiteStore(tmp_path / "log.db", FLAGS)
    yield store
    store.close()


@pytest.fixture
def log(store):
    return Log(store, [BALLOT])
