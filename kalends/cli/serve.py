"""`kalends serve`."""

import logging
import signal
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from kalends.cli import options
from kalends.cli.output import harmless

if TYPE_CHECKING:
    from kalends.runtime.service import Service

log = logging.getLogger("kalends")


class _LineFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(record.created))
        text = harmless(super().format(record)).replace("\n", "\n    ")
        return f"{when}.{int(record.msecs):03}Z {record.levelname:<7} {text}"


def serve(
    nats: Annotated[
        str | None,
        Option(metavar="URL|local", help="Where to publish events. Default: KALENDS_NATS_URL."),
    ] = None,
    apply: Annotated[
        Path | None, Option(metavar="FILE", help="Create or replace this file's jobs first.")
    ] = None,
    http: Annotated[str, Option(metavar="off", help="Open no HTTP port.")] = "off",
    author: options.Author = None,
    home: options.Home = None,
    config: options.ConfigFile = None,
    store: options.StoreLocation = None,
) -> None:
    """Run the scheduler, its workers and the relay."""
    from kalends.application.script import Script
    from kalends.language.files import read_text

    if http != "off":
        raise BadParameter("Kalends has no HTTP API, so it can only be off", param_hint="--http")
    script = None if apply is None else Script(read_text(apply), str(apply), reapplying=True)
    log_to_stderr(logging.INFO)
    with options.installation(home, config, store, nats) as kalends:

        def prepare() -> None:
            if script is not None:
                result = kalends.run(script, author)
                for message in result.messages:
                    log.info("%s", message)
                for warning in result.warnings:
                    log.warning("%s", warning)
            log.info("Serving %s", kalends.store.name)
            with kalends.store.read() as reading:
                if not reading.settings().enabled:
                    log.warning("No slot fires until: ALTER SYSTEM SET scheduler.enabled = true")
            if kalends.config.nats.url is None:
                log.info("No NATS is configured, so events wait in the log")

        stop_on_signals(kalends.service)
        kalends.service.start(prepare)
        kalends.service.wait()
    log.info("Stopped")


def log_to_stderr(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_LineFormatter())
    logging.basicConfig(handlers=[handler], force=True)
    log.setLevel(level)


def stop_on_signals(service: "Service") -> None:
    numbers = [signal.SIGINT, signal.SIGTERM]
    # A closed terminal would otherwise orphan the bodies and a local NATS server. nohup opts out.
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: service.request_stop())
