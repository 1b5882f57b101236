"""What HTTP bodies and the webhook share."""

import logging
import re
import ssl
from collections.abc import Callable
from functools import cache

import httpx

CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_CHATTY_LOGGERS = (
    "httpx",
    "httpcore.connection",
    "httpcore.http11",
    "httpcore.proxy",
    "httpcore.socks",
)


def silence_client(ours: Callable[[logging.LogRecord], bool]) -> None:
    """The client logs URLs and headers, which may echo a secret. An application keeps its own."""
    for name in _CHATTY_LOGGERS:
        logging.getLogger(name).addFilter(lambda record: not ours(record))


@cache
def trusted() -> ssl.SSLContext:
    """Loading the trusted certificates is slow, so it is done once."""
    return httpx.create_ssl_context()
