"""Creates the relay's JetStream stream, and appends messages to it.

Every message of a batch states the sequence number that it must follow, and all but the first also
state that message's id. The number alone would not do: if a stranger's message took the place of
ours, the next of ours would fit behind it.

So, unless a stranger forges our ids, the last is stored only if all the others were, and its
acknowledgement stands for theirs. A connection's first batch asks for each one, because only the
first refusal names the cause.

A replicated stream gets batches of one, which need no id. Each replica checks the id for itself,
and one that has just caught up does not know it, so it would drop what the others store. From
2.10 on, a cluster keeps the id of a message that it refused, so that one is resent without it.
"""

import asyncio
import logging
from collections.abc import Sequence

import msgspec
from nats.aio.msg import Msg
from nats.js.api import StorageType
from nats.js.errors import APIError, NotFoundError

from kalends.adapters.config.model import NatsConfig
from kalends.adapters.nats.binding import REPLAYED_HEADER, firing_in, log_position_of
from kalends.adapters.nats.connection import ANSWER_SECONDS, NatsConnection
from kalends.runtime.relay import (
    AppendRefused,
    Message,
    StoredMessage,
    StreamState,
    StreamUnavailable,
)

_log = logging.getLogger("kalends.relay")
_FOLLOWS = "Nats-Expected-Last-Sequence"
_SUBJECTS_OVERLAP = 10065
_MAX_BYTES_REQUIRED = 10113
_NOT_CLUSTERED = 10074
_ID_IS_PENDING = 10158
_CANNOT_PLACE = (_NOT_CLUSTERED, 10005, 10023)  # no suitable peers, insufficient resources
# The fewest that outlive the loss of a server.
_SAFE_REPLICAS = 3
# Bounds what must cross the network before the next acknowledgement is due.
_BYTES_IN_FLIGHT = 1024 * 1024


class _AckError(msgspec.Struct):
    description: str = "no reason given"
    err_code: int = 0


class _Ack(msgspec.Struct):
    seq: int = 0
    error: _AckError | None = None

    @property
    def id_is_taken_in_vain(self) -> bool:
        return self.error.err_code == _ID_IS_PENDING if self.error else self.seq == 0


_decode_ack = msgspec.json.Decoder(_Ack).decode


