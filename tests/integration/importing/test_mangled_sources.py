"""Mangled sources give a script of their own jobs and nothing else, or a KalendsError."""

import random
import re
import time
from contextlib import suppress

import pytest

from kalends import KalendsError
from kalends.importing import report
from kalends.language.files import decode, read_text
from kalends.language.parser import parse
from tests.integration.importing.sources import DATA, READERS, crontab, mysql, pg_cron
from tests.integration.importing.test_mysql import DUMP
from tests.integration.importing.test_pg_cron import SCRIPT

SOURCES = {name: (reader, read_text(DATA / name)) for name, reader in READERS.items()} | {
    "cronie": (crontab, "RANDOM_DELAY=5\n# Tidy\n-1~5 ~/2 * jan~ mon~fri -n a & b%c\nTZ='x'"),
    "dump": (mysql, DUMP),
    "times": (mysql, "CREATE EVENT e ON SCHEDULE AT DATE(NOW()) + INTERVAL 1 YEAR DO a: BEGIN END"),
    "calls": (pg_cron, SCRIPT),
    "copy": (pg_cron, "COPY cron.job FROM stdin;\n1\t@daily\ta\\nb\t\t5\tc\td\tt\t\\N\n\\.\n"),
}
ODDITIES = [*"'\"`();,.=-+*/$#@~%:\\\n\t\0\x1b\x85\u2028\ufeff\u2019\xa0\u0301²٣"]
ODDITIES += ["--", "/*", "*/", "/*!", "$$", "E'", r"\r", r"\n", r"\ud800", r"\xff", "NULL", "END"]
ODDITIES += ["0", "9" * 10, "9" * 5000, "'9999-12-31'", "'0001-01-01'", "\nDROP JOB a;\n"]
PIECE = re.compile(r"\w+|\s+|.")


def mangled(rng, text):
    pieces = PIECE.findall(text)
    for _ in range(rng.choice([1, 1, 2, 4])):
        start = rng.randrange(len(pieces) + 1)
        removed = rng.choice([0, 0, 1, 1, 2, 5, len(pieces)])
        added = rng.choice([[], [rng.choice(PIECE.findall(text))], [rng.choice(ODDITIES)]])
        pieces[start : start + removed] = added
    return "".join(pieces)


def check(reader, text):
    try:
        imported = reader(text)
    except KalendsError as error:
        assert re.search(r"\n  line \d+: ", str(error)), text  # noqa: PT017
        return
    statements = parse(decode(report.script(imported).encode(), "the output"))
    names = [job.definition.name for job in imported.jobs]
    assert [statement.name.text for statement in statements] == names, text


@pytest.mark.parametrize("name", SOURCES)
def test_mangled_text_is_imported_or_refused_cleanly(name):
    rng, (reader, text) = random.Random(name), SOURCES[name]
    for _ in range(60):
        check(reader, mangled(rng, text))


def test_a_line_break_in_a_warning_does_not_end_its_comment():
    text = r"SELECT cron.schedule_in_database(E'a\n;', '@daily', 'x', 'b', E'c\rDROP JOB a;\n--')"
    assert len(parse(report.script(pg_cron(text)))) == 1


@pytest.mark.parametrize(
    ("reader", "start", "pieces"),
    [
        (crontab, "", [" ", "a", "1,", "'", "#"]),
        (crontab, "@daily ", ["\\", "%", "$(", '"', "-n ", "& "]),
        (crontab, "# ", ["1 ", "-"]),
        (pg_cron, "SELECT cron.schedule(", ["(", "/*", "$a", "E'\\", "'a'||", "cron "]),
        (mysql, "CREATE EVENT e ON SCHEDULE AT ", ["(", "/* ", "'\\", "BEGIN ", "/*!", "a"]),
    ],
)
def test_a_long_repetition_takes_no_long_time(reader, start, pieces):
    for piece in pieces:
        began = time.process_time()
        with suppress(KalendsError):
            reader(start + piece * (40_000 // len(piece)) + "!")
        assert time.process_time() - began < 1.5, piece
