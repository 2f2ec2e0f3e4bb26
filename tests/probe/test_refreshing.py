import json
import shutil

import pytest

from auditor.probe.sandbox.bench import Bench
from auditor.probe.workflow import probe
from auditor.records.run import ModelSettings
from auditor.refresh.dry_run import find_drift
from auditor.refresh.workflow import refresh
from auditor.report.reading.load import read_document
from auditor.report.writing.markdown import write_markdown
from auditor.source.spec import open_source
from tests.support.command import auditor
from tests.support.model_server import model_server
from tests.support.probed import AGREED, GRADING, PACKAGE, ROUTE_ID, draft, needs_sandbox, report
from tests.support.scripted_crew import settings
from tests.support.trees import write_tree

pytestmark = needs_sandbox

SHIFTED = "import os\n" + GRADING
HARMLESS = GRADING.replace("model(answer)", "model(answer.strip())")
ALTERED = GRADING.replace("int(model(answer))", "int(model(answer).replace('?', '0'))")
BROKEN = "import a_package_that_is_missing\n" + GRADING


@pytest.fixture(scope="module")
def probed(tmp_path_factory):
    """A folder source that holds its own probed report, in `out`."""
    folder = tmp_path_factory.mktemp("probed")
    source = write_tree(folder / "marker", PACKAGE)
    (folder / "report.md").write_text(write_markdown(report()))
    answers = map(json.dumps, (draft(), AGREED))
    with pytest.MonkeyPatch.context() as patch, model_server(lambda _: next(answers)) as server:
        patch.setenv("AUDITOR_CACHE_DIR", str(folder / "cache"))
        probe(folder / "report.md", source, source / "out", settings(server))
    return source


@pytest.fixture
def release(tmp_path):
    return lambda grading: write_tree(tmp_path / "next", PACKAGE | {"src/marker/grading.py": grading})


def test_a_probe_run_inside_the_source_leaves_its_digest(probed, source):
    assert (probed / "out/probes/test_epi_rte_grading.py").is_file()
    assert open_source(probed).identity == open_source(source).identity


def test_nothing_runs_unless_asked(probed, release, tmp_path, monkeypatch):
    monkeypatch.setattr(Bench, "run", lambda *_: pytest.fail("Audited code ran."))
    arguments = probed / "out/report.md", probed, release(ALTERED)

    saved, lost = find_drift(*arguments).asides
    refresh(*arguments, tmp_path / "new", ModelSettings(), accept=[ROUTE_ID])

    assert "not rerun" in saved.items[0]
    assert (lost.heading, lost.items[0].partition(":")[0]) == ("No longer observed", ROUTE_ID)
    assert "## Saved probes\n\n- They were not rerun." in (tmp_path / "new/changes.md").read_text()


def test_a_dry_run_lists_a_changed_outcome(probed, release):
    arguments = probed / "out/report.md", "--source", probed, "--to", release(ALTERED)
    done = auditor("refresh", *arguments, "--dry-run", "--probes")
    assert f"{ROUTE_ID}: was confirmed, now refuted." in done.stdout


@pytest.mark.parametrize(
    ("grading", "probes", "observed", "said"),
    [
        (SHIFTED, False, True, "not rerun"),
        (HARMLESS, False, False, "not rerun"),
        (HARMLESS, True, True, "With another outcome: 0."),
        (ALTERED, True, False, "was confirmed, now refuted"),
        (BROKEN, True, False, "ModuleNotFoundError"),
    ],
    ids=["same code", "not rerun", "confirmed again", "altered", "same code that no longer runs"],
)
def test_observed_needs_the_same_code_or_a_new_confirmation(
    probed, release, tmp_path, grading, probes, observed, said
):
    accept = [ROUTE_ID] * (grading in (HARMLESS, ALTERED))
    arguments = probed / "out/report.md", probed, release(grading), tmp_path / "new", ModelSettings()

    assert refresh(*arguments, accept=accept, probes=probes).written.check.ok

    written, changes = (
        read_document(tmp_path / "new/report.md").report,
        (tmp_path / "new/changes.md").read_text(),
    )
    assert written.routes[0].operation_status == ("observed" if observed else "uninspected")
    assert f"{int(observed)} confirmed, 0 refuted, {int(not observed)} inconclusive" in " ".join(
        written.scope
    )
    assert said in changes
    assert ("## No longer observed" in changes) != observed


def test_a_ruling_keeps_nothing_observed_and_a_later_run_restores_it(probed, release, tmp_path):
    ruling = {"record": ROUTE_ID, "ruling": "confirmed", "cause": "none", "reason": "It does not matter."}
    new, out = release(HARMLESS), tmp_path / "new"
    with model_server(lambda _: json.dumps({"rulings": [ruling]})) as server:
        live = settings(server, record=tmp_path / "recording")
        ruled = refresh(probed / "out/report.md", probed, new, out, live, max_new=0).written
    replay = ModelSettings(replay=tmp_path / "recording")
    replayed = refresh(probed / "out/report.md", probed, new, tmp_path / "again", replay, probes=True).written
    restored = refresh(out / "report.md", new, new, out, ModelSettings(), probes=True).written

    statuses = [each.report.routes[0].operation_status for each in (ruled, replayed, restored)]
    assert statuses == ["uninspected", "observed", "observed"]
    assert all(each.check.ok for each in (ruled, replayed, restored))


def test_a_report_parted_from_its_probes_loses_the_status_too(probed, release, tmp_path):
    alone = shutil.copyfile(probed / "out/report.md", tmp_path / "alone.md")
    saved, lost = find_drift(alone, probed, release(HARMLESS), probes=True).asides
    assert "nothing was run" in saved.items[0]
    assert lost.heading == "No longer observed"
