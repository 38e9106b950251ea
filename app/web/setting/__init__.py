"""The worksheet editor."""
