"""Boards that are not 9 by 9."""

import ninefold
import numpy as np
import pytest

FOUR, SOLVED = "1..4.4..2..3.3.1", "1234341221434321"
ROWS = [[1, 0, 0, 4], [0, 4, 0, 0], [2, 0, 0, 3], [0, 3, 0, 1]]
TWICE, OTHER = ".2.4.4.221434321", "3214143221434321"


@pytest.mark.parametrize(
    "puzzle",
    [
        FOUR,
        FOUR.encode(),
        ROWS,
        np.array(ROWS),
        np.array(ROWS, float).ravel(),
        [[it or None for it in row] for row in ROWS],
        ["1..4", ".4..", "2..3", ".3.1"],
    ],
)
def test_a_board_is_taken_in_any_form(puzzle):
    result = ninefold.solve(puzzle)
    assert (result.status, result.solution) == ("unique", SOLVED)
    assert result.solution.rows()[1] == [3, 4, 1, 2]


def test_an_array_is_a_column():
    assert ninefold.solve_many(np.array([ROWS] * 600))["solution"] == [SOLVED] * 600


def test_a_bad_row_is_malformed_and_the_rest_go_on():
    ragged = [[1, 0, 0], [4, 0, 4, 0, 0], *ROWS[2:]]
    result = ninefold.validate_many([FOUR] * 5 + [None, ragged, int(SOLVED)])
    assert result["status"] == ["valid"] * 5 + ["malformed"] * 3
    assert result["note"][6] == "row 1 has 3 cells, not 4"


def test_any_solution_is_correct():
    result = ninefold.score_many([TWICE] * 3, [SOLVED, f"<answer>{OTHER}</answer>", None], size=4)
    assert result["status"] == ["correct", "correct", "missing"]
    assert ninefold.count("." * 16, size=4).count == 288


def test_a_doubt_names_its_argument():
    tall = "142536253614361425415263526341634152"
    with pytest.raises(ninefold.ReadError, match="box="):
        ninefold.validate(tall)
    assert ninefold.validate(tall, box="3x2").status == "complete"
    with pytest.raises(ValueError, match="a size is"):
        ninefold.solve(FOUR, size=7)
    with pytest.raises(TypeError, match='such as "2x3"'):
        ninefold.solve(FOUR, box=(2, 2))


def test_a_column_with_a_nine_by_nine_has_no_other_size(puzzle):
    assert ninefold.solve_many([FOUR, puzzle])["status"] == ["malformed", "unique"]


def test_a_file_is_read_with_its_solutions():
    records = ninefold.read(f"puzzle,solution\n{FOUR},{SOLVED}\n".encode())
    assert (records["puzzle"], records["solution"]) == ([FOUR], [SOLVED])
