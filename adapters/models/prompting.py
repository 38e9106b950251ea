"""Prompts: our instructions from prompts/, and everyone else's text as quoted data."""

import json
from importlib.resources import files


def prompt(*instructions: str, **material: object) -> list[dict[str, str]]:
    """JSON keeps a text from closing its own quotation and passing for an instruction."""
    folder = files("prooftrail.adapters.models") / "prompts"
    system = "\n".join((folder / f"{name}.txt").read_text(encoding="utf-8") for name in instructions)
    given = {name: value for name, value in material.items() if value}
    return [{"role": "system", "content": system}, {"role": "user", "content": json.dumps(given, ensure_ascii=False)}]
