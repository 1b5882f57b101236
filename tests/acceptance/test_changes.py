"""`kalends sql` and `kalends run`."""

import csv
import os
import pwd
import signal

from tests.support.needs import wait_for
from tests.support.processes import KALENDS, Background, Serve, kalends, sql, values

CREATE = "CREATE JOB {} SCHEDULE = EVERY 1h EXEC 'echo done'"


def test_sql_takes_statements_from_an_argument_a_file_or_standard_input(tmp_path):
    (tmp_path / "jobs.sql").write_text("-- a comment\n" + CREATE.format("b"), encoding="utf-16")
    assert kalends("sql", CREATE.format("a")).out.startswith("Created job a")
    assert kalends("sql", "-f", tmp_path / "jobs.sql").out.startswith("Created job b")
    assert kalends("sql", input=CREATE.format("c")).out.startswith("Created job c")
    assert values("SELECT job_name FROM sys.jobs ORDER BY 1") == ["a", "b", "c"]


def test_an_argument_may_start_with_a_comment_but_an_unknown_option_is_still_wrong_usage():
    assert kalends("sql", "-- a = b\n" + CREATE.format("a")).out.startswith("Created job a")
    assert "no such option" in kalends("sql", "--verbose", status=2).err


def test_output_that_cannot_be_written_is_an_error():
    full = ("sh", "-c", f'{KALENDS[0]} "$@" > /dev/full', "sh")
    assert "No space left" in kalends("sql", "SELECT 1", program=full, status=1).err


def test_beside_rows_the_replies_and_warnings_go_to_standard_error():
    script = "CREATE JOB late SCHEDULE = AT '2020-01-01' EXEC 'true'; SELECT state FROM sys.jobs"
    done = kalends("sql", script, "--format", "json")
    assert done.rows == [{"state": "DISABLED"}]
    assert "Created job late" in done.err
    assert "warning: " in done.err


def test_the_author_is_the_option_or_else_the_variable_or_else_the_login():
    login, bob = pwd.getpwuid(os.geteuid()).pw_name, {"KALENDS_AUTHOR": "bob"}
    kalends("sql", CREATE.format("a"), "--author", "alice", env=bob)
    kalends("sql", CREATE.format("b"), env=bob)
    kalends("sql", CREATE.format("c"), env={"USER": "mallory", "LOGNAME": "mallory"})
    recorded = values("SELECT author, principal FROM sys.job_history ORDER BY position")
    assert recorded == [("alice", login), ("bob", login), (login, login)]


def test_run_queues_a_manual_run_and_warns_that_no_scheduler_will_take_it():
    sql(CREATE.format('"night shift"'))
    done = kalends("run", "night shift", "--author", "alice", "--format", "csv")
    [row] = csv.DictReader(done.out.splitlines())
    assert "no scheduler is running" in done.err
    runs = values("SELECT job_run_uuid, state, trigger_type, author FROM sys.job_runs")
    assert runs == [(row["job_run_uuid"], "PENDING", "manual", "alice")]


def test_with_no_serve_run_wait_does_that_run_itself_and_nothing_else():
    sql(f"{CREATE.format('a')}; {CREATE.format('b')}; EXECUTE JOB b")
    done = kalends("run", "a", "--wait")
    assert done.out == "done\n"
    assert done.err.endswith("COMPLETED\n")
    states = values("SELECT job_name, state FROM sys.job_runs ORDER BY 1")
    assert states == [("a", "COMPLETED"), ("b", "PENDING")]


def test_beside_a_serve_run_wait_exits_with_the_outcome_of_the_run_there():
    sql("""
        CREATE JOB good SCHEDULE = EVERY 1h EXEC 'echo $PPID';
        CREATE JOB bad SCHEDULE = EVERY 1h MAX_RETRIES = 0 EXEC 'exit 3';
    """)
    with Serve() as serve:
        assert kalends("run", "good", "--wait").out == f"{serve.process.pid}\n"
        [row] = kalends("run", "bad", "--wait", "--format", "json", status=1).rows
    assert (row["state"], str(row["error_code"])) == ("FAILED", "3")


def test_a_signal_lets_run_wait_see_its_own_run_out(tmp_path):
    gate = tmp_path / "gate"
    sql(f"CREATE JOB a SCHEDULE = EVERY 1h EXEC 'until [ -e {gate} ]; do sleep 0.05; done'")
    with Background(*KALENDS, "run", "a", "--wait") as run:
        wait_for(run.descendants)
        run.send(signal.SIGTERM)
        gate.touch()
        assert run.wait() == 0


def test_run_in_a_freeze_is_refused_in_the_command_line_s_own_words():
    sql(f"""
        {CREATE.format("a")};
        CREATE CHANGE WINDOW winter FREEZE FROM NOW - 1h TO NOW + 1h FOR ALL JOBS;
    """)
    refusal = kalends("run", "a", status=1).err
    assert "--override-window" in refusal
    assert "EXECUTE" not in refusal
    fired = kalends("run", "a", "--override-window", "--reason", "it's urgent")
    assert fired.out.startswith("Fired job a")
