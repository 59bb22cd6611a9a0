"""Racing solvers, your own among them."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ninefold import _native
from ninefold._board import Board
from ninefold._columns import Puzzle, Puzzles, Source, positive

Function: TypeAlias = Callable[[Board], Puzzle | None]


@dataclass(frozen=True)
class Comparison:
    """Whether the solvers `agree`, and how each did. It prints as a table.

    `scores` has a dict for each solver, which `pandas.DataFrame` accepts. `disputes` has the first
    20 puzzles on which a solver was at fault. `stopped` is `out-of-time` if the result is partial.
    """

    agree: bool
    verdict: str
    records: int
    stopped: str | None
    scores: list[dict[str, Any]]
    disputes: list[dict[str, Any]]
    notes: list[str]
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def compare(
    puzzles: Puzzles,
    solvers: Iterable[str | Function] = ("legacy", "cursor"),
    *,
    max_trials: int | None = None,
    sample: int | None = None,
    seed: int = 0,
    time: float | None = None,
    threads: int = 1,
) -> Comparison:
    """Run solvers on the same puzzles, time them, and check that they agree.

    A solver is one of Ninefold's by name, or a function. That is given a `Board`, and returns the
    solution in any form that a puzzle may have, or `None` if there is none. An exception in it
    ends the comparison. Speed-ups are over the first solver.

    `sample` takes that many puzzles at random, and `time` stops after that many seconds. There is
    one thread unless you ask for more, since more blur the timings. With a function there is always
    just the caller's, where Ctrl-C can reach it.

    >>> def mine(board):
    ...     return ninefold.solve(board).solution
    >>> ninefold.compare([puzzle], ["cursor", mine]).verdict
    'Both solvers agree on 1 puzzle.'
    """
    limits = {
        "max_trials": None if max_trials is None else positive("max_trials", max_trials),
        "sample": None if sample is None else positive("sample", sample),
        "seed": seed,
        "time": time,
        "threads": positive("threads", threads),
    }
    plain, text = _native.compare(Source(puzzles).values, _entrants(solvers), limits)
    return Comparison(**json.loads(plain), text=text)


def _entrants(solvers: Iterable[str | Function]) -> list[Any]:
    listed = solvers.split(",") if isinstance(solvers, str) else list(solvers)
    return [
        it if isinstance(it, str) else _entrant(it, place) for place, it in enumerate(listed, 1)
    ]


def _entrant(function: Function, place: int) -> tuple[str, Callable[[str], Puzzle | None]]:
    if not callable(function):
        raise TypeError(f"a solver is a name or a function, not {type(function).__name__}")
    name: str = getattr(function, "__name__", "")
    return name if name.isidentifier() else f"solver-{place}", lambda text: function(Board(text))
