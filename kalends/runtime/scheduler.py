"""The scheduler's loop.

One thread does all its writing. Each `step` is one transaction that records the outcomes that
have come in, fires what is due and starts what is ready, so under load many runs share one fsync.
Bodies are launched only after that commit. Between steps it sleeps until the next due instant; a
worker or a statement in this process wakes it, and it polls the log's head for other processes.

A step that the store refuses changes nothing in memory, and is made again.
"""

import logging
import threading
import time
from collections.abc import Callable

from kalends.application import endings
from kalends.application.execution import Executor, Task
from kalends.application.ports import Clock, Store, Transaction
from kalends.domain.errors import Code, KalendsError
from kalends.domain.instants import END_OF_TIME, SECOND, Instant
from kalends.domain.outcome import ErrorKind, Outcome
from kalends.domain.settings import Settings
from kalends.runtime import passes
from kalends.runtime.narration import narrate
from kalends.runtime.presence import Presence
from kalends.runtime.rescue import rescue
from kalends.runtime.upkeep import Upkeep
from kalends.runtime.workers import Workers

log = logging.getLogger("kalends.scheduler")

POLL_SECONDS = 0.05
SHUTDOWN_GRACE_SECONDS = 30
_INTERRUPTED = Outcome(ErrorKind.LOST, "interrupted by the scheduler's shutdown")


class Scheduler:
    def __init__(self, store: Store, clock: Clock, executor: Executor, settings: Settings) -> None:
        self._store, self._clock, self._executor = store, clock, executor
        self._file_settings = settings
        self._alarm = threading.Event()
        self.workers = Workers(executor, self.wake)
        self.presence = Presence(clock.instant())
        self._upkeep = Upkeep()
        self._only_run: str | None = None
        self._next_work: Instant = 0
        self._head = 0

    def wake(self) -> None:
        self._alarm.set()

    def begin(self, live_since: Instant, only_run: str | None = None) -> None:
        """Take over from whoever came before. With `only_run`, start that run and nothing else."""
        self.presence, self._only_run = Presence(live_since), only_run
        self._upkeep = Upkeep()
        narrate(rescue(self._store, self._executor, self.workers.has))

    def serve(self, stopping: Callable[[], bool]) -> None:
        while not stopping():
            self._step_despite_outage()
            self._sleep(stopping)

    def run_until(self, until: Instant) -> None:
        """Be live through `until`, and see out the work that can be done by then."""

        def has_skipped_or_is_done() -> bool:
            if self.workers.busy:
                return False
            target = min(self._next_work, until)
            if self._clock.skip_to(target):
                self.presence.meant_to_wake = target
            return self._clock.instant() >= target

        while True:
            finishing = self._clock.instant() >= until
            self.step(through=until)
            if finishing and not self.workers.busy and self._next_work > until:
                return
            self._sleep(has_skipped_or_is_done)

    def drain(self, hurrying: Callable[[], bool]) -> None:
        """Fire and start nothing more. Let attempts finish for a while, then interrupt them."""
        patience = time.monotonic() + SHUTDOWN_GRACE_SECONDS
        self.step(working=False)
        if self.workers.busy and not hurrying():
            text = "Waiting up to %d s for %d running. Signal again to interrupt them"
            log.info(text, SHUTDOWN_GRACE_SECONDS, self.workers.busy)

        def interrupt_if_time() -> bool:
            if hurrying() or time.monotonic() >= patience:
                self.workers.stop_all(_INTERRUPTED)
            return False

        while self.workers.busy:
            self._sleep(interrupt_if_time)
            self.step(working=False)

    def abandon(self) -> None:
        """Stop the bodies without recording anything. The next scheduler finds them lost."""
        self.workers.stop_all(_INTERRUPTED)

    def close(self) -> None:
        self.workers.close()

    def step(self, *, working: bool = True, through: Instant = END_OF_TIME) -> None:
        with self._store.write() as tx:
            ended, stuck = self.workers.ended(), self.workers.newly_stuck()
            for attempt in stuck:
                run = tx.run(attempt.task.run_id)
                run.mark_stuck(attempt.task.attempt, attempt.stop_outcome or _INTERRUPTED, tx.now)
                tx.save(run)
            for attempt, report in ended:
                endings.finish_attempt(tx, attempt.task.run_id, attempt.task.attempt, report)
            released = {a for a, _ in ended if not a.stuck}.union(stuck)
            tasks = self._work(tx, self.workers.busy - len(released), through, working=working)
            stops = [tx.run(run_id) for run_id in tx.catalog.stopping_runs()]
            head = tx.log.head()
        self._head = head
        self.workers.recorded(len(ended), stuck)
        for task in tasks:
            self.workers.launch(task)
        for run in stops:
            self.workers.stop(run.id, run.stop_outcome or _INTERRUPTED)
        narrate(tx.appended)

    def _work(self, tx: Transaction, busy: int, through: Instant, *, working: bool) -> list[Task]:
        settings = self._file_settings.overridden(tx.system.overrides)
        firing = working and settings.enabled and self._only_run is None
        live_since = self.presence.observe(tx, firing=firing)
        tasks: list[Task] = []
        self._next_work = END_OF_TIME
        if working:
            passes.expire(tx)
            if live_since is not None:
                passes.fire_due(tx, live_since, min(tx.now, through))
            tasks = passes.start_ready(tx, settings.max_concurrent_jobs - busy, self._only_run)
            slot, *others = tx.catalog.next_work(tx.now)
            times = (slot if firing and (slot or 0) <= through else None, *others)
            self._next_work = min((t for t in times if t is not None), default=END_OF_TIME)
            if self._upkeep.run_pass(tx, settings.job_history_retention_days):
                self._next_work = min(self._next_work, tx.now, through)
        longest = tx.now + settings.polling_interval_seconds * SECOND
        self.presence.meant_to_wake = max(tx.now, min(self._next_work, longest))
        return tasks

    def _step_despite_outage(self) -> None:
        meant_to_wake = self.presence.meant_to_wake
        try:
            self.step()
        except KalendsError as error:
            if error.code is not Code.STORE:
                raise
            log.error("%s; trying again in a second", error.message)
            self.presence.meant_to_wake = meant_to_wake
            self.workers.enforce_timeouts()
            time.sleep(1)
            self._head = -1

    def _sleep(self, interrupted: Callable[[], bool]) -> None:
        """Return when there may be something to do."""
        while True:
            self._alarm.clear()
            self.workers.enforce_timeouts()
            now = self._clock.instant()
            if self.presence.is_due(now) or self.workers.has_news():
                return
            if self._log_moved() or interrupted():
                return
            self._alarm.wait(min((self.presence.meant_to_wake - now) / SECOND, POLL_SECONDS))

    def _log_moved(self) -> bool:
        try:
            return self._head < 0 or self._store.head() != self._head
        except KalendsError:
            return True  # the next step reports it
