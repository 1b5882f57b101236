"""Waits that end the benchmark when what they wait for cannot come."""

import time
from collections.abc import Iterator

_PATIENCE_SECONDS = 600


def sleep_until(slot: float) -> None:
    if time.time() > slot:
        raise SystemExit("Setting up took so long that the jobs were already due.")
    time.sleep(slot - time.time())


def polls(pause: float, what: str) -> Iterator[None]:
    """For a loop that waits for `what`, and would otherwise wait for ever."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        yield
        time.sleep(pause)
    raise SystemExit(f"Gave up waiting for {what} after {_PATIENCE_SECONDS} s.")
