"""`kalends serve --http`, and the commands that go through it with `--server`."""

import json
import re
import socket

import pytest

from tests.support.certificates import certify
from tests.support.needs import wait_for
from tests.support.processes import Serve, default_home, kalends, sql, values

pytestmark = pytest.mark.slow

ADMIN = "CREATE USER ann; GRANT cluster_admin TO ann; CREATE TOKEN laptop FOR ann"


def url_of(serve):
    return re.search(r"Listening on (https?://[\w.:]+)", serve.err)[1]


def test_commands_print_the_same_through_a_server_as_on_the_store(tmp_path):
    token = sql(ADMIN)[0]["token"]
    with Serve("--http", "127.0.0.1:0") as serve:
        env = {"KALENDS_TOKEN": token, "KALENDS_HOME": str(tmp_path / "laptop")}

        def remotely(*arguments, **options):
            return kalends(*arguments, "--server", url_of(serve), env=env, **options)

        remotely("sql", """CREATE JOB "a/b" SCHEDULE = CRON '@yearly' EXEC 'echo hello'""")
        assert "hello" in remotely("run", "a/b", "--wait", "--idempotency-key", "one").out
        for command in (
            ("jobs", "--format", "json"),
            ("runs", "a/b"),
            ("logs", "a/b"),
            ("next", "a/b"),
            ("agenda", "--days", "400"),
            ("slots", "a/b"),
            ("events", "--job", "a/b"),
            ("history", "a/b"),
            ("sql", "SELECT job_name, author, x'00ff' AS bytes FROM sys.job_runs"),
            ("sql", "SELECT 1;\nDROP JOBB x"),
        ):
            assert remotely(*command, status=None) == kalends(*command, status=None)
        assert "running" in remotely("status").out
        env["KALENDS_TOKEN"] = "wrong"
        assert "token is not known" in remotely("jobs", status=1).err
        assert serve.stop() == 0
        assert token not in serve.err
        assert "cannot reach" in remotely("jobs", status=1).err
    assert values("SELECT author FROM sys.job_history") == ["ann"]
    assert not (tmp_path / "laptop").exists()


def test_tls_and_json_logs_are_settings():
    token = sql(f"CREATE JOB j SCHEDULE = EVERY 1s EXEC 'true'; {ADMIN}")[0]["token"]
    cert, _ = certify(default_home(), "site")
    config = "http: {listen: '127.0.0.1:0', tls_cert: site.pem, tls_key: site.key}"
    (default_home() / "kalends.yaml").write_text(f"{config}\nlog_format: json")
    with Serve(env={"KALENDS_HTTP": ""}) as serve:
        env = {"KALENDS_TOKEN": token, "KALENDS_SERVER": url_of(serve)}
        assert "SSL_CERT_FILE" in kalends("jobs", env=env, status=1).err
        assert "ENABLED" in kalends("jobs", env=env | {"SSL_CERT_FILE": str(cert)}).out
        wait_for(lambda: "completed" in serve.err)
        assert serve.stop() == 0
        lines = [json.loads(line) for line in serve.err.splitlines()]
    done = next(line for line in lines if line.get("event") == "run.finished")
    assert (done["level"], done["job_name"], len(done["job_run_uuid"])) == ("info", "j", 36)


@pytest.mark.parametrize(
    ("address", "config", "message"),
    [
        ("8460", "", "HOST:PORT"),
        ("127.0.0.1:70000", "", "HOST:PORT"),
        ("127.0.0.1:{taken}", "", "Address already in use"),
        ("127.0.0.1:0", "http: {tls_cert: none.pem}", "none.pem, named in http.tls_cert"),
        ("127.0.0.1:0", "http: {tls_cert: kalends.yaml}", "not a certificate"),
    ],
)
def test_a_server_that_cannot_listen_says_why_and_applies_nothing(address, config, message):
    default_home().mkdir()
    (default_home() / "kalends.yaml").write_text(config)
    (jobs := default_home() / "jobs.sql").write_text("CREATE JOB j SCHEDULE = EVERY 1s EXEC 'true'")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = address.format(taken=taken.getsockname()[1])
        assert message in kalends("serve", "--http", address, "--apply", jobs, status=1).err
    assert values("SELECT job_name FROM sys.jobs") == []


@pytest.mark.parametrize(
    "command", [("verify",), ("replay",), ("backup", "copy.db"), ("sql", "SELECT 1", "--as-of=1")]
)
def test_a_command_that_needs_the_store_says_that_a_server_will_not_do(command, tmp_path):
    words = "needs the store itself, and cannot go through KALENDS_SERVER"
    with socket.create_server(("127.0.0.1", 0)) as unused:
        env = {"KALENDS_SERVER": f"http://127.0.0.1:{unused.getsockname()[1]}"}
        refused = kalends(*command, env=env, cwd=tmp_path, status=1).err
        assert words in refused
        assert "there is no store" not in refused
        assert words not in kalends(*command, "--home=none", env=env, cwd=tmp_path, status=1).err
        sql("SELECT 1")
        assert f"{words}, so it uses" in kalends(*command, env=env, cwd=tmp_path).err
