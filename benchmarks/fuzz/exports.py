"""Damaged exports, given to `import`."""

from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

import prooftrail
from benchmarks.fuzz.samples import ROOT
from prooftrail.engine import Log, MemoryStore, SQLiteStore, export_format
from prooftrail.engine.export_format import BadExport
from prooftrail.engine.transfer import export_log, import_log
from tests.engine.ballot import BALLOT, opening, vote
from tests.scripted import scripted

STORED = ROOT / "tests/app/stored/format-1/export.jsonl"
BLESSING = {"reasoning": "It holds for ∠θ.", "rigour": 4, "depth": 3, "naturalness": 4, "rating": "bless"}


def exported(log):
    return "".join(export_log(log))


def ballots():
    log, other = Log(MemoryStore(), [BALLOT]), BALLOT.key("club", "Zoë")
    log.send_all([opening("a", "b", "é😀"), opening("a", key=other), vote("é😀"), vote("a", key=other)])
    return log


def of_real_work():
    """A graded solution with a teacher's ruling, a blessed insight with its model calls, and a refuted one."""
    paper = yaml.safe_load((ROOT / "examples/thales.yaml").read_text("utf-8"))

    def graded(trail):
        trail.grade("al", paper["problem"], ["OA = OC (radii)", "∠ACB = 80°", "and so on"])
        trail.override("al", step=3, status="verified", actor="teacher", reason="It is fine.")

    def blessed(trail):
        assert trail.review("idea", "A good idea feels inevitable in hindsight.").state == "blessed"

    def refuted(trail):
        trail.review("prime", "91 is prime.", tags=["number_theory"])

    with scripted(lambda _: BLESSING | {"claims": []}) as server, TemporaryDirectory() as folder:
        models = {f"reviewer_{n}": {"base_url": server.url, "model": f"reviewer-{n}"} for n in (1, 2, 3)}
        config = {"models": models, "math_verification": {"endpoint": server.url, "max_retries": 0}}
        for work in (graded, blessed, refuted):
            path = Path(folder, work.__name__)
            with prooftrail.open(config=config) as trail:
                work(trail)
                trail.export(path)
            yield path.read_text("utf-8")


def imports():
    samples = [*map(exported, (Log(MemoryStore(), []), ballots())), *of_real_work(), STORED.read_text("ascii")]
    folder, numbers = TemporaryDirectory(), count()

    def empty_log():
        return Log(SQLiteStore(Path(folder.name, f"{next(numbers)}.db")), [])

    target = empty_log()

    def load(lines):
        nonlocal target
        try:
            import_log(target, lambda: lines)
        except BadExport:
            assert not list(target.store.scan()) + list(target.entries()), "a refused import stored something"
            return None
        filled, target = target, empty_log()
        with closing(filled.store):
            return [record for _, record in filled.store.scan()], exported(filled)

    wholes = [load(sample.split("\n")) for sample in samples]
    assert None not in wholes, "a whole export was refused"

    def read(text):
        lines = text.split("\n")
        assert load(lines) in (None, *wholes), "a damaged import stored something"
        # With its line checks made right again, damage reaches the readers behind them.
        check, mended = "", []
        for line in lines:
            if framed := export_format._FRAME.fullmatch(line):
                check = export_format._check(check, framed[2])
                mended.append(f'{{"n":{len(mended) + 1},{framed[2]},"check":"{check}"}}')
        if stored := load(mended):
            assert stored[0] in [events for events, _ in wholes], "an import stored altered events"

    return samples, read
