"""`kalends advise`."""

from tests.support.processes import kalends


def test_advice_is_prose_with_a_fix_to_paste_and_user_text_stays_text(k):
    k.sql("CREATE JOB \"roll out\" SCHEDULE EVERY 1d TARGET service 'shop\u202e'")
    lines = kalends("advise", "--home", k.home, env={"COLUMNS": "80"}).out.splitlines()
    assert lines[0] == "Job roll out is a hand-off with no deadline. [handoff_without_deadline]"
    assert lines[1].startswith('  Evidence  It hands its work to service "shop\\u202e"')
    assert max(map(len, lines)) <= 80
    k.sql(lines[-1].removeprefix("  Fix"))
    assert kalends("advise", "roll out", "--home", k.home).out == "Nothing to advise.\n"


def test_advice_comes_as_rows_through_a_server(api):
    api.user("ann", "VIEW JOB HISTORY")
    api.sql("CREATE JOB a SCHEDULE EVERY 1d TARGET service 'shop'")
    options = ("--days", "3", "--format", "json", "--server", api.url)
    [row] = kalends("advise", *options, env={"KALENDS_TOKEN": api.tokens["ann"]}).rows
    assert (row["job_name"], row["fix"]) == ("a", "ALTER JOB a SET DEADLINE = 1h;")
