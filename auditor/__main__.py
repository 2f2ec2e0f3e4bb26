"""The entry point. It imports next to nothing, so that Ctrl-C is quiet from the start."""

import sys


def run() -> None:
    try:
        from auditor.cli.main import main

        main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
