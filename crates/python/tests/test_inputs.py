"""Every way to hold a puzzle, and every way to spoil one."""

import collections
import io
import subprocess
import sys

import ninefold
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

INTEGERS = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i4", ">u8"]


def cells(*boards):
    return np.array([[int(cell) for cell in board.replace(".", "0")] for board in boards])


def nine_rows(items):
    return [items[start : start + 9] for start in range(0, 81, 9)]


class OnlyArray:
    def __init__(self, values):
        self.values = values

    def __array__(self):
        return np.array(self.values)


def test_one_puzzle_may_be_written_in_many_ways(puzzle, solution):
    digits = cells(puzzle)[0]
    ways = [
        puzzle.replace(".", "0"),
        puzzle.encode(),
        f" {puzzle}\n",
        "\n".join(nine_rows(puzzle)),
        nine_rows(puzzle),
        nine_rows(list(puzzle)),
        nine_rows([int(it) or None for it in digits]),
        str(nine_rows(digits.tolist())),
        digits.tolist(),
        tuple(digits),
        digits,
        digits.reshape(9, 9).astype("f4"),
        list(digits.reshape(9, 9)),
        pa.scalar(puzzle),
        OnlyArray(digits),
        OnlyArray(nine_rows(digits)),
        collections.deque(nine_rows(puzzle)),
        pd.DataFrame(nine_rows(digits)),
        pd.DataFrame(nine_rows(digits)).replace(0, np.nan),
        pd.DataFrame(nine_rows(digits), dtype="Int64").replace(0, pd.NA),
        pl.DataFrame(nine_rows([int(it) or None for it in digits]), orient="row"),
        pd.Series(digits).replace(0, np.nan),
    ]
    assert [ninefold.solve(it).solution for it in ways] == [solution] * len(ways)
    assert ninefold.solve_many(ways)["solution"] == [solution] * len(ways)


@pytest.mark.parametrize(
    "kind",
    [
        tuple,
        iter,
        np.array,
        OnlyArray,
        lambda it: np.array(it, dtype="S81"),
        lambda it: pd.Series(it, index=range(len(it), 0, -1)),
        lambda it: pd.Series(it, dtype="string[pyarrow]"),
        lambda it: pd.Series(it, dtype="category"),
        lambda it: pd.Series(list(cells(*it))),
        pl.Series,
        pa.array,
        lambda it: pa.chunked_array([it[:7], it[7:]]),
        lambda it: pa.array(cells(*it).tolist()),
    ],
)
def test_many_may_be_any_column(corpus, kind):
    assert ninefold.solve_many(kind(corpus)) == ninefold.solve_many(corpus)


@pytest.mark.parametrize("dtype", [*INTEGERS, "f4"])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_an_array_gives_one_of_its_own_shape(corpus, dtype, shape):
    puzzles = cells(*corpus).astype(dtype).reshape(shape)
    solutions = cells(*ninefold.solve_many(corpus)["solution"]).reshape(shape)
    for order in (lambda it: it, np.asfortranarray, lambda it: it[::-3], lambda it: it[:0]):
        np.testing.assert_array_equal(
            ninefold.solve_many(order(puzzles))["solution"],
            order(solutions).astype("u1"),
            strict=True,
        )


def test_a_frame_of_81_cells_and_a_masked_array_are_arrays(puzzle, solution):
    masked = np.ma.array(
        cells(solution[::-1]) * (cells(puzzle) == 0) + cells(puzzle), mask=cells(puzzle) == 0
    )
    for puzzles in (pd.DataFrame(cells(puzzle)), masked):
        assert ninefold.solve_many(puzzles)["solution"].tolist() == cells(solution).tolist()


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame,
        lambda it: pd.DataFrame(it, dtype="Int64"),
        lambda it: pd.DataFrame(it, dtype="float32"),
        lambda it: pd.DataFrame(it, dtype="int8[pyarrow]"),
        lambda it: pd.DataFrame(it, dtype="Int64").astype("string"),
        lambda it: pd.read_csv(io.StringIO(pd.DataFrame(it).to_csv(index=False)), dtype=str),
        lambda it: pl.DataFrame(it, orient="row"),
        lambda it: pl.DataFrame(it, orient="row").cast(pl.String),
        lambda it: pl.DataFrame(it, orient="row").to_arrow(),
        lambda it: OnlyArray([[cell or 0 for cell in row] for row in it]),
    ],
)
def test_the_empty_cells_of_a_frame_are_blanks(corpus, frame):
    puzzles = frame([[int(cell) or None for cell in row] for row in cells(*corpus[:5])])
    result = ninefold.solve_many(puzzles, solutions=ninefold.solve_many(corpus[:5])["solution"])
    assert (result["status"], result["expected"]) == (["unique"] * 5, ["match"] * 5)


def test_a_number_may_be_numpys_and_clues_a_range(puzzle):
    def results(number):
        two, puzzles = number(2), [puzzle] * 3
        return [
            ninefold.generate(two, seed=two, clues=number(40), threads=two),
            ninefold.generate(seed=two, clues=(number(31), number(51))),
            ninefold.shuffle_many(puzzles, two, seed=two, first_row=two),
            ninefold.count_many(puzzles, two, limit=two),
            ninefold.read(f"7,{puzzle}".encode(), column=two),
            ninefold.compare(puzzles, ["fast", "naive"], sample=two, seed=two, threads=two).records,
        ]

    assert results(np.int64) == results(np.uint8) == results(int)
    pair = ninefold.generate(20, seed=1, clues=(31, 33))
    assert ninefold.generate(20, seed=1, clues=range(31, 34)) == pair
    assert set(pair["clues"]) == {31, 32, 33}


