"""The store's schema, which both databases make from the same files."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Protocol, TypeAlias

from kalends.domain.errors import Code, KalendsError
from kalends.domain.topics import PUBLISHED_TOPICS
from kalends.projections import job_columns
from kalends.projections.sql import Connection

FORMAT_VERSION = 2
BLANK = 0  # the format of a store that is still to be made

MIGRATIONS = "kalends.adapters.store.migrations"
PROJECTIONS = ("kalends.projections", "tables.sql")
ALL_FILES = (
    ("kalends.adapters.store", "log.sql"),
    PROJECTIONS,
    ("kalends.projections", "views.sql"),
    ("kalends.adapters.store", "relay.sql"),
    ("kalends.adapters.store", "inbox.sql"),
    ("kalends.adapters.store", "notifications.sql"),
    ("kalends.adapters.store", "evidence.sql"),
    (MIGRATIONS, "format_1_guard.sql"),
)
_Expansion: TypeAlias = str | Callable[[re.Match[str]], str]
Macros: TypeAlias = Mapping[str, _Expansion]
TIMESTAMPS = r"\s+TIMESTAMPS\((.*)\)"
_COMMON_MACROS = {
    r"--.*": "",
    r"NO_NODE_FOR\(o\)": """o.placement <> '' AND o.running = 0
        AND NOT EXISTS (SELECT 1 FROM node_rows WHERE label_codes LIKE o.placement)
        AND NOT EXISTS (SELECT 1 FROM agent_rows WHERE label_codes LIKE o.placement)""",
    r"JOB_TABLE_COLUMNS\(\)": job_columns.TABLE_COLUMNS,
    r"JOB_VIEW_COLUMNS\(\)": job_columns.VIEW_COLUMNS,
    r"PUBLISHED_TOPICS\(\)": ", ".join(f"'{topic}'" for topic in sorted(PUBLISHED_TOPICS)),
}


class DatabaseSchema(Protocol):
    """The modules `sqlite.schema` and `postgres.schema` are one each. `name` is for errors."""

    MACROS: Macros
    FORMAT_QUERY: str
    SET_FORMAT: str

    def stored_format(self, sql: Connection, name: str) -> int:
        """BLANK if the store is still to be made. Refuses one that is not ours to open."""

    def create(self, sql: Connection, name: str) -> None: ...

    def altered(self, sql: Connection) -> dict[str, str]:
        """By name, what is wrong with the definitions of the views and the tables behind them."""

    def redefine(self, sql: Connection) -> None:
        """Put those definitions right. Their rows may go with that."""

    def recreate_projections(self, sql: Connection) -> None:
        """Make them all anew, and empty."""


def statements(macros: Macros, sources: Iterable[tuple[str, str]] = ALL_FILES) -> list[str]:
    """`macros` are patterns and their replacements, which put the SQL into one dialect."""
    return list(_statements(tuple(macros.items()), tuple(sources)))


@cache
def _statements(
    macros: tuple[tuple[str, _Expansion], ...], sources: tuple[tuple[str, str], ...]
) -> list[str]:
    script = "".join(files(package).joinpath(name).read_text() for package, name in sources)
    for macro, expansion in (*_COMMON_MACROS.items(), *macros):
        script = re.sub(macro, expansion, script)
    return [each.strip() for each in re.split(r"(?m); *$", script) if each.strip()]


def projected_tables() -> list[str]:
    return re.findall(r"CREATE TABLE (\w+)", " ".join(statements({}, [PROJECTIONS])))


def checked_format(store: object, version: int) -> int:
    if version > FORMAT_VERSION:
        raise KalendsError(
            Code.STORE,
            f"{store} has store format {version}, and this release reads up to {FORMAT_VERSION}",
            hint="Upgrade Kalends to open it.",
        )
    return version
