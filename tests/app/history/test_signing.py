import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.cli import app
from prooftrail.engine.erasure.erasing import Doomed, erase
from prooftrail.history.checkpoints import Signer
from prooftrail.web import create_app
from tests.app.web.research.lab import IDEA, lab
from tests.app.web.research.test_routes import client, send
from tests.engine.ballot import BALLOT, Open, Vote

STORED = Path(__file__).parents[1] / "stored"
FOLDER = Path("log.key.checkpoints")
CHECKED = ("--checkpoint", FOLDER, "--public-key", "log.key.pub")
MAIN = [sys.executable, "-c", "from prooftrail.cli import main; main()"]


@pytest.fixture(autouse=True)
def public(monkeypatch, tmp_path):
    monkeypatch.delenv("PROOFTRAIL_DB", raising=False)
    monkeypatch.chdir(tmp_path)
    return prooftrail.keygen("school.example/maths", "log.key")


def opened(db="prooftrail.db", **settings):
    return prooftrail.open(db, machines=[BALLOT], config={"checkpoints": {"key": "log.key", **settings}})


@pytest.fixture
def trail():
    with opened() as trail:
        yield trail


def ballot(trail, id, collection="club"):
    """Two events."""
    key = BALLOT.key(collection, id)
    trail.send(key, Open(voters=(id, "late")), Vote(voter=id), actor="chair")
    return key


def run(*words, status=0):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert Path("log.key").read_text().strip()[-40:] not in result.output
    return result.output


def sql(script):
    with closing(sqlite3.connect("prooftrail.db")) as connection:
        connection.executescript(script)


def sizes():
    return sorted(int(path.stem) for path in FOLDER.glob("*.checkpoint"))


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_key_is_private_and_never_replaced_or_quoted(public, trail):
    secret = Path("log.key").read_text()
    assert (Path("log.key").stat().st_mode & 0o777, Path("log.key.pub").read_text()) == (0o600, public + "\n")
    assert "never replaced" in run("keygen", "other", "log.key", status=2)
    Path("half.pub").write_text("mine")
    run("keygen", "other", "half", status=2)
    assert "no space" in run("keygen", "two words", "new", status=2)
    assert (Path("log.key").read_text(), Path("half.pub").read_text()) == (secret, "mine")
    assert not [*Path().glob("half"), *Path().glob("new*"), *Path().glob(".*")]
    ballot(trail, "ann")
    trail.checkpoint()
    Path("damaged").write_text(secret.replace("maths", "moths"))
    for key in (secret.strip(), "damaged", "log.key.pub", "missing", "."):
        run("checkpoint", "--key", key, status=2)
    for key in (secret.strip(), "log.key", public.replace("maths", "moths"), "missing"):
        run("audit", "--checkpoint", FOLDER, "--public-key", key, status=2)
    run("audit", "--checkpoint", "log.key", "--public-key", public, status=1)


@pytest.mark.parametrize("store", ["memory", "sqlite", "postgres"])
def test_each_store_is_signed_audited_and_gives_receipts(store, public, request):
    db = request.getfixturevalue("postgres_url") if store == "postgres" else {"sqlite": "log.db"}.get(store)
    with opened(db) as trail:
        with pytest.raises(prooftrail.InputError, match="no events"):
            trail.checkpoint()
        ann = ballot(trail, "ann")
        first, signer = trail.checkpoint(), Signer(wired(trail))
        assert signer.sign_additions().path == first
        ballot(trail, "bertha")
        assert signer.sign_additions().path == trail.checkpoint()
        trail.send(ann, Vote(voter="late"), actor="clerk")
        ballot(trail, "bertha's friend")
        assert "first 2 of the 7" in trail.audit(checkpoint=first, public_key=public).notes[-1]
        trail.receipt("ann", "ann.receipt")
        result = trail.audit(checkpoint=FOLDER, public_key=Path("log.key.pub"))
    assert (result.ok, sizes()) == (True, [2, 4, 7])
    proven = prooftrail.verify_receipt("ann.receipt", public, machines=[BALLOT])
    assert (proven.key, proven.log_size, proven.report["state"]) == (ann, 7, "closed")
    assert [event["actor"] for event in proven.history] == ["chair", "chair", "clerk"]
    assert "bertha" not in Path("ann.receipt").read_text()
    assert "outline" in run("verify-receipt", "ann.receipt", "--public-key", public)


