"""The pages as a browser shows them."""

import pytest

from auditor.records.document import Document
from auditor.records.report import Anchor, LedgerRow, Route
from auditor.report.page.report import write_html
from auditor.report.reading.load import read_document
from auditor.review.compare.reports import SourcedReport, compare
from auditor.review.show import wording
from auditor.review.show.page import write_diff_html
from auditor.runs.excerpts import collect_excerpts
from auditor.source.spec import open_source
from tests.support.paged import FIND, LOST, NOTE, SAVE, notes_report, step
from tests.support.sample_report import GATE, report_with_findings, sample_report
from tests.support.trees import write_tree

MARKUP = "</script></title></style>\"'><img src=x onerror=alert(1)><script>alert(2)</script>&amp;"
NO_AUTHOR = "epi-fnd-no-author"


def diff_of(draft, reference, snapshot):
    sides = (SourcedReport(name, Document(each), snapshot) for name, each in (("a", draft), ("b", reference)))
    return compare(*sides).diff


def diff_page(draft, reference, snapshot):
    excerpts = (collect_excerpts(report, snapshot) for report in (draft, reference))
    return write_diff_html(diff_of(draft, reference, snapshot), draft, reference, *excerpts)


def shown(page, selector="[data-record]"):
    return page.locator(f"{selector}:visible").evaluate_all("items => items.map(item => item.id)")


def focused(page):
    return page.evaluate("document.activeElement.id || document.activeElement.textContent")


def marks(page):
    return page.evaluate(
        """[...CSS.highlights.get('found')]
            .map(at => at.startContainer.data.slice(at.startOffset, at.endOffset))"""
    )


def dead_links(page):
    return page.locator('a[href^="#"], a[href^="?"]').evaluate_all(
        """links => links.map(link => link.hash.slice(1))
            .filter(id => document.querySelectorAll(`[id="${id}"]`).length != 1)"""
    )


def test_the_page_opens_with_the_findings_and_draws_map_and_coverage(show, html):
    page = show(html)
    sections = shown(page, "main > section")
    assert sections[:2] + sections[-2:] == ["findings", "conclusion", "refuted", "rejections"]
    assert shown(page, "#findings .finding") == [LOST, NO_AUTHOR]
    assert page.locator(".probed").all_inner_texts() == ["reproduced", "refuted"]
    assert "Set the flag first." not in page.inner_text("#findings")
    page.click(f"#{LOST} h3")
    for text in ("A note is saved before", "Set the flag first.", "return draft", "Probe: confirmed"):
        assert text in page.inner_text(f"#{LOST}")
    assert (
        page.inner_text("#conclusion-1 strong") == "A note is kept once a flag is set, which shows no truth."
    )
    assert "A reviewed note is always kept" in page.inner_text("#reliance")
    assert "A flag is no review." in page.inner_text("#mismatches")
    assert "Nothing calls it." in page.inner_text("#rejections")
    forces = [cell.locator(".force").all_inner_texts() for cell in page.locator(".map td").all()]
    assert forces == [[], ["enforcing", "advisory"], ["permissive"], ["ranking"]]
    assert "500 of 2,000 read" in page.inner_text(".total")
    whole, _, read = (part.bounding_box()["width"] for part in page.locator(".total rect").all())
    assert read / whole == pytest.approx(0.25, abs=0.01)
    page.click(".node.enforcing")
    assert "A flag is no review." in page.inner_text(".step[open]")
    assert dead_links(page) == []


def test_filters_combine_on_one_step_and_show_as_many_as_their_links_say(show, html):
    page = show(html)
    everything = shown(page)
    page.select_option("[name=function]", "all checks")
    assert page.locator(".node:visible .force").all_inner_texts() == ["enforcing", "advisory"]
    page.select_option("[name=force]", "permissive")
    assert (shown(page), page.inner_text("#shown")) == ([], "0 of 7 records shown")
    page.click("#clear")
    assert shown(page) == everything
    page.select_option("[name=status]", "doctrine only")
    assert shown(page) == [FIND, NOTE]
    page.click("text=2 records narrowed")
    assert shown(page) == [LOST, SAVE]
    page.click(".counts >> text=1 high")
    assert (shown(page), page.inner_text("nav a >> nth=0").split()) == ([LOST], ["Findings", "1", "of", "2"])
    page.click(".counts >> text=1 opt-in")
    assert shown(page) == [NO_AUTHOR]


def test_search_covers_records_and_coverage_and_unfolds_its_marks(show, html):
    page = show(html)
    page.fill("[name=search]", "SHORT win")
    assert (shown(page), marks(page)) == ([FIND], ["Short", "win"])
    page.fill("[name=search]", "shelf.append(")  # which only the context holds
    assert (shown(page), marks(page)) == ([], [])
    page.fill("[name=search]", "plugins")
    assert page.locator("#coverage th:visible").all_inner_texts() == ["plugins"]
    counts = page.locator("nav a:is([href='#coverage'], [href='#routes']) .count")
    assert [count.inner_text() for count in counts.all() if count.is_visible()] == ["1", "0 of 2"]
    page.keyboard.press("Escape")
    assert page.locator("main details[open]").count() == 0


def test_the_keyboard_reaches_a_cited_record_its_source_and_the_way_back(show, html):
    page = show(html)
    press = page.keyboard.press
    press("/")
    page.keyboard.type("short")
    press("Enter")
    assert focused(page) == FIND
    press("Escape")
    page.focus("#conclusion-1 a")
    press("Enter")
    assert focused(page) == SAVE
    press("j")
    assert focused(page) == FIND
    press("k")
    for _ in range(7):  # past its ID, a citation, three steps and its finding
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


