import json
import re

import pytest
from markdown_it import MarkdownIt

from auditor.records.errors import InputError
from auditor.review.comparison import compare_reports, write_diff
from auditor.review.counts import count
from auditor.review.show.terminal import as_text
from auditor.review.types import Standing
from tests.support.command import auditor
from tests.support.reviewed import (
    ADMIT,
    ASK,
    COUNT,
    DROP,
    GATE,
    KEEP,
    RETAIN,
    SCORE,
    SORT,
    STORE,
    claim,
    finding,
    lay_out,
    report,
    route,
    thing,
)
from tests.support.trees import write_tree


@pytest.fixture
def diff(tmp_path):
    return lambda draft, reference: compare_reports(*lay_out(tmp_path, draft, reference)).diff


def pairs(diff):
    return [(match.draft[8:], match.reference[8:]) for match in diff.matched]


def test_evidence_pairs_records_whose_ids_were_swapped(diff):
    found = diff(report(route("a", SORT), route("b", GATE)), report(route("a", GATE), route("b", SCORE)))
    assert pairs(found) == [("b", "a"), ("a", "b")]
    assert [match.basis for match in found.matched] == ["same lines", "same definition"]


def test_an_id_and_a_label_alone_pair_nothing(diff):
    found = diff(
        report(route("a", ASK, prose=["A model writes."])), report(route("a", GATE, prose=["Flags gate."]))
    )
    assert (found.matched, found.only_in_draft, found.only_in_reference) == ([], ["EPI-RTE-a"], ["EPI-RTE-a"])


def test_a_shared_file_and_shared_words_pair_as_a_last_resort(diff):
    prose = ["Stale entries are withdrawn from the shelf by age."]
    found = diff(report(route("a", DROP, prose=prose)), report(route("b", SCORE, prose=prose)))
    assert [match.basis for match in found.matched] == ["shared files and words"]


@pytest.mark.parametrize("second", [KEEP, GATE, SCORE])
def test_a_split_and_a_merger_give_several_pairs_and_no_false_disagreement(diff, second):
    whole = report(route("whole", *{GATE, second}, functions=(ADMIT, RETAIN)))
    parts = report(route("one", GATE, functions=(ADMIT,)), route("two", second))
    split, merged = diff(parts, whole), diff(whole, parts)
    assert pairs(split) == [("one", "whole"), ("two", "whole")]
    assert [match.shape for match in split.matched + merged.matched] == ["split"] * 2 + ["merged"] * 2
    assert not any(match.differences for match in split.matched + merged.matched)
    assert split.differs


@pytest.mark.parametrize(
    ("prose", "paired"), [("Ranks the shelf by recency.", True), ("Asks a model.", False)]
)
def test_a_wide_route_that_shares_one_anchor_is_part_of_a_split_if_it_tells_the_same(diff, prose, paired):
    whole = route("whole", GATE, SORT, prose=["Ranks the reviewed shelf by recency."])
    narrow = route("narrow", GATE, prose=["Wants reviewed notes."])
    wide = route("wide", SORT, ASK, DROP, "class Digest:", prose=[prose])
    assert (("wide", "whole") in pairs(diff(report(narrow, wide), report(whole)))) == paired


def test_a_merger_adds_only_the_function_that_no_part_has(diff):
    whole = report(route("whole", GATE, SORT, functions=(ADMIT, RETAIN, "content transformation")))
    parts = report(route("one", GATE, functions=(ADMIT,)), route("two", SORT))
    first, second = diff(whole, parts).matched
    assert [each.draft for each in first.having(Standing.ADDS)] == ["content transformation"]
    assert (first.standing, second.differences) == (Standing.ADDS, [])


def test_a_missed_route_is_not_hidden_by_its_neighbour_in_the_same_function(diff):
    found = diff(report(route("a", GATE)), report(route("a", GATE), route("b", KEEP)))
    assert found.only_in_reference == ["EPI-RTE-b"]


def test_controlled_values_come_first_and_a_remark_is_only_wording(diff):
    draft = route("a", GATE, COUNT, prose=["New."], force="advisory — shown", relation="no content change; x")
    reference = route("a", GATE, prose=["Old."], relation="no content change")
    [match] = diff(report(draft), report(reference)).matched
    assert [(each.field, each.controlled) for each in match.differences] == [
        ("Implemented force", True),
        ("Prose", False),
        ("Anchors", False),
        ("Content/update relation", False),
    ]


@pytest.mark.parametrize(
    ("functions", "standing", "values"),
    [
        ((ADMIT,), Standing.DISAGREES, (ADMIT, RETAIN)),
        ((RETAIN, ADMIT), Standing.ADDS, (ADMIT, "")),
        ((), Standing.OMITS, ("", RETAIN)),
    ],
)
def test_only_a_function_in_place_of_another_is_a_disagreement(diff, functions, standing, values):
    [match] = diff(report(route("a", GATE, functions=functions)), report(route("a", GATE))).matched
    found = match.differences[0]
    assert (match.standing, found.field, (found.draft, found.reference)) == (
        standing,
        "Route function",
        values,
    )
    assert found.controlled == (standing is Standing.DISAGREES)


