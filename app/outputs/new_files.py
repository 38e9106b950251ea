"""Files that appear whole or not at all, and never in place of another."""

from pathlib import Path

from prooftrail.errors import InputError
from prooftrail.outputs.files import write_file


class AlreadyThere(InputError):
    pass


def create(path: Path, text: str, mode: int = 0o666) -> None:
    try:
        write_file(path, text.encode(), new=True, mode=mode)
    except FileExistsError:
        raise AlreadyThere(f"{path}: exists already, and is never replaced") from None
    except OSError as error:
        raise InputError(f"{path}: can't be written: {error.strerror}") from error
