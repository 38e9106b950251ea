import os

import pytest

from tests.postgres import NoServer, binaries, cluster


@pytest.fixture(autouse=True, scope="session")
def no_models():
    """No test, nor any process that it starts, finds a real model through the developer's environment."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.endswith("_API_KEY") or name.startswith(("OPENAI_", "PROOFTRAIL_MODEL")):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def postgres():
    try:
        binaries()
    except NoServer as error:
        (pytest.fail if os.environ.get("PROOFTRAIL_REQUIRE_POSTGRES") else pytest.skip)(str(error))
    with cluster() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """A fresh database on the session's server."""
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)
