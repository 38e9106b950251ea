"""Rewrites what the docs take from the code: `make docs`.

A generated part stands between `<!-- generated: NAME -->` and `<!-- end -->`. NAME is `commands`, `settings`, or a
`diagram` command with its arguments. A setting's meaning is its comment in config.yaml.
"""

import json
import re
from collections import Counter
from itertools import takewhile
from pathlib import Path

import typer
import yaml
from typer.testing import CliRunner

from prooftrail.cli import app
from prooftrail.config import Config

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PART = re.compile(r"<!-- generated: (.+?) -->\n.*?<!-- end -->", re.DOTALL)


def table(headings, rows):
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


def options(command):
    """The spelling and the help of each."""
    for each in command.params:
        if each.param_type_name == "option" and not each.hidden:
            value = "" if each.is_flag else f" {each.metavar or each.opts[0].lstrip('-').upper()}"
            default = f" Default: `{each.default}`." if each.default else ""
            yield f"`{'/'.join([*each.opts, *each.secondary_opts])}{value}`", f"{each.help or ''}{default}".strip()


def commands():
    """An option that three commands share is described once."""
    root = typer.main.get_command(app)
    uses = Counter(option for command in root.commands.values() for option in options(command))
    shared = [option for option, count in uses.items() if count >= 3]
    rows = [(name, "`prooftrail` itself", meaning) for name, meaning in options(root)]
    for option in shared:
        taking = [name for name, command in root.commands.items() if option in options(command)]
        others = [name for name in root.commands if name not in taking]
        who = ", ".join(taking) if len(taking) < len(others) else " but ".join(filter(None, ["all", ", ".join(others)]))
        rows.append((option[0], who, option[1]))
    parts = ["## Shared options", table(("Option", "Commands", "Meaning"), rows), "## Commands"]
    for name, command in root.commands.items():
        arguments = [each.metavar for each in command.params if each.param_type_name == "argument"]
        parts += [f"### {name}", f"`{' '.join([name, *arguments])}`: {' '.join(command.help.split())}"]
        parts.append("\n".join(f"- {option[0]}: {option[1]}" for option in options(command) if option not in shared))
    return "\n\n".join(filter(None, parts))


def comments(node, lines, prefix=""):
    """Each setting's path, with the comment above it or beside it."""
    for key, value in node.value:
        if isinstance(value, yaml.MappingNode):
            yield from comments(value, lines, f"{prefix}{key.value}.")
        else:
            above = takewhile(lambda line: line.lstrip().startswith("#"), reversed(lines[: key.start_mark.line]))
            beside = lines[value.end_mark.line][value.end_mark.column :]
            yield prefix + key.value, " ".join(line.strip(" #") for line in [*reversed(list(above)), beside]).strip()


def defaults(values, prefix=""):
    for key, value in values.items():
        if isinstance(value, dict):
            yield from defaults(value, f"{prefix}{key}.")
        else:
            shown = value if isinstance(value, str) else json.dumps(value)
            yield prefix + key, "see config.yaml" if len(shown) > 30 else f"`{shown.removesuffix('.0')}`"


def settings():
    """A setting with no comment shares the row above, and one role stands for all those that have a server."""
    text = (ROOT / "config.yaml").read_text(encoding="utf-8")
    meanings = dict(comments(yaml.compose(text), text.splitlines()))
    parts = []
    for section, values in Config().model_dump(mode="json").items():
        roles = [name for name, value in values.items() if isinstance(value, dict) and "base_url" in value]
        rows = []
        for path, default in defaults({name: value for name, value in values.items() if name not in roles[1:]}):
            meaning = meanings[f"{section}.{path}"].removesuffix(".").replace("null", "`null`")
            role, _, key = path.partition(".")
            if role in roles:
                path, default = f"ROLE.{key}", default if len({values[each][key] for each in roles}) == 1 else "by role"
            if meaning:
                rows.append([f"`{path}`", default, meaning[0].upper() + meaning[1:]])
            else:
                assert rows, f"config.yaml: {section}.{path} needs a comment"
                assert rows[-1][1] == default, f"config.yaml: {section}.{path} needs a comment"
                rows[-1][0] += f", `{path}`"
        parts += [f"## {section}", table(("Setting", "Default", "Meaning"), rows)]
    return "\n\n".join(parts)


def part(name):
    if name.startswith("diagram "):
        result = CliRunner().invoke(app, name.split())
        assert result.exit_code == 0, result.output
        return f"```mermaid\n{result.stdout}```"
    return {"commands": commands, "settings": settings}[name]()


def regenerated(text):
    return PART.sub(lambda found: f"<!-- generated: {found[1]} -->\n{part(found[1])}\n<!-- end -->", text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(regenerated(page.read_text(encoding="utf-8")), encoding="utf-8")
