"""Instants: whole milliseconds since the epoch, and their conversions."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import TypeAlias

Instant: TypeAlias = int

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def to_instant(moment: datetime) -> Instant:
    return (moment - _EPOCH) // _MILLISECOND


@lru_cache(maxsize=256)
def to_datetime(instant: Instant) -> datetime:
    return _EPOCH + instant * _MILLISECOND


@lru_cache(maxsize=256)
def iso(instant: Instant) -> str:
    """RFC 3339 in UTC, with milliseconds only where there are some."""
    precision = "milliseconds" if instant % SECOND else "seconds"
    return to_datetime(instant).isoformat(timespec=precision).removesuffix("+00:00") + "Z"


# A margin below the year 10000, so that adding a zone's offset never overflows a datetime.
END_OF_TIME = to_instant(datetime(9990, 1, 1, tzinfo=UTC))
