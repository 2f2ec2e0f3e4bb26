"""Runs a command until standard input closes, which it does however the parent ends, `kill -9` included.

Its arguments are a number and the command. That many bytes of its input are the command's whole input.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

GRACE_SECONDS = 3
CANNOT_START = 126


def guarded(command: list[str], input_bytes: int = 0) -> list[str]:
    return [sys.executable, "-I", "-S", __file__, str(input_bytes), *command]


def main() -> int:
    size = int(sys.argv[1])
    given = sys.stdin.buffer.read(size)
    if len(given) < size:
        return 1
    try:
        child = subprocess.Popen(sys.argv[2:], stdin=subprocess.PIPE, start_new_session=True)
    except OSError as error:
        print(f"It cannot be started: {error.strerror}", file=sys.stderr)
        return CANNOT_START
    stopping = threading.Event()

    def feed() -> None:
        assert child.stdin
        with suppress(OSError), child.stdin:  # it need not read its input
            child.stdin.write(given)

    def stop() -> None:
        stopping.set()
        _signal_family(child.pid, kill=False)
        killer = threading.Timer(GRACE_SECONDS, _signal_family, (child.pid,), {"kill": True})
        killer.daemon = True
        killer.start()

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        stop()

    # Ctrl-C or a closed terminal signals the whole group, and the warden must outlast its child.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop())
    for work in (feed, watch):
        threading.Thread(target=work, daemon=True).start()
    status = child.wait()
    if stopping.is_set():
        _signal_family(child.pid, kill=True)
    return status if status >= 0 else 128 - status


def _signal_family(pid: int, *, kill: bool) -> None:
    """A program is often a script that starts the real one."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(pid)], capture_output=True, check=False)
    else:
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL if kill else signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(main())
