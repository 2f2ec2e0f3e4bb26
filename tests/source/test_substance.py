import json

import pytest

from auditor.records.errors import SourceError
from auditor.source.spec import open_source
from auditor.source.substance import require_code
from tests.support.trees import write_tree

BUNDLE = "var a=function(){return 1};" * 2000
CODE = "def keep(note):\n    return note\n"
SCRIPTS = {"notes-1.dist-info/entry_points.txt": "[console_scripts]\nnotes = notes.cli:main\n"}
LAUNCHER = 'import subprocess\n\ndef main():\n    subprocess.run(["node", "app/core.js"])\n'
METADATA = "Requires-Dist: httpx\nRequires-Dist: notes-x; extra == 'x'\nRequires-Dist: notes-slim[cli]==1.0\n"


def package(**fields):
    return json.dumps(fields)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "holds no code"),
        ({"README.md": "It recalls.", "pyproject.toml": "", "a.py": "\n"}, "holds no code"),
        ({"tests/test_a.py": CODE}, "only test files"),
        ({"notes-1.dist-info/METADATA": METADATA}, "give pypi:notes-slim==1.0."),
        (
            {
                "notes-1.dist-info/METADATA": METADATA,
                "notes.py": '"""N."""\nfrom a import *\n__version__ = "1"',
            },
            "notes-slim",
        ),
        ({"notes/__init__.py": "from ._core import *", "notes/_core.so": b"\0\1"}, "_core.so is skipped"),
        ({"core.js": BUNDLE}, "core.js is skipped: minified"),
        ({"package.json": package(main="./dist/a"), "dist/a.js": BUNDLE, "setup.js": "f()"}, "dist/a.js is"),
        ({"n/app/package.json": package(bin={"n": "a.js"}), "n/app/a.js": BUNDLE, "n/b.py": CODE}, "a.js is"),
        ({**SCRIPTS, "notes/cli.py": LAUNCHER, "notes/app/core.js": BUNDLE}, "point notes/app/core.js is"),
        ({**SCRIPTS, "notes/cli.abi3.so": b"\0\1", "notes/b.py": CODE}, "point notes/cli.abi3.so is"),
    ],
)
def test_a_source_whose_code_cannot_be_read_stops_with_the_cause(tmp_path, files, cause):
    with pytest.raises(SourceError, match=cause):
        require_code(open_source(write_tree(tmp_path / "notes", files)))


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "x = 1"},
        {"A.java": "class A {}"},
        {"AGENTS.md": "Check each note."},
        {"examples/a.py": CODE},
        {"package.json": "{broken", "a.js": "f()"},
        {
            **SCRIPTS,
            "notes/cli.py": CODE,
            "notes/ui/package.json": package(main="a.js"),
            "notes/ui/a.js": BUNDLE,
        },
        {**SCRIPTS, "notes/cli.py": LAUNCHER, "notes/static/core.js": BUNDLE},
        {"package.json": package(main="static/a.js"), "static/a.js": BUNDLE, "agent.py": CODE},
        {"package.json": package(bin="dist/a.js"), "dist/a.js": BUNDLE, "src/a.ts": "f()"},
        {"tool/package.json": package(bin="a.js"), "tool/a.js": BUNDLE, "agent.py": CODE * 2000},
    ],
)
def test_real_source_passes_whatever_is_bundled_beside_it(tmp_path, files):
    require_code(open_source(write_tree(tmp_path, files)))
