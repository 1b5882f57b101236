"""The events of a job. Each stores its outcome, the next slot included."""

from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import field
from msgspec.structs import replace

from kalends.domain.actors import SCHEDULED, Caused, Change, Scheduled, Trigger
from kalends.domain.base import Event, First, Published
from kalends.domain.instants import Instant
from kalends.domain.jobs.definition import Definition, Target
from kalends.domain.jobs.status import Cursor, Status
from kalends.domain.run_values import RunValues
from kalends.domain.schedules.calendars import MovedSlot
from kalends.domain.values import Value

if TYPE_CHECKING:
    from kalends.domain.jobs.aggregate import ScheduledExecution


WAITS_ITS_TURN = "its run waits for its turn"


class MissReason(StrEnum):
    OVERLAP = "overlap"
    BACKLOG = "backlog"
    DEADLINE = "deadline"
    WINDOW = "window"
    DEPENDENCY = "dependency"
    ALREADY_COMPLETED = "already_completed"
    PERMISSION = "permission"
    APPROVAL = "approval"
    PARAMETER = "parameter"
    CANCELLED = "cancelled"
    SUSPENDED = "suspended"  # not for a slot that comes meanwhile, which has no event


class Basis(Value, frozen=True):
    """The last revision that changed what the job does or when. An approval is of that one."""

    revision: int
    change: Change


class Revision(Event, frozen=True, kw_only=True):
    """A statement's change, with the whole job as it then stands."""

    revision: int
    definition: Definition
    status: Status
    cursor: Cursor
    change: Change

    @property
    def changes_the_work(self) -> bool:
        return True

    def apply(self, job: "ScheduledExecution") -> None:
        job.definition, job.revision = self.definition, self.revision
        job.status, job.cursor = self.status, self.cursor
        if self.changes_the_work:
            job.basis = Basis(self.revision, self.change)
        if job.succeeded:
            followed = {other.job_id for other in self.definition.follows}
            job.succeeded = {id: run for id, run in job.succeeded.items() if id in followed}


class Created(First, Revision, Published, frozen=True, kw_only=True):
    TOPIC = "job.created"
    originator_topic: str = "job"


class Amendment(Revision, frozen=True, kw_only=True):
    previous_status: Status
    previous_definition: Definition | None = None  # None if only the status changed
    same_work: bool = False  # the definition changed, but not what the job does or when

    @property
    def changes_the_work(self) -> bool:
        return self.previous_definition is not None and not self.same_work


class Modified(Amendment, Published, frozen=True, kw_only=True):
    TOPIC = "job.modified"


class Archived(Amendment, Published, frozen=True, kw_only=True):
    TOPIC = "job.archived"


class Restored(Amendment, Published, frozen=True, kw_only=True):
    TOPIC = "job.restored"


class Dropped(Event, Published, frozen=True, kw_only=True):
    """`change` is None for ON COMPLETION DROP. `withdrawn` says that a slot was still to come."""

    TOPIC = "job.dropped"
    revision: int
    definition: Definition
    cursor: Cursor
    withdrawn: bool
    keep_history: bool
    change: Change | None = None

    def apply(self, job: "ScheduledExecution") -> None:
        job.revision, job.dropped = self.revision, True


class Advance(Event, frozen=True, kw_only=True):
    """Gives slots their fate, and says which slot comes next."""

    job_name: str
    next_slot: Instant | None = None
    delay: int = 0
    late_after: int | None = None

    @property
    def watermark(self) -> Instant:
        raise NotImplementedError

    @property
    def moves_cursor(self) -> bool:
        return True

    def apply(self, job: "ScheduledExecution") -> None:
        since, anchor = job.cursor.since, job.cursor.anchor
        job.cursor = Cursor(since, anchor, self.next_slot, self.delay, self.watermark)


