"""The store's schema on SQLite: making it, reading its format, and repairing the views."""

import sqlite3
from contextlib import closing
from functools import cache
from typing import NamedTuple

from kalends.adapters.store import schema
from kalends.adapters.store.sqlite.file import SqliteConnection
from kalends.domain.errors import Code, KalendsError
from kalends.projections.sql import Connection

APPLICATION_ID = int.from_bytes(b"KLND")
FORMAT_QUERY = "PRAGMA user_version"
SET_FORMAT = f"PRAGMA user_version = {schema.FORMAT_VERSION}"
MACROS: schema.Macros = {
    schema.TIMESTAMPS: "",
    r"ON SQLITE:|(?s:ON POSTGRES:.*?;\n)": "",
    r"\b(?:JSON|ONCE_NULL)\(([\w.]+)\)": r"\1",
    r"\bJOINED\(": "group_concat(",
    r"\bUTC\(([\w.]+)\)": r"strftime('%Y-%m-%dT%H:%M:%fZ', \1 / 1000.0, 'unixepoch')",
    r"\bDAY\((NOW_MS\(\)[^)]*)\)": r"date((\1) / 1000, 'unixepoch')",
    r"\bNOW_MS\(\)": "(strftime('%s', CURRENT_TIMESTAMP) * 1000)",
}


def stored_format(sql: Connection, name: object) -> int:
    """Refuses a file that is not ours to open."""
    [(application_id, version, tables)] = sql.rows(
        "SELECT application_id, user_version, (SELECT COUNT(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if application_id == 0 and tables == 0:
        return schema.BLANK
    if application_id != APPLICATION_ID or version < 1:
        raise KalendsError(Code.STORE, f"{name} is a SQLite database, but not a Kalends store")
    return schema.checked_format(name, version)


def create(sql: Connection, name: object = None) -> None:
    """Runs in the caller's transaction, which `executescript` would commit."""
    for statement in schema.statements(MACROS):
        sql.execute(statement)
    sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    sql.execute(SET_FORMAT)


def altered(sql: Connection) -> dict[str, str]:
    found, right = _definitions(sql), _right_view_schema()
    altered = {
        name: "it was redefined" if name in found else "it is missing"
        for name in right
        if found.get(name) != right[name]
    }
    triggers = (name for name, each in found.items() if each.kind == "trigger")
    return altered | dict.fromkeys(triggers, "the store has no such trigger")


def redefine(sql: Connection) -> None:
    right = _right_view_schema()
    for name, found in _definitions(sql).items():
        if name in right or found.kind == "trigger":
            sql.execute(f"DROP {found.kind} IF EXISTS [{name}]")
    for definition in right.values():
        sql.execute(definition.text)


recreate_projections = redefine


class _SchemaObject(NamedTuple):
    kind: str
    table: str
    text: str


def _definitions(sql: Connection) -> dict[str, _SchemaObject]:
    query = "SELECT name, type, tbl_name, sql FROM sqlite_master WHERE sql NOT NULL ORDER BY rowid"
    return {name: _SchemaObject(*rest) for name, *rest in sql.rows(query)}


@cache
def _right_view_schema() -> dict[str, _SchemaObject]:
    """Each view, and the tables and indexes behind them."""
    with closing(sqlite3.connect(":memory:", factory=SqliteConnection)) as empty:
        create(empty)
        everything, projected = _definitions(empty), schema.projected_tables()
    return {
        n: each for n, each in everything.items() if each.kind == "view" or each.table in projected
    }
