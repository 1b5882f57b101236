"""Job names are completed on the command line, quietly and harmlessly."""

import subprocess

from tests.support.needs import program
from tests.support.processes import KALENDS, default_home, kalends, sql

NAMES = ["nightly", "Größe", "eu-west backup", "*", "a;b", "$(date)", "\\`date`", "--wait", "it's"]


def create(run, names):
    run("".join(f"CREATE JOB \"{name}\" SCHEDULE EVERY 1h AS 'SELECT 1';" for name in names))


def zsh_offers(line, **env):
    done = kalends(env={"_KALENDS_COMPLETE": "complete_zsh", "_TYPER_COMPLETE_ARGS": line} | env)
    assert done.err == ""
    return done.out.strip()


def test_bash_is_offered_the_names_that_it_can_insert_safely():
    create(sql, NAMES)
    script = """
    eval "$(_KALENDS_COMPLETE=source_bash "$0")"
    COMP_WORDS=(kalends history "") COMP_CWORD=2
    _kalends_completion "$0"
    printf '%s\\n' "${COMPREPLY[@]}"
    """
    done = subprocess.run([program("bash"), "-c", script, *KALENDS], capture_output=True, text=True)
    assert sorted(done.stdout.splitlines()) == ["Größe", "eu-west\\ backup", "nightly"]
    assert done.stderr == ""


def test_a_server_offers_the_jobs_that_the_user_may_see(api):
    create(api.sql, ["my job", "other"])
    api.user("ann", 'EXECUTE ON JOB "my job"')
    offered = zsh_offers(
        f"kalends events --server {api.url} --job ", KALENDS_TOKEN=api.tokens["ann"]
    )
    assert offered == "_arguments '*: :((\"my job\"))'"


def test_completion_makes_no_store_and_shows_no_error(tmp_path):
    assert zsh_offers("kalends run ") == "_files"
    assert not default_home().exists()
    assert zsh_offers(f"kalends run --config {tmp_path}/none.yaml ") == "_files"
