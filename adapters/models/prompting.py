"""Prompts: our instructions from prompts/, and everyone else's text as quoted data."""

import json
from importlib.resources import files


def instruction(name: str) -> str:
    return (files("prooftrail.adapters.models") / "prompts" / f"{name}.txt").read_text(encoding="utf-8")


def prompt(*instructions: str, **material: object) -> list[dict[str, str]]:
    """JSON keeps a text from closing its own quotation and passing for an instruction."""
    system = "\n".join(map(instruction, instructions))
    given = {name: value for name, value in material.items() if value}
    return [{"role": "system", "content": system}, {"role": "user", "content": json.dumps(given, ensure_ascii=False)}]
