import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.hall import Hall

NO_BROWSER = "No Chrome, Chromium or Edge was found, and none could be installed."


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        if not launched:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
        yield launched
        launched.close()


@pytest.fixture
def hall(browser, server):
    pages = Hall(browser, server)
    yield pages
    pages.close()
    assert pages.errors == []
