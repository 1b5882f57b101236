"""Ends the attempts that a dead node left running."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from kalends.application.ports.executor import AttemptReport, Executor, Task
from kalends.application.ports.store import Store
from kalends.application.scheduling import completion, followers
from kalends.domain.errors import StoreUnavailable
from kalends.domain.runs.outcome import ErrorKind, Outcome
from kalends.runtime.background import BackgroundLoop
from kalends.runtime.logging import log_events
from kalends.runtime.suspicion import Suspicion

log = logging.getLogger("kalends.scheduler")

_LOST = Outcome(ErrorKind.LOST, "its scheduler died, so the outcome is unknown")
_PAUSE_SECONDS = 0.5


def expired_nodes(store: Store) -> set[str]:
    with store.read() as reading:
        return set(reading.roster.expired())


def expel(store: Store, suspects: set[str]) -> None:
    """Those still expired. If a node was only frozen, this is how it learns to stop its work."""
    if not suspects:
        return
    with store.write() as tx:
        for node_id in suspects.intersection(tx.roster.expired()):
            log.warning("Node %s has let its lease run out, and is taken for dead", node_id)
            tx.roster.expel(node_id)


class Rescuer(BackgroundLoop):
    """The leader's watch over the other nodes. Ending an attempt's leftovers can take seconds."""

    THREAD_NAME = "kalends-rescuer"

    def __init__(self, store: Store, executor: Executor, is_alive: Callable[[str], bool]) -> None:
        super().__init__()
        self._store, self._executor, self._is_alive = store, executor, is_alive
        self._suspicion = Suspicion(3 * _PAUSE_SECONDS)

    def run(self) -> None:
        while not self.stopping.wait(_PAUSE_SECONDS):
            with suppress(StoreUnavailable):  # which the scheduler reports
                self.run_pass()

    def run_pass(self) -> None:
        expel(self._store, self._suspicion.condemned(expired_nodes(self._store)))
        rescue(self._store, self._executor, self._is_alive, own_too=False)
        self._suspicion.pass_ended()


def rescue(
    store: Store, executor: Executor, is_alive: Callable[[str], bool], *, own_too: bool
) -> None:
    """What an attempt left is ended before it is recorded, so that no retry runs beside it."""
    with store.read() as reading:
        orphans = reading.catalog.orphaned_runs(store.node_id if own_too else "")
        runs = [reading.run(run_id) for run_id in orphans if not is_alive(run_id)]
        tasks = [Task.of(reading, run) for run in runs]
    if not tasks:
        return
    reap_all(executor, tasks)
    with store.write() as tx:
        for task in tasks:
            if (run := tx.run(task.run_id)).is_running(task.attempt):
                completion.finish_attempt(
                    tx, run.id, run.attempt, AttemptReport(run.stuck_outcome or _LOST)
                )
        followers.fire_followers(tx)
    log_events(tx.appended)


def reap_all(executor: Executor, tasks: list[Task]) -> None:
    with ThreadPoolExecutor(16, "kalends-rescue") as pool:
        list(pool.map(executor.reap, tasks))
