"""The settings. config.yaml lists each one at its default."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, get_args
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, Field, ValidationError, ValidationInfo, field_validator

from prooftrail.domain.insight.policy import Behavior, Triggers
from prooftrail.domain.sketch.policy import Refinement
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.engine import Value
from prooftrail.errors import InputError, explain, nearest, unknown_key
from prooftrail.inputs.documents import read_documents


def checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or " " in url:
        raise ValueError("should be a URL such as http://localhost:8000/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError("should have no password or query: a key belongs in an environment variable")
    return url


def _checked_variable(name: str) -> str:
    if not re.fullmatch(r"([A-Z_][A-Z0-9_]*|[a-z_]+)?", name):
        raise ValueError("should be the name of an environment variable, such as MY_API_KEY, and never the key")
    return name


Url = Annotated[str, AfterValidator(checked_url)]
Variable = Annotated[str, AfterValidator(_checked_variable)]
ModelName = Annotated[str, Field(min_length=1)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Retries = Annotated[int, Field(ge=0, le=20)]


class GeometryConfig(Value):
    theorem_folders: tuple[Path, ...] = ()
    step_timeout: float = Field(default=60, gt=0, le=3600)
    restate_with_model: bool = False


class RequestConfig(Value):
    provider: Literal["deepseek", "anthropic", "gemini", "openai", "openrouter", "other"] | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    temperature: float | None = Field(default=None, ge=0, le=2)
    thinking: Literal["none", "low", "medium", "high"] | None = None

    @field_validator("thinking", mode="before")
    @classmethod
    def _off_is_none(cls, value: object) -> object:
        return "none" if str(value).lower() in ("off", "false") else value


class RoleConfig(RequestConfig):
    base_url: Url
    model: ModelName
    api_key_env: Variable | None = None
    timeout_seconds: Seconds = 300
    max_retries: Retries = 2


class LimitsConfig(Value):
    run_concurrency: int = Field(default=9, ge=1)
    batch_concurrency: int = Field(default=16, ge=1)
    run_tokens: int = Field(default=1_000_000, ge=0)
    batch_tokens: int | None = Field(default=None, ge=0)
    backoff_seconds: float = Field(default=1, ge=0, le=3600)
    max_wait_seconds: float = Field(default=60, ge=0, le=3600)


# The default models are named in this file alone. config.yaml leaves them null, so that a copy of it keeps up.
_CLAUDE = RoleConfig(base_url="https://api.anthropic.com/v1/", model="claude-opus-5-5")
_GEMINI = RoleConfig(base_url="https://generativelanguage.googleapis.com/v1beta/openai/", model="gemini-3.8-flash")
_GPT = RoleConfig(base_url="https://api.openai.com/v1", model="gpt-6.2-sol")


class ModelsConfig(Value):
    limits: LimitsConfig = LimitsConfig()
    verifier: RequestConfig = RequestConfig(temperature=0)
    """The rest of this role is under `math_verification`."""
    reviewer_1: RoleConfig = _CLAUDE
    reviewer_2: RoleConfig = _GEMINI
    reviewer_3: RoleConfig = _GPT
    perspective_1: RoleConfig = _GEMINI
    perspective_2: RoleConfig = _GPT
    synthesis: RoleConfig = _CLAUDE
    fast: RoleConfig = RoleConfig(base_url="https://api.deepseek.com", model="deepseek-flash")

    @field_validator("*", mode="before")
    @classmethod
    def _over_its_defaults(cls, value: object, info: ValidationInfo) -> object:
        default = cls.model_fields[str(info.field_name)].default
        return {**default.model_dump(), **value} if isinstance(value, dict) else value


class MathVerificationConfig(Value):
    enabled: bool = True
    deepseek_api_key_env: Variable = "DEEPSEEK_API_KEY"
    endpoint: Url | None = None
    model: ModelName = "deepseek-v4-pro"
    timeout_seconds: Seconds = 120
    max_retries: Retries = 2
    max_claims: int = Field(default=10, ge=1)
    triggers: Triggers = Triggers()
    behavior: Behavior = Behavior()


class SketchConfig(Refinement):
    programs: Path | None = None
    max_text: int = Field(default=1500, ge=20)
    max_items: int = Field(default=20, ge=1)

    @property
    def refinement(self) -> Refinement:
        return Refinement.model_validate({name: getattr(self, name) for name in Refinement.model_fields})


class InsightsConfig(Value):
    max_rewrites: int = Field(default=2, ge=0)
    context_size: int = Field(default=8, ge=0)
    concurrency: int = Field(default=4, ge=1)


class PostgresConfig(Value):
    transaction_timeout: float = Field(default=10, ge=0.1, le=3600)
    connections: int = Field(default=8, ge=1)


class WorkerConfig(Value):
    heartbeat_seconds: Seconds = 5
    stalled_after_seconds: Seconds = Field(default=30, validate_default=True)
    poll_seconds: Seconds = 1
    attempts: int = Field(default=5, ge=1, le=100)
    shutdown_grace_seconds: Seconds = 25

    @field_validator("stalled_after_seconds")
    @classmethod
    def _outlasts_a_heartbeat(cls, seconds: float, info: ValidationInfo) -> float:
        if seconds < 2 * info.data.get("heartbeat_seconds", 0):
            raise ValueError("should be at least twice heartbeat_seconds, or live workers would be taken for dead")
        return seconds


class CheckpointsConfig(Value):
    key: Path | None = None
    folder: Path | None = None
    interval_seconds: Seconds = 300

    def under(self, base: Path) -> "CheckpointsConfig":
        paths = {"key": self.key, "folder": self.folder}
        return self.model_copy(update={name: base / path.expanduser() for name, path in paths.items() if path})


class Config(Value):
    rubric: Rubric = Rubric()
    geometry: GeometryConfig = GeometryConfig()
    insights: InsightsConfig = InsightsConfig()
    sketch: SketchConfig = SketchConfig()
    math_verification: MathVerificationConfig = MathVerificationConfig()
    models: ModelsConfig = ModelsConfig()
    worker: WorkerConfig = WorkerConfig()
    postgres: PostgresConfig = PostgresConfig()
    checkpoints: CheckpointsConfig = CheckpointsConfig()

    def with_programs(self, programs: Path) -> "Config":
        return self.model_copy(update={"sketch": self.sketch.model_copy(update={"programs": programs})})


def load_config(path: Path) -> Config:
    documents = read_documents(path)
    if len(documents) > 1:
        raise InputError(f"{path}: should be one mapping of settings")
    return config_of(documents[0].value if documents else {}, str(path), path.parent)


def config_of(settings: object, path: str, base: Path) -> Config:
    """`path` names the settings in errors, and their relative paths start at `base`."""
    try:
        config = Config.model_validate(_settings(settings, Config, ""))
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error)}") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    if config.sketch.programs:
        config = config.with_programs(base / config.sketch.programs.expanduser())
    config = config.model_copy(update={"checkpoints": config.checkpoints.under(base)})
    folders = tuple(base / folder.expanduser() for folder in config.geometry.theorem_folders)
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"{path}: geometry.theorem_folders: {folder} is not a folder")
    return config.model_copy(update={"geometry": config.geometry.model_copy(update={"theorem_folders": folders})})


def _settings(value: object, model: type[BaseModel], prefix: str) -> object:
    """Without the keys that were left empty, which keep their defaults."""
    if not isinstance(value, dict):
        return value
    settings = {}
    for key, item in value.items():
        if key not in model.model_fields:
            raise InputError(_unknown(key, model, prefix))
        if item is not None:
            section = _section(model, key)
            settings[key] = _settings(item, section, f"{prefix}{key}.") if section else _choice(item, model, key)
    return settings


def _choice(value: object, model: type[BaseModel], key: str) -> object:
    """A setting's keyword may be in any case, as in `cascade_policy: Lenient`."""
    kind = model.model_fields[key].annotation
    choices = [choice for each in (kind, *get_args(kind)) for choice in get_args(each)]
    return value.lower() if isinstance(value, str) and value.lower() in choices else value


def _unknown(key: str, model: type[BaseModel], prefix: str) -> str:
    here = list(model.model_fields)
    anywhere = {path.rpartition(".")[2]: path for path in _paths(Config, "")}
    if meant := nearest(key, anywhere, cutoff=0.8) or nearest(key, here) or nearest(key, anywhere):
        return f"unknown key {prefix + key!r}; did you mean {prefix + meant if meant in here else anywhere[meant]!r}?"
    return unknown_key(key, here) + (f" (under {prefix[:-1]})" if prefix else "")


def _paths(model: type[BaseModel], prefix: str) -> Iterator[str]:
    for key in model.model_fields:
        yield prefix + key
        if section := _section(model, key):
            yield from _paths(section, f"{prefix}{key}.")


def _section(model: type[BaseModel], key: str) -> type[BaseModel] | None:
    default = model.model_fields[key].default
    return type(default) if isinstance(default, BaseModel) else None
