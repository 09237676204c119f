"""No acknowledged turn is lost to SIGKILL. `DUELO_KILLS` sets how many times it is sent."""

import os
import random
import threading

import httpx

from tests.web.calls import APRENDIZ, act, legal_points, now, record, start, think
from tests.web.serving import Server

KILLS = int(os.environ.get("DUELO_KILLS", "4"))
LONGEST_LIFE = 0.25


def next_step(api, view, chance):
    if view["phase"] == "finished":
        return start(api, APRENDIZ, 7, seed=chance.randrange(1000))
    if view["needs_thought"]:
        return think(api, view)
    if view["phase"] == "counting":
        return act(api, view, "agree")
    points = legal_points(view) if view["frame"]["number"] < 30 else []
    return act(api, view, "play", point=chance.choice(points or [None]))


def test_no_acknowledged_turn_is_lost(tmp_path):
    chance = random.Random(3)
    acknowledged = {}
    with Server(tmp_path) as server:
        view = start(server.api, APRENDIZ, 7)
        for _ in range(KILLS):
            killer = threading.Timer(chance.uniform(0, LONGEST_LIFE), server.process.kill)
            try:
                while True:
                    view = next_step(server.api, view, chance)
                    if turn := view["frame"]["turn"]:
                        acknowledged[view["id"], view["frame"]["number"]] = turn["move"] or "pass"
                    if killer.ident is None:
                        killer.start()
            except httpx.TransportError:
                killer.join()
            server.kill()
            server.start()
            found = now(server.api, view)
            # The kill may have fallen between storing a turn and acknowledging it.
            assert found["revision"] - view["revision"] in (0, 1)
            view = found
        turns = {id: record(server.api, {"id": id})["turns"] for id in dict(acknowledged.keys())}
    assert len(acknowledged) >= KILLS / 2
    assert {(id, n): turns[id][n - 1]["move"] for id, n in acknowledged} == acknowledged
