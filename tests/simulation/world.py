"""The real scheduler and store, stepped by hand on a manual clock, with bodies that take time."""

import threading
import time
from contextlib import ExitStack

from kalends import Kalends, ManualClock, procedure
from kalends.runtime.scheduler import Scheduler
from kalends.wiring import Installation
from tests.simulation.model import moment

FAILURE = "a planned failure"
CONFIG = {
    # The scheduler then wakes only for work, and the world need not stop every ten seconds.
    "scheduler": {"polling_interval_seconds": 86_400, "max_concurrent_jobs": 4},
    "lease_seconds": 600,
    # Their messages are stored, and nothing sends them.
    "channels": {name: {"url": "syslog://"} for name in ("successes", "troubles")},
}


class World:
    def __init__(self, home, start, store=None):
        self.store = store
        self.home, self.clock = home, ManualClock(moment(start))
        self.bodies = []  # (run, attempt) of each body that began
        self.hurried = False  # bodies then succeed at once
        self.answer_all = lambda: False  # in a hurry; it says whether anything waited for it
        self.has_failures = False  # whether their message may be in the store
        self.scheduler, self.agents = None, []
        self._parked = {}
        procedure("work")(self._work)
        self._open()

    @property
    def now(self):
        return self.clock.instant()

    def start(self):
        parts = self.installation
        settings, lease = parts.config.scheduler, parts.config.lease_seconds
        self.scheduler = Scheduler(parts.store, self.clock, parts.executor, settings, lease)
        self._stack.enter_context(parts.store.scheduling(self.scheduler))
        self.scheduler.begin(self.now)
        self.settle()

    def stop(self, *, crash):
        """A crash leaves the running attempts in the log as they are."""
        if crash:
            self.scheduler.abandon()
        self._release(everything=True)
        if not crash:
            self.scheduler.drain(lambda: True)
        self.close()
        self._open()

    def live_until(self, end):
        while self.now < end:
            ends = [due for due, _, _ in self._parked.values()]
            ends += [due for agent in self.agents for due in agent.dues()]
            self.set_clock(min(end, self.scheduler.stepper.liveness.meant_to_wake, *ends))

    def set_clock(self, instant):
        self.clock.set(moment(instant))
        self.settle()

    def settle(self):
        """Step until nothing more can happen at this instant."""
        while self.scheduler is not None:
            workers = self.scheduler.workers
            self._release()
            self._await_bodies()
            self.scheduler.stepper.step()
            self._await_bodies()
            self._release()
            self._await_bodies()
            if sum(agent.act() for agent in self.agents) or (self.hurried and self.answer_all()):
                continue
            if not workers.has_news() and self.scheduler.stepper.liveness.meant_to_wake > self.now:
                return

    def close(self):
        self._release(everything=True)
        if self.scheduler is not None:
            self.scheduler.close()
        self.scheduler = None
        self._stack.close()

    def _open(self):
        self._stack = ExitStack()
        self.installation = Installation(
            self.home, store=self.store, config=CONFIG, clock=self.clock
        )
        self.kalends = self._stack.enter_context(Kalends(self.installation))

    def _work(self, context, seconds, failures):
        self.bodies.append((context.job_run_uuid, context.attempt))
        if self.hurried:
            return
        if seconds:
            released = threading.Event()
            self._parked[context.job_run_uuid] = (self.now + seconds * 1000, context, released)
            released.wait()
        if context.attempt <= failures:
            self.has_failures = True
            raise RuntimeError(FAILURE)

    def _release(self, *, everything=False):
        for run, (due, context, released) in list(self._parked.items()):
            if everything or self.hurried or due <= self.now or context.cancelled:
                del self._parked[run]
                released.set()

    def _await_bodies(self):
        workers = self.scheduler.workers
        while len(self._parked) + sum(each.returned for each in workers.running()) < workers.busy:
            time.sleep(0.00002)
