"""Written against release 0.1, with all that `kalends` exports. It is never edited."""

import asyncio
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path

from kalends import Kalends, KalendsError, ManualClock, Result, RunContext, procedure

MONDAY = datetime(2027, 1, 4, tzinfo=UTC)
HOUR = timedelta(hours=1)
seen = []
waiting, woken = threading.Event(), threading.Event()


@procedure
def report(run: RunContext, days, label="none", dry_run=False):
    seen.append((run.job_name, run.job_uuid, run.job_run_uuid, run.attempt, run.scheduled_time))
    assert (days, label, dry_run) == (30, "it's", True)
    assert (run.env["REGION"], run.env["KEY"]) == ("eu", "open-sesame")
    assert (run.cancelled, run.wait(seconds=0)) == (False, False)
    if run.attempt == 1:
        raise RuntimeError("once more")
    run.log(text="counted")
    return 7


@procedure("ops.greet")
async def greet(run):
    await asyncio.sleep(0)
    return "hello"


@procedure(name="ops.linger")
def linger(run):
    waiting.set()
    if run.wait(30) and run.cancelled:
        woken.set()


@procedure()
def idle(run):
    return 0


def refusal(call, *arguments, **options):
    try:
        call(*arguments, **options)
    except KalendsError as error:
        return error
    raise AssertionError("it was not refused")


def use_the_clock():
    clock = ManualClock(now=MONDAY)
    clock.advance(by=HOUR)
    assert clock.now() == MONDAY + HOUR
    clock.set(now=MONDAY)
    assert clock.now() == MONDAY
    assert refusal(clock.set, MONDAY.replace(tzinfo=None)).code == "invalid"


def run_jobs(k, clock):
    made = k.sql(
        """CREATE JOB daily SCHEDULE = CRON '0 9 * * *' RETRY_BACKOFF = 1m
               ENV (REGION = 'eu', KEY = SECRET 'key') CALL report(30, 'it''s', dry_run => true);
           CREATE JOB hello SCHEDULE = AT '2027-01-04 10:00' CALL ops.greet();
           CREATE JOB quiet SCHEDULE = AT '2027-01-04 11:00' CALL idle()""",
        author="ops",
    )
    assert isinstance(made, Result)
    assert (len(made.messages), made.warnings) == (3, [])
    assert k.sql("CREATE JOB past SCHEDULE = AT '2020-01-01' CALL idle()").warnings

    k.run_until(moment=MONDAY + 12 * HOUR)
    assert clock.now() == MONDAY + 12 * HOUR
    runs = k.sql(text="SELECT job_name, state, rows_affected FROM sys.job_runs ORDER BY position")
    assert runs.columns == ["job_name", "state", "rows_affected"]
    assert runs.rows == [
        {"job_name": "daily", "state": "COMPLETED", "rows_affected": 7},
        {"job_name": "hello", "state": "COMPLETED", "rows_affected": None},
        {"job_name": "quiet", "state": "COMPLETED", "rows_affected": 0},
    ]
    assert (runs.show_rows, made.show_rows) == (True, False)
    daily, hello, _ = k.sql("SELECT * FROM sys.job_runs ORDER BY position").rows
    ids = (daily["job_uuid"], daily["job_run_uuid"])
    assert seen == [("daily", *ids, attempt, MONDAY + 9 * HOUR) for attempt in (1, 2)]
    assert (daily["result_data"], hello["result_message"]) == ("counted\n", "hello")
    assert k.sql("SELECT created_by FROM sys.jobs WHERE job_name = 'daily'").rows == [
        {"created_by": "ops"}
    ]


def read_events(k):
    events = list(k.events())
    assert {(event["specversion"], event["source"]) for event in events} == {("1.0", "/shop")}
    assert len({event["id"] for event in events}) == len(events)
    assert sum(".scheduledexecution.triggered." in event["type"] for event in events) == 3
    assert all(event["data"]["context"]["id"] == event["id"] for event in events)


def be_refused(k):
    error = refusal(k.sql, "CREATE JOB a\nSCHEDULE = CRN '0 2 * * *'")
    assert (error.code, error.line, error.column) == ("syntax", 2, 12)
    assert error.message in str(error)
    assert error.hint in str(error)
    for code, text in {
        "invalid": "CREATE JOB a SCHEDULE = CRON '61 * * * *' CALL idle()",
        "limit": "ALTER JOB daily SET MAX_RETRIES = 1000000000",
        "not_found": "DROP JOB nothing",
        "exists": "CREATE JOB daily SCHEDULE = EVERY 1h CALL idle()",
        "conflict": "ALTER JOB daily SET MAX_RETRIES = 1 IF REVISION = 9",
        "refused": "ARCHIVE JOB daily; EXECUTE JOB daily",
    }.items():
        assert refusal(k.sql, text).code == code, text
    assert refusal(Kalends.open, "home", config={"unknown": 1}).code == "config"
    Path("other.db").write_text("This is not a database.")
    assert refusal(Kalends.open, "home", store=Path("other.db").absolute()).code == "store"


def serve_in_the_background(store):
    Path("settings.yaml").write_text("scheduler: {max_concurrent_jobs: 2}")
    k = Kalends.open(home=Path("home"), store=str(store), config="settings.yaml")
    query = "SELECT value FROM sys.settings WHERE name = 'scheduler.max_concurrent_jobs'"
    assert k.sql(query).rows == [{"value": "2"}]
    k.start()
    k.sql("CREATE JOB long SCHEDULE = AT NOW CALL ops.linger()")
    assert waiting.wait(30)
    [run] = k.sql("SELECT job_run_uuid FROM sys.job_runs").rows
    k.sql(f"CANCEL JOB RUN '{run['job_run_uuid']}'")
    assert woken.wait(30)
    k.stop()
    assert k.sql("SELECT * FROM sys.nodes").rows == []
    k.close()
    assert store.exists()


use_the_clock()
Path("key").write_text("open-sesame")
config = {"source": "/shop", "secrets": {"key": {"file": str(Path("key").absolute())}}}
clock = ManualClock(MONDAY)
with Kalends.open("home", config=config, clock=clock) as k:
    run_jobs(k, clock)
    read_events(k)
    be_refused(k)
serve_in_the_background(Path("second.db").absolute())
with Kalends.open() as k:  # in KALENDS_HOME
    assert k.sql("SELECT job_name FROM sys.jobs").rows == []
assert idle(None) == 0  # the decorator gives back the function
print("ok")
