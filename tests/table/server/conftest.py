import pytest
from browsing import CHROMIUM, PHONE, SMALL_PHONE, chromium, new_page
from serving import WAIT, serving
from staging import PICTURES, Stage


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("the browser tests need `chromium` on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser):
    complaints, pages = [], []

    def open_page(link, size=PHONE):
        pages.append(page := new_page(browser, size, complaints))
        page.set_default_timeout(1000 * WAIT)
        page.goto(link)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert complaints == []


@pytest.fixture(scope="module")
def stage(browser, tmp_path_factory):
    complaints = []
    with serving(tmp_path_factory.mktemp("data")) as site:
        page = new_page(browser, SMALL_PHONE, complaints, 1 if PICTURES else 0.25)
        yield Stage(site, page)
        page.context.close()
    assert complaints == []
