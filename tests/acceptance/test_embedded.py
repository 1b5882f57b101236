"""The example application, under uvicorn with several workers."""

import os
import re
import signal
import sys

import httpx
import pytest

from tests.support.needs import ROOT, wait_for
from tests.support.processes import Background, sql, values

pytestmark = pytest.mark.slow


def test_one_of_four_workers_fires_and_another_takes_over_when_it_dies():
    [made] = sql("CREATE USER ops; GRANT cluster_admin TO ops; CREATE TOKEN t FOR ops")
    app = ("--app-dir", ROOT / "examples/digests", "--factory", "digests:create_app")
    with Background(sys.executable, "-m", "uvicorn", *app, "--workers=4", "--port=0") as server:
        wait_for(lambda: server.err.count("startup complete") == 4, seconds=90)
        url = re.search(r"running on (\S+)", server.err)[1]
        once = {"Connection": "close"}
        with httpx.Client(base_url=url, headers=once, trust_env=False, timeout=60) as web:

            def sender():
                run = web.post("/customers/7/digest/runs").json()
                assert run["state"] == "COMPLETED", run
                return int(run["message"].split()[-1])

            made_job = web.put("/customers/7/digest", json={"cron": "@yearly"}).json()
            assert made_job["schedule"] == "CRON '@yearly'"
            [first] = {sender() for _ in range(6)}
            web.post("/scheduler/signin", data={"token": made["token"]})
            os.kill(first, signal.SIGKILL)
            wait_for(lambda: values("SELECT pid FROM sys.nodes") not in ([], [first]))
            assert sender() != first
            for _ in range(8):  # whichever worker answers
                assert "digest_7" in web.get("/scheduler/jobs").text
            token = {"Authorization": f"Bearer {made['token']}"}
            assert "digest_7" in web.get("/scheduler/metrics", headers=token).text
        assert server.stop() == 0
    assert values("SELECT revision FROM sys.jobs WHERE job_name = 'nightly_report'") == [1]
