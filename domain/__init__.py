"""The rules of each workflow: commands, events and decisions. No I/O."""
