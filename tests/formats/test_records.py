"""What holds for the JSON record and for our own SGF alike."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duelo import Bonus, Campaign, Oracle, Person, Phase, Ruleset, load
from duelo._campaign import Agree, Edit, Mark, PlayOn, Propose, Resign
from duelo._formats import parse_record, record_json, record_text, write_sgf
from duelo._text import PORTUGUESE, Translator
from tests.formats.campaigns import random_campaign

DATA = Path(__file__).parent / "data"
KEPT = ["format-1", "format-1-counted", "format-1-resigned"]


def assert_survives(campaign):
    for text in (record_text(campaign), write_sgf(campaign, Translator(PORTUGUESE))):
        record = parse_record(text.encode())
        assert record.warnings == ()
        assert record.campaign == campaign
        assert record_json(record.campaign) == record_json(campaign)
        assert record.game.position == campaign.game.position


def test_random_campaigns_survive_both_formats():
    campaigns = [random_campaign(seed) for seed in range(150)]
    for campaign in campaigns:
        assert_survives(campaign)
    kinds = {type(event) for campaign in campaigns for event in campaign.events}
    assert kinds >= {Edit, Propose, Mark, Agree, PlayOn, Resign}
    assert {turn.bonus for campaign in campaigns for turn in campaign.turns} == {None, *Bonus}
    assert {campaign.end for campaign in campaigns} >= {None, "passes", "stock", "resign"}
    assert any(campaign.rolled for campaign in campaigns)


@settings(max_examples=35)
@given(
    name=st.text(max_size=80) | st.text("[]\\();: ABCGMSZ19", max_size=30),
    komi=st.floats(-400, 400),
    seed=st.integers(-(2**53) + 1, 2**53 - 1),
)
def test_any_name_komi_and_seed_survive(name, komi, seed):
    rules = Ruleset(size=5, komi=komi)
    assert_survives(Campaign.start(rules, white=Person(name), seed=seed).play("C3"))


@pytest.mark.parametrize("komi", [0.25, 3.75, 350, 375, 399.75, -400])
def test_a_komi_that_looks_like_stones_or_hundredths_survives(komi):
    assert_survives(Campaign.start(Ruleset(size=5, komi=komi), seed=1).play("C3"))


@pytest.mark.parametrize("name", ["(;SZ[9", "(;GM[1]", "CA[GBK]", "x];B[aa", "%5D"])
def test_a_name_that_looks_like_sgf_stays_a_name(name):
    assert_survives(Campaign.start(Ruleset(size=5), white=Person(name), seed=1).play("C3"))


@pytest.mark.parametrize("suffix", [".json", ".sgf"])
@pytest.mark.parametrize("name", KEPT)
def test_format_1_keeps_opening(name, suffix):
    """These files stand for what players have saved. Never write them again."""
    saved = json.loads((DATA / f"{name}.json").read_bytes())
    assert _keys_of(saved, record_json(load(DATA / f"{name}{suffix}"))) == saved


def _keys_of(old, new):
    """The new record without the keys that were added to the format since the old was saved."""
    if not isinstance(old, dict):
        return new
    return {key: _keys_of(value, new[key]) for key, value in old.items()}


def test_format_1_means_what_it_meant():
    going, counted, resigned = (load(DATA / f"{name}.json") for name in KEPT)
    assert going.board == [".B....", "BWW.BB", "..BBWW", ".WB...", ".WWB.B", ".WB.B."]
    assert (going.white, going.black) == (Person("João [8k]"), Oracle("iniciado"))
    assert (going.prisoners("white"), going.prisoners("black")) == (3, 5)
    assert (going.phase, going.rolled) == (Phase.PLAYING, ("fogo", "L", "0"))
    assert {turn.bonus for turn in going.turns} == {None, *Bonus}
    assert (counted.phase, counted.score.winner, counted.score.margin) == ("finished", "black", 5.5)
    assert (resigned.end, resigned.score.winner, resigned.score.margin) == ("resign", "white", None)


@pytest.mark.parametrize("suffix", [".json", ".sgf"])
def test_an_editor_changes_nothing(resaved, suffix):
    path = DATA / f"format-1{suffix}"
    record = parse_record(resaved(path.read_text("utf-8")))
    assert record.campaign == load(path)
    assert bool(record.warnings) == (record.details.original is not None)
