"""Compares the live rows of the views with rebuilt ones, a page at a time."""

import re
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from kalends.projections.sql import Row, Sql

_PAGE = 2000


class ProjectedTable(NamedTuple):
    name: str
    key: list[str]
    others: list[str]


class Difference(NamedTuple):
    table: str
    key: str
    problem: str


def projected_tables(scratch: Sql) -> list[ProjectedTable]:
    schema = files("kalends.projections").joinpath("tables.sql").read_text()
    tables = []
    for name in re.findall(r"CREATE TABLE (\w+)", schema):
        columns = scratch.rows(
            "SELECT name, pk FROM pragma_table_info(?) ORDER BY pk, cid", (name,)
        )
        key, others = [c for c, pk in columns if pk], [c for c, pk in columns if not pk]
        tables.append(ProjectedTable(name, key, others))
    return tables


def differences(live: Sql, rebuilt: Sql) -> Iterator[Difference]:
    for table in projected_tables(rebuilt):
        yield from _compare(table, rows_of(live, table), rows_of(rebuilt, table))


def rows_of(sql: Sql, table: ProjectedTable) -> Iterator[Row]:
    """In the order of their keys, with the key's columns first."""
    key, marks = ", ".join(table.key), ", ".join("?" * len(table.key))
    select = f"SELECT {', '.join(table.key + table.others)} FROM {table.name}"
    order = f"ORDER BY {key} LIMIT {_PAGE}"
    page = sql.rows(f"{select} {order}")
    while page:
        yield from page
        page = sql.rows(f"{select} WHERE ({key}) > ({marks}) {order}", page[-1][: len(table.key)])


def _compare(
    table: ProjectedTable, live: Iterator[Row], rebuilt: Iterator[Row]
) -> Iterator[Difference]:
    width = len(table.key)

    def found(row: Row, problem: str) -> Difference:
        return Difference(table.name, "/".join(map(str, row[:width])), problem)

    def order(row: Row) -> list[tuple[str, object]]:
        # An edit may have put text where a number was, and SQLite sorts numbers first.
        return [(type(value).__name__, value) for value in row[:width]]

    ours, right = next(live, None), next(rebuilt, None)
    while ours is not None or right is not None:
        if ours is not None and right is not None and ours[:width] == right[:width]:
            if ours != right:
                cells = zip(table.others, ours[width:], right[width:], strict=True)
                wrong = (f"{name} is {a!r:.80}, not {b!r:.80}" for name, a, b in cells if a != b)
                yield found(ours, "; ".join(wrong))
            ours, right = next(live, None), next(rebuilt, None)
        elif ours is not None and (right is None or order(ours) < order(right)):
            yield found(ours, "the log gives no such row")
            ours = next(live, None)
        elif right is not None:
            yield found(right, "the row is missing")
            right = next(rebuilt, None)
