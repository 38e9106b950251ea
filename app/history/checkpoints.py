"""Makes keys, and signs checkpoints into a folder. Each must extend the one before it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from prooftrail.engine.chain import Record
from prooftrail.engine.checkpoints.checkpoint import Checkpoint, Extension, origin_of
from prooftrail.engine.checkpoints.notes import PrivateKey, Unproven
from prooftrail.engine.checkpoints.tree import Tree
from prooftrail.errors import InputError
from prooftrail.history.auditing import watched_audit
from prooftrail.inputs.signed import SUFFIX, checkpoint_files, checkpoint_note, private_key
from prooftrail.outputs.files import PRIVATE, write_file
from prooftrail.runtime.runner import Runtime

Location = str | os.PathLike[str]


def refuse_existing(path: Path) -> None:
    """A device too, so that a private key is never printed."""
    if os.path.lexists(path):
        raise InputError(f"{path}: exists already, and is never replaced")


def create(path: Path, text: str, mode: int = 0o666) -> None:
    refuse_existing(path)
    try:
        write_file(path, text.encode(), new=True, mode=mode)
    except OSError as error:
        raise InputError(f"{path}: can't be written: {error.strerror}") from error


def keygen(name: str, path: Location) -> str:
    """Write a new private key to `path`, and its public key to `path`.pub, which is returned. No file is replaced."""
    try:
        key = PrivateKey.generate(name)
    except ValueError as error:
        raise InputError(f"a key's name {error}, as in school.example/maths") from error
    create(Path(path), key.secret() + "\n", PRIVATE)
    try:
        create(Path(f"{Path(path)}.pub"), f"{key.public()}\n")
    except InputError:
        Path(path).unlink()
        raise
    return str(key.public())


class Signed(NamedTuple):
    path: Path
    checkpoint: Checkpoint
    tree: Tree


class Signer:
    """The key and the folder are those of the settings, unless they are given."""

    def __init__(
        self,
        runtime: Runtime,
        key: Location | None = None,
        folder: Location | None = None,
        collection: str | None = None,
    ) -> None:
        settings = runtime.config.checkpoints
        if (key := key or settings.key) is None:
            raise InputError("give the private key's file, or set checkpoints.key; `prooftrail keygen` makes one")
        if collection is not None and folder is None:
            raise InputError("give a folder of its own for a collection's checkpoints")
        self.key = private_key(Path(key))
        # Not the current folder: a command that is run elsewhere must still find the last checkpoint.
        self._folder = Path(folder or settings.folder or f"{Path(key)}.checkpoints")
        self._runtime, self._collection = runtime, collection
        self._origin = origin_of(self.key.public(), collection)
        self._signed: Signed | None = None
        self._last: tuple[int, bytes] | None = None
        """The position and the hash of the last event that `sign_additions` signed."""

    def sign_audited(self, mark: Callable[[Record], bool] = lambda record: False) -> Signed:
        """Signs one snapshot, if it passes the audit. The tree proves the last record that `mark` chose."""
        extension = Extension(self._earlier())
        result = watched_audit(self._runtime, lambda each: extension.add(each, mark=mark(each)), self._collection)
        if not result.ok:
            raise Unproven(f"nothing was signed, since the log fails its audit: {result.problems[0]}")
        if not (signed := self._sign(extension)):
            raise InputError("there are no events to sign")
        return signed

    def sign_additions(self) -> Signed | None:
        """Of the whole log. After the first call it reads only what was appended, and None is an empty log.

        It misses an edit to what it has read, but never signs one: its tree keeps those events as they were.
        """
        assert self._collection is None
        earlier, store = self._earlier(), self._runtime.log.store
        tree, last = self._signed.tree if self._signed else None, self._last
        if not (tree and last and self._is_in_place(*last) and all(each.size >= tree.size for each in earlier)):
            tree = last = None
        extension = Extension(earlier, tree)
        for position, record in store.scan(last[0] if last else 0):
            extension.add(record)
            last = position, record.hash
        self._signed, self._last = self._sign(extension), last
        return self._signed

    def _is_in_place(self, position: int, hash: bytes) -> bool:
        found = next(self._runtime.log.store.scan(position - 1), None)
        return found is not None and (found[0], found[1].hash) == (position, hash)

    def _earlier(self) -> list[Checkpoint]:
        """Asked before the log is read, so that another signer's is never ahead of it."""
        # Its own too, or emptying the folder would be enough to have a rewritten log signed.
        own = [self._signed.checkpoint] if self._signed else []
        return own + [self._read(path) for path in checkpoint_files(self._folder)[-1:]]

    def _read(self, path: Path) -> Checkpoint:
        try:
            checkpoint = Checkpoint.open(checkpoint_note(path), self.key.public())
        except Unproven as error:
            raise Unproven(f"nothing was signed: {path}: {error}. Each key needs a folder of its own") from error
        if checkpoint.origin != self._origin:
            raise InputError(f"{path}: is of {checkpoint.origin}; give {self._origin} a folder of its own")
        # Else an old one, copied to a later name, would hide those after it.
        if path != self._path(checkpoint):
            raise Unproven(f"nothing was signed: {path} should be named {self._path(checkpoint).name}")
        return checkpoint

    def _sign(self, extension: Extension) -> Signed | None:
        for earlier, why in extension.faults().items():
            raise Unproven(f"nothing was signed, since the log no longer extends {self._path(earlier)}: {why}")
        tree = extension.tree
        if not tree.size:
            return None
        checkpoint = Checkpoint(self._origin, tree.size, tree.root())
        path = self._path(checkpoint)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            # The log hasn't grown, or another signer was first.
            with suppress(FileExistsError):
                write_file(path, checkpoint.signed(self.key).encode(), new=True)
        except OSError as error:
            raise InputError(f"{self._folder}: can't be written: {error.strerror}") from error
        if self._read(path) != checkpoint:
            raise Unproven(f"nothing was signed, since {path} is of another log")
        return Signed(path, checkpoint, tree)

    def _path(self, checkpoint: Checkpoint) -> Path:
        return self._folder / f"{checkpoint.size:012}{SUFFIX}"
