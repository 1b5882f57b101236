"""Rewrites a file's statements so that applying it again, at any time, changes nothing more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kalends.application import drafting
from kalends.application.ports import Transaction
from kalends.domain.definition import OnCompletion
from kalends.domain.errors import Code, KalendsError
from kalends.domain.instants import Instant
from kalends.domain.job import ScheduledExecution
from kalends.domain.schedule import At, Timetable
from kalends.domain.standing import State
from kalends.domain.values import name_key
from kalends.domain.windows import OneOff
from kalends.language import statements as s
from kalends.language.literals import Absolute, FromNow, Timestamp


def net_effect(commands: Sequence[s.Command]) -> list[s.Command]:
    """What the statements leave each job, window and setting as. The rest are refused."""
    net: dict[tuple[str, str], s.Command] = {}
    for command in commands:
        match command:
            case s.CreateJob():
                key = ("job", name_key(command.name.text))
                if not command.if_not_exists or not isinstance(net.get(key), s.CreateJob):
                    net[key] = replace(command, or_replace=not command.if_not_exists)
            case s.AlterJob(if_revision=None) if "name" not in command.clauses:
                key = ("job", name_key(command.name.text))
                if not isinstance(created := net.get(key), s.CreateJob):
                    raise _unsafe(command, "Declare the whole job with CREATE JOB.")
                clauses = _merged(created.clauses, command.clauses)
                net[key] = replace(
                    created, clauses=clauses, reason=command.reason or created.reason
                )
            case s.DropJob():
                net["job", name_key(command.name.text)] = replace(command, if_exists=True)
            case s.CreateWindow():
                net["window", name_key(command.name.text)] = replace(command, or_replace=True)
            case s.AlterSetting():
                net["setting", command.name] = command
            case _:
                raise _unsafe(command, "Run it with kalends sql.")
    return list(net.values())


def against_the_store(tx: Transaction, commands: Sequence[s.Command]) -> Iterator[s.Command]:
    """Leave be what has happened since the file was first applied."""
    jobs = [command for command in commands if isinstance(command, s.CreateJob)]
    spent = {name_key(job.name.text) for job in jobs if _has_run_its_course(tx, job)}
    for command in commands:
        if isinstance(command, s.CreateWindow):
            yield _with_window_times_kept(tx, command)
        elif isinstance(command, s.AlterSetting) and command.name == "enabled":
            # Only a person lifts an emergency stop, or the hold on a restored store.
            if tx.system.overrides.get("enabled") is not False:
                yield command
        elif not isinstance(command, s.CreateJob):
            yield command
        elif name_key(command.name.text) not in spent:
            clauses = dict(command.clauses)
            if listed := clauses.get("depends_on"):
                left = [name for name in listed.value if name_key(name.text) not in spent]
                clauses["depends_on"] = listed._replace(value=left)
            job_id = tx.catalog.job_id(command.name.text)
            job = None if job_id is None else tx.job(job_id)
            if job is not None:
                _keep_times(clauses, job)
            if "state" in clauses and _is_outdated(tx, clauses, job):
                del clauses["state"]
            archived = job is not None and job.status.effective is State.ARCHIVED
            yield replace(command, clauses=clauses, if_not_exists=command.if_not_exists or archived)


def _merged(declared: s.Clauses, changes: s.Clauses) -> s.Clauses:
    replaced = ("starts", "ends") if "schedule" in changes else ()
    merged = {key: clause for key, clause in declared.items() if key not in replaced} | changes
    return {key: clause for key, clause in merged.items() if clause.value is not s.RESET}


def _has_run_its_course(tx: Transaction, command: s.CreateJob) -> bool:
    """ON COMPLETION DROP removed it, and making it anew would fire it again."""
    name, clauses = command.name.text, command.clauses
    if "on_completion" not in clauses or clauses["on_completion"].value is not OnCompletion.DROP:
        return False
    if tx.catalog.job_id(name) is not None or not tx.catalog.ran_its_course(name):
        return False
    if any(_is_relative(clauses[key].value) for key in ("schedule", "ends") if key in clauses):
        return True
    schedule = drafting.draft_schedule(clauses, None, tx.now)
    timetable = Timetable(schedule, drafting.draft_zone(clauses, None), tx.now)
    return timetable.first_from(tx.now + 1) is None


def _keep_times(clauses: s.Clauses, job: ScheduledExecution) -> None:
    """NOW was read when the file was first applied."""
    was = job.definition.schedule
    times = (
        {"schedule": was.time} if isinstance(was, At) else {"starts": was.starts, "ends": was.ends}
    )
    for key, instant in times.items():
        if key in clauses and instant is not None and _is_relative(clauses[key].value):
            clauses[key] = clauses[key]._replace(value=_fixed(instant))


def _is_outdated(tx: Transaction, clauses: s.Clauses, job: ScheduledExecution | None) -> bool:
    """Whether the declared state is a pause that has been served, or would undo an operator's."""
    state, until = clauses["state"].value
    if until is None:
        return job is not None and (job.status.state, state) == (State.PAUSED, State.ENABLED)
    if _is_relative(until):
        return job is not None
    return bool(until.resolve(drafting.draft_zone(clauses, None), tx.now) <= tx.now)


def _with_window_times_kept(tx: Transaction, command: s.CreateWindow) -> s.CreateWindow:
    window = tx.system.windows.get(name_key(command.name.text))
    if window is None or not isinstance(window.span, OneOff) or not isinstance(command.span, tuple):
        return command
    start, end = (
        _fixed(instant) if _is_relative(typed) else typed
        for typed, instant in zip(command.span, (window.span.start, window.span.end), strict=True)
    )
    return replace(command, span=(start, end))


def _is_relative(value: object) -> bool:
    return isinstance(value, Timestamp) and isinstance(value.value, FromNow)


def _fixed(instant: Instant) -> Timestamp:
    return Timestamp(Absolute("", instant, utc_offset=0))


def _unsafe(command: s.Command, hint: str) -> KalendsError:
    message = "this statement is not safe to repeat, so it cannot be applied"
    return KalendsError(Code.REFUSED, message, hint=hint, offset=command.offset)
