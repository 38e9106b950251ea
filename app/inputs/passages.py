"""The definitions and theorems that a Markdown or LaTeX text sets apart, with their mathematics as it was typed."""

import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from markdown_it import MarkdownIt

from prooftrail.errors import InputError, nearest

MARKDOWN = (".md", ".markdown", ".myst")
KINDS = {
    **{kind: kind for kind in ("theorem", "lemma", "proposition", "corollary", "definition", "axiom", "conjecture")},
    **{kind: kind for kind in ("assumption", "claim", "fact", "property", "criterion", "observation")},
    **{"thm": "theorem", "lem": "lemma", "prop": "proposition", "cor": "corollary", "conj": "conjecture"},
    **dict.fromkeys(("def", "defn", "dfn"), "definition"),
}
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_FENCE = re.compile(r"\s*(`{3,}(?!.*```)|~{3,}|:{3,})\s*(?:\{([\w:-]+)\})?(.*)")
_OPTION = re.compile(r"\s*:([\w-]+):(.*)")
_ANCHOR = re.compile(r"\s*\{#([^\s}]+)[^}]*\}\s*$")
_MARKDOWN_REFERENCE = re.compile(r"\{(?:prf:)?ref\}`(?:[^`<]*<)?([^`<>]+)>?`|\]\(#([^\s)]+)\)")
_MARKDOWN_PROOF = re.compile(r"^(?:[*_]*Proof[*_]*[.:]|[*_]+Proof\b|[`:]{3,}\{prf:proof\})", re.MULTILINE)
_LATEX_REFERENCE = re.compile(r"\\(?:[cC]?ref|autoref|uses)\*?\s*\{([^{}]*)\}")
_LABEL = re.compile(r"\\label\s*\{\s*([^{}]+?)\s*\}")
_INNER = re.compile(r"\\begin\{([^{}]+)\}.*?\\end\{\1\}|(?<!\\)\\\[.*?\\\]", re.DOTALL)
_LATEX_PROOF = re.compile(r"\s*\\begin\{proof\}(.*?)\\end\{proof\}", re.DOTALL)
_VERBATIM = re.compile(r"\\begin\{(verbatim|comment|lstlisting)\}.*?(?:(\\end\{\1\})|\Z)", re.DOTALL)
_TITLE = re.compile(r"[ \t]*\[((?:[^\[\]]|\[[^\[\]]*\])*)\]")
_NOT_RESULTS = {
    *("document", "proof", "abstract", "figure", "table", "frame", "appendices", "algorithm"),
    *("subequations", "equation", "align", "alignat", "gather", "multline", "eqnarray"),
    *("enumerate", "itemize", "description", "center", "minipage"),
}


class Block(NamedTuple):
    line: int
    label: str
    kind: str
    title: str
    statement: str
    references: tuple[str, ...]


def front_matter(text: str) -> tuple[str, str]:
    """The YAML at the top, and the rest. Both keep their line numbers, and lose the spaces that can't be seen."""
    text = "\n".join(line.rstrip() for line in text.replace("\xa0", " ").split("\n"))
    if not (found := _FRONT_MATTER.match(text)):
        return "", text
    return "\n" * text.count("\n", 0, found.start(1)) + found[1], "\n" * found[0].count("\n") + text[found.end() :]


