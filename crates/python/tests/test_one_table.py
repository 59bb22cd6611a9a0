"""Every job gives one table in the shell and in Python: for boards, positions and bad rows."""

import json
import subprocess
import sys

import ninefold
import pytest

# The command also says where a record stands, and shows it.
PLACE = ("index", "line", "puzzle")


@pytest.fixture(scope="module")
def records(puzzle, solution):
    def game(entered, struck=""):
        return f":0000:x:+{entered}{puzzle[1:]}:{struck}::"

    marks = "".join("".join(d if cell in (".", d) else "." for d in "123456789") for cell in puzzle)
    boards = [puzzle, puzzle[::-1], solution, "." * 81, "9" + puzzle[1:], "8" + puzzle[1:]]
    positions = [game(4), game(9), game(8), game(4, "913"), marks]
    return [*boards, *positions, puzzle[1:], puzzle[:-1] + "q", puzzle]


@pytest.fixture
def shell(tmp_path):
    """Run a command on a file of these rows, and give its own rows with flags named as Python's."""

    def run(command, *flags, **columns):
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        (tmp_path / "in.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        arguments = [command, "in.jsonl", *map(str, flags), "--format", "jsonl"]
        done = subprocess.run(
            [sys.executable, "-m", "ninefold", *arguments],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode in (0, 1), done.stderr
        return [json.loads(line.replace(" --", " ")) for line in done.stdout.splitlines()]

    return run


def rows(result):
    """Give the rows of a result as JSON has them, where an empty note is null."""
    cells = ([None if it == "" else it for it in column] for column in result.values())
    return [dict(zip(result, row, strict=True)) for row in zip(*cells, strict=True)]


def without(names, table):
    return [{name: it for name, it in row.items() if name not in names} for row in table]


@pytest.mark.parametrize(
    ("command", "call"),
    [
        ("validate", ninefold.validate_many),
        ("count --limit 1500", lambda it: ninefold.count_many(it, limit=1500)),
        ("rate", ninefold.rate_many),
        ("rate --details", lambda it: ninefold.rate_many(it, details=True)),
        ("canonical", ninefold.canonical_many),
    ],
)
def test_a_row_for_each_record(shell, records, command, call):
    theirs = shell(*command.split(), puzzle=records)
    assert rows(call(records)) == without(PLACE, theirs)
    assert theirs[-2]["status"] == "malformed"


def test_solve(shell, records, solution):
    solutions = [solution] * len(records)
    ours = rows(ninefold.solve_many(records, solutions=solutions))
    assert ours == without(PLACE, shell("solve", puzzle=records, solution=solutions))
    assert ours[7]["note"].startswith("r1c1=9 is wrong")


def test_score(shell, records, puzzle, solution):
    replies = ([solution, f"It is {solution[:-1]}9.", puzzle, "no idea", ""] * 3)[: len(records)]
    theirs = shell("score", "--answer-column", "reply", puzzle=records, reply=replies)
    assert rows(ninefold.score_many(records, replies)) == without(PLACE, theirs)


def test_shuffle(shell, records, solution):
    solutions = [solution] * len(records)
    theirs = shell("shuffle", "--copies", 2, "--seed", 5, puzzle=records, solution=solutions)
    for row in theirs:
        row["row"] = row["index"] - 1
        row["puzzle"] = None if row["status"] == "malformed" else row["puzzle"]
    ours = ninefold.shuffle_many(records, 2, seed=5, solutions=solutions)
    assert rows(ours) == without(("index", "line"), theirs)


def test_dedupe(shell, records):
    theirs = shell("dedupe", "--only", "new,duplicate,malformed", puzzle=records)
    for row in theirs:
        if row["same_as"]:
            # Python's values stand on no line.
            _, _, rest = row["note"].partition("; ")
            row.update(same_as=int(row["same_as"]) - 1, note=rest or None)
    assert rows(ninefold.dedupe(records)) == without(PLACE, theirs)


@pytest.mark.parametrize(
    ("flags", "call"), [((), ninefold.explain_many), (("--hint",), ninefold.hint_many)]
)
def test_explain(shell, records, flags, call):
    theirs = shell("explain", *flags, puzzle=records)
    for index, row in enumerate(rows(call(records)), 1):
        own = [it for it in theirs if it["index"] == index]
        steps = [it for it in without((*PLACE, "status"), own) if it["technique"]]
        assert without(("_origin",), map(vars, row["steps"])) == steps
        assert {it["status"] for it in own} == {row["status"]}
        if not steps:
            assert [it["text"] for it in own] == [row["note"]]


def test_nudge(shell, records):
    theirs = shell("explain", "--nudge", puzzle=records)
    assert rows(ninefold.nudge_many(records)) == without(PLACE, theirs)


def test_audit_tells_a_route_from_a_grid_by_one_rule(shell, tmp_path, puzzle, solution):
    zeros = puzzle.replace(".", "0")
    thirds = [
        " ".join(zeros[at : at + 3] for at in range(row, row + 9, 3)) for row in range(0, 81, 9)
    ]
    games = [
        "r1c9=6 r1c1=9 r1c1<>4",
        f"r1c9=6\nr1c1=4\n{solution}",
        "\n".join(["4" + thirds[0][1:], *thirds[1:]]),
        "8" + puzzle[1:],
    ]
    for game in games:
        (tmp_path / "game.txt").write_text(game)
        moves = [{**vars(it), "note": it.note or None} for it in ninefold.audit(puzzle, game).moves]
        theirs = shell("audit", "game.txt", puzzle=[puzzle])
        assert moves
        assert without(("line",), moves) == without(("line",), theirs)
