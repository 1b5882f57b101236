"""Holds a result to its limits, and cuts it into batches of values that JSON can hold."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from kalends.adapters.sandbox.limits import Limits
from kalends.application.result import plain
from kalends.projections.sql import Row

Deliver: TypeAlias = Callable[[list[str], Iterable[Row]], None]

# The scheduler's process holds the GIL while it unpickles one.
_BATCH_BYTES = 256 * 1024
_SMALL_VALUE_BYTES = 8


def batches(columns: list[str], rows: Iterable[Row], limits: Limits) -> Iterator[list[Row]]:
    if len(columns) > limits.columns:
        raise limits.too_many_columns()
    names = sum(map(_size, columns))  # JSON repeats them in every row
    batch: list[Row] = []
    size = sent = 0
    for number, row in enumerate(rows, 1):
        if number > limits.rows:
            raise limits.too_many_rows()
        batch.append(tuple(map(plain, row)))
        size += names + sum(map(_size, batch[-1]))
        if size > limits.result_bytes:
            raise limits.too_large()
        if size - sent > _BATCH_BYTES:
            yield batch
            batch, sent = [], size
    yield batch


def _size(value: object) -> int:
    if not isinstance(value, str):
        return _SMALL_VALUE_BYTES
    return len(value) if value.isascii() else len(value.encode())
