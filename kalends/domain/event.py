"""The bases of events and aggregates, on the `eventsourcing` library.

An event's TOPIC, its field names and its defaults are the stored format, and are for ever.
"""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, Self

from eventsourcing.domain import BaseAggregate, CanInitAggregate, CanMutateAggregate
from eventsourcing.utils import register_topic
from msgspec import Struct

from kalends.domain.instants import Instant, to_datetime, to_instant

# Only these are ever read back. The library would import any module that a topic names.
EVENT_CLASSES: dict[str, type["Event"]] = {}


@dataclass(frozen=True, kw_only=True)
class Event(CanMutateAggregate[str]):
    TOPIC: ClassVar[str]

    originator_id: str
    originator_version: int
    timestamp: datetime

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "TOPIC" in vars(cls):
            register_topic(cls.TOPIC, cls)
            EVENT_CLASSES[cls.TOPIC] = cls

    @cached_property
    def at(self) -> Instant:
        return to_instant(self.timestamp)

    def apply(self, aggregate: "Aggregate") -> None:
        aggregate.evolve(self)


@dataclass(frozen=True, kw_only=True)
class FirstEvent(Event, CanInitAggregate[str]):
    """Subclasses give `originator_topic` a default, which keeps it out of the stored event."""

    originator_topic: str


class Aggregate(BaseAggregate[str]):
    """A subclass names in `Snapshot` the attributes that make up its state."""

    class Snapshot(Struct):
        pass

    def evolve(self, event: Event) -> None:
        """Take on what the event says. It decides nothing, and cannot fail."""
        raise NotImplementedError

    @classmethod
    def _begin(cls, first: type[FirstEvent], id: str, now: Instant, **fields: Any) -> Self:
        return cls._create(first, id=id, timestamp=to_datetime(now), **fields)

    def _record(self, event: type[Event], now: Instant, **fields: Any) -> None:
        self.trigger_event(event, timestamp=to_datetime(now), **fields)
