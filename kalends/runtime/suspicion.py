"""Decides when a node whose lease has run out is taken for dead."""

import time
from collections.abc import Iterable

# An outage of the store runs out every lease. Nodes get this long to return with their outcomes.
GRACE_SECONDS = 2


class Suspicion:
    """A node is condemned only by a watcher who has had a steady view of the store."""

    def __init__(self, longest_gap: float, longer_grace: float = 0) -> None:
        self._longest_gap, self._longer_grace = longest_gap, longer_grace
        self._steady_since = self._last_pass = float("-inf")
        self._expired: set[str] = set()

    def condemned(self, expired: Iterable[str]) -> set[str]:
        """It takes two passes, since a step of the clock runs out each lease until its renewal."""
        earlier, self._expired = self._expired, set(expired)
        # A long while since the last pass is an outage or a freeze.
        if (now := time.monotonic()) - self._last_pass > self._longest_gap:
            self._steady_since = now
        steady = now - self._steady_since >= GRACE_SECONDS + self._longer_grace
        return earlier & self._expired if steady else set()

    def pass_ended(self) -> None:
        self._last_pass = time.monotonic()
