"""What Kalends takes from its host: at rest, and under a steady load."""

import time
from typing import Any, NamedTuple

import httpx
import psutil

from benchmarks.rig import Rig
from tests.support.processes import Serve

_IDLE_SECONDS = 20
_MEGABYTE = 10**6


class Idle(NamedTuple):
    ready_seconds: float
    core_percent: float
    megabytes: float


class Usage(NamedTuple):
    megabytes: float
    descriptors: int


def create_idle_jobs(rig: Rig, jobs: int) -> None:
    schedule = "SCHEDULE CRON '{} 3 1 1 *' STARTS NOW + 1 day"
    rig.sql("".join(f"CREATE JOB j{n} {schedule.format(n % 60)} CALL noop();" for n in range(jobs)))


def drain(rig: Rig) -> float:
    """Events a second, from the stream's first message to the last of the backlog."""
    head = rig.head()
    with rig.serving():
        rig.wait_for_relay(head)

    async def rate(jetstream: Any) -> float:
        stream = await jetstream.stream_info("KALENDS")
        count = stream.state.last_seq
        first, last = [await jetstream.get_msg(stream.config.name, n) for n in (1, count)]
        return count / (last.time - first.time).total_seconds()

    return rig.nats.jetstream(rate)


def seconds_until_ready(serve: Serve, began: float) -> float:
    url = serve.err.partition("Listening on ")[2].split()[0]
    with httpx.Client(trust_env=False, verify=False) as client:
        while client.get(f"{url}/readyz").is_error:
            time.sleep(0.01)
    return time.monotonic() - began


def idle(rig: Rig) -> Idle:
    """Of `serve` and its relay together."""
    began = time.monotonic()
    with rig.serving() as serve:
        ready = seconds_until_ready(serve, began)
        time.sleep(2)
        before = _cpu_seconds(serve)
        time.sleep(_IDLE_SECONDS)
        percent = 100 * (_cpu_seconds(serve) - before) / _IDLE_SECONDS
        return Idle(ready, percent, _usage(serve).megabytes)


def steady(rig: Rig, minutes: int) -> list[Usage]:
    """At the end of each minute of 100 runs a second: procedures, SQL and commands."""
    bodies = ["CALL noop()"] * 16 + ["AS 'SELECT 1'"] * 3 + ["EXEC 'true'"]
    rig.sql(
        "".join(
            f"CREATE JOB j{n} SCHEDULE EVERY 10s STARTS '2020-01-01 00:00:{n / 100:06.3f}'"
            f" {bodies[n % len(bodies)]};"
            for n in range(1000)
        )
    )
    readings = []
    with rig.serving() as serve:
        for _ in range(minutes):
            time.sleep(59)
            # The least of a few, because a command that is running has pipes open.
            samples = [time.sleep(0.1) or _usage(serve) for _ in range(10)]
            readings.append(Usage(*map(min, zip(*samples, strict=True))))
    done = rig.value("SELECT count(*) FROM sys.job_runs WHERE state = 'COMPLETED'")
    if done < 0.99 * minutes * 6000:
        raise SystemExit(f"Only {done} runs completed under the steady load.")
    return readings


def _processes(serve: Serve) -> list[psutil.Process]:
    children = psutil.Process(serve.process.pid).children()
    return [psutil.Process(serve.process.pid), min(children, key=psutil.Process.create_time)]


def _cpu_seconds(serve: Serve) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in _processes(serve))


def _usage(serve: Serve) -> Usage:
    processes = _processes(serve)
    resident = sum(each.memory_info().rss for each in processes)
    return Usage(resident / _MEGABYTE, sum(each.num_fds() for each in processes))
