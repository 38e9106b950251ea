"""What a host calls. The `prooftrail` package names the public part."""
