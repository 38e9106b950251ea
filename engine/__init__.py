"""Machines, the log and effects. Knows no mathematics."""
