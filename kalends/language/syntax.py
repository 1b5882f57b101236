"""Feeds a statement's tokens to the grammar, and words what goes wrong."""

from collections.abc import Container
from functools import cache
from importlib.resources import files

import lark

from kalends.domain.errors import Code, KalendsError, near_miss
from kalends.language.literals import UNITS
from kalends.language.nodes import Node
from kalends.language.tokens import Token, closing_parenthesis, stray_character

_END = "$END"
_SYMBOLS = {
    "=": "EQUAL",
    ",": "COMMA",
    "(": "LPAR",
    ")": "RPAR",
    ".": "DOT",
    "+": "PLUS",
    "-": "MINUS",
}
_LITERALS = {
    "WORD": "a name",
    "QUOTED": "a name",
    "STRING": "a 'string'",
    "NUMBER": "a number",
    "SPAN": "a duration such as 90s",
    "UNIT": "a unit such as MINUTES",
    "ARGUMENTS": "(arguments)",
    "EXPRESSION": "an expression",
}
_DESCRIPTIONS = {name: symbol for symbol, name in _SYMBOLS.items()} | _LITERALS
_DESCRIPTIONS[_END] = "the end of the statement"
_STATEMENT_STARTS = ("CREATE", "ALTER", "DROP", "SELECT", "EXECUTE", "SHOW")
_MOST_LISTED = 10


def tree(script: str, tokens: list[Token]) -> Node:
    parser = _grammar().parse_interactive()
    fed: list[lark.Token] = []
    index = 0
    while index <= len(tokens):
        if _is_optional_comma(tokens, index):
            index += 1
        terminal, last = _terminal(tokens, index, parser.choices())
        start = tokens[index].offset if index < len(tokens) else tokens[-1].end
        token = lark.Token(terminal, script[start : tokens[last].end], start)
        try:
            root = parser.feed_token(token)
        except lark.UnexpectedToken:
            raise _unexpected(tokens, index, _accepted_after(fed)) from None
        fed.append(token)
        index = max(index, last) + 1
    assert isinstance(root, Node)
    return root


@cache
def _grammar() -> lark.Lark:
    text = files("kalends.language").joinpath("grammar.lark").read_text()
    return lark.Lark(text, parser="lalr", lexer="basic", keep_all_tokens=True, tree_class=Node)


def _terminal(tokens: list[Token], index: int, wanted: Container[str]) -> tuple[str, int]:
    """The terminal that starts at `index`, and the index of its last token."""
    if index == len(tokens):
        return _END, index - 1
    token = tokens[index]
    if "EXPRESSION" in wanted:
        return "EXPRESSION", _end_of_expression(tokens, index)
    if "ARGUMENTS" in wanted and token.text == "(":
        return "ARGUMENTS", closing_parenthesis(tokens, index)
    if token.kind == "SYMBOL":
        return _SYMBOLS.get(token.text, token.kind), index
    if token.keyword in wanted and token.keyword not in _DESCRIPTIONS:
        return token.keyword, index
    return "UNIT" if "UNIT" in wanted and token.text.lower() in UNITS else token.kind, index


def _is_optional_comma(tokens: list[Token], index: int) -> bool:
    """One token of lookahead cannot tell this comma from one in a list of names."""
    following = [token.keyword for token in tokens[index : index + 2]]
    return tokens[0].keyword == "ALTER" and following in (
        [",", "SET"],
        [",", "RESET"],
        [",", "RENAME"],
    )


def _end_of_expression(tokens: list[Token], index: int) -> int:
    """An expression runs up to the next clause."""
    while True:
        if tokens[index].keyword == "(":
            index = closing_parenthesis(tokens, index)
        if index + 1 == len(tokens) or tokens[index + 1].keyword in _after_a_clause():
            return index
        index += 1


@cache
def _after_a_clause() -> set[str]:
    words = ("ALTER", "JOB", "WORD", "SET", "AUTOCOMMIT")
    return _accepted_after([lark.Token(word, word) for word in words]) | {","}


def _accepted_after(fed: list[lark.Token]) -> set[str]:
    """From a fresh parser: the one that failed has already acted on the bad token."""
    parser = _grammar().parse_interactive()
    for token in fed:
        parser.feed_token(token)
    return set(parser.accepts())


def _unexpected(tokens: list[Token], index: int, accepted: set[str]) -> KalendsError:
    keywords = sorted(accepted - _DESCRIPTIONS.keys() | ({"SELECT"} if index == 0 else set()))
    if len(keywords) > _MOST_LISTED and "MAX_RETRIES" in keywords:
        choices = ["a clause such as SCHEDULE or TIMEOUT", "a body (AS, CALL, EXEC or HTTP)"]
        accepted &= {_END}
    else:
        choices = keywords.copy()
    choices += sorted({_DESCRIPTIONS[name] for name in accepted & _DESCRIPTIONS.keys()})
    expected = " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))
    if index == len(tokens):
        message = f"the statement ends too soon: expected {expected}"
        return KalendsError(Code.SYNTAX, message, offset=tokens[-1].end)
    token = tokens[index]
    shown = token.text[:40] if token.text.isprintable() else ascii(token.text[:40])
    return stray_character(token) or KalendsError(
        Code.SYNTAX,
        f"expected {expected}, but found {shown}",
        hint=_hint(tokens, index, accepted, keywords),
        offset=token.offset,
    )


def _hint(tokens: list[Token], index: int, accepted: set[str], keywords: list[str]) -> str | None:
    token, before = tokens[index], tokens[index - 1]
    if token.keyword in _STATEMENT_STARTS and _END in accepted:
        return "Is a ; missing before it?"
    if token.keyword in ("CRON", "AT", "EVERY") and "MAX_RETRIES" in keywords:
        return f"Did you mean SCHEDULE = {token.keyword}?"
    if token.kind == "QUOTED" and "STRING" in accepted:
        return "Text goes in single quotes. Double quotes are for names."
    if token.text == "-" and before.kind == "WORD" and before.end == token.offset:
        return 'A name with a hyphen needs double quotes: "like-this".'
    if token.kind != "WORD":
        return None
    units = [unit.upper() for unit in UNITS] if before.kind == "NUMBER" else []
    return near_miss(token.text, keywords + units)
