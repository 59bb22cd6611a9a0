"""The command that the package installs."""

import signal
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("at_start", "code"), [(signal.SIG_IGN, 0), (signal.SIG_DFL, -signal.SIGINT)]
)
def test_ctrl_c_ends_it_unless_it_was_ignored_at_the_start(puzzle, at_start, code):
    with subprocess.Popen(
        [sys.executable, "-m", "ninefold", "solve", "--layout", "rows", "--format", "line"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, at_start),
    ) as command:
        print(puzzle, file=command.stdin, flush=True)
        assert command.stdout.readline().startswith("489")
        command.send_signal(signal.SIGINT)
    assert command.returncode == code
