"""A follower's failure at one event, and what was done about it."""
