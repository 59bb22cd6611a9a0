"""A board that draws itself."""

import html
import math

from ninefold import _native


class Board(str):
    """A character a spot, in row order, with a dot for a blank. A notebook draws it as a grid.

    >>> board = ninefold.solve(puzzle).solution
    >>> board[:9], board.rows()[0]
    ('489275136', [4, 8, 9, 2, 7, 5, 1, 3, 6])
    """

    __slots__ = ()

    def rows(self) -> list[list[int]]:
        """Give a list of digits for each row, with 0 for a blank and 10 for `A`."""
        return [[0 if cell == "." else int(cell, 36) for cell in row] for row in self._lines()]

    def _lines(self) -> list[str]:
        side = math.isqrt(len(self))
        return [self[start : start + side] for start in range(0, len(self), side)]

    def _repr_html_(self) -> str:
        if len(self) == 81:
            return _native.draw_board(self)
        return "<pre>" + html.escape("\n".join(map(" ".join, self._lines()))) + "</pre>"


def board_or_none(text: str | None) -> Board | None:
    """Give the board in a cell of a result, if there is one."""
    return None if text is None else Board(text)
