"""The `ninefold` command, which is also `python -m ninefold`."""

import glob
import os
import signal
import sys

from ninefold import _native


def main() -> int:
    """Run the command, and give its exit code."""
    # Python's own handler would wait for the command to return. If Ctrl-C is being ignored, as in
    # a background job, there is no such handler.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    arguments = sys.argv[1:]
    if os.name == "nt":
        # A Windows shell leaves `*.csv` for the program to expand.
        arguments = [name for word in arguments for name in sorted(glob.glob(word)) or [word]]
    return _native.main(["ninefold", *arguments])


if __name__ == "__main__":
    sys.exit(main())
