"""Advice that needs no run: crowds, clock changes and hand-offs."""

import pytest

from tests.integration.advice.advising import advice, follow
from tests.support.harness import instants

BERLIN = "TIME ZONE 'Europe/Berlin'"


def jobs(prefix, count, clauses):
    return "".join(f"CREATE JOB {prefix}{n} SCHEDULE {clauses} CALL noop();" for n in range(count))


def test_a_crowd_is_found_across_schedules_and_each_job_gets_a_jitter_that_fits(k):
    k.sql(jobs("daily", 4, f"CRON '0 1 * * *' {BERLIN}") + jobs("weekly", 4, "CRON '0 0 * * 3'"))
    k.sql(jobs("quick", 1, "EVERY 20s") + jobs("urgent", 1, "CRON '@hourly' DEADLINE 1m"))
    assert advice(k) == []
    k.sql(jobs("once", 1, "AT '2027-01-06'"))
    [row] = advice(k)
    assert (row["rule"], row["job_name"]) == ("crowded_instant", None)
    assert row["problem"] == "11 jobs are due at one instant."
    assert "due at 2027-01-06 00:00:00 UTC" in row["evidence"]
    for name, jitter in (("daily0", "5m"), ("quick0", "10s"), ("urgent0", "30s")):
        statement = f"ALTER JOB {name} SET JITTER = {jitter};"
        assert statement in row["fix"].split("\n")
        assert [each["fix"] for each in advice(k, job=name)] == [statement]
    follow(k, row)


@pytest.mark.parametrize(
    "change",
    [
        "ALTER SYSTEM SET scheduler.max_concurrent_jobs = 11",
        "ALTER JOB j0 SET JITTER 1m",
        "ALTER JOB j0 SET PAUSED",
        "ALTER JOB j0 SET DEPENDS ON j1",
        "CREATE JOB go SCHEDULE CRON '1 3 * * *' DEADLINE 1m DEPENDS ON j0 TARGET service 'x'",
        "CREATE CHANGE WINDOW w ALLOW CRON '0 4 * * *' FOR 1h FOR ALL JOBS",
    ],
)
def test_jobs_that_do_not_start_together_or_cannot_be_moved_make_no_crowd(k, change):
    k.sql(jobs("j", 11, "CRON '0 3 * * *'"))
    assert len(advice(k)) == 1
    k.sql(change)
    assert advice(k) == []


def test_a_time_that_is_skipped_and_repeated_is_told_with_what_kalends_does(k):
    k.sql(f"CREATE JOB a SCHEDULE CRON '30 2 * * *' {BERLIN} CALL noop()")
    [row] = advice(k)
    assert row["evidence"] == (
        "On 2027-03-28, Europe/Berlin skips 02:30, so Kalends fires once at the jump,"
        " 2027-03-28 03:00:00 CEST. On 2027-10-31, Europe/Berlin has 02:30 twice, and Kalends"
        " fires only the first time, 2027-10-31 02:30:00 CEST."
    )


@pytest.mark.parametrize(
    ("schedule", "fixed"),
    [
        (f"CRON '30 2,14 * * 0' {BERLIN}", "CRON '30 3,14 * * 0'"),
        (f"CRON '5 0-23 * * *' {BERLIN}", "CRON '5 * * * *'"),
        ("CRON '30 1 * * *' TIME ZONE 'America/New_York'", "CRON '30 3 * * *'"),
        ("CRON '@daily' TIME ZONE 'America/Santiago'", "CRON '0 1 * * *'"),
        ("CRON '30 23 * * *' TIME ZONE 'America/Santiago'", "CRON '30 22 * * *'"),
        (
            f"EVERY 1 DAY STARTS '2026-12-01 02:15' {BERLIN}",
            "EVERY 1 DAY STARTS '2027-01-04 03:15:00+01:00'",
        ),
        (
            f"EVERY 1 MONTH STARTS '2026-12-31 02:15' {BERLIN}",
            "EVERY 1 MONTH STARTS '2027-01-31 03:15:00+01:00'",
        ),
    ],
)
def test_a_time_inside_a_clock_change_moves_to_a_safe_hour(k, schedule, fixed):
    k.sql(f"CREATE JOB a SCHEDULE {schedule} CALL noop()")
    [row] = advice(k, "clock_change")
    assert row["fix"] == f"ALTER JOB a SET SCHEDULE = {fixed};"
    follow(k, row)


