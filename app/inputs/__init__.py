"""The one layer that reads users' files."""
