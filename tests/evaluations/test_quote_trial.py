import shutil
import textwrap
from pathlib import Path

from auditor.source.spec import open_source
from evaluations.quote_cases import ALTERED_CODE, ALTERED_PROSE
from evaluations.quotes import make_cases, ours_accepts, publisher_accepts


def test_our_matcher_agrees_with_how_each_case_was_made(tmp_path):
    for name in ("textwrap.py", "shlex.py", "colorsys.py"):
        shutil.copy(Path(textwrap.__file__).with_name(name), tmp_path)
    (tmp_path / "guide.md").write_text(textwrap.TextWrapper.__doc__)
    snapshot = open_source(tmp_path)
    cases = list(make_cases(snapshot, seed=1, per_true=10, per_altered=4))

    assert {case.kind for case in cases if not case.true} == {*ALTERED_CODE, *ALTERED_PROSE}
    assert [case for case in cases if ours_accepts(case.anchor, snapshot) != case.true] == []
    assert any(publisher_accepts(case.anchor, snapshot) for case in cases if not case.true)
