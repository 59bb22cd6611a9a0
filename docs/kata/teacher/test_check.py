"""Proves the net: `python3 teacher/test_check.py`. Each test works on a copy of the kata."""

import csv
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

KATA = Path(__file__).resolve().parent.parent
SOLVER = (KATA / "solver.py").read_text(encoding="utf-8")
FINISHED = (KATA / "teacher" / "finished.py").read_text(encoding="utf-8")

FIRST_CLUE = ('if puzzle[0][0] != "0":', "if False:")
PAST_THE_HEAD = ("if tail.last_node is None:", "if False:")
OBSERVE = "        observe(index, tail.value, passed)\n"

# Each slip: a line of solver.py, what it becomes, and how check.py's complaint starts.
SLIPS = {
    "the first clue is overwritten": (*FIRST_CLUE, "first-clue: trial 1 is r1c1=9 clashes"),
    "no solution crashes": (*PAST_THE_HEAD, "no-digit-fits: crashed: AttributeError"),
    "the first clue may change later": ("head.possible_values.clear()", "pass", "no-solution: "),
    "a given may change later": ("tail.possible_values.clear()", "pass", "first-clue: trial 25"),
    "givens are ignored": ('if board[row][column] != "0":', "if False:", "first-clue: trial"),
    "1 is never tried": ('list("12345678")', 'list("2345678")', "first-clue: trial"),
    "9 is tried twice": ('list("12345678")', 'list("123456789")', "first-clue: trial"),
    "digits go upwards": (".pop()", ".pop(0)", "first-clue: trial"),
    "rows go unchecked": ("is_row_valid(board, row)\n", "True\n", "first-clue: trial"),
    "columns go unchecked": ("and is_column_valid(board, column)", "", "first-clue: trial"),
    "boxes go unchecked": ("and box_index.is_box_valid(board, tail.board_spot)", "", ""),
    "boxes are misnumbered": ("row // 3 * 3 + column // 3", "row // 3 + column // 3", ""),
    "row and column are swapped": (
        "int(board_spot[0]), int(board_spot[1])",
        "int(board_spot[1]), int(board_spot[0])",
        "first-clue: trial",
    ),
    "the copy is shallow": ("copy.deepcopy(puzzle)", "copy.copy(puzzle)", "first-clue: trial"),
    "a spent node stays linked": ("tail.next_node = None", "pass", "first-clue: trial"),
    "the index is not lowered": ("index -= 1", "pass", "first-clue: trial"),
    "it backs up only once": (
        "while not tail.possible_values:",
        "if not tail.possible_values:",
        "first-clue: crashed: IndexError",
    ),
    "it gives up at r1c2": ("if tail.last_node is None:", "if index <= 1:", "back-to-the-start: "),
    "it stops a spot early": ("index == 81", "index == 80", "first-clue: ended with 166 of"),
    "the answer is backwards": (
        "values += node.value",
        "values = node.value + values",
        "first-clue: the answer has 6 at r1c1, not 2",
    ),
    "no solution prints nothing": (' or "unsolvable"', ' or ""', "no-digit-fits: answered nothing"),
    "only one puzzle is read": ("in sys.stdin:", "in [input()]:", "twice: ended with"),
}


def changed(source, line, new_line):
    assert source.count(line) == 1, line
    return source.replace(line, new_line)


