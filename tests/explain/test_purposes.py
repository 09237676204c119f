"""The explainer on positions whose answer the rules or a proof decide."""

import pytest

from duelo import Campaign, Oracle, Ruleset
from duelo._explain import Cause, explain_death, explain_move, explain_turn, play_out_death
from duelo._explain.fates import changes_between
from duelo._formats import parse_record, record_text
from duelo._mind import Task
from duelo._mind.grids import Grid
from duelo._oracle import Turn
from duelo._rules import BLACK, WHITE, Game, Position
from duelo._text import Translator, purpose_sentence, reason_sentence, stake_sentence
from duelo._text.deaths import death_sentence
from tests.support import board, game, mask, named, point

# Black has three points in a row, and White is alive all round.
THREE_IN_A_ROW = """
    .W.W.W.
    WWWWWWW
    .......
    .......
    WWWWW..
    BBBBW..
    ...BW..
"""
# After White's D3, Black's D4 can only run towards the northeast.
LADDER = """
    .........
    .........
    .........
    .........
    ...W.....
    ..WB.....
    ....W....
    .........
    .........
"""
DEAD_AND_ALIVE = board("""
    .W.W.W.
    WWWWWWW
    .......
    .......
    WWWWW..
    BBBBW..
    .W.BW..
""")
BLACK_GROUP = {"A2", "B2", "C2", "D2", "D1"}


@pytest.fixture
def explain(mind):
    return lambda before, move: mind.finish(explain_move(before, point(move)))


def ending(start, line):
    for move in line:
        start = start.play(move)
    return start.position.board


def test_the_vital_point_kills(explain):
    found = explain(game(THREE_IN_A_ROW, WHITE), "B1")
    assert (found.reason.code, named(found.reason.stones)) == ("kills", BLACK_GROUP)
    assert [(c.without_move, c.with_move, c.is_proved) for c in found.changes] == [
        ("alive", "dead", True)
    ]
    assert found.reason.stake >= 10
    assert purpose_sentence(Translator("pt-BR"), found).startswith(
        "A jogada em B1 mata o grupo preto de B2. Esse é o ponto vital"
    )


def test_the_vital_point_lives_and_the_line_shows_what_it_prevents(explain):
    found = explain(game(THREE_IN_A_ROW, BLACK), "B1")
    assert purpose_sentence(Translator(), found).startswith(
        "B1 makes two eyes for the black group at B2."
    )
    assert found.reason.line[:2] == (None, point("B1"))


@pytest.mark.parametrize("color", [WHITE, BLACK])
def test_the_wrong_point_neither_kills_nor_lives(explain, color):
    assert explain(game(THREE_IN_A_ROW, color), "A1").reason.code not in ("kills", "lives")


def test_a_ladder_is_played_out_to_the_capture(explain):
    start = game(LADDER, WHITE)
    reason = explain(start, "D3").reason
    assert (reason.code, reason.facts["how"], named(reason.stones)) == ("traps", "ladder", {"D4"})
    assert ending(start, reason.line).black == 0


def test_a_broken_ladder_is_not_called_one(explain):
    rows = LADDER.split()
    rows[1] = ".......B."
    rows[2] = "......BB."
    assert explain(game(" ".join(rows), WHITE), "D3").reason.code != "traps"


@pytest.mark.parametrize(
    ("diagram", "move", "says"),
    [
        ("..... .WW.. WBB.. .WW.. .....", "D3", "D3 takes two stones."),
        (
            "....... ....... ..BW... ..WBW.. ..B.... ....... .......",
            "D3",
            "D3 captures the black stone at D4.",
        ),
        ("..... ..... ..... B.... .....", "A1", "A1 leaves its own stone in atari."),
        ("..... .WB.. WB.B. .WB.. .....", "C3", "C3 captures a stone in a ko."),
        ("..... ..... ..... BBB.. W....", "B1", "B1 leaves the white group at B1 in atari."),
    ],
)
def test_what_the_rules_decide(explain, diagram, move, says):
    assert purpose_sentence(Translator(), explain(game(diagram), move)).startswith(says)


def test_it_says_when_the_dice_forced_a_poor_move(mind):
    start = game("....... " * 7)
    turn = Turn(WHITE, point("G7"))
    forced = mind.finish(explain_turn(start, turn, mask("G7")))
    free = mind.finish(explain_turn(start, turn, start.position.legal_points()))
    assert "The dice forced a poor move" in reason_sentence(Translator(), forced)
    assert stake_sentence(Translator(), forced.purpose) == ""
    assert "dice" not in reason_sentence(Translator(), free)


def test_a_first_stone_against_others_has_no_stake(explain):
    start = game("....... " * 7).play(point("D4"))
    assert explain(start, "C3").reason.stake is None
    assert explain(start.play(point("C3")), "D3").reason.stake is not None


def test_a_chain_in_doubt_does_not_hide_the_fate_of_its_neighbour():
    stones = board("..... ..... BB.B. ..... .....")
    without = Grid(5, [-0.8] * 25)
    with_move = without.with_value(mask("A3 B3"), 0.6).with_value(mask("D3"), -0.1)
    (change,) = changes_between(stones, WHITE, without, with_move)
    assert (named(change.stones), change.with_move) == ({"A3", "B3"}, "dead")


def test_explaining_changes_no_move_and_is_stored(mind):
    rules = Ruleset(size=7, stock=12)
    plain = told = Campaign.start(rules, white=Oracle("aprendiz"), black=Oracle(), seed=3)
    while told.phase == "playing":
        before = told.game.set_up(told.game.position._replace(stocks=None))
        plain, told = plain.consult(mind), told.consult(mind, explain=True)
        turn = told.turns[-1]
        assert turn._replace(purpose=None) == plain.turns[-1]
        if turn.move is not None:
            ending(before, turn.purpose.line)
            assert f"it plays {turn.move} and " in reason_sentence(Translator(), turn)
    assert parse_record(record_text(told).encode()).campaign.turns == told.turns


def test_a_hurry_changes_no_explanation(mind):
    start = game("....... WWWWW.. BBBBW.. ...BW.. ...BW.. ...BW.. ...BW..", BLACK)
    hurried = Task(explain_move(start, point("B2")))
    hurried.hurry()
    assert hurried.run(mind.evaluate) == mind.finish(explain_move(start, point("B2")))


def test_a_dead_group_is_shown_to_be_captured(mind):
    death = mind.finish(explain_death(DEAD_AND_ALIVE, point("A2"), mask(" ".join(BLACK_GROUP))))
    assert (death.cause, named(death.stones)) == (Cause.ONE_EYE, BLACK_GROUP)
    assert death_sentence(Translator(), death, point("A2")).startswith(
        "Even playing first, the black group at A2 cannot live."
    )
    line = mind.finish(play_out_death(DEAD_AND_ALIVE, point("A2")))
    assert ending(Game(Position(DEAD_AND_ALIVE, BLACK)), line).at(point("A2")) is not BLACK


def test_a_living_group_is_not_called_dead_even_if_marked_so(mind):
    stone = point("A6")
    death = mind.finish(explain_death(DEAD_AND_ALIVE, stone, DEAD_AND_ALIVE.chain(stone)))
    assert death.cause is Cause.NOT_FOUND
    assert mind.finish(play_out_death(DEAD_AND_ALIVE, stone)) == ()
