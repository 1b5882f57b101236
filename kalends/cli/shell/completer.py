"""Completes keywords, names, settings, views and columns at the shell's prompt."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from kalends.adapters.sandbox.visibility import VIEWS
from kalends.application.result import Result
from kalends.cli.completion import JOB_NAMES
from kalends.domain.errors import KalendsError
from kalends.domain.system.settings import PREFIX, SETTINGS
from kalends.domain.values import name_key
from kalends.language import quoting
from kalends.language.parser import QUERY_STARTS
from kalends.language.syntax import following
from kalends.language.syntax_errors import DESCRIPTIONS
from kalends.language.tokens import Token, scan, unquote

_UNITS = ("SECONDS", "MINUTES", "HOURS", "DAYS", "WEEKS", "MONTHS", "YEARS")
# Queries are the database's to parse, so the grammar says nothing of them.
_QUERY_WORDS = """AND AS ASC BETWEEN BY CASE DESC DISTINCT ELSE END EXISTS FROM GROUP HAVING IN IS
JOIN LEFT LIKE LIMIT NOT NULL OFFSET ON OR ORDER SELECT THEN UNION USING WHEN WHERE"""
# These match `_outline`s.
_BEFORE_A_JOB = re.compile(
    r"(?:(?<!^CREATE) JOB|^DROP JOB IF EXISTS| (?:DEPENDS ON(?: =)?|AFTER JOB)(?: \S+ ,)*)$"
)
_BEFORE_A_NAME = {
    "pool": re.compile(r"(?<!^CREATE) POOL(?: IF EXISTS| =|(?: \S+ ,)*)$"),
    "calendar": re.compile(r"(?<!^CREATE) CALENDAR(?: IF EXISTS| =)?$"),
    "shard": re.compile(r"(?<!^CREATE) SHARD(?: IF EXISTS)?$"),
    "policy": re.compile(r"(?<!^CREATE) APPROVAL POLICY(?: IF EXISTS)?$"),
}
_BEFORE_A_PARAMETER = re.compile(r"(?:EXECUTE|BACKFILL) JOB .* WITH \((?: .* ,)?")
_BEFORE_A_JOB_STRING = re.compile(r" JOB_NAME (?:=|! =|< >|(?:NOT )?(?:LIKE|IN \((?: \? ,)*))$")
_BEFORE_A_SETTING = re.compile(r"ALTER SYSTEM (?:RE)?SET( SCHEDULER \.)?")


class _CursorContext(NamedTuple):
    """The statement's tokens around the cursor. `typed` is the start of a word, name or string."""

    before: list[Token]
    typed: str
    after: list[Token]


class KnownNames:
    """Looks up jobs and columns with the user's own queries and rights."""

    def __init__(self, run: Callable[[str], Result]) -> None:
        self._run = run
        self._columns: dict[str, list[str]] = {}

    def jobs(self) -> list[str]:
        """Asked for each time, since anyone may have changed them."""
        return [row["job_name"] for row in self._ask(JOB_NAMES).rows]

    def named(self, kind: str) -> list[str]:
        """Calendars, pools, shards or policies."""
        view = "approval_policies" if kind == "policy" else f"{kind}s"
        return [
            row["name"] for row in self._ask(f"SELECT {kind}_name AS name FROM sys.{view}").rows
        ]

    def pending_approvals(self) -> list[str]:
        query = "SELECT approval_uuid FROM sys.approvals WHERE status = 'pending'"
        return [row["approval_uuid"] for row in self._ask(query).rows]

    def parameters(self, job: str) -> list[str]:
        rows = self._ask(
            "SELECT job_name, parameters FROM sys.jobs WHERE parameters IS NOT NULL"
        ).rows
        lists = (row["parameters"] for row in rows if name_key(row["job_name"]) == name_key(job))
        return [each["name"] for text in lists for each in json.loads(text)]

    def columns(self, view: str) -> list[str]:
        if not self._columns.get(view):
            self._columns[view] = self._ask(f"SELECT * FROM sys.{view} LIMIT 0").columns
        return self._columns[view]

    def _ask(self, query: str) -> Result:
        try:
            return self._run(query)
        except KalendsError:
            return Result()  # the user's next statement will say what is wrong


