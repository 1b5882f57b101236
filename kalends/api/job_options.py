"""Writes a function and the keyword arguments of `schedule` or `@job` as a job's clauses."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, Literal, TypeAlias, TypedDict
from zoneinfo import ZoneInfo

from kalends.domain.errors import Code, KalendsError, near_miss
from kalends.language import quoting
from kalends.language.bound_values import as_argument, as_text, checked_value
from kalends.language.clauses.job_clauses import CLAUSES_BY_KEY

Argument: TypeAlias = str | int | float | bool | None


class JobOptions(TypedDict, total=False):
    cron: str | None
    every: timedelta | str | None
    at: datetime | str | None
    time_zone: str | ZoneInfo | None
    starts: datetime | str | None
    ends: datetime | str | None
    args: Sequence[Argument]
    kwargs: Mapping[str, Argument]
    description: str | None
    labels: Mapping[str, str]
    group: str | None
    max_retries: int | None
    retry_backoff: timedelta | str | None
    timeout: timedelta | str | None
    overlap: Literal["SKIP", "QUEUE", "ALLOW", "REPLACE"] | None
    catch_up: Literal["NONE", "LAST", "ALL"] | None
    deadline: timedelta | str | None
    jitter: timedelta | str | None


_SCHEDULES = ("cron", "every", "at")
_WORDS = ("overlap", "catch_up", "max_retries")


def clauses(procedure: str, options: JobOptions) -> str:
    """Each value becomes one token."""
    given: dict[str, Any] = {key: value for key, value in options.items() if value is not None}
    for key in options.keys() - JobOptions.__annotations__:
        hint = near_miss(key, JobOptions.__annotations__) or "Any other clause needs a statement."
        raise TypeError(f"a job has no option {key}. {hint}")
    if sum(key in given for key in _SCHEDULES) != 1:
        raise KalendsError(Code.INVALID, "a job needs one of cron, every and at")
    arguments = ", ".join(_arguments(given.pop("args", ()), given.pop("kwargs", {})))
    call = f"CALL {'.'.join(map(quoting.name, procedure.split('.', 1)))}({arguments})"
    return "\n  ".join([*(_clause(*each) for each in given.items() if each[1] != {}), call])


def _clause(key: str, value: Any) -> str:
    if key == "labels":
        pairs = (f"{_string(key, name)} = {_string(key, value[name])}" for name in value)
        return f"LABELS ({', '.join(pairs)})"
    value = value.key if isinstance(value, ZoneInfo) else value
    text = as_text(checked_value(key, value))
    if key in _SCHEDULES:
        return f"SCHEDULE = {key.upper()} {_string(key, value)}"
    if key in _WORDS or (key, text) == ("timeout", "NONE"):
        if not (text.isascii() and text.isalnum()):
            raise KalendsError(Code.INVALID, f"{key} cannot be {text[:40]!r}")
        return f"{CLAUSES_BY_KEY[key].title} {text}"
    title = CLAUSES_BY_KEY["zone" if key == "time_zone" else key].title
    return f"{title} {quoting.name(text) if key == 'group' else _string(key, value)}"


def _string(what: str, value: object) -> str:
    return quoting.string(as_text(checked_value(what, value)))


def _arguments(args: Sequence[object], kwargs: Mapping[str, object]) -> Iterator[str]:
    if not isinstance(args, list | tuple):
        raise KalendsError(Code.INVALID, f"args is a list of values, and no {type(args).__name__}")
    for number, value in enumerate(args, 1):
        yield _argument(f"argument {number}", value)
    for key, value in kwargs.items():
        # A name that is not in quotes is folded to lower case.
        name = quoting.name(key) if key.islower() else quoting.exact_name(key)
        yield f"{name} => {_argument(f'argument {key}', value)}"


def _argument(what: str, value: object) -> str:
    if not isinstance(value, Argument):
        hint = "Give a str, int, float, bool or None: an id, say, or JSON as text."
        message = f"{what} is a {type(value).__name__}, which a job cannot store"
        raise KalendsError(Code.INVALID, message, hint=hint)
    return as_argument(checked_value(what, value))
