"""Review and the coach. Only blunders that any sound network must see are asserted."""

import json

import pytest

from duelo import Campaign, DueloError, Oracle, Person, Ruleset, save
from duelo._cli import main
from duelo._explain import Explanation
from duelo._mind import Cancelled, Task
from duelo._oracle import Reason, parse_dice
from duelo._rules import BLACK, WHITE, Board, Game, Position
from duelo._study import review as reviewing
from duelo._study.coach import Caution, caution, on_by_default
from duelo._study.dice_choice import affordable
from duelo._study.faults import Code, Fault
from duelo._study.mistake_words import danger_of, why_of
from duelo._study.mistakes import Mistake
from duelo._study.review import review
from duelo._text import Translator
from tests.study.positions import RACE
from tests.support import campaign_from, mask, named, played, point, two_people


def blundered(**more):
    return played(campaign_from(RACE, **more), "A1")


def test_a_blunder_comes_first_with_its_reason(mind):
    campaign, shares = played(blundered(), "E5"), []
    task = Task(review(campaign.game, mind, campaign))
    found = task.run(lambda scenes: shares.append(task.progress) or mind.evaluate(scenes))
    shares.append(task.progress)
    worst = found.mistakes[0]
    assert worst[:4] == (1, WHITE, point("A1"), point("E5"))
    assert worst.points_lost > 8
    assert (worst.fault.code, worst.forced_by) == ("left_in_atari", ())
    assert len(found.leads) == 3
    assert found.leads[0] > found.leads[2]
    assert shares == sorted(shares)
    assert shares[-1] == 1


@pytest.mark.parametrize(
    ("roll", "forced"), [("terra S SO 0", True), ("terra S SO 6", True), ("agua S SO 6", False)]
)
def test_the_dice_are_blamed_only_when_they_left_no_choice(mind, roll, forced):
    opening = [face for face in roll.split() for _ in range(4)]
    campaign = campaign_from(RACE, white=Oracle("aprendiz")).roll(faces=opening)
    if forced:
        campaign = campaign.consult(mind)
    else:
        # With a free choice of payment, a person passes over Água's capture.
        opening[0] = "terra"
        campaign = campaign_from(RACE, human_dice="mestre").roll(faces=opening)
        campaign = campaign.play("A1", paid="terra 6")
    (mistake,) = mind.finish(review(campaign.game, mind, campaign)).mistakes
    assert mistake.forced_by == (parse_dice(roll) if forced else ())
    assert ("dice forced" in why_of(Translator("en"), mistake)) is forced
    assert ("E5" in named(mind.finish(affordable(campaign, 1, mind)))) is not forced


def test_a_record_from_elsewhere_may_move_out_of_turn_or_break_our_rules(mind):
    game = Game(Position(Board(7)))
    for name in ("B1", "A2", "D4"):
        game = game.play(point(name), BLACK)
    game = game.force(point("A1"), WHITE)
    game = game.set_up(Position(Board(7))).play(None, BLACK)
    assert len(mind.finish(review(game, mind)).leads) == 6


def test_an_empty_game_has_no_mistakes_and_a_huge_one_is_refused(mind, monkeypatch):
    assert mind.finish(review(Game(Position(Board(5))), mind)).mistakes == []
    monkeypatch.setattr(reviewing, "MAX_MOVES", 1)
    with pytest.raises(DueloError, match="at most 1 moves"):
        mind.finish(review(two_people("C3 B2").game, mind))


def test_a_review_stops_when_it_is_cancelled(mind):
    def evaluate(scenes):
        if task.progress:
            shares.append(task.progress)
            task.cancel()
        return mind.evaluate(scenes)

    shares, task = [], Task(review(two_people("C3 B2 B3").game, mind))
    with pytest.raises(Cancelled):
        task.run(evaluate)
    assert len(shares) == 1


def test_the_coach_speaks_of_a_blunder_and_of_nothing_else(mind):
    warned = mind.finish(caution(blundered(black=Oracle("aprendiz")), mind))
    assert (warned.turn, warned.better) == (1, point("E5"))
    assert "in atari" in danger_of(Translator("en"), warned)
    assert "E5" not in danger_of(Translator("en"), warned)
    assert mind.finish(caution(played(campaign_from(RACE), "E5"), mind)) is None
    assert mind.finish(caution(campaign_from(RACE), mind)) is None
    assert mind.finish(caution(blundered(black=Oracle("aprendiz")).consult(mind), mind)) is None


def test_the_coach_names_a_group_by_the_stone_that_the_answer_names():
    trap = Reason("traps", {"stone": "F3", "stones": 2})
    fault = Fault(Code.MISSED_TRAP, mask("B2 E3 F3"), missed=Explanation(WHITE, point("F2"), trap))
    mistake = Mistake(1, WHITE, point("A1"), point("F2"), 9, fault)
    for told in (danger_of, why_of):
        assert "the black group at F3" in told(Translator("en"), mistake)


def test_the_coach_does_not_bring_up_the_same_stones_again(mind):
    campaign = blundered()
    first = Caution.on(mind.finish(caution(campaign, mind)))
    assert mind.finish(caution(campaign, mind, [first])) is not None
    again = played(campaign, "pass B1")
    assert mind.finish(caution(again, mind)) is not None
    assert mind.finish(caution(again, mind, [first])) is None


def test_the_coach_does_not_ask_for_a_move_that_the_dice_forbid(mind):
    opening = [face for face in ("terra", "S", "SO", "6") for _ in range(4)]
    campaign = campaign_from(RACE, human_dice="aprendiz").roll(faces=opening)
    warned = mind.finish(caution(campaign.play("C2", paid="terra S SO 6"), mind))
    assert warned is None or warned.better != point("E5")


def test_the_coach_is_on_by_default_only_against_the_lowest_level():
    def default(white, black):
        return on_by_default(Campaign.start(Ruleset(size=8), white=white, black=black))

    assert default(Person(), Oracle("aprendiz"))
    assert not default(Person(), Oracle("iniciado"))
    assert not default(Person(), Person())


def test_the_command_tells_people_and_scripts(tmp_path, capsys, monkeypatch):
    path = str(tmp_path / "race.sgf")
    save(played(blundered(), "E5"), path)
    assert main(["review", path]) == 0
    assert "Move 1, White: A1 lost about" in capsys.readouterr().out
    monkeypatch.setenv("DUELO_LANG", "pt-BR")
    assert main(["review", path]) == 0
    assert "Se o adversário jogar em E5, ele captura" in capsys.readouterr().out
    assert main(["review", path, "--json"]) == 0
    worst = json.loads(capsys.readouterr().out)["mistakes"][0]
    assert worst.pop("points_lost") > 8
    assert worst.pop("better_line")[0] == "E5"
    assert worst == {
        "turn": 1,
        "color": "white",
        "move": "A1",
        "better": "E5",
        "reason": "left_in_atari",
        "forced": False,
        "line": ["E5"],
        "again": [],
    }
    assert main(["review", str(tmp_path / "missing.sgf")]) == 2


def test_the_last_stone_of_a_stock_is_judged_by_the_count(mind):
    wall = "...WB.. ...WB.. ....B.. ...WB.. ...WBBB WWWWWWB .....BB"
    campaign = played(campaign_from(wall, stock=12), "E1 D5 C5 G4")
    found = mind.finish(review(campaign.game, mind, campaign))
    score = campaign.propose(mind).score
    assert found.leads[-1] == score.white.total - score.black.total
    (last,) = [mistake for mistake in found.mistakes if mistake.turn == 4]
    assert last.line == ()
    assert "can now play" not in why_of(Translator("en"), last)