def test_a_lost_shortened_or_rewritten_log_fails_and_is_not_signed(trail):
    for db, ids in {"prooftrail.db": "ab", "empty.db": "", "short.db": "a", "rewritten.db": "abc"}.items():
        with opened(db) as other:
            for id in ids:
                ballot(other, id)
    trail.checkpoint()
    for db in ("missing.db", "empty.db", "short.db", "rewritten.db"):
        why = "not those that it signed" if db == "rewritten.db" else "covers 4 events, but only"
        assert why in run("audit", *CHECKED, "--db", db, status=1)
        assert why in run("checkpoint", "--key", "log.key", "--db", db, status=1)
    run("receipt", "a", "a.receipt", "--key", "log.key", "--db", "rewritten.db", status=1)
    assert (sizes(), Path("a.receipt").exists()) == ([4], False)


def test_no_folder_passes_for_want_of_sound_checkpoints(trail, public):
    ballot(trail, "ann")
    FOLDER.mkdir()
    assert "no files" in run("audit", *CHECKED, status=2)
    first = trail.checkpoint()
    run("audit", *CHECKED[:2], status=2)
    run("audit", *CHECKED[2:], status=2)
    impostor = prooftrail.keygen("school.example/maths", "other.key")
    assert "not signed by" in run("audit", *CHECKED[:3], impostor, status=1)
    assert "not signed by" in run("checkpoint", "--key", "other.key", "--folder", FOLDER, status=1)
    ballot(trail, "bo")
    trail.checkpoint()
    moved = shutil.copy(first, FOLDER / "9.checkpoint")
    assert "should be named" in run("checkpoint", "--key", "log.key", status=1)
    moved.write_bytes(first.read_bytes().replace(b"\n2\n", b"\n1\n"))
    assert "9.checkpoint: it does not match its signature" in run("audit", *CHECKED, status=1)


def test_a_collections_checkpoint_is_of_its_events_alone(trail):
    ballot(trail, "ann", "9 b")
    ballot(trail, "bo", "other")
    ballot(trail, "cy", "9 b/1a")
    run("checkpoint", "--key", "log.key", "--collection", "9 b", status=2)
    path = trail.checkpoint(folder=FOLDER, collection="9 b")
    assert path.read_text(encoding="utf-8").startswith("school.example/maths/collection/9%20b\n4\n")
    assert "Events: 4." in run("audit", *CHECKED, "--collection", "9 b")
    assert "is the collection the right one?" in run("audit", *CHECKED, status=1)
    assert "a folder of its own" in run("checkpoint", "--key", "log.key", status=2)
    run("audit", "--collection", "typo", status=2)
    run("audit", *CHECKED, "--collection", "typo", status=1)


def test_an_interval_reads_only_what_is_new_and_signers_share_a_folder(trail, monkeypatch):
    store, signers = wired(trail).log.store, [Signer(wired(trail)) for _ in range(2)]
    for n in range(6):
        ballot(trail, str(n))
        signers[n % 2].sign_additions()
    ballot(trail, "last")
    scan, read = store.scan, []
    monkeypatch.setattr(store, "scan", lambda after: (read.append(each[0]) or each for each in scan(after)))
    signers[0].sign_additions()
    assert (read, sizes()) == ([10, 11, 12, 13, 14], [2, 4, 6, 8, 10, 12, 14])
    run("audit", *CHECKED)


def test_a_running_signer_never_signs_a_rewrite_even_if_its_folder_is_emptied(trail):
    signer = Signer(wired(trail))
    ballot(trail, "ann")
    ballot(trail, "bo")
    signer.sign_additions()
    shutil.rmtree(FOLDER)
    sql("DELETE FROM prooftrail_events WHERE rowid>2")
    ballot(trail, "cy")
    ballot(trail, "di")
    for _ in range(2):
        with pytest.raises(prooftrail.Unproven, match="no longer extends"):
            signer.sign_additions()
    assert sizes() == []


