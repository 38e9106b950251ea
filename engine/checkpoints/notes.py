"""Ed25519 keys, and texts signed with them, in the format of c2sp.org/signed-note."""

import re
import secrets
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from hashlib import sha256

from prooftrail.engine.errors import EngineError

PRIVATE = "PRIVATE+KEY+"
_ED25519 = b"\1"
_KEY = re.compile(r"([^\s+]+)\+([0-9a-f]{8})\+(A[Q-Za-f][A-Za-z0-9+/]{42})")
_SIGNATURE = re.compile(r"— ([^\s+]+) ((?:[A-Za-z0-9+/]{4})+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?)")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")
_MOST_SIGNATURES = 100
_LONGEST_NAME = 200


class Unproven(EngineError):
    """A signature or a proof doesn't hold, or a log is not fit to be signed."""


@dataclass(frozen=True)
class PublicKey:
    name: str
    point: bytes

    @classmethod
    def parse(cls, text: str) -> "PublicKey":
        name, id, point = _parts(text)
        if (key := cls(name, point)).id != id:
            raise ValueError("it was mistyped or damaged")
        return key

    @property
    def id(self) -> bytes:
        return sha256(self.name.encode() + b"\n" + _ED25519 + self.point).digest()[:4]

    def __str__(self) -> str:
        return _spelled(self, self.point)

    def open(self, note: str) -> str:
        """The note's text, if this key signed it. Others' signatures, such as a witness's, are passed over."""
        from cryptography.exceptions import InvalidSignature
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

        text, signatures = _split(note)
        ours = [signed[4:] for name, signed in signatures if (name, signed[:4]) == (self.name, self.id)]
        if not ours:
            raise Unproven(f"it is not signed by the key {self.name}+{self.id.hex()}")
        try:
            for signature in ours:
                Ed25519PublicKey.from_public_bytes(self.point).verify(signature, text.encode())
        except InvalidSignature as error:
            raise Unproven("it does not match its signature: it was changed after it was signed") from error
        return text


@dataclass(frozen=True)
class PrivateKey:
    name: str
    _seed: bytes = field(repr=False)

    @classmethod
    def generate(cls, name: str) -> "PrivateKey":
        if not (re.fullmatch(rf"[^\s+]{{1,{_LONGEST_NAME}}}", name) and name.isprintable()):
            raise ValueError(f"should have 1 to {_LONGEST_NAME} printable characters, and no space or plus")
        return cls(name, secrets.token_bytes(32))

    @classmethod
    def parse(cls, text: str) -> "PrivateKey":
        if not text.startswith(PRIVATE):
            raise ValueError(f"it should begin with {PRIVATE}")
        name, id, seed = _parts(text.removeprefix(PRIVATE))
        if (key := cls(name, seed)).public().id != id:
            raise ValueError("it was mistyped or damaged")
        return key

    def secret(self) -> str:
        return PRIVATE + _spelled(self.public(), self._seed)

    def public(self) -> PublicKey:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        return PublicKey(self.name, Ed25519PrivateKey.from_private_bytes(self._seed).public_key().public_bytes_raw())

    def sign(self, text: str) -> str:
        """The note for a text that ends with a line feed."""
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        signature = Ed25519PrivateKey.from_private_bytes(self._seed).sign(text.encode())
        return f"{text}\n— {self.name} {b64encode(self.public().id + signature).decode()}\n"


def _spelled(key: PublicKey, material: bytes) -> str:
    return f"{key.name}+{key.id.hex()}+{b64encode(_ED25519 + material).decode()}"


def _parts(text: str) -> tuple[str, bytes, bytes]:
    """Its errors never quote the text, which may be a secret."""
    if not (found := _KEY.fullmatch(text)) or not text.isprintable():
        raise ValueError("it should be a name, an id and an Ed25519 key, joined by plus signs")
    return found[1], bytes.fromhex(found[2]), b64decode(found[3])[1:]


def _split(note: str) -> tuple[str, list[tuple[str, bytes]]]:
    text, blank, block = note.rpartition("\n\n")
    lines = [_SIGNATURE.fullmatch(line) for line in block.removesuffix("\n").split("\n", _MOST_SIGNATURES - 1)]
    if not blank or not block.endswith("\n") or not all(lines) or _CONTROL.search(note):
        raise Unproven("it is not a signed note, or it was cut short or damaged")
    return text + "\n", [(line[1], b64decode(line[2])) for line in lines if line]
