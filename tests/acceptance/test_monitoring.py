"""The queries of docs/monitoring.md give the right answers, in the sqlite3 shell too."""

import json
import re
import subprocess
from datetime import UTC, datetime, timedelta

from tests.support.live import Live
from tests.support.needs import ROOT, program

QUERIES = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/monitoring.md").read_text(), re.DOTALL)


def test_each_query_is_right_through_kalends_and_from_the_shell_while_the_scheduler_is_up(tmp_path):
    # The shell goes by the real clock, so this history ends at the present.
    now = datetime.now(UTC).replace(microsecond=0)
    day = (now - timedelta(days=2)).date().isoformat()
    live = Live(tmp_path)
    try:
        live.step_clock_to(f"{now - timedelta(days=12)}")
        live.sql(f"""
            CREATE JOB ancient SCHEDULE AT NOW MAX_RETRIES 0 CALL work(5, 1);
            CREATE JOB invoices SCHEDULE EVERY 1h STARTS '{day} 01:00' ENDS '{day} 04:00'
                ONCE PER DAY MAX_RETRIES 0 CALL work(10, 1);
            CREATE JOB hung SCHEDULE EVERY 1d STARTS '{now - timedelta(seconds=5410)}'
                TIMEOUT NONE CALL work(99999, 0);
            CREATE JOB after SCHEDULE EVERY 1d STARTS '{now - timedelta(seconds=5410)}'
                DEPENDS ON hung CALL noop()""")
        live.run_until(f"{day} 01:30")
        live.sql("ALTER JOB invoices SET CALL work(30, 0)")
        live.run_until(f"{now}")
        queries = [query.replace("2027-01-04", day) for query in QUERIES]
        answers = [live.sql(query).rows for query in queries]
        attach = f"ATTACH 'file:{tmp_path}/kalends.db?mode=ro' AS sys"
        shell = (program("sqlite3"), "-json", "-cmd", attach, ":memory:")
        assert [json.loads(subprocess.check_output([*shell, q])) for q in queries] == answers
        [hung] = live.runs("hung", "job_run_uuid")
    finally:
        live.world.close()
    failure = ("exception", "RuntimeError: a planned failure")
    assert [[tuple(row.values()) for row in rows] for rows in answers] == [
        [("after", "A run waits for a job that it depends on"), ("ancient", "Its last run failed")],
        [(2,)],
        [(1,)],
        [
            ("invoices", "COMPLETED", f"{day}T02:00:00.000Z"),
            ("invoices", "FAILED", f"{day}T01:00:00.000Z"),
        ],
        [("invoices", *failure), ("ancient", *failure)],
        [("invoices", 1)],
        [("invoices", 20.0)],
        [("hung", hung, 90)],
    ]
