"""A file's result on the campaign's screen, in a browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.web.calling import call
from tests.web.hands import control

ON_TIME = Path(__file__).parents[1] / "formats" / "reported" / "result-on-time.sgf"


def test_a_win_on_time_is_told_and_outlives_a_recount(open_page, axe):
    page = open_page("library", phone=True)
    text = ON_TIME.read_text("utf-8").replace("SZ[9]", "SZ[9]GN[Out of time]RU[AGA]")
    upload = {"name": "x.sgf", "mimeType": "", "buffer": text.encode()}
    page.locator("[type=file]").set_input_files(upload)
    page.locator("li", has_text="Out of time").first.get_by_role("link").first.click()
    expect(page.locator(".result")).to_contain_text("On time.")
    assert page.locator(".result").inner_text().count("wins") == 1
    expect(page.get_by_role("table", name="The count")).to_have_count(0)

    id = int(page.url.split("/play/")[1].split("/")[0])
    revision = call(page, "get_campaign", id=id)["revision"]
    call(page, "act", id=id, body={"type": "undo", "revision": revision})
    page.reload()
    expect(page.locator(".caution")).to_contain_text("differs from the file's result")
    expect(page.locator(".caution")).to_contain_text("other rules")
    axe(page)
    control(page, "Accept the count").click()
    expect(page.locator(".result")).to_contain_text("On time.")
