"""Splits a script into statements, and those into tokens."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from kalends.domain.errors import Code, KalendsError

_TOKEN = r"""(?:[\s\ufeff]++ | --[^\r\n]*+ | /\*.*?\*/)*+ (?:
        (?P<STRING> '[^']*+(?:''[^']*+)*+' | (?P<tag>\$(?:[^\W\d]\w*+)?\$) .*? (?P=tag)
          | [Ee]'(?:[^'\\]++|\\.|'')*+' )
      | (?P<QUOTED> "[^"]*+(?:""[^"]*+)*+" )
      | (?P<NUMBER> [0-9]++(?:\.[0-9]++)?+(?!\w) )
      | (?P<SPAN> [0-9][\w.]*+ )
      | (?P<WORD> (?![Ee]') [^\W\d][\w{marks}]*+ )
      | (?P<UNCLOSED> [Ee]?' | " | /\* | \$(?:[^\W\d]\w*+)?\$ )
      | (?P<SYMBOL> . )
      | \Z )"""
_ESCAPE = re.compile(r"''|\\(u[0-9A-Fa-f]{4}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", "'": "'"}
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_ODD_SPACE = re.compile(r"[^\S \t\r\n]|\ufeff")
CURLY_QUOTES = frozenset("\u2018\u2019\u201c\u201d\u201a\u201e")


class Token(Struct, frozen=True, gc=False):
    kind: str
    text: str
    offset: int
    keyword: str = ""  # a word in upper case, a symbol as it is, and nothing for a literal

    @property
    def end(self) -> int:
        return self.offset + len(self.text)


def scan(script: str) -> Iterator[Token]:
    """Refuses nothing. A string, name or comment that is never closed is one last token."""
    for match in _pattern(_marks_in(script)).finditer(script):
        kind = match.lastgroup
        if kind == "UNCLOSED":
            yield Token(kind, script[match.start(kind) :], match.start(kind))
            return
        if kind is not None:
            text = match[kind]
            keyword = text.upper() if kind in ("WORD", "SYMBOL") else ""
            yield Token(kind, text, match.start(kind), keyword)


def statements(script: str) -> Iterator[list[Token]]:
    """The tokens of each statement, without its semicolon."""
    check_storable(script)
    statement: list[Token] = []
    for token in scan(script):
        if token.kind == "UNCLOSED":
            raise _unclosed(token, statement)
        # Even in a query or in arguments, where a database would take it for part of a name.
        if token.text in CURLY_QUOTES and (stray := stray_character(token)):
            raise stray
        if token.text != ";":
            statement.append(token)
        elif statement:
            yield statement
            statement = []
    if statement:
        yield statement


def as_sql(script: str, tokens: list[Token]) -> str:
    """As typed, but for spaces that a database would not take as such. Offsets still hold."""
    return tokens[0].text + "".join(
        _ODD_SPACE.sub(" ", script[left.end : right.offset]) + right.text
        for left, right in pairwise(tokens)
    )


def check_storable(text: str) -> None:
    if bad := _UNSTORABLE.search(text):
        what = "a NUL character" if bad.group() == "\0" else "a byte that is not valid UTF-8"
        raise KalendsError(Code.SYNTAX, f"the text holds {what}", offset=bad.start())


def unquote(text: str) -> str:
    """The value of a string or a name."""
    quote = text[0]
    if quote == "$":
        tag = text.index("$", 1) + 1
        return text[tag:-tag]
    if text[:2] in ("E'", "e'"):
        return _ESCAPE.sub(_unescaped, text[2:-1])
    return text[1:-1].replace(quote * 2, quote) if quote in "'\"" else str(text)


def closing_parenthesis(tokens: list[Token], opening: int) -> int:
    depth = 0
    for index in range(opening, len(tokens)):
        depth += {"(": 1, ")": -1}.get(tokens[index].keyword, 0)
        if depth == 0:
            return index
    raise KalendsError(Code.SYNTAX, "this ( is never closed", offset=tokens[opening].offset)


def stray_character(token: Token) -> KalendsError | None:
    """Names a character that looks right on the screen and is not."""
    if token.kind != "SYMBOL" or (token.text.isascii() and token.text.isprintable()):
        return None
    title = unicodedata.name(token.text, "control character").lower()
    curly = token.text in CURLY_QUOTES
    return KalendsError(
        Code.SYNTAX,
        f"unexpected {'curly quote' if curly else 'character'} U+{ord(token.text):04X} ({title})",
        hint="Use straight quotes: 'text' and \"name\"." if curly else "Delete it, or quote it.",
        offset=token.offset,
    )


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1] or "'"
    character = chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code)
    if character is None or _UNSTORABLE.match(character):
        hint = r"An E string knows \n, \r, \t, \\, \' and \u with four hex digits."
        raise KalendsError(Code.SYNTAX, f"{escape[0]} is not an escape", hint=hint)
    return character


def _marks_in(script: str) -> str:
    """Many alphabets write vowels and accents as combining marks, which are not in `\\w`."""
    characters = set() if script.isascii() else set(script)
    return "".join(sorted(c for c in characters if unicodedata.category(c).startswith("M")))


@lru_cache(maxsize=32)
def _pattern(marks: str) -> re.Pattern[str]:
    return re.compile(_TOKEN.format(marks=marks), re.VERBOSE | re.DOTALL)


def _unclosed(token: Token, before: list[Token]) -> KalendsError:
    opener = token.text[0]
    what = {"/": "comment", '"': "quoted name"}.get(opener, "string")
    hint = "Write a quote within a string twice: 'it''s'." if opener == "'" else None
    # A string that a curly quote failed to close runs on, and takes the next one's opening quote.
    suspects = (each.text for each in (*before, token) if each.text[0] == opener)
    if any(CURLY_QUOTES.intersection(text.partition("\n")[0]) for text in suspects):
        hint = "A curly quote does not close it. Use a straight one."
    return KalendsError(Code.SYNTAX, f"this {what} is never closed", hint=hint, offset=token.offset)
