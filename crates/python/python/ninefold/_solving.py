"""Validating, solving, counting and rating."""

from dataclasses import dataclass

from ninefold import _native
from ninefold._board import Board, board_or_none
from ninefold._columns import Columns, Puzzle, Puzzles, Source, only_row, positive, thread_count


@dataclass(frozen=True)
class Validity:
    """Its `status` is `valid`, `complete` or `invalid`, and the `note` names any repeat."""

    status: str
    note: str


@dataclass(frozen=True)
class Solved:
    """Its `status` is `unique`, `multiple`, `unsolvable` or `invalid`.

    Of several solutions, `solution` is the greatest. Of another size than 9 by 9 it is any, and a
    search that runs out of budget is `solved` or `gave-up`.
    """

    status: str
    solution: Board | None
    note: str

    def _repr_html_(self) -> str | None:
        return self.solution and f"<p>{self.status}</p>{self.solution._repr_html_()}"


@dataclass(frozen=True)
class Count:
    """A puzzle has `count` solutions, or more if it is `capped`."""

    status: str
    count: int
    capped: bool
    note: str


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is. Unless its `status` is `unique`, only the `note` says more.

    `clues`, `minimal` and `techniques` are given only if details were asked for.
    """

    status: str
    level: str | None
    rating: float | None
    hardest: str | None
    steps: int | None
    guesses: int | None
    note: str
    clues: int | None = None
    minimal: bool | None = None
    techniques: list[str] | None = None


def validate(
    puzzle: Puzzle, *, size: int | None = None, box: str | None = None, symbols: str | None = None
) -> Validity:
    """Check that no row, column or box repeats a digit, without solving.

    >>> ninefold.validate("77" + "." * 79).note
    '7 repeats in row 1 at r1c1 and r1c2; 7 repeats in box 1 at r1c1 and r1c2'
    """
    return Validity(**only_row(_native.validate([puzzle], (size, box, symbols), 1)))


def validate_many(
    puzzles: Puzzles,
    threads: int | None = None,
    *,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
) -> Columns:
    """Give the columns `status` and `note`, as `validate` does for each puzzle.

    >>> ninefold.validate_many([puzzle, solution])["status"]
    ['valid', 'complete']
    """
    return _native.validate(
        Source(puzzles, any_size=True).values, (size, box, symbols), thread_count(threads)
    )


def solve(
    puzzle: Puzzle, *, size: int | None = None, box: str | None = None, symbols: str | None = None
) -> Solved:
    """Solve a puzzle, and prove whether the solution is the only one.

    >>> result = ninefold.solve(puzzle)
    >>> result.status, result.solution[:9]
    ('unique', '489275136')

    Another size is told from the content, or else from `size`, `box` and `symbols`.

    >>> ninefold.solve("1..4.4..2..3.3.1").solution
    '1234341221434321'
    """
    row = only_row(_native.solve([puzzle], None, (size, box, symbols), 1))
    return Solved(row["status"], board_or_none(row["solution"]), row["note"])


def solve_many(
    puzzles: Puzzles,
    threads: int | None = None,
    *,
    solutions: Puzzles | None = None,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
) -> Columns:
    """Give the columns `status`, `solution` and `note`, as `solve` does for each puzzle.

    Given an array of 9 by 9 boards, `solution` is one of the same shape, with zeros where there is
    none. Given your own `solutions`, the column `expected` says of each whether it is a `match`, a
    `mismatch`, `unreadable` or `missing`.

    >>> ninefold.solve_many([puzzle, puzzle], solutions=[solution, solution[::-1]])["expected"]
    ['match', 'mismatch']
    """
    source = Source(puzzles, any_size=True)
    theirs = None if solutions is None else source.beside(solutions, "solutions")
    result = _native.solve(source.values, theirs, (size, box, symbols), thread_count(threads))
    judged = zip(result.pop("expected"), result["status"], strict=True)
    if theirs is not None:
        result["expected"] = [
            None if status == "malformed" else it or "missing" for it, status in judged
        ]
    return source.shaped(result)


def count(
    puzzle: Puzzle,
    limit: int = 1_000_000,
    *,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
) -> Count:
    """Count a puzzle's solutions, as far as the `limit`.

    >>> result = ninefold.count("." * 81, limit=100)
    >>> result.count, result.capped
    (100, True)
    """
    return Count(
        **only_row(_native.count([puzzle], positive("limit", limit), (size, box, symbols), 1))
    )


def count_many(
    puzzles: Puzzles,
    threads: int | None = None,
    *,
    limit: int = 1_000_000,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
) -> Columns:
    """Give the columns `status`, `count`, `capped` and `note`, as `count` does for each puzzle.

    >>> ninefold.count_many([puzzle, "." * 81], limit=5)["count"]
    [1, 5]
    """
    values = Source(puzzles, any_size=True).values
    return _native.count(
        values, positive("limit", limit), (size, box, symbols), thread_count(threads)
    )


def rate(puzzle: Puzzle, *, details: bool = False) -> Rating:
    """Rate how hard a puzzle is for a person.

    >>> result = ninefold.rate(puzzle, details=True)
    >>> result.level, result.clues
    ('easy', 28)
    """
    return Rating(**only_row(_native.rate([puzzle], details, 1)))


def rate_many(puzzles: Puzzles, threads: int | None = None, *, details: bool = False) -> Columns:
    """Give a column for each field of `Rating`, as `rate` does for each puzzle.

    >>> ninefold.rate_many([puzzle, "." * 81])["level"]
    ['easy', None]
    """
    return _native.rate(Source(puzzles).values, details, thread_count(threads))
