"""The hash-chained log and its views, in a database."""
