"""The views as they stood at a past time or position."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from kalends.adapters.store import sqlite_queries
from kalends.adapters.store.scratch import Progress, scratch_views
from kalends.adapters.store.tables import Layout, replace_rows, rows_of
from kalends.application.ports import Store, Table
from kalends.domain.errors import Code, KalendsError
from kalends.domain.instants import Instant, iso
from kalends.projections.sql import Sql

_ENDED = """
SELECT 1 FROM attempt_rows WHERE job_run_uuid = ? AND attempt = ? AND completed_at IS NOT NULL"""


class Past:
    def __init__(self, path: Path, time: Instant) -> None:
        self._path, self._time = path, time

    def select(self, query: str, *parameters: object) -> Table:
        return sqlite_queries.select(self._path, self._time, query, parameters)


@contextmanager
def past(
    store: Store, *, time: Instant | None, position: int | None, progress: Progress | None
) -> Iterator[Past]:
    """Give a time or a position."""
    with TemporaryDirectory(prefix="kalends-") as folder:
        path = Path(folder, "past.db")
        with store.read() as reading, scratch_views(path) as scratch:
            position, occurred_at = _moment(reading.sql, time, position)
            scratch.advance(reading.sql, position, progress)
            scratch.sql.execute("BEGIN")
            settings, outputs = (Layout.of(scratch.sql, n) for n in ("file_settings", "outputs"))
            replace_rows(scratch.sql, settings, rows_of(reading.sql, settings))
            kept = (
                row for row in rows_of(reading.sql, outputs) if scratch.sql.rows(_ENDED, row[:2])
            )
            replace_rows(scratch.sql, outputs, kept)
            scratch.sql.execute("DELETE FROM relay_status")  # the log says nothing of the relay
            scratch.sql.commit()
        yield Past(path, occurred_at if time is None else time)


def _moment(sql: Sql, time: Instant | None, position: int | None) -> tuple[int, Instant]:
    column, limit = ("position", position) if time is None else ("occurred_at", time)
    found = sql.rows(
        f"SELECT position, occurred_at FROM log WHERE {column} <= ? ORDER BY position DESC LIMIT 1",
        (limit,),
    )
    if time is not None and not found:
        [(made,)] = sql.rows("SELECT occurred_at FROM log ORDER BY position LIMIT 1")
        raise KalendsError(Code.NOT_FOUND, f"the store was made later than that, at {iso(made)}")
    if time is None and (not found or found[0][0] != position):
        [(head,)] = sql.rows("SELECT MAX(position) FROM log")
        hint = "A time is written like 2027-01-31 or 'NOW - 2h'."
        raise KalendsError(Code.NOT_FOUND, f"the log's positions are 1 to {head}", hint=hint)
    return found[0][0], found[0][1]
