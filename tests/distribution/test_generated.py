import pytest

from docs.commands import PAGE, page
from schemas.generate import STORED, schema_path, schema_text


def test_the_command_reference_is_current():
    assert PAGE.read_text("utf-8") == page(), "Run: python -m docs.commands"


@pytest.mark.parametrize("name", STORED)
def test_a_schema_is_current(name):
    assert schema_path(name).read_text("utf-8") == schema_text(name), "Run: python -m schemas.generate"
