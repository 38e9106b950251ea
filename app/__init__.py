"""Prooftrail checks mathematical work and keeps a replayable record of every verdict."""
