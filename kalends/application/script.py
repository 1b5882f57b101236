"""Runs a script: its changes in one transaction, and then its queries."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from kalends.application import dependencies, endings, job_commands, run_commands, system_commands
from kalends.application.context import Caller, Context, find_job, register
from kalends.application.execution import Executor
from kalends.application.ids import new_id
from kalends.application.ports import Store, Table, Views
from kalends.application.queries import Rows, no_such
from kalends.application.reapplying import against_the_store, net_effect
from kalends.application.result import Result
from kalends.domain.definition import Dependency
from kalends.domain.errors import Code, KalendsError, placed
from kalends.domain.instants import Instant
from kalends.domain.values import name_key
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


class Script:
    """Parsed when it is made, so that a mistake is found before any store is touched.

    With `reapplying`, it declares what should exist, and is safe to repeat.
    """

    def __init__(self, text: str, origin: str | None = None, *, reapplying: bool = False) -> None:
        self._text, self._origin, self._reapplying = text, origin, reapplying
        with self._located():
            statements = parse(text)
            self._commands = [each for each in statements if isinstance(each, s.Command)]
            self._queries = statements[len(self._commands) :]
            if reapplying:
                self._commands = net_effect(self._commands)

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
                if any(isinstance(each, s.CreateJob | s.AlterJob) for each in self._commands):
                    executor()  # importing procedures can be slow, so not under the lock
                with store.write() as tx:
                    commands = self._commands
                    if self._reapplying:
                        commands = list(against_the_store(tx, commands))
                    _change(Context(tx, caller, executor, received, result), commands)
                    # A SHOW that fails must fail before the commit.
                    for query in self._queries:
                        if isinstance(query, s.ShowCreateJob):
                            find_job(tx, query.name)
        return self.answer(store, result)

    def require_only_queries(self) -> None:
        if self._commands:
            offset = self._commands[0].offset
            with self._located():
                raise KalendsError(Code.REFUSED, "the past can only be queried", offset=offset)

    def answer(self, views: Views, result: Result) -> Result:
        """Run its queries."""
        with self._located():
            for query in self._queries:
                result.columns, result.rows = Rows.of(self._answer(views, query))
        return result

    def _check_selects(self, store: Store) -> None:
        for query in self._queries:
            if isinstance(query, s.Select):
                with _within(query):
                    store.check_select(query.text)

    def _answer(self, views: Views, query: s.Statement) -> Table:
        if isinstance(query, s.ShowCreateJob):
            return _show(views, query.name)
        assert isinstance(query, s.Select)
        try:
            with _within(query):
                return views.select(query.text)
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
        for affected in (job_id, *tx.catalog.dependants(job_id)):
            dependencies.reconsider(tx, tx.catalog.blocked_runs(affected))
    for job in map(tx.job, context.resumed):
        if endings.drop_if_spent(tx, job):
            context.warn(f"job {job.name}: no slot is left, so ON COMPLETION DROP has removed it")
    if tx.log.head() != head:
        register(tx, context.actor)


def _foresee(context: Context, command: s.Command) -> None:
    """Note what the script creates, so that earlier statements may name it."""
    if isinstance(command, s.CreateWindow):
        context.coming_windows[name_key(command.name.text)] = command.name.text
    elif isinstance(command, s.CreateJob):
        context.coming_jobs[name_key(command.name.text)] = Dependency(new_id(), command.name.text)


def _show(views: Views, name: s.Name) -> Table:
    table = views.select("SELECT ddl FROM job_rows WHERE name_key = ?", name_key(name.text))
    if not table.rows:
        known = [row[0] for row in views.select("SELECT job_name FROM job_rows").rows]
        raise no_such("job", name.text, known, name.offset)
    return table


@contextmanager
def _within(query: s.Select) -> Iterator[None]:
    try:
        yield
    except KalendsError as error:
        if error.offset is not None:
            error.offset += query.offset
        raise
