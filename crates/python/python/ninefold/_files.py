"""Files of puzzles, in any layout."""

import contextlib
import io
import os
from typing import IO, Any

from ninefold import _native
from ninefold._columns import Columns


def read(
    source: str | os.PathLike[str] | bytes | IO[str] | IO[bytes],
    *,
    layout: str | None = None,
    column: str | int | None = None,
    solution_column: str | int | None = None,
    sheet: str | None = None,
    keep_columns: bool = False,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
) -> Columns:
    r"""Read a path, an open file or bytes as columns.

    They are `line`, `puzzle`, `status`, `solution` and `note`.

    The layout is told from the content. The arguments overrule that as the command's flags do, so
    a column's number counts from 1. `solution` is the file's own, unchecked, and `status` is that
    of `validate`. With `keep_columns`, the file's columns follow, as text.

    It raises `OSError` if the file cannot be opened, and `ReadError` if it cannot be read.

    >>> file = f"id,quiz\n7,{puzzle}\n8,{puzzle[1:]}\n".encode()
    >>> records = ninefold.read(file, keep_columns=True)
    >>> records["id"], records["status"]
    (['7', '8'], ['valid', 'malformed'])
    """
    puzzles, solutions = (None if it is None else str(it) for it in (column, solution_column))
    label = os.fspath(source) if isinstance(source, str | os.PathLike) else "the bytes"
    with _opened(source) as file:
        chunks = (lambda: _bytes(file.read(1 << 16))), os.fsencode(label).decode(errors="replace")
        result, kept = _native.read(
            chunks, layout, (puzzles, solutions), sheet, keep_columns, (size, box, symbols)
        )
    for number, (name, values) in enumerate(kept, 1):
        name = name or f"column_{number}"
        while name in result:
            name = f"input_{name}"
        result[name] = values
    return result


def _opened(source: Any) -> contextlib.AbstractContextManager[IO[Any]]:
    if isinstance(source, str | os.PathLike):
        return open(source, "rb", buffering=0)
    return contextlib.nullcontext(io.BytesIO(source) if isinstance(source, bytes) else source)


def _bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
