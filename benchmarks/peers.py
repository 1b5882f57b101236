"""The same work for other schedulers. Each runs in a process of its own, and with fsync on."""

import asyncio
import tempfile
import threading
import time
from datetime import UTC, datetime
from typing import Any

import psycopg

from benchmarks.firing import BURST, SPREAD
from benchmarks.rig import sleep_until
from tests.support.needs import wait_for
from tests.support.postgres import running_postgres

CONCURRENCY = 10
POSTGRES = {"fsync": "on", "shared_buffers": "128MB"}
_lateness: list[float] = []
_started = threading.Semaphore(0)


def body(slot: float) -> None:
    _lateness.append(time.time() - slot)
    _started.release()


def apscheduler_burst(once: bool) -> float:
    return BURST / _apscheduler([0] * BURST, lead=30, once=once)


def apscheduler_lateness() -> list[float]:
    _apscheduler(SPREAD, lead=3, once=False)
    return _lateness


def apscheduler_on(folder: str) -> tuple[Any, Any]:
    """The scheduler, and its store."""
    from apscheduler.executors.pool import ThreadPoolExecutor
    from apscheduler.jobstores.sqlalchemy import SQLAlchemyJobStore
    from apscheduler.schedulers.background import BackgroundScheduler

    store = SQLAlchemyJobStore(f"sqlite:///{folder}/jobs.db")
    with store.engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    scheduler = BackgroundScheduler(
        jobstores={"default": store},
        executors={"default": ThreadPoolExecutor(CONCURRENCY)},
        job_defaults={"misfire_grace_time": None},
        timezone=UTC,
    )
    return scheduler, store


def _apscheduler(offsets: list[float], lead: float, once: bool) -> float:
    """Seconds until its store holds no job that is due. An interval is its cheapest repetition."""
    from apscheduler.triggers.date import DateTrigger
    from apscheduler.triggers.interval import IntervalTrigger

    with tempfile.TemporaryDirectory() as folder:
        scheduler, store = apscheduler_on(folder)
        scheduler.start(paused=True)
        first = round(time.time() + lead)
        for slot in (first + offset for offset in offsets):
            when = datetime.fromtimestamp(slot, UTC)
            trigger = DateTrigger(when) if once else IntervalTrigger(hours=1, start_date=when)
            scheduler.add_job(body, trigger, [slot])
        scheduler.resume()
        sleep_until(first)
        for _ in offsets:
            _started.acquire()
        while (due := store.get_next_run_time()) and due < datetime.now(UTC):
            time.sleep(0.001)
        elapsed = time.time() - first
        scheduler.shutdown()
    return elapsed


def procrastinate_burst() -> float:
    with running_postgres(**POSTGRES) as server:
        return asyncio.run(_procrastinate(server.url()))


async def _procrastinate(url: str) -> float:
    import procrastinate

    connector = procrastinate.PsycopgConnector(conninfo=url, min_size=CONCURRENCY + 2)
    app, all_started, started = procrastinate.App(connector=connector), asyncio.Event(), []

    @app.task(name="noop")
    async def noop() -> None:
        started.append(None)
        if len(started) == BURST:
            all_started.set()

    async with app.open_async():
        await app.schema_manager.apply_schema_async()
        slot = round(time.time() + 6)
        deferrer = noop.configure(schedule_at=datetime.fromtimestamp(slot, UTC))
        await deferrer.batch_defer_async(*[{}] * BURST)
        await connector.execute_query_async("ANALYZE")
        options = {"concurrency": CONCURRENCY, "fetch_job_polling_interval": 0.1}
        worker = asyncio.create_task(app.run_worker_async(install_signal_handlers=False, **options))
        await asyncio.to_thread(sleep_until, slot)
        await all_started.wait()
        worker.cancel()  # which lets the last jobs end
        await asyncio.wait([worker])
    ended = "SELECT count(*), max(at) FROM procrastinate_events WHERE type = 'succeeded'"
    with psycopg.connect(url) as connection:
        return _rate(*connection.execute(ended).fetchone(), slot)


def pgqueuer_burst(workers: int) -> float:
    import uvloop

    with running_postgres(**POSTGRES) as server:
        return uvloop.run(_pgqueuer(server.url(), workers))


async def _pgqueuer(url: str, workers: int) -> float:
    """Its tables are durable by default. A batch may be half of its workers at most."""
    import asyncpg
    from pgqueuer import AsyncpgDriver, Queries, QueueManager
    from pgqueuer.types import QueueExecutionMode

    connection = await asyncpg.connect(url)
    manager = QueueManager(queries := Queries(AsyncpgDriver(connection)))

    @manager.entrypoint("noop")
    async def noop(_: object) -> None:
        pass

    await queries.install()
    await queries.enqueue(["noop"] * BURST, [None] * BURST, [0] * BURST)
    await connection.execute("ANALYZE")
    began, drain = time.time(), QueueExecutionMode.drain
    await manager.run(batch_size=workers // 2, max_concurrent_tasks=workers, mode=drain)
    ended = "SELECT count(*), max(created) FROM pgqueuer_log WHERE status = 'successful'"
    rate = _rate(*await connection.fetchrow(ended), began)
    await connection.close()
    return rate


def pg_cron_burst(workers: str = "on") -> float:
    """`workers` chooses background workers or connections, and the default is the faster."""
    settings = {
        "shared_preload_libraries": "pg_cron",
        "cron.max_running_jobs": CONCURRENCY,
        "cron.use_background_workers": workers,
        "cron.log_statement": "off",
        "cron.host": "127.0.0.1",
        "max_worker_processes": 4 * CONCURRENCY,
    }
    ended = (
        "SELECT count(*) FILTER (WHERE status = 'succeeded'), max(end_time), count(end_time)"
        " FROM cron.job_run_details"
    )
    with running_postgres(trusting=True, **POSTGRES, **settings) as server:
        slot = (time.time() + 15) // 60 * 60 + 60
        with psycopg.connect(server.url()) as connection:
            connection.execute("CREATE EXTENSION pg_cron")
            connection.execute(
                "SELECT cron.schedule(%s, 'SELECT 1') FROM generate_series(1, %s)",
                (f"{datetime.fromtimestamp(slot, UTC):%M %H} * * *", BURST),
            )
        server.restart()  # a running pg_cron often fails to notice so many new jobs
        sleep_until(slot)
        with psycopg.connect(server.url(), autocommit=True) as connection:
            wait_for(lambda: connection.execute(ended).fetchone()[2] >= BURST, seconds=300, pause=2)
            return _rate(*connection.execute(ended).fetchone()[:2], slot)


def _rate(succeeded: int, last: datetime, slot: float) -> float:
    if succeeded != BURST:
        raise SystemExit(f"Only {succeeded} of the peer's {BURST} jobs succeeded.")
    return BURST / (last.timestamp() - slot)
