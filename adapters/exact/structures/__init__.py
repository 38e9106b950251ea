"""Claims about finite groups, projective planes, well-known graphs and Platonic solids."""

from prooftrail.adapters.exact.checker import ClaimChecker
from prooftrail.adapters.exact.structures.deciding import StructureChecker

__all__ = ["CHECKERS"]

CHECKERS: tuple[ClaimChecker, ...] = (StructureChecker(),)
