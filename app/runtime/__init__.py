"""Where work runs: databases, worker processes and the queue."""