class JetStream:
    def __init__(self, connection: NatsConnection, nats: NatsConfig) -> None:
        self._connection = connection
        self._client = connection.client
        self._api = connection.client.jsm(timeout=ANSWER_SECONDS)
        self._name = nats.stream
        self._subjects = f"{nats.prefix}.>"
        self._replicas = nats.replicas
        self._max_bytes = nats.max_bytes
        self._is_replicated = False
        self._inbox: str | None = None
        self._acks: asyncio.Queue[Msg] = asyncio.Queue()

    def state(self) -> StreamState:
        return self._connection.call(self._state())

    def message(self, sequence: int) -> StoredMessage | None:
        return self._connection.call(self._message(sequence))

    def append(self, messages: Sequence[Message], after: int, replayed_through: int = 0) -> None:
        if self._is_replicated:
            for sequence, message in enumerate(messages, after):
                self._connection.call(self._append_replicated(message, sequence, replayed_through))
            return
        start = size = 0
        first_batch = self._inbox is None
        for end, message in enumerate(messages, 1):
            size += len(message.payload)
            if size >= _BYTES_IN_FLIGHT or end == len(messages):
                unasked = 0 if first_batch else end - start - 1
                self._connection.call(
                    self._append(messages[start:end], after + start, unasked, replayed_through)
                )
                start, size = end, 0

    async def _state(self) -> StreamState:
        try:
            info = await self._api.stream_info(self._name)
        except NotFoundError:
            await self._create()
            info = await self._api.stream_info(self._name)
        largest = self._client.max_payload
        if (own_limit := info.config.max_msg_size or 0) > 0:
            largest = min(largest, own_limit)
        state, self._is_replicated = info.state, (info.config.num_replicas or 1) > 1
        gone_through = state.first_seq - 1 if state.messages else state.last_seq
        in_cluster = self._connection.in_cluster
        return StreamState(str(info.created), in_cluster, state.last_seq, gone_through, largest)

    async def _create(self) -> None:
        try:
            await self._add(self._replicas or _SAFE_REPLICAS)
        except APIError as error:
            if error.err_code not in _CANNOT_PLACE or self._replicas == 1:
                raise
            if self._replicas is not None:
                raise StreamUnavailable(
                    f"stream {self._name} cannot have {self._replicas} replicas:"
                    f" {error.description}",
                    "Start more servers of the cluster, or lower nats.replicas.",
                ) from None
            await self._add(1)
            if error.err_code != _NOT_CLUSTERED:
                _log.warning(
                    "Stream %s has one replica, because the cluster could not place %d (%s)."
                    " Publishing waits whenever its server is down.",
                    self._name,
                    _SAFE_REPLICAS,
                    error.description,
                )

    async def _add(self, replicas: int) -> None:
        try:
            await self._api.add_stream(
                name=self._name,
                subjects=[self._subjects],
                storage=StorageType.FILE,
                num_replicas=replicas,
                max_bytes=self._max_bytes,
            )
        except APIError as error:
            if error.err_code == _MAX_BYTES_REQUIRED:
                raise StreamUnavailable(str(error.description), "Set nats.max_bytes.") from None
            if error.err_code != _SUBJECTS_OVERLAP:
                raise
            raise StreamUnavailable(
                f"another stream already takes the subjects {self._subjects}",
                "Set nats.prefix to another prefix, or delete that stream.",
            ) from None

    async def _message(self, sequence: int) -> StoredMessage | None:
        try:
            message = await self._api.get_msg(self._name, sequence)
        except NotFoundError:
            return None
        # The client gives a value that is not ASCII as an object.
        headers = {name: str(value) for name, value in (message.headers or {}).items()}
        # The server refuses a copy that keeps this header, so only the original can have it right.
        relayed = headers.get(_FOLLOWS) == str(sequence - 1)
        data = message.data or b""
        return StoredMessage(log_position_of(headers, data), relayed, firing_in(headers, data))

    async def _append(
        self, messages: Sequence[Message], after: int, unasked: int, replayed_through: int
    ) -> None:
        """The first `unasked` go without a request for acknowledgement."""
        for index, message in enumerate(messages):
            headers = self._headers(message, after + index, replayed_through)
            # Not on the first: a restarted server may not recall its last message's id.
            if index:
                headers["Nats-Expected-Last-Msg-Id"] = messages[index - 1].id
            if index < unasked:
                await self._connection.queue(message.subject, headers, message.payload)
            else:
                await self._ask(message, after + index, headers)
        # All are awaited first, so that none is left for the next batch to find.
        for answer in [await self._acks.get() for _ in messages[unasked:]]:
            self._check(answer)

    async def _append_replicated(self, message: Message, after: int, replayed_through: int) -> None:
        headers = self._headers(message, after, replayed_through)
        await self._ask(message, after, headers)
        answer = await self._acks.get()
        if answer.data and _decode_ack(answer.data).id_is_taken_in_vain:
            del headers["Nats-Msg-Id"]  # the expected number still keeps it from being doubled
            await self._ask(message, after, headers)
            answer = await self._acks.get()
        self._check(answer)

    def _headers(self, message: Message, after: int, replayed_through: int) -> dict[str, str]:
        headers = message.headers | {
            "Nats-Msg-Id": message.id,
            "Nats-Expected-Stream": self._name,
            _FOLLOWS: str(after),
        }
        if message.position <= replayed_through:
            headers[REPLAYED_HEADER] = "true"
        return headers

    async def _ask(self, message: Message, after: int, headers: dict[str, str]) -> None:
        """Publishes it with a request for acknowledgement."""
        if self._inbox is None:
            self._inbox = self._client.new_inbox()
            await self._client.subscribe(f"{self._inbox}.*", cb=self._acks.put)
        reply = f"{self._inbox}.{after + 1}"
        await self._client.publish(message.subject, message.payload, reply, headers)

    def _check(self, answer: Msg) -> None:
        if not answer.data:
            raise StreamUnavailable(
                f"no stream takes the subjects {self._subjects}",
                f"Give stream {self._name} those subjects, or correct nats.prefix.",
            )
        ack = _decode_ack(answer.data)
        if ack.error is not None:
            raise AppendRefused(
                f"stream {self._name} refused an event: {ack.error.description}",
                "Check the stream's limits and subjects.",
            )
        # A duplicate counts as stored if the earlier copy is where this one belongs.
        if str(ack.seq) != answer.subject.rpartition(".")[2]:
            raise StreamUnavailable(
                f"stream {self._name} took an event for a duplicate of its message {ack.seq}",
                "This passes with the stream's duplicate window.",
            )
