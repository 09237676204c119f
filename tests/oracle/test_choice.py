"""Which candidate the Oráculo takes, which dice it pays, and what it says."""

from dataclasses import replace

import pytest

from duelo import Ruleset
from duelo._oracle import LEVELS, Chance, Decision, explain, explain_pass, parse_dice
from duelo._oracle.character import besieges
from duelo._oracle.turn import Turn
from duelo._rules import BLACK, WHITE
from duelo._text import LANGUAGES, Translator, reason_sentence, step_sentence, story_line
from tests.support import ToyMind, game, point

FACING = "....... ....... ..W.B.. ....... ....... ....... ......."
CORNERED = "B...... ....... ....... ....B.. ....... ....... ......W"


def decide(diagram, color, likes, *dice, seed=1, level="iniciado", hunting=False, **settings):
    line, mind = game(diagram, color), ToyMind(likes)
    chance = Chance(seed, color, 0)
    decision = Decision(line, Ruleset(**settings), LEVELS[level], mind, chance, hunting=hunting)
    payments = [parse_dice(paid) for paid in dice or ("terra 6", "fogo 6", "ar 6", "agua 6")]
    return mind.finish(decision.with_dice(payments, mind.finish(mind.open_points(line))))


def test_the_dice_come_before_the_minds_favourite():
    turn = decide(FACING, WHITE, {"D1": 0.9, "G7": 0.1}, "terra N 6")
    assert turn.move == point("G7")


@pytest.mark.parametrize(
    ("color", "likes", "leaning", "move"),
    [
        (BLACK, {"F2": 0.5, "C4": 0.4}, True, "C4"),
        (BLACK, {"F2": 0.5, "C4": 0.4}, False, "F2"),
        (BLACK, {"F2": 0.8, "C4": 0.1}, True, "F2"),
        (WHITE, {"E4": 0.5, "B2": 0.4}, True, "B2"),
    ],
)
def test_character_decides_only_between_moves_of_nearly_equal_worth(color, likes, leaning, move):
    assert decide(FACING, color, likes, leaning=leaning).move == point(move)


@pytest.mark.parametrize(("color", "elements"), [(WHITE, "terra fogo"), (BLACK, "ar agua")])
def test_character_decides_which_die_pays(color, elements):
    assert decide(FACING, color, {"D5": 1}).paid[0] in elements.split()


def test_the_hunt_leans_to_sieges():
    likes = {"C3": 0.5, "A6": 0.3, "E5": 0.4}
    assert decide(CORNERED, WHITE, likes).move == point("C3")
    hunting = decide(CORNERED, WHITE, likes, hunting=True)
    assert (hunting.move, hunting.reason.facts["chosen_by"]) == (point("A6"), "hunt")


def test_a_null_draws_by_lot_whatever_the_mind_likes():
    turns = [decide(FACING, WHITE, {"A1": 1}, "agua SO 0", seed=seed) for seed in range(60)]
    assert len({turn.move for turn in turns}) > 10
    assert {turn.reason.facts["chosen_by"] for turn in turns} == {"lot"}


def test_a_null_is_paid_only_for_want_of_anything_else():
    assert decide(FACING, WHITE, {"A1": 1}, "agua SO 0", "agua N 1").paid[2] == "1"
    assert decide(FACING, WHITE, {"A1": 1}, "agua N 0", "agua SO 0").paid[1] == "SO"


def test_only_aprendiz_slips():
    def moves(level):
        turns = (decide(FACING, WHITE, {"D4": 1}, seed=s, level=level) for s in range(40))
        return [str(turn.move) for turn in turns]

    assert moves("iniciado").count("D4") == 40
    assert 0 < moves("aprendiz").count("D4") < 38


def test_only_the_top_two_levels_search():
    visits = [level.visits for level in LEVELS.values()]
    assert visits[:3] == [1, 1, 1]
    assert 1 < visits[3] < visits[4]


def test_a_six_brings_a_story_unless_bonuses_are_mechanical():
    assert story_line(Translator(), decide(FACING, WHITE, {}, "terra 6"))
    assert decide(FACING, WHITE, {}, "terra 4 2").story is None
    assert decide(FACING, WHITE, {}, "terra 6", bonus="mechanical").story is None


