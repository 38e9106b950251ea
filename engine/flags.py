"""How a machine says which of its aggregates a listing marks, besides those that are paused."""

from dataclasses import dataclass, field

from prooftrail.engine.errors import DefinitionError


@dataclass(frozen=True)
class Flags:
    failed_state: str | None = None
    """An aggregate in this state has failed."""
    review_key: str | None = None
    """An aggregate needs a person while its summary has True under this key."""

    def __post_init__(self) -> None:
        # They are written into the catalogue's SQL.
        for name in (self.failed_state, self.review_key):
            if name is not None and not (name.isascii() and name.isidentifier()):
                raise DefinitionError(f"a flag can't use {name!r}: it must be of ASCII letters, digits and underscores")


NO_FLAGS = Flags()


@dataclass
class FlagsByKind:
    usual: Flags
    """For a kind whose machine declares none, or isn't loaded. A new database is indexed for these."""
    others: dict[str, Flags] = field(default_factory=dict)

    def declare(self, kind: str, flags: Flags | None) -> None:
        if flags and flags != self.usual:
            self.others = self.others | {kind: flags}

    def of(self, kind: str) -> Flags:
        return self.others.get(kind, self.usual)
