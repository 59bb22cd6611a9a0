"""A chat as JSON, so that it is marked by the same rules as one in a file."""

import json
from collections.abc import Mapping
from typing import Any, TypeAlias

from ninefold._columns import Puzzle

Reply: TypeAlias = Puzzle | Mapping[str, Any]


def as_answer(value: Any) -> Any:
    """Give a message, or a list of them, as JSON. Anything else stays as it is."""
    # pandas holds a list from Parquet as an array of objects.
    items = value.tolist() if str(getattr(value, "dtype", "")) == "object" else value
    turns = items if isinstance(items, list | tuple) else [items]
    return json.dumps(_plain(items)) if any(isinstance(it, Mapping) for it in turns) else value


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    # JSON has no NaN, and no other objects.
    return value if value is None or isinstance(value, str | int) else str(value)
