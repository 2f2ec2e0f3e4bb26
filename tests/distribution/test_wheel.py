import zipfile

import pytest

from tests.support.checkout import ROOT, build_wheel, copy_project, packaged


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this copy of the project is no git checkout")
def test_the_wheel_holds_the_code_the_crew_and_the_prompts_and_nothing_else(tmp_path):
    paths = copy_project(tmp_path / "project")
    with zipfile.ZipFile(build_wheel(tmp_path / "project", tmp_path)) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == packaged(paths)
