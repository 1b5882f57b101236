"""Runs a `kalends` command in this process, which is much cheaper than starting one."""

from typer.testing import CliRunner

from kalends.cli.main import app


def command(*arguments, home, store=None):
    """What it printed. It must succeed."""
    words = [*arguments, "--home", home, *(("--store", store) if store else ())]
    done = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout
