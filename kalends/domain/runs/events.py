"""The events of a run. Those that are published name their job, so that they stand alone."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from msgspec import field

from kalends.domain.actors import SCHEDULED, Change, Trigger
from kalends.domain.base import Event, First, Published
from kalends.domain.instants import Instant
from kalends.domain.placement import NodeLabels
from kalends.domain.run_values import RunValues
from kalends.domain.runs.children import ShardTally
from kalends.domain.runs.outcome import Outcome, OutcomeReport
from kalends.domain.system.shards import Shard
from kalends.domain.values import Value

if TYPE_CHECKING:
    from kalends.domain.runs.aggregate import JobRun


class Phase(Enum):
    WAITING = auto()
    RUNNING = auto()
    AWAITING = auto()  # its outcome, which another system will report
    CLOSED = auto()


class ChildOf(Value, frozen=True):
    """A child run's parent, and its shard as that stood at the firing, without the labels.

    For one that is `on_a_node`, the shard stands for that node, and has its key as its id.
    """

    parent_id: str
    shard: Shard
    on_a_node: bool = False


class AttemptEvent(Event, frozen=True, kw_only=True):
    job_id: str
    job_name: str
    attempt: int = 1
    child_of: ChildOf | None = None


class Opened(First, AttemptEvent, frozen=True, kw_only=True):
    originator_topic: str = "run"
    revision: int
    slot: Instant
    odate: str
    trigger: Trigger = SCHEDULED
    once_per_day: bool = False
    parameters: RunValues = field(default_factory=dict)  # a child has its parent's
    approval_id: str | None = None
    may_be_late: bool = False  # its job has LATE AFTER


class Queued(Opened, Published, frozen=True, kw_only=True):
    TOPIC = "run.queued"
    waiting_for: tuple[str, ...] = ()  # the names of the jobs that it depends on, still to complete
    behind: str | None = None  # the run that must end first
    deadline: Instant | None = None
    priority: int = 0
    pools: tuple[str, ...] = ()
    children: int = 0  # a parent runs no body, and lasts until they have all ended
    awaits_outcome: bool = False
    unsent: bool = False  # a hand-off, whose `triggered` comes as it starts
    node_labels: NodeLabels = ()

    def apply(self, run: "JobRun") -> None:
        run.waiting_for, run.is_parent = self.waiting_for, self.children > 0
        run.awaits_outcome, run.unsent = self.awaits_outcome, self.unsent


class HandedOff(Opened, frozen=True, kw_only=True):
    """The whole life of the run of a job with no body."""

    TOPIC = "run.handed_off"

    def apply(self, run: "JobRun") -> None:
        run.phase, run.outcome, run.attempt = Phase.CLOSED, Outcome(), 0


class WaitChanged(Event, frozen=True, kw_only=True):
    TOPIC = "run.wait_changed"
    waiting_for: tuple[str, ...] = ()

    def apply(self, run: "JobRun") -> None:
        run.waiting_for = self.waiting_for


class Started(AttemptEvent, Published, frozen=True, kw_only=True):
    TOPIC = "run.started"
    node_id: str | None  # a parent and a hand-off have none
    host: str | None = None

    def apply(self, run: "JobRun") -> None:
        run.phase, run.started_at, run.unsent = Phase.RUNNING, self.at, False
        run.last_started = self.attempt


class OutcomeAwaited(Event, frozen=True, kw_only=True):
    """The attempt has been sent, and is on no node any more. At `until` it times out."""

    TOPIC = "run.outcome_awaited"
    attempt: int
    until: Instant | None = None

    def apply(self, run: "JobRun") -> None:
        run.phase = Phase.AWAITING


class OutcomeReported(AttemptEvent, Published, frozen=True, kw_only=True):
    """An attempt's first report `stands`, unless it comes after the attempt has ended."""

    TOPIC = "run.outcome_reported"
    report: OutcomeReport
    stands: bool

    @property
    def made_by(self) -> Change:
        return self.report.change

    def apply(self, run: "JobRun") -> None:
        run.reports.append(self)


class Finished(AttemptEvent, Published, frozen=True, kw_only=True):
    """An attempt's end. Unless `retry_at` is set, it is the run's end too."""

    TOPIC = "run.finished"
    outcome: Outcome
    started: bool = True
    retry_at: Instant | None = None
    change: Change | None = None  # the statement that called off a waiting run
    shards: ShardTally | None = None  # of a parent
    may_be_late: bool = False

    @property
    def fails_the_run(self) -> bool:
        """A called-off retry counts: a job that fails faster than it retries has no other end."""
        if self.shards is not None and self.shards.any_failed:
            return True
        retry_called_off = not self.started and self.attempt > 1
        return self.retry_at is None and (self.outcome.state == "FAILED" or retry_called_off)

    def apply(self, run: "JobRun") -> None:
        run.phase, run.outcome, run.stuck_outcome = Phase.CLOSED, self.outcome, None
        run.failed, run.shards = self.fails_the_run, self.shards


class RetryQueued(AttemptEvent, Published, frozen=True, kw_only=True):
    TOPIC = "run.retry_queued"
    not_before: Instant

    def apply(self, run: "JobRun") -> None:
        run.phase, run.attempt = Phase.WAITING, self.attempt


class Postponed(Event, frozen=True, kw_only=True):
    """A window forbids the attempt, and the job waits for windows."""

    TOPIC = "run.postponed"
    until: Instant
    detail: str


class StopRequested(Event, frozen=True, kw_only=True):
    """The running attempt or the children are to be stopped. It then ends with `outcome`."""

    TOPIC = "run.stop_requested"
    outcome: Outcome
    change: Change | None = None

    def apply(self, run: "JobRun") -> None:
        run.stop_outcome = self.outcome


class Stuck(Event, frozen=True, kw_only=True):
    """The body ignores the request to stop. It ends with `outcome` once it returns."""

    TOPIC = "run.stuck"
    outcome: Outcome

    def apply(self, run: "JobRun") -> None:
        run.stuck_outcome = self.outcome


class RetryRewound(Event, frozen=True, kw_only=True):
    """RESET WATERMARKS found its retry set by a clock that was ahead. It is due now."""

    TOPIC = "run.retry_rewound"
