"""Ends the attempts that a dead node left running."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from kalends.application import endings
from kalends.application.execution import Executor, Report, Task
from kalends.application.ports import Store
from kalends.domain.errors import Code, KalendsError
from kalends.domain.outcome import ErrorKind, Outcome
from kalends.runtime.narration import narrate

log = logging.getLogger("kalends.scheduler")

_LOST = Outcome(ErrorKind.LOST, "its scheduler died, so the outcome is unknown")
_PAUSE_SECONDS = 0.5


def rescue(
    store: Store, executor: Executor, is_alive: Callable[[str], bool], *, own_too: bool
) -> None:
    """What an attempt left is ended before it is recorded, so that no retry runs beside it.

    A node is expelled first. If it was only frozen, that is how it learns to stop its work.
    """
    with store.read() as reading:
        any_expired = bool(reading.roster.expired())
    if any_expired:
        with store.write() as tx:
            for node_id in tx.roster.expired():
                log.warning("Node %s has let its lease run out, and is taken for dead", node_id)
                tx.roster.expel(node_id)
    with store.read() as reading:
        orphans = reading.catalog.orphaned_runs(store.node_id if own_too else "")
        runs = [reading.run(run_id) for run_id in orphans if not is_alive(run_id)]
        tasks = [
            Task(r.job_id, r.id, r.attempt, r.slot, reading.definition(r.job_id, r.revision))
            for r in runs
        ]
    if not tasks:
        return
    with ThreadPoolExecutor(16, "kalends-rescue") as pool:
        list(pool.map(executor.reap, tasks))
    with store.write() as tx:
        for task in tasks:
            if (run := tx.run(task.run_id)).is_running(task.attempt):
                endings.finish_attempt(tx, run.id, run.attempt, Report(run.stuck_outcome or _LOST))
    narrate(tx.appended)


@contextmanager
def rescuing(
    rescue_pass: Callable[[], None], on_crash: Callable[[BaseException], None]
) -> Iterator[None]:
    """In a thread of its own, because ending an attempt's leftovers can take seconds."""
    stopping = threading.Event()

    def run() -> None:
        while not stopping.wait(_PAUSE_SECONDS):
            try:
                rescue_pass()
            except Exception as error:
                # The scheduler reports an outage of the store.
                if not isinstance(error, KalendsError) or error.code is not Code.STORE:
                    return on_crash(error)
        return None

    thread = threading.Thread(target=run, name="kalends-rescuer", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
