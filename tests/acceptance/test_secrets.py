"""A secret's value is nowhere to be found, even when jobs print it."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.needs import wait_for
from tests.support.processes import Serve, default_home, kalends, values

pytestmark = pytest.mark.slow

VALUE = "correct-horse-battery-staple"
PROCEDURES = """
from kalends import procedure

@procedure
def blurt(context):
    context.log(context.env["T"])
    if context.attempt == 1:
        raise ValueError(context.env["T"])
    return "it was " + context.env["T"]
"""
JOBS = """
CREATE JOB shell SCHEDULE AT NOW MAX_RETRIES 0 ENV (T = SECRET 'token')
    EXEC 'echo "$T"; env >&2; printf %s "$T" | wc -c; "$T"';
CREATE JOB python SCHEDULE AT NOW RETRY_BACKOFF 0 ENV (T = SECRET 'token') CALL blurt();
CREATE JOB request SCHEDULE AT NOW MAX_RETRIES 0
    HTTP POST '{url}' HEADERS (Authorization = SECRET 'token');
"""


class Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        heard = self.headers["Authorization"]
        self.send_response(401, f"Not {heard}")
        self.end_headers()
        self.wfile.write(f"{len(heard)} characters: {heard}".encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def echo_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_secret_is_not_in_the_store_the_output_the_log_or_the_stream(nats_server, echo_url):
    home = default_home()
    home.mkdir()
    (home / "blurting.py").write_text(PROCEDURES)
    (home / "kalends.yaml").write_text("procedures: [blurting]\nsecrets: {token: {env: THE_TOKEN}}")
    with Serve("--nats", nats_server.url, env={"THE_TOKEN": VALUE, "no_proxy": "*"}) as serve:
        kalends("sql", JOBS.format(url=echo_url))
        ended = "SELECT count(*) FROM sys.job_runs WHERE completed_at IS NOT NULL"
        wait_for(lambda: values(ended) == [3])
        files = {path.name: path.read_bytes() for path in home.rglob("*") if path.is_file()}
        serve.stop()
        places = {"the log": serve.err + serve.out}
    outputs = {job: kalends("logs", job) for job in ("shell", "python", "request")}
    places |= {job: done.out + done.err for job, done in outputs.items()}
    places |= {"the stream": json.dumps(nats_server.envelopes()), "events": kalends("events").out}
    places |= {name: data.decode("latin-1") for name, data in files.items()}

    assert "kalends.db-wal" in files
    assert places["the stream"].count("taskrun.finished") >= 4
    assert all("***" in done.out for done in outputs.values())
    assert f"\n{len(VALUE)}\n" in outputs["shell"].out
    assert f"{len(VALUE)} characters" in outputs["request"].out
    assert [place for place, text in places.items() if VALUE in text] == []
