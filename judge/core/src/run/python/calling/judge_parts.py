"""Looks inside a program's values, without running any of its code."""

from __future__ import annotations

from collections import deque
from types import FunctionType, MethodType, ModuleType
from typing import Any, Iterator, List, Union

from judge_stand_ins import StandIn

Key = Union[int, str]
# These keys lead from a value to something within it.
Keys = List[Key]

# A longer list holds things of one kind, and a larger dictionary is a table.
MOST_ITEMS = 8
MOST_ENTRIES = 200
OPAQUE = (type, FunctionType, MethodType, ModuleType, StandIn)
ABSENT = object()


def attributes_of(value: object) -> dict[str, Any]:
    if isinstance(value, OPAQUE):
        return {}
    slots = getattr(type(value), "__slots__", ())
    attributes = {name: getattr(value, name, None) for name in slots}
    return {**attributes, **getattr(value, "__dict__", {})}


def parts_of(value: Any) -> list[tuple[Key, Any]]:
    if isinstance(value, (list, tuple, deque)):
        if len(value) == 0:
            return []
        first = list(enumerate(value)) if len(value) <= MOST_ITEMS else []
        return [*first, (-1, value[-1])]
    entries = value if isinstance(value, dict) else attributes_of(value)
    if len(entries) > MOST_ENTRIES:
        return []
    named = [(key, part) for key, part in entries.items() if isinstance(key, str)]
    return [(key, part) for key, part in named if not key.startswith("__")]


def part_at(value: Any, keys: Keys) -> Any:
    """Gives `ABSENT` if the value has no such part."""
    for key in keys:
        if isinstance(value, dict):
            value = value.get(key, ABSENT)
        elif isinstance(key, str):
            value = attributes_of(value).get(key, ABSENT)
        elif isinstance(value, (list, tuple, deque)) and -len(value) <= key < len(value):
            value = value[key]
        else:
            return ABSENT
    return value


def places_in(value: object, depth: int) -> Iterator[tuple[Keys, Any]]:
    """Gives the value and all that lies so deep within it, with the shallowest first."""
    layer: list[tuple[Keys, Any]] = [([], value)]
    yield from layer
    for _ in range(depth):
        layer = [([*keys, key], part) for keys, holder in layer for key, part in parts_of(holder)]
        yield from layer
