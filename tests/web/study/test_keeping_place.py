"""What a reload or a lost connection leaves of a lesson, a puzzle and a review, in a browser."""

import re

from playwright.sync_api import expect

from duelo._campaign import MAX_NAME
from duelo._study.content import lessons, puzzles
from tests.web.pointing import click_point, stone_at
from tests.web.study.studying import answer, blunder, confirm_tap, press, verdict

LONG_NAME = "W" * MAX_NAME


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]


def test_a_reload_keeps_the_step_and_the_points_found(open_page):
    _, corner, chain = lessons()["liberties"].steps
    page = open_page("learn/lesson/liberties/2")
    answer(page, corner, "A2")
    page.reload()
    expect(verdict(page)).to_have_text("Yes. Find the rest.")
    answer(page, corner, "B1")
    press(page, "Continue")
    page.reload()
    expect(page.locator(".bench-brief p")).to_have_text(chain.text.en)
    expect(verdict(page)).to_be_empty()


def test_a_reload_keeps_a_puzzles_moves_and_that_its_answer_was_shown(open_page):
    exercise = puzzles()["on-the-side"].exercise
    page = open_page("learn/puzzle/on-the-side", name="Noa")
    press(page, "Hint")
    press(page, "Show me")
    answer(page, exercise, "E8")
    page.reload()
    expect(stone_at(page, "D8")).to_be_visible()
    answer(page, exercise, "E8")
    expect(page.get_by_text("It counts once you solve it without being shown.")).to_be_visible()


def test_a_reload_keeps_the_first_capture_game(open_page):
    page = open_page("learn/first-capture")
    page.get_by_role("radio", name="Sharp-eyed").check()
    page.wait_for_function("() => history.state?.place.rival === 'sharp'")
    click_point(page, "B5", 7)
    expect(page.locator(".board .stone")).to_have_count(6)
    page.reload()
    expect(page.locator(".board .stone")).to_have_count(6)
    expect(page.get_by_role("radio", name="Sharp-eyed")).to_be_checked()


def test_the_passes_of_a_refutation_are_shown(open_page):
    page = open_page("learn/puzzle/out-of-the-corner")
    answer(page, puzzles()["out-of-the-corner"].exercise, "D6")
    expect(page.locator(".bench-line")).to_contain_text("4. C4 5. White passes 6. A5")


def test_a_failed_save_says_so_until_it_is_saved_for_the_person(open_page):
    page = open_page("learn/puzzle/last-liberty", phone=True, name=LONG_NAME)
    page.route("**/study/finished", lambda route: route.abort())
    answer(page, puzzles()["last-liberty"].exercise, "D3", confirm_tap)
    expect(page.get_by_role("alert")).to_contain_text("This was not saved.")
    page.unroute("**/study/finished")
    press(page, "Save it again")
    expect(page.locator(".bench-receipt")).to_have_text(f"Saved for {LONG_NAME}.")
    assert overflow(page) <= 0
    for shown in (".solved", ".practice"):
        page.get_by_role("link", name="Back", exact=True).click()
        expect(page.locator(shown)).to_have_count(1)
        expect(page.get_by_role("link", name=f"Saving for {LONG_NAME}")).to_be_visible()
        assert overflow(page) <= 0


def test_a_review_asks_first_keeps_its_place_and_plays_on_with_the_retried_move(
    open_page, server, axe
):
    id = blunder(server, LONG_NAME)
    page = open_page(f"review/{id}", phone=True)
    expect(page.get_by_role("alert")).to_contain_text("It counts as a hint")
    assert server.api.get(f"/campaigns/{id}/review").json()["counts_as_hint"]
    press(page, "Review anyway")
    expect(verdict(page)).to_contain_text(f"{LONG_NAME}: A1 costs about")
    page.get_by_role("switch", name="Territory map").check()
    expect(page.locator(".owned").first).to_be_visible()
    axe(page)
    press(page, "What follows")
    expect(verdict(page)).to_contain_text("After A1: 1. E5")
    expect(stone_at(page, "E6")).to_have_count(0)
    press(page, "Back to the position")
    expect(stone_at(page, "E6")).to_be_visible()

    page.get_by_role("slider").press("End")
    expect(page.get_by_text("Last position")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Last position")).to_be_visible()

    page.get_by_role("button", name="Move 1: A1").click()
    expect(verdict(page)).to_contain_text("A1 costs about")
    press(page, "Try it again")
    confirm_tap(page, "J9", 9)
    expect(verdict(page)).to_contain_text("J9 costs about")
    press(page, "Try another")
    expect(verdict(page)).to_have_text("Choose a move for White.")
    confirm_tap(page, "E5", 9)
    expect(verdict(page)).to_contain_text("A good move")
    page.reload()
    expect(verdict(page)).to_contain_text("A good move")
    press(page, "Play from here")
    expect(page).to_have_url(re.compile(r"#/play/\d+$"))
    expect(stone_at(page, "E5")).to_have_class(re.compile("white"))
