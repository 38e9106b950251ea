"""Forgetting: the payloads go, the chain stays, and the log says who ordered it and why."""
