"""The pages as a browser shows them."""

import pytest

from auditor.records.document import Document
from auditor.records.report import Anchor, CoverageRow, LedgerRow, Route
from auditor.report.page.report import write_html
from auditor.report.reading.load import read_document
from auditor.review.compare.reports import SourcedReport, compare
from auditor.review.show.page import write_diff_html
from auditor.runs.excerpts import collect_excerpts
from auditor.source.spec import open_source
from tests.support.sample_report import GATE, sample_report
from tests.support.trees import write_tree

STORE = "def save(draft, reviewed):\n    if not reviewed:\n        return draft\n    shelf.append(draft)\n"
SEARCH = "def search(notes):\n    return sorted(notes, key=len)\n"
MARKUP = "</script></title></style>\"'><img src=x onerror=alert(1)><script>alert(2)</script>&amp;"
SAVE, FIND, NOTE = "epi-rte-save", "epi-rte-find", "epi-obj-note"


def step(route, function, force, status="implemented", mismatch="none"):
    fields = {"function": function, "force": force, "status": status, "mismatch": mismatch}
    return LedgerRow(routes=route, objects="EPI-OBJ-note", **fields)


def notes_report(saving="enforcing"):
    report = sample_report()
    anchor = Anchor(path="notes/search.py", quote="return sorted(notes, key=len)")
    find = Route(id="EPI-RTE-find", label="Finding a note", prose=["Short ones win."], anchors=[anchor])
    counts = "Candidates: 1,000 found, 500 read, 250 of those dismissed, 500 unread."
    ledger = [
        step("EPI-RTE-save", "retention", "permissive — any text"),
        step("EPI-RTE-save", "disposition/acceptance", saving, mismatch="A flag is no review."),
        step("EPI-RTE-find", "operational admission/selection/consumption", "ranking", "doctrine only"),
    ]
    coverage = [*report.coverage, CoverageRow(operation="Subsystem", paths="`notes`", coverage=counts)]
    return report.model_copy(
        update={"routes": [*report.routes, find], "ledger": ledger, "coverage": coverage}
    )


def diff_page(draft, reference, snapshot):
    diff = compare(
        SourcedReport("a", Document(draft), snapshot), SourcedReport("b", Document(reference), snapshot)
    ).diff
    excerpts = (collect_excerpts(report, snapshot) for report in (draft, reference))
    return write_diff_html(diff, draft, reference, *excerpts)


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    return open_source(
        write_tree(tmp_path_factory.mktemp("notes"), {GATE.path: STORE, "notes/search.py": SEARCH})
    )


@pytest.fixture(scope="module")
def html(snapshot):
    return write_html(notes_report(), collect_excerpts(notes_report(), snapshot))


def shown(page, selector="[data-record]"):
    return page.locator(f"{selector}:visible").evaluate_all("items => items.map(item => item.id)")


def focused(page):
    return page.evaluate("document.activeElement.id || document.activeElement.textContent")


def dead_links(page):
    return page.locator('a[href^="#"]').evaluate_all(
        """links => links.map(link => link.hash.slice(1))
            .filter(id => document.querySelectorAll(`[id="${id}"]`).length != 1)"""
    )


def test_the_page_opens_with_the_conclusion_and_mismatches_and_draws_map_and_coverage(show, html):
    page = show(html)
    sections = shown(page, "main > section")
    assert (sections[:2], sections[-1]) == (["conclusion", "mismatches"], "rejections")
    assert "A flag is no review." in page.inner_text("#mismatches")
    assert page.inner_text("body").count("Nothing calls it.") == 1
    assert "Nothing calls it." in page.inner_text("#rejections")
    forces = [cell.locator(".force").all_inner_texts() for cell in page.locator(".map td").all()]
    assert forces == [[], ["enforcing"], ["permissive"], ["ranking"]]
    assert "500 of 1,000 read, 250 dismissed" in page.inner_text(".total")
    whole, read, recorded = (part.bounding_box()["width"] for part in page.locator(".total rect").all())
    assert (read / whole, recorded / whole) == pytest.approx((0.5, 0.25), abs=0.01)
    body, verdict = (page.locator(f"#{SAVE} {part}").bounding_box() for part in (".body", ".verdict"))
    assert verdict["x"] > body["x"] + body["width"]
    assert "Every draft is kept." in page.inner_text(f"#{SAVE} .verdict")
    assert dead_links(page) == []


