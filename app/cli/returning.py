"""`links` and `pages`: giving an assignment to its pupils, and giving it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shlex import quote
from typing import Annotated
from urllib.parse import urlsplit

import typer

from prooftrail.cli.assign import Name
from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Json, opened, user, utf8
from prooftrail.cli.terminal import complain, print_json
from prooftrail.errors import InputError
from prooftrail.outputs.files import PRIVATE, write_file, writing
from prooftrail.outputs.printable import printable
from prooftrail.outputs.reports.links import Slip, links_csv, links_page
from prooftrail.outputs.reports.marked import marked_files, marked_page, marked_zip
from prooftrail.workflows.assignment.marks import pupil_of, with_work
from prooftrail.workflows.assignment.returning import Returning

Who = Annotated[
    str | None, typer.Argument(metavar="[PUPIL]", callback=utf8, help="Their name, number or email; else everyone.")
]


def links(
    name: Name,
    pupil: Who = None,
    url: Annotated[
        str, typer.Option("--url", metavar="URL", callback=utf8, help="Where pupils reach the server.")
    ] = "http://127.0.0.1:8000",
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new .csv file, or .html to print.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Also replace the links that were given before.")] = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="Stop the links working, and give none.")] = False,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        _check(url, out, is_muddled=revoke and bool(out or replace))
        marks = trail.assigning.marks(name)
        holders = {row["id"] for row in (*marks["pupils"], *marks["withdrawn"]) if row["has_link"]}
        everyone = map(pupil_of, [*marks["pupils"], *marks["withdrawn"] * revoke])
        chosen = [trail.assigning.pupil(name, pupil)] if pupil else list(everyone)
        if revoke:
            revoked = [each for each in chosen if each.id in holders]
            trail.assigning.revoke_links(name, revoked, actor=user())
            for each in revoked:
                _say({"id": each.id, "name": each.name, "url": None}, f"{each.name}  revoked", json)
            return
        if not chosen:
            raise InputError(f"{name} has no pupils yet; `prooftrail roster` adds them")
        if not (chosen := [each for each in chosen if replace or each.id not in holders]):
            raise InputError(f"{pupil or 'everyone'} has a link already, which can't be shown again; give --replace")

        def given() -> list[Slip]:
            tokens = trail.assigning.new_links(name, chosen, actor=user())
            return [Slip(each, f"{url.rstrip('/')}/work/{token}") for each, token in zip(chosen, tokens, strict=True)]

        if out:
            # Opened first, so that no link is given that can't be shown.
            with _explained(out), writing(out, new=True, mode=PRIVATE) as file:
                slips = given()
                file.write(links_csv(slips) if out.suffix.lower() == ".csv" else links_page(marks["title"], slips))
            _say({"path": str(out), "links": len(slips)}, f"Wrote the links to {out}", json)
        for each, link in () if out else given():
            _say({"id": each.id, "name": each.name, "url": link}, f"{each.name}  {link}", json)
        if marks["state"] == "draft":
            complain(f"the links show nothing until `prooftrail marks {quote(name)} --state open` opens it", "note")


def _check(url: str, out: Path | None, *, is_muddled: bool) -> None:
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise InputError(f"--url: {error}") from error
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment or len(url) > 500:
        raise InputError("--url should be the server's address, such as https://school.example/proofs")
    if out and out.suffix.lower() not in (".csv", ".html"):
        raise InputError(f"{out}: --out should end in .csv or .html")
    if is_muddled:
        raise InputError("--revoke gives no links, so it goes with neither --out nor --replace")


def pages(
    name: Name,
    pupil: Who = None,
    *,
    out: Annotated[
        Path, typer.Option(metavar="PATH", help="A folder or a .zip for a page each, or one .html file to print.")
    ],
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        marks = trail.assigning.marks(name)
        id = pupil and trail.assigning.pupil(name, pupil).id
        rows = [row for row in (*marks["pupils"], *marks["withdrawn"]) if row["id"] == id] or with_work(marks)
        if not rows:
            raise InputError(f"nobody has handed in anything for {name}")
        works = Returning(trail, trail.assigning).marked_work(marks, rows)
        with _explained(out):
            match out.suffix.lower():
                case ".html":
                    files = iter([(out, marked_page(marks["title"], works))])
                case ".zip":
                    files = iter([(out, marked_zip(works))])
                case _:
                    out.mkdir(parents=True, exist_ok=True)
                    files = ((out / each, page) for each, page in marked_files(works))
            for path, content in files:
                write_file(path, content)
                _say({"path": str(path)}, f"Wrote {path}", json)


def _say(record: dict[str, object], words: str, json: bool) -> None:
    if json:
        print_json(record)
    else:
        print(printable(words))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.filename or path}: can't be written: {error.strerror}") from error
