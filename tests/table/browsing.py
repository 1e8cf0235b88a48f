"""Headless Chromium, and what a player does in it."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PHONE, LAPTOP = {"width": 360, "height": 700}, {"width": 1366, "height": 768}
SMALL_PHONE = {"width": 360, "height": 640}
_QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
# Even headless, Chromium draws a toolbar for each window, which these flags spare it.
_BARE = "--kiosk --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PaintHolding"


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*f"{_QUIET} {_BARE}".split(), *flags])
        yield browser
        browser.close()


def new_page(browser, size, complaints, scale=0.25):
    """With a storage of its own. Errors in scripts, and breaches of the content policy, go in `complaints`.

    Painting is most of what a page costs without a GPU, and a small `scale` cuts that while the layout stays the same.
    """
    page = browser.new_context(viewport=size, device_scale_factor=scale, reduced_motion="reduce").new_page()
    page.on("pageerror", lambda error: complaints.append(error.stack))
    page.on("console", lambda message: "Content Security" in message.text and complaints.append(message.text))
    return page


def seat_link(site, guest):
    return f"{site.url}/t/{guest.table}#seat={guest.token}"


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Sit down").click()
    page.wait_for_selector(".sit", state="detached")
