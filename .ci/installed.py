"""Uses an installed Prooftrail as a newcomer would. Run it in an empty folder, with that environment's Python."""

import json
import re
import select
import subprocess
import sys
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
COMMAND = Path(sys.executable).with_name("prooftrail")
FOLDERS = ("app", "engine", "domain", "adapters")


def tracked(*paths):
    listed = subprocess.check_output(["git", "ls-files", "-z", *paths], cwd=ROOT, text=True)
    return [name for name in listed.split("\0") if name and (ROOT / name).is_file()]


def run(*arguments):
    output = subprocess.check_output([COMMAND, *arguments, "--json"], timeout=300)
    return [json.loads(line) for line in output.splitlines()]


def one_package_holds_every_file():
    installed = {str(path) for path in files("prooftrail")}
    tops = {name.split("/")[0] for name in installed if ".dist-info/" not in name} - {".."}
    assert tops == {"prooftrail"}, tops
    assert not (stray := [name for name in FOLDERS if find_spec(name)]), stray
    missing = {f"prooftrail/{name.removeprefix('app/')}" for name in tracked(*FOLDERS)} - installed
    assert not missing, f"not in package-data: {missing}"


def it_gives_help():
    for words in ([], ["grade"], ["marks"]):
        assert b"Usage" in subprocess.check_output([COMMAND, *words, "--help"], timeout=300), words


def it_writes_the_examples():
    written = {line["path"] for line in run("init", ".")}
    assert not (different := written ^ set(tracked("examples", "config.yaml"))), different
    for name in written:
        assert Path(name).read_bytes() == (ROOT / name).read_bytes(), name


def it_grades():
    grades = run("grade", "examples/thales.yaml")
    assert {grade["state"] for grade in grades} == {"graded"}, grades
    assert any(step["status"] == "verified" for step in grades[0]["steps"]), grades


def it_checks():
    for text, verdict in (("91 is prime", "refuted"), ("97 is prime", "verified")):
        [result] = run("check", text)
        assert [claim["verdict"] for claim in result["findings"]] == [verdict], result


def it_serves_its_pages():
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def fetch(url):
        assert urlsplit(url).hostname == "127.0.0.1", url
        with browser.open(url, timeout=60) as response:
            return response.read().decode()

    with subprocess.Popen([COMMAND, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        try:
            assert select.select([server.stdout], [], [], 120)[0], "serve printed no link"
            link = json.loads(server.stdout.readline())["url"]
            home = fetch(link)
            assert "thales" in home, home
            assets = set(re.findall(r'(?:href|src)="([^"]*/static/[^"]+)"', home))
            assert {Path(urlsplit(asset).path).suffix for asset in assets} >= {".css", ".js"}, assets
            for asset in assets:
                assert fetch(urljoin(link, asset)), asset
        finally:
            server.terminate()


STEPS = (one_package_holds_every_file, it_gives_help, it_writes_the_examples, it_grades, it_checks, it_serves_its_pages)
for step in STEPS:
    step()
    print(f"Python {sys.version.split()[0]}: {step.__name__.replace('_', ' ')}", flush=True)
