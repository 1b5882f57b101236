"""What the passing of time does to a declaration: NOW is read once, and schedules run out."""

from dataclasses import replace

from kalends.application import drafting
from kalends.application.ports import Transaction
from kalends.domain.definition import OnCompletion
from kalends.domain.instants import Instant
from kalends.domain.job import ScheduledExecution
from kalends.domain.schedule import At, Timetable
from kalends.domain.values import name_key
from kalends.domain.windows import OneOff
from kalends.language import statements as s
from kalends.language.literals import Absolute, FromNow, Timestamp


def has_run_its_course(tx: Transaction, command: s.CreateJob) -> bool:
    """ON COMPLETION DROP removed it, and making it anew would fire it again."""
    name, clauses = command.name.text, command.clauses
    if "on_completion" not in clauses or clauses["on_completion"].value is not OnCompletion.DROP:
        return False
    if tx.catalog.job_id(name) is not None or not tx.catalog.ran_its_course(name):
        return False
    if any(is_relative(clauses[key].value) for key in ("schedule", "ends") if key in clauses):
        return True
    return _timetable(tx, clauses).first_from(tx.now + 1) is None


def ended_before_it_was_made(tx: Transaction, command: s.CreateJob) -> bool:
    if "ends" not in command.clauses or tx.catalog.job_id(command.name.text) is not None:
        return False
    schedule = (timetable := _timetable(tx, command.clauses)).schedule
    assert not isinstance(schedule, At), "drafting refuses ENDS with AT"
    had_slots = Timetable(schedule, timetable.zone, None if schedule.starts else 0).first_from(0)
    return had_slots is not None and timetable.first_from(tx.now) is None


def keep_job_times(clauses: s.Clauses, job: ScheduledExecution) -> None:
    was = job.definition.schedule
    times = (
        {"schedule": was.time} if isinstance(was, At) else {"starts": was.starts, "ends": was.ends}
    )
    for key, instant in times.items():
        if key in clauses and instant is not None and is_relative(clauses[key].value):
            clauses[key] = clauses[key]._replace(value=fixed(instant))


def with_window_times_kept(tx: Transaction, command: s.CreateWindow) -> s.CreateWindow:
    window = tx.system.windows.get(name_key(command.name.text))
    if window is None or not isinstance(window.span, OneOff) or not isinstance(command.span, tuple):
        return command
    start, end = (
        fixed(instant) if is_relative(typed) else typed
        for typed, instant in zip(command.span, (window.span.start, window.span.end), strict=True)
    )
    return replace(command, span=(start, end))


def is_relative(value: object) -> bool:
    return isinstance(value, Timestamp) and isinstance(value.value, FromNow)


def fixed(instant: Instant) -> Timestamp:
    return Timestamp(Absolute("", instant, utc_offset=0))


def _timetable(tx: Transaction, clauses: s.Clauses) -> Timetable:
    schedule = drafting.draft_schedule(clauses, None, tx.now)
    anchor = None if "starts" in clauses else tx.now
    return Timetable(schedule, drafting.draft_zone(clauses, None), anchor)
