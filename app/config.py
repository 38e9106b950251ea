"""The settings. config.yaml lists each one at its default."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from prooftrail.domain.solution.rubric import Rubric
from prooftrail.engine import Value
from prooftrail.errors import InputError, explain, nearest, unknown_key
from prooftrail.files.documents import read_documents


class GeometryConfig(Value):
    theorem_folders: tuple[Path, ...] = ()
    step_timeout: float = Field(default=60, gt=0, le=3600)


class Config(Value):
    rubric: Rubric = Rubric()
    geometry: GeometryConfig = GeometryConfig()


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
            settings[key] = _settings(item, section, f"{prefix}{key}.") if section else item
    return settings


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
