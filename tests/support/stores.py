"""Reaching into a store's file from outside, as a careless or dishonest person would."""

import sqlite3
from contextlib import closing


def raw(home, statement, name="kalends.db"):
    with closing(sqlite3.connect(home / name, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def dump(home):
    """Every row of every table."""
    tables = raw(home, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: sorted(raw(home, f"SELECT * FROM {name}"), key=repr) for (name,) in tables}
