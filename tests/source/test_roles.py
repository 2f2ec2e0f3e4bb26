import pytest

from auditor.source.roles import file_role, is_prose

PATHS = {
    "code": "agent/store.py agent/prompts.py src/latest.ts src/contest.go src/com/example/Store.java",
    "test": "tests/data.json store_test.go ui/store.spec.ts test_store.py src/StoreTest.java",
    "example": "examples/chat.py docs/snippets/chat.py",
    "vendored": "vendor/lib/tests/x.go agent/_vendor/six.py",
    "docs": "README.md agent/prompts/README.md docs/prompts.md agent-1.0.dist-info/METADATA LICENSE",
    "prompt": "agent/prompts/critic.txt system_prompt.md agent/judge.j2 AGENTS.md prompts.yaml",
    "config": "pyproject.toml requirements-dev.txt Dockerfile .gitignore metadata.json",
    "other": "runs/log.jsonl ui/page.html.j2",
}


@pytest.mark.parametrize(("role", "paths"), PATHS.items())
def test_a_path_tells_the_role(role, paths):
    assert {path: file_role(path) for path in paths.split()} == dict.fromkeys(paths.split(), role)


def test_only_running_text_is_prose():
    paths = ["a.md", "docs/a.MDX", "x.dist-info/METADATA", "docs/conf.py", "requirements.txt", "readme.py"]
    assert [path for path in paths if is_prose(path)] == paths[:3]
