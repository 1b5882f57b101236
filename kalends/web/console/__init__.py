"""The console: pages rendered on the server, over the same commands and privileges as the API."""
