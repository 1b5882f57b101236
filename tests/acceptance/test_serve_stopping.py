"""How a real serve ends its runs: on a signal, a cancellation, a timeout and its own death."""

import signal
from contextlib import suppress

import psutil
import pytest

from tests.support.harness import content
from tests.support.needs import wait_for
from tests.support.processes import KALENDS, Serve, is_alive, kalends, sql, values

pytestmark = pytest.mark.slow


def sleepers(serve, count=1):
    """The pids of its `sleep` processes, once there are that many."""

    def found():
        with suppress(psutil.NoSuchProcess):
            pids = [each.pid for each in serve.descendants() if each.name() == "sleep"]
            return pids if len(pids) == count else None

    return wait_for(found)


def attempts():
    return values("SELECT state, error_kind FROM sys.job_attempts ORDER BY started_at")


def test_sigterm_lets_a_run_finish_starts_no_other_and_flushes_the_relay(tmp_path, nats_server):
    gate = tmp_path / "gate"
    sql(f"""
        CREATE JOB slow SCHEDULE = EVERY 1h EXEC 'until [ -e {gate} ]; do sleep 0.05; done';
        CREATE JOB other SCHEDULE = EVERY 1h EXEC 'true';
        EXECUTE JOB slow;
    """)
    with Serve("--nats", nats_server.url) as serve:
        wait_for(serve.descendants)
        serve.send(signal.SIGTERM)
        serve.wait_to_say("Signal again to interrupt")
        sql("EXECUTE JOB other")
        gate.touch()
        assert serve.wait() == 0
        assert serve.out == ""
    assert attempts() == [("COMPLETED", None)]
    published = nats_server.envelopes()
    assert published == kalends("events").envelopes
    assert content(published[-1])["outcome"] == "success"


def test_a_second_signal_interrupts_the_run():
    sql("CREATE JOB slow SCHEDULE = EVERY 1h EXEC 'sleep 300'; EXECUTE JOB slow")
    with Serve() as serve:
        [pid] = sleepers(serve)
        serve.send(signal.SIGINT)
        serve.wait_to_say("Signal again to interrupt")
        serve.send(signal.SIGINT)
        assert serve.process.wait(25) == 0  # short of the grace that one signal gives
        assert not is_alive(pid)
    assert attempts() == [("FAILED", "lost")]


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGKILL])
def test_the_relay_and_a_local_nats_server_end_with_serve(number):
    with Serve("--nats", "local") as serve:
        serve.wait_to_say("Publishing to stream")
        relay, server = serve.descendants()
        relay.terminate()  # as a service manager does to all of a unit's processes
        sql("CREATE JOB j SCHEDULE = EVERY 1h EXEC 'true'")
        assert serve.stop(number) == (0 if number is signal.SIGHUP else -number)
        if number is signal.SIGKILL:
            wait_for(lambda: not is_alive(relay.pid))
        assert not is_alive(server.pid)
    assert values("SELECT state, backlog FROM sys.relay") == [("STOPPED", 0)]


def test_serve_stops_if_the_relays_process_dies(nats_server):
    with Serve("--nats", nats_server.url) as serve:
        [relay] = serve.descendants()
        relay.kill()
        assert serve.wait() == 1
        assert "error: the relay's process ended with status -9" in serve.err


def test_under_nohup_a_hangup_is_ignored():
    with Serve(program=("nohup", *KALENDS)) as serve:
        serve.send(signal.SIGHUP)
        sql("CREATE JOB after SCHEDULE = AT NOW EXEC 'true'")
        serve.wait_to_say("after completed")


def test_cancel_job_run_from_another_process_ends_the_body_s_process():
    [row] = sql("CREATE JOB slow SCHEDULE = EVERY 1h EXEC 'sleep 300'; EXECUTE JOB slow")
    with Serve() as serve:
        [pid] = sleepers(serve)
        kalends("sql", f"CANCEL JOB RUN '{row['job_run_uuid']}'")
        serve.wait_to_say("slow was called off")
        assert not is_alive(pid)
    assert values("SELECT state FROM sys.job_runs") == ["CANCELLED"]


def test_scenario_12_after_sigkill_the_attempt_is_lost_its_process_gone_and_later_slots_run():
    with Serve() as first:
        sql("CREATE JOB slow SCHEDULE = EVERY 10s STARTS NOW + 1s EXEC 'sleep 50'")
        [orphan] = sleepers(first)
        first.kill()
        assert is_alive(orphan)
        with Serve() as second:
            wait_for(lambda: attempts()[0] == ("FAILED", "lost"))
            assert not is_alive(orphan)
            sleepers(second)
            runs = values("SELECT scheduled_time, state FROM sys.job_runs ORDER BY 1")
    (lost_slot, _), (later_slot, state) = runs
    assert state == "RUNNING"
    assert (later_slot - lost_slot) % 10_000 == 0


def test_scenario_13_a_timeout_ends_the_command_and_its_background_process():
    with Serve() as serve:
        sql("CREATE JOB slow SCHEDULE = AT NOW TIMEOUT = 2s EXEC 'sleep 300 & sleep 300'")
        pids = sleepers(serve, 2)
        serve.wait_to_say("slow failed on attempt 1")
        assert not any(map(is_alive, pids))
    assert values("SELECT error_kind FROM sys.job_attempts") == ["timeout"]


def test_scenario_14_megabytes_with_no_newline_complete_and_the_output_says_it_was_cut():
    flood = "head -c 5000000 /dev/zero | tr -c x"
    with Serve() as serve:
        sql(f"CREATE JOB loud SCHEDULE = AT NOW EXEC '{flood} E >&2; {flood} O'")
        serve.wait_to_say("loud completed")
    output = kalends("logs", "loud").out
    assert output.startswith("EEE")
    assert output.endswith("OOO\n")
    assert len(output) <= 64 * 1024 + 1
    assert "cut" in output.strip("EO\n")


def test_a_signal_to_the_relay_while_it_starts_is_not_a_crash(nats_server):
    with Serve("--nats", nats_server.url) as serve:
        serve.descendants()[0].terminate()
        assert serve.stop() == 0
