"""The solution workflow: its wiring, and its ways of being told, re-checked and replayed."""
