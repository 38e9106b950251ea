"""Checks papers in other processes, where a step that never ends can be killed."""
