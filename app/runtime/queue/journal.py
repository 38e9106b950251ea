"""A worker's own log: one JSON object a line, of ids and counts."""

import json
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

_logger = logging.getLogger("prooftrail.queue")


def note(event: str, level: int = logging.INFO, **fields: object) -> None:
    _logger.log(level, event, extra={"fields": fields})


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "pid": os.getpid(),
        }
        if record.name == _logger.name:
            return json.dumps(line | {"event": record.msg, **vars(record)["fields"]})
        # Others' messages can quote a URL or a student's work, so only their origin is kept.
        line |= {"event": "library_message", "logger": record.name, "at": f"{record.module}:{record.lineno}"}
        if record.exc_info and record.exc_info[0]:
            line["error"] = record.exc_info[0].__name__
        return json.dumps(line)


@contextmanager
def json_lines() -> Iterator[None]:
    """Everything that is logged or warned of meanwhile goes to standard error as JSON."""
    handler, level = logging.StreamHandler(sys.stderr), _logger.level
    handler.setFormatter(_Json())
    logging.getLogger().addHandler(handler)
    logging.captureWarnings(True)
    _logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        _logger.setLevel(level)
        logging.captureWarnings(False)
        logging.getLogger().removeHandler(handler)
