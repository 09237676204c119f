"""How soon the study board shows its first candidates on 20×20, and stores a move.

    python benchmarks/study_board.py [--positions N] [--seed S] [--deeper]

It plays a campaign between two Oráculos, and asks the application about positions spread over it,
each time with a mind that has seen none. It counts CPU time. The status is 1 if the first
candidates ever take longer than the limit. `--deeper` times the later looks too.
"""

import argparse
import asyncio
import statistics
import sys
import time
from collections import defaultdict

from duelo import Campaign, Oracle, Phase, Ruleset, load_mind
from duelo._app import App, operation_named
from duelo._app.operations.analysis import AnalysisBody, GroupsBody
from duelo._app.operations.study_board import StudyMoves, Whereabouts
from duelo._app.platform import Blocking
from duelo._library import Library
from duelo._study.board.candidates import EFFORTS
from duelo._text import Translator

MOVES, LIMIT_SECONDS = 300, 0.5
FIRST = "first candidates"


def played(seed: int) -> Campaign:
    mind = load_mind()
    campaign = Campaign.start(Ruleset(size=20), white=Oracle(), black=Oracle(), seed=seed)
    while campaign.phase is Phase.PLAYING and len(campaign.turns) < MOVES:
        campaign = campaign.consult(mind)
    return campaign


async def seconds_at(library: Library, id: int, turns: int, deeper: bool) -> dict[str, float]:
    """The time of each step that a player takes at one position."""
    mind = load_mind()
    app = App(library, mind, Blocking(mind))
    seconds = {}

    async def timed(step: str, name: str, **request: object):
        operation = operation_named(name)
        started = time.process_time()
        reply = await app.perform(operation, Translator(), {"id": id, **request})
        seconds[step] = time.process_time() - started
        return reply

    view = await timed("opening the board", "view_study", body=Whereabouts(turns=turns))
    node = view["place"]["name"]
    analysis = await timed(FIRST, "analyse_node", node=node, body=AnalysisBody())
    await timed("first reading of groups", "read_node_groups", node=node, body=GroupsBody())
    if deeper:
        for depth, visits in enumerate(EFFORTS[1:], 1):
            body = AnalysisBody(depth=depth)
            await timed(f"candidates at {visits} visits", "analyse_node", node=node, body=body)
    line = StudyMoves(moves=analysis["candidates"][-1]["line"])
    await timed("storing a variation", "study_moves", node=node, body=line)
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deeper", action="store_true")
    args = parser.parse_args()
    campaign = played(args.seed)
    times = defaultdict(list)
    with Library.in_memory() as library:
        id = library.add(campaign)
        for number in range(args.positions):
            turns = len(campaign.turns) * number // args.positions
            for step, seconds in asyncio.run(seconds_at(library, id, turns, args.deeper)).items():
                times[step].append(seconds)
    print(f"{args.positions} positions of {len(campaign.turns)} moves, in seconds of CPU")
    for step, seconds in times.items():
        print(f"{step:<26} median {statistics.median(seconds):.3f}, longest {max(seconds):.3f}")
    return int(max(times[FIRST]) > LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
