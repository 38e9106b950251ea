"""Where work runs: in the caller's thread, in the background, in checking processes or on the queue."""
