"""The `JobRun` aggregate: the attempts of one firing.

WAITING -> RUNNING [-> AWAITING] -> CLOSED
   ^----------'------------'  a failure with a retry left; a waiting run can also be called off
"""

from typing import Any, Self

from msgspec.structs import replace

from kalends.domain.actors import Change, Trigger
from kalends.domain.base import Aggregate
from kalends.domain.errors import Code, KalendsError
from kalends.domain.instants import SECOND, Instant, to_instant
from kalends.domain.jobs.aggregate import ScheduledExecution
from kalends.domain.jobs.causes import Admission
from kalends.domain.jobs.firing import DueFiring
from kalends.domain.jobs.policies import Deferral
from kalends.domain.runs import events
from kalends.domain.runs.children import ShardTally
from kalends.domain.runs.events import ChildOf, Phase
from kalends.domain.runs.outcome import Outcome, OutcomeReport
from kalends.domain.system.shards import Shard


class JobRun(Aggregate):
    TOPIC = "run"

    def __init__(self, opened: events.Opened) -> None:
        self.may_be_late = opened.may_be_late
        self.job_id, self.job_name, self.revision = opened.job_id, opened.job_name, opened.revision
        self.slot, self.trigger, self.parameters = opened.slot, opened.trigger, opened.parameters
        self.child_of, self.is_parent, self.failed = opened.child_of, False, False
        self.approval_id, self.awaits_outcome, self.unsent = opened.approval_id, False, False
        self.last_started = 0  # the number of the latest attempt that did
        self.started_at: Instant = 0
        self.reports: list[events.OutcomeReported] = []
        self.shards: ShardTally | None = None
        self.attempt, self.phase = 1, Phase.WAITING
        self.waiting_for: tuple[str, ...] = ()
        self.outcome: Outcome | None = None
        self.stop_outcome: Outcome | None = None
        self.stuck_outcome: Outcome | None = None

    @classmethod
    def open(
        cls,
        job: ScheduledExecution,
        firing: DueFiring,
        admission: Admission,
        now: Instant,
        children: int = 0,
        *,
        unsent: bool = False,
    ) -> Self:
        fields = _opening(job, firing.slot, firing.trigger)
        fields |= {"parameters": firing.parameters, "approval_id": firing.approval_id}
        if job.definition.ends_as_it_fires:
            return cls._begin(events.HandedOff, firing.run_id, now, **fields)
        return cls._begin(
            events.Queued,
            firing.run_id,
            now,
            **fields,
            waiting_for=admission.waiting_for,
            deadline=admission.deadline,
            behind=admission.overlap.behind,
            priority=job.definition.priority,
            pools=() if children else job.definition.pools,
            children=children,
            awaits_outcome=job.definition.awaits_outcome and not children,
            unsent=unsent,
            node_labels=() if children else job.definition.node_labels,
        )

    def open_child(
        self, id: str, job: ScheduledExecution, shard: Shard, deadline: Instant | None, now: Instant
    ) -> Self:
        """It waits until this run has started."""
        return self._begin(
            events.Queued,
            id,
            now,
            **_opening(job, self.slot, self.trigger),
            child_of=ChildOf(self.id, replace(shard, labels=()), job.definition.partition is None),
            node_labels=job.definition.node_labels,
            deadline=deadline,
            behind=self.id,
            priority=job.definition.priority,
            pools=job.definition.pools,
            awaits_outcome=job.definition.awaits_outcome,
        )

    @property
    def state(self) -> str:
        if self.phase is Phase.CLOSED and self.outcome is not None:
            return self.outcome.state
        return "PENDING" if self.phase is Phase.WAITING else "RUNNING"

    @property
    def firing(self) -> DueFiring:
        """For the fate of a hand-off that was queued."""
        return DueFiring(self.id, self.slot, self.trigger, self.parameters, True, self.approval_id)

    @property
    def reported(self) -> OutcomeReport | None:
        """What stands for the present attempt."""
        return next(
            (e.report for e in self.reports if e.stands and e.attempt == self.attempt), None
        )

    def is_running(self, attempt: int) -> bool:
        return self.phase is Phase.RUNNING and self.attempt == attempt

    def wait_for(self, names: tuple[str, ...], now: Instant) -> None:
        if names != self.waiting_for:
            self._record(events.WaitChanged, now, waiting_for=names)

    def postpone(self, deferral: Deferral, now: Instant) -> None:
        self._record(
            events.Postponed, now, until=deferral.until or now, detail=deferral.denial.detail
        )

    def start(self, node_id: str | None, now: Instant, host: str | None = None) -> None:
        self._require(Phase.WAITING, self.attempt)
        self._record_attempt(events.Started, now, node_id=node_id, host=host)

    def await_outcome(self, timeout: int | None, now: Instant) -> None:
        self._require(Phase.RUNNING, self.attempt)
        until = None if timeout is None else self.started_at + timeout * SECOND
        self._record(events.OutcomeAwaited, now, attempt=self.attempt, until=until)

    def note_report(self, report: OutcomeReport, attempt: int, now: Instant) -> bool:
        """Whether it stands."""
        under_way = self.state == "RUNNING" and attempt == self.attempt
        stands = under_way and self.reported is None
        self._record_attempt(events.OutcomeReported, now, attempt, report=report, stands=stands)
        return stands

    def finish(
        self, attempt: int, outcome: Outcome, retry_at: Instant | None, now: Instant
    ) -> None:
        """Only the current attempt may record an outcome. `retry_at` is what the policy offers."""
        self._require(Phase.AWAITING if self.phase is Phase.AWAITING else Phase.RUNNING, attempt)
        if outcome.error is None or not outcome.error.is_retried or self.stop_outcome is not None:
            retry_at = None
        self._record_attempt(events.Finished, now, outcome=outcome, retry_at=retry_at)
        if retry_at is not None:
            self._record_attempt(events.RetryQueued, now, attempt + 1, not_before=retry_at)

    def finish_as_parent(self, shards: ShardTally, outcome: Outcome, now: Instant) -> None:
        started = self.phase is Phase.RUNNING
        self._record_attempt(events.Finished, now, outcome=outcome, started=started, shards=shards)

    def call_off(self, outcome: Outcome, now: Instant, change: Change | None = None) -> None:
        """Close the run, or ask its body to stop. A parent ends with its children."""
        if self.phase is Phase.RUNNING or self.is_parent:
            if self.stop_outcome is None:
                self._record(events.StopRequested, now, outcome=outcome, change=change)
            return
        if self.phase is Phase.AWAITING:
            self._record_attempt(events.Finished, now, outcome=outcome, change=change)
            return
        self._require(Phase.WAITING, self.attempt)
        if self.outcome is not None:
            failure = f"attempt {self.attempt - 1} had failed: {self.outcome.message}"
            outcome = replace(outcome, message=f"{outcome.message}; {failure}")
        self._record_attempt(events.Finished, now, outcome=outcome, started=False, change=change)

    def rewind(self, now: Instant) -> bool:
        """For a run that waits for a retry. False unless a wrong clock has set that."""
        if to_instant(self.modified_on) <= now:
            return False
        self._record(events.RetryRewound, now)
        return True

    def mark_stuck(self, attempt: int, outcome: Outcome, now: Instant) -> None:
        self._require(Phase.RUNNING, attempt)
        self._record(events.Stuck, now, outcome=outcome)

    def _require(self, phase: Phase, attempt: int) -> None:
        if (self.phase, self.attempt) != (phase, attempt):
            raise KalendsError(
                Code.CONFLICT, f"attempt {attempt} of run {self.id} is not {phase.name.lower()}"
            )

    def _record_attempt(
        self, event: type[events.AttemptEvent], now: Instant, attempt: int = 0, **fields: Any
    ) -> None:
        about = {"job_id": self.job_id, "job_name": self.job_name, "child_of": self.child_of}
        if self.may_be_late and event is events.Finished:
            fields["may_be_late"] = True
        self._record(event, now, attempt=attempt or self.attempt, **about, **fields)


def _opening(job: ScheduledExecution, slot: Instant, trigger: Trigger) -> dict[str, Any]:
    return {
        "job_id": job.id,
        "job_name": job.name,
        "revision": job.revision,
        "slot": slot,
        "odate": job.odate(slot),
        "trigger": trigger,
        "once_per_day": job.definition.once_per_day,
        "may_be_late": job.definition.late_after is not None,
    }
