"""Real agent processes beside a real server: placement, live output, and what befalls either."""

import json
import signal
import time
from contextlib import ExitStack

import pytest

from tests.support.needs import free_port, wait_for
from tests.support.processes import KALENDS, Background, Serve, is_alive, kalends, sql, values
from tests.support.receiver import Receiver

pytestmark = pytest.mark.slow

DB = "SCHEDULE MANUAL ON NODES (role = 'db')"


class Site(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.address = folder, f"127.0.0.1:{free_port()}"
        self.held = f"echo $$; while [ ! -e {folder}/released ]; do sleep 0.05; done; echo done"
        script = (
            "CREATE USER db SERVICE; GRANT RUN AGENT (role = 'db') TO db; CREATE TOKEN t FOR db"
        )
        self.token = sql(script)[0]["token"]

    def serve(self, lease=120):
        (config := self.folder / "serve.yaml").write_text(f"lease_seconds: {lease}")
        return self.enter_context(Serve("--http", self.address, "--config", config))

    def agent(self, host="db1", **config):
        (home := self.folder / host).mkdir(exist_ok=True)
        (home / "kalends.yaml").write_text(json.dumps({"labels": {"host": host}, **config}))
        command = ("agent", "--server", f"http://{self.address}", "--label", "role=db")
        env = {"KALENDS_TOKEN": self.token, "KALENDS_HOME": str(home)}
        agent = self.enter_context(Background(*KALENDS, *command, env=env))
        agent.wait_to_say("Taking jobs for the labels (role = 'db')")
        return agent

    def start_held(self, clauses="MAX_RETRIES 0"):
        """Gives the pid of its shell, which comes as live output."""
        sql(f"CREATE JOB held {DB} {clauses} EXEC '{self.held}'; EXECUTE JOB held")
        return int(wait_for(lambda: values("SELECT result_data FROM sys.job_runs")[0]))

    def release(self):
        (self.folder / "released").touch()


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


def ended(columns="COALESCE(error_kind, state)"):
    wait_for(lambda: not values("SELECT 1 FROM sys.job_runs WHERE completed_at IS NULL"))
    return values(f"SELECT {columns} FROM sys.job_attempts ORDER BY job_name, attempt, host")


def test_it_runs_every_kind_of_body_with_its_own_configuration(site):
    (home := site.folder / "db1").mkdir()
    (home / "key").write_text("hunter2")
    (home / "own.py").write_text(
        "import os, kalends\n"
        "kalends.procedure('own')(lambda run: run.log(os.environ.get('KALENDS_TOKEN')))"
    )
    site.serve()
    with Receiver() as receiver:
        sql(f"""CREATE JOB a {DB} ENV (K = SECRET 'key') EXEC 'echo $K; pwd';
            CREATE JOB b {DB} ON DATABASE local AS 'SELECT 7 AS n';
            CREATE JOB c {DB} CALL own(); CREATE JOB d {DB} ISOLATED CALL own();
            CREATE JOB e {DB} HTTP POST '{receiver.listen().url}' BODY '1';
            CREATE JOB f {DB} MAX_RETRIES 0 TIMEOUT 1s EXEC 'sleep 600';
            {"".join(f"EXECUTE JOB {name};" for name in "abcdef")}""")
        own = {"secrets": {"key": {"file": "key"}}, "procedures": ["own"]}
        agent = site.agent(databases={"local": {"url": "sqlite:///local.db"}}, **own)
        assert ended("COALESCE(error_kind, state), result_data") == [
            ("COMPLETED", f"***\n{home}\n"),
            ("COMPLETED", "n\n7\n"),
            *[("COMPLETED", "None\n")] * 2,
            ("COMPLETED", None),
            ("timeout", None),
        ]
    nodes = values("SELECT kind, host, user_name, labels FROM sys.nodes WHERE kind = 'agent'")
    assert nodes == [("agent", "db1", "db", '{"role": "db"}')]
    assert (agent.stop(), values("SELECT kind FROM sys.nodes")) == (0, ["server"])
    assert (set(ended("host")), (home / "kalends.db").exists()) == ({"db1"}, False)


def test_on_every_node_runs_on_each_and_waits_for_one_that_is_restarting(site):
    site.serve()
    site.agent("db1")
    site.agent("db2").kill()
    sql("CREATE JOB a SCHEDULE MANUAL ON EVERY NODE (role = 'db') EXEC 'basename $PWD'")
    sql("EXECUTE JOB a")
    wait_for(lambda: "db1\n" in values("SELECT result_data FROM sys.job_runs"))
    site.agent("db2")
    wait_for(
        lambda: (
            "db2\n" in values("SELECT result_data FROM sys.job_runs") or "FAILED" in ended("state")
        )
    )
    assert sorted(ended("host, result_data"))[:2] == [("db1", "db1\n"), ("db2", "db2\n")]


def test_a_body_goes_on_while_the_server_is_killed_and_its_outcome_comes_afterwards(site):
    server, agent = site.serve(), site.agent()
    pid = site.start_held()
    server.kill()
    agent.wait_to_say("the agent keeps trying")
    assert is_alive(pid)
    site.release()
    agent.wait_to_say("held completed")
    agent.kill()  # so the outcome must come from its journal
    site.serve()
    site.agent()
    assert ended("state, result_data") == [("COMPLETED", f"{pid}\ndone\n")]


def test_a_server_that_is_away_for_longer_than_the_lease_loses_no_attempt(site):
    server, _ = site.serve(lease=2), site.agent()
    site.start_held()
    assert server.stop() == 0
    query = "SELECT lease_expires_at < unixepoch() * 1000 FROM sys.nodes"
    wait_for(lambda: values(query) == [1])
    site.serve(lease=2)
    wait_for(lambda: 0 in values(query))
    site.release()
    assert ended() == ["COMPLETED"]


def test_a_killed_agents_next_start_ends_what_it_left_and_its_output_is_kept(site):
    _, agent = site.serve(), site.agent()
    pid = site.start_held()
    agent.kill()
    assert is_alive(pid)
    site.agent()
    assert (ended("error_kind, result_data"), is_alive(pid)) == ([("lost", f"{pid}\n")], False)


def test_a_frozen_agent_loses_its_attempt_to_another_and_stops_it_when_it_wakes(site):
    _, frozen = site.serve(lease=2), site.agent()
    pid = site.start_held("MAX_RETRIES 1 RETRY_BACKOFF 0s")
    frozen.send(signal.SIGSTOP)
    site.agent("db2")
    wait_for(lambda: values("SELECT host FROM sys.job_runs") == ["db2"])
    frozen.send(signal.SIGCONT)
    wait_for(lambda: not is_alive(pid))
    site.release()
    assert ended("COALESCE(error_kind, state), host") == [("lost", "db1"), ("COMPLETED", "db2")]


def test_an_agent_that_was_frozen_starts_no_attempt_that_has_been_lost_meanwhile(site):
    _, frozen = site.serve(lease=2), site.agent()
    sql(f"CREATE JOB a {DB} MAX_RETRIES 0 EXEC 'echo $KALENDS_JOB_RUN_UUID >> ran'")
    sql("EXECUTE JOB a")
    ended()
    time.sleep(0.3)  # for its next poll to arrive
    frozen.send(signal.SIGSTOP)
    sql("EXECUTE JOB a")
    assert "lost" in ended()
    frozen.send(signal.SIGCONT)
    sql("EXECUTE JOB a")
    ended()
    completed = values("SELECT job_run_uuid FROM sys.job_runs WHERE state = 'COMPLETED' ORDER BY 1")
    assert (site.folder / "db1/ran").read_text().split() == completed


def test_a_child_whose_node_stays_away_fails_so_that_the_job_goes_on_elsewhere(site):
    site.serve(lease=2), site.agent("db1")
    site.agent("db2").kill()
    sql("CREATE JOB a SCHEDULE MANUAL ON EVERY NODE (role = 'db') EXEC 'true'; EXECUTE JOB a")
    ended()
    assert values("SELECT state, result_message FROM sys.job_runs WHERE shard_name = 'db2'") == [
        ("FAILED", "node db2 has gone")
    ]


def test_waiting_for_a_run_on_an_agent_lets_a_server_start_and_outlasts_its_restart(site):
    sql(f"CREATE JOB held {DB} EXEC '{site.held}'")
    token = sql("CREATE USER a; GRANT cluster_admin TO a; CREATE TOKEN a FOR a")[0]["token"]
    remote = {"KALENDS_SERVER": f"http://{site.address}", "KALENDS_TOKEN": token}
    waiting = site.enter_context(Background(*KALENDS, "run", "held", "--wait"))
    waiting.wait_to_say("waiting for a node")
    server, _ = site.serve(), site.agent()
    following = site.enter_context(Background(*KALENDS, "logs", "held", "-f", env=remote))
    wait_for(lambda: following.out)
    server.kill()
    following.wait_to_say("Trying again")
    site.serve(), site.release()
    assert (waiting.wait(), following.wait(), " on db1, " in following.err) == (0, 0, True)


def test_cancelling_stops_the_body_on_the_agent(site):
    site.serve(), site.agent()
    pid = site.start_held()
    sql(f"CANCEL JOB RUN '{values('SELECT job_run_uuid FROM sys.job_runs')[0]}'")
    assert (ended(), is_alive(pid)) == (["cancelled"], False)


@pytest.mark.parametrize("placement", [DB, "SCHEDULE MANUAL"])
def test_output_shows_while_the_body_still_runs(site, placement):
    site.serve(), site.agent()
    sql(f"CREATE JOB held {placement} EXEC '{site.held}'")
    token = sql("CREATE USER a; GRANT cluster_admin TO a; CREATE TOKEN a FOR a")[0]["token"]
    remote = {"KALENDS_SERVER": f"http://{site.address}", "KALENDS_TOKEN": token}
    with Background(*KALENDS, "run", "held", "--wait") as waiting:
        pid = wait_for(lambda: waiting.out)
        with Background(*KALENDS, "logs", "held", "--follow", env=remote) as following:
            assert wait_for(lambda: following.out) == pid
            site.release()
            assert (waiting.wait(), following.wait()) == (0, 0)
            assert waiting.out == following.out == f"{pid}done\n"


def test_a_mistake_at_the_start_is_an_error(site):
    site.serve(), site.agent()
    start = ("agent", "--server", f"http://{site.address}", "--home")
    for home, token, label, words in [
        ("db1", site.token, "role=db", "already running"),
        ("other", site.token, "role=web", "GRANT RUN AGENT"),
        ("other", "kal_wrong", "role=db", "token"),
        ("other", site.token, "role", "KEY=VALUE"),
        ("other", site.token, "role=db,env=prod", "repeat the option"),
    ]:
        arguments = (*start, site.folder / home, "--label", label)
        done = kalends(*arguments, status=None, env={"KALENDS_TOKEN": token})
        assert (done.status > 0, words in done.err) == (True, True), done
