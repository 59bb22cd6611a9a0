"""Solve, rate, explain and clean Sudoku puzzles, one at a time or a million in one call.

A puzzle is a string, nested lists or an array. A function for one puzzle gives an object, and
raises `MalformedError` if it is given something else.

>>> import ninefold
>>> puzzle = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7."
>>> ninefold.solve(puzzle).status
'unique'

Its twin for many takes any iterable, a column of pandas, Polars or Arrow, or a NumPy array of shape
(n, 81) or (n, 9, 9). It gives a dict of columns that line up with the input. A bad row is
`malformed`, with its cause in `note`, and the rest go on.

>>> ninefold.solve_many([puzzle, puzzle[1:]])["note"]
['', 'a puzzle has 81 cells, not 80']

Those calls release the GIL, use every core unless `threads` says otherwise, and stop on Ctrl-C.
"""

from ninefold._board import Board
from ninefold._compare import Comparison, compare
from ninefold._data_sets import (
    Canonical,
    Score,
    canonical,
    canonical_many,
    dedupe,
    score,
    score_many,
    shuffle,
    shuffle_many,
)
from ninefold._errors import Error, ImproperError, MalformedError, ReadError
from ninefold._explaining import (
    Explanation,
    Nudge,
    Step,
    explain,
    explain_many,
    hint,
    hint_many,
    nudge,
    nudge_many,
)
from ninefold._files import read
from ninefold._native import VERSION
from ninefold._players import Audit, Move, audit, audit_many, generate
from ninefold._solving import (
    Count,
    Rating,
    Solved,
    Validity,
    count,
    count_many,
    rate,
    rate_many,
    solve,
    solve_many,
    validate,
    validate_many,
)

__version__ = VERSION

__all__ = [
    "Audit",
    "Board",
    "Canonical",
    "Comparison",
    "Count",
    "Error",
    "Explanation",
    "ImproperError",
    "MalformedError",
    "Move",
    "Nudge",
    "Rating",
    "ReadError",
    "Score",
    "Solved",
    "Step",
    "Validity",
    "audit",
    "audit_many",
    "canonical",
    "canonical_many",
    "compare",
    "count",
    "count_many",
    "dedupe",
    "explain",
    "explain_many",
    "generate",
    "hint",
    "hint_many",
    "nudge",
    "nudge_many",
    "rate",
    "rate_many",
    "read",
    "score",
    "score_many",
    "shuffle",
    "shuffle_many",
    "solve",
    "solve_many",
    "validate",
    "validate_many",
]
