"""The store's schema on PostgreSQL: tables in `kalends`, and views in `sys`."""

import re

from kalends.adapters.store import schema
from kalends.domain.errors import Code, KalendsError
from kalends.projections.sql import Sql

SERVER_TIME = "CAST(floor(extract(epoch FROM clock_timestamp()) * 1000) AS BIGINT)"
_MACROS = {
    r" WITHOUT ROWID": "",
    r"INTEGER PRIMARY KEY": "BIGINT PRIMARY KEY",
    r"\bBLOB\b": "BYTEA",
    # Keys then sort as they do in SQLite, whatever the database's locale.
    r"(?<!AS )\bTEXT\b": 'TEXT COLLATE "C"',
    r"CREATE (TABLE|INDEX) ": r"CREATE \1 IF NOT EXISTS ",
    r"CREATE VIEW ": "CREATE OR REPLACE VIEW sys.",
    r"\bJSON\((\w+)\)": r"CAST(\1 AS json)",
    r"\bUTC\(([\w.]+)\)": r"""to_char(to_timestamp(\1 / 1000.0) AT TIME ZONE 'UTC',
        'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')""",
    r"\bDAY\((NOW_MS\(\)[^)]*)\)": r"""to_char(to_timestamp((\1) / 1000) AT TIME ZONE 'UTC',
        'YYYY-MM-DD')""",
    r"\bNOW_MS\(\)": "COALESCE(CAST(NULLIF(current_setting('kalends.now', true), '') AS BIGINT),"
    " CAST(extract(epoch FROM now()) * 1000 AS BIGINT))",
}
_VIEW = re.compile(r"CREATE OR REPLACE VIEW sys\.(\w+) (AS\b.*)", re.DOTALL)
_TABLES = """
SELECT relname FROM pg_class JOIN pg_namespace AS n ON n.oid = relnamespace
WHERE nspname = 'kalends' AND relkind = 'r'"""
_COLUMNS = """
SELECT array_agg(attname || ' ' || format_type(atttypid, atttypmod) ORDER BY attnum)
FROM pg_attribute WHERE attrelid = to_regclass(?) AND attnum > 0 AND NOT attisdropped"""


def is_blank(sql: Sql, name: str) -> bool:
    tables = [table for (table,) in sql.rows(_TABLES)]
    if not tables:
        return True
    if "store_format" not in tables:
        raise KalendsError(Code.STORE, f"{name} has a schema kalends that is not a Kalends store")
    schema.check_format(name, sql.rows("SELECT version FROM kalends.store_format")[0][0])
    return False


def create(sql: Sql, name: str) -> None:
    [(encoding,)] = sql.rows("SELECT current_setting('server_encoding')")
    if encoding != "UTF8":
        hint = "CREATE DATABASE kalends ENCODING 'UTF8' TEMPLATE template0"
        raise KalendsError(Code.STORE, f"{name} is in {encoding}, and must be in UTF8", hint=hint)
    # IF NOT EXISTS would ask for the privilege even where an administrator has made them.
    for namespace in ("kalends", "sys"):
        if not sql.rows("SELECT 1 FROM pg_namespace WHERE nspname = ?", (namespace,)):
            sql.execute(f"CREATE SCHEMA {namespace}")
    sql.execute(f"CREATE TABLE kalends.store_format AS SELECT {schema.FORMAT_VERSION} AS version")
    for statement in schema.statements(_MACROS):
        # A view of someone else's that has one of our names is not ours to replace.
        sql.execute(statement.replace("CREATE OR REPLACE VIEW", "CREATE VIEW"))


def altered(sql: Sql) -> dict[str, str]:
    """Makes a temporary twin of each table and view, and asks the server to compare them."""
    problems = {}

    def compare(name: str, home: str, describe: str) -> None:
        [(found,)], [(right,)] = (sql.rows(describe, (f"{at}.{name}",)) for at in (home, "pg_temp"))
        if found != right:
            problems[name] = "it is missing" if found is None else "it was redefined"

    for statement in schema.statements(_MACROS, [schema.PROJECTIONS]):
        if table := re.match(r"CREATE TABLE IF NOT EXISTS (\w+)(.*)", statement, re.DOTALL):
            sql.execute(f"CREATE TEMP TABLE {table[1]}{table[2]}")
            compare(table[1], "kalends", _COLUMNS)
            sql.execute(f"DROP TABLE pg_temp.{table[1]}")
    for view in map(_VIEW.match, schema.statements(_MACROS) if not problems else ()):
        if view:
            sql.execute(f"CREATE TEMP VIEW {view[1]} {view[2]}")
            compare(view[1], "sys", "SELECT pg_get_viewdef(to_regclass(?))")
            sql.execute(f"DROP VIEW pg_temp.{view[1]}")
    return problems


def redefine(sql: Sql) -> None:
    """What is sound is left in place, so that grants on it stay."""
    tables = schema.projected_tables()
    for name in altered(sql):
        what = f"TABLE IF EXISTS kalends.{name}" if name in tables else f"VIEW IF EXISTS sys.{name}"
        sql.execute(f"DROP {what} CASCADE")
    views = filter(_VIEW.match, schema.statements(_MACROS))
    for statement in (*schema.statements(_MACROS, [schema.PROJECTIONS]), *views):
        sql.execute(statement)
