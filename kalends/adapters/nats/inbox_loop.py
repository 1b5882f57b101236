"""Takes in the events of `nats.inbox`, in a background thread.

A batch is acknowledged only after its commit. What a reader took and never acknowledged comes again
once the server's wait has run out, and the next reader waits for that, so the stream's order holds.
"""

import logging
from contextlib import closing
from functools import partial
from pathlib import Path

from nats.aio.msg import Msg

from kalends.adapters.cdevents.inbound.incoming import parse_incoming
from kalends.adapters.config.model import NatsConfig
from kalends.adapters.nats.binding import REPLAYED_HEADER
from kalends.adapters.nats.connection import NatsConnection, silence_client_in
from kalends.adapters.nats.endpoints import RemoteEndpoint
from kalends.adapters.nats.inbox_consumer import InboxConsumer
from kalends.adapters.nats.local_server import connect_to_local_server
from kalends.adapters.nats.urls import LOCAL
from kalends.application.auth.principals import Principal
from kalends.application.inbox.receiving import SetAside, receive
from kalends.application.inbox.rows import EventFate
from kalends.application.ports.store import ReadTransaction, Store
from kalends.domain.accounts.privileges import AccountKind
from kalends.domain.actors import EventRef
from kalends.domain.errors import KalendsError, StoreError
from kalends.domain.inbox.incoming import IncomingEvent
from kalends.domain.instants import DAY, SECOND, Instant, to_instant
from kalends.domain.system.events import Founded
from kalends.language import quoting
from kalends.runtime.background import BackgroundLoop
from kalends.runtime.health import SchedulerHealth
from kalends.runtime.logging import log_events
from kalends.runtime.relay import StreamUnavailable

_log = logging.getLogger("kalends.inbox")
_THREAD_NAME = "kalends-inbox"
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.05, 1.0
_MARGIN_SECONDS = 0.5

silence_client_in(_THREAD_NAME)


class InboxLoop(BackgroundLoop):
    THREAD_NAME = _THREAD_NAME

    def __init__(self, store: Store, nats: NatsConfig, home: Path, health: SchedulerHealth) -> None:
        super().__init__()
        assert nats.url is not None
        assert nats.inbox is not None
        self._store, self._config, self._health = store, nats.inbox, health
        self._connect = (
            partial(connect_to_local_server, home)
            if nats.url == LOCAL
            else RemoteEndpoint(nats.url, nats, home).connect
        )
        self._pause = _FIRST_RETRY_SECONDS

    def run(self) -> None:
        while not self.stopping.is_set():
            try:
                with closing(self._connect()) as connection:
                    self._read(connection)
            except StreamUnavailable as outage:
                self._report(outage.problem, outage.remedy)
            except StoreError as error:
                self._report(error.message, error.hint or "Check the store.")
            self.stopping.wait(self._pause)
            self._pause = min(2 * self._pause, _LONGEST_RETRY_SECONDS)
        self._health.inbox_fault = None

    def _read(self, connection: NatsConnection) -> None:
        with self._store.read() as reading:
            days, founded = reading.settings().job_history_retention_days, reading.log.entry(1)
        assert founded is not None
        assert isinstance(founded.event, Founded)
        name = self._config.consumer or f"kalends-{founded.event.store_id}"
        consumer = InboxConsumer(connection, self._config, name, days * DAY // SECOND)
        with self._store.read() as reading:
            self._sender(reading)
        if consumer.held_seconds:
            self.stopping.wait(consumer.held_seconds + _MARGIN_SECONDS)
        _log.info("Taking events from stream %s at %s", self._config.stream, connection.url)
        while not self.stopping.is_set():
            messages = consumer.fetch()
            if wanted := [each for each in messages if consumer.wants(each.subject)]:
                self._take(wanted)
            if messages:
                consumer.acknowledge(messages)
            self._health.inbox_fault, self._pause = None, _FIRST_RETRY_SECONDS

    def _take(self, messages: list[Msg]) -> None:
        parsed = [(message, self._parsed(message)) for message in messages]
        with self._store.write() as tx:
            oldest = tx.now - tx.settings().job_history_retention_days * DAY
            events = [_unless_stale(message, event, oldest) for message, event in parsed]
            receive(tx, self._sender(tx), events)
        log_events(tx.appended)
        for event in events:
            if isinstance(event, SetAside) and event.fate is EventFate.MALFORMED:
                _log.warning("Set aside %s of %s: %s", event.ref.id, event.ref.source, event.detail)

    def _parsed(self, message: Msg) -> IncomingEvent | SetAside:
        try:
            return parse_incoming(message.headers or {}, message.data)
        except KalendsError as error:
            number, source = message.metadata.sequence.stream, f"stream {self._config.stream}"
            detail = f"on {message.subject[:200]!a}, {error.message}"
            return SetAside(EventRef(f"message {number}", source, ""), EventFate.MALFORMED, detail)

    def _sender(self, reading: ReadTransaction) -> Principal:
        """While no job could fire, events are better left in the stream than missed."""
        name = self._config.user
        account = reading.system.accounts.named(name)
        if account is None or account.kind is not AccountKind.SERVICE:
            remedy = f"Correct nats.inbox.user, or CREATE USER {quoting.name(name)} SERVICE."
            raise StreamUnavailable(f"there is no service user {name}", remedy)
        if not reading.settings().enabled:
            raise StreamUnavailable("scheduler.enabled is false", "Set it to true.")
        return Principal(account, account.name)

    def _report(self, problem: str, remedy: str) -> None:
        """A fault that the quick retries mend, as at a start, is not worth a word."""
        if self._pause >= _LONGEST_RETRY_SECONDS and problem != self._health.inbox_fault:
            self._health.inbox_fault = problem
            text = "Cannot take events from stream %s: %s. %s They wait there until then."
            _log.warning(text, self._config.stream, problem, remedy)


def _unless_stale(
    message: Msg, event: IncomingEvent | SetAside, oldest: Instant
) -> IncomingEvent | SetAside:
    """The inbox may have forgotten its first delivery."""
    if isinstance(event, SetAside):
        return event
    if (message.headers or {}).get(REPLAYED_HEADER):
        return SetAside(event.ref, EventFate.IGNORED, "it is marked as replayed")
    if to_instant(message.metadata.timestamp) < oldest:
        return SetAside(event.ref, EventFate.IGNORED, "it is older than the retention")
    return event
