"""Reads the configuration file, and places each mistake in it."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import inspect

from kalends.adapters.config import Config
from kalends.adapters.executors.router import check_database_url
from kalends.adapters.nats.urls import check_nats_url
from kalends.adapters.store.location import check_store
from kalends.domain.errors import Code, KalendsError, near_miss
from kalends.domain.settings import expectation
from kalends.domain.uris import check_source
from kalends.language.files import read_text

_Keys = tuple[str, ...]
_CHECKS: dict[str, Callable[[str], None]] = {
    "store": check_store,
    "source": check_source,
    r"nats\.url": check_nats_url,
    r"databases\..*\.url": check_database_url,
}
_USERINFO = re.compile(r"(?<=://)[^\s/]*(?=@)|(?<=password[=:])[^\n&]*|(?<=token:)[^\n]*")


def load_config(path: Path) -> Config:
    text = read_text(path)
    try:
        return _from_yaml(text)
    except KalendsError as error:
        # The line is shown, so a password on it is hidden.
        masked = _USERINFO.sub(lambda found: "*" * len(found.group()), text)
        raise error.locate(masked, str(path)) from None


def config_from(values: Mapping[str, Any], offsets: Mapping[_Keys, int] | None = None) -> Config:
    def offset(keys: _Keys) -> int | None:
        return None if offsets is None else offsets.get(keys, 0)

    checked = _checked(values, inspect.type_info(Config), (), offset)
    with _about((), offset):
        return msgspec.convert(checked, Config)


def _from_yaml(text: str) -> Config:
    try:
        values, root = yaml.safe_load(text), yaml.compose(text, yaml.SafeLoader)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        offset = mark.index if mark else getattr(error, "position", 0)
        hint = "YAML is indented with spaces, not tabs." if text[offset:].startswith("\t") else None
        message = f"this is not valid YAML: {problem}"
        raise KalendsError(Code.CONFIG, message, hint=hint, offset=offset) from None
    return config_from({} if values is None else values, dict(_offsets(root, ())))


def _offsets(node: yaml.Node | None, keys: _Keys) -> Iterator[tuple[_Keys, int]]:
    seen = set()
    for key, value in node.value if isinstance(node, yaml.MappingNode) and len(keys) < 4 else ():
        name, offset = str(key.value), key.start_mark.index
        if name in seen:
            raise KalendsError(Code.CONFIG, f"{name} is given twice", offset=offset)
        seen.add(name)
        yield (*keys, name), offset
        yield from _offsets(value, (*keys, name))


def _checked(
    value: Any, kind: inspect.Type, keys: _Keys, offset: Callable[[_Keys], int | None]
) -> Any:
    """Checks from the leaves up, so that an error names the innermost key that is wrong."""
    if isinstance(kind, inspect.UnionType):
        kind = kind.types[0]
    if not isinstance(value, Mapping) or not isinstance(
        kind, inspect.StructType | inspect.DictType
    ):
        for pattern, check in _CHECKS.items():
            if isinstance(value, str) and re.fullmatch(pattern, ".".join(keys)):
                with _about(keys, offset):
                    check(value)
        return value
    if isinstance(kind, inspect.DictType):
        return {
            str(k): _checked(v, kind.value_type, (*keys, str(k)), offset) for k, v in value.items()
        }
    fields = {field.name: field.type for field in kind.fields}
    types = {field.name: field.type for field in msgspec.structs.fields(kind.cls)}
    checked = {}
    for key, item in value.items():
        place = (*keys, str(key))
        if key not in fields:
            hint = near_miss(str(key), fields) or f"The keys here are {', '.join(fields)}."
            message = f"unknown key {'.'.join(place)}"
            raise KalendsError(Code.CONFIG, message, hint=hint, offset=offset(place))
        if item is not None:
            checked[key] = _checked(item, fields[key], place, offset)
            with _about(place, offset):
                msgspec.convert(checked[key], types[key])
    return checked


@contextmanager
def _about(keys: _Keys, offset: Callable[[_Keys], int | None]) -> Iterator[None]:
    lead = f"bad value for {'.'.join(keys)}" if keys else "bad configuration"
    try:
        yield
    except msgspec.ValidationError as error:
        message = f"{lead}: {expectation(error)}"
        raise KalendsError(Code.CONFIG, message, offset=offset(keys)) from None
    except KalendsError as error:
        message = f"{lead}: {error.message}"
        raise KalendsError(Code.CONFIG, message, hint=error.hint, offset=offset(keys)) from None
