"""What is slow to make from our own data files. It is kept as JSON in `__pycache__`, as Python keeps bytecode.

Nothing of a user's comes here. A copy that is missing, stale, damaged or can't be written only costs time.
"""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from threading import get_ident
from typing import Any

_FOLDER = Path(__file__).with_name("__pycache__")


def prepared(name: str, make: Callable[..., Any], *sources: str) -> Any:
    """`make(*sources)`, which may depend on nothing but those, the code of its own module, Lark and PyYAML."""
    path = _FOLDER / f"{name}.prepared"
    try:
        key = _libraries() + Path(make.__code__.co_filename).read_bytes()
        key += "\0".join((make.__name__, *sources, "")).encode()
    except OSError:
        return make(*sources)
    with suppress(OSError):
        seal, _, body = path.read_bytes().partition(b"\n")
        if seal == _seal(key, body):
            return json.loads(body)
    made = make(*sources)
    if json.loads(body := json.dumps(made).encode()) == made:
        _write(path, _seal(key, body) + b"\n" + body)
    return made


def read_yaml(path: Path, *, as_text: bool = False) -> Any:
    """A data file of ours. `as_text` leaves every scalar as it is written, so that "no" is a word and 2.54 is exact."""
    return prepared(f"{path.parent.name}.{path.name}", _as_text if as_text else _typed, path.read_text("utf-8"))


def texts_in(*places: Path) -> list[str]:
    """The code and data of these files and folders, as sources for a `make` that depends on them."""
    files = [file for place in places for file in (sorted(place.iterdir()) if place.is_dir() else [place])]
    return [file.read_text("utf-8") for file in files if file.suffix in (".py", ".yaml")]


def _typed(text: str) -> Any:
    return _load(text, "SafeLoader")


def _as_text(text: str) -> Any:
    return _load(text, "BaseLoader")


def _load(text: str, loader: str) -> Any:
    import yaml

    # The C loader is ten times as fast, but not every build of PyYAML has it.
    return yaml.load(text, Loader=getattr(yaml, f"C{loader}", getattr(yaml, loader)))


@cache
def _libraries() -> bytes:
    """A digest of the files that state their versions. Importing them would take the time that is to be saved."""
    origins = [spec.origin for spec in map(find_spec, ("lark", "yaml")) if spec and spec.origin]
    return sha256(b"".join(Path(origin).read_bytes() for origin in origins)).digest()


def _seal(key: bytes, body: bytes) -> bytes:
    return sha256(key + body).hexdigest().encode()


def _write(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}.{get_ident()}")
    with suppress(OSError):
        try:
            path.parent.mkdir(exist_ok=True)
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
