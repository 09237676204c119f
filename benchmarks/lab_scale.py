"""How `duelo simulate` scales: with jobs, and with the number of campaigns.

Run it on an idle machine with two cores or more: python benchmarks/lab_scale.py [speed] [memory]
"""

import os
import subprocess
import sys
import tempfile
import time


def simulate(games: int, size: int, jobs: int) -> tuple[float, float]:
    """The seconds that a whole run takes, and the peak megabytes of its largest process."""
    with tempfile.TemporaryDirectory() as folder:
        flags = f"--games {games} --size {size} --jobs {jobs} --json".split()
        command = [sys.executable, "-m", "duelo", "simulate", *flags, "--out", folder]
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
            _, status, usage = os.wait4(run.pid, 0)
        assert status == 0
        return time.perf_counter() - began, usage.ru_maxrss / 1024


def speed() -> None:
    games = 500
    one, two = (simulate(games, 8, jobs)[0] for jobs in (1, 2))
    print(f"8×8, iluminado: {games / one:.1f} campaigns a second on one core")
    print(f"two jobs are {one / two:.2f} times as fast as one")


def memory() -> None:
    few, many = (simulate(games, 5, 1)[1] for games in (1_000, 10_000))
    print(f"5×5: {few:.0f} MB for 1,000 campaigns, {many:.0f} MB for 10,000 ({many / few:.2f}×)")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["speed", "memory"]:
        {"speed": speed, "memory": memory}[part]()
