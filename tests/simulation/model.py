"""What the slots of each job are, and which fates each may get, worked out without Kalends.

Cron slots come from cronsim on wall time, and intervals from datetime arithmetic. Only the
amount of a slot's jitter is taken from the product.
"""

from calendar import monthrange
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from cronsim import CronSim

from kalends.domain.jobs.policies import jitter

LIVE = frozenset({"triggered", "missed"})
GAP = frozenset({"gap"})
SUSPENDED = frozenset({"suspended"})


def moment(instant, zone="UTC"):
    return (datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=instant)).astimezone(
        ZoneInfo(zone)
    )


def wall_of(instant, zone):
    return moment(instant, zone).replace(tzinfo=None, fold=0)


@lru_cache(100_000)
def passes(wall, zone):
    """The instants at which the wall shows this time: none, one or two."""
    both = {round(wall.replace(tzinfo=ZoneInfo(zone), fold=f).timestamp() * 1000) for f in (0, 1)}
    return sorted(instant for instant in both if wall_of(instant, zone) == wall)


def first_pass_or_jump(wall, zone):
    while not (found := passes(wall, zone)):
        wall = wall.replace(second=0, microsecond=0) + timedelta(minutes=1)
    return found[0]


@dataclass(frozen=True)
class Cron:
    expression: str
    zone: str

    def __str__(self):
        return f"CRON '{self.expression}' TIME ZONE '{self.zone}'"

    @property
    def follows_real_time(self):
        return any(part.startswith("*") for part in self.expression.split()[:2])

    def walls(self, start, end, anchor):
        margin = timedelta(hours=2)
        last = wall_of(end, self.zone) + margin
        named = CronSim(self.expression, wall_of(start, self.zone) - margin)
        return takewhile(lambda wall: wall <= last, named)

    def slots(self, start, end, anchor):
        found, zone, real_time = set(), self.zone, self.follows_real_time
        for wall in self.walls(start, end, anchor):
            found.update(passes(wall, zone) if real_time else [first_pass_or_jump(wall, zone)])
        return sorted(slot for slot in found if start <= slot < end)


@dataclass(frozen=True)
class Every:
    amount: int
    unit: str
    zone: str

    def __str__(self):
        return f"EVERY {self.amount} {self.unit} TIME ZONE '{self.zone}'"

    def slots(self, start, end, anchor):
        if self.unit == "SECONDS":
            step = self.amount * 1000
            return list(range(anchor + max(1, -((anchor - start) // step)) * step, end, step))
        found = (first_pass_or_jump(wall, self.zone) for wall in self.walls(start, end, anchor))
        return [slot for slot in found if start <= slot < end]

    def walls(self, start, end, anchor):
        origin, last = wall_of(anchor, self.zone), wall_of(end, self.zone) + timedelta(days=1)
        for n in count(self.amount, self.amount):
            if self.unit == "DAYS":
                wall = origin + timedelta(days=n)
            else:
                year, month = divmod(origin.year * 12 + origin.month - 1 + n, 12)
                wall = origin.replace(
                    year, month + 1, min(origin.day, monthrange(year, month + 1)[1])
                )
            if wall > last:
                return
            yield wall


@dataclass(frozen=True)
class At:
    time: int

    def __str__(self):
        return f"AT '{moment(self.time).isoformat()}' TIME ZONE 'UTC'"

    def slots(self, start, end, anchor):
        return [self.time] if start <= self.time < end else []


@dataclass(frozen=True)
class Slotless:
    """MANUAL, AFTER JOB or ON EVENT."""

    text: str

    def __str__(self):
        return self.text

    def slots(self, start, end, anchor):
        return []


@dataclass
class Job:
    """`expected` maps each slot that has come to the fates that it may have."""

    uuid: str
    schedule: object
    anchor: int
    start: int  # slots from here on are still to come
    catch_up: str
    jitter: int | None
    group: str | None
    state: str = "ENABLED"
    until: int | None = None
    group_state: str = "ENABLED"
    expected: dict = field(default_factory=dict)
    watermark: int = -1

    @property
    def may_fire(self):
        return self.state == self.group_state == "ENABLED"

    @property
    def archived(self):
        return "ARCHIVED" in (self.state, self.group_state)

    def scheduler_sees(self, now, live_since, doubtful_since):
        """Slots before `live_since` had no scheduler, but from `doubtful_since` that is moot."""
        self.end_pause(now)
        if self.may_fire:
            late = GAP if self.catch_up == "NONE" else GAP | {"triggered"}
            for slot, due in self._due(now + 1):
                fates = (
                    LIVE if due >= live_since else late | LIVE if due >= doubtful_since else late
                )
                self._expect(slot, fates)

    def end_pause(self, now):
        if self.until is not None and self.until <= now:
            self._suspend(self.until)
            self.state, self.until = "ENABLED", None

    def change(self, now, *, state=None, until=None, group_state=None, schedule=None):
        self.end_pause(now)
        was_firing, before = self.may_fire, self._standing()
        if state is not None:
            self.state, self.until = state, until
        self.group_state = group_state or self.group_state
        moved = schedule not in (None, self.schedule)
        if not moved and self._standing() == before:
            return  # nothing is recorded, so a clock that steps back finds these slots still open
        if moved and was_firing and (overdue := self._kept_by_a_calendar(schedule, now)):
            self.schedule, self.start = schedule, overdue[0]
            return
        if not was_firing:
            self._suspend(now)
        elif moved or not self.may_fire:
            for slot, _ in self._due(now):
                self._expect(slot, GAP)
        if moved:
            anchor = self.anchor if _same_beat(self.schedule, schedule) else now
            waiting = self._slots_before(now)[:1]  # it is waiting out its jitter
            kept = waiting and schedule.slots(waiting[0], now, anchor) == waiting
            if not kept:
                self._suspend(now)
            self.schedule, self.anchor = schedule, anchor
            self.start = waiting[0] if kept else max(now, self.watermark + 1)

    def drop(self, now):
        self.change(now, state="ARCHIVED")
        self._suspend(now)

    def close(self, now):
        """At the end of a history, a suspension that goes on counts up to `now`."""
        self.end_pause(now)
        if not self.may_fire:
            self._suspend(now)

    def _kept_by_a_calendar(self, schedule, now):
        """The overdue slots, if only the calendar is new and it names just those."""
        overdue = self._slots_before(now) if _base(schedule) == _base(self.schedule) else []
        named = overdue and schedule.slots(overdue[0], now, self.anchor)
        return overdue if named == overdue else []

    def _standing(self):
        group_decides = self.state == "ENABLED" or self.group_state == "ARCHIVED"
        return self.state, self.until, self.group_state if group_decides else self.state

    def _slots_before(self, end):
        return self.schedule.slots(self.start, end, self.anchor) if end > self.start else []

    def _suspend(self, end):
        for slot in self._slots_before(end):
            self._expect(slot, SUSPENDED)

    def _due(self, end):
        for slot in self._slots_before(end):
            due = slot + jitter(self.uuid, slot, self.jitter)
            if due >= end:
                return
            yield slot, due

    def _expect(self, slot, fates):
        assert slot not in self.expected, "the model gave a slot twice"
        self.expected[slot] = fates
        self.watermark, self.start = slot, slot + 1


def _base(schedule):
    return getattr(schedule, "base", schedule)


def _same_beat(a, b):
    a, b = _base(a), _base(b)
    both = isinstance(a, Every) and isinstance(b, Every)
    return both and (a.amount, a.unit) == (b.amount, b.unit)
