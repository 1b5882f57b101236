"""The base classes of events and aggregates, on the `eventsourcing` library.

An event's class is its whole declaration: its topic, its fields, whether it is published, and in
`apply` its effect on the aggregate. The topic, the field names and the defaults are the stored
format, and are for ever.
"""

from datetime import datetime
from typing import Any, ClassVar, Self

from eventsourcing.domain import BaseAggregate, CanMutateAggregate
from eventsourcing.utils import register_topic, resolve_topic
from msgspec import Struct

from kalends.domain.actors import Change, change_behind
from kalends.domain.instants import Instant, to_datetime
from kalends.domain.values import Value

# Only these are ever read back. The library would import any module that a topic names.
REGISTERED: dict[str, type["Event"]] = {}


class Event(Value, CanMutateAggregate[str], frozen=True, kw_only=True):
    """`apply` decides nothing, and cannot fail."""

    TOPIC: ClassVar[str]

    # The log has columns for these. The defaults only serve to leave them out of the stored JSON.
    originator_id: str = ""
    originator_version: int = 0
    at: Instant = 0
    timestamp: datetime = to_datetime(0)  # `at`, as the library wants it

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "TOPIC" in vars(cls):
            register_topic(cls.TOPIC, cls)
            REGISTERED[cls.TOPIC] = cls

    @property
    def made_by(self) -> Change | None:
        """The statement behind it, if any."""
        return getattr(self, "change", None) or change_behind(getattr(self, "trigger", None))


class First:
    """Marks an aggregate's first event. Its `originator_topic` has a default, which keeps it out of
    the stored JSON. The library's `CanInitAggregate` would sift all its fields by name, twice."""

    def mutate(self: Any, aggregate: Any) -> Any:
        assert aggregate is None
        made = object.__new__(resolve_topic(self.originator_topic))
        made.__base_init__(self.originator_id, self.originator_version, self.timestamp)
        made.__init__(self)
        self.apply(made)
        return made


class Published:
    """Marks an event that the relay publishes as a CDEvent."""


class Aggregate(BaseAggregate[str]):
    """`__init__` is given the first event. `Snapshot` names the attributes to store."""

    class Snapshot(Struct):
        pass

    @classmethod
    def _begin(cls, event: type[Any], id: str, now: Instant, **fields: Any) -> Self:
        """As `_create` and `trigger_event`, without their checks and copies, which slow firing."""
        first = event(
            originator_id=id, originator_version=1, at=now, timestamp=to_datetime(now), **fields
        )
        aggregate: Self = first.mutate(None)
        aggregate.pending_events.append(first)
        return aggregate

    def _record(self, event: type[Event], now: Instant, **fields: Any) -> None:
        made = event(
            originator_id=self.id,
            originator_version=self.version + 1,
            at=now,
            timestamp=to_datetime(now),
            **fields,
        )
        made.mutate(self)
        self.pending_events.append(made)
