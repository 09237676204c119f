import pytest

from duelo import Campaign, Oracle, Person, Point, Ruleset, load_mind
from duelo._campaign import Propose
from duelo._oracle import Turn
from duelo._oracle.mirror import has_copied, image_of
from duelo._rules import BLACK, WHITE, Board, Game, Position, points_of


def won_on_komi(copies):
    """White opens on the centre, and copies the first of Black's five moves."""
    seats = {"white": Person("Ana"), "black": Oracle("aprendiz")}
    campaign, mind = Campaign.start(Ruleset(size=9), seed=1, **seats).play("E5"), load_mind()
    for turn in range(5):
        campaign = campaign.consult(mind)
        image = image_of(campaign.turns[-1].move, 9)
        others = points_of(campaign.game.position.legal_points() & ~image.mask)
        campaign = campaign.play(image if turn < copies else next(others))
    return campaign.apply(Turn(BLACK, None)).play(None).apply(Propose(0)).agree()


@pytest.mark.parametrize(("copies", "ranks"), [(5, []), (4, []), (2, ["aprendiz"])])
def test_a_copied_campaign_earns_no_rank(library, copies, ranks):
    library.add(won_on_komi(copies))
    progress = library.progress("Ana")
    assert ([result.outcome for result in progress.results], [*progress.ranks]) == (["win"], ranks)


def test_a_win_on_the_komi_with_one_stone_a_side_earns_no_rank(library):
    seats = {"white": Person("Ana"), "black": Oracle("aprendiz")}
    campaign = Campaign.start(Ruleset(size=9, stock=1), seed=1, **seats).play("E5")
    library.add(campaign.consult(load_mind()).apply(Propose(0)).agree())
    progress = library.progress("Ana")
    assert ([result.outcome for result in progress.results], progress.ranks) == (["win"], {})


def test_a_long_run_of_copies_counts_however_long_the_game():
    game = Game(Position(Board(19), BLACK))
    for column in range(19):
        move = Point.at(column, 2)
        game = game.play(move).play(image_of(move, 19) if column < 8 else Point.at(column, 8))
    assert (has_copied(game, WHITE), has_copied(game, BLACK)) == (True, False)
