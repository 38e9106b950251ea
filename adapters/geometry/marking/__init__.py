"""From a step as it was read to a finding: true or false, how it is justified, and what it follows from."""
