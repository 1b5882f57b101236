"""Prometheus metrics, read from the store at each scrape so that every node gives the same."""

from collections.abc import Iterable
from datetime import UTC, datetime

from prometheus_client import Metric, generate_latest
from prometheus_client.registry import Collector

from kalends.adapters.metrics.jobs import job_metrics
from kalends.adapters.metrics.system import system_metrics
from kalends.application.ports import Store
from kalends.domain.instants import Instant, to_instant

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


def exposition(store: Store) -> bytes:
    return generate_latest(_StoreCollector(store))


class _StoreCollector(Collector):
    def __init__(self, store: Store) -> None:
        self._store = store

    def collect(self) -> Iterable[Metric]:
        now = _now(self._store)
        with self._store.read() as reading:
            return [*job_metrics(reading.sql, now), *system_metrics(reading, now)]


def _now(store: Store) -> Instant:
    """By the store's clock, which is the one that all nodes share."""
    [(moment,)] = store.select("SELECT CURRENT_TIMESTAMP").rows
    now = datetime.fromisoformat(str(moment))
    return to_instant(now if now.tzinfo else now.replace(tzinfo=UTC))
