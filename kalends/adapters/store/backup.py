"""Writes a backup: a SQLite store, from either kind, that is named only once it is on disk."""

import os
import tempfile
from pathlib import Path

from kalends.adapters.store import sqlite_file
from kalends.adapters.store.scratch import scratch_views
from kalends.adapters.store.sql_store import SqlStore
from kalends.adapters.store.tables import Layout, replace_rows, rows_of
from kalends.adapters.store.verification import verified_rows
from kalends.domain.errors import Code, KalendsError


def backup(store: SqlStore, path: Path) -> int:
    """Gives the last position that it holds. It reads one snapshot, so a scheduler goes on."""
    if os.path.lexists(path):
        raise KalendsError(
            Code.EXISTS, f"{path} already exists", hint="Give the backup a new name."
        )
    try:
        descriptor, name = tempfile.mkstemp(".partial", f"{path.name}.", path.absolute().parent)
        os.close(descriptor)
        partial = Path(name)
        try:
            head = _write(store, partial)
            _sync(partial)
            partial.rename(path)
            _sync(partial.parent)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise KalendsError(Code.STORE, f"cannot write {path}: {error.strerror}") from None
    return head


def _write(store: SqlStore, path: Path) -> int:
    with store.read() as reading, sqlite_file.store_errors(path), scratch_views(path) as copy:
        copy.sql.execute("BEGIN")
        for (name,) in copy.sql.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
            table = Layout.of(copy.sql, name)
            if name == "log":
                # A backup that restore would refuse should fail today, not when it is needed.
                replace_rows(copy.sql, table, verified_rows(reading.sql))
            elif name != "node_rows":
                replace_rows(copy.sql, table, rows_of(reading.sql, table))
        copy.sql.commit()
        return reading.log.head()


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
