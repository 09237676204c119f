"""A reviewed blunder becomes a drill, which comes back at growing intervals."""

from types import SimpleNamespace

import pytest

from duelo import DueloError, Oracle, Person
from duelo._app import drills
from duelo._app.operations import drills as operations
from duelo._app.operations.drills import DrillChoice, DrillTry
from duelo._library import Library
from duelo._library.backup import make_backup, restore_backup
from duelo._library.shelf_kinds import DRILLS
from duelo._rules import Point
from duelo._study.drills import drill_from_json, drill_json
from duelo._study.mistakes import Mistake
from duelo._study.spacing import DAY
from tests.app.test_thinking import on_a_loop
from tests.study.positions import RACE
from tests.support import campaign_from, played


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1e9)
    clock.time = lambda: clock.now
    monkeypatch.setattr(drills, "time", clock)
    monkeypatch.setattr(operations, "time", clock)
    return clock


async def reviewed_blunder(app, do):
    """The drill of Ana's A1, where E5 wins a race."""
    campaign = campaign_from(RACE, white=Person("Ana"), black=Oracle("aprendiz"))
    id = app.library.add(campaign.play("A1").resign(campaign.to_move))
    assert (await do("list_drills", person="Ana"))["to_review"] == id
    for _ in range(2):
        while (await do("ask_review", id=id))["progress"] < 1:
            pass
    listed = await do("list_drills", person="Ana")
    (drill,) = listed["drills"]
    assert (drill["days"], listed["to_review"]) == (0, None)
    return drill["id"]


def trying(do, id, move, **more):
    return do("try_drill", id=id, body=DrillTry(person="Ana", move=move, **more))


@on_a_loop
async def test_it_comes_back_later_after_each_success_and_soon_after_a_miss(app, do, clock):
    id = await reviewed_blunder(app, do)
    assert (await do("get_drill", id=id, person="Ana"))["solution"] == ["E5"]
    assert (await do("get_home", person="Ana"))["drills_due"] == 1
    assert (await trying(do, id, "D8"))["verdict"] == "refused"

    waits = []
    for move, shown in [("E5", False)] * 2 + [("A1", False), ("E5", True)] + [("E5", False)] * 6:
        days = (await trying(do, id, move, shown=shown))["days"]
        assert (await trying(do, id, "E5"))["days"] == days, "a second try does not count"
        waits.append(days)
        clock.now += DAY * (days or 1000)
    assert waits == [1, 3, 1, 1, 1, 3, 7, 16, 35, None]
    assert (await do("get_home", person="Ana"))["drills_due"] == 0


@on_a_loop
async def test_each_try_is_told_why(app, do):
    id = await reviewed_blunder(app, do)
    same, other, right = [await trying(do, id, move) for move in ("A1", "J9", "E5")]
    assert same["said"].startswith("That is the move that you played then.")
    assert other["verdict"] == "failed"
    assert [frame["last"] for frame in other["frames"][:2]] == ["J9", "E5"]
    assert (right["verdict"], right["frames"][0]["captured"]) == ("solved", 5)
    assert right["said"].startswith("That's it! E5 ")


@on_a_loop
async def test_it_is_one_persons_and_outlasts_its_campaign(app, do):
    id = await reviewed_blunder(app, do)
    app.library.delete(1)
    app.library.empty_bin()
    app.library.people.enrol("Rui")
    with pytest.raises(DueloError, match="There is no drill"):
        await do("get_drill", id=id, person="Rui")
    for active, days in ((False, None), (True, 0)):
        await do("choose_drill", id=id, body=DrillChoice(person="Ana", active=active))
        assert (await do("list_drills", person="Ana"))["drills"][0]["days"] == days
    with Library.in_memory() as other:
        restore_backup(other, make_backup(app.library).data)
        assert str(drills.Deck(other, "Ana").open(id).mistake.better) == "E5"


def plain_drill(campaign, better):
    turn = campaign.turns[-1]
    mistake = Mistake(len(campaign.turns), turn.color, turn.move, Point.parse(better), 9.0)
    return drill_json(mistake, campaign.game)


def test_a_drill_keeps_the_last_move_and_its_ko():
    campaign = played(campaign_from("..... ..... .WB.. WB.B. .WB.."), "C2 E5")
    game = drill_from_json(plain_drill(campaign, "A5")).game
    assert (str(game.move.point), str(game.position.ko)) == ("C2", "B2")


@pytest.mark.parametrize("harm", [{"moves": ["D8"]}, {"moves": []}, {"komi": "x"}, {"setup": 3}])
def test_a_damaged_drill_is_told_and_removed(app, harm):
    owner = app.library.people.enrol("Ana").id
    sound = plain_drill(campaign_from(RACE).play("A1"), "E5")
    app.library.shelf(DRILLS).put(owner, "a", sound | harm)
    app.library.shelf(DRILLS).put(owner, "b", sound | {"due": "soon"})
    deck = drills.Deck(app.library, "Ana")
    with pytest.raises(DueloError, match="damaged"):
        deck.open("a")
    assert deck.cards() == []


def test_a_full_deck_gives_up_a_drill_that_is_over(app, monkeypatch):
    monkeypatch.setattr(drills, "MAX_DRILLS", 2)
    app.library.people.enrol("Ana")
    deck = drills.Deck(app.library, "Ana")
    first, second, third = (
        plain_drill(played(campaign_from(RACE), f"{point} J1"), "E5")
        for point in ("A1", "A2", "A3")
    )
    deck.add(first)
    deck.reschedule(deck.cards()[0].id, drills.Schedule(0, None))
    deck.add(second)
    deck.add(third)
    assert len(deck.cards()) == len(deck.due()) == 2
