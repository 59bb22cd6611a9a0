"""What a student is told of one puzzle."""

from __future__ import annotations

from .judge import Result
from .search import board_at, draw, spot_of, why

TRIALS_BEFORE = 4

ENDINGS = {
    "unsolvable": "The search has backed up past r1c1, so there is no solution.",
    "unique": "The search finds one solution, and then backs up past r1c1 without another.",
    "multiple": "If the search goes on after its first solution, it finds a second.",
}
SOLVED = "A digit has fitted at r9c9, so the board is the answer."
CHANGE = "With --unique, the answer is one word: unique, multiple or unsolvable."


def explain(result: Result) -> list[str]:
    """The board, the trials before the fault, what was expected and why."""
    case, matched = result.case, result.matched
    if matched < len(result.trials):
        so_far = case.trials[: matched % len(case.trials) + 1]
        board = draw(board_at(case.puzzle, so_far), spot_of(so_far[-1]))
        reasons = why(case.puzzle, so_far)
    else:
        board = draw(list(result.expected if len(result.expected) == 81 else case.puzzle), None)
        reasons = [ENDINGS.get(result.expected, SOLVED)] + [CHANGE] * result.is_change
    numbers = range(max(0, matched - TRIALS_BEFORE), matched)
    return [
        f"This puzzle has {case.shows}:",
        case.puzzle,
        "",
        *board,
        "",
        *(f"{f'trial {index + 1}':>10}  {result.trials[index]}" for index in numbers),
        f"  expected  {result.expected}",
        f"     found  {result.found or 'nothing more'}",
        "",
        *reasons,
    ]


def own_output(result: Result, most: int | None) -> list[str]:
    """The end of what the student printed for themselves, and of their standard error."""
    printed = [f"after trial {trials}: {line}" for trials, line in result.printed]
    if result.is_change:
        printed = [line for _, line in result.printed]
    shown = []
    for title, lines in [("You printed", printed), ("Standard error", result.errors)]:
        if most is not None and len(lines) > most:
            title += f" (the last {most} lines; --puzzle {result.case.name} shows more)"
            lines = lines[-most:]
        if lines:
            shown += [f"{title}:", *(f"| {line}" for line in lines)]
    return shown
