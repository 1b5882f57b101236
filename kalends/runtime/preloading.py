"""Has an idle leader load the jobs of the coming slot, so that firing finds them in the cache."""

from kalends.application.ports.store import Transaction
from kalends.application.scheduling.passes import CROWD_BATCH
from kalends.domain.instants import Instant

_MOST_JOBS = 20_000  # fewer than the cache holds


class Preloading:
    def __init__(self) -> None:
        self._slot: Instant | None = None
        self._left: list[str] = []

    def run_pass(self, tx: Transaction, slot: Instant) -> bool:
        """Load a batch, and say whether more is left."""
        if slot != self._slot:
            self._slot, self._left = slot, tx.catalog.due_jobs(slot, _MOST_JOBS)
        batch, self._left = self._left[:CROWD_BATCH], self._left[CROWD_BATCH:]
        tx.load_jobs(batch)
        return bool(self._left)
