"""Setting an assignment, handing work in, and adding up the marks."""
