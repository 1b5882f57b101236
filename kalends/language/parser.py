"""Parses a script into statements."""

import re
from itertools import pairwise

from kalends.domain.errors import Code, KalendsError
from kalends.domain.limits import LARGEST_SCRIPT, check_limit
from kalends.language import tokens
from kalends.language.statements import Command, Select, Statement

_QUERIES = ("SELECT", "WITH", "VALUES")
_ODD_SPACE = re.compile(r"[^\S \t\r\n]|\ufeff")


def parse(script: str) -> list[Statement]:
    """Errors carry their offset within `script`."""
    check_limit(len(script.encode(errors="replace")), LARGEST_SCRIPT, "a script", "bytes")
    parsed: list[Statement] = []
    for words in tokens.statements(script):
        statement = _statement(script, words)
        if isinstance(statement, Command) and parsed and not isinstance(parsed[-1], Command):
            raise KalendsError(
                Code.SYNTAX,
                "a change cannot follow a query",
                hint="Queries run after the script's commit, so put them at its end.",
                offset=statement.offset,
            )
        parsed.append(statement)
    return parsed


def _statement(script: str, words: list[tokens.Token]) -> Statement:
    if words[0].keyword in _QUERIES:
        return Select(_query(script, words), offset=words[0].offset)
    # Imported here because building the parser takes longer than most queries do.
    from kalends.language import builder, syntax

    return builder.statement(syntax.tree(script, words))


def _query(script: str, words: list[tokens.Token]) -> str:
    """As typed, but for spaces that the database would not take as such. Offsets still hold."""
    return words[0].text + "".join(
        _ODD_SPACE.sub(" ", script[left.end : right.offset]) + right.text
        for left, right in pairwise(words)
    )
