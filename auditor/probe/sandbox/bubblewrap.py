"""Running Python under bubblewrap: no network, no home folder, nothing to write but scratch space."""

import os
import selectors
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from auditor.probe.types import SandboxError

_SYSTEM = ("/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/ld.so.cache", "/etc/alternatives")
_ENVIRONMENT = {
    "PATH": "/usr/bin:/bin",
    "HOME": "/tmp/home",
    "USER": "probe",
    "LANG": "C.UTF-8",
    "TZ": "UTC",
    "PYTHONHASHSEED": "0",
    "DO_NOT_TRACK": "1",
    "OTEL_SDK_DISABLED": "true",
    # Numeric libraries would start a thread for each core.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
_POLL_SECONDS = 0.1
_NOBODY = "65534"
_REMEDY = "Probes need Linux and bubblewrap 0.8 or later (`apt install bubblewrap`); see docs/probes.md."


@dataclass(frozen=True)
class SandboxLimits:
    """For all of a run's processes together. Processor time stops a loop however busy the machine is."""

    processor_seconds: float = 180
    patience_seconds: float = 60  # for the import, and for each call; time in line for a processor aside
    clock_seconds: float = 1800
    memory_bytes: int = 4 * 2**30
    tasks: int = 512
    output_bytes: int = 2**20
    scratch_bytes: int = 512 * 2**20


class Limit(StrEnum):
    PROCESSOR = "processor time"
    CLOCK = "waiting time"
    MEMORY = "memory"
    TASKS = "processes and threads"
    OUTPUT = "output"


@dataclass(frozen=True)
class Finished:
    stdout: bytes
    stderr: bytes
    exceeded: Limit | None


def require_sandbox() -> None:
    done = run_python(["-c", "print('ready')"], {}, SandboxLimits())
    if done.stdout != b"ready\n":
        lines = done.stderr.decode(errors="replace").strip().splitlines() or ["it gave no reason"]
        raise SandboxError(
            f"The sandbox does not start here ({lines[0]}), so nothing was run.\n"
            "It needs unprivileged user namespaces. On Ubuntu 24.04 or later, AppArmor withholds them: "
            f"docs/ci.md shows how to allow them for bubblewrap.\n{_REMEDY}"
        )


def run_python(arguments: Sequence[str], mounts: Mapping[str, Path], limits: SandboxLimits) -> Finished:
    """Run this Python with no packages. `mounts` are read-only, by their path inside."""
    with subprocess.Popen(
        _command(arguments, mounts, limits),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=_ENVIRONMENT,
    ) as process:
        try:
            return _watch(process, limits)
        finally:
            process.kill()  # and with bubblewrap, all that it started


def _command(arguments: Sequence[str], mounts: Mapping[str, Path], limits: SandboxLimits) -> list[str]:
    bubblewrap = shutil.which("bwrap")
    if not bubblewrap:
        raise SandboxError(f"bubblewrap is not installed, so nothing was run.\n{_REMEDY}")
    python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    # Not the whole prefix, which may be a folder such as ~/.local.
    libraries = [
        f"{prefix}/{name}"
        for prefix in dict.fromkeys((sys.base_prefix, os.path.realpath(sys.base_prefix)))
        for name in dict.fromkeys(("lib", sys.platlibdir))
    ]
    command = [bubblewrap, "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"]
    command += ["--die-with-parent", "--new-session", "--hostname", "sandbox"]
    command += ["--uid", _NOBODY, "--gid", _NOBODY, "--proc", "/proc", "--dev", "/dev"]
    for scratch in ("/tmp", "/dev/shm"):
        command += ["--size", str(limits.scratch_bytes), "--tmpfs", scratch]
    for path in (*_SYSTEM, *libraries, python):
        if not path.startswith("/usr/"):
            command += ["--ro-bind-try", path, path]
    for inside, outside in mounts.items():
        command += ["--ro-bind", str(outside), inside]
    command += ["--dir", _ENVIRONMENT["HOME"], "--chdir", "/tmp"]
    for path in ("/proc", "/dev", "/"):
        command += ["--remount-ro", path]
    return [*command, python, "-S", "-P", "-B", *arguments]


def _watch(process: "subprocess.Popen[bytes]", limits: SandboxLimits) -> Finished:
    assert process.stdout and process.stderr
    streams = {process.stdout.fileno(): bytearray(), process.stderr.fileno(): bytearray()}
    started = polled = time.monotonic()
    exceeded = None
    with selectors.DefaultSelector() as selector:
        for descriptor in streams:
            selector.register(descriptor, selectors.EVENT_READ)
        while not exceeded and (selector.get_map() or process.poll() is None):
            for key, _ in selector.select(_POLL_SECONDS):
                if chunk := os.read(key.fd, 2**16):
                    streams[key.fd] += chunk
                else:
                    selector.unregister(key.fd)
            now = time.monotonic()
            if sum(map(len, streams.values())) > limits.output_bytes:
                exceeded = Limit.OUTPUT
            elif now - started > limits.clock_seconds:
                exceeded = Limit.CLOCK
            elif now - polled >= _POLL_SECONDS:
                polled, exceeded = now, _overuse(process.pid, limits)
    stdout, stderr = map(bytes, streams.values())
    return Finished(stdout, stderr, exceeded)


def _overuse(root: int, limits: SandboxLimits) -> Limit | None:
    """Measured from outside, since the kernel's limits count one process, and spare root."""
    children: dict[int, list[int]] = defaultdict(list)
    status: dict[int, list[bytes]] = {}  # the fields of proc_pid_stat(5), from the third on
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):  # noqa: PTH208 (quicker)
        with suppress(OSError, IndexError):
            status[pid] = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
            children[int(status[pid][1])].append(pid)
    family = list(children[root])
    for pid in family:
        family += children[pid]

    def total(*fields: int) -> int:
        return sum(int(status[pid][field - 3]) for pid in family for field in fields)

    if total(20) > limits.tasks:
        return Limit.TASKS
    if total(24) * os.sysconf("SC_PAGE_SIZE") > limits.memory_bytes:
        return Limit.MEMORY
    if total(14, 15, 16, 17) / os.sysconf("SC_CLK_TCK") > limits.processor_seconds:
        return Limit.PROCESSOR
    return None
