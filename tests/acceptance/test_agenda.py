"""`kalends slots` and `kalends agenda`."""

from tests.support.harness import ms
from tests.support.processes import kalends, sql


def test_slots_lists_every_fate_of_a_job_even_after_it_is_dropped(k):
    k.sql("""CREATE JOB a SCHEDULE CRON '0 * * * *' TIME ZONE 'Asia/Tokyo' CATCH_UP NONE
                 CALL noop();
             CREATE CHANGE WINDOW w FREEZE FROM NOW + 1h TO NOW + 2h FOR ALL JOBS""")
    k.run_until("01:30")
    k.jump_to("02:30")
    k.sql("ALTER JOB a SET PAUSED UNTIL NOW + 1h REASON 'audit'", author="alice")
    span = ("--from", "2027-01-04 09:00", "--to", "2027-01-04 13:00", "--format", "json")
    rows = kalends("slots", "a", *span, "--home", k.home).rows
    assert [(row["scheduled_time"], row["fate"]) for row in rows] == [
        (ms("00:00"), "triggered"),
        (ms("01:00"), "missed"),
        (ms("02:00"), "gap"),
        (ms("03:00"), "suspended"),
        (ms("04:00"), "pending"),
    ]
    assert rows[1]["detail"].startswith("window: change window w is a freeze")
    assert rows[3]["detail"] == "paused by alice: audit"
    k.jump_to("03:45")
    k.sql("DROP JOB a")
    assert kalends("slots", "a", *span, "--home", k.home).rows == rows[:4]


def test_slots_refuses_an_unknown_job_and_a_backward_range():
    sql("CREATE JOB nightly SCHEDULE EVERY 1d EXEC 'true'")
    assert "Did you mean nightly?" in kalends("slots", "nightli", status=1).err
    assert "ends before" in kalends("slots", "nightly", "--to", "2001-01-01", status=1).err


def test_the_agenda_holds_what_will_fire_and_warns_of_what_a_window_forbids():
    sql("""CREATE JOB daily SCHEDULE EVERY 24h EXEC 'true';
           CREATE JOB once SCHEDULE AT NOW + 30h EXEC 'true';
           CREATE JOB paused SCHEDULE EVERY 1h PAUSED EXEC 'true';
           CREATE JOB resumes SCHEDULE EVERY 20h PAUSED UNTIL NOW + 50h EXEC 'true';
           CREATE JOB archived SCHEDULE EVERY 1h EXEC 'true'; ARCHIVE JOB archived;
           CREATE CHANGE WINDOW w FREEZE FROM NOW + 47h TO NOW + 49h FOR ALL JOBS""")
    done = kalends("agenda", "--days", "3", "--format", "json")
    assert [row["job_name"] for row in done.rows] == ["daily", "once", "resumes", "daily"]
    assert "job daily will miss" in done.err
    assert "first 1 slots" in kalends("agenda", "-n", "1").err
