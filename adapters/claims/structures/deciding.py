"""From a clause's claims to a decision: what "it" means, and what to do with a doubt."""

from collections.abc import Sequence
from typing import NamedTuple

from prooftrail.adapters.claims.checker import Decision, UsuallyTrue
from prooftrail.adapters.claims.structures.findings import Findings, InapplicableError
from prooftrail.adapters.claims.structures.structure import OutOfReachError, Structure
from prooftrail.adapters.language.ambiguities import Ambiguities
from prooftrail.adapters.language.errors import OverLimit
from prooftrail.adapters.language.structures.claims import Claim
from prooftrail.adapters.language.structures.reading import Clause, Naming, read, redefines
from prooftrail.adapters.maths import budget

MAX_LOOK_BACK = 4


_WORK_OF_A_CLAIM = 3000


class _Outcome(NamedTuple):
    findings: list[Decision]
    mentioned: list[Structure]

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
        meanings, about = _meanings(read(clause), earlier[-MAX_LOOK_BACK:])
        decisions = [_weigh(outcomes) for outcomes in meanings if outcomes[0].findings]
        if not decisions or not (naming := max(each.naming for each in about)):
            return None
        symbols = frozenset(symbol for each in about for symbol in each.symbols)
        if any(redefines(text, symbols) for text in earlier):
            return None
        if len({decision.holds for decision in decisions}) > 1:
            return Decision(None, "it isn't clear which structure is meant")
        if naming is Naming.LIKELY and decisions[0].holds is False:
            return Decision(None, f"the name may stand for something else; if not, {decisions[0].evidence}")
        return decisions[0]


def _meanings(clause: Clause | None, earlier: Sequence[str]) -> tuple[list[list[_Outcome]], list[Clause]]:
    """The outcomes for each reading and each structure that it may refer back to, and the clauses that they rest on."""
    # Words that weren't understood may have brought in anything, so "it" never reaches past them.
    if not clause:
        return [], []
    alone = [outcomes for claims in clause.readings if (outcomes := _outcomes(claims, None))]
    if alone or not earlier:
        return alone, [clause]
    before, about = _meanings(read(earlier[-1]), earlier[:-1])
    topics = dict.fromkeys(topic for outcomes in before for outcome in outcomes for topic in outcome.mentioned)
    found = (_outcomes(claims, topic) for topic in topics for claims in clause.readings)
    return list(filter(None, found)), [clause, *about]


def _outcomes(claims: Sequence[Claim], topic: Structure | None) -> list[_Outcome]:
    return budget.once((*claims, topic), lambda: _under_each_convention(claims, topic))


def _under_each_convention(claims: Sequence[Claim], topic: Structure | None) -> list[_Outcome]:
    """One for each choice of conventions under which the claims make sense, the usual one first."""
    conventions = Ambiguities()
    budget.charge(_WORK_OF_A_CLAIM)

    def outcome() -> _Outcome | None:
        findings = Findings(conventions.either, topic)
        try:
            return _Outcome([found for claim in claims for found in findings.of(claim)], findings.mentioned)
        except OutOfReachError as error:
            return _Outcome([Decision(None, str(error))], findings.mentioned)
        except InapplicableError:
            return None

    try:
        return list(filter(None, conventions.readings(outcome)))
    except OverLimit:
        return []


def _weigh(outcomes: list[_Outcome]) -> Decision:
    """Verified if it holds as usually meant, and refuted only if it fails however it is meant."""
    usual = outcomes[0]
    other = next((outcome for outcome in outcomes if outcome.holds is not False), None)
    if usual.holds is False and other:
        return Decision(None, f"it depends on the convention: {usual.evidence}; but {other.evidence}")
    if usual.holds and any(outcome.holds is False for outcome in outcomes):
        return UsuallyTrue(True, usual.evidence)
    return Decision(usual.holds, usual.evidence)
