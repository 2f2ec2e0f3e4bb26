import json
import re
from pathlib import Path

import pytest

from auditor.records.errors import InputError
from auditor.review.decisions import Choice
from auditor.review.workflow import ReviewSession
from tests.support.command import auditor
from tests.support.reviewed import (
    ASK,
    COUNT,
    GATE,
    KEEP,
    SORT,
    finding,
    lay_out,
    report,
    route,
    thing,
)
from tests.support.reviewing import (
    DRAFT,
    REFERENCE,
    arguments,
    choices,
    decide,
    decide_all,
    merged,
    open_review,
    reopen,
    with_store,
    written,
)

FROM_0_1_0 = Path(__file__).with_name("decisions-0.1.0.json")
OLD, NEW = (
    report(route("a", GATE, prose=[text], objects="EPI-OBJ-n"), thing("n", "class Note:"))
    for text in ("Old.", "New.")
)


@pytest.mark.parametrize("reference", [report(), report(route("a", GATE, prose=["Old."]))])
def test_a_decision_outlasts_ids_wording_and_layout_but_not_the_code(tmp_path, reference):
    decide(open_review(tmp_path, report(route("a", GATE)), reference), "a", Choice.REJECT, "Plumbing.")
    again = report(route("b", KEEP, prose=["Other words."]))
    relaid = with_store("def save(note, shelf):", "\n\ndef save(\n    note,\n    shelf,\n):  # keeps")
    assert choices(open_review(tmp_path, again, reference, relaid)) == [Choice.REJECT]
    assert choices(open_review(tmp_path, again, reference, with_store("recency", "weight"))) == [
        Choice.REJECT
    ]
    [reopened] = (
        open_review(tmp_path, again, reference, with_store(COUNT, "return True")).decisions().values()
    )
    assert (reopened.decision, reopened.note) == (Choice.OPEN, "Plumbing.")
    assert reopened.reopened == "was reject, but save changed"


def test_a_decision_waits_in_the_file_while_a_draft_lacks_its_record(tmp_path):
    decide(open_review(tmp_path, report(route("a", GATE)), report()), "a", Choice.DRAFT)
    assert choices(open_review(tmp_path, report(route("b", SORT)), report())) == [Choice.OPEN]
    assert choices(open_review(tmp_path, report(route("c", GATE)), report())) == [Choice.DRAFT]


def test_taking_a_version_is_no_consent_to_dropping_the_record(tmp_path):
    reference = report(route("a", GATE))
    decide(open_review(tmp_path, report(route("a", KEEP)), reference), "a", Choice.DRAFT)
    assert choices(open_review(tmp_path, report(), reference)) == [Choice.OPEN]


def test_two_routes_in_one_function_keep_their_own_decisions(tmp_path):
    review = open_review(tmp_path, report(route("a", GATE), route("b", KEEP)), report())
    review.decide(review.points[0], Choice.DRAFT)
    swapped = open_review(tmp_path, report(route("a", KEEP), route("b", GATE)), report())
    assert choices(swapped) == [Choice.OPEN, Choice.DRAFT]


def test_a_new_route_does_not_inherit_the_decision_on_a_merged_neighbour(tmp_path):
    first = report(route("a", GATE))
    decide(open_review(tmp_path, first, report()), "a", Choice.DRAFT)
    assert choices(open_review(tmp_path, report(route("a", GATE), route("b", KEEP)), first)) == [Choice.OPEN]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_edit_by_hand_during_a_review_is_kept(tmp_path, encoding):
    review, file = open_review(tmp_path), tmp_path / "decisions.json"
    review.decisions()
    text = file.read_text().replace('"open"', '" Reject"', 1).replace('"note": ""', '"note": "Naïve"', 1)
    file.write_text(text, encoding=encoding, newline="\r\n")
    review.decide(review.points[1], Choice.DRAFT)
    assert [(each.decision, each.note) for each in list(review.decisions().values())[:2]] == [
        ("reject", "Naïve"),
        ("draft", ""),
    ]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:400], "not valid JSON"),
        (lambda text: text.replace('"open"', '"maybe"', 1), r"decisions\[0\].decision"),
        (lambda text: text.replace('"format_version": 2', '"format_version": 3'), "Upgrade"),
        (lambda text: "{}", "`decisions`: this field is missing"),
    ],
)
def test_a_damaged_file_is_named_and_left_as_it_was(tmp_path, damage, message):
    open_review(tmp_path).decisions()
    file = tmp_path / "decisions.json"
    file.write_text(damaged := damage(file.read_text()))
    with pytest.raises(InputError, match=message):
        open_review(tmp_path)
    assert file.read_text() == damaged


def test_a_review_never_overwrites_a_report_that_it_reads(tmp_path):
    draft, reference, source = lay_out(tmp_path, DRAFT, REFERENCE)
    with pytest.raises(InputError, match="would overwrite"):
        ReviewSession(draft.rename(tmp_path / "report.md"), reference, source, tmp_path / "d.json", tmp_path)


