"""A model's replies get their true marks, however they are held."""

import json

import ninefold
import pandas as pd
import polars as pl
import pytest


def test_each_sample_reply_gets_its_true_status(root):
    rows = list(map(json.loads, (root / "fixtures/replies.jsonl").read_text().splitlines()))
    puzzles, replies, truths = ([it[key] for it in rows] for key in ("puzzle", "reply", "truth"))
    assert len(rows) == 14
    assert ninefold.score_many(puzzles, replies)["status"] == truths
    assert [ninefold.score(*pair).status for pair in zip(puzzles, replies, strict=True)] == truths


@pytest.mark.parametrize(
    "column",
    [
        list,
        pd.Series,
        pl.Series,
        lambda it: pl.Series(it).to_arrow(),
        lambda it: pl.Series(it).to_pandas(),
        lambda it: [chat[-1] for chat in it],
    ],
)
def test_a_chat_is_marked_by_the_models_last_turn(puzzle, solution, column):
    def chat(question, reply):
        return [{"role": "user", "content": question}, {"role": "assistant", "content": reply}]

    chats = [chat(puzzle, f"It is {solution}."), chat(solution, "No idea"), chat(solution, puzzle)]
    statuses = ninefold.score_many([puzzle] * 3, column(chats))["status"]
    assert statuses == ["correct", "unreadable", "incomplete"]


def test_a_message_may_hold_what_json_cannot(puzzle, solution):
    message = {"reasoning_content": solution, "content": "No idea", "p": float("nan"), 7: object()}
    assert ninefold.score(puzzle, message).status == "unreadable"
