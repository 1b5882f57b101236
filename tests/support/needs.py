"""What tests need from the machine. A missing thing skips a test, except in CI."""

import os
import shutil
import socket
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"{what} is missing")


def expects_shared(relative):
    """Whether to use this reference material. In CI always, so that its absence fails."""
    return bool(os.environ.get("CI")) or (SHARED / relative).exists()


def shared(relative):
    """A path in the reference material that lies beside the checkout."""
    path = SHARED / relative
    if not path.exists():
        missing(f"../shared/{relative}")
    return path


def program(name):
    return shutil.which(name) or missing(name)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, seconds=30, pause=0.02):
    """Poll until `condition()` is truthy, and return that value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(pause)
    return value
