"""How fast Kalends gets through a burst, and how late it is when it has time."""

import asyncio
import json
import statistics
import time
from datetime import datetime

import nats

from benchmarks.rig import Rig, sleep_until

BURST = 10_000
SPREAD = [n / 10 for n in range(200)]
_EVENTS_A_RUN = 4


def burst(rig: Rig, lead: float, *, once: bool = False, jobs: int = BURST) -> float:
    """Runs a second, from the slot until the last run's last event is in the stream."""
    slot = round(time.time() + lead)
    rig.create(f"burst{slot}_", [slot] * jobs, "noop", once)
    created = rig.head()
    with rig.serving():
        rig.wait_for_relay(created)
        sleep_until(slot)
        ended = rig.wait_for_relay(created + jobs * _EVENTS_A_RUN)
    completed = f"position > {created} AND state = 'COMPLETED'"
    done = rig.value(f"SELECT count(*) FROM sys.job_runs WHERE {completed}")
    if done != jobs:
        raise SystemExit(f"Only {done} of {jobs} runs completed.")
    return jobs / (ended - slot)


def lateness(rig: Rig) -> tuple[list[float], list[float]]:
    """Seconds from each slot to its body, and to its `triggered` event at a subscriber."""
    first, figures = round(time.time() + 5), rig.home / "lateness.json"
    rig.create("spread", [first + offset for offset in SPREAD], "timed", once=False)
    with rig.serving(LATENESS=str(figures)):
        heard = asyncio.run(_listen(rig.nats.url, len(SPREAD)))
    return json.loads(figures.read_text()), heard


def p99(seconds: list[float]) -> float:
    """In milliseconds."""
    if len(seconds) != len(SPREAD):
        raise SystemExit(f"Only {len(seconds)} of {len(SPREAD)} jobs were timed.")
    return statistics.quantiles(seconds, n=100, method="inclusive")[98] * 1000


async def _listen(url: str, count: int) -> list[float]:
    async with await nats.connect(url) as client:
        subscription = await client.subscribe("*.scheduledexecution.triggered.>")
        heard = []
        while len(heard) < count:
            message = await subscription.next_msg(timeout=30)
            now, content = time.time(), json.loads(message.data)["subject"]["content"]
            if content["target"]["id"].startswith("spread"):
                heard.append(now - datetime.fromisoformat(content["scheduledTime"]).timestamp())
    return heard
