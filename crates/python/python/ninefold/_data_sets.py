"""Finding equivalent puzzles, making them, and marking answers."""

import secrets
import warnings
from dataclasses import dataclass

from ninefold import _native
from ninefold._board import Board, board_or_none
from ninefold._chats import Reply, as_answer
from ninefold._columns import Columns, Puzzle, Puzzles, Source, only_row, positive, thread_count


@dataclass(frozen=True)
class Canonical:
    """The least of a board's equivalents, and how many transforms give it."""

    status: str
    canonical: Board
    automorphisms: int
    note: str


@dataclass(frozen=True)
class Score:
    """Its `status` is `correct`, `incorrect`, `incomplete`, `unreadable` or `missing`.

    The answer fills `right` of the puzzle's `blanks` rightly, and the `note` names its first fault.
    """

    status: str
    answer: Board | None
    right: int
    blanks: int
    note: str


def canonical(puzzle: Puzzle) -> Canonical:
    """Give the minlex form. Two puzzles are equivalent exactly when theirs are the same.

    >>> ninefold.canonical(puzzle) == ninefold.canonical(puzzle[::-1])
    True
    """
    row = only_row(_native.canonical([puzzle], 1))
    return Canonical(**{**row, "canonical": Board(row["canonical"])})


def canonical_many(puzzles: Puzzles, threads: int | None = None) -> Columns:
    """Give a column for each field of `Canonical`, as `canonical` does for each puzzle.

    >>> len(set(ninefold.canonical_many([puzzle, puzzle[::-1]])["canonical"]))
    1
    """
    source = Source(puzzles)
    return source.shaped(_native.canonical(source.values, thread_count(threads)))


def dedupe(
    puzzles: Puzzles, threads: int | None = None, *, against: Puzzles = (), by: str = "class"
) -> Columns:
    """Tell whether each puzzle is `new`, a `duplicate`, or `seen` among those it is held `against`.

    The columns are `status`, `same_as` and `note`. `same_as` is the place of the twin, from 0:
    in `puzzles` for a duplicate, and in `against` for one that was seen. Puzzles are compared `by`
    their `class`, their exact `text`, or the class of their `solution`.

    >>> result = ninefold.dedupe([puzzle, solution, puzzle[::-1]])
    >>> result["status"], result["same_as"]
    (['new', 'new', 'duplicate'], [None, None, 0])
    """
    columns = Source(puzzles).values, Source(against).values
    known, result = _native.dedupe(*columns, by, thread_count(threads))
    if "malformed" in known["status"]:
        row = known["status"].index("malformed")
        first = f"row {row}: {known['note'][row]}"
        warnings.warn(f"malformed rows of `against` match nothing; {first}", stacklevel=2)
    result["same_as"] = [index and int(index) - 1 for index in result["same_as"]]
    return result


def shuffle(puzzle: Puzzle, copies: int = 1, *, seed: int | None = None) -> list[Board]:
    """Give random equivalents of a puzzle. A `seed` gives the same ones in every release.

    >>> copies = ninefold.shuffle(puzzle, 3, seed=7)
    >>> ninefold.dedupe(copies, against=[puzzle])["status"]
    ['seen', 'seen', 'seen']
    """
    result = shuffle_many([puzzle], copies, seed=seed)
    only_row(result)
    return [Board(copy) for copy in result["puzzle"]]


def shuffle_many(
    puzzles: Puzzles,
    copies: int = 1,
    *,
    seed: int | None = None,
    solutions: Puzzles | None = None,
    first_row: int = 0,
) -> Columns:
    """Give `copies` rows for each puzzle, with any `solutions` transformed alike.

    The columns are `row`, `copy`, `puzzle`, `status`, `note` and perhaps `solution`. `row` is the
    place of the original, from 0. A malformed puzzle gets one row. For a data set that comes in
    parts, `first_row` says where this part starts, so that the copies are those of the whole.

    >>> result = ninefold.shuffle_many([puzzle], 2, seed=7, solutions=[solution])
    >>> ninefold.solve_many(result["puzzle"])["solution"] == result["solution"]
    True
    """
    source = Source(puzzles)
    theirs = None if solutions is None else source.beside(solutions, "solutions")
    seed = secrets.randbits(64) if seed is None else seed
    result = _native.shuffle(source.values, theirs, positive("copies", copies), seed, first_row)
    shuffled = result.pop("solution")
    return source.shaped(result if theirs is None else {**result, "solution": shuffled})


def score(
    puzzle: Puzzle,
    answer: Reply | None,
    *,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
) -> Score:
    r"""Mark an answer: a board, a model's reply, or a chat. Any valid completion is correct.

    Only the final answer counts: the last `<answer>` or `\boxed{}`, or else the last grid, and
    never what stands in `<think>`. Of a chat, only the model's last turn is read.

    >>> result = ninefold.score(puzzle, f"I make it {solution[:-1]}9.")
    >>> result.status, result.right, result.blanks
    ('incorrect', 52, 53)
    """
    row = only_row(_native.score([puzzle], [as_answer(answer)], (size, box, symbols), 1))
    return Score(**{**row, "answer": board_or_none(row["answer"])})


def score_many(
    puzzles: Puzzles,
    answers: Puzzles,
    threads: int | None = None,
    *,
    size: int | None = None,
    box: str | None = None,
    symbols: str | None = None,
) -> Columns:
    """Give a column for each field of `Score`, as `score` does for each puzzle and its answer.

    >>> ninefold.score_many([puzzle] * 3, [solution, puzzle, None])["status"]
    ['correct', 'incomplete', 'missing']
    """
    source = Source(puzzles, any_size=True)
    theirs = source.beside(answers, "answers")
    if isinstance(theirs, list):
        theirs = [it if isinstance(it, str) else as_answer(it) for it in theirs]
    return source.shaped(
        _native.score(source.values, theirs, (size, box, symbols), thread_count(threads))
    )