class KataTest(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name) / "a class's kata"
        shutil.copytree(KATA, self.folder, ignore=shutil.ignore_patterns("teacher"))

    def check(self, *arguments, code, **files):
        for name, source in files.items():
            (self.folder / f"{name}.py").write_text(source, encoding="utf-8")
        command = [sys.executable, "check.py", "--timeout", "60", *arguments]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual(run.returncode, code, run.stdout + run.stderr)
        return run.stdout + run.stderr

    def test_the_untouched_solver_passes_the_net_but_not_the_change(self):
        said = self.check("--unique", code=1)
        self.assertIn("ok    twice\nFAIL  first-clue --unique: answered a board, not unique", said)

    def test_the_finished_solver_passes_both(self):
        self.assertIn("--unique is right too.", self.check("--unique", code=0, solver=FINISHED))

    def test_every_slip_is_caught(self):
        for slip, (line, new_line, complaint) in SLIPS.items():
            with self.subTest(slip):
                said = self.check(code=1, solver=changed(SOLVER, line, new_line))
                self.assertIn(f"FAIL  {complaint}", said)

    def test_a_change_that_never_looks_for_a_second_solution_is_caught(self):
        lazy = changed(FINISHED, "(puzzle)), 2)", "(puzzle)), 1)")
        said = self.check("--unique", code=1, solver=lazy)
        self.assertIn("FAIL  two-endings --unique: answered unique, not multiple", said)

    def test_a_differing_trial_comes_with_its_board_its_past_and_its_reason(self):
        said = self.check(code=1, solver=changed(SOLVER, "copy.deepcopy", "copy.copy"))
        for line in [
            "r1   2 [5] 4 | 1  .  . | .  .  .\n",
            "trial 25  r1c2=6 clashes\n",
            "expected  r1c2=5 fits\n",
            "found  r1c2=5 clashes\n",
            "The last digit clashed, so r1c2 tries the next one down.\n",
            "No other spot in its row, column or box holds 5, so it fits.\n",
        ]:
            self.assertIn(line, said)

    def test_debugging_output_is_shown_and_is_no_fault(self):
        debugging = (
            '        print("".join(map("".join, board)))\n'
            '        print("at", index, "\\x1b[2J")\n'
            '        print("psst", file=sys.stderr)\n'
        )
        said = self.check(code=0, solver=changed(SOLVER, OBSERVE, OBSERVE + debugging))
        self.assertIn("| after trial 167: at 80 ?[2J\n", said)
        self.assertIn("| psst\n", said)

    def test_an_answer_may_be_worded_loosely_but_an_exact_one_comes_first(self):
        line = 'print(solve(puzzle) or "unsolvable", flush=True)'
        loose = changed(SOLVER, line, 'print("answer:", solve(puzzle) or "No solution.")')
        self.check(code=0, solver=loose)
        chatty = changed(SOLVER, line, f"{line}; print(None)")
        said = self.check("--puzzle", "ordinary", code=0, solver=chatty)
        self.assertIn("You printed:\n      | after trial 1370: None\n\n", said)

    def test_a_crash_or_a_hang_costs_only_that_student_and_that_puzzle(self):
        hang = "        while line.startswith('.123'): print('spinning')\n        digits ="
        files = {
            "crash": changed(SOLVER, *PAST_THE_HEAD),
            "hang": changed(SOLVER, "        digits =", hang),
            "typo": "def",
            "=good": FINISHED,
        }
        names = [f"{name}.py" for name in files]
        said = self.check(*names, "--timeout", "8", "--csv", "marks.csv", code=1, **files)
        with open(self.folder / "marks.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.reader(file))
        self.assertEqual(
            [row[:3] for row in rows],
            [
                ["student", "result", "net"],
                ["crash.py", "fail", "11 of 13"],
                ["hang.py", "fail", "12 of 13"],
                ["typo.py", "fail", "0 of 13"],
                ["'=good.py", "pass", "13 of 13"],
            ],
        )
        self.assertEqual(rows[2][3], "no-digit-fits: still running after 8 s")
        self.assertIn("first-clue: crashed: SyntaxError", said)

    def test_a_file_named_like_a_module_costs_nobody(self):
        (self.folder / "class").mkdir()
        files = {"class/ann": SOLVER, "class/copy": SOLVER}
        self.check("class/*.py", "--puzzle", "no-blank", code=0, **files)

    def test_a_line_that_is_nearly_right_is_named(self):
        joined = changed(SOLVER, OBSERVE, '        print(index, end=" ")\n' + OBSERVE)
        self.assertIn("a trial must be alone on its line", self.check(code=1, solver=joined))
        shouted = changed(FINISHED, '"unique", "multiple"', '"Unique", "multiple"')
        said = self.check("--unique", "--puzzle", "no-blank", code=1, solver=shouted)
        self.assertIn("its last line, 'Unique', is not an answer", said)

    def test_a_change_that_does_not_stop_at_two_solutions_is_caught(self):
        greedy = changed(FINISHED, "(puzzle)), 2)", "(puzzle)), None)")
        said = self.check("--unique", code=1, solver=greedy)
        self.assertIn("FAIL  two-endings --unique: crashed: IndexError", said)

    def test_any_command_can_be_checked(self):
        replay = "sh -c 'cat trials/ordinary.txt'"
        self.check("--command", replay, "--puzzle", "ordinary", code=0)
        self.check("--command", "cat", "trials/no-blank.txt", "--puzzle", "no-blank", code=0)
        self.assertIn("there is no command nothing", self.check("--command", "nothing", code=2))

    def test_a_slip_in_the_arguments_loses_nothing(self):
        self.assertIn("there is no file nobody.py", self.check("nobody.py", code=2))
        self.assertIn("would overwrite solver.py", self.check("--csv", "solver.py", code=2))
        self.assertIn("net is a folder", self.check("net", code=2))
        self.assertIn("no folder for no/marks.csv", self.check("--csv", "no/marks.csv", code=2))


if __name__ == "__main__":
    unittest.main()
