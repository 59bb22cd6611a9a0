"""Checks that a solver makes the same trials as the original. README.md is the handout.

It runs the code that you give it as you, with no sandbox. That code can do all that you can.
"""

from __future__ import annotations

import argparse
import csv
import glob
import io
import os
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from net.cases import KATA, Case, read_cases
from net.judge import Result, judge
from net.report import explain, own_output

EXAMPLES = """examples:
  python3 check.py                       check solver.py
  python3 check.py --unique              and the change request too
  python3 check.py submissions/*.py --unique --csv marks.csv
  python3 check.py --command node submissions/*.js
  python3 check.py --command 'java -cp build Solver'

The exit code is 0 if all passed, 1 if any failed, and 2 if it could not check."""


def parse_arguments(cases: list[Case]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=EXAMPLES, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="the solver to check, or several for a row each")
    add("--unique", action="store_true", help="check the change request too")
    add(
        "--puzzle",
        metavar="NAME",
        choices=[case.name for case in cases],
        help="check only this one, and show all of your own output",
    )
    add("--csv", metavar="OUT", help="write the rows to this file too")
    add(
        "--command",
        type=partial(shlex.split, posix=os.name != "nt"),
        help="what runs a FILE, which follows it or takes the place of {}",
    )
    add("--timeout", type=float, default=5, metavar="SECONDS", help="for a puzzle (default: 5)")
    arguments = parser.parse_intermixed_args()

    # Windows leaves a * for the program to expand.
    found = (
        [it] if os.path.exists(it) else sorted(glob.glob(it)) or [it] for it in arguments.files
    )
    arguments.files = [file for files in found for file in files]
    for file in arguments.files:
        if os.path.isdir(file) and not arguments.command:
            parser.error(f"{file} is a folder; try {os.path.join(file, '*.py')}")
        if not os.path.exists(file):
            parser.error(f"there is no file {file}")
    starter = (arguments.command or ["{}"])[0]
    if "{}" not in starter and not shutil.which(starter):
        parser.error(f"there is no command {starter}")
    if not 0 < arguments.timeout <= 3600:
        parser.error("--timeout must be above 0, and at most 3600")
    if arguments.csv and not arguments.csv.lower().endswith(".csv"):
        parser.error(f"--csv would overwrite {arguments.csv}; give it a name that ends in .csv")
    if arguments.csv and not os.path.isdir(os.path.dirname(arguments.csv) or "."):
        parser.error(f"there is no folder for {arguments.csv}")
    return arguments


def programs(files: list[str], command: list[str] | None) -> dict[str, list[str]]:
    """Each student's name, and the command that starts their solver."""
    if not files and command:
        return {" ".join(command): command}
    if not files:
        return {"solver.py": [sys.executable, str(KATA / "solver.py")]}
    return {file: command_for(file, command, len(files) > 1) for file in files}


def command_for(file: str, command: list[str] | None, is_class: bool) -> list[str]:
    path = os.path.abspath(file)
    if not command:
        # Isolated, it imports nothing from its own folder, where a student may have a copy.py.
        python = [sys.executable, "-I", "-u", "-X", "utf8"] if is_class else [sys.executable]
        return [*python, path] if file.lower().endswith(".py") else [path]
    filled = [word.replace("{}", path) for word in command]
    return filled if filled != command else [*command, path]


def check_one(command: list[str], cases: list[Case], arguments: argparse.Namespace) -> bool:
    """Stops at the first puzzle that fails, and explains it."""
    for is_change in [False, True] if arguments.unique else [False]:
        for case in cases:
            result = judge(command, case, is_change, arguments.timeout)
            say(f"FAIL  {headline(result)}" if result.fault else f"ok    {title(result)}")
            if result.fault:
                say("", *explain(result), "", indent=6)
            most = None if arguments.puzzle else 15 if result.fault else 3
            say(*own_output(result, most), indent=6)
            if result.fault:
                return False
    say("", "The trials and the answers are the original's.")
    say("--unique is right too." if arguments.unique else "Add --unique for the change request.")
    return True


def check_class(
    students: dict[str, list[str]], cases: list[Case], arguments: argparse.Namespace
) -> list[list[str]]:
    """Prints a row for each student as it is ready. Every puzzle is run, whatever came before."""
    parts = {"net": False, "unique": True} if arguments.unique else {"net": False}
    width = max(map(len, ["student", *students]))
    rows: list[list[str]] = []

    def add(student: str, *cells: str) -> None:
        rows.append([student, *cells])
        say("  ".join([student.ljust(width), *(cell.ljust(8) for cell in cells)]).rstrip())

    add("student", "result", *parts, "reason")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for student, command in students.items():
            scores, faults = [], []
            for is_change in parts.values():
                run = partial(judge, command, is_change=is_change, seconds=arguments.timeout)
                failed = [headline(result) for result in pool.map(run, cases) if result.fault]
                # A spreadsheet would take 12/13 for a date.
                scores.append(f"{len(cases) - len(failed)} of {len(cases)}")
                faults += failed
            add(student, "fail" if faults else "pass", *scores, faults[0] if faults else "")
    return rows


def title(result: Result) -> str:
    return result.case.name + (" --unique" if result.is_change else "")


def headline(result: Result) -> str:
    return f"{title(result)}: {result.fault}"


def harmless(text: str) -> str:
    """A student's text must not steer the terminal."""
    return "".join(it if it.isprintable() else "?" for it in text.expandtabs())


def say(*lines: str, indent: int = 0) -> None:
    for line in lines:
        print((" " * indent + harmless(line)).rstrip(), flush=True)


def write_csv(path: str, rows: list[list[str]]) -> None:
    def as_text(cell: str) -> str:
        """A spreadsheet would run a cell that starts like a formula."""
        return "'" * cell.startswith(("=", "+", "-", "@")) + harmless(cell)

    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(map(as_text, row) for row in rows)


def main() -> bool:
    cases = read_cases()
    arguments = parse_arguments(cases)
    cases = [case for case in cases if arguments.puzzle in (None, case.name)]
    students = programs(arguments.files, arguments.command)
    if len(students) == 1 and not arguments.csv:
        return check_one(next(iter(students.values())), cases, arguments)
    rows = check_class(students, cases, arguments)
    if arguments.csv:
        write_csv(arguments.csv, rows)
    return all(row[1] == "pass" for row in rows[1:])


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        sys.exit(0 if main() else 1)
    except OSError as error:
        print(f"check.py: error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
