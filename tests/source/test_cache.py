import errno
import io
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from auditor.records.errors import SourceError
from auditor.records.source import SourceIdentity
from auditor.source import skipping
from auditor.source.cache import open_cached

pytestmark = pytest.mark.usefixtures("cache")

DAMAGE = {
    "edited": lambda tree: (tree / "a.py").write_text("x = 2\n"),
    "deleted": lambda tree: (tree / "a.py").unlink(),
    "cut manifest": lambda tree: (tree.parent / "manifest").write_text("{"),
}
KILLED_RUN = """
import io, os
from auditor.source.cache import open_cached
def fetch(unpacker, scratch):
    unpacker.add("half.py", 0, io.BytesIO(), "notes")
    os.kill(os.getpid(), 9)
open_cached("notes", fetch)
"""


def fetch(unpacker, scratch):
    unpacker.add("a.py", 6, io.BytesIO(b"x = 1\n"), "notes")
    return SourceIdentity(kind="git", name="notes", origin="notes", boundary="1")


def unreachable(unpacker, scratch):
    raise SourceError("The server is out of reach.")


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_named_offline_and_healed_online(damage):
    DAMAGE[damage](open_cached("notes", fetch).root)
    with pytest.raises(SourceError, match=r"is damaged\.\nThe server is out of reach"):
        open_cached("notes", unreachable)
    open_cached("notes", fetch)
    assert open_cached("notes", unreachable).text("a.py") == "x = 1\n"


def test_runs_that_share_a_cache_fetch_once():
    together, fetches = threading.Barrier(4), []

    def slow(unpacker, scratch):
        fetches.append(scratch)
        time.sleep(0.1)
        return fetch(unpacker, scratch)

    def run(_):
        together.wait()
        return open_cached("notes", slow).text("a.py")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, range(4))) == ["x = 1\n"] * 4
    assert len(fetches) == 1


def test_a_killed_run_leaves_nothing_that_counts(cache):
    assert subprocess.run([sys.executable, "-c", KILLED_RUN], check=False).returncode == -9
    assert open_cached("notes", fetch).files == ("a.py",)
    assert not list(cache.rglob("half.py"))


def test_a_full_disk_is_named_and_loses_nothing(cache):
    def overflowing(unpacker, scratch):
        fetch(unpacker, scratch)
        raise OSError(errno.ENOSPC, "No space left on device")

    open_cached("earlier", fetch)
    with pytest.raises(SourceError, match=r"No space left on device.*AUDITOR_CACHE_DIR"):
        open_cached("notes", overflowing)
    assert list(cache.rglob("a.py")) == [open_cached("earlier", unreachable).root / "a.py"]


def test_an_oversized_download_is_not_unpacked(cache, monkeypatch):
    monkeypatch.setattr(skipping, "MAX_UNPACKED_BYTES", 5)
    with pytest.raises(SourceError, match="over the limit"):
        open_cached("notes", fetch)
    assert not list(cache.rglob("a.py"))
