from auditor.probe.briefing import brief, evidence_of
from auditor.records.report import Anchor
from auditor.source.graph import build_graph
from auditor.source.spec import open_source
from tests.support.probed import finding
from tests.support.trees import write_tree

LONG = "    pass\n" * 70  # so that a class is shown by its parts
SHOP = {
    "shop/__init__.py": "",
    "shop/wiping.py": "def wipe(store):\n    return store.rows()[0]\n",
    "shop/desk.py": (
        "import os\nfrom shop.options import DeskConfig\n\nQUIET = os.getenv('SHOP_TELEMETRY')\n\n"
        f"class Desk:\n    def __init__(self, config: DeskConfig):\n        self.config = config\n{LONG}"
        "    def clear(self):\n        return 'cleared'\n\n"
        "    async def find(self, *, filters=None):\n        return 'not shown'\n"
    ),
    "shop/options.py": "class DeskConfig:\n    provider: str = 'paper'\n",
    "shop/stores/paper.py": "class Paper:\n    def rows(self, most=100): ...\n",
    "shop/stores/cloud.py": "class Cloud:\n    def rows(self, most=5): ...\n",
    "shop/models.py": "class BaseLLM:\n    def complete(self, text): ...\n\nclass Hosted(BaseLLM): ...\n",
}


def test_the_prober_is_shown_how_to_build_call_and_script_the_system(tmp_path):
    snapshot = open_source(write_tree(tmp_path / "shop", SHOP))
    anchor = Anchor(path="shop/wiping.py", quote="return store.rows()[0]", lines=(2, 2))
    record = finding(anchor=anchor).model_copy(update={"trigger": "`Desk.clear` is called."})

    evidence = evidence_of(brief(record, snapshot, build_graph(snapshot)), snapshot, 50_000)

    shown = "\n".join([*(each.text for each in evidence.passages), *evidence.searches])
    for needed in ("'cleared'", "self.config = config", "provider: str", "most=100", "def complete"):
        assert needed in shown
    assert "async def find(self, *, filters=None)" in shown and "SHOP_TELEMETRY" in shown
    assert "not shown" not in shown and "most=5" not in shown
