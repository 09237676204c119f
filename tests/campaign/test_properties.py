"""What holds for every campaign, over random levels, sizes, seeds and settings."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duelo import Campaign, Oracle, Person, Phase, Ruleset
from duelo._campaign import hint
from duelo._formats import campaign_from_json, record_text
from duelo._oracle import KIND_OF, LEVELS
from duelo._rules import points_of
from duelo._rules.ruleset import CHOICES
from duelo._text import LANGUAGES, Translator, reason_sentence, step_sentence
from tests.oracle.reference import first_step
from tests.support import ToyMind, finished

levels = st.sampled_from(list(LEVELS))
seeds = st.integers(0, 10**6)
strategies = st.permutations(["expansao", "conexao", "bloqueio", "captura"])
rulesets = st.builds(
    Ruleset,
    size=st.integers(5, 8),
    komi=st.integers(-20, 20).map(lambda halves: halves / 2),
    stock=st.sampled_from([0, 12, 200]),
    handicap=st.sampled_from([0, 0, 2, 4]),
    precision_faces=st.just([0, 1, 2, 3, 4, 6])
    | st.lists(st.integers(0, 6), min_size=1, max_size=6),
    elements=strategies.map(lambda s: dict(zip(["terra", "fogo", "ar", "agua"], s, strict=True))),
    leaning=st.booleans(),
    hunt_turns=st.integers(0, 5),
    **{key: st.sampled_from(words) for key, words in CHOICES.items()},
)


def check_every_turn(campaign, mind):
    rules = campaign.rules
    pools = {"white": Counter(), "black": Counter()}
    for game, turn in zip(campaign.game.line(), campaign.turns, strict=False):
        opened = mind.finish(mind.open_points(game))
        if turn.move is None:
            assert (opened, turn.rolled, turn.paid) == (0, (), ())
            continue
        assert turn.move in points_of(game.position.legal_points())
        pool = pools[turn.color]
        assert len(turn.rolled) in (range(1, 5) if pool else [16])
        pool.update(turn.rolled)
        pool.subtract(turn.replaced)
        assert Counter(turn.paid) <= pool
        assert rules.pool == "growing" or pool.total() == 16
        kinds = Counter(KIND_OF[die] for die in turn.paid)
        assert kinds["strategy"] == 1
        assert kinds <= Counter(strategy=1, cardinal=1, diagonal=1, precision=2)
        assert kinds.total() <= 4
        assert (turn.step, set(turn.candidates)) == first_step(game, rules, turn.paid, opened)
        assert turn.move in turn.candidates
    assert {color: +pool for color, pool in pools.items()} == {c: campaign.pool(c) for c in pools}


def check_replay(campaign):
    copy = campaign_from_json(json.loads(record_text(campaign)))
    assert copy == campaign
    assert copy.game.position == campaign.game.position
    assert (copy.end, copy.score) == (campaign.end, campaign.score)


@settings(max_examples=35)
@given(rulesets, levels, levels, seeds)
def test_under_any_settings_every_move_obeys_the_dice_and_replays(rules, white, black, seed):
    campaign = finished(rules, white, black, seed, ToyMind())
    assert campaign.phase is Phase.FINISHED
    check_every_turn(campaign, ToyMind())
    check_replay(campaign)


@pytest.mark.parametrize("level", LEVELS)
def test_with_the_real_mind_too(level, mind):
    size = 5 if LEVELS[level].visits > 1 else 9
    campaign = finished(Ruleset(size=size), level, "iluminado", 3, mind)
    assert campaign.end == "passes"
    check_every_turn(campaign, mind)
    check_replay(campaign)
    for language in LANGUAGES:
        for turn in campaign.turns:
            assert turn.move is None or str(turn.move) in reason_sentence(
                Translator(language), turn
            )
            assert bool(step_sentence(Translator(language), turn, campaign.rules)) == bool(
                turn.move
            )


@settings(max_examples=25)
@given(rulesets, levels, seeds)
def test_a_campaign_with_a_person_ends_and_replays(rules, level, seed):
    mind = ToyMind(patience=40)
    campaign = Campaign.start(rules, white=Person("Ana"), black=Oracle(level), seed=seed)
    while campaign.phase is Phase.PLAYING:
        if campaign.to_move == "black":
            campaign = campaign.consult(mind)
            continue
        campaign = campaign if rules.human_dice == "none" else campaign.roll()
        turn = mind.finish(hint(campaign, mind))
        campaign = campaign.play(turn.move, paid=turn.paid)
    check_replay(campaign.propose(mind) if campaign.phase is Phase.COUNTING else campaign)
    assert campaign.end is not None


@settings(max_examples=35)
@given(levels, seeds, st.sampled_from(CHOICES["pool"]), st.integers(0, 6), st.data())
def test_undo_cannot_buy_a_new_roll(level, seed, pool, rounds, data):
    def one_round(campaign):
        legal = list(points_of(campaign.game.position.legal_points()))
        return campaign.play(data.draw(st.sampled_from([*legal, None]))).consult(ToyMind())

    campaign = Campaign.start(Ruleset(size=7, pool=pool), black=Oracle(level), seed=seed)
    for _ in range(rounds):
        campaign = one_round(campaign)
    first = one_round(campaign)
    assert one_round(first.undo()).turns[-1].rolled == first.turns[-1].rolled


def test_a_seed_repeats_a_campaign(mind):
    first, again, other = (
        finished(Ruleset(size=7), "aprendiz", "mestre", s, mind) for s in (5, 5, 6)
    )
    assert first == again
    assert first.turns != other.turns
