"""Prints names, strings, durations and timestamps so that they parse back as they are."""

import re

from kalends.domain.instants import MINUTE, SECOND, Instant, to_datetime
from kalends.domain.schedules.intervals import Interval, Unit
from kalends.domain.schedules.zones import local

# Characters that a file or a terminal would not keep as they are.
FRAGILE = re.compile("[\x01-\x08\x0b-\x1f\x7f-\x9f]")
_PLAIN_NAME = re.compile(r"[^\W\d]\w*")
# Names that are printed in quotes. A new keyword does not join them: it must work as a bare name,
# as it did before, and the statements in `ddl` columns must stay as they were printed.
_QUOTED_WORDS = """
AFTER ALL ALLOW ALL_SHARDS ALTER ARCHIVE ARCHIVED AS AT AUTOCOMMIT BACKFILL BODY BY CALL CANCEL
CASCADE CATCH_UP CHANGE CLASS COMPLETION CREATE CRON DATABASE DAY DEADLINE DELETE DEPENDS
DESCRIPTION DIRECTORY DISABLED DROP DYNAMIC ENABLED ENDS ENV EVENT EVERY EXEC EXECUTE EXISTS EXPIRES
EXTERNAL FOR FREEZE FROM GET GRANT GROUP HEAD HEADERS HISTORY HTTP IF INTERVAL JITTER JOB JOBS KEEP
LABELS LAST LEADER_ONLY LOCAL_SAFE MAX_RETRIES NONE NOT NOW ON ONCE OPTIONS OR OTHER OVERLAP
OVERRIDE OWNER PARTITION PATCH PAUSED PER PIPELINE POST PRESERVE PUT QUEUE QUORUM_REQUIRED REASON
RENAME REPLACE RESET RESTORE RETRY_BACKOFF REVISION REVOKE ROLE RUN SCHEDULE SECRET SERVICE SET
SHARD_SET SHOW SINGLE_SHARD SKIP SOURCE STARTS STATE STDIN SYSTEM TARGET TIME TIMEOUT TO TOKEN
TRIGGER UNTIL USAGE USER VIEW WATERMARKS WINDOW ZONE"""
_QUOTED = frozenset(_QUOTED_WORDS.split())


def name(text: str) -> str:
    if _PLAIN_NAME.fullmatch(text) and text.upper() not in _QUOTED:
        return text
    return exact_name(text)


def exact_name(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def string(text: str) -> str:
    quoted = "'" + text.replace("'", "''") + "'"
    if not FRAGILE.search(text):
        return quoted
    return "E" + FRAGILE.sub(_escape, quoted.replace("\\", "\\\\"))


def duration(seconds: int) -> str:
    """Never in days, which as an interval would mean calendar days."""
    parts = ((seconds // 3600, "h"), (seconds // 60 % 60, "m"), (seconds % 60, "s"))
    return "".join(f"{count}{unit}" for count, unit in parts if count) or "0s"


def interval(every: Interval) -> str:
    if every.unit is Unit.SECOND:
        return duration(every.count)
    return f"{every.count} {every.unit.upper()}{'S' * (every.count != 1)}"


def timestamp(instant: Instant, zone: str) -> str:
    precision = "milliseconds" if instant % SECOND else "seconds"
    return string(local(zone, instant).isoformat(" ", precision))


def time_of_day(milliseconds: int) -> str:
    unit = "milliseconds" if milliseconds % SECOND else "seconds"
    return to_datetime(milliseconds).time().isoformat(unit if milliseconds % MINUTE else "minutes")


def _escape(found: re.Match[str]) -> str:
    return r"\r" if found[0] == "\r" else rf"\u{ord(found[0]):04x}"