@pytest.mark.parametrize(("force", "disputed"), [("advisory", []), ("ranking", ["EPI-RTE-two"])])
def test_in_a_split_a_row_meets_the_row_about_its_object(diff, force, disputed):
    things = thing("note", "class Note:"), thing("digest", "class Digest:")
    whole = route("whole", GATE, SORT, objects="EPI-OBJ-note", force="advisory")
    one = route("one", GATE, objects="EPI-OBJ-digest", force="enforcing")
    two = route("two", SORT, objects="EPI-OBJ-note", force=force)
    found = diff(report(one, two, *things), report(whole, *things))
    assert [match.draft for match in found.matched if match.standing is Standing.DISAGREES] == disputed


def test_in_a_split_rows_about_different_objects_contradict_nothing(diff):
    things = thing("note", "class Note:"), thing("digest", "class Digest:")
    whole = route("whole", GATE, SORT, objects="EPI-OBJ-note", force="advisory")
    parts = route("one", GATE, objects="EPI-OBJ-digest"), route("two", SORT, functions=())
    assert not count(diff(report(*parts, *things), report(whole, *things))).standings[Standing.DISAGREES]


def test_findings_pair_by_evidence_and_their_grades_are_controlled(diff):
    draft = report(finding("x", SORT, severity="low", reach="opt-in"), finding("y", GATE), finding("z", ASK))
    found = diff(draft, report(finding("a", GATE), finding("b", SORT)))
    assert pairs(found) == [("y", "a"), ("x", "b")]
    assert [each.field for each in found.matched[1].having(Standing.DISAGREES)] == ["Severity", "Reach"]
    assert found.only_in_draft == ["EPI-FND-z"]


def test_two_findings_in_one_function_are_not_taken_for_one(diff):
    other = finding("b", COUNT, label="Wrong total", trigger="Counting", consequence="Totals mislead")
    assert diff(report(finding("a", GATE)), report(other)).matched == []


def test_a_finding_that_one_report_refutes_is_a_disagreement(diff):
    [match] = diff(report(finding("a", GATE)), report(refuted=finding("b", GATE)["findings"])).matched
    assert [(each.field, each.reference) for each in match.having(Standing.DISAGREES)] == [
        ("Probe", "refuted")
    ]


@pytest.mark.parametrize("form", ["text", "md", "json"])
def test_each_format_has_additions_findings_in_rank_order_and_reliance(tmp_path, form):
    ranked = finding("worst", SORT), finding("lesser", ASK, severity="low")
    trusted = ["Flags are read (EPI-RTE-a)."]
    draft = report(route("a", GATE, functions=(RETAIN, ADMIT)), *ranked, reliance=trusted)
    text = write_diff(compare_reports(*lay_out(tmp_path, draft, report(route("a", GATE)))), form, brief=True)
    assert text.index("EPI-FND-worst") < text.index("EPI-FND-lesser")
    assert "Flags are read" in text
    assert ('"only_in": "draft"' if form == "json" else "additions") in text.lower()


def test_the_page_shows_a_refuted_finding(tmp_path):
    files = lay_out(tmp_path, report(finding("a", GATE)), report(refuted=finding("b", GATE)["findings"]))
    assert "EPI-FND-b" in write_diff(compare_reports(*files), "html")


def test_reliance_differs_by_its_words_and_not_by_renamed_records(diff):
    def relying(name, verb):
        return report(route(name, GATE), reliance=[f"Flags are {verb} (EPI-RTE-{name})."])

    assert not diff(relying("a", "read"), relying("b", "read")).differs
    assert diff(relying("a", "read"), relying("a", "ignored")).differs


def test_row_order_deferrals_and_renamed_citations_are_no_differences(diff):
    def named(name, functions, timing):
        cited = f"EPI-OBJ-{name}"
        saving = route(
            name, GATE, functions=functions, objects=cited, timing=timing, prose=[f"Keeps {cited}."]
        )
        return report(saving, thing(name, "class Note:"), claim(name, f"EPI-RTE-{name}"))

    assert not diff(
        named("a", (ADMIT, RETAIN), "On each save"), named("b", (RETAIN, ADMIT), "see record")
    ).differs


def test_a_claim_differs_in_its_comparison_row(diff):
    [match] = diff(report(claim("a", "none", "It holds.")), report(claim("a", "none"))).matched
    assert [(each.part, each.draft) for each in match.differences] == [("comparison", "It holds.")]


