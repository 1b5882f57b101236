"""Restores a backup into an empty store, in one transaction.

Only the log is believed, once its chain has been checked. The views are projected from it anew.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from kalends.adapters.store import sqlite_file
from kalends.adapters.store.codec import decode_event
from kalends.adapters.store.scratch import PROGRESS_EVERY, Progress
from kalends.adapters.store.snapshots import renew_snapshot
from kalends.adapters.store.sql_store import SqlStore
from kalends.adapters.store.tables import Layout, replace_rows, rows_of
from kalends.adapters.store.verification import COLUMNS, BrokenChain, verified_rows
from kalends.application.context import Caller
from kalends.application.recovery import hold_after_restore
from kalends.domain.errors import Code, KalendsError
from kalends.projections.projector import project
from kalends.projections.sql import Row

_INSERT = f"INSERT INTO log ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
_BESIDE_THE_LOG = ("outputs", "relay_status", "relay_rejects")


class Backup:
    """An open backup. Its faults are told apart from those of the store that it goes into."""

    def __init__(self, path: Path, connection: sqlite_file.Connection) -> None:
        self.path, self._connection = path, connection

    def execute(self, statement: str, parameters: Sequence[object] = (), /) -> object:
        return self.rows(statement, parameters)

    def rows(self, query: str, parameters: Sequence[object] = (), /) -> list[Row]:
        with _unreadable(self.path):
            return self._connection.rows(query, parameters)


@contextmanager
def opened_backup(path: Path) -> Iterator[Backup]:
    if not path.is_file():
        raise KalendsError(Code.NOT_FOUND, f"there is no file {path}")
    with _unreadable(path):
        uri = f"{path.absolute().as_uri()}?mode=ro"
        connection = sqlite3.connect(uri, uri=True, factory=sqlite_file.Connection)
    with closing(connection):
        with _unreadable(path):
            connection.execute("BEGIN")
            if sqlite_file.is_blank(connection, path):
                raise _not_a_backup(path, "it is empty")
            if (verdict := connection.rows("PRAGMA quick_check(1)")[0][0]) != "ok":
                raise _not_a_backup(path, " ".join(verdict.split()))
        yield Backup(path, connection)


def restore(store: SqlStore, backup: Backup, caller: Caller, progress: Progress | None) -> int:
    """Gives the last position that the backup held."""
    [(head,)] = backup.rows("SELECT COALESCE(MAX(position), 0) FROM log")
    if store.has_scheduler():
        raise KalendsError(Code.CONFLICT, f"a scheduler is running on {store.name}: stop it first")
    with store.write() as tx:
        if tx.log.head() > 1:
            hint = "Restore into a new one, which --home or --store names."
            raise KalendsError(Code.REFUSED, f"the store {store.name} is not empty", hint=hint)
        tx.sql.execute("DELETE FROM log")
        try:
            for row in verified_rows(backup):
                tx.sql.execute(_INSERT, row)
                project(tx.sql, row[0], decode_event(*row[1:6]))
                if progress is not None and row[0] % PROGRESS_EVERY == 0:
                    progress(row[0], head)
        except BrokenChain as error:
            raise _not_a_backup(backup.path, error.message) from None
        for name in _BESIDE_THE_LOG:
            table = Layout.of(backup, name)
            replace_rows(tx.sql, table, rows_of(backup, table))
        tx.sql.execute("UPDATE relay_status SET state = 'STOPPED' WHERE state <> 'NEVER_RUN'")
        for (aggregate_id,) in backup.rows("SELECT aggregate_id FROM snapshots"):
            renew_snapshot(tx.sql, aggregate_id)
        tx.reload()
        hold_after_restore(tx, caller, backup.path.name)
    return int(head)


@contextmanager
def _unreadable(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise _not_a_backup(path, str(error)) from None


def _not_a_backup(path: Path, why: str) -> KalendsError:
    return KalendsError(Code.INVALID, f"{path} is not a usable backup: {why}")
