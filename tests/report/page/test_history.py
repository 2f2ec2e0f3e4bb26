"""Back, Forward, a reload and a shared address, in two browsers."""

import shutil
import time

import pytest

from tests.support.firefox import firefox
from tests.support.paged import LOST, SAVE

SEEN = """({
    filters: [...new FormData(document.forms[0]).values()].filter(Boolean),
    records: [...document.querySelectorAll('[data-record]:not([hidden])')].map(record => record.id),
    unfolded: [...document.querySelectorAll('main details[open]')].map(fold => fold.id),
    top: Math.round(window.scrollY),
    back: !document.getElementById('back').hidden,
})"""


@pytest.fixture(params=["chromium", "firefox"])
def page(request, html, tmp_path):
    if request.param == "chromium":
        yield request.getfixturevalue("show")(html)
        return
    if not (program := shutil.which("firefox-esr")):
        pytest.skip("no firefox-esr is on PATH")
    (file := tmp_path / "report.html").write_text(html, encoding="utf-8")
    (profile := tmp_path / "profile").mkdir()
    with firefox(program, profile) as page:
        page.goto(file.as_uri())
        yield page


def expect(page, wanted):
    """A browser moves through its history in its own time."""
    deadline = time.monotonic() + 20
    while page.evaluate(SEEN) != wanted and time.monotonic() < deadline:
        time.sleep(0.05)
    assert page.evaluate(SEEN) == wanted


def test_the_result_outlasts_a_citation_a_reload_and_sharing(page):
    page.select_option("[name=severity]", "high")
    page.select_option("[name=reach]", "default")
    page.fill("[name=search]", "flag first")
    page.evaluate("window.scrollTo(0, 120)")
    result, address = page.evaluate(SEEN), page.evaluate("location.href")
    filters = ["flag first", "high", "default"]
    assert result == {"filters": filters, "records": [LOST], "unfolded": [LOST], "top": 120, "back": False}

    page.click(f"#{LOST} dd a")
    page.evaluate("window.scrollBy(0, 200)")
    cited = page.evaluate(SEEN)
    assert SAVE in cited["records"] and cited["top"] > 1000 and cited["back"]
    page.reload()
    expect(page, cited)
    page.go_back()
    expect(page, result)
    page.reload()
    expect(page, result)
    page.go_forward()
    expect(page, cited)
    page.click("#back")
    expect(page, result)

    page.goto("about:blank")
    page.goto(address)
    expect(page, result | {"top": 0})