def test_filters_combine_on_one_step_and_search_reads_the_records(show, html):
    page = show(html)
    everything = shown(page)
    page.select_option("[name=force]", label="enforcing")
    assert shown(page) == [SAVE, NOTE]
    assert page.locator(".node:visible").count() == 1
    page.select_option("[name=function]", label="retention")
    assert (shown(page), page.inner_text("#shown")) == ([], "0 of 4 records shown")
    page.click("#clear")
    assert shown(page) == everything
    page.select_option("[name=status]", label="doctrine only")
    assert shown(page) == [FIND, NOTE]
    page.keyboard.press("Escape")
    page.fill("[name=search]", "SHORT win")
    assert shown(page) == [FIND]
    page.fill("[name=search]", "shelf.append")
    assert shown(page) == []


def test_the_keyboard_reaches_a_cited_record_its_source_and_the_way_back(show, html):
    page = show(html)
    press = page.keyboard.press
    press("/")
    page.keyboard.type("short")
    press("Enter")
    assert focused(page) == FIND
    page.focus(".skip")
    press("Enter")
    press("Tab")
    assert focused(page) == "EPI-RTE-save"
    press("Enter")
    assert focused(page) == SAVE  # though the search had hidden it
    press("j")
    assert focused(page) == FIND
    press("k")
    for _ in range(5):  # past its ID, a citation and two steps
        press("Tab")
    press("Enter")
    marked = page.locator("mark:visible")
    assert marked.all_text_contents() == ["    if not reviewed:\n", "        return draft\n"]
    assert marked.first.get_attribute("data-line") == "2"
    assert "shelf.append(draft)" in page.inner_text(".context:visible")
    press("b")
    assert page.locator("#conclusion-1 a:focus").inner_text() == "EPI-RTE-save"


def test_with_scripts_off_citations_and_source_context_still_work(show, html):
    page = show(html, java_script_enabled=False)
    assert not page.is_visible("#tools")
    page.click("#conclusion a")
    assert page.get_attribute(":target", "id") == SAVE
    page.click(f"#{SAVE} .source summary")
    assert page.locator("mark:visible").count() == 2
    page.click(f"#{SAVE} .cited a")
    assert page.get_attribute(":target", "id") == "conclusion-1"


def test_the_page_follows_the_theme_fits_a_phone_and_prints_its_steps(show, html):
    page = show(html, color_scheme="dark", viewport={"width": 360, "height": 700})

    def brightness():
        return page.evaluate("+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")

    assert brightness() < 50
    page.emulate_media(media="print")
    assert brightness() > 200
    assert page.locator(".step dd").first.evaluate("field => field.checkVisibility()")
    page.emulate_media(media="screen")
    page.click("#tools summary")
    page.click("#theme")
    assert brightness() > 200
    page.click("#expand")
    assert page.locator("main details:not([open])").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("kind", ["report", "diff"])
