"""The scheduler's loop: one thread that steps, and sleeps until there may be more to do.

It sleeps until the next due instant. A worker, a statement in this process or a vacant lead wakes
it, and it polls the log's head for other processes. An outage of the store is waited out.
"""

import logging
import threading
import time
from collections.abc import Callable

from kalends.application.agents.orders import FENCED
from kalends.application.ports.executor import Executor
from kalends.application.ports.store import IN_TOUCH_SHARE, Clock, Store
from kalends.domain.errors import KalendsError, StoreUnavailable
from kalends.domain.instants import SECOND, Instant
from kalends.domain.runs.outcome import ErrorKind, Outcome
from kalends.domain.system.settings import Settings
from kalends.runtime.agent_hub import AgentHub
from kalends.runtime.health import SchedulerHealth
from kalends.runtime.rescue import Rescuer, expel, expired_nodes, rescue
from kalends.runtime.step import Stepper
from kalends.runtime.workers import Workers

log = logging.getLogger("kalends.scheduler")

POLL_SECONDS = 0.05
# Waking is most of what an idle node costs, so a sleep that has lasted a while polls less often.
_QUIET_AFTER_SECONDS, _QUIET_POLL_SECONDS = 1, 0.1
SHUTDOWN_GRACE_SECONDS = 30
_RETRY_SECONDS = 0.5
_EARLY_GRACE_SECONDS = 2
_IDLE_STEPS = 2
_INTERRUPTED = Outcome(ErrorKind.LOST, "interrupted by the scheduler's shutdown")


class Scheduler:
    def __init__(
        self, store: Store, clock: Clock, executor: Executor, settings: Settings, lease_seconds: int
    ) -> None:
        self._store, self._clock, self._executor = store, clock, executor
        self._settings = settings
        self._wakeup = threading.Event()
        self._step_requested = False
        self._losses = store.losses
        self.health = SchedulerHealth(lease_seconds / IN_TOUCH_SHARE)
        self.workers = Workers(executor, self._wakeup.set)
        self.agents = AgentHub(store, lease_seconds, self.wake)
        self.stepper = Stepper(store, self.workers, executor, settings, self.agents, 0)

    def nudge(self) -> None:
        """Have it look whether there is anything to do."""
        self._wakeup.set()

    def wake(self) -> None:
        """Have it make a step."""
        self._step_requested = True
        self._wakeup.set()

    def another_leads(self) -> None:
        self.stepper.last_to_lead = False

    def lease_lost(self) -> None:
        self.workers.stop_all(FENCED)
        self.wake()

    def stalled(self) -> bool:
        return self.health.stalled()

    def last_to_lead(self) -> bool:
        return self.stepper.last_to_lead

    def begin(self, live_since: Instant, only_run: str | None = None) -> None:
        """Take over from whoever came before. With `only_run`, start that run and nothing else."""
        self.stepper = Stepper(
            self._store,
            self.workers,
            self._executor,
            self._settings,
            self.agents,
            live_since,
            only_run,
        )
        expel(self._store, expired_nodes(self._store))
        rescue(self._store, self._executor, self.workers.has, own_too=True)

    def rescuer(self) -> Rescuer:
        return Rescuer(self._store, self._executor, self.workers.has)

    def serve(self, stopping: Callable[[], bool]) -> None:
        while not stopping():
            if self._step_despite_outage(working=True):
                self._make_way()
                self._sleep(stopping)

    def run_until(self, until: Instant) -> None:
        """Be live through `until`, and see out the work that can be done by then."""
        stepper = self.stepper

        def has_skipped_or_is_done() -> bool:
            if self.workers.busy:
                return False
            if not stepper.role.in_touch:  # the clock waits for the next heartbeat
                time.sleep(POLL_SECONDS)
                return True
            target = min(stepper.next_work, until)
            if self._clock.skip_to(target):
                stepper.liveness.meant_to_wake = target
            return self._clock.instant() >= target

        while True:
            finishing = self._clock.instant() >= until
            stepper.step(through=until)
            idle = stepper.role.in_touch and not self.workers.busy
            if finishing and idle and stepper.next_work > until:
                return
            self._sleep(has_skipped_or_is_done)

    def drain(self, hurrying: Callable[[], bool]) -> None:
        """Give up the lead and start nothing. Let attempts finish for a while, then stop them."""
        early = time.monotonic() + _EARLY_GRACE_SECONDS
        patience = time.monotonic() + SHUTDOWN_GRACE_SECONDS

        def interrupt_if_time() -> bool:
            if hurrying() or time.monotonic() >= patience:
                self.workers.stop_all(_INTERRUPTED)
            elif time.monotonic() >= early:
                self.workers.stop_all(_INTERRUPTED, only_early=True)
            return False

        stepped = self._step_despite_outage(working=False)
        if self.workers.busy and not hurrying():
            text = "Waiting up to %d s for %d running. Signal again to interrupt them"
            log.info(text, SHUTDOWN_GRACE_SECONDS, self.workers.busy)
        while self.workers.busy:
            if stepped:
                self._sleep(interrupt_if_time)
            elif (hurrying() or time.monotonic() >= patience) and self.workers.all_over():
                log.error("Stopping with outcomes unrecorded. Their attempts will be found lost")
                return
            interrupt_if_time()
            stepped = self._step_despite_outage(working=False)

    def abandon(self) -> None:
        """Stop the bodies without recording anything. The next scheduler finds them lost."""
        self.workers.stop_all(_INTERRUPTED)

    def close(self) -> None:
        self.workers.close()

    def _step_despite_outage(self, *, working: bool) -> bool:
        self.health.trying()
        try:
            self.stepper.step(working=working)
            if (losses := self._store.losses) != self._losses:
                # The log may have forgotten that attempts of this node have ended.
                rescue(self._store, self._executor, self.workers.has, own_too=True)
                self._losses = losses
        except StoreUnavailable as error:
            self.health.failed(error.message)
            time.sleep(_RETRY_SECONDS)
            return False
        self.health.stepped(self._clock.instant(), in_touch=self.stepper.role.in_touch)
        return True

    def _make_way(self) -> None:
        """For a program that makes many changes, each of which would cost a step for nothing."""
        if self.stepper.idle_steps > _IDLE_STEPS and not self.workers.busy:
            until_due = (self.stepper.liveness.meant_to_wake - self._clock.instant()) / SECOND
            time.sleep(max(0, min(until_due, POLL_SECONDS)))

    def _sleep(self, interrupted: Callable[[], bool]) -> None:
        """Return when there may be something to do."""
        # A quick body ends sooner than the log is read. A statement then waits one poll at most.
        liveness, may_look = self.stepper.liveness, not self.workers.busy
        quiet_from = time.monotonic() + _QUIET_AFTER_SECONDS
        while True:
            self._wakeup.clear()
            now = self._clock.instant()
            if self._step_requested or liveness.is_due(now) or self.workers.has_news():
                self._step_requested = False
                return
            if (may_look and self._log_moved()) or interrupted():
                return
            may_look = True
            poll = POLL_SECONDS if time.monotonic() < quiet_from else _QUIET_POLL_SECONDS
            self._wakeup.wait(min((liveness.meant_to_wake - now) / SECOND, poll))

    def _log_moved(self) -> bool:
        self.health.trying()
        try:
            head = self._store.head()
        except KalendsError:
            return True  # the next step reports it
        self.health.answered()
        return head != self.stepper.head
