"""The `ScheduledExecution` aggregate: a job's definition, its state and its cursor.

Every slot's fate is an event of this aggregate, so the version check lets no slot have two.
"""

from itertools import islice
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from kalends.domain.actors import Caused, Change, Scheduled
from kalends.domain.base import Aggregate
from kalends.domain.instants import SECOND, Instant
from kalends.domain.jobs import events
from kalends.domain.jobs.definition import Definition
from kalends.domain.jobs.firing import DueFiring
from kalends.domain.jobs.policies import LONGEST_CATCH_UP, Deferral, Denial, Permit, jitter
from kalends.domain.jobs.status import Cursor, State, Status, due_at
from kalends.domain.schedules.timetable import At, Every, Timetable
from kalends.domain.schedules.zones import local_date

# An AT time this little in the past still fires: typing it took a moment.
AT_GRACE = 60 * SECOND


class ScheduledExecution(Aggregate):
    TOPIC = "job"

    class Snapshot(Struct):
        definition: Definition
        status: Status
        cursor: Cursor
        revision: int
        dropped: bool
        succeeded: dict[str, str]
        basis: events.Basis

    def __init__(self, first: events.Created) -> None:
        self.definition, self.status, self.cursor = first.definition, first.status, first.cursor
        self.revision, self.dropped, self.basis = 1, False, events.Basis(1, first.change)
        # The run of each followed job that has succeeded since this one last fired, oldest first.
        self.succeeded: dict[str, str] = {}

    @classmethod
    def create(
        cls, id: str, definition: Definition, status: Status, change: Change, now: Instant
    ) -> Self:
        cursor = _seek(id, definition, _fresh_cursor(definition, now))
        fields = {"definition": definition, "status": status, "cursor": cursor, "change": change}
        return cls._begin(events.Created, id, now, revision=1, **fields)

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def timetable(self) -> Timetable:
        return self.definition.timetable(self.cursor.anchor)

    def odate(self, slot: Instant) -> str:
        return local_date(self.definition.zone, slot).isoformat()

    def due_slot(self, through: Instant) -> Instant | None:
        """The next slot, if its time has come."""
        due = due_at(self.status, self.cursor)
        return self.cursor.next_slot if due is not None and due <= through else None

    def latest_slot(self, through: Instant) -> Instant | None:
        """The last slot of the job's life at or before `through`, whatever its fate."""
        next_slot, watermark = self.cursor.next_slot, self.cursor.watermark
        if next_slot is not None and next_slot <= through:
            return self.timetable.last_within(next_slot, through + 1)
        if watermark is None or watermark <= through:
            return watermark
        # An earlier schedule's slots are not kept. `through` itself is the cautious answer.
        return self.timetable.last_within(self.cursor.since, through + 1) or through

    def keeps_overdue_slots(self, definition: Definition, now: Instant) -> bool:
        """Whether it has only another calendar, which names the same slots up to `now`."""
        first, old, new = (
            self.cursor.next_slot,
            self.timetable,
            definition.timetable(self.cursor.anchor),
        )
        if (
            first is None
            or not self.status.may_fire
            or not definition.same_schedule(self.definition)
        ):
            return False
        if old.count(first, now) != new.count(first, now):
            return False
        pairs = zip(old.slots(first, now), new.slots(first, now), strict=True)
        return first < now and all(a == b for a, b in islice(pairs, LONGEST_CATCH_UP))

    def revise(self, definition: Definition, status: Status, change: Change, now: Instant) -> None:
        """If the schedule or state moves, overdue slots must have their fates, or be kept."""
        if definition == self.definition and status == self.status:
            return
        was, becomes = self.status.effective is State.ARCHIVED, status.effective is State.ARCHIVED
        event = events.Modified if was == becomes else events.Restored if was else events.Archived
        self._record(
            event,
            now,
            revision=self.revision + 1,
            definition=definition,
            status=status,
            cursor=self._cursor_under(definition, now),
            change=change,
            previous_status=self.status,
            previous_definition=None if definition == self.definition else self.definition,
            same_work=definition != self.definition and definition.same_work(self.definition),
        )

    def drop(self, change: Change | None, now: Instant, *, keep_history: bool) -> None:
        cursor = self._cursor_under(self.definition, now)
        self._record(
            events.Dropped,
            now,
            revision=self.revision + (change is not None),
            definition=self.definition,
            cursor=cursor,
            withdrawn=cursor.has_slot and self.status.effective is not State.ARCHIVED,
            keep_history=keep_history,
            change=change,
        )

    def fire(self, firing: DueFiring, permit: Permit, now: Instant) -> None:
        """A scheduled firing is of the next slot. No other uses up a slot."""
        self._accept(events.Triggered, firing, now, **_sending(self.definition, permit))

    def queue_hand_off(self, firing: DueFiring, now: Instant) -> None:
        self._accept(events.HandOffQueued, firing, now)

    def send_hand_off(
        self,
        firing: DueFiring,
        attempt: int,
        fired_under: tuple[int, Definition],
        permit: Permit,
        now: Instant,
    ) -> None:
        """An attempt of a queued hand-off starts, under the revision of its firing."""
        revision, definition = fired_under
        fields = _sending(definition, permit) | {"revision": revision, "target": definition.target}
        self._accept(events.Triggered, firing, now, run_open=True, attempt=attempt, **fields)

    def defer(self, firing: DueFiring, deferral: Deferral, now: Instant) -> None:
        why = {"detail": deferral.denial.detail, "window": deferral.denial.window}
        when = {"until": deferral.until, "deadline": deferral.deadline}
        self._accept(events.Deferred, firing, now, odate=self.odate(firing.slot), **why, **when)

    def miss(
        self,
        firing: DueFiring,
        denial: Denial,
        now: Instant,
        change: Change | None = None,
        *,
        run_open: bool = False,
    ) -> None:
        fields = {"reason": denial.reason, "detail": denial.detail, "window": denial.window}
        if firing.deferred:
            fields["run_id"] = firing.run_id
        advance = self._advance_from(firing.slot + 1) if _uses_slot(firing) else {}
        odate = self.odate(firing.slot)
        self._decide(
            events.Missed,
            firing,
            now,
            odate=odate,
            change=change,
            run_open=run_open,
            **fields,
            **advance,
        )

    def successes_with(self, cause: Caused) -> dict[str, str]:
        others = {id: run for id, run in self.succeeded.items() if id != cause.job_id}
        return others | {cause.job_id: cause.run_id}

    def note_cause(self, cause: Caused, now: Instant) -> None:
        self._record(events.CauseNoted, now, cause=cause)

    def note_late(self, slot: Instant, run_id: str | None, now: Instant) -> None:
        fields = {"slot": slot, "run_id": run_id, "late_after": self.definition.late_after}
        self._record(events.FoundLate, now, job_name=self.name, **fields)

    def record_gap(self, end: Instant, now: Instant) -> None:
        """No scheduler was there for the slots before `end` that have no fate yet."""
        first = self.cursor.next_slot
        if first is None or first >= end:
            return
        self._record(
            events.GapFound,
            now,
            job_name=self.name,
            first_slot=first,
            last_slot=self.timetable.last_within(first, end),
            slot_count=self.timetable.count(first, end),
            late_after=self.definition.late_after,
            **self._advance_from(end),
        )

    def end_pause_if_due(self, group_state: State, now: Instant) -> None:
        until = self.status.until
        if until is not None and until <= now:
            self._record(
                events.PauseEnded,
                now,
                definition=self.definition,
                status=Status.of(State.ENABLED, None, group_state),
                cursor=self._cursor_under(self.definition, until),
            )

    def run_ended(self, run_id: str, now: Instant) -> None:
        if self.cursor.awaiting == run_id:
            cursor = _seek(
                self.id, self.definition, replace(self.cursor, anchor=now, awaiting=None)
            )
            self._record(events.Rescheduled, now, status=self.status, cursor=cursor)

    def rewind(self, now: Instant) -> bool:
        """Forget what happened after `now`, when the clock was wrong. False if nothing did."""
        old = self.cursor
        if max(old.since, old.watermark or 0, old.anchor or 0) <= now:
            return False
        cursor = replace(
            old,
            since=min(old.since, now),
            anchor=None if old.anchor is None else min(old.anchor, now),
            watermark=None,
        )
        cursor = _seek(self.id, self.definition, self._with_fates_through(cursor, now), now + 1)
        self._record(events.Rewound, now, status=self.status, cursor=cursor)
        return True

    def relink(self, job_id: str, name: str | None, now: Instant) -> None:
        definition = self.definition.relinked(job_id, name)
        self._record(events.Relinked, now, definition=definition, status=self.status)

    def _cursor_under(self, definition: Definition, now: Instant) -> Cursor:
        """The cursor that `definition` would have from `now` on."""
        old, was = self.cursor, self.definition
        if not self.status.may_fire and old.next_slot is not None:
            suspended = self.timetable.last_within(old.next_slot, now)
            old = replace(old, watermark=suspended or old.watermark)
        if not definition.same_slots(was):
            fresh = _fresh_cursor(definition, now)
            cursor = replace(
                fresh,
                anchor=old.anchor if _same_beat(was, definition) else fresh.anchor,
                watermark=old.watermark,
                awaiting=old.awaiting if definition.fixed_delay else None,
            )
            # A slot that is waiting out its jitter stays, if the new schedule names it too.
            waiting = old.next_slot if self.status.may_fire else None
            timetable = definition.timetable(cursor.anchor)
            if waiting is not None and (
                list(islice(timetable.slots(waiting, now), 2)) == [waiting]
                or self.keeps_overdue_slots(definition, now)
            ):
                cursor = replace(cursor, since=waiting)
            return _seek(self.id, definition, cursor)
        if self.status.may_fire:
            return replace(old, delay=jitter(self.id, old.next_slot, definition.jitter))
        return _seek(self.id, definition, old, now)

    def _with_fates_through(self, cursor: Cursor, now: Instant) -> Cursor:
        timetable = self.definition.timetable(cursor.anchor)
        return replace(cursor, watermark=timetable.last_within(cursor.since, now + 1))

    def _advance_from(self, start: Instant) -> dict[str, Any]:
        slot = self.timetable.first_from(start)
        return {"next_slot": slot, "delay": jitter(self.id, slot, self.definition.jitter)}

    def _accept(
        self, event: type[events.Accepted], firing: DueFiring, now: Instant, **fields: Any
    ) -> None:
        if _uses_slot(firing):
            waits = self.definition.fixed_delay
            fields |= {"awaits_run": True} if waits else self._advance_from(firing.slot + 1)
        fields |= {"parameters": firing.parameters, "approval_id": firing.approval_id}
        self._decide(event, firing, now, run_id=firing.run_id, **fields)

    def _decide(
        self, event: type[events.Decision], firing: DueFiring, now: Instant, **fields: Any
    ) -> None:
        job = {"job_name": self.name, "revision": self.revision, "target": self.definition.target}
        cause = {"slot": firing.slot, "trigger": firing.trigger, "deferred": firing.deferred}
        if self.definition.late_after is not None:
            fields["late_after"] = self.definition.late_after
        if firing.moved is not None:
            fields["moved"] = firing.moved
        self._record(event, now, **cause, **job | fields)