def directives(path: Path, text: str) -> Iterator[Block]:
    """MyST's `{prf:…}` blocks, but not those that a code block only quotes."""
    # Not markdown-it's fences, which lose a result after a stray `:::` and parse a nested block once for each level.
    lines, number = text.split("\n"), 0
    around: list[str] = []
    while number < len(lines):
        opening, number = _FENCE.fullmatch(lines[number]), number + 1
        if not opening:
            continue
        fence, name, title = opening.groups("")
        is_result = name.startswith("prf:") and name != "prf:proof"
        if around and _closes(opening[0], around[-1]):
            around.pop()
            continue
        if not is_result and (name or fence[0] == ":"):
            # Its closing backticks would otherwise open a code block, and hide the next result.
            around += [fence] * (fence[0] != ":")
            continue
        end = next((n for n in range(number, len(lines)) if _closes(lines[n], fence)), None)
        if is_result:
            if end is None:
                raise InputError(f"{path}, line {number}: the {{{name}}} block is never closed")
            start, options = number, {}
            while option := _OPTION.fullmatch(lines[start]):
                key = option[1].lower()
                if key != "label" and nearest(key, ["label"], cutoff=0.75):
                    raise InputError(f"{path}, line {start + 1}: unknown option {key!r}; did you mean 'label'?")
                options[key], start = option[2].strip(), start + 1
            body = "\n".join(lines[start:end])
            yield Block(number, options.get("label", ""), name[4:], title.strip(), stated(body), _cited(body))
        number = len(lines) if end is None else end + 1


def sections(text: str) -> Iterator[Block]:
    """Each heading, with the text up to the next."""
    tokens, lines = MarkdownIt("commonmark").disable("lheading").parse(text), text.split("\n")
    headings = [(t.map[0], tokens[n + 1].content) for n, t in enumerate(tokens) if t.type == "heading_open" and t.map]
    for (start, heading), (end, _) in zip(headings, [*headings[1:], (len(lines), "")], strict=False):
        label = anchor[1] if (anchor := _ANCHOR.search(heading)) else ""
        title, body = _ANCHOR.sub("", heading), "\n".join(lines[start + 1 : end])
        yield Block(start + 1, label, _kind(title) or _kind(label), title, stated(body), _cited(body))


def environments(path: Path, text: str) -> Iterator[Block]:
    """Those with a label of their own. What the proof just after one cites counts as cited by it."""
    # Not pylatexenc's parser, which loses every result after a `\def\be{\begin{equation}}` or a stray `$`.
    text = re.sub(r"(\\.)|%.*", r"\1", text)
    text = _VERBATIM.sub(lambda found: "\n" * found[0].count("\n") if found[2] else found[0], text)
    closed, line, counted = {found[0]: found.start() for found in re.finditer(r"\\end\{\w+\*?\}", text)}, 1, 0
    for opening in re.finditer(r"\\begin\{(([a-zA-Z]+)\*?)\}", text):
        name, start = opening[2], opening.end()
        line, counted = line + text.count("\n", counted, start), start
        if name in _NOT_RESULTS:
            continue
        closing = f"\\end{{{opening[1]}}}"
        if closed.get(closing, -1) < start:
            if name.lower() in KINDS:
                raise InputError(f"{path}, line {line}: {opening[0]} is never closed")
            continue
        end = text.index(closing, start)
        title = _TITLE.match(text, start, end)
        if not (label := _LABEL.search(_INNER.sub("", text[start:end]))):
            continue
        body = text[title.end() if title else start : end]
        proof = _LATEX_PROOF.match(text, end + len(closing))
        cited = ",".join(_LATEX_REFERENCE.findall(body + (proof[1] if proof else ""))).split(",")
        references = tuple(other for other in map(str.strip, cited) if other and other not in _LABEL.findall(body))
        statement = re.sub(r"\\uses\s*\{[^{}]*\}", "", _LATEX_PROOF.sub("", body).replace(label[0], "")).strip()
        yield Block(line, label[1], KINDS.get(name.lower(), name), title[1] if title else "", statement, references)


def _closes(line: str, fence: str) -> bool:
    return line.strip().startswith(fence) and not line.strip().strip(fence[0])


def _kind(text: str) -> str:
    return KINDS.get("".join(takewhile(ascii_lowercase.__contains__, text.lower().lstrip("*_0123456789.) "))), "")


def stated(body: str) -> str:
    return _MARKDOWN_PROOF.split(body, maxsplit=1)[0].strip()


def _cited(body: str) -> tuple[str, ...]:
    return tuple(role or link for role, link in _MARKDOWN_REFERENCE.findall(body))
