import re
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.docs.generate import PAGES, PART, ROOT, regenerated

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    return [link for child in inline if (link := child.attrGet("href") or child.attrGet("src"))]


def anchors(page):
    """As GitHub makes them."""
    found = tokens(page)
    headings = [found[n + 1].content for n, token in enumerate(found) if token.type == "heading_open"]
    return {"".join(c for c in text.lower() if c.isalnum() or c in " -_").replace(" ", "-") for text in headings}


def leads_somewhere(link, start):
    parts = urlsplit(link)
    target = start.parent / parts.path if parts.path else start
    return parts.scheme or (target.exists() and (not parts.fragment or parts.fragment in anchors(target)))


@each_page
def test_what_is_generated_is_current(page):
    text = page.read_text(encoding="utf-8")
    assert text == regenerated(text), "run `make docs`"
    assert "```mermaid\nstateDiagram" not in PART.sub("", text), "a state diagram should be generated"


def test_the_references_and_every_diagram_are_generated():
    names = [name.split()[:2] for page in PAGES for name in PART.findall(page.read_text(encoding="utf-8"))]
    expected = {"commands", "settings", "diagram solution", "diagram insight", "diagram sketch"}
    assert expected <= set(map(" ".join, names))


@each_page
def test_every_link_and_anchor_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(PAGES[0]))


def test_the_pages_that_the_source_names_exist():
    folders = [ROOT / name for name in ("app", "engine", "domain", "adapters", "examples", "benchmarks", "tests")]
    files = [ROOT / "config.yaml", *(path for folder in folders for path in folder.rglob("*"))]
    texts = [path.read_text("utf-8", "ignore") for path in files if path.is_file() and path.suffix != ".pyc"]
    named = {link for text in texts for link in re.findall(r"\bdocs/[\w-]+\.md(?:#[\w-]+)?", text)}
    assert named
    assert [link for link in named if not leads_somewhere(link, PAGES[0])] == []
