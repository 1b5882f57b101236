"""One connection to one NATS server, with blocking calls.

The caller's thread runs a private event loop for the length of each call. The client never
reconnects by itself, since it would resend what it had buffered: any failure raises
`StreamUnavailable`, and the caller connects anew. An idle caller must call at times, for pings.
"""

import asyncio
import logging
import os
import ssl
from collections.abc import Coroutine
from typing import Any, TypeVar

from nats import errors
from nats.aio.client import Client
from nats.js.errors import APIError, ServiceUnavailableError
from nats.protocol.command import hpub_cmd

from kalends.runtime.relay import StreamUnavailable

_T = TypeVar("_T")

CONNECT_SECONDS = 2
ANSWER_SECONDS = 5
_CLOSE_SECONDS = 0.2
_CHECK_SERVER = "Start nats-server with JetStream (-js) there, or correct the NATS URL."
_NO_QUORUM = (10008, 10118)  # JetStream is unavailable, the stream is offline
_FAILURES = (errors.Error, OSError, EOFError, ValueError)


def silence_client_in(thread_name: str) -> None:
    """It logs only tracebacks, of failures that reach its caller as outages anyway."""
    logging.getLogger("nats.aio.client").addFilter(lambda record: record.threadName != thread_name)


class _EventLoop(asyncio.SelectorEventLoop):
    """Keeps hold of the client's socket, which the client leaves open if it has stalled."""

    transport: asyncio.Transport | None = None

    async def create_connection(self, *arguments: Any, **options: Any) -> Any:
        self.transport, protocol = await super().create_connection(*arguments, **options)
        return self.transport, protocol


class NatsConnection:
    def __init__(self, url: str, options: dict[str, Any]) -> None:
        self.url = url
        self.client = Client()
        self._loop = _EventLoop()
        # An abandoned client leaves failed tasks behind, which asyncio would log with tracebacks.
        self._loop.set_exception_handler(lambda loop, context: None)
        self._lost = self._loop.create_future()
        self._complaint: Exception | None = None
        connecting = self.client.connect(
            url,
            name="kalends",
            allow_reconnect=False,
            max_reconnect_attempts=1,  # the fewest there can be: 0 means no limit
            reconnect_time_wait=0,
            error_cb=self._on_error,
            closed_cb=self._on_closed,
            **options,
        )
        try:
            self.call(connecting, CONNECT_SECONDS)
        except BaseException:
            self.close()
            raise

    @property
    def in_cluster(self) -> bool:
        return "cluster" in self.client._server_info

    def call(self, work: Coroutine[Any, Any, _T], seconds: float = ANSWER_SECONDS) -> _T:
        task = self._loop.create_task(work)
        self._loop.run_until_complete(
            asyncio.wait([task, self._lost], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        )
        if _is_denial(self._complaint) or not task.done() or task.cancelled():
            lost = self._lost.done() and (self.client.last_error or errors.ConnectionClosedError())
            raise _explained(self._complaint or lost or TimeoutError())
        try:
            return task.result()
        except (errors.NoServersError, TimeoutError) as error:
            raise _explained(self._complaint or error) from None
        except _FAILURES as error:
            raise _explained(error) from None

    async def queue(self, subject: str, headers: dict[str, str], payload: bytes) -> None:
        """It goes out with the next `publish`, whose own check of headers is slow.

        The caller vouches that the subject and the headers are ASCII, with no space or break.
        """
        lines = "".join([f"{name}: {value}\r\n" for name, value in headers.items()])
        block = bytearray(f"NATS/1.0\r\n{lines}\r\n", "ascii")
        await self.client._send_command(hpub_cmd(subject, "", block, payload))

    def close(self) -> None:
        loop = self._loop
        loop.run_until_complete(
            asyncio.wait([loop.create_task(self.client.close())], timeout=_CLOSE_SECONDS)
        )
        if loop.transport is not None:
            loop.transport.abort()
        for _ in range(3):  # the client swallows a cancellation in places
            if tasks := asyncio.all_tasks(loop):
                for task in tasks:
                    task.cancel()
                loop.run_until_complete(asyncio.wait(tasks, timeout=_CLOSE_SECONDS))
        loop.run_until_complete(asyncio.sleep(0))
        loop.close()

    async def _on_error(self, error: Exception) -> None:
        self._complaint = error
        # The server drops what it denies and stays connected. What fails next is not the cause.
        if _is_denial(error):
            await self._on_closed()

    async def _on_closed(self) -> None:
        if not self._lost.done():
            self._lost.set_result(None)


def _is_denial(error: Exception | None) -> bool:
    return "permissions violation" in str(error).lower()


def _explained(error: Exception) -> StreamUnavailable:
    words = str(error).removeprefix("nats: ").strip("'") or type(error).__name__
    if isinstance(error, ServiceUnavailableError) and not error.description:
        return StreamUnavailable(
            "JetStream does not answer", "Start nats-server with JetStream (-js)."
        )
    if isinstance(error, APIError) and error.err_code in _NO_QUORUM:
        return StreamUnavailable(
            str(error.description), "Check that most of the cluster's servers are up."
        )
    if isinstance(error, APIError):
        return StreamUnavailable(
            str(error.description), "Check the stream's and the account's limits."
        )
    if isinstance(error, ssl.SSLError | errors.SecureConnWantedError):
        return StreamUnavailable(
            f"TLS failed: {words}",
            "Check nats.tls_ca, nats.tls_cert, nats.tls_key and nats.tls_handshake_first.",
        )
    if any(word in words.lower() for word in ("authorization", "authentication", "permissions")):
        return StreamUnavailable(words, "Check the NATS credentials, and what they permit.")
    if isinstance(error, TimeoutError):
        remedy = f"{_CHECK_SERVER} If it has handshake_first, set nats.tls_handshake_first."
        return StreamUnavailable("no answer in time", remedy)
    if isinstance(error, OSError) and error.errno is not None and error.errno > 0:
        return StreamUnavailable(os.strerror(error.errno).lower(), _CHECK_SERVER)
    return StreamUnavailable(words, _CHECK_SERVER)
