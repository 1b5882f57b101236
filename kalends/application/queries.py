"""The everyday look-ups, as plain SQL over sys.*."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from kalends.application.ports import Reading, Store, Table
from kalends.domain.errors import Code, KalendsError, near_miss
from kalends.language.tokens import check_storable

_JOBS = """
SELECT j.*, (
    SELECT r.state FROM sys.job_runs AS r WHERE r.job_uuid = j.job_uuid
    ORDER BY r.position DESC LIMIT 1
) AS last_run
FROM sys.jobs AS j ORDER BY lower(j.job_name)"""
_COUNTS = """
SELECT (SELECT COUNT(*) FROM job_cursors), (SELECT MIN(next_run_time) FROM job_cursors),
    (SELECT COUNT(*) FROM job_cursors WHERE state = 'ENABLED'),
    (SELECT COUNT(*) FROM open_runs WHERE running = 1),
    (SELECT COUNT(*) FROM open_runs WHERE running = 0),
    (SELECT COUNT(*) FROM open_runs WHERE stuck = 1)"""
_COUNT_NAMES = (
    "jobs",
    "next_run_time",
    "jobs_enabled",
    "runs_running",
    "runs_pending",
    "runs_stuck",
)


class Rows(NamedTuple):
    columns: list[str]
    rows: list[dict[str, Any]]

    @classmethod
    def of(cls, table: Table) -> "Rows":
        """A column's name that is used again gets a number, so that no value is lost."""
        columns: list[str] = []
        for name in table.columns:
            numbered = (f"{name}_{n}" if n > 1 else name for n in range(1, len(table.columns) + 2))
            columns.append(next(each for each in numbered if each not in columns))
        return cls(columns, [dict(zip(columns, row, strict=True)) for row in table.rows])


def no_such(what: str, name: str, known: Sequence[str], offset: int | None = None) -> KalendsError:
    message = f"there is no {what} named {name}"
    return KalendsError(Code.NOT_FOUND, message, hint=near_miss(name, known), offset=offset)


def job_ids_named(reading: Reading, name: str) -> list[str]:
    """Every job that bears or bore the name, the present one first."""
    check_storable(name)
    ids = reading.catalog.job_ids_ever_named(name)
    if not ids:
        raise no_such("job", name, reading.catalog.job_names())
    present = reading.catalog.job_id(name)
    return sorted(ids, key=lambda job_id: job_id != present)


def jobs(store: Store) -> Rows:
    return Rows.of(store.select(_JOBS))


def runs(store: Store, job_name: str | None, limit: int) -> Rows:
    """Newest first."""
    newest = "ORDER BY position DESC LIMIT ?"
    if job_name is None:
        return Rows.of(store.select(f"SELECT * FROM sys.job_runs {newest}", limit))
    with store.read() as reading:
        job_id = job_ids_named(reading, job_name)[0]
    query = f"SELECT * FROM sys.job_runs WHERE job_uuid = ? {newest}"
    return Rows.of(store.select(query, job_id, limit))


def run(store: Store, reference: str) -> dict[str, Any]:
    """By its uuid, or the start or end of that. A job's name stands for its latest run."""
    check_storable(reference)
    with store.read() as reading:
        is_job = bool(reading.catalog.job_ids_ever_named(reference))
    found: list[dict[str, Any]] = []
    if is_job:
        found = runs(store, reference, 1).rows
    elif re.fullmatch(r"[0-9a-fA-F-]{4,36}", reference):
        query = "SELECT * FROM sys.job_runs WHERE job_run_uuid"
        part = reference.lower()
        found = Rows.of(store.select(f"{query} BETWEEN ? AND ? LIMIT 2", part, part + "g")).rows
        found = found or Rows.of(store.select(f"{query} LIKE ? LIMIT 2", "%" + part)).rows
    if len(found) > 1:
        raise KalendsError(Code.INVALID, f"several runs match {reference}: give more of the uuid")
    if found:
        return found[0]
    if is_job:
        raise KalendsError(Code.NOT_FOUND, f"job {reference} has no run")
    with store.read() as reading:
        hint = near_miss(reference, reading.catalog.job_names()) or "kalends runs lists them."
    raise KalendsError(Code.NOT_FOUND, f"there is no run or job {reference}", hint=hint)


def attempts(store: Store, run_id: str) -> Rows:
    query = "SELECT * FROM sys.job_attempts WHERE job_run_uuid = ? ORDER BY attempt"
    return Rows.of(store.select(query, run_id))


def status(store: Store) -> dict[str, Any]:
    with store.read() as reading:
        counts = dict(zip(_COUNT_NAMES, reading.sql.rows(_COUNTS)[0], strict=True))
        enabled, position = reading.settings().enabled, reading.log.head()
    [relay] = Rows.of(store.select("SELECT * FROM sys.relay")).rows
    return {
        "scheduler": "running" if store.has_scheduler() else "not running",
        "enabled": enabled,
        **counts,
        "log_position": position,
        **{f"relay_{name}": value for name, value in relay.items() if name != "log_position"},
    }
