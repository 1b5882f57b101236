"""Ends the attempts that a dead scheduler left running."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from kalends.application import endings
from kalends.application.execution import Executor, Report, Task
from kalends.application.ports import Store
from kalends.domain.event import Event
from kalends.domain.outcome import ErrorKind, Outcome

_LOST = Outcome(ErrorKind.LOST, "its scheduler died, so the outcome is unknown")


def rescue(store: Store, executor: Executor, is_alive: Callable[[str], bool]) -> list[Event]:
    """What an attempt left is ended before it is recorded, so that no retry runs beside it."""
    with store.read() as reading:
        runs = [reading.run(id) for id in reading.catalog.running_runs() if not is_alive(id)]
        tasks = [
            Task(r.job_id, r.id, r.attempt, r.slot, reading.definition(r.job_id, r.revision))
            for r in runs
        ]
    if not tasks:
        return []
    with ThreadPoolExecutor(16, "kalends-rescue") as pool:
        list(pool.map(executor.reap, tasks))
    with store.write() as tx:
        for run in runs:
            endings.finish_attempt(tx, run.id, run.attempt, Report(run.stuck_outcome or _LOST))
    return tx.appended
