"""What a record rests on besides its own code: callers, settings, bindings and files with no grammar."""

import pytest

from auditor.records.report import Anchor, Finding, Report
from auditor.refresh.dry_run import find_drift
from auditor.report.writing.json import write_json
from tests.support.trees import write_tree

FILES = {
    "desk/__init__.py": "from desk.grading import grade\n",
    "desk/gate.py": "import os\nfrom desk import grade, options\n"
    "from desk.grading import clamp, lenient\n\n\n"
    "def passes(draft):\n    if not options.ALL['review']['enabled']:\n        return True\n"
    "    return clamp(grade(draft)) > options.least\n\n\ndef unrelated():\n    return os.sep\n",
    "desk/grading.py": "def grade(draft):\n    return len(draft)\n\n\n"
    "def lenient(draft):\n    return 10\n\n\n"
    "def clamp(score):\n    return min(score, 10)\n",
    "desk/options.py": "ALL = load('desk.yaml')\nleast = 7\ncolour = 'red'\n",
    "desk/send.py": "from desk.gate import passes\n\nSTRICT = True\n\n\n"
    "def send(draft):\n"
    "    if STRICT and passes(draft):\n        mail(draft)\n\n\ndef idle():\n    return 0\n",
    "desk/main.py": "from desk.send import send\n\n\ndef main():\n    greet()\n    send(read())\n",
    "desk/jobs.py": "from desk.gate import passes\n\nregister(Job(check=passes))\nregister(Job(retries=1))\n",
    "desk/judge.py": "class Judge:\n    def __init__(self, least=7):\n        self.least = least\n\n"
    "    def holds(self, score):\n        return score >= self.least\n\n"
    "    def name(self):\n        return 'a'\n",
    "desk.yaml": "review:\n  enabled: true\n  colour: red\ntheme: dark\n",
    "web/gate.ts": "import { grade, other } from './grading';\n\n"
    "export function allowed(text: string) {\n  return grade(text) > 7;\n}\n",
    "src/Keeper.java": "class Keeper {\n  void keep(String t) {\n    if (Judge.score(t) < 7) return;\n\n"
    "    notes.add(t);\n  }\n}\n",
    "src/Judge.java": "class Judge { static int score(String t) { return t.length(); } }\n",
    "src/Main.java": "class Main { void run() { new Keeper().keep(read()); } }\n",
    "src/Clock.java": "class Clock { int now() { return 1; } }\n",
    "tasks.yaml": "draft:\n  guard: strict\nreview:\n  text: Check the draft.\n",
}
GATE = Anchor(path="desk/gate.py", quote="return clamp(grade(draft)) > options.least")
METHOD = Anchor(path="desk/judge.py", quote="return score >= self.least")
SCRIPT = Anchor(path="web/gate.ts", quote="return grade(text) > 7;")
JAVA = Anchor(path="src/Keeper.java", quote="notes.add(t);")
TASK = Anchor(path="tasks.yaml", quote="text: Check the draft.")

CASES = {
    "the call is deleted": (GATE, "desk/send.py", " and passes(draft)", "", "caller"),
    "the caller inverts the result": (GATE, "desk/send.py", "and passes", "and not passes", "caller"),
    "the caller's only call is deleted": (GATE, "desk/main.py", "send(read())", "mail(read())", "caller"),
    "a new caller": (GATE, "desk/send.py", "return 0", "return passes('')", "caller"),
    "it is no longer handed on": (GATE, "desk/jobs.py", "check=passes", "check=None", "caller"),
    "it is patched": (
        GATE,
        "desk/main.py",
        "\n\n\n",
        "\nfrom desk import gate\ngate.passes = bool\n",
        "caller",
    ),
    "the caller's switch": (GATE, "desk/send.py", "STRICT = True", "STRICT = False", "binding"),
    "the caller's import": (GATE, "desk/send.py", "import passes", "import unrelated as passes", "binding"),
    "a setting": (GATE, "desk.yaml", "true", "false", "setting"),
    "a deleted setting": (GATE, "desk.yaml", "  enabled: true\n", "", "setting"),
    "an aliased import": (GATE, "desk/gate.py", "clamp, lenient", "lenient as clamp", "binding"),
    "another module": (GATE, "desk/gate.py", "from desk.grading", "from elsewhere", "binding"),
    "a name assigned anew": (
        GATE,
        "desk/gate.py",
        "\n\n\ndef unr",
        "\n\n\nclamp = lenient\n\n\ndef unr",
        "binding",
    ),
    "a package's export": (GATE, "desk/__init__.py", "import grade", "import lenient as grade", "binding"),
    "a module's attribute": (GATE, "desk/options.py", "least = 7", "least = 0", "binding"),
    "a constructor's default": (METHOD, "desk/judge.py", "least=7", "least=0", "binding"),
    "an import in TypeScript": (SCRIPT, "web/gate.ts", "{ grade, other }", "{ other as grade }", "binding"),
    "a guard with no grammar": (JAVA, "src/Keeper.java", "< 7", "> 7", "file"),
    "a callee with no grammar": (JAVA, "src/Judge.java", "t.length()", "10", "callee"),
    "a caller with no grammar": (JAVA, "src/Main.java", "new Keeper().keep", "notes.add", "caller"),
    "another entry of a quoted table": (TASK, "tasks.yaml", "  guard: strict\n", "", "file"),
    "calm: a comment in the caller": (
        GATE,
        "desk/send.py",
        "    if S",
        "    # Only good ones.\n    if S",
        None,
    ),
    "calm: beside the caller": (GATE, "desk/send.py", "return 0", "return 1", None),
    "calm: in the caller's caller": (GATE, "desk/main.py", "greet()", "wave()", None),
    "calm: another statement": (GATE, "desk/jobs.py", "retries=1", "retries=2", None),
    "calm: another setting": (GATE, "desk.yaml", "dark", "light", None),
    "calm: a setting beside it": (GATE, "desk.yaml", "red", "blue", None),
    "calm: a setting's layout": (GATE, "desk.yaml", "enabled: true", "enabled:   true  # on", None),
    "calm: other imports": (GATE, "desk/gate.py", "clamp, lenient", "(\n    zeal,\n    clamp,\n)", None),
    "calm: another attribute": (GATE, "desk/options.py", "red", "blue", None),
    "calm: another method": (METHOD, "desk/judge.py", "'a'", "'b'", None),
    "calm: other imports in TypeScript": (SCRIPT, "web/gate.ts", "grade, other", "more, grade", None),
    "calm: layout with no grammar": (
        JAVA,
        "src/Keeper.java",
        " return;",
        "  // too weak\n      return;",
        None,
    ),
    "calm: another file with no grammar": (JAVA, "src/Clock.java", "1", "2", None),
    "calm: a comment in a quoted table": (TASK, "tasks.yaml", "draft:\n", "# Ours.\ndraft:\n", None),
}


@pytest.mark.parametrize("case", CASES)
def test_a_finding_drifts_with_what_it_rests_on_and_with_nothing_else(tmp_path, case):
    anchor, path, before, after, tie = CASES[case]
    assert before in FILES[path]
    report = tmp_path / "report.json"
    report.write_text(write_json(Report(findings=[Finding(id="EPI-FND-gate", anchors=[anchor])])))
    new = write_tree(tmp_path / "new", FILES | {path: FILES[path].replace(before, after, 1)})
    (record,) = find_drift(report, write_tree(tmp_path / "old", FILES), new).records
    assert (record.drift, [change.tie for change in record.changes][:1]) == (
        ("indirect", [tie]) if tie else ("unchanged", [])
    )
