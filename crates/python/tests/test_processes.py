"""Long calls beside other threads, under Ctrl-C, in a forked worker and on a cluster."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading

import dask.dataframe as dd
import ninefold
import pandas as pd
import pytest
from dask.distributed import Client, LocalCluster

# Only a call that never stops takes this long.
PATIENCE = 120
HARD = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
# Pencil marks that are slow to refute. Each L allows only 1 to 4, and each H only 5 to 9.
PATTERN = ".H.....H.L.L...L.....H.H...L...L...L...H.H.H.....L.L...H.....H...L.......H.H.H..."
MARKS = "".join({"L": "1234.....", "H": "....56789", ".": "123456789"}[it] for it in PATTERN)


@pytest.mark.parametrize(
    "call",
    [
        "rate_many([HARD] * 10**7)",
        "count('.' * 81, limit=10**15)",
        "count_many(['.' * 81] * 10**5, threads=1)",
        "generate(10**9)",
        "generate(10**9, level='extreme')",
        "shuffle_many(['.' * 81], 10**12)",
        "compare([HARD] * 10**6)",
        "compare([HARD], ['fast', lambda board: time.sleep(10**6)])",
        "compare([HARD] * 9, ['fast', lambda board: time.sleep(10**6)], threads=2)",
        "compare([IMPOSSIBLE], ['cursor', lambda board: None], max_trials=10**15)",
        "compare([IMPOSSIBLE] * 9, [lambda board: None, 'legacy'], max_trials=10**15, threads=2)",
        "solve_many([MARKS] * 1000)",
        "score_many([HARD] * 10**4, ['r1c1 is 5. ' * 10**4] * 10**4)",
        "solve(MARKS)",
        "count(MARKS)",
        "rate(MARKS)",
        "explain(MARKS)",
        "audit(MARKS, 'r1c1=1')",
        "solve_many(itertools.repeat(HARD))",
        "read(f'/dev/fd/{os.pipe()[0]}')",
        "read(open(os.pipe()[0]))",
        "read(os.mkfifo('fifo') or 'fifo')",
    ],
)
def test_ctrl_c_stops_a_long_call_at_once(call, tmp_path):
    # The timer's thread can send the signal only if the call has released the GIL. An iterator
    # is read with the GIL, but Python's own loop hands that over.
    # Other load inflates the clock's time, and many threads the CPU's, so the lesser counts.
    program = f"""
import itertools, os, signal, threading, time, ninefold
HARD, IMPOSSIBLE, MARKS = {HARD, IMPOSSIBLE, MARKS}
def interrupt():
    global signalled
    signalled = time.process_time(), time.monotonic()
    os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, interrupt).start()
try:
    ninefold.{call}
except KeyboardInterrupt:
    print(min(time.process_time() - signalled[0], time.monotonic() - signalled[1]))
    raise"""
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == -signal.SIGINT, done.stderr
    assert done.stderr.endswith("KeyboardInterrupt\n")
    assert f"in {call.split('(')[0]}\n" in done.stderr
    assert float(done.stdout) < 1


def test_a_fifo_can_be_written_by_another_thread_while_it_is_read(puzzle, tmp_path):
    fifo = tmp_path / "fifo"
    os.mkfifo(fifo)
    writer = threading.Timer(0.1, fifo.write_text, [puzzle])
    writer.start()
    assert ninefold.read(fifo)["puzzle"] == [puzzle]
    writer.join()


def test_python_threads_may_call_at_once(corpus):
    results = []
    threads = [
        threading.Thread(target=lambda: results.append(ninefold.rate_many(corpus)))
        for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == [ninefold.rate_many(corpus, 1)] * 4


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_worker_can_use_threads_after_its_parent_has(corpus):
    expected = ninefold.solve_many(corpus, 4)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert (
            pool.starmap_async(ninefold.solve_many, [(corpus, 4)] * 2).get(PATIENCE)
            == [expected] * 2
        )


def test_the_manuals_dask_job_gives_on_two_processes_what_one_machine_does(
    root, corpus, tmp_path, monkeypatch
):
    puzzles = [*corpus, None, "." * 81]
    (tmp_path / "puzzles").mkdir()
    for part, rows in enumerate((slice(0, 40), slice(40, 100), slice(100, None))):
        frame = pd.DataFrame({"id": range(102), "puzzle": puzzles})[rows]
        frame.to_parquet(tmp_path / f"puzzles/{part}.parquet", index=False)
    job = (root / "docs/python.md").read_text().split("```python\n")[1].split("```")[0]

    monkeypatch.chdir(tmp_path)
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with LocalCluster(processes=True, **options) as cluster, Client(cluster):
        exec(job, {"__name__": "__main__"})
        rated = dd.read_parquet("rated").compute().sort_values("id")

    for name, values in ninefold.rate_many(puzzles).items():
        assert [None if pd.isna(it) else it for it in rated[name]] == values