class SqlCompleter(Completer):
    def __init__(self, names: KnownNames) -> None:
        self._names = names

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        if (cursor := _cursor(document)) is None:
            return
        is_query = bool(cursor.before) and cursor.before[0].keyword in QUERY_STARTS
        offers = self._in_query(cursor) if is_query else self._in_change(document.text, cursor)
        start = name_key(cursor.typed)
        for text in dict.fromkeys(offers):
            if name_key(text).startswith(start) or name_key(text).startswith('"' + start):
                yield Completion(text, -len(cursor.typed))

    def _in_change(self, script: str, cursor: _CursorContext) -> Iterator[str]:
        outline = _outline(cursor.before)
        accepted = following(script, cursor.before) if cursor.before else _starts()
        if "QUOTED" in accepted and _BEFORE_A_JOB.search(outline):
            quote = quoting.exact_name if cursor.typed.startswith('"') else quoting.name
            yield from map(quote, self._names.jobs())
        for kind, before_it in _BEFORE_A_NAME.items():
            if "QUOTED" in accepted and before_it.search(outline):
                yield from map(quoting.name, self._names.named(kind))
        if "QUOTED" in accepted and _BEFORE_A_PARAMETER.fullmatch(outline):
            yield from self._names.parameters(unquote(cursor.before[2].text))
        if outline in ("APPROVE", "REJECT"):
            yield from map(quoting.string, self._names.pending_approvals())
        if setting := _BEFORE_A_SETTING.fullmatch(outline):
            yield from (("" if setting[1] else PREFIX) + s for s in SETTINGS)
        yield from _cased(sorted(accepted - DESCRIPTIONS.keys()), cursor)
        if "UNIT" in accepted:
            yield from _cased(_UNITS, cursor)

    def _in_query(self, cursor: _CursorContext) -> Iterator[str]:
        outline, views = _outline(cursor.before), sorted(VIEWS)
        if _BEFORE_A_JOB_STRING.search(outline) and cursor.typed[:1] in ("", "'"):
            yield from map(quoting.string, self._names.jobs())
        elif outline.endswith(" SYS ."):
            yield from views
        elif outline.endswith((" FROM", " JOIN")):
            yield from (f"sys.{view}" for view in views)
        elif outline.endswith(" ."):
            named = self._views_by_name(cursor)
            meant = named.get(cursor.before[-2].text.lower())
            yield from self._columns([meant] if meant else named.values())
        else:
            # Columns are typed before their FROM, so until then those of any view will do.
            yield from self._columns(self._views_by_name(cursor).values() or views)
            yield from _cased(_QUERY_WORDS.split(), cursor)

    def _views_by_name(self, cursor: _CursorContext) -> dict[str, str]:
        """The views that the query reads, by name and by the next word, which may be an alias."""
        words = [each.text.lower() for each in cursor.before + cursor.after if each.keyword != "AS"]
        return {
            name: word
            for word, alias in zip(words, [*words[1:], ""], strict=True)
            if word in VIEWS
            for name in (word, alias)
        }

    def _columns(self, views: Iterable[str]) -> list[str]:
        return sorted({column for view in views for column in self._names.columns(view)})


def _cursor(document: Document) -> _CursorContext | None:
    """None within a comment or a number."""
    # One more letter joins the token that is being typed, or else starts one.
    text = document.text_before_cursor + "x"
    tokens = list(scan(text))
    if not tokens or tokens[-1].end < len(text) or tokens[-1].kind == "SPAN":
        return None
    before = [*takewhile(_is_not_semicolon, reversed(tokens[:-1]))][::-1]
    after = [*takewhile(_is_not_semicolon, scan(document.text_after_cursor))]
    return _CursorContext(before, tokens[-1].text[:-1], after)


def _is_not_semicolon(token: Token) -> bool:
    return token.text != ";"


def _outline(tokens: list[Token]) -> str:
    """Words in upper case and symbols, with ? for each literal."""
    return " ".join(token.keyword or "?" for token in tokens)


def _starts() -> set[str]:
    return following("", []) | {*QUERY_STARTS}


def _cased(keywords: Iterable[str], cursor: _CursorContext) -> Iterable[str]:
    """In the case of what is being typed, or else of the statement's first word."""
    model = cursor.typed or "".join(token.text for token in cursor.before[:1])
    return map(str.lower, keywords) if model.islower() else keywords
