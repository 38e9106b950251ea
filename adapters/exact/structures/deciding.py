"""From a clause to a decision: which texts are worth reading, what "it" means, and what to do with a doubt."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from prooftrail.adapters.exact.checker import Decision, UsuallyTrue
from prooftrail.adapters.exact.structures.names import SYMBOL
from prooftrail.adapters.exact.structures.reading import Reader
from prooftrail.adapters.exact.structures.spelling import respell
from prooftrail.adapters.exact.structures.structure import OutOfReachError, Structure
from prooftrail.adapters.language.doubts import Doubts
from prooftrail.adapters.language.errors import NotationError

MAX_LENGTH = 400
MAX_LOOK_BACK = 4
_NOUNS = ("group", "graph", "plane", "hedron", "cube", "cycle", "tesseract", "sym(", "alt(")
_SYMBOLS = re.compile(r"[ACDGKLQSVZℤ][}_\d₀-₉(/]")
_REFERS = re.compile(
    r"(?i)(?:its?|each|every|all|any|this|there|through|the (?:number|order|girth|diameter|chromatic))\b"
)
_CLAIMS = re.compile(
    r"point|line|vert|edge|face|side|corner|node|neighbo|element|order|size|cardinal|degree|valen|girth|diam|radius|"
    r"chrom|colo|euler|hamilton|morph|symmetr|rotat|conjug|abel|commut|cycl|simple|sol[vu]|finite|trivial|partite|"
    r"planar|regular|connected|traceable|dual|triang|transitive|cubic|hedr|cube|klein|quatern|graph|fano|"
    r"cong|simeq|[≅≃|χ]|\\chi|~=|[gs]l|\b[acdkqsvzℤ][}_\d₀-₉(]"
)
"""Every claim has one of these, which "a group of 12 children has 3 cakes" doesn't."""
_NAMED = re.compile(r"group|graph|plane|hedron|cube|cycle|tesseract|sym\(|alt\(|PG\(|[GS]L|K_?\(?\d+,")
_TECHNICAL = re.compile(
    r"order|abelian|cyclic|solvable|isomorphic|≅|planar|bipartite|hamiltonian|eulerian|chromatic|colourable|girth|"
    r"-regular|conjugacy|aut\(|[KQ]_?\d+ has \d+ (?:edges|vertices)|_\d+ is (?:not )?simple|"
    r"\|[ADS]_?(?:[4-9]|\d\d)|[ADS]_?(?:[4-9]|\d\d) has \d+ elements"
)
_DEFINES = re.compile(r"(?i)\b(?:let|denotes?|denoted|define[sd]?|call(?:ed)?|write|where|label(?:l?ed)?|be)\b|=")


class _Reading(NamedTuple):
    findings: list[Decision]
    reader: Reader

    @property
    def holds(self) -> bool | None:
        verdicts = {finding.holds for finding in self.findings}
        return False if False in verdicts else None if None in verdicts else True

    @property
    def evidence(self) -> str:
        return "; ".join(dict.fromkeys(f.evidence for f in self.findings if f.holds is self.holds))


class StructureChecker:
    name = "structures"

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        if len(clause) > MAX_LENGTH:
            return None
        if not _may_name(clause) and not (_REFERS.match(clause) and any(map(_may_name, earlier[-MAX_LOOK_BACK:]))):
            return None
        if not _CLAIMS.search(clause.lower()):
            return None
        text = respell(clause)
        by_topic = _by_topic(text, earlier[-MAX_LOOK_BACK:])
        decisions = [_weigh(readings) for readings in by_topic if readings[0].findings]
        if not decisions:
            return None
        if len({decision.holds for decision in decisions}) > 1:
            return Decision(None, "it isn't clear which structure is meant")
        decision = decisions[0]
        about = f"{text} {respell(earlier[-1][:MAX_LENGTH])}" if by_topic[0][0].reader.used_topic and earlier else text
        if _redefined(about, earlier):
            return None
        if _NAMED.search(about):
            return decision
        # "A1 = A2" and "C1 ≅ C2" are far likelier to be about areas and circles.
        if not _TECHNICAL.search(about.replace("≅", "")) and all(int(s[2]) < 3 for s in SYMBOL.finditer(about)):
            return None
        if _TECHNICAL.search(about):
            return decision
        if len(list(SYMBOL.finditer(text))) > 1:
            return None
        if decision.holds is False:
            return Decision(None, f"the name may stand for something else; if not, {decision.evidence}")
        return decision


def _may_name(text: str) -> bool:
    return any(map(text.lower().__contains__, _NOUNS)) or bool(_SYMBOLS.search(text))


def _redefined(text: str, earlier: Sequence[str]) -> bool:
    """Whether the writer gave a symbol a meaning of their own, as in "let S3 be the stabiliser"."""
    symbols = {found.groups() for found in SYMBOL.finditer(text)}
    for clause in earlier if symbols else ():
        if _SYMBOLS.search(clause) and _DEFINES.search(clause):
            said = respell(clause[:MAX_LENGTH])
            if any(found.groups() in symbols for found in SYMBOL.finditer(said)) and not _readings(said, None):
                return True
    return False


def _by_topic(text: str, earlier: Sequence[str]) -> list[list[_Reading]]:
    """The readings of a clause, for each structure that it may refer back to."""
    if readings := _readings(text, None):
        return [readings]
    # Words that weren't understood may have brought in anything, so "it" never reaches past them.
    if not earlier or len(earlier[-1]) > MAX_LENGTH:
        return []
    before = _by_topic(respell(earlier[-1]), earlier[:-1])
    usual = [topic for readings in before for topic in readings[0].reader.mentioned]
    others = [topic for readings in before for reading in readings[1:] for topic in reading.reader.mentioned]
    topics = list(dict.fromkeys(usual + others))
    return [readings for topic in topics if (readings := _readings(text, topic))]


def _readings(text: str, topic: Structure | None) -> list[_Reading]:
    """One reading for each choice of conventions under which the text makes sense, the usual one first."""
    conventions = Doubts()

    def read() -> _Reading | None:
        reader = Reader(conventions.either, topic)
        try:
            findings = reader.clause(text)
        except OutOfReachError as error:
            # The rest of the clause went unread, which is why nothing is decided.
            findings = [Decision(None, str(error))]
        return None if findings is None else _Reading(findings, reader)

    try:
        return [reading for reading in conventions.readings(read) if reading]
    except NotationError:
        return []


def _weigh(readings: list[_Reading]) -> Decision:
    """Verified if it holds as usually meant, and refuted only if it fails however it is meant."""
    usual = readings[0]
    other = next((reading for reading in readings if reading.holds is not False), None)
    if usual.holds is False and other:
        return Decision(None, f"it depends on the convention: {usual.evidence}; but {other.evidence}")
    if usual.holds and any(reading.holds is False for reading in readings):
        return UsuallyTrue(True, usual.evidence)
    return Decision(usual.holds, usual.evidence)