def test_the_page_remembers_the_theme_fits_a_phone_and_prints_its_steps(show, html):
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
    page.reload()
    assert brightness() > 200
    page.click("#tools summary")
    page.click("#expand")
    assert page.locator("main details:not([open])").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    code = page.locator(f"#{FIND} .context")
    code.scroll_into_view_if_needed()
    assert code.evaluate("code => code.scrollWidth > code.clientWidth")
    assert len({round(line.bounding_box()["height"]) for line in code.locator(".line").all()}) == 1
    assert page.locator(".rail").bounding_box()["y"] == 0


@pytest.mark.parametrize("kind", ["report", "diff"])
def test_markup_in_a_quote_label_or_path_shows_as_text(show, tmp_path, kind):
    path = "notes/<img src=x onerror=alert(3)>.py"
    snapshot = open_source(write_tree(tmp_path / "source", {path: f"# {MARKUP}\nkeep('''{MARKUP}''')\n"}))
    report = sample_report(MARKUP, MARKUP)
    finding = (
        report_with_findings(MARKUP).findings[0].model_copy(update={"severity": MARKUP, "reach": MARKUP})
    )
    report = report.model_copy(update={"findings": [finding], "reliance": [MARKUP]})
    anchors = [Anchor(path=path, quote=f"keep('''{MARKUP}''')"), Anchor(path=MARKUP, quote=MARKUP)]
    route = report.routes[0].model_copy(update={"anchors": anchors})
    odd = LedgerRow(routes=MARKUP, function=MARKUP, status=MARKUP, force=MARKUP, objects=MARKUP)
    report = report.model_copy(update={"routes": [route, Route(id=MARKUP)], "ledger": [*report.ledger, odd]})
    other = report.model_copy(update={"routes": [route.model_copy(update={"label": f"{MARKUP} a b"})]})
    excerpts = collect_excerpts(report, snapshot)

    page = show(write_html(report, excerpts) if kind == "report" else diff_page(report, other, snapshot))
    page.click("#expand")

    assert page.inner_text(f"[id$={LOST}] h3") == MARKUP
    record = page.locator(f"[id$={SAVE}]").first
    assert record.locator("h3").inner_text() == MARKUP
    assert record.locator(".path").all_inner_texts()[:2] == [f"{path}:2", MARKUP]
    assert record.locator(".context").first.text_content() == snapshot.text(path)
    assert record.locator(".quote").nth(1).text_content() == f"{MARKUP}\n"
    assert MARKUP in page.title()
    assert (page.locator("img, [onerror]").count(), page.locator("script").count()) == (0, 2)


def test_the_policy_stops_a_script_that_is_not_the_pages_own(show, html):
    page = show(html.replace("</body>", "<script>document.title = 'ran'</script></body>"))
    assert page.title() == "Notes epistemic report"
    assert "Content Security Policy" in show.faults.pop()


def test_the_diff_page_counts_as_the_terminal_does_and_links_its_evidence(show, snapshot):
    draft, reference = notes_report(), notes_report("advisory — on the flag")
    draft.routes[0] = draft.routes[0].model_copy(update={"immediate_return": "the note, as it came"})
    draft.findings[0] = draft.findings[0].model_copy(update={"severity": "medium"})
    draft.ledger[3] = step("EPI-RTE-elsewhere", "retention", "advisory")
    del draft.routes[1]
    reference.routes[1].anchors.append(Anchor(path=GATE.path, quote="no such line"))

    page = show(diff_page(draft, reference, snapshot))

    rows = [row.locator("th, td").all_inner_texts() for row in page.locator("#summary tbody tr").all()]
    assert rows == wording.counts(diff_of(draft, reference, snapshot))
    assert page.locator("#disagreements mark").all_inner_texts() == [
        "medium",
        "high",
        "enforcing",
        "advisory",
    ]
    assert page.locator("#pairs details .sides mark").all_text_contents() == ["note", "draft"]
    for link in page.locator("#summary tfoot td:not(:nth-child(2)) a").all():
        link.click()
        assert len(shown(page)) == int(link.inner_text())
    page.click(".notice >> text=/^1 of/")
    page.click("#reference-left-quotes a")
    assert "no such line" in page.inner_text(".anchor:focus")
    page.click(".notice >> text=/^1$/")
    assert "EPI-RTE-elsewhere" in page.inner_text("#draft-left-rows:focus")
    page.click("#pair-1 a.path")
    assert "shelf.append(draft)" in page.inner_text("#pair-1 .anchor:target")
    assert dead_links(page) == []


def test_each_pair_of_a_split_shows_both_records(show, snapshot):
    draft = notes_report()
    whole = draft.routes[0].model_copy(update={"anchors": [GATE, *draft.routes[1].anchors]})
    page = show(diff_page(draft, draft.model_copy(update={"routes": [whole]}), snapshot))
    splits = page.locator(".pair", has_text="split in the draft").all()
    assert [pair.locator(".columns .record:has(.quote)").count() for pair in splits] == [2, 2]
    assert dead_links(page) == []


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
    assert page.locator("#routes .record").count() == 9
    assert page.locator(".node").count() == page.locator(".step").count() == len(report.ledger)
    assert page.locator("#coverage tbody tr").count() == len(report.coverage)
    assert page.locator(".quote").count() == 29
    assert dead_links(page) == []