class Decision(Advance, frozen=True, kw_only=True):
    """The word on one cause of a firing. Only a slot that has just come has a `next_slot`."""

    revision: int
    slot: Instant
    target: Target | None = None
    window: str | None = None  # the change window that allowed or forbade the firing
    trigger: Trigger = SCHEDULED
    deferred: bool = False  # the cause came earlier, and has waited since then
    run_open: bool = False  # it has waited as a run, since a `HandOffQueued`
    moved: MovedSlot | None = None

    @property
    def watermark(self) -> Instant:
        return self.slot

    @property
    def moves_cursor(self) -> bool:
        return isinstance(self.trigger, Scheduled) and not self.deferred

    def apply(self, job: "ScheduledExecution") -> None:
        if self.moves_cursor:
            super().apply(job)
        elif isinstance(self.trigger, Caused) and not self.deferred:
            job.succeeded = {}


class Accepted(Decision, frozen=True, kw_only=True):
    """The cause has a run, now or later."""

    run_id: str
    awaits_run: bool = False
    parameters: RunValues = field(default_factory=dict)
    approval_id: str | None = None

    def apply(self, job: "ScheduledExecution") -> None:
        super().apply(job)
        if self.awaits_run:
            job.cursor = replace(job.cursor, awaiting=self.run_id)


class Triggered(Accepted, Published, frozen=True, kw_only=True):
    TOPIC = "job.triggered"
    not_after: Instant | None = None
    labels: tuple[tuple[str, str], ...] = ()
    awaits_outcome: bool = False
    attempt: int = 1  # each retry of a hand-off tells its target again


class HandOffQueued(Accepted, Published, frozen=True, kw_only=True):
    """Its run waits for its turn. `Triggered` tells the target to go, so comes at the start."""

    TOPIC = "job.hand_off_queued"


class Deferred(Accepted, Published, frozen=True, kw_only=True):
    """The firing waits for a window, an approval, or after an outage for its jitter.

    A `Triggered` or a `Missed` gives its fate.
    """

    TOPIC = "job.deferred"
    odate: str
    until: Instant | None  # None while it waits for its approval
    detail: str
    deadline: Instant | None = None


class Missed(Decision, Published, frozen=True, kw_only=True):
    TOPIC = "job.missed"
    odate: str
    reason: MissReason
    detail: str
    run_id: str | None = None  # the one that a deferred firing would have had
    change: Change | None = None  # the statement that withdrew that firing

    @property
    def is_trouble(self) -> bool:
        return self.reason not in (MissReason.ALREADY_COMPLETED, MissReason.CANCELLED)


class CauseNoted(Event, frozen=True, kw_only=True):
    """One of the jobs that it follows has succeeded, and others are still to."""

    TOPIC = "job.cause_noted"
    cause: Caused

    def apply(self, job: "ScheduledExecution") -> None:
        job.succeeded = job.successes_with(self.cause)


class FoundLate(Event, Published, frozen=True, kw_only=True):
    """LATE AFTER has passed since `slot`, and no run has completed for it."""

    TOPIC = "job.late"
    job_name: str
    slot: Instant
    late_after: int
    run_id: str | None = None


class GapFound(Advance, frozen=True, kw_only=True):
    TOPIC = "job.gap"
    first_slot: Instant
    last_slot: Instant
    slot_count: int

    @property
    def watermark(self) -> Instant:
        return self.last_slot


class Shift(Event, frozen=True, kw_only=True):
    """The job moves on without a statement about it, so it keeps its revision."""

    status: Status
    cursor: Cursor

    def apply(self, job: "ScheduledExecution") -> None:
        job.status, job.cursor = self.status, self.cursor


class PauseEnded(Shift, frozen=True, kw_only=True):
    TOPIC = "job.pause_ended"
    definition: Definition


class Rescheduled(Shift, frozen=True, kw_only=True):
    """The run that an AFTER COMPLETION schedule waited for has ended."""

    TOPIC = "job.rescheduled"


class Rewound(Shift, Published, frozen=True, kw_only=True):
    """ALTER SYSTEM RESET WATERMARKS found the job ahead of the clock."""

    TOPIC = "job.rewound"


class Relinked(Event, frozen=True, kw_only=True):
    """A job that this one depends on or follows was renamed, or went with ON COMPLETION DROP."""

    TOPIC = "job.relinked"
    definition: Definition
    status: Status

    def apply(self, job: "ScheduledExecution") -> None:
        job.definition = self.definition
