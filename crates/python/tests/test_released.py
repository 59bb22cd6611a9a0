"""Results have the columns that they had in 0.2. `griffe check` holds the names and signatures."""

import ninefold
import pytest

RATING = "status level rating hardest steps guesses note"


@pytest.mark.parametrize(
    ("call", "columns"),
    [
        (ninefold.validate_many, "status note"),
        (ninefold.solve_many, "status solution note"),
        (lambda it: ninefold.solve_many(it, solutions=it), "status solution note expected"),
        (ninefold.count_many, "status count capped note"),
        (ninefold.rate_many, RATING),
        (lambda it: ninefold.rate_many(it, details=True), f"{RATING} clues minimal techniques"),
        (ninefold.explain_many, "status steps note"),
        (ninefold.hint_many, "status steps note"),
        (lambda it: ninefold.audit_many(it, ["r1c9=6"]), "status sound moves note"),
        (ninefold.canonical_many, "status canonical automorphisms note"),
        (ninefold.dedupe, "status same_as note"),
        (ninefold.shuffle_many, "row copy puzzle status note"),
        (
            lambda it: ninefold.shuffle_many(it, solutions=it),
            "row copy puzzle status note solution",
        ),
        (lambda it: ninefold.score_many(it, it), "status answer right blanks note"),
        (lambda it: ninefold.read(it[0].encode()), "line puzzle status solution note"),
        (lambda _: ninefold.generate(seed=1), "puzzle solution clues level"),
    ],
)
def test_a_result_has_the_columns_that_it_had(puzzle, call, columns):
    assert list(call([puzzle])) == columns.split()


def test_a_comparison_has_the_keys_that_it_had(puzzle):
    result = ninefold.compare([puzzle], ["fast", lambda board: None])
    assert " ".join(result.scores[0]) == (
        "solver solved unsolvable gave_up wrong failed trials backtracks "
        "total_seconds median_seconds worst_seconds speed_up"
    )
    assert " ".join(result.disputes[0]) == "label puzzle faults"
    assert " ".join(result.disputes[0]["faults"][0]) == "solver kind text"
