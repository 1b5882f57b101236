"""`kalends import`, as a person runs it."""

import pytest

from tests.support.needs import ROOT
from tests.support.processes import default_home, kalends, values

DATA = ROOT / "tests/data/import"


def test_it_prints_a_script_that_sql_and_apply_take_and_makes_no_home(tmp_path):
    done = kalends("import", "crontab", DATA / "user.crontab", "--tz", "europe/berlin")
    assert not default_home().exists()
    comments = [line[3:] for line in done.out.splitlines() if line.startswith("-- ")]
    assert len(comments) == 2
    assert done.err.splitlines() == comments
    script = tmp_path / "jobs.sql"
    script.write_text(done.out)
    kalends("sql", "-f", script)
    kalends("apply", "-f", script)
    assert values("SELECT revision FROM sys.jobs") == [1] * 6


def test_standard_input_is_read_and_the_script_is_exact_in_any_locale():
    text = "@daily root mail --password 'hunter22' '\x1b[1mcafé'\r\n".encode("utf-16")
    arguments = ("crontab", "-", "--tz", "UTC", "--system", "--home", "unused")
    done = kalends("import", *arguments, input=text, env={"PYTHONIOENCODING": "ascii"})
    assert r"''\u001b[1mcafé''" in done.out
    assert "U+001B" in done.err
    assert "seems to hold a password" in done.err


def test_bad_lines_are_named_and_nothing_is_printed():
    done = kalends("import", "crontab", DATA / "broken.crontab", "--tz", "UTC", status=1)
    assert done.out == ""
    assert [line[:8] for line in done.err.splitlines()[1:]] == ["  line 2", "  line 3", "  line 4"]


@pytest.mark.parametrize(
    "arguments",
    [("mysql", "mysql://ada:hunter22@127.0.0.1/shop"), ("pg-cron", "-", "--system")],
)
def test_wrong_usage_repeats_no_password(arguments):
    assert "hunter22" not in kalends("import", *arguments, "--tz", "UTC", status=2).err