@pytest.mark.parametrize(
    ("diagram", "move", "sentence"),
    [
        ("BBBW. WW... ..... ..... .....", "C4", "It plays C4 and takes three stones."),
        ("..... ..B.. .BWB. ..... .....", "C2", "to free one stone that had one liberty left."),
        ("WB... ..... ..... ..... .....", "A4", "chain to A4, which gives it two liberties."),
        ("BB... W.... ..... ..... .....", "B4", "leaves two opposing stones a single liberty."),
        ("..... ..... .W.W. ..... .....", "C3", "It joins two of its chains at C3."),
        ("..... ..... .B.B. ..... .....", "C3", "touches two opposing chains at once, at C3."),
        ("..... ..... .W... ..... .....", "C3", "chain to C3, which gives it six liberties."),
        ("..... ..... .B... ..... .....", "C3", "on B3 from C3, leaving it three liberties."),
        ("..... .W... ..... ..... .....", "C3", "within reach of its stone at B4."),
        ("..... .B... ..... ..... .....", "C3", "It closes in on B4 from C3."),
        ("..... ..... ..... ..... .....", "C3", "open water in the centre, at C3."),
        ("..... ..... ..... ..... .....", "E5", "open water to the northeast, at E5."),
        ("..... ..... ..... ..... .....", "A3", "open water to the west, at A3."),
    ],
)
def test_the_reason_is_true_of_the_board(diagram, move, sentence):
    turn = Turn(WHITE, point(move), reason=explain(game(diagram).position, point(move), None))
    assert reason_sentence(Translator(), turn).endswith(sentence)
    assert move in reason_sentence(Translator("pt-BR"), turn)


def test_the_sentence_leads_with_the_dice():
    turn = decide("BBBW. WW... ..... ..... .....", WHITE, {}, "agua N 6")
    english, portuguese = Translator("en"), Translator("pt-BR")
    assert reason_sentence(english, turn) == "Água, north, 6: it plays C4 and takes three stones."
    assert (
        reason_sentence(portuguese, turn) == "Água, norte, 6: ele joga em C4 e captura três pedras."
    )
    assert "whatever the other dice say" in step_sentence(english, turn, Ruleset())


def test_a_pass_says_whether_any_move_was_legal():
    assert explain_pass(game(FACING).position).code == "nothing_left"
    assert explain_pass(game(".B.BB BBBBB BBBBB BBBBB BBBBB").position).code == "no_legal_move"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reason_from_a_later_release_still_reads(language):
    turn = decide(FACING, WHITE, {"D4": 1})
    strange = turn._replace(reason=replace(turn.reason, code="dances", facts={"stones": "many"}))
    assert "D4" in reason_sentence(Translator(language), strange)


@pytest.mark.parametrize("level", ["iluminado", "mago"])
def test_a_level_that_chooses_its_dice_varies_its_opening_among_equal_moves(level):
    likes = {"B2": 0.3, "F2": 0.3, "F6": 0.3, "D1": 0.01}
    turns = [decide(FACING, WHITE, likes, seed=n, level=level, leaning=False) for n in range(20)]
    assert {str(turn.move) for turn in turns} == {"B2", "F2", "F6"}
    assert not any("chosen_by" in turn.reason.facts for turn in turns)


@pytest.mark.parametrize(("move", "is_siege"), [("D7", True), ("D5", False), ("A1", False)])
def test_a_siege_leaves_a_chain_two_liberties_or_fewer(move, is_siege):
    position = game("..B.... ....... ..B.... ....... ....... ....... .......").position
    assert besieges(position, point(move)) is is_siege


def test_the_mago_leans_to_joining_its_chains():
    diagram = "....... ...B... ..W.W.. ....... ....... ....... ......."
    assert decide(diagram, WHITE, {"C6": 0.5, "D5": 0.4}).move == point("D5")


def test_without_leaning_both_characters_pay_alike():
    white, black = (decide(FACING, c, {"D5": 1}, leaning=False).paid for c in (WHITE, BLACK))
    assert white == black


def test_the_favourite_die_follows_the_elements():
    elements = {"fogo": "captura", "agua": "conexao"}
    assert decide(FACING, WHITE, {"D5": 1}, elements=elements).paid[0] == "agua"
