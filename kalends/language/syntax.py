"""Feeds a statement's tokens to the grammar, deciding which words are keywords."""

from collections.abc import Container
from functools import cache
from importlib.resources import files

import lark

from kalends.domain.errors import KalendsError
from kalends.language.bound_values import PARAMETER, BoundValues
from kalends.language.clauses.job_clauses import JOB_CLAUSES
from kalends.language.clauses.notify import ON_OCCASIONS
from kalends.language.durations import UNITS
from kalends.language.nodes import Node
from kalends.language.syntax_errors import DESCRIPTIONS, END, SYMBOLS, unexpected
from kalends.language.tokens import Token, closing_parenthesis

_ALTERATIONS = ("SET", "RESET", "RENAME", "OWNER")
# Released versions take these words for names in an expression. Each new clause's first word joins.
_NEWER_WORDS = "AWAIT CALENDAR ISOLATED LATE NOTIFY OS PARAMETERS POOL PRIORITY"
_AMBIGUOUS_CLAUSES = frozenset(_NEWER_WORDS.split())
_AFTER_ON = {each.title.split()[1] for each in JOB_CLAUSES if each.title[:3] == "ON "} | {"EVERY"}
_OPERATOR_WORDS = """ALL AND ANY BETWEEN BY CASE DISTINCT DIV ELSE FROM HAVING ILIKE IN IS JOIN LIKE
MOD NOT OR SELECT THEN WHEN WHERE"""
_OPERATORS = frozenset(_OPERATOR_WORDS.split())


class _Terminal(lark.Token):
    """Without the constructor of Lark's, which takes a tenth of the time to parse."""

    __slots__ = ()
    __new__ = str.__new__  # type: ignore[assignment]
    line = column = end_line = end_column = None


def tree(script: str, tokens: list[Token], values: BoundValues) -> Node:
    try:
        root, _ = _feed(script, tokens, values, len(tokens) + 1)
    except KalendsError as error:
        if not any(token.keyword == "DYNAMIC" for token in tokens):
            raise
        try:
            root, _ = _feed(script, tokens, values, len(tokens) + 1, as_released=True)
        except KalendsError:
            raise error from None
    assert isinstance(root, Node)
    return root


def following(script: str, tokens: list[Token]) -> set[str]:
    """The terminals that could come next in a statement that starts so. None after a mistake."""
    # With a word to look ahead to, a last IF is a keyword and a last `, SET` starts a change.
    ahead = Token("WORD", "EXISTS", tokens[-1].end if tokens else 0, "EXISTS")
    try:
        _, fed = _feed(script, [*tokens, ahead], BoundValues({}), len(tokens))
    except KalendsError:
        return set()
    return _accepted_after(fed)


def _feed(
    script: str, tokens: list[Token], values: BoundValues, count: int, *, as_released: bool = False
) -> tuple[object, list[lark.Token]]:
    """Feeds the first `count` tokens, of which the one past the last is the statement's end.

    With `as_released`, no ambiguous word ends an expression.
    """
    parser = _grammar().parse_interactive()
    fed: list[lark.Token] = []
    root, index, alters = None, 0, bool(tokens) and tokens[0].keyword == "ALTER"
    while index < count:
        if alters and _is_optional_comma(tokens, index):
            index += 1
        wanted = parser.choices()
        terminal, last = _terminal(tokens, index, wanted, as_released)
        start = tokens[index].offset if index < len(tokens) else tokens[-1].end
        if terminal == PARAMETER:
            pieces = values.terminals(tokens[index], wanted)
        elif terminal in ("ARGUMENTS", "EXPRESSION"):
            sql = values.in_sql(script, tokens[index : last + 1], of_a_call=terminal == "ARGUMENTS")
            pieces = [(terminal, sql)]
        else:
            pieces = [(terminal, "" if terminal == END else tokens[last].text)]
        for kind, text in pieces:
            token = _Terminal(text)
            token.type, token.value = kind, text
            token.start_pos, token.end_pos = start, tokens[last].end
            try:
                root = parser.feed_token(token)
            except lark.UnexpectedToken:
                raise unexpected(tokens, index, _accepted_after(fed)) from None
            fed.append(token)
        index = max(index, last) + 1
    return root, fed


def grammar_text() -> str:
    clauses = "\n    | ".join(f"{each.grammar} -> {each.key}_clause" for each in JOB_CLAUSES)
    statements = files("kalends.language").joinpath("grammar.lark").read_text()
    return "\n".join([statements, f"clause: {clauses}", *(each.rules for each in JOB_CLAUSES)])


@cache
def _grammar() -> lark.Lark:
    text = grammar_text()
    return lark.Lark(text, parser="lalr", lexer="basic", keep_all_tokens=True, tree_class=Node)


def _terminal(
    tokens: list[Token], index: int, wanted: Container[str], as_released: bool
) -> tuple[str, int]:
    """The terminal that starts at `index`, and the index of its last token."""
    if index == len(tokens):
        return END, index - 1
    token = tokens[index]
    keyword = token.keyword
    if "EXPRESSION" in wanted and keyword not in _after_a_clause() - _AMBIGUOUS_CLAUSES:
        return "EXPRESSION", _end_of_expression(tokens, index, as_released)
    if keyword == "(" and "ARGUMENTS" in wanted:
        return "ARGUMENTS", closing_parenthesis(tokens, index)
    if keyword == "ON" and ON_OCCASIONS in wanted:
        starts_a_clause = any(each.keyword in _AFTER_ON for each in tokens[index + 1 : index + 2])
        return keyword if starts_a_clause else ON_OCCASIONS, index
    if token.kind != "WORD":
        return SYMBOLS.get(keyword, token.kind), index
    if keyword in wanted and keyword not in DESCRIPTIONS:
        return "WORD" if "QUOTED" in wanted and _is_a_name(tokens, index) else keyword, index
    return "UNIT" if "UNIT" in wanted and token.text.lower() in UNITS else "WORD", index


def _is_a_name(tokens: list[Token], index: int) -> bool:
    """Whether a keyword, where a name could stand too, is that name."""
    word, second, third, *_ = *(token.keyword for token in tokens[index : index + 3]), "", ""
    if word == "IF":
        return second not in ("NOT", "EXISTS")
    if tokens[0].keyword in ("GRANT", "REVOKE"):
        return second in ("TO", "FROM", ",")
    return second in _ALTERATIONS and third != "SET"


def _is_optional_comma(tokens: list[Token], index: int) -> bool:
    """One token of lookahead cannot tell this comma from one in a list of names."""
    return (
        index + 2 < len(tokens)
        and tokens[index].text == ","
        and tokens[index + 1].keyword in _ALTERATIONS
        and tokens[index + 2].kind == "WORD"
        and (tokens[index + 1].keyword != "OWNER" or tokens[index + 2].keyword == "TO")
    )


def _end_of_expression(tokens: list[Token], index: int, as_released: bool) -> int:
    """An expression runs up to the next clause. The `state` of `t.state` starts none."""
    while True:
        if tokens[index].keyword == "(":
            index = closing_parenthesis(tokens, index)
        if index + 1 == len(tokens):
            return index
        token, following = tokens[index : index + 2]
        qualified = token.text == "." and token.end == following.offset
        operand = following.keyword in _AMBIGUOUS_CLAUSES and (
            as_released or _needs_an_operand(token)
        )
        if following.keyword in _after_a_clause() and not qualified and not operand:
            return index
        index += 1


def _needs_an_operand(token: Token) -> bool:
    return token.keyword in _OPERATORS or (token.kind == "SYMBOL" and token.text not in ")]")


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
