"""The gateway that the settings and the environment describe."""

import os
from dataclasses import replace

from prooftrail.adapters.models.endpoints import ROLES, Endpoint, Limits, is_loopback, provider_at
from prooftrail.adapters.models.gateway import Gateway
from prooftrail.adapters.models.hosted import HostedGateway, Models
from prooftrail.config import Config, RoleConfig, checked_url
from prooftrail.errors import InputError

_URL, _MODEL, _KEY = "PROOFTRAIL_MODEL_URL", "PROOFTRAIL_MODEL", "PROOFTRAIL_MODEL_KEY"


def gateway_for(config: Config, models: Models | None = None) -> Gateway:
    """To a host's `models`, if it has any. Cheap: nothing is loaded or connected before the first call."""
    limits = Limits(**config.models.limits.model_dump())
    if models is not None:
        return HostedGateway(models, limits)
    return Gateway({role: endpoint for role, endpoint in endpoints_for(config).items() if _is_usable(endpoint)}, limits)


def endpoints_for(config: Config) -> dict[str, Endpoint]:
    """Every role's, even if it lacks its key."""
    endpoints = {role: _endpoint(config, role) for role in ROLES}
    if _variable(_URL) or _variable(_MODEL):
        return {role: _redirected(endpoint) for role, endpoint in endpoints.items()}
    return endpoints


def _endpoint(config: Config, role: str) -> Endpoint:
    if role == "verifier":
        block = config.math_verification
        settings = RoleConfig(
            base_url=block.endpoint or "https://api.deepseek.com",
            model=block.model,
            api_key_env=block.deepseek_api_key_env,
            timeout_seconds=block.timeout_seconds,
            max_retries=block.max_retries,
            **config.models.verifier.model_dump(),
        )
    else:
        settings = getattr(config.models, role)
    # By default a provider's key goes to that provider alone, wherever the role is pointed.
    variable = provider_at(settings.base_url).key_variable if settings.api_key_env is None else settings.api_key_env
    return Endpoint(
        **settings.model_dump(exclude={"api_key_env"}),
        key=_variable(variable) if variable else None,
        key_variable=variable or None,
        model_setting="math_verification.model" if role == "verifier" else f"models.{role}.model",
    )


def _is_usable(endpoint: Endpoint) -> bool:
    return (
        bool(endpoint.key) or endpoint.key_variable is None or bool(_variable(_URL)) or is_loopback(endpoint.base_url)
    )


def _redirected(endpoint: Endpoint) -> Endpoint:
    url, model = _variable(_URL), _variable(_MODEL)
    if not url or not model:
        raise InputError(f"{_URL} and {_MODEL} go together, but {_MODEL if url else _URL} is not set")
    try:
        checked_url(url)
    except ValueError as error:
        raise InputError(f"{_URL} {error}") from None
    return replace(
        endpoint, base_url=url, model=model, provider=None, key=_variable(_KEY), key_variable=_KEY, model_setting=_MODEL
    )


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None
