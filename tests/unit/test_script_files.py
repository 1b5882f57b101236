"""Script files are read however an editor saved them."""

import codecs

import pytest

from kalends import KalendsError
from kalends.language.files import decode, read_text

TEXT = "-- Größe\nDROP JOB a;\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_unicode_encoding_and_line_ending_gives_the_same_text(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding), "jobs.sql") == TEXT


def test_big_endian_utf_16_with_a_mark_is_read():
    assert decode(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"), "jobs.sql") == TEXT


def test_latin_1_is_refused_at_its_first_bad_byte():
    with pytest.raises(KalendsError) as caught:
        decode(b"\n" + TEXT.encode("latin-1"), "jobs.sql")
    assert str(caught.value).startswith("jobs.sql, line 2, column 6: this is not valid UTF-8")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(KalendsError, match="No such file"):
        read_text(tmp_path / "none.sql")
    with pytest.raises(KalendsError, match="Is a directory"):
        read_text(tmp_path)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.sql").open("wb") as file:
        file.truncate(64 * 1024 * 1024 + 1)
    with pytest.raises(KalendsError, match="larger than the limit of 64 MiB"):
        read_text(tmp_path / "big.sql")
