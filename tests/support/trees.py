"""Small sources for tests: folders and git repositories."""

import subprocess


def write_tree(root, files):
    """Write `{path: text or bytes}` under `root`, and return `root`."""
    root.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def git(root, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=root, check=True, capture_output=True, text=True
    )
    return done.stdout.strip()


def commit_tree(root, files, tag=None):
    """Commit the files to the repository at `root`, which is made if needed, and return the commit."""
    write_tree(root, files)
    git(root, "init", "--quiet", "--initial-branch=main")
    git(root, "add", "--all")
    git(root, "commit", "--quiet", "--allow-empty", "--message=change")
    if tag:
        git(root, "tag", tag)
    return git(root, "rev-parse", "HEAD")
