"""The rules of each workflow: commands, events and decisions. No I/O."""

from prooftrail.engine.flags import Flags

FLAGS = Flags(failed_state="refused", review_key="needs_review")
"""Databases of format 1 are indexed for these, and they hold for a host's machine that declares none."""
