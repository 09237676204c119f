"""How long a review of a 300-move campaign on 20×20 takes on one core. The limit is 45 s.

    python benchmarks/review_speed.py

It counts CPU time, with a mind that has seen none of the positions. The status is 1 over the limit.
"""

import sys
import time
from itertools import count

from duelo import Campaign, Oracle, Phase, Ruleset, load_mind
from duelo._study.review import review

MOVES, LIMIT_SECONDS = 300, 45


def long_campaign() -> Campaign:
    """The first 300 moves of the first seed that lasts so long."""
    mind = load_mind()
    for seed in count(1):
        campaign = Campaign.start(Ruleset(size=20), white=Oracle(), black=Oracle(), seed=seed)
        while campaign.phase is Phase.PLAYING and len(campaign.turns) < MOVES:
            campaign = campaign.consult(mind)
        if len(campaign.turns) == MOVES:
            break
    return campaign


def main() -> int:
    campaign, mind = long_campaign(), load_mind()
    started = time.process_time()
    found = mind.finish(review(campaign.game, mind, campaign))
    seconds = time.process_time() - started
    print(f"{MOVES} moves, {len(found.mistakes)} mistakes listed, {seconds:.1f} s of CPU")
    print(f"{seconds / LIMIT_SECONDS:.0%} of the limit (weights {mind.weights})")
    return int(seconds > LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
