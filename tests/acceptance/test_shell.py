"""`kalends sql` at a terminal."""

import os
import pty
import select
import signal
import subprocess
from contextlib import suppress

import psutil

from tests.support.needs import wait_for
from tests.support.processes import KALENDS, default_home, values

ENDLESS = "WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x FROM c) SELECT count(*) FROM c;"
# With which prompt_toolkit turns on bracketed paste, once for each prompt.
PROMPT = "\x1b[?2004h"


class Shell:
    def __init__(self, *arguments, **env):
        self._terminal, far_end = pty.openpty()
        self._unread = ""
        self.process = subprocess.Popen(
            [*KALENDS, "sql", *arguments],
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"} | env,
        )
        os.close(far_end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        print(self._unread)
        self.process.kill()
        self.process.wait()
        os.close(self._terminal)

    def type(self, keys, until=PROMPT):
        """What the terminal was sent, up to `until`."""
        os.write(self._terminal, keys.encode())
        wait_for(lambda: until in self._read())
        shown, _, self._unread = self._unread.partition(until)
        return shown

    def leave(self, keys):
        """The exit status."""
        self.type(keys, until=PROMPT.replace("h", "l"))
        return self.process.wait(30)

    def _read(self):
        with suppress(OSError):  # once the process has gone
            while select.select([self._terminal], [], [], 0)[0]:
                if not (data := os.read(self._terminal, 65536)):
                    break
                self._unread += data.decode(errors="replace")
        return self._unread


def test_the_shell_runs_statements_and_outlives_errors_and_interruptions():
    with Shell("--author", "ann", "--format", "json") as shell:
        assert "Connected to" in shell.type("")
        shell.type("CREATE JOB nightly\rSCHEDULE = EVERY 1h AS 'SELECT 1;\r';\r")
        assert values("SELECT created_by FROM sys.jobs") == ["ann"]
        assert not [f for f in psutil.Process(shell.process.pid).open_files() if ".db" in f.path]

        assert "Did you mean SELECT?" in shell.type("selct 1;\r")
        shell.type("DROP JOB nightly\x03")
        shell.type("SHOW CREATE JOB nig\t", until="htly")
        assert '[{"ddl": "CREATE JOB nightly' in shell.type(";\r")

        shell.type(f"SELECT 1 AS a; {ENDLESS}\r", until='[{"a": 1}]')
        shell.process.send_signal(signal.SIGINT)
        assert "Interrupted" in shell.type("")
        assert shell.leave("\x04") == 0

    with Shell("--as-of", "1", "--format", "json") as shell:
        shell.type("")
        assert '[{"n": 0}]' in shell.type("SELECT count(*) AS n FROM sys.jobs;\r")
        assert "the past can only be queried" in shell.type("DROP JOB nightly;\r")
        shell.type("\x12selct", until="1;")
        assert "Did you mean SELECT?" in shell.type("\r\r")
        assert shell.leave("\\q\r") == 0
    assert values("SELECT job_name FROM sys.jobs") == ["nightly"]


def test_the_shell_of_a_server_needs_no_home(api, tmp_path):
    api.user("ann")
    env = {"KALENDS_TOKEN": api.tokens["ann"], "XDG_STATE_HOME": str(tmp_path / "state")}
    with Shell("--server", api.url, **env) as shell:
        assert api.url in shell.type("")
        assert "cluster_admin" in shell.type("CREATE USER bob;\r")
        assert shell.leave("exit\r") == 0
    assert "CREATE USER bob;" in (tmp_path / "state/kalends/sql_history").read_text()
    assert not default_home().exists()
