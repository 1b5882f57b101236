"""Runs a script: its changes in one transaction, and then its queries."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from kalends.application import (
    account_commands,
    dependencies,
    endings,
    guard,
    job_commands,
    run_commands,
    system_commands,
)
from kalends.application.access import Access
from kalends.application.callers import authenticate, register
from kalends.application.context import Context
from kalends.application.ids import new_id
from kalends.application.ports import Table, Views
from kalends.application.queries import Rows
from kalends.application.reapplying import against_the_store, net_effect
from kalends.application.result import Result
from kalends.application.sight import EVERY_ROW, Condition, no_such, seen_by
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
    s.CreateAccount: account_commands.create_account,
    s.DropAccount: account_commands.drop_account,
    s.CreateToken: account_commands.create_token,
    s.DropToken: account_commands.drop_token,
    s.Grant: account_commands.grant,
    s.Revoke: account_commands.revoke,
}
_NEED_THE_EXECUTOR = (s.CreateJob, s.AlterJob)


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
            if self._queries and any(isinstance(each, s.CreateToken) for each in self._commands):
                message = "a query cannot follow CREATE TOKEN: its rows would hide the token"
                raise KalendsError(Code.REFUSED, message, offset=self._queries[0].offset)

    def run(self, access: Access, received: Instant, idempotency_key: str | None = None) -> Result:
        result = Result()
        with self._located():
            if self._commands:
                self._check_selects(access)
                if any(isinstance(each, _NEED_THE_EXECUTOR) for each in self._commands):
                    access.executor()  # importing procedures can be slow, so not under the lock
                with access.store.write() as tx:
                    principal = authenticate(tx.system, access.caller, tx.now)
                    context = Context(
                        tx, principal, access.executor, received, idempotency_key, result
                    )
                    commands = self._commands
                    _change(
                        context,
                        list(against_the_store(tx, commands)) if self._reapplying else commands,
                    )
                    # A SHOW that fails must fail before the commit.
                    for query in self._queries:
                        if isinstance(query, s.ShowCreateJob):
                            context.sight.job(query.name)
        return self._answer(access.select, lambda name: _show_as(access, name), result)

    def require_only_queries(self) -> None:
        if self._commands:
            offset = self._commands[0].offset
            with self._located():
                raise KalendsError(Code.REFUSED, "the past can only be queried", offset=offset)

    def ask(self, past: Views) -> Result:
        """Run its queries against views of the past."""
        return self._answer(past.select, lambda name: _show(past, name, EVERY_ROW), Result())

    def _check_selects(self, access: Access) -> None:
        for query in self._queries:
            if isinstance(query, s.Select):
                with _within(query):
                    access.check_select(query.text)

    def _answer(
        self, select: Callable[[str], Table], show: Callable[[s.Name], Table], result: Result
    ) -> Result:
        try:
            for query in self._queries:
                if isinstance(query, s.ShowCreateJob):
                    table = show(query.name)
                else:
                    assert isinstance(query, s.Select)
                    with _within(query):
                        table = select(query.text)
                (result.columns, result.rows), result.show_rows = Rows.of(table), True
        except KalendsError as error:
            if self._commands:
                error.hint = "The script's changes were committed before this query ran."
            raise error.locate(self._text, self._origin) from None
        return result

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
            guard.authorize(context, command)
            _HANDLERS[type(command)](context, command)
        # At once, because the next statement may ask what the owner of a new job holds.
        if tx.log.head() != head:
            register(tx, context.principal.account)
    for promised in context.coming_jobs.values():
        if tx.catalog.dependants(promised.job_id):
            raise KalendsError(Code.NOT_FOUND, f"the script does not create job {promised.name}")
    dependencies.refuse_cycles(context.sight, context.defined)
    for job_id in context.defined:
        for affected in (job_id, *tx.catalog.dependants(job_id)):
            dependencies.reconsider(tx, tx.catalog.blocked_runs(affected))
    for job in map(tx.job, context.resumed):
        if endings.drop_if_spent(tx, job):
            context.warn(f"job {job.name}: no slot is left, so ON COMPLETION DROP has removed it")


def _foresee(context: Context, command: s.Command) -> None:
    """Note what the script creates, so that earlier statements may name it."""
    if isinstance(command, s.CreateWindow):
        context.coming_windows[name_key(command.name.text)] = command.name.text
    elif isinstance(command, s.CreateJob):
        context.coming_jobs[name_key(command.name.text)] = Dependency(new_id(), command.name.text)


def _show_as(access: Access, name: s.Name) -> Table:
    return _show(access.store, name, seen_by(access.rights()))


def _show(views: Views, name: s.Name, seen: Condition) -> Table:
    jobs = f"FROM job_rows WHERE {seen.sql}"
    key = name_key(name.text)
    table = views.select(f"SELECT ddl {jobs} AND name_key = ?", *seen.parameters, key)
    if not table.rows:
        known = views.select(f"SELECT job_name {jobs}", *seen.parameters).rows
        raise no_such("job", name.text, [row[0] for row in known], name.offset)
    return table


@contextmanager
def _within(query: s.Select) -> Iterator[None]:
    try:
        yield
    except KalendsError as error:
        if error.offset is not None:
            error.offset += query.offset
        raise
