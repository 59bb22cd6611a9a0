"""Judging a player's work, and making puzzles."""

import operator
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ninefold import _native
from ninefold._columns import Columns, Puzzle, Puzzles, Source, positive, rows, thread_count
from ninefold._errors import ImproperError, MalformedError


@dataclass(frozen=True)
class Move:
    """One move, and the `verdict` on it.

    In a route, that is `justified`, `guess`, `wrong` or `illegal`. A grid does not show the order
    of its moves, so there it is `correct` or `wrong`, with no `line` or `technique`.
    """

    line: int | None
    move: str | None
    verdict: str
    technique: str | None
    note: str


@dataclass(frozen=True)
class Audit:
    """A player's `moves`, judged. It is `sound` if none is wrong or illegal."""

    sound: bool
    summary: str
    moves: list[Move]


def audit(puzzle: Puzzle, played: Puzzle) -> Audit:
    """Judge what a player has done: a route, as text or as a list of moves, or their grid.

    It raises `ImproperError` unless the puzzle has exactly one solution.

    >>> ninefold.audit(puzzle, ["r1c9=6", "r1c1=9"]).summary
    '2 moves: 1 justified, 1 wrong; 52 spots left'
    >>> ninefold.audit(puzzle, "4" + puzzle[1:]).sound
    True
    """
    sound, summary, moves = _native.audit(puzzle, played, _as_text(played))
    return Audit(sound, summary, [Move(**move) for move in rows(moves)])


def audit_many(puzzles: Puzzles, played: Puzzles) -> Columns:
    """Give the columns `status`, `sound`, `moves` and `note`, as `audit` does for each pair.

    >>> ninefold.audit_many([puzzle, None], ["r1c9=6", "r1c9=6"])["sound"]
    [True, None]
    """
    source = Source(puzzles)
    audits = [
        _audit_row(*pair)
        for pair in zip(source.values, source.beside(played, "games"), strict=True)
    ]
    names = "status", "sound", "moves", "note"
    return {name: [row[at] for row in audits] for at, name in enumerate(names)}


def _audit_row(puzzle: Puzzle, played: Puzzle) -> tuple[str, bool | None, list[Move], str]:
    try:
        result = audit(puzzle, played)
    except MalformedError as error:
        return "malformed", None, [], str(error)
    except ImproperError as error:
        return error.status, None, [], error.note
    return "unique", result.sound, result.moves, result.summary


def _as_text(played: Any) -> str | None:
    if isinstance(played, str):
        return played
    is_listed = isinstance(played, Iterable) and all(isinstance(move, str) for move in played)
    return "\n".join(played) if is_listed else None


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    level: str | None = None,
    symmetry: str = "none",
    clues: int | tuple[int, int] | range | None = None,
    technique: str | None = None,
    threads: int | None = None,
) -> Columns:
    """Make puzzles with one solution, as the columns `puzzle`, `solution`, `clues` and `level`.

    They are minimal, unless `clues` asks for a number, a pair such as `(30, 35)`, or the same as
    `range(30, 36)`. With a `technique`, `explain` uses it on each. What cannot be met raises
    `ValueError`.

    A `seed` gives the puzzles that it gives the command. It gives the same solution grids whatever
    the other arguments, so a test set needs another seed than the training set.

    >>> ninefold.generate(2, seed=1, level="hard")["level"]
    ['hard', 'hard']
    """
    span = None if clues is None else _span(clues)
    wishes = {"level": level, "symmetry": symmetry, "clues": span, "technique": technique}
    seed = secrets.randbits(64) if seed is None else seed
    return _native.generate(positive("count", count), seed, wishes, thread_count(threads))


def _span(clues: Any) -> tuple[int, int]:
    """Give the fewest clues and the most."""
    if not isinstance(clues, range):
        fewest, most = clues if isinstance(clues, Iterable) else (clues, clues)
        return operator.index(fewest), operator.index(most)
    if clues.step != 1 or not clues:
        raise ValueError(f"a range of clues must count up by one and not be empty, unlike {clues}")
    return clues[0], clues[-1]
