"""How large an input may be. Stored events are never measured against these; docs/limits.md states them."""

from prooftrail.errors import InputError

MAX_FILE_MB = 50
MAX_LINES = 1_000_000
MAX_RECORDS = 100_000
MAX_JSON_VALUES = 4_000_000
MAX_YAML_LENGTH = 2_000_000
MAX_YAML_LINES = 100_000
MAX_YAML_VALUES = 200_000
MAX_REPEATED_VALUES = 1_000_000
MAX_REPEATED_LENGTH = 20_000_000
MAX_CELLS = 2_000_000
MAX_COLUMNS = 5000
MAX_UNPACKED_MB = 50
MAX_XML_ELEMENTS = 2_000_000
MAX_ROW_TAGS = 100_000
MAX_RECORD_VALUES = 50_000
MAX_DEPTH = 50
MAX_GEOGEBRA_MB = 5
MAX_GEOGEBRA_OBJECTS = 5000
MAX_PARTS = 100
MAX_PUPILS = 5000
MAX_NAME_LENGTH = 200
MAX_UPLOAD_MB = 10
MAX_FILES = 5000
MAX_STEPS = 1000
MAX_TYPED_LENGTH = 6000
MAX_TYPED_LINES = 60
MAX_SAVES = 10_000
MAX_STEP_LENGTH = 20_000
MAX_TEXT_LENGTH = 1_000_000
TOO_DEEP = f"is nested too deeply: more than {MAX_DEPTH} levels"


def at_most(limit: int, count: int, things: str, subject: str = "") -> None:
    if count > limit:
        raise InputError(f"{subject} has more than {limit:,} {things}".lstrip())


def refuse_outsized(record: object, subject: str) -> None:
    """Level by level, so that it also ends on a list that holds itself."""
    level, count = [record], 0
    for _ in range(MAX_DEPTH + 1):
        groups = [v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list | tuple)]
        if not groups:
            return
        count += sum(map(len, groups))
        at_most(MAX_RECORD_VALUES, count, "values", subject)
        level = [value for group in groups for value in group]
    raise InputError(f"{subject} {TOO_DEEP}")
