import os

import pytest


@pytest.fixture(autouse=True, scope="session")
def no_models():
    """No test, nor any process that it starts, finds a real model through the developer's environment."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.endswith("_API_KEY") or name.startswith(("OPENAI_", "PROOFTRAIL_MODEL")):
                patch.delenv(name)
        yield
