import pytest

from prooftrail.engine import Log, MemoryStore, SQLiteStore
from tests.engine.ballot import BALLOT


@pytest.fixture(params=["memory", "sqlite"])
def store(request, tmp_path):
    store = MemoryStore() if request.param == "memory" else SQLiteStore(tmp_path / "log.db")
    yield store
    store.close()


@pytest.fixture
def log(store):
    return Log(store, [BALLOT])
