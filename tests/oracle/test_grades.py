"""The twenty rungs: how the lower grades err, and that a grade goes wherever a level does."""

import json
from dataclasses import replace

import pytest

from duelo import Campaign, Oracle, Person, RulesError, Ruleset
from duelo._formats import read_record, record_json, save
from duelo._library import Library
from duelo._oracle import LEVELS, RUNGS, Chance
from duelo._oracle.erring import noticed, thought_open
from duelo._rules import BLACK, WHITE
from tests.support import game, mask, point

# White's stone at B5 is in atari.
FAR_ATARI = "....... .B..... BW..... .B..... ....... ....... ......."


def seen(among, seeds=200, **faults):
    """What White notices on each of many seeds, after Black's F2."""
    line = game(FAR_ATARI, BLACK).play(point("F2"))
    level = replace(LEVELS["iniciado"], **faults)
    return [noticed(line, mask(among), level, Chance(seed, WHITE, 0)) for seed in range(seeds)]


def times(name, noticings):
    return len([points for points in noticings if points & mask(name)])


def test_the_grades_of_a_level_share_its_dice_rules():
    assert [rung.rung for rung in RUNGS] == list(range(1, 21))
    assert all(rung.pays_from == LEVELS[rung.name].pays_from for rung in RUNGS)
    assert len({replace(rung, grade=0) for rung in RUNGS}) == 20


def test_it_overlooks_far_points_more_than_near_ones_and_a_far_atari_most():
    noticings = seen("F3 E6 C5", overlooks=0.6)
    assert times("F3", noticings) > times("E6", noticings) + 20
    assert times("E6", noticings) > times("C5", noticings) + 10


def test_it_always_notices_a_point_and_never_an_idle_one_on_the_edge():
    assert set(seen("G7 D1 E6", overlooks=0.99)) == {mask("E6")}
    assert set(seen("G7", overlooks=0.99)) == {mask("G7")}


def test_with_no_fault_it_notices_all():
    assert set(seen("G7 E6 C5", seeds=5)) == {mask("G7 E6 C5")}


def test_misjudging_opens_settled_ground_but_no_eye_and_no_self_atari():
    line = game(".W.WB.. WWWWB.. ...WB.B ...WBB. ...WB.B ...WBB. ...WB..")
    careless = replace(LEVELS["iniciado"], misjudges=1.0)
    opened = thought_open(line, mask("G7"), careless, Chance(1, WHITE, 0))
    assert opened & mask("G7 B3 F6") == mask("G7 B3 F6")
    assert opened & mask("A7 C7 F5 G4 G2") == 0
    assert thought_open(line, mask("G7"), LEVELS["iniciado"], Chance(1, WHITE, 0)) == mask("G7")


@pytest.mark.parametrize("grade", [0, 5, 1.5, "x", None, True])
def test_a_grade_that_does_not_exist_is_refused(grade):
    with pytest.raises(RulesError, match="grade must be a whole number from 1 to 4"):
        Oracle("mestre", grade=grade)


@pytest.mark.parametrize("name", ["a.json", "a.sgf"])
def test_a_record_keeps_the_grade_and_leaves_out_the_top_one(tmp_path, name):
    campaign = Campaign.start(Ruleset(size=5), white=Oracle(grade=2), black=Oracle(), seed=1)
    assert ["grade" in seat for seat in record_json(campaign)["seats"].values()] == [True, False]
    save(campaign, tmp_path / name)
    assert read_record(tmp_path / name).campaign.seats == campaign.seats


def test_a_result_keeps_the_rivals_grade():
    rival = Oracle("aprendiz", grade=3)
    campaign = Campaign.start(Ruleset(size=8), white=rival, black=Person("Ana"), seed=1)
    with Library.open() as library:
        library.add(campaign.resign(BLACK))
        assert [result.rival for result in library.progress("Ana").results] == [RUNGS[2]]


def test_the_commands_take_a_grade(duelo, tmp_path):
    seats = duelo("auto --size 5 --seed 1 --white-grade 1 --black-grade 3 --json").json["seats"]
    assert [seat["grade"] for seat in seats.values()] == [1, 3]
    duelo("simulate --games 1 --size 5 --grade 2 --black-grade 1 --out run")
    (setting,) = json.loads((tmp_path / "run" / "figures.json").read_text())["settings"]
    assert (setting["white_grade"], setting["black_grade"]) == (2, 1)
    played = duelo("play --size 5 --seed 1 --level aprendiz --grade 2", "C3\nquit\n")
    assert "Oráculo (Aprendiz 2)" in played.out
    assert "Geômetra: “" in played.out
    assert "Geômetra: “" not in duelo("play --size 5 --seed 1 --no-remarks", "C3\nquit\n").out
    refused = duelo("gtp --grade 7")
    assert (refused.status, "from 1 to 4" in refused.err) == (2, True)