def test_no_receipt_is_issued_while_its_last_event_is_hidden_under_another_stream(trail):
    ann = ballot(trail, "ann")
    trail.send(ann, Vote(voter="late"), actor="clerk")
    trail.checkpoint()
    sql("UPDATE prooftrail_events SET originator_id='elsewhere' WHERE originator_version=3")
    assert "fails its audit" in run("receipt", "ann", "ann.receipt", "--key", "log.key", status=1)


@pytest.mark.parametrize("source", ["log.db", "export.jsonl"])
def test_format_1_is_signed_and_its_receipt_shows_what_the_log_does(source, public):
    if source == "log.db":
        shutil.copy(STORED / "format-1" / source, "prooftrail.db")
    else:
        run("import", STORED / "format-1" / source)
    path = Path(json.loads(run("checkpoint", "--key", "log.key", "--json"))["path"])
    assert path.read_text(encoding="utf-8").split()[1:3] == ["21", "EJll4fW0J/VWVDHCAs3CIc9wNjst5zZWNUduJEeGNX8="]
    run("mark", "sample-1", "--points", "77", "--by", "examiner", "--reason", "On appeal")
    run("audit", *CHECKED)
    run("receipt", "sample-1", "paper.receipt", "--key", "log.key")
    assert "never replaced" in run("receipt", "provisional", "paper.receipt", "--key", "log.key", status=2)
    shown, told = json.loads(run("show", "sample-1", "--json")), run("log", "sample-1", "--json").splitlines()
    Path("prooftrail.db").unlink()
    proven = json.loads(run("verify-receipt", "paper.receipt", "--public-key", public, "--json"))
    assert (proven["report"], proven["history"]) == (shown, list(map(json.loads, told)))
    said = run("verify-receipt", "paper.receipt", "--public-key", "log.key.pub")
    assert all(words in said for words in ("77 points", "examiner", "revision 1", "The receipt holds"))
    assert not Path("prooftrail.db").exists()


def test_a_stored_checkpoint_and_receipt_still_hold():
    signed = STORED / "signed"
    proven = prooftrail.verify_receipt(signed / "paper.receipt", signed / "log.key.pub")
    assert (proven.key.id, proven.report["total_points"], proven.log_size) == ("sample-1", 90, 21)
    run("import", STORED / "format-1/export.jsonl")
    run("audit", "--checkpoint", signed, "--public-key", signed / "log.key.pub")


def test_checkpoints_outlast_an_erasure(trail, public):
    ann, bo = ballot(trail, "ann"), ballot(trail, "bo")
    log, signer = wired(trail).log, Signer(wired(trail))
    signer.sign_additions()
    trail.checkpoint(folder="club", collection="club")
    erase(log, [Doomed(ann, 2), Doomed(bo, 2, (2,))], "head", "Asked to")
    signer.sign_additions()
    run("audit", *CHECKED)
    assert trail.audit(checkpoint="club", public_key=public, collection="club").ok
    with pytest.raises(prooftrail.InputError, match="nothing is stored"):
        trail.receipt(ann, "ann.receipt")
    trail.receipt(bo, "bo.receipt")
    assert prooftrail.verify_receipt("bo.receipt", public, machines=[BALLOT]).report["version"] == 3


def test_a_receipt_survives_the_mail_but_no_change(trail, public):
    ann = ballot(trail, "ann")
    trail.send(ann, Vote(voter="late"), actor="clerk")
    trail.receipt(ann, "ann.receipt")
    note = Path("ann.receipt").read_text(encoding="utf-8")
    lines = note.splitlines(keepends=True)

    def verified(text, encoding="utf-8", key=public, status=1):
        Path("given").write_bytes(text.encode(encoding))
        assert ("holds" in run("verify-receipt", "given", "--public-key", key, status=status)) == (status == 0)

    for encoding in ("utf-8-sig", "utf-16"):
        verified(note.replace("\n", "\r\n") + "\r\n", encoding, status=0)
    for at in range(len(lines)):
        verified("".join(lines[:at] + lines[at + 1 :]))
    verified("".join([*lines[:3], lines[4], lines[3], *lines[5:]]))
    for text in (note.replace("clerk", "chair"), "", "\0", trail.checkpoint().read_text(encoding="utf-8")):
        verified(text)
    verified(note, key=prooftrail.keygen("school.example/maths", "other.key"))


