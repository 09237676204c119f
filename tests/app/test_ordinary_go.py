"""The preset `go`, and an Oráculo with no dice."""

import pytest

from duelo import Campaign, Oracle, Person, Ruleset
from duelo._app.bodies import SeatBody
from duelo._app.operations.library import NewCampaign
from tests.app.test_plans import plan
from tests.app.test_thinking import at, on_a_loop
from tests.library.samples import answered, finished


def test_the_command_plays_by_the_preset(duelo):
    record = duelo("auto --rules go --size 5 --seed 1 --json").json
    assert record["turns"][0]["color"] == "black"
    assert (record["rules"]["stock"], record["rules"]["komi_to"]) == (0, "white")


@on_a_loop
async def test_a_planned_campaign_with_no_dice_is_played_and_recorded_so(do, app):
    planned = plan(preset="go", dice=False)["campaign"]
    body = NewCampaign(rules=planned["rules"], black=SeatBody(**planned["black"]), seed=1)
    view = await do("start_campaign", body=body)
    view = await do("think", id=view["id"], body=at(view["revision"]))
    turn, side = view["frame"]["turn"], view["frame"]["sides"]["black"]
    assert (turn["color"], turn["paid"], side["pool"], side["stock"]) == ("black", [], None, None)
    assert app.library.get(view["id"]).campaign.black == Oracle("aprendiz", dice=False)


@pytest.mark.parametrize(("dice", "ranks"), [(True, ["aprendiz"]), (False, [])])
def test_only_a_win_against_the_dice_earns_a_rank(app, dice, ranks):
    rival = Oracle("aprendiz", dice)
    campaign = Campaign.start(Ruleset(size=8), white=Person("Ana"), black=rival, seed=1)
    app.library.add(finished(answered(campaign, "D4")))
    progress = app.library.progress("Ana")
    assert [result.outcome for result in progress.results] == ["win"]
    assert list(progress.ranks) == ranks
