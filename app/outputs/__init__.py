"""Results as people read them: gradebooks, pages and documents."""
