"""Measures how fast events from NATS fire jobs, with 10,000 jobs that each listen for their own."""

import argparse
import asyncio
import statistics
import tempfile
import time
import uuid
from pathlib import Path
from typing import Any

from benchmarks.pipelines import PROCEDURES
from kalends import Kalends
from tests.support.incoming import PUBLISHED, cdevent, message
from tests.support.nats import NatsServer
from tests.support.needs import wait_for
from tests.support.postgres import PostgresServer, running_postgres
from tests.support.processes import Serve

JOBS, EVENTS = 10_000, 20_000
KINDS = {
    "each fires a hand-off": ("TARGET deployment 'x'", 1),
    "each fires a procedure": ("OVERLAP = ALLOW CALL noop()", 1),
    "one in ten fires a hand-off": ("TARGET deployment 'x'", 10),
}


def define(client: Kalends, work: str) -> None:
    jobs = (
        f"CREATE JOB j{n} SCHEDULE ON EVENT '{PUBLISHED}'"
        f" WHERE ('subject.id' LIKE 'pkg:oci/app{n}@%', 'context.source' = '/ci')"
        f" PARAMETERS (artifact TEXT FROM 'subject.id') {work}; GRANT EXECUTE ON JOB j{n} TO ci;"
        for n in range(JOBS)
    )
    client.sql("CREATE USER ci SERVICE;" + "".join(jobs))


async def fill(jetstream: Any, one_in: int) -> None:
    await jetstream.add_stream(name="CI", subjects=["ci.>"])
    for start in range(0, EVENTS, 500):
        apps = (n % JOBS if n % one_in == 0 else JOBS for n in range(start, start + 500))
        sent = [message(cdevent(subject=f"pkg:oci/app{app}@1")) for app in apps]
        await asyncio.gather(*(jetstream.publish("ci.x", m.body, headers=m.headers) for m in sent))


def events_a_second(postgres: PostgresServer | None, work: str, one_in: int) -> float:
    """They wait in the stream. It is timed from the first batch until the last is acknowledged."""
    with tempfile.TemporaryDirectory() as home, NatsServer(Path(home, "nats")) as nats:
        Path(home, "bodies.py").write_text(PROCEDURES)
        inbox = "inbox: {stream: CI, user: ci}"
        config = f"procedures: [bodies]\nnats: {{url: '{nats.url}', {inbox}}}\n"
        if postgres is not None:
            postgres.execute(f"CREATE DATABASE {(name := f'b{uuid.uuid4().hex}')}")
            config += f"store: '{postgres.url(name)}'"
        Path(home, "kalends.yaml").write_text(config)
        with Kalends.open(home) as client:
            define(client, work)
            nats.jetstream(lambda jetstream: fill(jetstream, one_in))
            with Serve("--home", home, "--http", "off") as node:
                wait_for(lambda: not nats.jetstream(_left), seconds=600, pause=0.1)
                ended = time.time()
                node.stop()
            [row] = client.sql("""SELECT MIN(received_at) AS first, COUNT(*) AS events,
                (SELECT COUNT(*) FROM sys.job_runs) AS runs FROM sys.inbox""").rows
    if (row["events"], row["runs"]) != (EVENTS, EVENTS // one_in):
        raise SystemExit(f"Not each event had its fate: {row}")
    return EVENTS / (ended - float(row["first"]) / 1000)


async def _left(jetstream: Any) -> bool:
    consumers = await jetstream.consumers_info("CI")
    return not consumers or bool(consumers[0].num_pending + consumers[0].num_ack_pending)


def measure(name: str, postgres: PostgresServer | None, trials: int) -> None:
    for kind, (work, one_in) in KINDS.items():
        rates = [round(events_a_second(postgres, work, one_in)) for _ in range(trials)]
        print(f"{name}, {kind}: {statistics.median(rates):,.0f} events/s {rates}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=3)
    trials = parser.parse_args().trials
    measure("SQLite", None, trials)
    with running_postgres(fsync="on") as postgres:
        measure("PostgreSQL", postgres, trials)


if __name__ == "__main__":
    main()
