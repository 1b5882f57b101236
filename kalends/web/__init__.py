"""The HTTP server inside `kalends serve`."""
