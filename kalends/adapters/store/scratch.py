"""The views, projected afresh from the log into a database of their own that is thrown away."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from kalends.adapters.store import chain, sqlite_file
from kalends.adapters.store.codec import decode_event
from kalends.adapters.store.verification import verified_rows
from kalends.projections.projector import project
from kalends.projections.sql import Sql

# Told the position reached and the last position, every so many events.
Progress: TypeAlias = Callable[[int, int], None]
PROGRESS_EVERY = 2000


class Scratch:
    def __init__(self, sql: sqlite_file.Connection) -> None:
        self.sql = sql
        self.position = 0
        self._chain = chain.GENESIS

    def advance(self, store: Sql, through: int, progress: Progress | None = None) -> None:
        """Project the events after its position. A damaged log is refused, not believed."""
        self.sql.execute("BEGIN")
        for row in islice(
            verified_rows(store, self.position, self._chain), through - self.position
        ):
            self.position, self._chain = row[0], row[7]
            project(self.sql, self.position, decode_event(*row[1:6]))
            if progress is not None and self.position % PROGRESS_EVERY == 0:
                progress(self.position, through)
        self.sql.commit()


@contextmanager
def scratch_views(path: Path | None = None) -> Iterator[Scratch]:
    """With no path the file has no name, so not even a kill leaves it behind."""
    connection = sqlite3.connect(
        path or "", isolation_level=None, cached_statements=256, factory=sqlite_file.Connection
    )
    with closing(connection):
        connection.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536"
        )
        sqlite_file.create_schema(connection)
        yield Scratch(connection)
