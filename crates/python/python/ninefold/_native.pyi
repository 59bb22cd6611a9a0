from collections.abc import Callable
from typing import Any, TypeAlias

# A list, or an array of shape (n, 9, 9).
_Source: TypeAlias = Any
_Dict: TypeAlias = dict[str, Any]
_Size: TypeAlias = tuple[int | None, str | None, str | None]

__all__ = [
    "VERSION",
    "audit",
    "canonical",
    "compare",
    "count",
    "dedupe",
    "draw_board",
    "draw_step",
    "explain",
    "generate",
    "main",
    "nudge",
    "rate",
    "read",
    "score",
    "shuffle",
    "solve",
    "validate",
]

VERSION: str

def main(arguments: list[str]) -> int: ...
def read(
    file: tuple[Callable[[], bytes], str],
    layout: str | None,
    columns: tuple[str | None, str | None],
    sheet: str | None,
    keep_columns: bool,
    size: _Size,
) -> tuple[_Dict, list[tuple[str, list[str]]]]: ...
def validate(puzzles: _Source, size: _Size, threads: int | None) -> _Dict: ...
def solve(
    puzzles: _Source, solutions: _Source | None, size: _Size, threads: int | None
) -> _Dict: ...
def count(puzzles: _Source, limit: int, size: _Size, threads: int | None) -> _Dict: ...
def rate(puzzles: _Source, details: bool, threads: int | None) -> _Dict: ...
def explain(
    puzzles: _Source, techniques: str | None, start: object, is_hint: bool, threads: int | None
) -> tuple[_Dict, str | None]: ...
def nudge(
    puzzles: _Source, techniques: str | None, start: object, threads: int | None
) -> _Dict: ...
def draw_board(board: str) -> str: ...
def draw_step(puzzle: str, techniques: str | None, start: str | None, number: int) -> str: ...
def audit(puzzle: object, played: object, text: str | None) -> tuple[bool, str, _Dict]: ...
def generate(count: int, seed: int, wishes: _Dict, threads: int | None) -> _Dict: ...
def canonical(puzzles: _Source, threads: int | None) -> _Dict: ...
def dedupe(
    puzzles: _Source, against: _Source, by: str, threads: int | None
) -> tuple[_Dict, _Dict]: ...
def shuffle(
    puzzles: _Source, solutions: _Source | None, copies: int, seed: int, first_row: int
) -> _Dict: ...
def score(puzzles: _Source, answers: _Source, size: _Size, threads: int | None) -> _Dict: ...
def compare(puzzles: _Source, entrants: list[Any], limits: _Dict) -> tuple[str, str]: ...
