import shutil

import pytest
from playwright.sync_api import sync_playwright

from auditor.report.page.report import write_html
from auditor.runs.excerpts import collect_excerpts
from auditor.source.spec import open_source
from tests.support.paged import SOURCE, notes_report
from tests.support.trees import write_tree


@pytest.fixture(scope="session")
def snapshot(tmp_path_factory):
    return open_source(write_tree(tmp_path_factory.mktemp("notes"), SOURCE))


@pytest.fixture(scope="session")
def html(snapshot):
    return write_html(notes_report(), collect_excerpts(notes_report(), snapshot))


# Not for the session: Playwright keeps an event loop running, which other tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("no chromium is on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def show(browser, tmp_path):
    """Open HTML from a file. The test fails if the page logs an error or asks for anything else."""
    pages, faults = [], []

    def open_page(html, **options):
        file = tmp_path / f"{len(pages)}.html"
        file.write_text(html, encoding="utf-8")
        page = browser.new_page(**{"viewport": {"width": 1300, "height": 800}, "offline": True, **options})
        pages.append(page)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url)
        )
        page.goto(file.as_uri())
        return page

    open_page.faults = faults
    yield open_page
    for page in pages:
        page.close()
    assert faults == []
