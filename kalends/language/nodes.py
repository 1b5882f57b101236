"""A node of the parse tree, and the literals that its children spell."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kalends.domain.errors import Code, KalendsError, placed
from kalends.domain.limits import LARGEST_CLAUSE, LONGEST_TEXT, MOST_DEPENDENCIES, check_limit
from kalends.domain.schedules.intervals import Interval
from kalends.domain.values import name_key
from kalends.language import durations
from kalends.language.statements import Name, checked_name
from kalends.language.timestamps import Timestamp, from_now, parse_timestamp
from kalends.language.tokens import unquote


@dataclass
class Node:
    """Lark makes these. It is no `lark.Tree`, so that printing a job need not import Lark."""

    data: str  # the rule's name
    children: list[Any]  # nodes, and Lark's tokens

    @property
    def offset(self) -> int:
        first = self.children[0]
        return first.offset if isinstance(first, Node) else int(first.start_pos)

    def nodes(self, *rules: str) -> Iterator["Node"]:
        """The children made by these rules, or by any."""
        return (c for c in self.children if isinstance(c, Node) and (not rules or c.data in rules))

    def node(self, rule: str) -> "Node | None":
        for child in self.children:
            if isinstance(child, Node) and child.data == rule:
                return child
        return None

    def tokens(self, *types: str) -> list[Any]:
        return [c for c in self.children if not isinstance(c, Node) and c.type in types]

    def has(self, keyword: str) -> bool:
        return bool(self.tokens(keyword))

    def last_keyword(self) -> str:
        return str(self.children[-1]).upper()

    def spelling(self) -> str:
        """Its tokens run together, without their quotes."""
        return "".join(unquote(str(child)) for child in self.children)

    def text(self, what: str, index: int = 0) -> str:
        """One of its strings, which is a short one."""
        token = self.tokens("STRING")[index]
        text = unquote(token)
        check_limit(len(text), LONGEST_TEXT, what, "characters", token.start_pos)
        return text

    def whole_number(self) -> int:
        [token] = self.tokens("NUMBER")
        if not token.isdigit() or len(token) > 18:
            message = f"expected a whole number, but found {token[:40]}"
            raise KalendsError(Code.INVALID, message, offset=token.start_pos)
        return int(token)

    def names(self) -> list[Name]:
        return [checked_name(n.spelling(), n.offset) for n in self.nodes("name")]

    def distinct_names(self, what: str) -> list[Name]:
        """A list that a job has of other things. `what` names those in an error."""
        names = list({name_key(name.text): name for name in self.names()}.values())
        check_limit(len(names), MOST_DEPENDENCIES, "a job", what)
        size = sum(len(name.text.encode()) for name in names)
        check_limit(size, LARGEST_CLAUSE, "a list of names", "bytes")
        return names

    def name(self) -> Name:
        return self.names()[0]

    def interval(self) -> Interval:
        node = next(self.nodes("interval"))
        parts = node.tokens("NUMBER", "STRING", "SPAN", "UNIT")
        with placed(node.offset):
            return durations.parse_interval(" ".join(map(unquote, parts)))

    def seconds(self, *, zero_allowed: bool = False) -> int:
        with placed(next(self.nodes("interval")).offset):
            seconds = durations.elapsed_seconds(self.interval())
            if not seconds and not zero_allowed:
                raise KalendsError(Code.LIMIT, "this duration must be at least 1 s")
        return seconds

    def timestamps(self) -> list[Timestamp]:
        return [node._as_timestamp() for node in self.nodes("timestamp")]

    def _as_timestamp(self) -> Timestamp:
        with placed(self.offset):
            if self.has("STRING"):
                return parse_timestamp(self.text("a time"), self.offset)
            interval = self.interval() if self.node("interval") else Interval(0)
            sign = "-" if self.has("MINUS") else "+"
            return Timestamp(from_now(sign, interval), self.offset)