def test_with_no_terminal_the_differences_become_open_entries_without_source_text(tmp_path):
    done = auditor(*arguments(lay_out(tmp_path, DRAFT, REFERENCE), tmp_path), stdin="d\n")
    text = (tmp_path / "d.json").read_text()
    assert done.returncode == 0
    assert [each["decision"] for each in json.loads(text)["decisions"]] == ["open"] * 5 + ["follow"] * 2
    assert not any(quote in text for quote in (GATE, KEEP, SORT, ASK, "Every note"))


def test_another_finding_in_the_same_function_does_not_inherit_a_rejection(tmp_path):
    decide(open_review(tmp_path, report(finding("a", GATE)), report()), "a", Choice.REJECT)
    assert choices(open_review(tmp_path, report(finding("b", KEEP)), report())) == [Choice.OPEN]
    assert choices(open_review(tmp_path, report(finding("c", GATE)), report())) == [Choice.REJECT]


@pytest.mark.parametrize(
    ("words", "edit"),
    [("New.", "New. Checked."), ("New.", "Old."), ("drafts are dropped", "drafts are kept"), (GATE, KEEP)],
)
def test_a_later_edit_of_a_merged_record_reopens_its_decision_and_stands(tmp_path, words, edit):
    decide_all(open_review(tmp_path, NEW, OLD), Choice.DRAFT).finish()
    edited = re.sub(r"store\.py:[\d-]+", "store.py", written(tmp_path).replace(words, edit))
    for _ in range(2):
        review = reopen(tmp_path, NEW, edited)
        [decision] = review.finish().decisions
        assert (decision.decision, decision.reopened) == (
            "open",
            "was draft, but the reference's version was edited since",
        )
        assert edit in written(tmp_path)
    decide(review, "a", Choice.DRAFT)
    reopen(tmp_path, NEW, edited).finish()
    assert edit not in written(tmp_path)


def test_a_merged_record_that_nobody_edited_takes_each_later_draft(tmp_path):
    decide_all(open_review(tmp_path, NEW, OLD), Choice.DRAFT).finish()
    for text in ("Newer.", "Newest."):
        draft = NEW.model_copy(update={"routes": route("a", GATE, prose=[text])["routes"]})
        assert merged(reopen(tmp_path, draft, written(tmp_path)), tmp_path).routes[0].prose == [text]


def test_a_record_that_was_removed_by_hand_is_not_added_again(tmp_path):
    draft = report(finding("a", GATE))
    decide_all(open_review(tmp_path, draft, report()), Choice.DRAFT).finish()
    review = reopen(tmp_path, draft, re.sub(r"Taken from .*|## Findings[^\0]*", "", written(tmp_path)))
    assert merged(review, tmp_path).findings == []
    assert "removed since" in review.finish().decisions[0].reopened


def test_an_edited_object_does_not_follow_an_earlier_answer_on_its_route(tmp_path):
    decide_all(open_review(tmp_path, NEW, OLD), Choice.DRAFT).finish()
    draft = NEW.model_copy(update={"routes": route("a", GATE, prose=["Newer."])["routes"]})
    review = reopen(tmp_path, draft, written(tmp_path).replace("An object", "My object"))
    assert choices(review) == [Choice.DRAFT, Choice.OPEN]
    assert merged(review, tmp_path).objects[0].label == "My object"


def test_a_file_of_0_1_0_keeps_every_decision(tmp_path):
    (tmp_path / "decisions.json").write_bytes(FROM_0_1_0.read_bytes())
    stored = json.loads(FROM_0_1_0.read_text())["decisions"]
    review = open_review(tmp_path)
    assert {
        (each.name, each.decision.replace("follow", "open"), each.note)
        for each in review.decisions().values()
    } == {(", ".join(each["reference"] or each["draft"]), each["decision"], each["note"]) for each in stored}
    assert [each.id[8:] for each in merged(review, tmp_path).routes] == ["save", "rank", "other-rank"]


def test_a_decision_of_0_1_0_reopens_on_a_merged_record_that_differs_again(tmp_path):
    (tmp_path / "decisions.json").write_bytes(FROM_0_1_0.read_bytes())
    scope = ["A review merged a draft (a) into an earlier report (b). Taken from the draft: EPI-RTE-rank."]
    review = open_review(tmp_path, DRAFT, REFERENCE.model_copy(update={"scope": scope}))
    assert [each.name for each in review.decisions().values() if each.reopened] == ["EPI-RTE-rank"]


def test_deciding_the_rest_spares_what_has_reopened(tmp_path):
    files = lay_out(tmp_path, NEW, OLD)
    assert auditor(*arguments(files, tmp_path), "--rest", "draft").returncode == 0
    files[1].write_text(written(tmp_path).replace("New.", "Mine."))
    assert "Reopened EPI-RTE-a" in auditor(*arguments(files, tmp_path), "--rest", "draft").stdout
    assert "Mine." in written(tmp_path)
