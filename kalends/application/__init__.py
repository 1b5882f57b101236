"""Commands and queries, and the ports that they need."""
