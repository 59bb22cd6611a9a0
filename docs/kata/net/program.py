"""One start of a student's program. It is not sandboxed, only timed and stopped."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

# A program that prints for ever must not fill the memory.
LONGEST_LINE = 1_000
LINES_KEPT = 10_000


class Program:
    """Use it in a `with`, which ends the program and whatever that started."""

    def __init__(self, command: list[str], puzzles: str, seconds: float) -> None:
        self.errors: deque[str] = deque(maxlen=LINES_KEPT)
        self.timed_out = False
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # Unbuffered, the lines that it printed just before a hang are not lost.
            env={**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
        )
        self.timer = threading.Timer(seconds, self.time_out)
        self.timer.start()
        self.listener = threading.Thread(target=self.listen, daemon=True)
        self.listener.start()
        assert self.process.stdin
        # It may have crashed already, which is found out later.
        with suppress(OSError), self.process.stdin as stdin:
            stdin.write(puzzles.encode())

    def __enter__(self) -> Program:
        return self

    def __exit__(self, *_: object) -> None:
        self.timer.cancel()
        self.kill()
        self.process.wait()
        self.listener.join(timeout=1)
        assert self.process.stdout
        self.process.stdout.close()

    def output(self) -> Iterator[str]:
        assert self.process.stdout
        return lines(self.process.stdout)

    def listen(self) -> None:
        assert self.process.stderr
        with self.process.stderr as stderr:
            self.errors.extend(lines(stderr))

    def time_out(self) -> None:
        self.timed_out = True
        self.kill()

    def kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self.process.kill()
            else:
                os.killpg(self.process.pid, signal.SIGKILL)


def lines(stream: IO[bytes]) -> Iterator[str]:
    while line := stream.readline(LONGEST_LINE):
        yield line.decode(errors="replace").rstrip()
