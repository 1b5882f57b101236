"""The views, projected afresh from the log into a file of their own that is thrown away."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from kalends.adapters.store import sqlite_file
from kalends.application.ports import Log
from kalends.domain.errors import Code, KalendsError
from kalends.projections.projector import project

_PAGE = 2000


class Scratch:
    def __init__(self, path: Path, sql: sqlite_file.Connection) -> None:
        self.path, self.sql = path, sql
        self.position = 0

    def advance(
        self, log: Log, through: int, progress: Callable[[int], None] | None = None
    ) -> None:
        """Project the events after its position. It holds one page of them at a time."""
        self.sql.execute("BEGIN")
        while self.position < through:
            entries = log.entries(self.position, min(_PAGE, through - self.position))
            for expected, (position, event, _) in enumerate(entries, self.position + 1):
                if position != expected:
                    raise KalendsError(Code.STORE, f"the log is damaged: it lacks event {expected}")
                project(self.sql, position, event)
            self.position += len(entries)
            if progress is not None:
                progress(self.position)
        self.sql.commit()


@contextmanager
def scratch_views() -> Iterator[Scratch]:
    with TemporaryDirectory(prefix="kalends-") as folder:
        path = Path(folder) / "views.db"
        connection = sqlite3.connect(path, isolation_level=None, factory=sqlite_file.Connection)
        with sqlite_file.store_errors(path), closing(connection):
            # Nothing here needs to survive a crash.
            connection.executescript(
                "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536"
            )
            sqlite_file.create_schema(connection)
            yield Scratch(path, connection)
