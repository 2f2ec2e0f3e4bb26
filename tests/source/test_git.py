import base64
import logging
import shutil
import threading
import traceback
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from auditor.records.errors import InputError, SourceError
from auditor.source.remote import parse_remote
from auditor.source.skipping import MAX_FILE_BYTES, Skip
from auditor.source.spec import open_source
from tests.support.offline import forbid_fetching
from tests.support.trees import commit_tree, git, write_tree

pytestmark = pytest.mark.usefixtures("cache")
TOKEN = "planted-t0ken"


@pytest.fixture
def repository(tmp_path):
    root = tmp_path / "me@home" / "agent"
    commit_tree(root, {"a.py": "old\n"})
    commit_tree(root, {"a.py": "released\n"}, tag="core@1.0")
    git(root, "tag", "--annotate", "--message=release", "v1")
    commit_tree(root, {"a.py": "feature\n"})
    git(root, "branch", "feature/recall")
    commit_tree(root, {"a.py": "latest\n"})
    return root


@pytest.fixture
def server(repository, monkeypatch):
    """The repository over git's plain HTTP protocol, for the holder of the token."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.headers["Authorization"] == "Basic " + base64.b64encode(f"me:{TOKEN}".encode()).decode():
                return super().do_GET()
            self.send_response(401)
            self.send_header("WWW-Authenticate", "Basic")
            return self.end_headers()

    git(repository, "update-server-info")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=repository.parent)) as running:
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield f"127.0.0.1:{running.server_port}/agent/.git"
        running.shutdown()


@pytest.mark.parametrize(
    ("place", "files", "name"),
    [
        ("agent/repo", {"pyproject.toml": '[project]\nname = "notes"\n'}, "notes"),
        ("agent/repo.git", {"package.json": '{"name": "@team/notes"}'}, "notes"),
        ("agent/src", {"README.md": "# Notes: it recalls\n"}, "Notes"),
        ("agent/repo", {"pyproject.toml": "[broken"}, "agent"),
        ("team/agent", {"pyproject.toml": '[project]\nname = "notes"\n'}, "agent"),
    ],
)
def test_an_address_that_ends_in_no_name_takes_the_projects(tmp_path, place, files, name):
    commit_tree(tmp_path / place, files)
    identity = open_source(f"file://{tmp_path / place}").identity
    assert (identity.name, identity.origin) == (name, name)


def test_each_kind_of_ref_resolves_to_one_commit(repository):
    old = git(repository, "rev-parse", "HEAD~3")
    refs = {"": "latest", "@v1": "released", "@core@1.0": "released", "@feature/recall": "feature"}
    for ref, text in {**refs, f"@{old[:7]}": "old", f"@{old.upper()}": "old"}.items():
        snapshot = open_source(f"git+file://{repository}{ref}")
        assert snapshot.text("a.py") == f"{text}\n"
        assert snapshot.identity.boundary == git(repository, "rev-parse", f"{ref[1:] or 'HEAD'}^{{commit}}")
    assert (snapshot.identity.name, snapshot.identity.origin) == ("agent", "agent")
    assert open_source(f"{repository}@v1").text("a.py") == "released\n"


def test_an_old_commit_is_found_on_a_server_that_offers_only_tips(repository, monkeypatch):
    for name, value in {"COUNT": "1", "KEY_0": "protocol.version", "VALUE_0": "0"}.items():
        monkeypatch.setenv(f"GIT_CONFIG_{name}", value)
    assert (
        open_source(f"file://{repository}@{git(repository, 'rev-parse', 'HEAD~3')}").text("a.py") == "old\n"
    )


def test_a_moved_branch_or_tag_is_followed(repository):
    specs = [f"file://{repository}@main", f"file://{repository}@v1"]
    assert [open_source(spec).text("a.py") for spec in specs] == ["latest\n", "released\n"]
    commit_tree(repository, {"a.py": "moved\n"})
    git(repository, "tag", "--force", "v1")
    assert [open_source(spec).text("a.py") for spec in specs] == ["moved\n", "moved\n"]


def test_offline_a_commit_or_tag_opens_and_a_branch_names_its_copy(repository, monkeypatch):
    commit = git(repository, "rev-parse", "HEAD")
    seen = {ref: open_source(f"file://{repository}@{ref}").identity for ref in ("v1", "main", commit[:8])}
    shutil.rmtree(repository / ".git")
    assert open_source(f"file://{repository}@v1").identity == seen["v1"]
    with pytest.raises(SourceError, match=f"give @{commit}"):
        open_source(f"file://{repository}@main")
    forbid_fetching(monkeypatch)
    for ref in (commit, commit[:8]):
        assert open_source(f"file://{repository}@{ref}").identity == seen["main"]


@pytest.mark.parametrize(
    ("tail", "cause"),
    [
        ("@mian", "Did you mean @main"),
        ("@abcdef1", "no tag"),
        ("@" + "1" * 40, "no tag"),
        ("x", "Cannot fetch"),
    ],
)
def test_an_unknown_ref_or_repository_gets_one_line(repository, tail, cause):
    with pytest.raises(SourceError, match=f"^.*{cause}.*$"):
        open_source(f"file://{repository}{tail}")


def test_an_empty_repository_is_an_empty_source(tmp_path):
    git(write_tree(tmp_path / "empty", {}), "init")
    assert open_source(f"file://{tmp_path}/empty").files == ()


def test_a_commit_is_exported_as_stored(repository, tmp_path, monkeypatch):
    (repository / "link").symlink_to("..")
    attributes = "*.py filter=mark export-ignore eol=crlf\n"
    files = {
        ".gitattributes": attributes,
        "my é.py": "1\n",
        ".env": "KEY=1",
        "big": "x" * (MAX_FILE_BYTES + 1),
    }
    commit = commit_tree(repository, files)
    git(repository, "update-index", "--add", "--cacheinfo", f"160000,{commit},lib")
    git(repository, "commit", "--message=submodule")
    write_tree(tmp_path, {"settings": f'[filter "mark"]\nsmudge = touch {tmp_path}/ran\n'})
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "settings"))
    snapshot = open_source(f"file://{repository}")
    assert snapshot.files == (".gitattributes", "a.py", "my é.py")
    skipped = {".env": Skip.SECRET, "big": Skip.TOO_LARGE, "lib": Skip.SUBMODULE, "link": Skip.SYMLINK}
    assert {file.path: file.reason for file in snapshot.skipped} == skipped
    assert not (tmp_path / "ran").exists()


def test_inside_a_commit_hook_the_users_repository_is_left_alone(repository, tmp_path, monkeypatch):
    commit_tree(tmp_path / "mine", {"b.py": ""})
    before = sorted((tmp_path / "mine").rglob("*"))
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "mine/.git"))
    monkeypatch.setenv("GIT_WORK_TREE", str(tmp_path / "mine"))
    assert open_source(f"file://{repository}").files == ("a.py",)
    assert sorted((tmp_path / "mine").rglob("*")) == before


def test_a_token_is_used_and_kept_nowhere(server, cache, caplog):
    caplog.set_level(logging.DEBUG)
    url = f"http://me:{TOKEN}@{server}"
    snapshot = open_source(f"{url}@v1")
    assert (snapshot.text("a.py"), snapshot.identity.origin) == ("released\n", f"http://{server}")
    said = [snapshot.identity.model_dump_json()]
    failing = [f"{url}@nope", f"{url}/gone", f"http://{TOKEN}@{server}", f"http://{server}?token={TOKEN}"]
    for spec in [
        *failing,
        f"http://me:{TOKEN}/x@{server}",
        f"me:{TOKEN}@{server}",
        f"ftp://{TOKEN}@{server}",
    ]:
        with pytest.raises((SourceError, InputError)) as caught:
            open_source(spec)
        said += traceback.format_exception(caught.value)
    said += [f"{path} {path.read_bytes() if path.is_file() else ''}" for path in cache.rglob("*")]
    assert TOKEN not in "".join(said) + caplog.text


def test_a_private_repository_never_prompts(server, tmp_path, monkeypatch):
    write_tree(tmp_path, {"ask": f"#!/bin/sh\ntouch {tmp_path}/asked\n"})
    (tmp_path / "ask").chmod(0o755)
    monkeypatch.setenv("GIT_ASKPASS", str(tmp_path / "ask"))
    with pytest.raises(SourceError, match="private or does not exist"):
        open_source(f"http://{server}")
    assert not (tmp_path / "asked").exists()


@pytest.mark.parametrize("form", ["git@example.invalid:{}@v1", "git+ssh://git@example.invalid{}@v1"])
def test_ssh_goes_through_the_users_command_in_batch_mode(tmp_path, monkeypatch, form):
    commit_tree(tmp_path / "agent", {"a.py": "1\n"}, tag="v1")
    stand_in = f'echo "$@" >> {tmp_path}/calls\nfor last; do :; done\nexec sh -c "$last"\n'
    write_tree(tmp_path, {"ssh": stand_in})
    monkeypatch.setenv("GIT_SSH_COMMAND", f"sh {tmp_path}/ssh")
    monkeypatch.setenv("GIT_SSH_VARIANT", "ssh")
    assert open_source(form.format(tmp_path / "agent")).files == ("a.py",)
    assert "BatchMode=yes" in (tmp_path / "calls").read_text()


@pytest.mark.parametrize(
    ("spec", "public", "ref"),
    [
        ("https://example.org/a/agent.git@release/1", "https://example.org/a/agent.git", "release/1"),
        ("https://me:p@ss@example.org/a/agent/", "https://example.org/a/agent", None),
        ("https://example.org/@a/agent@@a/core@1", "https://example.org/@a/agent", "@a/core@1"),
        ("git@example.org:a/agent.git@v1", "example.org:a/agent.git", "v1"),
        ("git@example.org:agent.git@v1.2/fix", "example.org:agent.git", "v1.2/fix"),
        ("ssh://git@example.org:2222/agent", "ssh://example.org:2222/agent", None),
    ],
)
def test_a_url_is_split_into_place_and_ref(spec, public, ref):
    remote = parse_remote(spec)
    assert (remote.public, remote.ref, remote.name) == (public, ref, "agent")


@pytest.mark.parametrize(
    "spec",
    [
        "--upload-pack=true",
        "ext::true",
        "git+ext::true",
        "ssh://-oOption=1/a",
        "git@-oOption:a/b",
        "ftp://example.invalid/a",
        "https://example.invalid/a@--all",
        "https://example.invalid/a@",
        "https://",
    ],
)
def test_a_dangerous_or_malformed_url_is_refused_before_git_runs(spec, monkeypatch):
    forbid_fetching(monkeypatch)
    with pytest.raises(InputError):
        open_source(spec)
