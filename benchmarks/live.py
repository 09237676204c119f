"""How soon a move reaches the other side, with many live duels on one `duelo serve`.

Run `python -m benchmarks.live` from the repository. Each duel has a host and a guest, each with a
stream open. The players wait a random time before each move, and run in this one process, whose
delays count too. It exits with 1 if the 95th percentile is over 200 ms.
"""

import argparse
import asyncio
import json
import random
import ssl
import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil

from tests.web.calls import legal_points
from tests.web.live.inviting import start_duel
from tests.web.serving import Server

TARGET_MS = 200
# Each client would otherwise load every certificate, which takes longer than the duels.
NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Player:
    """One browser. It follows a campaign, and renews its stream as the page does."""

    def __init__(self, root, id):
        self.api = httpx.AsyncClient(
            base_url=f"{root}api/v1/campaigns/{id}",
            timeout=60,
            trust_env=False,
            verify=NO_CERTIFICATES,
        )
        self.news = asyncio.Queue()

    async def follow(self):
        while True:
            async with self.api.stream("GET", "/events") as response:
                lines = response.raise_for_status().aiter_lines()
                async for line in lines:
                    if line == "event: campaign":
                        view = json.loads((await anext(lines)).removeprefix("data: "))
                        self.news.put_nowait((view, time.perf_counter()))

    async def hear_of(self, revision):
        """The campaign at that revision, and when it arrived."""
        while True:
            view, arrived = await self.news.get()
            if view["revision"] >= revision:
                return view, arrived


async def play_duel(players, view, chance, options):
    """The milliseconds from sending each move until the other side has the campaign after it."""
    delays = []
    for number in range(options.moves):
        mover, other = players if number % 2 == 0 else reversed(players)
        move = {"type": "play", "point": chance.choice(legal_points(view))}
        await asyncio.sleep(chance.uniform(0, 2 * options.pause))
        sent = time.perf_counter()
        answer = await mover.api.post("/actions", json={"revision": view["revision"], **move})
        view, arrived = await other.hear_of(answer.raise_for_status().json()["revision"])
        delays.append(1000 * (arrived - sent))
    return delays


async def play_all(server, options):
    duels = []
    for _ in range(options.duels):
        view, link = start_duel(server.api, size=options.size, rules={"stock": 0})
        duels.append(([Player(f"{server.url}/", view["id"]), Player(link, view["id"])], view))
    everyone = [player for players, _ in duels for player in players]
    async with asyncio.TaskGroup() as group:
        streams = [group.create_task(player.follow()) for player in everyone]
        for player in everyone:
            await player.hear_of(0)
        playing = [
            play_duel(players, view, random.Random(f"{options.seed} {number}"), options)
            for number, (players, view) in enumerate(duels)
        ]
        delays = await asyncio.gather(*playing)
        for stream in streams:
            stream.cancel()
    for player in everyone:
        await player.api.aclose()
    return [delay for duel in delays for delay in duel]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=100)
    parser.add_argument("--moves", type=int, default=40, help="in each duel")
    parser.add_argument("--pause", type=float, default=3, help="mean seconds before a move")
    parser.add_argument("--size", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server:
        began = time.perf_counter()
        delays = asyncio.run(play_all(server, options))
        seconds = time.perf_counter() - began
        process = psutil.Process(server.process.pid)
        busy, memory = sum(process.cpu_times()[:2]), process.memory_info().rss >> 20
    percentiles = statistics.quantiles(delays, n=100, method="inclusive")
    median, p95, p99 = (percentiles[rank - 1] for rank in (50, 95, 99))
    print(f"{options.duels} duels, {len(delays)} moves in {seconds:.0f} s")
    print(f"To the other side: median {median:.0f} ms, 95% {p95:.0f} ms, 99% {p99:.0f} ms")
    print(f"The server: {busy:.1f} s of processor, {memory} MB")
    return 0 if p95 <= TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
