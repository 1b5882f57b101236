"""Runs a script: its changes in one transaction, and then its queries."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from kalends.application import dependencies, drafting, job_commands, run_commands, system_commands
from kalends.application.context import Caller, Context, find_job
from kalends.application.execution import Executor
from kalends.application.ids import new_id
from kalends.application.ports import Reading, Store, Table
from kalends.application.queries import Rows
from kalends.application.result import Result
from kalends.domain.definition import Dependency, OnCompletion
from kalends.domain.errors import Code, KalendsError, placed
from kalends.domain.instants import Instant
from kalends.domain.schedule import Timetable
from kalends.domain.values import name_key
from kalends.language import printer
from kalends.language import statements as s
from kalends.language.parser import parse

_HANDLERS: dict[type[s.Command], Callable[[Context, Any], None]] = {
    s.CreateJob: job_commands.create_job,
    s.AlterJob: job_commands.alter_job,
    s.DropJob: job_commands.drop_job,
    s.ArchiveJob: job_commands.archive_job,
    s.RestoreJob: job_commands.restore_job,
    s.AlterGroup: job_commands.alter_group,
    s.ExecuteJob: run_commands.execute_job,
    s.BackfillJob: run_commands.backfill_job,
    s.CancelRun: run_commands.cancel_run,
    s.AlterSetting: system_commands.alter_setting,
    s.ResetWatermarks: system_commands.reset_watermarks,
    s.CreateWindow: system_commands.create_window,
    s.DropWindow: system_commands.drop_window,
}
_ONE_OFF = (s.ExecuteJob, s.BackfillJob, s.CancelRun, s.ResetWatermarks)


class Script:
    """Parsed when it is made, so that a mistake is found before any store is touched.

    With `reapplying`, CREATE replaces what exists, so that the script is safe to repeat.
    """

    def __init__(self, text: str, origin: str | None = None, *, reapplying: bool = False) -> None:
        self._text, self._origin, self._reapplying = text, origin, reapplying
        with self._located():
            statements = parse(text)
            self._commands = [each for each in statements if isinstance(each, s.Command)]
            self._queries = statements[len(self._commands) :]
            for command in self._commands:
                if reapplying and isinstance(command, _ONE_OFF):
                    message = "this statement is not safe to repeat, so it cannot be applied"
                    hint = "Run it with kalends sql."
                    raise KalendsError(Code.REFUSED, message, hint=hint, offset=command.offset)

    @property
    def ends_in_query(self) -> bool:
        return bool(self._queries)

    def run(
        self, store: Store, caller: Caller, executor: Callable[[], Executor], received: Instant
    ) -> Result:
        with self._located():
            result = Result()
            if self._commands:
                self._check_selects(store)
                with store.write() as tx:
                    _change(
                        Context(tx, caller, executor, received, self._reapplying, result),
                        self._commands,
                    )
                    # A SHOW that fails must fail before the commit.
                    for query in self._queries:
                        if isinstance(query, s.ShowCreateJob):
                            _show(tx, query)
            for query in self._queries:
                result.columns, result.rows = Rows.of(self._answer(store, query))
            return result

    def _check_selects(self, store: Store) -> None:
        for query in self._queries:
            if isinstance(query, s.Select):
                with _within(query):
                    store.check_select(query.text)

    def _answer(self, store: Store, query: s.Statement) -> Table:
        if isinstance(query, s.ShowCreateJob):
            with store.read() as reading:
                return _show(reading, query)
        assert isinstance(query, s.Select)
        try:
            with _within(query):
                return store.select(query.text)
        except KalendsError as error:
            if self._commands:
                error.hint = "The script's changes were committed before this query ran."
            raise

    @contextmanager
    def _located(self) -> Iterator[None]:
        try:
            yield
        except KalendsError as error:
            raise error.locate(self._text, self._origin) from None


def _change(context: Context, commands: Sequence[s.Command]) -> None:
    tx, head = context.tx, context.tx.log.head()
    for command in reversed(commands):
        _foresee(context, command)
    for command in commands:
        with placed(command.offset):
            _HANDLERS[type(command)](context, command)
    for promised in context.coming_jobs.values():
        if tx.catalog.dependants(promised.job_id):
            raise KalendsError(Code.NOT_FOUND, f"the script does not create job {promised.name}")
    dependencies.refuse_cycles(tx, context.defined)
    for job_id in context.defined:
        blocked = tx.catalog.blocked_runs(job_id) + tx.catalog.runs_blocked_behind(job_id)
        dependencies.reconsider(tx, blocked)
    if tx.log.head() != head and context.caller.principal not in tx.system.local_users:
        tx.system.add_local_user(context.actor.principal_id, context.caller.principal, tx.now)
        tx.save(tx.system)


def _foresee(context: Context, command: s.Command) -> None:
    """Note what the script creates, so that earlier statements may name it."""
    if isinstance(command, s.CreateWindow):
        context.coming_windows[name_key(command.name.text)] = command.name.text
    elif isinstance(command, s.CreateJob):
        key = name_key(command.name.text)
        if context.reapplying and _has_run_its_course(context, command):
            context.spent_jobs.add(key)
        else:
            context.coming_jobs[key] = Dependency(new_id(), command.name.text)


def _has_run_its_course(context: Context, command: s.CreateJob) -> bool:
    """ON COMPLETION DROP removed it, and making it anew could fire its last slot again."""
    tx, name, clauses = context.tx, command.name.text, command.clauses
    if "on_completion" not in clauses or clauses["on_completion"].value is not OnCompletion.DROP:
        return False
    if tx.catalog.job_id(name) is not None or not tx.catalog.job_ids_ever_named(name):
        return False
    schedule = drafting.draft_schedule(clauses, None, tx.now)
    timetable = Timetable(schedule, drafting.draft_zone(clauses, None), tx.now)
    return timetable.first_from(tx.now + 1) is None


def _show(reading: Reading, query: s.ShowCreateJob) -> Table:
    job = find_job(reading, query.name)
    return Table(["ddl"], [(printer.create_job(job.definition, job.status),)])


@contextmanager
def _within(query: s.Select) -> Iterator[None]:
    try:
        yield
    except KalendsError as error:
        if error.offset is not None:
            error.offset += query.offset
        raise
