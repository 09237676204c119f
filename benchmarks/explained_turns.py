"""How long does an intuition turn take with its explanation? The target is 100 ms at p95.

    python benchmarks/explained_turns.py [--size 20] [--games 2] [--seed 0]

It measures processor time, over whole campaigns between two Iluminados. The status is 1 on a miss.
"""

import argparse
import sys
import time
from statistics import median, quantiles

from duelo import Campaign, Oracle, Ruleset, load_mind
from duelo._campaign import Phase

TARGET_MS = 100


def turn_times(size: int, seeds: range, *, explain: bool) -> list[float]:
    """Each turn's milliseconds, with a mind that has seen none of the positions."""
    mind, times = load_mind(), []
    for seed in seeds:
        campaign = Campaign.start(Ruleset(size=size), white=Oracle(), black=Oracle(), seed=seed)
        while campaign.phase is Phase.PLAYING:
            began = time.process_time()
            campaign = campaign.consult(mind, explain=explain)
            times.append(1000 * (time.process_time() - began))
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=20)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for name, explain in (("plain", False), ("explained", True)):
        times = turn_times(args.size, range(args.seed, args.seed + args.games), explain=explain)
        slow = quantiles(times, n=20)[-1]
        print(
            f"{name}: {len(times)} turns, median {median(times):.0f} ms,"
            f" 95th percentile {slow:.0f} ms, longest {max(times):.0f} ms"
        )
    return 0 if slow <= TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
