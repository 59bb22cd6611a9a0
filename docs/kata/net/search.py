"""Where the original search stands at one of its trials, and why it makes that trial."""

from __future__ import annotations


def name(spot: int) -> str:
    return f"r{spot // 9 + 1}c{spot % 9 + 1}"


def spot_of(trial: str) -> int:
    """A recorded trial always reads like `r1c2=9 clashes`."""
    return (int(trial[1]) - 1) * 9 + int(trial[3]) - 1


def board_at(puzzle: str, trials: list[str]) -> list[str]:
    """The board as the last of these trials is checked."""
    board = list(puzzle)
    for trial in trials:
        spot = spot_of(trial)
        board[spot:] = [trial[5], *puzzle[spot + 1 :]]
    return board


def draw(board: list[str], marked: int | None) -> list[str]:
    cells = [f"[{held}]" if spot == marked else f" {held} " for spot, held in enumerate(board)]
    rows = ["    c1 c2 c3  c4 c5 c6  c7 c8 c9"]
    for row in range(9):
        if row in (3, 6):
            rows.append("    ---------+---------+---------")
        threes = ("".join(cells[start : start + 3]) for start in range(row * 9, row * 9 + 9, 3))
        rows.append(f"r{row + 1}  {'|'.join(threes)}".rstrip())
    return rows


def why(puzzle: str, trials: list[str]) -> list[str]:
    """Why the last of these trials comes next, and why it fits or clashes."""
    spot, digit = spot_of(trials[-1]), trials[-1][5]
    before = spot_of(trials[-2]) if len(trials) > 1 else None
    here = name(spot)
    first_digit = (
        "It is a blank, so its digits are tried from 9 down."
        if puzzle[spot] == "."
        else f"It is a given, so {digit} is the only digit to try."
    )
    if before is None:
        move = f"The search starts at {here}. {first_digit}"
    elif before < spot:
        move = f"The last digit fitted, so the search moves on to {here}. {first_digit}"
    elif before == spot:
        move = f"The last digit clashed, so {here} tries the next one down."
    else:
        move = (
            f"{name(before)} has no digit left, so the search backs up to {here}, "
            "the nearest spot that has one. The blanks that it leaves are blank again."
        )
    return [move, why_it_fits_or_not(board_at(puzzle, trials), spot)]


def why_it_fits_or_not(board: list[str], spot: int) -> str:
    digit = board[spot]
    for other in range(81):
        if other != spot and board[other] == digit and (unit := shared_unit(spot, other)):
            return f"{digit} clashes with the {digit} at {name(other)}, in the same {unit}."
    return f"No other spot in its row, column or box holds {digit}, so it fits."


def shared_unit(one: int, other: int) -> str | None:
    if one // 9 == other // 9:
        return "row"
    if one % 9 == other % 9:
        return "column"
    return "box" if (one // 27, one % 9 // 3) == (other // 27, other % 9 // 3) else None