def test_a_record_that_holds_others_names_or_work_has_no_receipt():
    run("import", STORED / "assignments/worksheet.jsonl")
    [name] = [json.loads(line)["id"] for line in run("list", "--kind", "assignment", "--json").splitlines()]
    assert "whole class" in run("receipt", name, "out", "--key", "log.key", status=2)
    with lab("lab.db") as (trail, _):
        trail.review("first", IDEA)
        trail.review("second", f"{IDEA} It also looks simple.", depends_on=["first"])
        with pytest.raises(prooftrail.InputError, match="other insights"):
            trail.receipt("second", "out", key="log.key")
        trail.receipt("first", "out", key="log.key")
    assert "simple" not in Path("out").read_text(encoding="utf-8")


def test_the_web_app_signs_at_intervals_outlasts_a_failure_and_audits(public, caplog):
    FOLDER.write_text("in the way")
    with opened(interval_seconds=0.02) as trail:
        ballot(trail, "ann")
        browser = TestClient(create_app(trail, token="secret"), headers={"Authorization": "Bearer secret"})
        until(lambda: "no checkpoint was written" in caplog.text)
        FOLDER.unlink()
        until(lambda: sizes() == [2])
        note = trail.checkpoint().read_text(encoding="utf-8")

        def audit(**body):
            return browser.post("/api/audit", json={"checkpoint": note, "public_key": public, **body})

        assert "first 2 of the 2" in audit().json()["notes"][-1]
        assert not audit(collection="other").json()["ok"]
        assert not audit(checkpoint=str(FOLDER)).json()["ok"]
        assert {audit(public_key=key).status_code for key in ("log.key.pub", None)} == {422}
        ballot(trail, "bo")
    assert sizes() == [2, 4]


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_fork_waits_for_a_signing_that_is_under_way(trail, monkeypatch):
    begun, ended = threading.Event(), threading.Event()
    monkeypatch.setattr(Signer, "sign_additions", lambda self: (begun.set(), time.sleep(0.2), ended.set()))
    wired(trail).checkpointing.start()
    assert begun.wait(60)
    if not (child := os.fork()):
        os._exit(0 if ended.is_set() else 1)
    assert os.waitpid(child, 0)[1] == 0


def test_the_dashboard_takes_a_pasted_checkpoint_and_never_echoes_a_private_key(trail, public):
    ballot(trail, "ann")
    browser, pasted = client(trail), trail.checkpoint().read_text(encoding="utf-8").replace("\n", "\r\n")
    assert "first 2 of the 2" in send(browser, "/audit", checkpoint=pasted, public_key=public).text
    assert "audit failed" in send(browser, "/audit", checkpoint=pasted.replace("2", "1"), public_key=public).text
    refused = send(browser, "/audit", checkpoint=pasted, public_key=Path("log.key").read_text())
    assert (refused.status_code, "PRIVATE" in refused.text) == (422, False)


def test_a_server_signs_when_it_is_stopped(trail):
    Path("config.yaml").write_text("checkpoints: {key: log.key}")
    ballot(trail, "ann")
    with subprocess.Popen([*MAIN, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        try:
            urlopen(json.loads(server.stdout.readline())["url"].partition("?")[0]).close()
            until(lambda: sizes() == [2])
            ballot(trail, "bo")
        finally:
            server.send_signal(signal.SIGTERM)
    assert sizes() == [2, 4]


def test_a_worker_signs_and_reports_a_failure_as_json(postgres_url):
    with opened(postgres_url) as trail:
        ballot(trail, "ann")
    for key in ("missing.key", "log.key"):
        Path("config.yaml").write_text(f"checkpoints: {{key: {key}}}")
        ended = subprocess.run([*MAIN, "worker", "--until-idle", "--db", postgres_url], capture_output=True, check=True)
        failures = [line for line in map(json.loads, ended.stderr.splitlines()) if line["event"] == "checkpoint_failed"]
        assert {line["cause"].partition(":")[0] for line in failures} == {key} - {"log.key"}
    assert sizes() == [2]
