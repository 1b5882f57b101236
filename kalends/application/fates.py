"""Each slot of a job with its fate, read from the log, so that retention takes nothing from it."""

from collections.abc import Iterator
from typing import NamedTuple

from kalends.application.ports import Log
from kalends.domain import job_events as events
from kalends.domain.actors import Change, Scheduled
from kalends.domain.definition import Definition
from kalends.domain.instants import Instant, iso
from kalends.domain.schedule import Timetable
from kalends.domain.standing import Cursor, Status


class SlotFate(NamedTuple):
    """`fate` is triggered, missed, gap or suspended. A slot that has none yet is `pending`."""

    scheduled_time: Instant
    fate: str
    detail: str


class _Period(NamedTuple):
    """A stretch of the job's life in which its definition and state stood still."""

    definition: Definition
    status: Status
    cursor: Cursor
    suspended_by: Change

    def slots(self, start: Instant, end: Instant) -> Iterator[Instant]:
        timetable = Timetable(self.definition.schedule, self.definition.zone, self.cursor.anchor)
        return timetable.slots(start, end)

    def suspended(self, start: Instant, end: Instant) -> Iterator[SlotFate]:
        if self.status.may_fire or self.cursor.next_slot is None:
            return
        who, reason = self.suspended_by.actor.author, self.suspended_by.reason
        by_group = self.status.effective is not self.status.state
        detail = f"{f'group {self.definition.group} ' * by_group}{self.status.effective.lower()}"
        detail += f" by {who}" + (f": {reason}" if reason else "")
        for slot in self.slots(max(start, self.cursor.next_slot), end):
            yield SlotFate(slot, "suspended", detail)


def fates(log: Log, job_id: str, start: Instant, end: Instant) -> Iterator[SlotFate]:
    """The slots in [start, end), in the order in which they got their fates."""
    history = log.events_of(job_id)
    first = next(history)
    assert isinstance(first, events.Created)
    period = _Period(first.definition, first.status, first.cursor, first.change)
    next_slot = first.cursor.next_slot
    for event in history:
        if isinstance(event, events.Advance):
            if not isinstance(event, events.Triggered) or isinstance(event.trigger, Scheduled):
                next_slot = event.next_slot
                yield from _decided(event, period, start, end)
        elif isinstance(event, events.Revision | events.Shift | events.Dropped):
            yield from period.suspended(start, min(end, event.at, period.status.until or end))
            if isinstance(event, events.Dropped):
                return
            period, next_slot = _following(period, event), event.cursor.next_slot
    resumes = period.status.until
    yield from period.suspended(start, min(end, resumes or end))
    if next_slot is not None and (period.status.may_fire or resumes is not None):
        for slot in period.slots(max(start, next_slot, resumes or 0), end):
            yield SlotFate(slot, "pending", "no scheduler has come to it yet")


def _following(period: _Period, event: events.Revision | events.Shift) -> _Period:
    if isinstance(event, events.Shift):
        return period._replace(status=event.status, cursor=event.cursor)
    same_suspension = event.status.effective is period.status.effective
    by = period.suspended_by if same_suspension else event.change
    return _Period(event.definition, event.status, event.cursor, by)


def _decided(
    event: events.Advance, period: _Period, start: Instant, end: Instant
) -> Iterator[SlotFate]:
    if isinstance(event, events.GapFound):
        detail = f"no scheduler fired slots from {iso(event.first_slot)} to {iso(event.last_slot)}"
        for slot in period.slots(max(start, event.first_slot), min(end, event.last_slot + 1)):
            yield SlotFate(slot, "gap", detail)
    elif isinstance(event, events.Triggered) and start <= event.slot < end:
        yield SlotFate(event.slot, "triggered", f"run {event.run_id}")
    elif isinstance(event, events.Missed) and start <= event.slot < end:
        yield SlotFate(event.slot, "missed", f"{event.reason}: {event.detail}")