def test_reports_on_two_releases_pair_though_the_file_moved_and_the_line_changed(tmp_path):
    new = {"lib/keep.py": "import os\n\n" + STORE.replace("note.reviewed", "note.approved")}
    draft = report(
        route("x", "if not note.approved:", path="lib/keep.py"), route("y", SORT, path="lib/keep.py")
    )
    *files, source = lay_out(tmp_path, draft, report(route("a", GATE), route("b", SORT)), new)
    old = write_tree(tmp_path / "old", {"src/notes/store.py": STORE})
    assert pairs(compare_reports(*files, source, old).diff) == [("x", "a"), ("y", "b")]
    assert "--reference-source" in compare_reports(*files, source).diff.reference.warnings[0]


def test_a_repeated_id_is_refused(diff):
    with pytest.raises(InputError, match="two records with the ID EPI-RTE-a"):
        diff(report(route("a", GATE), route("a", SORT)), report())


def test_markup_in_a_field_stays_text_in_markdown(tmp_path):
    text = "</details><script>x</script> | [a](https://example.invalid) @router"
    files = lay_out(tmp_path, report(route("a", GATE, prose=[text])), report(route("a", GATE)))
    page = MarkdownIt("commonmark").enable("table").render(write_diff(compare_reports(*files), "md"))
    assert "&lt;script&gt;x&lt;/script&gt; | [a](https://example.invalid) <code>@router</code></td>" in page


def test_the_command_follows_the_contract(tmp_path):
    draft = report(route("x", GATE, prose=["[bold]loud[/bold]"]), route("new", ASK))
    *files, source = lay_out(tmp_path, draft, report(route("a", GATE), route("old", DROP)))
    done = auditor("diff", *files, "--source", source, "--format", "json")
    data = json.loads(done.stdout)
    assert (done.returncode, data["only_in_draft"], data["only_in_reference"]) == (
        1,
        ["EPI-RTE-new"],
        ["EPI-RTE-old"],
    )
    assert (data["matched"][0]["draft"], data["matched"][0]["reference"]) == ("EPI-RTE-x", "EPI-RTE-a")
    assert "[bold]loud[/bold]" in auditor("diff", *files, "--source", source).stdout
    assert auditor("diff", files[0], files[0], "--source", source).returncode == 0
    assert "EPI-RTE-new" in write_diff(compare_reports(*files, source), "html")


def test_the_terminal_has_the_counts_first_and_the_wording_last(tmp_path):
    draft = report(route("x", GATE, prose=["Fresh words."], force="advisory"), route("new", ASK, DROP))
    found = compare_reports(*lay_out(tmp_path, draft, report(route("a", GATE)))).diff
    full, brief = as_text(found), as_text(found, brief=True)
    order = [
        "Routes ",
        "draft:     advisory",
        "Paired by same lines",
        "src/notes/store.py:22, 27",
        "Fresh words.",
    ]
    assert sorted(order, key=full.index) == order
    assert "Paired by same lines" in brief
    assert "Fresh words." not in brief
    totals = "Pairs: 1, of which 1 disagree. Only in the reference: 0. Only in the draft: 1."
    assert totals in full.splitlines()[-2:]


def test_the_reference_equals_its_flattened_text_and_its_renamed_self(reference, crewai_spec, tmp_path):
    markdown = reference / "crewai-epistemic.md"
    assert not compare_reports(reference / "crewai-epistemic.txt", markdown, crewai_spec).diff.differs
    renamed = tmp_path / "renamed.md"
    renamed.write_text(re.sub(r"(?i)(EPI-RTE-)([a-z-]+)", lambda m: m[1] + m[2][::-1], markdown.read_text()))
    found = compare_reports(renamed, markdown, crewai_spec).diff
    routes = [
        (match.draft[8:][::-1], match.reference[8:]) for match in found.matched if match.kind == "route"
    ]
    assert len(routes) == 9
    assert all(draft == original for draft, original in routes)
    assert not found.differs


@pytest.mark.parametrize("form", ["text", "md"])
def test_a_pair_is_listed_only_where_it_is_counted(tmp_path, form):
    draft = report(
        route("a", GATE, functions=(RETAIN, ADMIT), force="advisory"),
        route("b", SORT, functions=(RETAIN, ADMIT)),
    )
    comparison = compare_reports(*lay_out(tmp_path, draft, report(route("a", GATE), route("b", SORT))))
    assert [match.standing for match in comparison.diff.matched] == ["disagrees", "adds"]
    text = write_diff(comparison, form, brief=True).lower()
    assert re.search(r"routes\W+2\W+0\W+1\W+0\W+1\W", text)
    disagreements, additions = text.partition("paired records")[0].split("additions:")
    assert ADMIT in disagreements
    assert re.findall(r"epi-rte-\w", additions) == ["epi-rte-b"]
