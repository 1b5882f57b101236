"""Kalends as it is run in production: `kalends serve`, with its HTTP server and a real NATS."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from benchmarks import bodies
from benchmarks.commands import PROGRAM, Release
from kalends.adapters.config.model import NatsConfig
from kalends.adapters.nats.binding import NatsOutbox
from kalends.wiring import Installation
from tests.support.nats import NatsServer
from tests.support.needs import ROOT, wait_for
from tests.support.processes import Serve


class Rig:
    def __init__(self, home: Path, nats: NatsServer, store: str | None, release: Release) -> None:
        self.home, self.nats = home, nats
        self._where = ["--home", home, *(["--store", store] if store else [])]
        self._env = {"PYTHONPATH": f"{release['PYTHONPATH']}:{ROOT}" if release else str(ROOT)}

    def sql(self, text: str) -> list[dict[str, Any]]:
        command = [*PROGRAM, "sql", *self._where, "--format", "json", "-f", "-"]
        options = {"input": text.encode(), "env": os.environ | self._env, "capture_output": True}
        if (done := subprocess.run(command, **options)).returncode:
            raise SystemExit(done.stderr.decode()[-2000:])
        return json.loads(done.stdout or "[]")

    def value(self, query: str) -> Any:
        [row] = self.sql(query)
        return next(iter(row.values()))

    def create(self, prefix: str, slots: Iterable[float], procedure: str, once: bool) -> None:
        schedule = "AT" if once else "EVERY 1h STARTS"
        self.sql(
            "".join(
                f"CREATE JOB {prefix}{n} SCHEDULE {schedule} '{datetime.fromtimestamp(slot, UTC)}'"
                f" CALL {procedure}();"
                for n, slot in enumerate(slots)
            )
        )

    @contextmanager
    def serving(self, **env: str) -> Iterator[Serve]:
        (self.home / "kalends.yaml").write_text(f"procedures: [{bodies.__name__}]")
        options = [*self._where, "--nats", self.nats.url, "--http", "127.0.0.1:0"]
        with Serve(*options, program=PROGRAM, env=self._env | env) as serve:
            yield serve
            if serve.stop():
                raise SystemExit(serve.err[-2000:])

    def published(self) -> tuple[int, float]:
        """The log's position of the stream's last message, and when the stream stored that."""

        async def last(jetstream: Any) -> tuple[int, float]:
            for stream in await jetstream.streams_info():
                if stream.config.name == "KALENDS" and stream.state.last_seq:
                    message = await jetstream.get_msg(stream.config.name, stream.state.last_seq)
                    return int(message.headers["ce-sequence"]), message.time.timestamp()
            return 0, 0

        return self.nats.jetstream(last)

    def publish_from_here(self) -> None:
        """Start the stream with the log's last event, so that the relay has no backlog."""
        head = self.head()
        with Installation(self.home) as kalends:
            [last] = NatsOutbox(kalends.store, NatsConfig()).read(head - 1, 1, 2**20).messages

        async def publish(jetstream: Any) -> None:
            await jetstream.add_stream(name="KALENDS", subjects=["kalends.>"])
            await jetstream.publish(last.subject, last.payload, headers=last.headers)

        self.nats.jetstream(publish)

    def wait_for_relay(self, position: int) -> float:
        """Seldom enough to take nothing from what is measured. Gives when it got there."""
        wait_for(lambda: self.published()[0] >= position, seconds=600, pause=0.25)
        return self.published()[1]

    def head(self) -> int:
        return self.value("SELECT log_position FROM sys.relay")


@contextmanager
def rig(store: str | None = None, release: Release = None) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder, NatsServer(Path(folder, "nats")) as nats:
        yield Rig(Path(folder, "home"), nats, store, release)


class SlowSetUp(SystemExit):
    """The trial measured nothing, and may be made again."""


def sleep_until(slot: float) -> None:
    if time.time() > slot:
        raise SlowSetUp("Setting up took so long that the jobs were already due.")
    time.sleep(slot - time.time())
