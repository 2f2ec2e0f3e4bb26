from importlib.resources import files

import pytest
import yaml


@pytest.mark.parametrize("name", ["agents.yaml", "tasks.yaml"])
def test_no_definition_hides_another_of_the_same_name(name):
    document = yaml.compose((files("auditor.crews") / name).read_text("utf-8"))
    names = [key.value for key, _ in document.value]

    assert sorted(names) == sorted(set(names))
