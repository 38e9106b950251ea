"""What the log holds: lists, stories, audits, exports and replays."""
