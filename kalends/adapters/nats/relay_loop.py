"""Runs the relay in a background thread.

PUBLISHING <-> RETRYING   on an outage of NATS or of the store, without end
     '-> HALTED           on a damaged store or a stream that is no copy of it, until a restart

A commit in this process wakes the thread, and it polls for those of others. A connection that
breaks is replaced at once, and only if that fails too is there an outage to report. On the way out
the thread goes on until it has caught up, NATS has failed it, or the time for flushing is over.
"""

import logging
import threading
import time
from contextlib import closing
from pathlib import Path

from kalends.adapters.config.model import NatsConfig
from kalends.adapters.nats.binding import NatsOutbox
from kalends.adapters.nats.checkpoints import CheckpointPublisher
from kalends.adapters.nats.connection import silence_client_in
from kalends.adapters.nats.endpoints import endpoint_for
from kalends.adapters.nats.jetstream import JetStream
from kalends.adapters.nats.relay_status import RelayCondition, RelayState, StoredRelayStatus
from kalends.application.ports.store import Store
from kalends.domain.errors import StoreDamaged, StoreError, StoreUnavailable
from kalends.language.wording import counted
from kalends.runtime.background import BackgroundLoop
from kalends.runtime.relay import BATCH, Relay, StreamMismatch, StreamUnavailable

_log = logging.getLogger("kalends.relay")
_THREAD_NAME = "kalends-relay"
_FIRST_RETRY_SECONDS = 0.1
_POLL_SECONDS = 0.25
_CHECK_SECONDS = 1.0
_REPORT_SECONDS = 2.0
_LONGEST_RETRY_SECONDS = 2.0
_FLUSH_SECONDS = 10.0
# After a pass of this many events, more gather for a moment: large batches cost less for each.
_BUSY, _GATHER_SECONDS = 30, 0.03

silence_client_in(_THREAD_NAME)


class RelayLoop(BackgroundLoop):
    THREAD_NAME = _THREAD_NAME

    def __init__(self, store: Store, nats: NatsConfig, home: Path) -> None:
        super().__init__()
        assert nats.url is not None
        self._store, self._nats = store, nats
        self._endpoint = endpoint_for(nats.url, nats, home)
        self._outbox = NatsOutbox(store, nats)
        self._status = StoredRelayStatus(store, nats.stream, self._endpoint.url)
        self._checkpoints = CheckpointPublisher(store, nats, self._endpoint.connect)
        self._unreported, self._report_due = 0, 0.0
        self._woken = threading.Event()
        self._flush_by = float("inf")
        self._working = False
        self._remedies_given: set[str] = set()
        self._save_fault: str | None = None

    def wake(self) -> None:
        self._woken.set()

    def stop(self, thread: threading.Thread) -> None:
        self._flush_by = time.monotonic() + _FLUSH_SECONDS
        self.stopping.set()
        self._woken.set()
        thread.join()

    def run(self) -> None:
        # Closed here, so that an interrupted wait cannot take the server from under the thread.
        with closing(self._endpoint), self._store.on_append(self.wake):
            self._publish_until_stopped_or_halted()
            self.stopping.wait()  # a halted relay keeps its local server, to be looked at

    def _publish_until_stopped_or_halted(self) -> None:
        try:
            self._serve_until_stopped()
            self._status.condition = self._status.condition._replace(state=RelayState.STOPPED)
        except StreamMismatch as mismatch:
            remedy = "Use a new stream (set nats.stream and nats.prefix, or delete this one)"
            self._halt(f"stream {self._nats.stream} {mismatch}", remedy)
            for firing in mismatch.lost_firings:
                _log.error("Lost: %s, as the stream shows. That slot may run a second time", firing)
        except StoreDamaged as error:
            self._halt(error.message, "Repair or restore the store (see kalends verify)")
        self._record_progress(last=True)

    def _halt(self, problem: str, remedy: str) -> None:
        text = "Publishing has stopped: %s. Jobs go on, and events wait in the log. %s"
        _log.error(text, problem, f"{remedy}, and start again.")
        self._status.condition = RelayCondition(RelayState.HALTED, self._endpoint.url, problem)

    def _serve_until_stopped(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while True:
            self._working = False
            try:
                return self._serve_connection()
            except StreamUnavailable as outage:
                if self._working and time.monotonic() < self._flush_by:
                    _log.info("Reconnecting to NATS at %s: %s", self._endpoint.url, outage.problem)
                    pause = _FIRST_RETRY_SECONDS
                    continue
                self._report(outage)
            except StoreUnavailable as error:
                problem = f"the fault is not NATS's: {error.message}"
                self._report(StreamUnavailable(problem, error.hint or "Check the store."))
            if self.stopping.is_set():
                return None
            self.stopping.wait(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    def _serve_connection(self) -> None:
        status = self._status
        with closing(self._endpoint.connect()) as connection:
            relay = Relay(self._store, self._outbox, JetStream(connection, self._nats), status)
            published = relay.run_pass()
            self._announce(connection.url)
            checked_at = time.monotonic()
            while True:
                self._unreported += published
                self._record_progress()
                # Both before the head is read, so that no commit is slept through or left behind.
                self._woken.clear()
                stopping = self.stopping.is_set()
                now, published = time.monotonic(), 0
                if now > self._flush_by:
                    _log.warning("Stopping with events unpublished. They wait in the log.")
                    return
                if stopping or now - checked_at >= _CHECK_SECONDS:
                    relay.check_stream()
                    self._checkpoints.publish_if_new(now=stopping)
                    checked_at = now
                if self._store.head() > status.checkpoint.position:
                    published = relay.run_pass()
                    if _BUSY <= published < BATCH // 2:
                        self.stopping.wait(_GATHER_SECONDS)
                elif stopping:
                    return
                else:
                    self._woken.wait(_POLL_SECONDS)

    def _announce(self, url: str) -> None:
        """Only a pass that succeeded shows that NATS works: a full stream lets anyone connect."""
        again = " again" if self._remedies_given else ""
        _log.info("Publishing%s to stream %s at %s", again, self._nats.stream, url)
        self._status.condition = RelayCondition(RelayState.PUBLISHING, url)
        self._remedies_given.clear()
        self._working = True

    def _report(self, outage: StreamUnavailable) -> None:
        url = self._endpoint.url
        if outage.remedy not in self._remedies_given:
            self._remedies_given.add(outage.remedy)
            _log.warning(
                "Cannot publish to NATS at %s: %s. %s Events wait in the log until then.",
                url,
                outage.problem,
                outage.remedy,
            )
        self._status.condition = RelayCondition(RelayState.RETRYING, url, outage.problem)
        self._record_progress()

    def _record_progress(self, *, last: bool = False) -> None:
        """Logs published events, the first at once and the rest in sums, and saves the status."""
        if self._unreported and (last or time.monotonic() >= self._report_due):
            events, position = counted(self._unreported, "event"), self._status.checkpoint.position
            text = "Published %s to stream %s, through position %d"
            _log.info(text, events, self._nats.stream, position)
            self._unreported, self._report_due = 0, time.monotonic() + _REPORT_SECONDS
        # A store that can be read but not written still has events to publish.
        try:
            self._status.save_if_due()
        except StoreError as error:
            if error.message != self._save_fault:
                self._save_fault = error.message
                _log.warning("sys.relay is out of date: %s", error.message)
