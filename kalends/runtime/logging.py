"""Logs the events that the scheduler has just committed."""

import logging
from collections.abc import Iterable, Iterator
from logging import INFO, WARNING
from typing import TypeAlias

from kalends.domain.base import Event
from kalends.domain.instants import iso
from kalends.domain.jobs import events as job_events
from kalends.domain.runs import events as run_events
from kalends.language.wording import counted

log = logging.getLogger("kalends.scheduler")


_Line: TypeAlias = tuple[int, Event, str, tuple[object, ...]]


def log_events(events: Iterable[Event]) -> None:
    """The records are copies of one for each level, which is quicker than making each."""
    lines = [line for line in _lines(events) if log.isEnabledFor(line[0])]
    blanks = {
        level: log.makeRecord(log.name, level, "", 0, "", (), None)
        for level in {line[0] for line in lines}
    }
    for number, (level, event, text, values) in enumerate(lines, 1):
        record = object.__new__(type(blanks[level]))
        own = {"msg": text, "args": values, "about": _about(event), "more": number < len(lines)}
        record.__dict__ = vars(blanks[level]) | own
        log.handle(record)


def _lines(events: Iterable[Event]) -> Iterator[_Line]:
    for event in events:
        match event:  # the four events of a plain run come first, since each test takes time
            case run_events.Started():
                pass
            case job_events.Triggered():
                yield _line(INFO, event, "%s fired for %s", event.job_name, iso(event.slot))
            case run_events.Queued():
                if event.waiting_for:
                    yield _line(
                        INFO, event, "%s waits for %s", event.job_name, ", ".join(event.waiting_for)
                    )
            case run_events.Finished() if event.outcome.error is None:
                yield _line(INFO, event, "%s completed (run %s)", _name(event), event.originator_id)
            case run_events.Finished():
                yield _bad_end(event)
            case job_events.Missed():
                text = "%s missed %s: %s"
                yield _line(WARNING, event, text, event.job_name, iso(event.slot), event.detail)
            case job_events.Deferred():
                until = "approved" if event.until is None else iso(event.until)
                yield _line(
                    INFO, event, "%s waits until %s: %s", event.job_name, until, event.detail
                )
            case job_events.GapFound():
                text = "%s has a gap of %s, %s to %s: no scheduler was there"
                span = (iso(event.first_slot), iso(event.last_slot))
                yield _line(
                    WARNING, event, text, event.job_name, counted(event.slot_count, "slot"), *span
                )
            case job_events.FoundLate():
                yield _line(WARNING, event, "%s is late for %s", event.job_name, iso(event.slot))
            case run_events.Stuck():
                text = "run %s is stuck: %s, but its procedure has not returned. Have it watch"
                text += " context.cancelled"
                yield _line(WARNING, event, text, event.originator_id, event.outcome.message)


def _bad_end(event: run_events.Finished) -> _Line:
    name, run_id, outcome = _name(event), event.originator_id, event.outcome
    if outcome.error is not None and outcome.error.is_cancellation:
        return _line(
            WARNING, event, "%s was called off: %s (run %s)", name, outcome.message, run_id
        )
    then = "no retry follows" if event.retry_at is None else f"retry at {iso(event.retry_at)}"
    text = "%s failed on attempt %d: %s; %s (kalends logs %s)"
    return _line(WARNING, event, text, name, event.attempt, outcome.message, then, run_id)


def _name(event: run_events.AttemptEvent) -> str:
    return event.job_name + (f" on shard {event.child_of.shard.name}" if event.child_of else "")


def _line(level: int, event: Event, text: str, *values: object) -> _Line:
    return level, event, text, values


def _about(event: Event) -> dict[str, str | None]:
    """The fields by which a JSON log is searched."""
    about = {"event": event.TOPIC, "job_name": getattr(event, "job_name", None)}
    if event.TOPIC.startswith("run."):
        about["job_run_uuid"] = event.originator_id
    return about
