"""Runs a command until standard input closes, which it does however the parent ends, `kill -9` included."""

import os
import signal
import subprocess
import sys
import threading

GRACE_SECONDS = 3


def main() -> int:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def stop() -> None:
        child.terminate()
        killer = threading.Timer(GRACE_SECONDS, child.kill)
        killer.daemon = True
        killer.start()

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        stop()

    # Ctrl-C or a closed terminal signals the whole group, and the warden must outlast its child.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop())
    threading.Thread(target=watch, daemon=True).start()
    status = child.wait()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main())
