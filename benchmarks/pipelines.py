"""Measures a slot over many shards, and a burst beside many runs that wait for a pool."""

import argparse
import statistics
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kalends import Kalends
from tests.support.needs import wait_for
from tests.support.postgres import PostgresServer, running_postgres
from tests.support.processes import Serve

SHARDS, WAITING, BURST = 1000, 10_000, 2000
PROCEDURES = """
from kalends import procedure
procedure("noop")(lambda run: None)
procedure("hold")(lambda run: run.wait(3600) and None)
"""


@contextmanager
def served(postgres: PostgresServer | None) -> Iterator[Kalends]:
    """A new store, under `kalends serve` with a real NATS server."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "bodies.py").write_text(PROCEDURES)
        config = "procedures: [bodies]\nnats: {url: local}\nhttp: {listen: 'off'}\n"
        if postgres is not None:
            postgres.execute(f"CREATE DATABASE {(name := f'b{uuid.uuid4().hex}')}")
            config += f"store: '{postgres.url(name)}'"
        Path(home, "kalends.yaml").write_text(config)
        with Serve("--home", home) as node, Kalends.open(home) as client:
            yield client
            node.stop()


def seconds_to_complete(client: Kalends, prefix: str, runs: int) -> float:
    """From the slot until the last of them has ended."""
    query = f"""SELECT COUNT(*) AS done, MAX(completed_at - scheduled_time) AS ms
        FROM sys.job_runs WHERE job_name LIKE '{prefix}%' AND state = 'COMPLETED'"""
    wait_for(lambda: client.sql(query).rows[0]["done"] >= runs, seconds=600, pause=1)
    return float(client.sql(query).rows[0]["ms"]) / 1000


def slot_over_shards(client: Kalends) -> float:
    client.sql("".join(f"CREATE SHARD s{n};" for n in range(SHARDS)))
    client.sql("CREATE JOB sweep SCHEDULE AT NOW + 3s PARTITION BY ALL_SHARDS CALL noop()")
    return seconds_to_complete(client, "sweep", SHARDS + 1)


def burst_beside_a_pool(client: Kalends, waiting: int) -> float:
    """In runs a second. The pool's one place is held in both cases."""
    client.sql("""CREATE POOL p SIZE 1; CREATE JOB holder SCHEDULE MANUAL POOL p CALL hold();
        CREATE JOB waiter SCHEDULE MANUAL POOL p PARTITION BY ALL_SHARDS PRIORITY 1 CALL noop();
        EXECUTE JOB holder""")
    wait_for(lambda: client.sql("SELECT running FROM sys.pools").rows[0]["running"])
    if waiting:
        client.sql("".join(f"CREATE SHARD s{n};" for n in range(waiting)) + "EXECUTE JOB waiter")
    wait_for(lambda: client.sql("SELECT waiting FROM sys.pools").rows[0]["waiting"] == waiting)
    client.sql("".join(f"CREATE JOB j{n} SCHEDULE AT NOW + 12s CALL noop();" for n in range(BURST)))
    rate = BURST / seconds_to_complete(client, "j", BURST)
    if waiting:
        client.sql("ARCHIVE JOB waiter")
    [holder] = client.sql("SELECT job_run_uuid FROM sys.job_runs WHERE job_name = 'holder'").rows
    client.sql(f"CANCEL JOB RUN '{holder['job_run_uuid']}'")
    return rate


def measure(name: str, postgres: PostgresServer | None, trials: int) -> None:
    slots, rates = [], dict[int, list[float]]({0: [], WAITING: []})
    for _ in range(trials):
        with served(postgres) as client:
            slots.append(slot_over_shards(client))
        for waiting, found in rates.items():
            with served(postgres) as client:
                found.append(burst_beside_a_pool(client, waiting))
    alone, beside = map(statistics.median, rates.values())
    print(f"{name}: a slot over {SHARDS:,} shards took {statistics.median(slots):.2f} s {slots}")
    print(
        f"{name}: {beside:,.0f} runs/s beside {WAITING:,} that wait, and {alone:,.0f} beside none"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=3)
    trials = parser.parse_args().trials
    measure("SQLite", None, trials)
    with running_postgres(fsync="on") as postgres:
        measure("PostgreSQL", postgres, trials)


if __name__ == "__main__":
    main()
