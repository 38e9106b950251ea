"""Reads prose that holds calculations and other claims."""

from prooftrail.adapters.language.claims.reading import describe, read

__all__ = ["describe", "read"]
