"""A sketch as a document."""
