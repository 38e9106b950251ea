"""Text to typed statements, for every workflow."""
