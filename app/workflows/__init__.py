"""Each machine, joined to the adapters that do its slow work."""
