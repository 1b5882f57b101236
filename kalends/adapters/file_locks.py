"""Locks on files, which the kernel frees when their holder dies."""

import fcntl
from typing import BinaryIO


def try_lock(file: int | BinaryIO, mode: int = fcntl.LOCK_EX) -> bool:
    try:
        fcntl.flock(file, mode | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
