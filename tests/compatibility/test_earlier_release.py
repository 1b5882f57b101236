"""The code of an earlier release, taken from git, against a store that today's code migrates."""

import subprocess
import sys

import pytest

from kalends import Kalends, KalendsError
from tests.support.earlier import earlier_release

pytestmark = pytest.mark.soak

_EVALUATOR = """
import sys
from kalends import Kalends, KalendsError
k = Kalends.open(sys.argv[1], store=sys.argv[2] or None)
for line in sys.stdin:
    try:
        eval(line)
        print("ok", flush=True)
    except KalendsError as error:
        print(error.code, error.message, flush=True)
"""


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_it_holds_up_the_migration_while_serving_and_then_fails_clearly(tmp_path, request, kind):
    home = tmp_path / "home"
    store = request.getfixturevalue("postgres_url") if kind == "postgres" else None  # a blank one
    with subprocess.Popen(
        [sys.executable, "-P", "-c", _EVALUATOR, home, store or ""],
        env=earlier_release(tmp_path / "old"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def old(code):
            print(code, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        assert old("""k.sql("CREATE JOB a SCHEDULE EVERY 1h EXEC 'true'"), k.start()""") == "ok"
        with pytest.raises(KalendsError, match=f"is serving it: process {process.pid} on"):
            Kalends.open(home, store=store)
        assert old("k.stop()") == "ok"

        with Kalends.open(home, store=store) as k:
            for code in (
                "k.sql('DROP JOB a')",
                "k.sql('SHOW CREATE JOB a')",
                "list(k.events())",
                "k.start()",
            ):
                assert "Restart this process with the newer Kalends" in old(code), code
            assert "has store format" in old("Kalends.open(sys.argv[1], store=sys.argv[2] or None)")
            assert k.sql("SELECT job_name FROM sys.jobs").rows == [{"job_name": "a"}]
