import subprocess
import sys
from pathlib import Path

import pytest

from prooftrail.config import config_of
from prooftrail.errors import InputError
from prooftrail.workflows.models import gateway_for

LOCAL = "http://127.0.0.1:8000/v1"


def gateway(**settings):
    return gateway_for(config_of(settings, "config.yaml", Path()))


def test_a_role_is_configured_by_its_key(monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", " ")
    assert gateway().endpoints == {}
    monkeypatch.setenv("DEEPSEEK_API_KEY", "secret\n")
    endpoints = gateway().endpoints
    assert {role: endpoint.key for role, endpoint in endpoints.items()} == {"verifier": "secret", "fast": "secret"}
    assert "secret" not in repr(endpoints)


def test_a_role_that_is_pointed_elsewhere_leaves_its_providers_key_behind(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "secret")
    endpoint = gateway(models={"reviewer_1": {"base_url": LOCAL, "model": "mine"}}).endpoints["reviewer_1"]
    assert (endpoint.model, endpoint.key) == ("mine", None)


def test_math_verification_configures_the_verifier(monkeypatch):
    monkeypatch.setenv("MINE", "secret")
    block = {"deepseek_api_key_env": "MINE", "endpoint": LOCAL, "model": "m", "timeout_seconds": 7, "max_retries": 0}
    e = gateway(math_verification=block, models={"verifier": {"max_tokens": 9}}).endpoints["verifier"]
    assert (e.key, e.base_url, e.model, e.timeout_seconds, e.max_retries) == tuple(
        {**block, "deepseek_api_key_env": "secret"}.values()
    )
    assert (e.max_tokens, e.temperature, e.model_setting) == (9, 0, "math_verification.model")


def test_one_server_takes_every_role_and_no_providers_key(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"):
        monkeypatch.setenv(name, "secret")
    assert gateway().independent
    monkeypatch.setenv("PROOFTRAIL_MODEL_URL", LOCAL)
    with pytest.raises(InputError, match="PROOFTRAIL_MODEL is not set"):
        gateway()
    monkeypatch.setenv("PROOFTRAIL_MODEL", "one")
    assert [(e.base_url, e.model, e.key) for e in gateway().endpoints.values()] == [(LOCAL, "one", None)] * 8
    assert not gateway().independent


@pytest.mark.parametrize(
    ("role", "message"),
    [
        ({"base_url": "localhost:8000"}, "models.fast.base_url should be a URL"),
        ({"base_url": "http://localhost:port"}, "models.fast.base_url should be a URL"),
        ({"base_url": "http://me:secret@localhost"}, "no password"),
        ({"api_key_env": "sk-secret"}, "never the key"),
        ({"modle": "m"}, "did you mean 'models.fast.model'"),
    ],
)
def test_a_bad_setting_is_named_without_its_value(role, message):
    with pytest.raises(InputError, match=message) as raised:
        gateway(models={"fast": role})
    assert "secret" not in str(raised.value)


def test_making_a_gateway_loads_no_sdk():
    script = "import sys, prooftrail.workflows.models as m; m.gateway_for(m.Config()).close(); "
    script += "sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
