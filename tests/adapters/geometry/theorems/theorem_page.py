"""Writes docs/theorems.md from the library. Run it with `python -m`, and give it that path."""

import sys
from collections.abc import Iterator
from pathlib import Path

from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS
from prooftrail.adapters.geometry.theorems.library import BUILT_IN, Library
from prooftrail.adapters.prepared import read_yaml


def theorem_page(library: Library) -> str:
    """The page: theorem_page.md with the library's tables filled in."""
    page = Path(__file__).with_suffix(".md").read_text(encoding="utf-8")
    return page.format(
        count=len(library.theorems),
        routine=sum(theorem.routine for theorem in library.theorems),
        forms=sum(len(theorem.forms) for theorem in library.theorems),
        theorems="\n".join(_theorems(library)).strip(),
        predicates="\n".join(
            f"| `{name}({','.join(predicate.groups)}{'…' * predicate.open_ended})` | {predicate.meaning} |"
            for name, predicate in (RELATIONS | MEASURES).items()
        ),
    )


def _theorems(library: Library) -> Iterator[str]:
    named = {theorem.name: theorem for theorem in library.theorems}
    for path in BUILT_IN:
        theorems = [named[entry["name"]] for entry in read_yaml(path)]
        yield f"\n### {path.stem.replace('_', ' ').capitalize()}\n"
        yield "| Theorem | Statement | Also cited as |\n|---|---|---|"
        for theorem in theorems:
            aliases = "; ".join(alias for alias in theorem.aliases if "_" not in alias)
            yield f"| {theorem.name}{' (routine)' * theorem.routine} | {theorem.statement} | {aliases} |"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(theorem_page(Library.built_in()), encoding="utf-8")
