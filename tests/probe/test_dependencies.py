import os

import pytest

from auditor.probe.sandbox.packages import resolve
from auditor.probe.sandbox.requirements import declared_requirements, read_requirements
from auditor.records.errors import InputError, SourceError
from auditor.source.spec import open_source
from tests.support.probed import code, needs_sandbox
from tests.support.trees import write_tree
from tests.support.wheels import write_wheel


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    """A folder that is pip's only index."""
    (tmp_path / "wheels").mkdir()
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "wheels"))
    return tmp_path / "wheels"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"requirements.txt": "a==1  # why\n-e .\n--index-url x\nb @ file:///b\n./c\nd.zip\n"}, ["a==1"]),
        ({"pyproject.toml": '[project]\nname = "own"\ndependencies = ["a>=1", "Own"]'}, ["a>=1"]),
        ({"pyproject.toml": '[tool.poetry.dependencies]\npython = "^3"\na = "^0.2.1"'}, ["a==0.2.*,>=0.2.1"]),
        ({"setup.cfg": "[options]\ninstall_requires =\n  a\n  b<2\n"}, ["a", "b<2"]),
        ({"o-1.dist-info/METADATA": "Name: o\nRequires-Dist: a\nRequires-Dist: b; extra == 'x'\n"}, ["a"]),
        ({"examples/requirements.txt": "a\n", "pyproject.toml": "not toml"}, []),
    ],
)
def test_requirements_are_read_by_name_and_version_only(tmp_path, files, expected):
    assert declared_requirements(open_source(write_tree(tmp_path / "source", files))) == expected


def test_a_line_of_the_users_own_list_is_never_passed_over(tmp_path):
    (tmp_path / "needs.txt").write_text("a==1\n-e .\n")

    with pytest.raises(InputError, match="is not a package"):
        read_requirements(tmp_path / "needs.txt")


@needs_sandbox
def test_dependencies_are_pinned_and_reach_the_probe(run, wheels):
    write_wheel(wheels, "rubric", "1.0", {"rubric.py": "import scale"}, metadata="Requires-Dist: scale\n")
    write_wheel(wheels, "scale", "2.0", {"scale.py": ""})

    pins = resolve(["rubric"])

    assert pins == ["rubric==1.0", "scale==2.0"]
    assert run(code(setup="import rubric"), pins=pins).outcome == "confirmed"
    assert run(code(setup="import pydantic"), pins=pins).reason.startswith("ModuleNotFoundError")


def test_a_package_with_no_wheel_is_not_built(wheels):
    (wheels / "rubric-1.0.tar.gz").touch()

    with pytest.raises(SourceError, match="No matching distribution found for rubric"):
        resolve(["rubric"])
