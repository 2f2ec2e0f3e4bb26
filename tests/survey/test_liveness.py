import pytest

from auditor.survey.liveness import describe_callers, liveness_at, liveness_facts
from auditor.survey.liveness.callers import ROOM
from auditor.survey.workflow import survey_snapshot

GATE = "def vet(note):\n    return True\n"


@pytest.fixture
def facts(source):
    def said(kind, files):
        snapshot = source(files)
        return [fact.text for fact in liveness_facts(snapshot, snapshot.files) if fact.kind == kind]

    return said


@pytest.mark.parametrize(
    "others",
    [
        {},
        {"tests/test_gate.py": "from gate import vet\nvet(1)\n"},
        {"use.py": "from gate import vet\n# vet(1)\n"},
        {"use.py": "def vet(note):\n    return False\nvet(1)\n"},
    ],
)
def test_tests_imports_comments_and_namesakes_are_no_callers(facts, others):
    assert facts("no-caller", {"gate.py": GATE, **others}) == [
        "No code outside tests calls or refers to `vet`; "
        "it is not exported, though users can import it from its module."
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"gate.py": GATE, "use.py": "from gate import vet as judge\njudge(1)\n"},
        {"gate.py": GATE, "use.py": "import gate\nSTEPS = [gate.vet]\n"},
        {"gate.py": GATE, "use.py": "from gate import *\nvet(1)\n"},
        {"gate.py": GATE, "use.py": "import gate\ngetattr(gate, 'vet')(1)\n"},
        {"gate.py": GATE, "steps.yaml": "guard: gate.vet\n"},
        {"gate.py": "@hooks.before\n" + GATE},
        {"gate.py": "@tool\n" + GATE},
        {"gate.py": "class Gate(library.Base):\n    def vet(self):\n        return True\nGate()\n"},
        {"gate.py": "def do_vet():\n    pass\nglobals()[f'do_{step}']()\n"},
        {"gate.ts": "function vet() {}\nconst steps = [vet]\n"},
        {"gate.go": "package a\nfunc vet() {}\n", "main.go": "package a\nfunc main() { vet() }\n"},
        {
            "base.py": "class Base:\n    def run(self):\n        self._vet()\n"
            "    def _vet(self):\n        pass\n",
            "strict.py": "class Strict:\n    def _vet(self):\n        raise ValueError\n",
            "both.py": "from base import Base\nfrom strict import Strict\n"
            "class Both(Strict, Base):\n    pass\nBoth().run()\n",
        },
    ],
)
def test_code_that_may_run_is_never_said_to_have_no_caller(facts, files):
    assert facts("no-caller", files) == []


@pytest.mark.parametrize(
    ("front", "exported"),
    [
        ("from shop.gate import vet\n", True),
        ("from shop.gate import vet\n__all__ = ['vet']\n", True),
        ("from shop.gate import vet\n__all__ = ['other']\n", False),
        ("from shop.gate import vet\n__all__ = ['other'] + MORE\n", True),
    ],
)
def test_an_export_is_public_api(facts, front, exported):
    (fact,) = facts("no-caller", {"shop/gate.py": GATE, "shop/__init__.py": front})
    assert ("public API, exported by shop/__init__.py" in fact) == exported


@pytest.mark.parametrize(
    ("path", "text", "subject"),
    [
        ("a.py", "@deprecated('no')\ndef old():\n    pass\n", "`old`"),
        ("a.py", 'def old():\n    """Deprecated. Use new."""\n', "`old`"),
        ("a.py", "class Old:\n    def __init__(self):\n        warn('Old is deprecated')\n", "`Old`"),
        ("a.py", "import warnings\nwarnings.warn('This is deprecated')\n", "This module"),
        ("a.py", "class A:\n    size: int = Field(default=1, deprecated=True)\n", "The field `A.size`"),
        ("a.ts", "/** @deprecated use new */\nexport function old() {}\n", "`old`"),
        ("a.go", "package a\n// Deprecated: use New.\nfunc Old() {}\n", "`Old`"),
        ("a.rs", "#[deprecated]\npub fn old() {}\n", "`old`"),
        ("a.py", "def new(size=None):\n    if size:\n        warn('size is deprecated')\n", None),
        ("a.py", 'def new(size):\n    """Do it.\n\n    Args:\n        size: Deprecated.\n    """\n', None),
    ],
)
def test_a_deprecation_is_stated_for_what_it_marks(facts, path, text, subject):
    stated = [fact.partition(" is ")[0] for fact in facts("deprecated", {path: text})]
    assert stated == ([subject] if subject else [])


@pytest.mark.parametrize(
    ("body", "fails"),
    [
        ("return isinstance(note, Note)", True),
        ("kept: Note = note", False),
        ("return cast('Note', note)", False),
        ("from notes import Note\n    return Note()", False),
    ],
)
def test_a_name_for_the_type_checker_fails_only_at_run_time(facts, body, fails):
    text = f"if TYPE_CHECKING:\n    from notes import Note\ndef keep(note: Note):\n    {body}\n"
    assert len(facts("type-only-import", {"a.py": text})) == fails


DESK = {
    "gate.py": GATE,
    "desk.py": """\
from gate import vet

class Desk:
    def __init__(self, verify=False):
        self.verify = verify

    def answer(self, note):
        if not note:
            return None
        if self.verify:
            vet(note)

@deprecated("Use Desk")
def serve(note):
    return vet(note)
""",
}


def test_a_switch_is_stated_with_its_default(facts):
    assert facts("switch", DESK) == [
        "`Desk.answer` branches on `self.verify`; `Desk.verify` defaults to `False` (line 4)."
    ]


def test_callers_come_with_their_conditions_and_their_own_state(source):
    assert describe_callers(source(DESK), "vet()").splitlines()[2:] == [
        "Uses outside tests: 2.",
        "- desk.py:11 in Desk.answer: vet(note)",
        "  reached if self.verify; if note (`Desk.verify` defaults to `False`)",
        "- desk.py:15 in serve [in deprecated code, itself without callers]: return vet(note)",
    ]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("Desk.verify", "`Desk.verify` defaults to `False` (desk.py:4)."),
        ("missing", "No code outside tests uses the name."),
        (" ?! ", "Give the name of a function"),
    ],
)
def test_callers_answers_for_what_is_no_function(source, name, answer):
    assert answer in describe_callers(source(DESK), name)


def test_many_callers_are_counted_within_the_room(source):
    said = describe_callers(source({"gate.py": GATE + "vet(1)\n" * 900}), "vet")
    assert len(said) <= ROOM
    assert said.endswith(f"… and {900 - said.count('- gate.py:')} more.")


def test_a_line_is_as_live_as_the_definition_around_it(source):
    snapshot = source(DESK)
    assert "`serve` is deprecated by a decorator." in liveness_at(snapshot, "desk.py", 15)
    assert "Used by: Desk.answer (desk.py)" in liveness_at(snapshot, "gate.py", 2)
    assert liveness_at(snapshot, "desk.py", 1) == liveness_at(snapshot, "missing.py", 1) == ""


@pytest.mark.parametrize(
    ("before", "after"), [("@tool\n", ""), ("", "agent = Agent(tools=[cancel_order])\n")]
)
def test_a_tool_is_a_candidate_and_its_hidden_failure_a_fact(source, before, after):
    body = "def cancel_order(n):\n    try:\n        shop.cancel(n)\n    except Exception:\n        pass\n"
    best = survey_snapshot(source({"a.py": before + body + after})).candidates[0]
    assert "is a tool for a model" in best.signals
    assert [fact.kind for fact in best.facts] == ["fallback"]