def _sending(definition: Definition, permit: Permit) -> dict[str, Any]:
    return {
        "window": permit.window,
        "not_after": permit.not_after,
        "labels": definition.labels,
        "awaits_outcome": definition.awaits_outcome,
    }


def _uses_slot(firing: DueFiring) -> bool:
    return isinstance(firing.trigger, Scheduled) and not firing.deferred


def _fresh_cursor(definition: Definition, now: Instant) -> Cursor:
    match definition.schedule:
        case At() if (time := definition.timetable().last_within(now - AT_GRACE, now)) is not None:
            return Cursor(since=time)
        case Every(starts=None):
            return Cursor(since=now, anchor=now)
    return Cursor(since=now, slotless=definition.slotless)


def _same_beat(old: Definition, new: Definition) -> bool:
    """A new ENDS or zone alone does not restart the count of an EVERY."""
    a, b = old.schedule, new.schedule
    return isinstance(a, Every) and isinstance(b, Every) and replace(a, ends=b.ends) == b


def _seek(job_id: str, definition: Definition, cursor: Cursor, start: Instant = 0) -> Cursor:
    """Point the cursor at its first slot from `start` that is past the watermark."""
    start = max(start, cursor.since, 0 if cursor.watermark is None else cursor.watermark + 1)
    timetable = definition.timetable(cursor.anchor)
    slot = None if cursor.awaiting else timetable.first_from(start)
    return replace(cursor, next_slot=slot, delay=jitter(job_id, slot, definition.jitter))
