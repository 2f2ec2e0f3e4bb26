"""A dry run on CrewAI, against a survey of it: `python -m benchmarks.drift REPORT`.

REPORT is any report on CrewAI 1.15.28. Each job has its own process, so none finds a warm cache.
"""

import argparse
import resource
import subprocess
import sys

OLD, NEW = (f"pypi:crewai=={version},crewai-cli=={version}" for version in ("1.15.28", "1.15.30"))
MOST_SURVEYS = 2


def _cpu_seconds(*arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-m", "auditor", *arguments], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report")
    parser.add_argument("--repeat", type=int, default=3)
    options = parser.parse_args()
    jobs = (
        ("survey", NEW),
        ("refresh", options.report, "--source", OLD, "--to", NEW, "--dry-run", "--fail-on", "never"),
    )
    rounds = [[_cpu_seconds(*job) for job in jobs] for _ in range(options.repeat)]
    survey, dry_run = map(min, zip(*rounds, strict=True))
    print(f"survey  {survey:5.1f} s CPU\ndry run {dry_run:5.1f} s CPU, {dry_run / survey:.2f} surveys")
    print("by round:", ", ".join(f"{ours / theirs:.2f}" for theirs, ours in rounds))
    sys.exit(dry_run > MOST_SURVEYS * survey)


if __name__ == "__main__":
    main()