def test_markup_in_a_quote_label_or_path_shows_as_text(show, tmp_path, kind):
    path = "notes/<img src=x onerror=alert(3)>.py"
    snapshot = open_source(write_tree(tmp_path / "source", {path: f"# {MARKUP}\nkeep('''{MARKUP}''')\n"}))
    report = sample_report(MARKUP, MARKUP)
    anchors = [Anchor(path=path, quote=f"keep('''{MARKUP}''')"), Anchor(path=MARKUP, quote=MARKUP)]
    route = report.routes[0].model_copy(update={"anchors": anchors})
    odd = LedgerRow(routes=MARKUP, function=MARKUP, status=MARKUP, force=MARKUP, objects=MARKUP)
    report = report.model_copy(update={"routes": [route, Route(id=MARKUP)], "ledger": [*report.ledger, odd]})
    other = report.model_copy(update={"routes": [route.model_copy(update={"label": f"{MARKUP} a b"})]})
    excerpts = collect_excerpts(report, snapshot)

    page = show(write_html(report, excerpts) if kind == "report" else diff_page(report, other, snapshot))
    page.click("#expand")

    record = page.locator(f"[id$={SAVE}]").first
    assert record.locator("h3").inner_text() == MARKUP
    assert record.locator(".path").all_inner_texts()[:2] == [f"{path}:2", MARKUP]
    assert record.locator(".context").first.text_content() == snapshot.text(path)
    assert record.locator(".quote").nth(1).text_content() == f"{MARKUP}\n"
    assert MARKUP in page.title()
    assert (page.locator("img, [onerror]").count(), page.locator("script").count()) == (0, 1)


def test_the_policy_stops_a_script_that_is_not_the_pages_own(show, html):
    page = show(html.replace("</body>", "<script>document.title = 'ran'</script></body>"))
    assert page.title() == "Notes epistemic report"
    assert "Content Security Policy" in show.faults.pop()


def test_the_diff_page_leads_with_disagreements_and_opens_both_records(show, snapshot):
    reference = notes_report("advisory")
    draft = notes_report()
    reworded = draft.routes[0].model_copy(update={"immediate_return": "the note, as it came"})
    draft = draft.model_copy(update={"routes": [reworded], "ledger": draft.ledger[:2]})

    page = show(diff_page(draft, reference, snapshot))

    assert "1 of the reference’s 2" in page.inner_text("#summary")
    assert page.locator("#disagreements td").all_inner_texts() == ["enforcing", "advisory"]
    assert f"against {reference.routes[0].label}" in page.inner_text("#disagreements")
    assert shown(page, "#only-reference .record") == [f"reference-{FIND}"]
    assert page.locator("#pair-1 .sides mark").all_text_contents() == ["note,", "draft,"]
    page.locator("#conclusions a").last.click()
    assert focused(page) == f"reference-{SAVE}"
    assert page.is_visible(f"#draft-{SAVE} .verdict")
    assert dead_links(page) == []


def test_a_long_list_in_the_summary_is_folded(show, snapshot):
    reference = notes_report()
    more = [reference.routes[1].model_copy(update={"id": f"EPI-RTE-more{n}"}) for n in range(6)]
    draft = reference.model_copy(update={"routes": [reference.routes[0], *more]})
    page = show(diff_page(draft, reference, snapshot))
    assert page.locator("#summary a:visible").count() == 0
    page.click("#summary summary")
    assert page.locator("#summary a:visible").count() == 5


def test_a_citation_in_the_conclusion_keeps_its_brackets(show):
    texts = [f"{'word ' * count}(EPI-RTE-save)." for count in range(8, 20)]
    page = show(write_html(notes_report().model_copy(update={"conclusion": texts})))
    stranded = page.locator("#conclusion p .cite").evaluate_all(
        """links => links.filter(link => {
            const bracket = document.createRange(), before = link.previousSibling;
            bracket.setStart(before, before.length - 1);
            bracket.setEnd(before, before.length);
            return bracket.getBoundingClientRect().bottom <= link.getBoundingClientRect().top;
        }).length"""
    )
    assert stranded == 0


@pytest.mark.parametrize("form", ["md", "txt"])
def test_the_reference_report_shows_every_route_and_ledger_row(show, reference, form):
    report = read_document(reference / f"crewai-epistemic.{form}").report
    page = show(write_html(report))
    assert page.locator("#routes [id^=epi-rte]").count() == 9
    assert page.locator(".node").count() == page.locator(".step").count() == len(report.ledger)
    assert page.locator("#coverage tbody tr").count() == len(report.coverage)
    assert page.locator(".quote").count() == 29
    assert dead_links(page) == []
