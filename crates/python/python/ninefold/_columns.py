"""Any kind of column to the two kinds that the native module takes, and results back."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from ninefold._errors import MalformedError


class Array(Protocol):
    """Whatever NumPy can make an array of."""

    def __array__(self) -> Any: ...


Puzzle: TypeAlias = str | bytes | Sequence[Any] | Array
Puzzles: TypeAlias = Iterable[Any] | Array
Columns: TypeAlias = dict[str, Any]

# These are far quicker than iterating, and give Python's own values.
_TO_LIST = "to_pylist", "to_list", "tolist"

_OTHER_SIDES = 4, 6, 8, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25
_OTHER_SHAPES = [shape for side in _OTHER_SIDES for shape in ((side, side), (side * side,))]


class Source:
    """A column of boards, as a list or as an array of shape (n, 9, 9)."""

    def __init__(self, column: Puzzles, *, any_size: bool = False) -> None:
        if isinstance(column, str | bytes | Mapping):
            kind = type(column).__name__
            raise TypeError(f"give a column of puzzles, such as a list, and not one {kind}")
        is_frame = hasattr(column, "columns")
        if hasattr(column, "__array__") and not any(hasattr(column, it) for it in _TO_LIST):
            column = column.__array__()
        shape: tuple[int, ...] = tuple(getattr(column, "shape", ()))
        self.shape, self.any_size = shape[1:], any_size
        if any_size and self.shape in _OTHER_SHAPES:
            column, self.shape = _filled(column).tolist(), ()
        self.values: Any = _cells(column, shape, is_frame) if self.shape else _items(column)

    def beside(self, other: Puzzles, name: str) -> Any:
        """Give the values of another column, which must be as long as this one."""
        values = Source(other, any_size=self.any_size).values
        if len(values) != len(self.values):
            raise ValueError(f"there are {len(self.values)} puzzles, but {len(values)} {name}")
        return values

    def shaped(self, result: Columns) -> Columns:
        """Give each array of a result the shape of these puzzles."""
        return {
            name: values if isinstance(values, list) else values.reshape(-1, *self.shape)
            for name, values in result.items()
        }


def _items(column: Any) -> list[Any]:
    for method in _TO_LIST:
        if hasattr(column, method):
            return _items(getattr(column, method)())
    # Unlike `list`, a loop lets Ctrl-C end an endless iterator.
    return column if isinstance(column, list) else [item for item in column]


def _filled(column: Any) -> Any:
    import numpy as np

    return np.asarray(np.ma.filled(column, 0) if np.ma.isMaskedArray(column) else column)


def _cells(column: Any, shape: tuple[int, ...], is_frame: bool) -> Any:
    if shape[1:] not in ((81,), (9, 9)):
        raise ValueError(
            f"give one column of puzzles, or cells of shape (n, 81) or (n, 9, 9), not {shape}"
        )
    import numpy as np

    cells = _filled(column)
    if cells.dtype.kind not in "iuf":
        return cells.tolist()
    if is_frame and cells.dtype.kind == "f":
        # A frame's empty cells have become NaN.
        cells = np.where(np.isnan(cells), 0, cells)
    dtype = np.float64 if cells.dtype.kind == "f" else cells.dtype.newbyteorder("=")
    return np.require(cells, dtype, ["ALIGNED"]).reshape(-1, 9, 9)


def rows(result: Columns) -> list[dict[str, Any]]:
    """Give each row of a result."""
    return [dict(zip(result, row, strict=True)) for row in zip(*result.values(), strict=True)]


def only_row(result: Columns) -> dict[str, Any]:
    """Give the one row of a result, unless it is malformed."""
    row = {name: values[0] for name, values in result.items()}
    if row["status"] == "malformed":
        raise MalformedError(row["note"])
    return row


def positive(name: str, number: int) -> int:
    """Give a number that must be whole, and 1 or more."""
    if operator.index(number) < 1:
        raise ValueError(f"{name} must be 1 or more, not {number}")
    return operator.index(number)


def thread_count(threads: int | None) -> int | None:
    """Give the number of threads. `None` stands for every core."""
    return None if threads is None else positive("threads", threads)
