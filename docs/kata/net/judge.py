"""Holds a program to one case."""

from __future__ import annotations

import re
from collections import deque
from dataclasses import dataclass, field

from .cases import Case
from .program import LINES_KEPT, Program
from .search import name

TRIAL = re.compile(r"r\d+c\d+=\S* (fits|clashes)")
ANSWER = re.compile(r"[\d.]{81}|unsolvable|unique|multiple")
# The looser answers that `ninefold compare` takes too.
BOARD_AMONG_WORDS = re.compile(r"(?<![^\s,;:])[1-9]{81}(?![^\s,;:])")
NO_SOLUTION = re.compile(r"^none$|unsolvable|no solution", re.IGNORECASE)


@dataclass
class Result:
    case: Case
    # Whether this was a check of the change request, where only the last word counts.
    is_change: bool
    # What went wrong, in a line. It is empty if nothing did.
    fault: str = ""
    # How many trials were right, and the trial or the answer that came next.
    matched: int = 0
    found: str = ""
    # The student's own lines, each after the number of trials that came before it.
    printed: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=LINES_KEPT))
    errors: list[str] = field(default_factory=list)

    @property
    def trials(self) -> list[str]:
        return [] if self.is_change else self.case.trials * self.case.times

    @property
    def expected(self) -> str:
        """What should follow the trials that were right."""
        if self.matched < len(self.trials):
            return self.trials[self.matched]
        return self.case.verdict if self.is_change else self.case.answer


def judge(command: list[str], case: Case, is_change: bool, seconds: float) -> Result:
    result = Result(case, is_change)
    command = [*command, "--unique"] if is_change else command
    try:
        program = Program(command, f"{case.puzzle}\n" * case.times, seconds)
    except OSError as error:
        result.fault = f"could not start {command[0]}: {error.strerror}"
        result.fault += "; unless it ends in .py, it may need --command"
        return result
    with program:
        strayed = follow(program, result)
        code = 0 if strayed else program.process.wait()
    result.errors = list(program.errors)

    if strayed:
        result.fault = f"trial {result.matched + 1} is {result.found}, not {wanted(result)}"
    elif program.timed_out:
        result.fault = f"still running after {seconds:g} s"
    elif code != 0:
        last_words = [line.strip() for line in result.errors if line] or [f"exit code {code}"]
        result.fault = f"crashed: {last_words[-1]}"
    elif result.matched < len(result.trials):
        result.fault = f"ended with {result.matched} of its {len(result.trials)} trials made"
        if any(TRIAL.search(line) for _, line in result.printed):
            result.fault += "; a trial must be alone on its line"
    elif not result.found and result.printed and result.printed[-1][1]:
        result.fault = f"its last line, {result.printed[-1][1][:40]!r}, is not an answer"
    elif result.found != result.expected:
        result.fault = wrong_answer(result.found, result.expected)
    return result


def follow(program: Program, result: Result) -> bool:
    """Reads until a trial differs, and says whether one did."""
    trials = result.trials
    for line in program.output():
        if not TRIAL.fullmatch(line):
            result.printed.append((result.matched, line))
        elif not result.is_change:
            if trials[result.matched : result.matched + 1] != [line]:
                result.found = line
                return True
            result.matched += 1
    take_answer(result)
    return False


def take_answer(result: Result) -> None:
    """Finds the answer among the student's own lines, some of which may be boards as well.

    It is the last one after the last trial, and a line that is only an answer comes first.
    """
    ending = [line for trials, line in reversed(result.printed) if trials == result.matched]
    lines = [*filter(ANSWER.fullmatch, ending), *filter(answer_in, ending)]
    if lines:
        result.found = answer_in(lines[0])
        result.printed = deque(it for it in result.printed if it[1] != lines[0])


def answer_in(line: str) -> str:
    if ANSWER.fullmatch(line):
        return line
    if NO_SOLUTION.search(line):
        return "unsolvable"
    return "".join(BOARD_AMONG_WORDS.findall(line)[-1:])


def wanted(result: Result) -> str:
    return result.expected if result.matched < len(result.trials) else "the end of the search"


def wrong_answer(found: str, expected: str) -> str:
    if len(found) == len(expected) == 81:
        spot = next(spot for spot in range(81) if found[spot] != expected[spot])
        return f"the answer has {found[spot]} at {name(spot)}, not {expected[spot]}"
    found, expected = ("a board" if len(it) == 81 else it or "nothing" for it in (found, expected))
    return f"answered {found}, not {expected}"
