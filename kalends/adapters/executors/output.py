"""Captures what a body prints: masked, valid text, and never more than 64 KiB of it."""

import codecs
import threading
from collections.abc import Iterable

from kalends.adapters.executors.masking import Masker, to_bytes

LARGEST_OUTPUT = 64 * 1024
_KEPT_AT_EACH_END = (LARGEST_OUTPUT - 64) // 2  # the rest is room for the mark
_Decoder = codecs.getincrementaldecoder("utf-8")


class Output:
    """Masking comes before the cut, so the cut cannot leave half of a secret behind."""

    def __init__(self, secrets: Iterable[str]) -> None:
        self._masker = Masker(secrets)
        self._decoder = _Decoder("replace")
        self._lock = threading.Lock()  # a procedure may log from threads of its own
        self._kept = bytearray()
        self._size = 0

    def write(self, chunk: bytes) -> None:
        with self._lock:
            self._keep(chunk, final=False)

    def write_line(self, text: str) -> None:
        self.write(to_bytes(text if text.endswith("\n") else text + "\n"))

    def finish(self) -> str | None:
        with self._lock:
            self._keep(b"", final=True)
            if self._size <= LARGEST_OUTPUT:
                return self._kept.decode() or None
            head = self._kept[:_KEPT_AT_EACH_END].decode(errors="ignore")
            tail = self._kept[-_KEPT_AT_EACH_END:].decode(errors="ignore")
            cut = self._size - len(head.encode()) - len(tail.encode())
            return f"{head}\n[... {cut:,} bytes cut ...]\n{tail}"

    def _keep(self, chunk: bytes, *, final: bool) -> None:
        text = self._decoder.decode(self._masker.feed(chunk, final=final), final)
        clean = text.replace("\0", "\ufffd").encode()
        self._size += len(clean)
        self._kept += clean
        if len(self._kept) > 2 * LARGEST_OUTPUT:
            del self._kept[_KEPT_AT_EACH_END:-_KEPT_AT_EACH_END]
