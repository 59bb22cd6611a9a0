"""Results pickle and draw themselves, and `compare` takes a function."""

import gc
import pickle
import weakref
from xml.etree import ElementTree

import ninefold
import pandas as pd
import pytest


def test_results_and_errors_pickle(puzzle, solution):
    results = [
        *(
            call(puzzle)
            for call in (ninefold.solve, ninefold.validate, ninefold.count, ninefold.rate)
        ),
        *(call(puzzle) for call in (ninefold.explain, ninefold.canonical, ninefold.shuffle)),
        ninefold.audit(puzzle, "r1c9=6"),
        ninefold.score(puzzle, solution),
        ninefold.compare([puzzle], ["cursor", "fast"]),
        ninefold.hint_many([puzzle]),
    ]
    copies = pickle.loads(pickle.dumps(results))
    assert copies == results
    assert isinstance(copies[0].solution, ninefold.Board)
    assert (
        pickle.loads(pickle.dumps(ninefold.ImproperError("multiple", "why"))).status == "multiple"
    )


def test_columns_make_a_frame(puzzle):
    calls = (
        ninefold.solve_many,
        ninefold.rate_many,
        ninefold.hint_many,
        ninefold.dedupe,
        ninefold.shuffle_many,
    )
    assert [len(pd.DataFrame(call([puzzle, None]))) for call in calls] == [2] * len(calls)


def picture(value):
    return ElementTree.fromstring(f"<div>{value._repr_html_()}</div>").find("{*}svg")


def test_a_board_draws_its_digits(puzzle, solution):
    assert "".join(picture(ninefold.solve(puzzle)).itertext()) == solution
    assert "".join(picture(ninefold.Board(puzzle)).itertext()) == puzzle.replace(".", "")


def test_a_step_draws_what_it_eliminates():
    (puzzle,) = ninefold.generate(seed=1, technique="x-wing")["puzzle"]
    explanation = ninefold.explain(puzzle)
    step = pickle.loads(
        pickle.dumps(next(it for it in explanation.steps if it.technique == "x-wing"))
    )
    struck = picture(step).findall("{*}text[@text-decoration='line-through']")
    assert [mark.text for mark in struck] == [move[-1] for move in step.eliminations]
    assert picture(explanation).get("aria-label") == puzzle


def test_a_function_is_held_to_the_other_solvers(corpus):
    def right(board):
        return ninefold.solve(board).solution.rows()

    result = ninefold.compare([*corpus[:5], None], ["fast", right])
    assert result.agree
    assert [(it["solver"], it["solved"]) for it in result.scores] == [("fast", 5), ("right", 5)]


@pytest.mark.parametrize(("answer", "kind"), [("123456789" * 9, "wrong"), (None, "missed")])
def test_a_wrong_function_is_named(corpus, answer, kind):
    result = ninefold.compare(corpus[:3], ["fast", lambda board: answer])
    assert not result.agree
    assert [(it["solver"], it["kind"]) for it in result.disputes[2]["faults"]] == [
        ("solver-2", kind)
    ]


def test_a_broken_function_raises(corpus):
    with pytest.raises(ZeroDivisionError):
        ninefold.compare(corpus, ["fast", lambda board: 1 / 0])
    with pytest.raises(ninefold.MalformedError, match="is not a board: a grid has 9 rows, not 1"):
        ninefold.compare(corpus, ["fast", lambda board: [[1, 2]]])


def test_a_function_is_freed_after_its_comparison(puzzle, solution):
    def mine(board):
        return solution

    assert ninefold.compare([puzzle], ["fast", mine], threads=2).agree
    reference = weakref.ref(mine)
    del mine
    gc.collect()
    assert reference() is None


def test_a_nudge_names_a_mistake_and_refuses_an_improper_puzzle(puzzle, solution):
    nudge = ninefold.nudge(puzzle, start="9" + puzzle[1:], techniques=["naked-single"])
    assert (nudge.status, nudge.mistakes, nudge.where) == ("unsolvable", ["r1c1"], "r1c9")
    assert str(nudge).startswith("Mistake: r1c1=9 is wrong.")
    assert ninefold.nudge(solution).technique is None
    with pytest.raises(ninefold.ImproperError):
        ninefold.nudge("." * 81)
    with pytest.raises(ninefold.MalformedError):
        ninefold.nudge(puzzle[1:])
