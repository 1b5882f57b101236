"""Runs the queries that come over the API in other processes, over what their user may see."""
