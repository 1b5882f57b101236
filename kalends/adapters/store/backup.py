"""Writes a backup: one SQLite file, which takes its name only once it is whole and on disk."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from kalends.adapters.store import sqlite_file
from kalends.adapters.store.sqlite_store import SqliteStore
from kalends.adapters.store.verification import verified_rows
from kalends.domain.errors import Code, KalendsError


def backup(store: SqliteStore, path: Path) -> int:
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


def _write(store: SqliteStore, path: Path) -> int:
    with sqlite_file.store_errors(path):
        with closing(sqlite_file.connect(store.path)) as source:
            source.execute("VACUUM INTO ?", (str(path),))
        # A backup that restore would refuse should fail today, not on the day that it is needed.
        with closing(sqlite_file.connect(path)) as copy:
            return sum(1 for _ in verified_rows(copy))


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
