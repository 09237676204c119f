"""The library, the new-campaign screen, and how every screen looks to axe-core."""

import pytest
from playwright.sync_api import expect

from duelo._study.fair_komi import fair_komis
from tests.web.calls import APRENDIZ, WALLS, act, play, start, think
from tests.web.hands import control, shown
from tests.web.pointing import click_point

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize(
    "looks",
    [
        {"phone": True, "language": "pt-BR", "theme": "light"},
        {"phone": False, "language": "en", "theme": "dark"},
    ],
    ids=["phone", "desktop"],
)
def test_every_screen_is_accessible(open_page, server, axe, looks):
    api = server.api
    playing = think(api, play(api, start(api, APRENDIZ, 20), "D4"))["id"]
    counting = think(api, start(api, setup=WALLS, count=True))["id"]
    finished = act(api, think(api, start(api, setup=WALLS, count=True)), "agree")["id"]
    page = open_page(**looks)
    axe(page)
    page.locator(".topbar > button").click()
    axe(page)
    for screen, ready in {
        "new/table": "summary",
        "library": "li",
        "library/bin": ".empty, .button.danger",
        "position": ".ends",
        f"play/{counting}": ".sum",
        f"play/{playing}/1": ".browsing",
        f"play/{finished}": ".result",
        "nowhere": ".narrow",
        f"play/{playing}": ".turn-dice",
    }.items():
        page.goto(f"/#/{screen}")
        page.locator(ready).first.wait_for()
        page.evaluate("document.querySelector('details')?.toggleAttribute('open')")
        axe(page)
    for part in (".board", ".turn-dice", ".says"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    for opener in (".clock", ".actions > :last-child"):
        page.locator(opener).click()
        page.locator("dialog").wait_for()
        axe(page)
        page.keyboard.press("Escape")


def test_the_language_follows_the_browser_until_it_is_switched(open_page):
    page = open_page(language="pt-PT")
    control(page, "Menu e ajustes").click()
    page.get_by_role("radio", name="English").click()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_handicap_suggests_its_komi_and_names_stay_text(open_page, server):
    page = open_page("new/iluminado")
    page.get_by_label("Your name").fill(MARKUP)
    page.get_by_role("radio", name="Geômetra").check()
    page.get_by_text("Handicap, dice and coach").click()
    for _ in range(3):
        control(page, "Handicap stones: more").click()
    expect(page.get_by_role("textbox", name="Komi")).to_have_value("0.5")
    control(page, "Begin the campaign").click()
    view = shown(page, server.api)
    rules = [view["rules"][key] for key in ("size", "handicap", "handicap_to", "komi")]
    assert (rules, view["options"]["coach"]) == ([13, 3, "black", 0.5], False)
    expect(page.locator(".seat.black b")).to_have_text(MARKUP)


@pytest.mark.parametrize("size", [8, 13])
def test_the_measured_komi_is_offered_for_the_chosen_size(open_page, server, size):
    page, komi = open_page("new"), fair_komis()[size].komi
    page.get_by_role("radio", name="Fair komi").check()
    page.get_by_role("radio", name=f"{size}×{size}").check()
    expect(page.locator("main")).to_contain_text(f"gets {komi} points")
    control(page, "Begin the campaign").click()
    rules = shown(page, server.api)["rules"]
    assert (rules["komi"], rules["komi_to"]) == (komi, "second")


@pytest.mark.both_editions
def test_import_rename_export_delete_restore_and_replay(open_page, axe):
    page = open_page("library")
    games = b"(;GM[1]SZ[9];B[cc]C[kept];W[gg])(;GM[1]SZ[9];B[pp])"
    page.locator("[type=file]").set_input_files(
        {"name": "old.sgf", "mimeType": "", "buffer": games}
    )
    expect(page.get_by_role("dialog", name="1 campaign imported")).to_contain_text("Game 2")
    control(page, "Close").click()

    control(page, "Options for old").click()
    axe(page)
    with page.expect_download() as saved:
        control(page, "Export SGF").click()
    assert "C[kept]" in saved.value.path().read_text("utf-8")
    page.get_by_label("Title").fill(MARKUP)
    page.keyboard.press("Enter")

    options = control(page, f"Options for {MARKUP}")
    options.click()
    control(page, "Delete").click()
    expect(options).to_have_count(0)
    control(page, "Undo").click()
    options.click()
    control(page, "Replay").click()
    control(page, "Next move").click()
    expect(page.locator(".stone")).to_have_count(1)
    control(page, "Try again from here").click()
    click_point(page, "E5", 9)
    expect(page.locator(".stone")).to_have_count(2)
