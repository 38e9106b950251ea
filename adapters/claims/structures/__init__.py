"""Claims about finite groups, projective planes, well-known graphs and Platonic solids."""

from prooftrail.adapters.claims.checker import ClaimChecker
from prooftrail.adapters.claims.structures.deciding import StructureChecker

__all__ = ["CHECKERS"]

CHECKERS: tuple[ClaimChecker, ...] = (StructureChecker(),)
