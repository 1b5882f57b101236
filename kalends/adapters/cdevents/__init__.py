"""The log's events as CDEvents inside CloudEvents, and the schemas' check of them."""
