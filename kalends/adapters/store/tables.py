"""Reads and copies whole tables, a page at a time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kalends.projections.sql import Row, Sql

_PAGE = 1000


class Layout(NamedTuple):
    name: str
    key: list[str]
    others: list[str]

    @classmethod
    def of(cls, sqlite: Sql, name: str) -> "Layout":
        columns = sqlite.rows("SELECT name, pk FROM pragma_table_info(?) ORDER BY pk, cid", (name,))
        return cls(name, [c for c, pk in columns if pk], [c for c, pk in columns if not pk])


def rows_of(sql: Sql, table: Layout) -> Iterator[Row]:
    """In the order of their keys, with the key's columns first."""
    select = f"SELECT {', '.join(table.key + table.others)} FROM {table.name}"
    if not table.key:
        yield from sql.rows(select)
        return
    key, marks = ", ".join(table.key), ", ".join("?" * len(table.key))
    # A row of output or of a definition can be large.
    size = _PAGE // 10 if {"output", "ddl"} & set(table.others) else _PAGE
    order = f"ORDER BY {key} LIMIT {size}"
    page = sql.rows(f"{select} {order}")
    while page:
        yield from page
        page = sql.rows(f"{select} WHERE ({key}) > ({marks}) {order}", page[-1][: len(table.key)])


def replace_rows(sql: Sql, table: Layout, rows: Iterable[Row]) -> None:
    columns = table.key + table.others
    marks = ", ".join("?" * len(columns))
    insert = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES ({marks})"
    sql.execute(f"DELETE FROM {table.name}")
    for row in rows:
        sql.execute(insert, row)
