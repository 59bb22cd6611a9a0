"""The puzzles, and what the original solver does with each."""

from __future__ import annotations

import csv
from dataclasses import dataclass, replace
from pathlib import Path

KATA = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Case:
    name: str
    shows: str
    puzzle: str
    trials: list[str]
    answer: str
    verdict: str
    # How often the puzzle is given to one start of the program.
    times: int = 1


def read_cases() -> list[Case]:
    with open(KATA / "puzzles.csv", newline="", encoding="utf-8-sig") as file:
        cases = [read_case(row) for row in csv.DictReader(file)]
    shows = "one puzzle twice, so that nothing may be left over from the first search"
    return [*cases, replace(cases[0], name="twice", shows=shows, times=2)]


def read_case(row: dict[str, str]) -> Case:
    recording = KATA / "trials" / f"{row['name']}.txt"
    *trials, answer = recording.read_text(encoding="utf-8").splitlines()
    return Case(row["name"], row["shows"], row["puzzle"], trials, answer, row["verdict"])