def test_an_error_in_reading_an_open_file_is_its_own(puzzle):
    with pytest.raises(UnicodeDecodeError):
        ninefold.read(
            io.TextIOWrapper(io.BytesIO(f"{puzzle}\n".encode() * 5000 + b"\xff"), "utf-8")
        )


def test_rows_line_up_across_blocks_and_threads(corpus):
    puzzles = [*corpus, None] * 700
    once = ninefold.solve_many(puzzles[:101])
    for threads in (1, 3):
        assert ninefold.solve_many(puzzles, threads) == {
            name: it * 700 for name, it in once.items()
        }


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (None, "the puzzle is missing"),
        (float("nan"), "the puzzle is missing"),
        (pd.NA, "the puzzle is missing"),
        ("", "the puzzle is missing"),
        (8.027e79, "dtype=str"),
        (np.float64(8.027e79), "dtype=str"),
        (int("8" * 80), "dtype=str"),
        ("8.027e+79", "as a number"),
        ("1" * 80, "80 digits"),
        ("\ud800", "no puzzle found"),
        ("hello", "no puzzle found"),
        ([[0] * 9] * 8, "9 rows, not 8"),
        ([[0] * 8, [0] * 10] + [[0] * 9] * 7, "row 1: a row has 9 cells, not 8"),
        ([10] + [0] * 80, 'r1c1 holds "10"'),
        ([0] * 80 + [True], 'r9c9 holds "True"'),
        ([0] * 80 + [10**400], "r9c9 holds"),
        ({}, "not dict"),
    ],
)
def test_a_bad_row_has_its_cause_and_the_rest_go_on(puzzle, bad, cause):
    calls = ninefold.solve_many, ninefold.count_many, ninefold.rate_many, ninefold.explain_many
    for call in calls:
        result = call([puzzle, bad, puzzle])
        assert result["status"] == ["unique", "malformed", "unique"]
        assert cause in result["note"][1]
    for call in (
        ninefold.solve,
        ninefold.count,
        ninefold.rate,
        ninefold.hint,
        ninefold.canonical,
        ninefold.shuffle,
    ):
        with pytest.raises(ninefold.MalformedError, match=cause):
            call(bad)


@pytest.mark.parametrize("cell", [10, 300, 261, -1, -251, 2**40, 2.5, float("nan")])
def test_a_bad_cell_of_an_array_is_never_wrapped_into_a_digit(puzzle, solution, cell):
    puzzles = cells(puzzle, puzzle).astype(type(cell))
    puzzles[0, 10] = cell
    result = ninefold.solve_many(puzzles)
    assert result["status"] == ["malformed", "unique"]
    assert result["note"][0].lower().startswith(f'r2c2 holds "{cell}"')
    assert result["solution"].tolist() == cells("0" * 81, solution).tolist()


def test_puzzles_that_pandas_took_for_numbers_are_malformed(puzzle):
    frame = pd.read_json(io.StringIO(f'[{{"puzzle": "{puzzle.replace(".", "0")}"}}]'))
    assert "dtype=str" in ninefold.solve_many(frame["puzzle"])["note"][0]


def test_pencil_marks_are_honoured(puzzle, solution):
    marks = "".join("".join(d if cell in (".", d) else "." for d in "123456789") for cell in puzzle)
    struck = marks[:3] + "." + marks[4:]
    assert ninefold.solve_many([marks, struck])["solution"] == [solution, None]
    assert ninefold.count_many([marks, struck])["count"] == [1, 0]
    assert "pencil marks" in ninefold.canonical_many([marks])["note"][0]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda it: ninefold.solve_many(it), TypeError, "not one str"),
        (lambda it: ninefold.solve_many(np.zeros((9, 9), int)), ValueError, r"not \(9, 9\)"),
        (lambda it: ninefold.solve_many(pd.DataFrame({"puzzle": [it]})), ValueError, "one column"),
        (lambda it: ninefold.solve_many([it], threads=0), ValueError, "threads must be 1 or more"),
        (lambda it: ninefold.score_many([it], []), ValueError, "1 puzzles, but 0 answers"),
        (lambda it: ninefold.dedupe([it], by="colour"), ValueError, "class, text, solution"),
        (lambda it: ninefold.explain(it, techniques=["sword"]), ValueError, "not a technique"),
        (lambda it: ninefold.explain("." * 81), ninefold.ImproperError, "^multiple: it has more"),
        (lambda it: ninefold.audit(it, "hello"), ninefold.MalformedError, "no move"),
        (lambda it: ninefold.generate(clues=5), ValueError, "clues"),
        (lambda it: ninefold.generate(clues=range(30, 40, 2)), ValueError, "count up by one"),
        (lambda it: ninefold.compare([it], ["quick"]), ValueError, "not a solver"),
        (lambda it: ninefold.compare([it], []), ValueError, "two solvers"),
        (lambda it: ninefold.compare([it], time=-1), ValueError, "time"),
        (lambda it: ninefold.read("absent.csv"), FileNotFoundError, "absent.csv"),
        (lambda it: ninefold.read(b"Dear Ann,"), ninefold.ReadError, "no puzzle found"),
        (lambda it: ninefold.read(f"a,b\n{it},{it[::-1]}".encode()), ninefold.ReadError, "column="),
    ],
)
def test_a_bad_call_says_what_is_wrong(puzzle, call, error, words):
    with pytest.raises(error, match=words):
        call(puzzle)


def test_a_malformed_row_to_check_against_is_a_warning(puzzle):
    with pytest.warns(UserWarning, match="row 0: the puzzle is missing"):
        assert ninefold.dedupe([puzzle], against=[None, puzzle])["same_as"] == [1]


def test_no_data_library_is_imported(puzzle):
    program = (
        f"import sys, ninefold; ninefold.solve_many([{puzzle!r}]); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
