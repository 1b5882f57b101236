"""Warnings about a definition that is valid but may not do what its author expects."""

import re
from collections.abc import Iterator

from kalends.domain.bodies import Call, Exec, Sql
from kalends.domain.cron_fields import parse_cron
from kalends.domain.definition import DEFAULT_DATABASE, Definition
from kalends.domain.schedule import Cron
from kalends.language import printer

_CREDENTIAL = re.compile(
    r"""(?:password|passwd|pwd|secret|token|api[_-]?key)['"]?\s*[=:]\s*['"]*(?!SECRET\s)[^\s'"$]{4}
    | (?:password|identified\s+by)\s+'+[^'\s]
    | --(?:password|token)\s+[^\s$'"-]
    | \b(?:bearer|basic)\s+[\w.=+/-]{12}
    | ://[^\s/:@]{1,200}:[^\s/@$]{1,200}@
    | \b(?:ghp_|glpat-|xox[bp]-|sk-)[\w-]{16} | \bAKIA[A-Z0-9]{16} | BEGIN[A-Z\s]{1,20}PRIVATE\sKEY
    """,
    re.IGNORECASE | re.VERBOSE,
)


def cautions(job: Definition) -> Iterator[str]:
    if isinstance(job.schedule, Cron):
        yield from about_cron(job.schedule.expression)
    for clause in _unused_clauses(job):
        yield f"{clause} is stored, but has no effect"
    texts = [f"{name}={value}" for name, value in job.env if isinstance(value, str)]
    if any(map(_CREDENTIAL.search, [*texts, printer.body(job.body) if job.body else ""])):
        yield (
            "it seems to hold a password or token, and the log keeps it for ever;"
            " use ENV (NAME = SECRET 'name') instead"
        )


def about_cron(expression: str) -> Iterator[str]:
    minute, *rest = expression.split()
    if minute == "*" and rest[0].startswith("*/") and rest[0] != "*/1":
        yield (
            f"'{expression}' fires every minute of those hours;"
            f" for once in each, write '0 {' '.join(rest)}'"
        )
    if parse_cron(expression).either_day:
        yield f"'{expression}' restricts both day fields, so it fires when either one matches"


def _unused_clauses(job: Definition) -> list[str]:
    """The clauses that this job's kind of body takes no notice of."""
    on_database, has_env = isinstance(job.body, Sql | Call), isinstance(job.body, Exec | Call)
    unused = {
        "ON DATABASE": job.database != DEFAULT_DATABASE and not on_database,
        "AUTOCOMMIT": job.autocommit and not on_database,
        "ENV": bool(job.env) and not has_env,
        "DIRECTORY": job.directory is not None and not isinstance(job.body, Exec),
        "PARTITION BY": job.partition is not None,
    }
    return [clause for clause, is_unused in unused.items() if is_unused]
