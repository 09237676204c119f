"""What the characters speak of, and how seldom."""

from itertools import pairwise

import pytest

from duelo import Campaign, Oracle, Person, Ruleset
from duelo._campaign import Phase
from duelo._campaign.remarks import WORDINGS, Occasion, Remark, remark_now, remarks
from duelo._formats import record_json
from duelo._formats.json_read import campaign_from_json
from duelo._oracle import Reason, Turn
from duelo._rules import BLACK, WHITE, points_of
from duelo._text import LANGUAGES, Translator, remark_line
from duelo._text.stories import is_retold
from tests.support import ToyMind, campaign_from, finished, mask, point

FREE = Oracle(dice=False)
THREE_IN_ATARI = "WWW.... BBB.... ....... ....... ....... ....... ......."
EMPTY = "....... " * 7


def occasions(campaign):
    return [(remark.turn, remark.occasion) for remark in remarks(campaign)]


def with_leads(*leads):
    """The Oráculo has White, and notes each lead in turn."""
    campaign = campaign_from(EMPTY, white=FREE)
    points = points_of(campaign.game.position.board.points)
    for lead in leads:
        campaign = campaign.apply(Turn(WHITE, next(points), lead=lead))
        campaign = campaign.play(next(points))
    return campaign


def test_a_capture_is_spoken_of_from_the_speakers_side():
    taker = campaign_from(THREE_IN_ATARI, BLACK, black=FREE).apply(Turn(BLACK, point("D7")))
    assert occasions(taker) == [(1, Occasion.TOOK_STONES)]
    victim = campaign_from(THREE_IN_ATARI, BLACK, white=FREE).play("D7")
    assert remark_now(victim) is None
    assert remark_now(victim.apply(Turn(WHITE, point("D3")))).occasion is Occasion.LOST_STONES


@pytest.mark.parametrize(
    ("code", "stones", "spoken"),
    [
        ("kills", "A7 B7 C7", [(1, Occasion.KILLED)]),
        ("lives", "A6 B6 C6", [(1, Occasion.SAVED)]),
        ("kills", "A7", []),
        ("attacks", "A7 B7 C7", []),
    ],
)
def test_the_fate_of_a_group_is_the_recorded_purposes(code, stones, spoken):
    turn = Turn(BLACK, point("E7"), purpose=Reason(code, stones=mask(stones)))
    assert occasions(campaign_from(THREE_IN_ATARI, BLACK, black=FREE).apply(turn)) == spoken


def test_the_oracle_speaks_of_a_group_that_it_has_killed(mind):
    three_in_a_row = ".W.W.W. WWWWWWW ....... ....... WWWWW.. BBBBW.. ...BW.."
    campaign = campaign_from(three_in_a_row, WHITE, white=Oracle("mago", dice=False))
    campaign = campaign.consult(mind, explain=True)
    assert occasions(campaign) == [(1, Occasion.KILLED)]


def test_only_a_clear_lead_that_changes_hands_is_a_turn_of_the_tide():
    assert occasions(with_leads(0, 20, 3, -3, 20)) == []
    assert occasions(with_leads(20, 0, -20, -20, -20, 0, 20)) == [
        (5, Occasion.LOST_LEAD),
        (13, Occasion.TOOK_LEAD),
    ]


def test_a_long_campaign_has_few_remarks_none_twice_and_the_same_when_opened_again():
    mind = ToyMind(patience=160)
    campaign = Campaign.start(Ruleset(size=13), white=Person(), black=Oracle("aprendiz"), seed=3)
    while campaign.phase is Phase.PLAYING:
        legal = campaign.game.position.legal_points() if len(campaign.turns) < 160 else 0
        campaign = campaign.play(next(points_of(legal), "pass")).consult(mind)
    said = list(remarks(campaign))
    assert said[0][:3] == (2, BLACK, Occasion.GREETING)
    assert {Occasion.NULL, Occasion.SIX} <= {remark.occasion for remark in said}
    assert min(later.turn - earlier.turn for earlier, later in pairwise(said)) >= 8
    assert len({remark[2:] for remark in said}) == len(said)
    assert list(remarks(campaign_from_json(record_json(campaign)))) == said
    assert list(remarks(campaign.after_turn(said[2].turn))) == said[:3]
    first_story = next(turn for turn in campaign.turns if turn.story is not None)
    assert not is_retold([first_story])
    assert is_retold([*campaign.turns, first_story])


def test_the_last_word_follows_the_result():
    campaign = campaign_from(EMPTY, black=FREE).resign()
    assert remark_now(campaign)[1:3] == (BLACK, Occasion.WON)


def test_nobody_speaks_without_one_person_to_hear_it():
    watched = finished(Ruleset(size=5), "aprendiz", "aprendiz", 1, ToyMind(patience=12))
    assert occasions(watched) == []
    assert remark_now(campaign_from(THREE_IN_ATARI, BLACK).play("D7")) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_its_own(language):
    lines = [
        remark_line(Translator(language), Remark(1, speaker, occasion, wording))
        for speaker in (WHITE, BLACK)
        for occasion in Occasion
        for wording in range(WORDINGS)
    ]
    assert len(set(lines)) == len(lines)
