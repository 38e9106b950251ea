"""The chain, checked from docs/event-format.md alone."""

import json
from hashlib import sha256


def verify(stream):
    previous = b"0" * 64
    for version, record in enumerate(stream, 1):
        link, digest, metadata, payload = record.body.split(b"\n", 3)
        assert digest == sha256(payload).hexdigest().encode()
        assert link == sha256(b"\n".join((previous, digest, metadata))).hexdigest().encode()
        stated = json.loads(metadata)
        assert (stated["version"], stated["name"]) == (version, record.name)
        assert stated["stream"] == json.loads(stream[0].metadata)["stream"]
        assert record.version == version
        previous = link


def log_digest(log):
    hashes = [record.hash + b"\n" for record in log]
    return f"{len(hashes)}:{sha256(b''.join(hashes)).hexdigest()}"
