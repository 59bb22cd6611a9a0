"""One way to finish the kata: the search is an iterator, and its callers decide when to stop."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

# 81 digits in row order, indexed by spot.
Board = list[int]
BLANK = 0
SPOTS = range(81)


def units(spot: int) -> set[tuple[str, int]]:
    row, column = divmod(spot, 9)
    return {("row", row), ("column", column), ("box", row // 3 * 3 + column // 3)}


UNITS = [units(spot) for spot in SPOTS]
PEERS = [[it for it in SPOTS if it != spot and UNITS[it] & UNITS[spot]] for spot in SPOTS]


class Trial(NamedTuple):
    spot: int
    digit: int
    fits: bool
    # The full board, if this trial completed it.
    solution: str | None

    def __str__(self) -> str:
        row, column = divmod(self.spot, 9)
        return f"r{row + 1}c{column + 1}={self.digit} {'fits' if self.fits else 'clashes'}"


class Node:
    """One spot's share of the search. Every node is made here, so none can miss its given."""

    def __init__(self, spot: int, givens: Board, board: Board) -> None:
        self.possible_values = [givens[spot]] if givens[spot] != BLANK else list(range(1, 10))
        # The peers stand still until this node runs out, so it is enough to ask them once.
        self.taken = {board[peer] for peer in PEERS[spot]}


def search(givens: Board) -> Iterator[Trial]:
    """Every trial, to the very end. It goes on past a solution if it is asked for more."""
    board = givens.copy()
    nodes = [Node(0, givens, board)]
    while nodes:
        spot, node = len(nodes) - 1, nodes[-1]
        if not node.possible_values:
            board[spot] = givens[spot]
            nodes.pop()
            continue

        digit = board[spot] = node.possible_values.pop()
        fits, is_last = digit not in node.taken, spot == SPOTS[-1]
        yield Trial(spot, digit, fits, "".join(map(str, board)) if fits and is_last else None)
        if fits and not is_last:
            nodes.append(Node(spot + 1, givens, board))


def solutions(trials: Iterable[Trial]) -> Iterator[str]:
    return (trial.solution for trial in trials if trial.solution)


def observed(trials: Iterable[Trial]) -> Iterator[Trial]:
    for trial in trials:
        print(trial)
        yield trial


def solve(puzzle: Board) -> str:
    return next(solutions(observed(search(puzzle))), "unsolvable")


def verdict(puzzle: Board) -> str:
    """The change request."""
    return ("unsolvable", "unique", "multiple")[len(list(islice(solutions(search(puzzle)), 2)))]


def main() -> None:
    answer = verdict if "--unique" in sys.argv else solve
    for line in sys.stdin:
        print(answer([int(digit) for digit in line.strip().replace(".", "0")]), flush=True)


if __name__ == "__main__":
    main()
