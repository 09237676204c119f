"""The journey's screens."""

import pytest
from playwright.sync_api import expect

from tests.web.hands import Finger, changing, control, pass_turn, shown
from tests.web.serving import Server


@pytest.fixture
def unused_game(edition, server, tmp_path):
    """A game whose library is empty. The phone edition's always starts so."""
    if edition == "phone":
        yield server
        return
    with Server(tmp_path) as own:
        yield own


def close_the_wall(hand, api):
    """Closes the larger space, which wins whatever the rival does, and then passes."""
    shown(hand.page, api)
    with changing(hand.page):
        hand.place("D4")
    while shown(hand.page, api)["phase"] == "playing":
        pools, foot = (hand.page.locator(part).bounding_box() for part in (".pools", ".foot"))
        assert pools["y"] + pools["height"] <= foot["y"]
        pass_turn(hand)


@pytest.mark.both_editions
def test_a_newcomer_wins_the_first_chapter_and_finds_it_won_after_a_restart(
    open_page, unused_game, edition, axe
):
    page = open_page(phone=True, at=unused_game)
    hand = Finger(page, 7)
    expect(page.locator(".primary")).to_have_count(1)
    page.locator(".primary").tap()
    expect(page.get_by_text("this edition's own invention")).to_be_visible()
    page.get_by_role("button", name="Geômetra").tap()
    hand.press("Chapter 1: The Unfinished Wall")
    hand.press("To the lesson")
    hand.place("D4")
    hand.press("Continue")
    hand.press("To the duel")
    hand.press("Begin the duel")
    close_the_wall(hand, unused_game.api)
    hand.press("Accept the count")
    hand.press("Continue")
    expect(page.locator(".speech")).to_contain_text("Mago Well closed.")
    page.close()

    if edition == "computer":
        unused_game.kill()
        unused_game.start()
    page = open_page("journey", phone=True, at=unused_game)
    expect(control(page, "Chapter 1: The Unfinished Wall (chapter won)")).to_be_visible()
    expect(control(page, "Chapter 2: The Breathless Pool (you are here)")).to_be_in_viewport()
    if edition == "computer":
        axe(page)
