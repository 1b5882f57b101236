"""Tells the process's log what the scheduler has just committed."""

import logging
from collections.abc import Iterable

from kalends.domain import job_events, run_events
from kalends.domain.event import Event
from kalends.domain.instants import iso
from kalends.language.wording import counted

log = logging.getLogger("kalends.scheduler")


def narrate(events: Iterable[Event]) -> None:
    for event in events:
        match event:
            case job_events.Triggered() if log.isEnabledFor(logging.INFO):
                log.info("%s fired for %s", event.job_name, iso(event.slot))
            case job_events.Missed():
                log.warning("%s missed %s: %s", event.job_name, iso(event.slot), event.detail)
            case job_events.GapFound():
                log.warning(
                    "%s has a gap of %s, %s to %s: no scheduler was there",
                    event.job_name,
                    counted(event.slot_count, "slot"),
                    iso(event.first_slot),
                    iso(event.last_slot),
                )
            case run_events.Queued(waiting_for=[_, *_]):
                log.info("%s waits for %s", event.job_name, ", ".join(event.waiting_for))
            case run_events.Finished():
                _narrate_end(event)
            case run_events.Stuck():
                log.warning(
                    "run %s is stuck: %s, but its procedure has not returned. Have it watch"
                    " context.cancelled",
                    event.originator_id,
                    event.outcome.message,
                )


def _narrate_end(event: run_events.Finished) -> None:
    name, run_id, outcome = event.job_name, event.originator_id, event.outcome
    if outcome.error is None:
        log.info("%s completed (run %s)", name, run_id)
    elif outcome.error.is_cancellation:
        log.warning("%s was called off: %s (run %s)", name, outcome.message, run_id)
    else:
        then = "no retry follows" if event.retry_at is None else f"retry at {iso(event.retry_at)}"
        text = "%s failed on attempt %d: %s; %s (kalends logs %s)"
        log.warning(text, name, event.attempt, outcome.message, then, run_id)
