"""Workers that share one PostgreSQL log. Procrastinate hands out the jobs; the log says what there is to do."""
