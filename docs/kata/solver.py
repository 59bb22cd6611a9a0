"""The original solver, smells and all, for you to refactor. README.md is the handout.

It reads a puzzle a line, and prints each trial and then the answer. After each change,
check that the trials are still the same:

    python3 check.py

It is written afresh, and behaves as a solver that Jared wrote for Code Platoon does, with
its two faults repaired: https://github.com/admiyo/treesudoku/tree/498dc68
Adam Young refactors that one in "Long Refactoring":
https://adam.younglogic.com/2020/10/long-refactoring-introduce-iterator/
"""

from __future__ import annotations

import copy
import sys

Board = list[list[str]]


def board_index_table() -> list[str]:
    """The spots in row order, as the strings "00" to "88"."""
    return [f"{index // 9}{index % 9}" for index in range(81)]


def row_and_column(board_spot: str) -> tuple[int, int]:
    return int(board_spot[0]), int(board_spot[1])


def has_no_repeat(unit: list[str]) -> bool:
    unseen = list("123456789")
    for value in unit:
        if value != "0":
            if value not in unseen:
                return False
            unseen.remove(value)
    return True


def is_row_valid(board: Board, row: int) -> bool:
    return has_no_repeat(board[row])


def is_column_valid(board: Board, column: int) -> bool:
    return has_no_repeat([row[column] for row in board])


class BoxIndex:
    """The nine spots of each box."""

    def __init__(self) -> None:
        self.boxes: list[list[str]] = [[] for _ in range(9)]
        for board_spot in board_index_table():
            row, column = row_and_column(board_spot)
            self.boxes[row // 3 * 3 + column // 3].append(board_spot)

    def find_box(self, board_spot: str) -> list[str]:
        return next(spots for spots in self.boxes if board_spot in spots)

    def is_box_valid(self, board: Board, board_spot: str) -> bool:
        places = [row_and_column(spot) for spot in self.find_box(board_spot)]
        return has_no_repeat([board[row][column] for row, column in places])


class TreeNode:
    def __init__(self, index: int, board_spot: str, last_node: TreeNode | None) -> None:
        self.index = index
        self.board_spot = board_spot
        self.value = "9"
        self.possible_values = list("12345678")
        self.last_node = last_node
        self.next_node: TreeNode | None = None

    def next(self) -> None:
        self.value = self.possible_values.pop()


def observe(index: int, value: str, passed: bool) -> None:
    """Prints a trial for the safety net, as `r1c2=9 clashes` or `r1c2=8 fits`."""
    print(f"r{index // 9 + 1}c{index % 9 + 1}={value} {'fits' if passed else 'clashes'}")


def answer(head: TreeNode) -> str:
    values = ""
    node: TreeNode | None = head
    while node is not None:
        values += node.value
        node = node.next_node
    return values


def solve(puzzle: Board) -> str | None:
    """The greatest solution, if there is one."""
    board_index = board_index_table()
    box_index = BoxIndex()
    index = 0
    head = TreeNode(index, board_index[index], None)
    if puzzle[0][0] != "0":
        head.value = puzzle[0][0]
        head.possible_values.clear()
    tail = head
    while True:
        board = copy.deepcopy(puzzle)
        filler = head
        row, column = row_and_column(filler.board_spot)
        board[row][column] = filler.value
        while filler.next_node is not None:
            filler = filler.next_node
            row, column = row_and_column(filler.board_spot)
            board[row][column] = filler.value

        row, column = row_and_column(tail.board_spot)
        passed = (
            is_row_valid(board, row)
            and is_column_valid(board, column)
            and box_index.is_box_valid(board, tail.board_spot)
        )
        observe(index, tail.value, passed)

        if passed:
            index += 1
            if index == 81:
                return answer(head)
            tail.next_node = TreeNode(index, board_index[index], tail)
            tail = tail.next_node
            row, column = row_and_column(tail.board_spot)
            if board[row][column] != "0":
                tail.value = board[row][column]
                tail.possible_values.clear()
        elif not tail.possible_values:
            while not tail.possible_values:
                if tail.last_node is None:
                    return None
                tail = tail.last_node
                tail.next_node = None
                index -= 1
            tail.next()
        else:
            tail.next()


def main() -> None:
    for line in sys.stdin:
        digits = line.strip().replace(".", "0")
        puzzle = [list(digits[start : start + 9]) for start in range(0, 81, 9)]
        print(solve(puzzle) or "unsolvable", flush=True)


if __name__ == "__main__":
    main()
