"""The relay's own process. See `apart`."""

import gc
import json
import logging
import os
import pickle
import select
import signal
import sys
from contextlib import closing, suppress

from kalends.adapters.nats.apart import STOP, Setup
from kalends.adapters.nats.relaying import relaying
from kalends.adapters.store.choice import real_clock, unopened_store
from kalends.domain.errors import Code, KalendsError

_LOOK_SECONDS = 1


class _ToParent(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        line = json.dumps([record.name, record.levelno, self.format(record)])
        with suppress(BrokenPipeError):
            os.write(sys.stdout.fileno(), line.encode() + b"\n")


def main(orders: int, parent: int) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: None)  # SIG_IGN would be handed down to nats-server
    logging.basicConfig(handlers=[_ToParent()], format="%(message)s")
    logging.getLogger("kalends").setLevel(logging.INFO)
    gc.set_threshold(20_000)  # a batch's events are many small objects, and none is in a cycle
    setup: Setup = pickle.load(sys.stdin.buffer)
    crashes: list[BaseException] = []

    def may_go_on() -> bool:
        """Returns at the next order, or after a while."""
        ready, _, _ = select.select([orders], [], [], _LOOK_SECONDS)
        told_to_stop = ready and (not (given := os.read(orders, 65536)) or STOP in given)
        return not told_to_stop and not crashes and os.getppid() == parent

    location, config, home = setup
    with closing(unopened_store(location, real_clock(location), config)) as store:
        while True:
            try:
                store.attach()
                with relaying(store, config.nats, home, crashes.append) as wake:
                    while may_go_on():
                        wake()
                break
            except KalendsError as error:  # the store is away, and the scheduler says so
                if error.code is not Code.STORE:
                    raise
                if not may_go_on():
                    break
    if crashes:
        raise crashes[0]


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
