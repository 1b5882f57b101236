"""The PostgreSQL store, which several nodes can share."""
