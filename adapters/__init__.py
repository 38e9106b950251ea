"""The slow checking that the domains ask for."""