@pytest.mark.parametrize("schedule", ["CRON '30 2 * * *'", "EVERY 1d STARTS '2027-01-01 02:30'"])
def test_moving_a_job_that_has_fired_today_does_not_fire_it_again(k, schedule):
    k.sql(f"CREATE JOB a SCHEDULE {schedule} {BERLIN} CALL noop()")
    k.run_until("01:45")
    follow(k, *advice(k))
    k.run_until("2027-01-05 12:00")
    assert k.runs("a") == instants("01:30", "2027-01-05 02:30")


def test_a_move_to_an_hour_that_has_just_passed_warns_of_the_slot_that_it_loses(k):
    k.sql("CREATE JOB a SCHEDULE CRON '30 23 * * *' TIME ZONE 'America/Santiago' CALL noop()")
    assert "lost" not in advice(k)[0]["remedy"]
    k.run_until("02:00")
    assert "The slot at 2027-01-03 23:30:00 -03 would be lost" in advice(k)[0]["remedy"]


def test_a_time_that_no_clock_change_touches_is_left_alone(k):
    schedules = [
        "CRON '30 2 * * *'",
        "CRON '30 2 * * *' TIME ZONE 'Asia/Tokyo'",
        f"CRON '0 3 * * *' {BERLIN}",
        f"CRON '30 2 * * 1-5' {BERLIN}",
        f"CRON '30 * * * *' {BERLIN}",
        f"CRON '30 2 * * *' ENDS '2027-03-01' {BERLIN}",
        f"EVERY 24h STARTS '2027-01-01 02:30' {BERLIN}",
    ]
    k.sql("".join(jobs(f"j{n}_", 1, each) for n, each in enumerate(schedules)))
    assert advice(k) == []


@pytest.mark.parametrize(
    ("tie", "words"),
    [
        ("CREATE JOB b SCHEDULE CRON '0 2 * * *' DEPENDS ON a CALL noop()", "depend on it too"),
        (f"CREATE CHANGE WINDOW w ALLOW CRON '0 2 * * *' FOR 1h {BERLIN} FOR ALL JOBS", "forbids"),
    ],
)
def test_no_move_is_offered_that_would_break_something_else(k, tie, words):
    k.sql(f"CREATE JOB a SCHEDULE CRON '30 2 * * *' {BERLIN} CALL noop(); {tie}")
    [row] = advice(k)
    assert (row["rule"], row["fix"]) == ("clock_change", None)
    assert words in row["remedy"]


@pytest.mark.parametrize(
    ("schedule", "deadline"),
    [("AT NOW + 1d", "1h"), ("CRON '*/10 * * * *'", "10m"), ("EVERY 1d JITTER 2h", "3h")],
)
def test_a_hand_off_gets_a_deadline_that_fits_its_slots_and_its_jitter(k, schedule, deadline):
    k.sql(f"CREATE JOB a SCHEDULE {schedule} TARGET service 'shop'")
    [row] = advice(k, "handoff_without_deadline")
    assert 'to service "shop", with no DEADLINE' in row["evidence"]
    assert row["fix"] == f"ALTER JOB a SET DEADLINE = {deadline};"
    follow(k, row)


def test_a_target_with_a_body_or_a_window_needs_no_deadline(k):
    k.sql("""CREATE CHANGE WINDOW w ALLOW CRON '0 0 * * *' FOR 1h;
             CREATE JOB a SCHEDULE EVERY 1d CHANGE WINDOW w TARGET service 'shop';
             CREATE JOB b SCHEDULE EVERY 1d TARGET service 'shop' CALL noop()""")
    assert advice(k) == []


def test_a_beat_that_a_reset_of_the_watermarks_moved_is_the_one_that_is_judged(k):
    k.jump_to("2027-02-01 12:00")
    k.sql(f"CREATE JOB a SCHEDULE EVERY 1d {BERLIN} CALL noop()")
    k.jump_to("01:30")
    k.sql("ALTER SYSTEM RESET WATERMARKS")
    assert "skips 02:30" in advice(k)[0]["evidence"]
