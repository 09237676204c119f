"""The manifest, install help, the licences and the share sheet, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.site.looking import installed, strip

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"
NO_OFFER = "addEventListener('beforeinstallprompt', (event) => event.stopImmediatePropagation())"
SAVE = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { saveFile } = await import(new URL("lib/files.js", main));
    return saveFile(new File(["(;)"], "duelo-1.sgf"));
}"""


@pytest.fixture
def chromium(full_chromium):
    """The headless shell installs nothing."""
    return full_chromium


@pytest.fixture
def page(light, host, phone):
    host.publish(light())
    return installed(phone, host.url())


def test_chromium_finds_the_app_installable(page, host, phone):
    devtools = phone.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["id"] == found["manifest"]["scope"] == host.url()


def test_install_takes_up_the_browsers_own_offer(page):
    page.evaluate("""() => {
        const offer = new Event("beforeinstallprompt");
        offer.prompt = async () => dispatchEvent(new Event("appinstalled"));
        dispatchEvent(offer);
    }""")
    install = strip(page).get_by_role("button", name="Install")
    install.click()
    expect(install).to_have_count(0)


@pytest.mark.parametrize(
    ("agent", "words"),
    [(IPHONE, "does not share Safari's storage"), (ANDROID, "Install app")],
    ids=["ios", "android"],
)
def test_without_an_offer_each_phone_gets_its_own_steps(light, host, phone, agent, words):
    host.publish(light())
    phone.start(user_agent=agent)
    page = phone.open(host.url(), script=NO_OFFER)
    strip(page).get_by_role("button", name="Install").click()
    expect(page.get_by_role("dialog")).to_contain_text(words)


def test_the_licences_can_be_read_offline(page, host):
    host.stop()
    page.get_by_role("button", name="Menu and settings").click()
    page.get_by_role("button", name="Licences").click()
    page.locator("summary", has_text="Pyodide").click()
    expect(page.locator("details[open]")).to_contain_text("Mozilla Public License Version 2.0")


def test_a_file_goes_to_the_share_sheet_or_else_is_downloaded(page):
    def sheet(accepts, error=None):
        page.evaluate(
            """([accepts, error]) => {
                navigator.canShare = () => accepts;
                navigator.share = async ({ files }) => {
                    if (error) throw new DOMException("", error);
                    window.shared = files[0].name;
                };
            }""",
            [accepts, error],
        )

    downloads = []
    page.on("download", lambda download: downloads.append(download.suggested_filename))
    sheet(accepts=True)
    assert page.evaluate(SAVE)
    assert page.evaluate("shared") == "duelo-1.sgf"
    sheet(accepts=True, error="AbortError")
    assert not page.evaluate(SAVE)
    assert downloads == []
    with page.expect_download():
        page.get_by_role("button", name="Download it").click()
    for refusal in ({"accepts": False}, {"accepts": True, "error": "NotAllowedError"}):
        sheet(**refusal)
        with page.expect_download():
            assert page.evaluate(SAVE)
    assert downloads == ["duelo-1.sgf"] * 3
