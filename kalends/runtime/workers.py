"""The threads that run bodies.

Only the scheduler's thread changes `_live`. Any thread may stop attempts, and a worker appends
to `_ended`. An attempt stays in `_live` until its outcome is in the log, so a failed commit loses
nothing. Timeouts go by the monotonic clock, whatever the scheduler's clock does.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from queue import SimpleQueue

from kalends.application.execution import Executor, Report, Stop, Task, run_if_permitted
from kalends.domain.outcome import ErrorKind, Outcome
from kalends.language.printer import duration

# Longer than a process gets between TERM and KILL, so only a thread can become stuck.
STUCK_AFTER_SECONDS = 5


@dataclass(eq=False, slots=True)
class Attempt:
    task: Task
    times_out_at: float
    stop: Stop = field(default_factory=Stop)
    stop_outcome: Outcome | None = None
    stuck_at: float = float("inf")
    stuck: bool = False


class Workers:
    def __init__(self, executor: Executor, wake: Callable[[], None]) -> None:
        self._executor = executor
        self._wake = wake
        self._live: dict[str, Attempt] = {}
        self._ended: deque[tuple[Attempt, Report]] = deque()
        self._inbox: SimpleQueue[Attempt | None] = SimpleQueue()
        self._threads = 0

    @property
    def busy(self) -> int:
        """A stuck attempt has given up its worker."""
        return sum(not attempt.stuck for attempt in self._live.values())

    def has(self, run_id: str) -> bool:
        return run_id in self._live

    def alive(self) -> frozenset[str]:
        return frozenset(self._live)

    def all_over(self) -> bool:
        """Whether every attempt has ended or is stuck, recorded or not."""
        ended, now = {attempt for attempt, _ in self.ended()}, time.monotonic()
        return all(each in ended or now >= each.stuck_at for each in self._live.values())

    def launch(self, task: Task) -> None:
        timeout = task.definition.timeout or float("inf")
        self._live[task.run_id] = attempt = Attempt(task, time.monotonic() + timeout)
        if self._threads < len(self._live):
            # Daemons, so that a stuck body cannot keep the process from exiting.
            threading.Thread(target=self._work, name="kalends-worker", daemon=True).start()
            self._threads += 1
        self._inbox.put(attempt)

    def stop(self, run_id: str, outcome: Outcome) -> None:
        attempt = self._live.get(run_id)
        if attempt is not None and attempt.stop_outcome is None:
            attempt.stop_outcome = outcome
            attempt.stuck_at = time.monotonic() + STUCK_AFTER_SECONDS
            attempt.stop.request()

    def stop_all(self, outcome: Outcome) -> None:
        for run_id in self._live.copy():
            self.stop(run_id, outcome)

    def enforce_timeouts(self) -> None:
        now = time.monotonic()
        for run_id, attempt in self._live.items():
            if now >= attempt.times_out_at:
                limit = duration(attempt.task.definition.timeout or 0)
                self.stop(run_id, Outcome(ErrorKind.TIMEOUT, f"timed out after {limit}"))

    def ended(self) -> list[tuple[Attempt, Report]]:
        return list(self._ended.copy())

    def newly_stuck(self) -> list[Attempt]:
        now = time.monotonic()
        return [each for each in self._live.values() if not each.stuck and now >= each.stuck_at]

    def has_news(self) -> bool:
        return bool(self._ended or self.newly_stuck())

    def recorded(self, ended: int, stuck: list[Attempt]) -> None:
        for _ in range(ended):
            del self._live[self._ended.popleft()[0].task.run_id]
        for attempt in stuck:
            attempt.stuck = True

    def close(self) -> None:
        for _ in range(self._threads):
            self._inbox.put(None)
        self._threads = 0

    def _work(self) -> None:
        while (attempt := self._inbox.get()) is not None:
            # The node that rescued the last attempt could end only what was on its own host.
            if attempt.task.follows_lost_attempt:
                self._executor.reap(replace(attempt.task, attempt=attempt.task.attempt - 1))
            report = run_if_permitted(self._executor, attempt.task, attempt.stop)
            if report.outcome.error is ErrorKind.CANCELLED and attempt.stop_outcome is not None:
                report = Report(attempt.stop_outcome, report.output)
            self._ended.append((attempt, report))
            self._wake()
