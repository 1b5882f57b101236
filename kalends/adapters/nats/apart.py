"""Runs the relay in a process of its own, so that it and the scheduler can use two cores.

The child is sent its setup, then a byte at each commit. It flushes and ends when it is told to or
its parent has gone, and heeds no signal that its parent handles. Its log comes back as JSON lines.
"""

import json
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from kalends.adapters.config import Config
from kalends.adapters.database_urls import PostgresServer
from kalends.application.ports import Store
from kalends.domain.errors import Code, KalendsError

WAKE, STOP = b"w", b"s"
_STOP_SECONDS = 40  # more than its flush and a local server's end take


class Setup(NamedTuple):
    location: Path | PostgresServer
    config: Config
    home: Path


@contextmanager
def relaying_apart(
    store: Store, setup: Setup, on_crash: Callable[[BaseException], None]
) -> Iterator[None]:
    orders, to_child = os.pipe()
    os.set_blocking(to_child, False)
    with os.fdopen(orders, "rb") as theirs:
        child = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "kalends.adapters.nats.child",
                str(orders),
                str(os.getpid()),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            pass_fds=[theirs.fileno()],
            process_group=0,  # out of reach of Ctrl-C
        )
    assert child.stdin is not None
    with suppress(BrokenPipeError), child.stdin:
        pickle.dump(setup, child.stdin)  # not as arguments, which anyone can read
    stopping = threading.Event()

    def send(order: bytes) -> None:
        with suppress(BrokenPipeError, ValueError):  # a commit can race the pipe's closing
            pipe.write(order)

    def watch() -> None:
        assert child.stdout is not None
        _repeat_log(child.stdout)
        if (status := child.wait()) or not stopping.is_set():
            on_crash(KalendsError(Code.STORE, f"the relay's process ended with status {status}"))

    watcher = threading.Thread(target=watch, name="kalends-relay", daemon=True)
    watcher.start()
    try:
        with os.fdopen(to_child, "wb", buffering=0) as pipe, store.on_append(lambda: send(WAKE)):
            try:
                yield
            finally:
                stopping.set()
                send(STOP)  # a procedure's fork may hold the pipe open
    finally:
        watcher.join(_STOP_SECONDS)
        child.kill()


def _repeat_log(lines: IO[bytes]) -> None:
    with lines:
        for line in lines:
            name, level, message = json.loads(line)
            logging.getLogger(name).log(level, "%s", message)
