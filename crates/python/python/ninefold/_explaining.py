"""Solving as a person would."""

import html
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ninefold import _native
from ninefold._columns import Columns, Puzzle, Puzzles, Source, rows, thread_count
from ninefold._errors import ImproperError, MalformedError

Techniques: TypeAlias = str | Iterable[str] | None


@dataclass(frozen=True)
class Step:
    """One deduction. It prints as its `text`, and a notebook draws it on the pencil marks.

    Its `placements` are such as `r4c2=7`, and its `eliminations` such as `r4c2<>5`.
    """

    technique: str
    placements: list[str]
    eliminations: list[str]
    text: str
    # The puzzle, the techniques, the start and the step's number: enough to find it again.
    _origin: tuple[str, str | None, str | None, int] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f"{_native.draw_step(*self._origin)}<p>{html.escape(self.text)}</p>"


@dataclass(frozen=True)
class Explanation:
    """The `steps` through a puzzle, and a `note` on how they end. It prints as a numbered list.

    From a player's grid, `mistakes` has the moves that had to be taken back first.
    """

    status: str
    mistakes: list[str]
    steps: list[Step]
    note: str
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        picture = _native.draw_step(*self.steps[0]._origin) if self.steps else ""
        return f"{picture}<pre style='white-space: pre-wrap'>{html.escape(self.text)}</pre>"


@dataclass(frozen=True)
class Nudge:
    """A `technique`, and `where` to look for it, but no digit. It prints as its `text`.

    They are `None` if the board is full, or the techniques go no further. From a player's grid,
    `mistakes` has the spots that must be mended first.
    """

    technique: str | None
    where: str | None
    needs_marks: bool | None
    mistakes: list[str]
    text: str
    status: str

    def __str__(self) -> str:
        return self.text


def explain(
    puzzle: Puzzle, *, techniques: Techniques = None, start: Puzzle | None = None
) -> Explanation:
    """Solve a puzzle by the simplest step each time.

    `techniques` limits it to some, by their names, families or levels. `start` is a player's grid
    to go on from. It raises `ImproperError` unless the puzzle has exactly one solution.

    >>> ninefold.explain(puzzle).note
    'Solved in 53 steps. The hardest: Hidden single.'
    """
    return _only(_explain([puzzle], techniques, start, is_hint=False, threads=1))


def hint(
    puzzle: Puzzle, *, techniques: Techniques = None, start: Puzzle | None = None
) -> Explanation:
    """Give only the next step of `explain`. From a player's grid, it goes on to a placement.

    >>> print(ninefold.hint(puzzle).steps[0])
    Every digit but 6 is ruled out at r1c9.
    >>> ninefold.hint(puzzle, start="9" + puzzle[1:]).mistakes
    ['r1c1=9']
    """
    return _only(_explain([puzzle], techniques, start, is_hint=True, threads=1))


def nudge(puzzle: Puzzle, *, techniques: Techniques = None, start: Puzzle | None = None) -> Nudge:
    """Say where to look and by what technique, without the digit. The arguments are `hint`'s.

    It prefers what can be seen without pencil marks.

    >>> ninefold.nudge(puzzle).technique
    'hidden-single'
    >>> ninefold.nudge(puzzle, start="9" + puzzle[1:]).mistakes
    ['r1c1']
    """
    (row,) = rows(_native.nudge(Source([puzzle]).values, _names(techniques), start, 1))
    _check(row["status"], row["mistakes"], row["text"])
    return Nudge(**row)


def explain_many(
    puzzles: Puzzles, threads: int | None = None, *, techniques: Techniques = None
) -> Columns:
    """Give the columns `status`, `steps` and `note`, as `explain` does for each puzzle.

    >>> [len(steps) for steps in ninefold.explain_many([puzzle, "." * 81])["steps"]]
    [53, 0]
    """
    return _columns(_explain(puzzles, techniques, None, is_hint=False, threads=threads))


def hint_many(
    puzzles: Puzzles, threads: int | None = None, *, techniques: Techniques = None
) -> Columns:
    """Give the columns `status`, `steps` and `note`, as `hint` does for each puzzle.

    >>> ninefold.hint_many([puzzle])["steps"][0][0].placements
    ['r1c9=6']
    """
    return _columns(_explain(puzzles, techniques, None, is_hint=True, threads=threads))


def nudge_many(
    puzzles: Puzzles, threads: int | None = None, *, techniques: Techniques = None
) -> Columns:
    """Give a column for each field of a `Nudge`, as `nudge` does for each puzzle.

    >>> ninefold.nudge_many([puzzle, "." * 81])["needs_marks"]
    [False, None]
    """
    return _native.nudge(Source(puzzles).values, _names(techniques), None, thread_count(threads))


def _names(techniques: Techniques) -> str | None:
    return techniques if techniques is None or isinstance(techniques, str) else ",".join(techniques)


def _explain(
    puzzles: Puzzles,
    techniques: Techniques,
    start: Puzzle | None,
    *,
    is_hint: bool,
    threads: int | None,
) -> list[Explanation]:
    names = _names(techniques)
    result, grid = _native.explain(
        Source(puzzles).values, names, start, is_hint, thread_count(threads)
    )
    return [_explanation(row, names, grid) for row in rows(result)]


def _explanation(row: dict[str, Any], techniques: str | None, grid: str | None) -> Explanation:
    fields = (row[name] or [] for name in ("technique", "placements", "eliminations", "text"))
    steps = [
        Step(name, placed.split(), struck.split(), text, (row["position"], techniques, grid, at))
        for at, (name, placed, struck, text) in enumerate(zip(*fields, strict=True), 1)
    ]
    mistakes, text = row["mistakes"] or [], row["listing"] or ""
    return Explanation(row["status"], mistakes, steps, row["note"], text)


def _only(explanations: list[Explanation]) -> Explanation:
    (only,) = explanations
    _check(only.status, only.mistakes, only.note)
    return only


def _check(status: str, mistakes: list[str], reason: str) -> None:
    """Raise unless the puzzle is proper. A player's mistakes are no fault of the puzzle."""
    if status == "malformed":
        raise MalformedError(reason)
    if status != "unique" and not mistakes:
        raise ImproperError(status, reason)


def _columns(explanations: list[Explanation]) -> Columns:
    return {
        name: [getattr(it, name) for it in explanations] for name in ("status", "steps", "note")
    }
