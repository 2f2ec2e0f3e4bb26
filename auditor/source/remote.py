"""A git URL with an optional `@ref`, taken apart and vetted before git sees it."""

import base64
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from auditor.records.errors import InputError
from auditor.source.redaction import redact

SCHEMES = ("https", "http", "ssh", "git", "file")

_URL = re.compile(r"(?P<scheme>[A-Za-z][\w+.-]*)://(?:(?P<user>[^/]*)@)?(?P<host>[^/@]*)(?P<path>/.*)?")
_SCP = re.compile(r"(?:(?P<user>[\w.-]+)@)?(?P<host>[\w.-]{2,}):(?P<path>.*)")
_HOST = re.compile(r"(\w[\w.-]*|\[[0-9A-Fa-f:.]+\])(:\d+)?")
_BAD_REF = re.compile(r"^[-+/]|[\s\x00-\x1f~^:?*\[\\]|\.\.|@\{|^$")
_NO_NAME = re.compile(r"(?i)|repo(sitory)?|git|src|source|code|checkout|clone|mirror|main|[0-9a-f]{12,}")
_REMEDY = "Give an https, ssh or file URL, such as https://example.org/team/agent.git@v1.0."


@dataclass(frozen=True)
class Remote:
    url: str = field(repr=False)  # with its credentials: for git alone
    public: str
    ref: str | None
    secrets: tuple[str, ...] = field(default=(), repr=False)

    @property
    def name(self) -> str:
        """The last part of the address that says something."""
        return next((part for part in reversed(self._parts) if not _NO_NAME.fullmatch(part)), "source")

    @property
    def is_named(self) -> bool:
        return not _NO_NAME.fullmatch(self._parts[-1])

    @property
    def _parts(self) -> list[str]:
        return [unquote(part) for part in re.split("[/:]", self.public.removesuffix(".git").rstrip("/"))]

    def redact(self, text: str) -> str:
        text = redact(text)
        for secret in self.secrets:
            text = text.replace(secret, "***")
        return text


def parse_remote(spec: str) -> Remote | None:
    """None when the spec is not meant as a git URL. A refusal never repeats it, as it may hold a token."""
    spec = spec.removeprefix("git+")
    if spec.startswith("-") or re.match(r"[\w+.-]+::", spec) or re.search(r"[\x00-\x1f]", spec):
        raise InputError(f"The source is refused: git could read it as an option or a command. {_REMEDY}")
    if url := _URL.fullmatch(spec):
        return _from_url(url["scheme"].lower(), url["user"], url["host"], url["path"] or "")
    if "://" in spec:
        raise InputError(f"The source is not a valid URL. {_REMEDY}")
    if (scp := _SCP.fullmatch(spec)) and (scp["user"] or "." in scp["host"] or "/" in scp["path"]):
        # `user:token@host/path` is a URL that lost its scheme, and must not be echoed as an address.
        has_token = not scp["user"] and re.match(r"[^/]*(?<!\.git)@", scp["path"])
        if has_token or not scp["path"] or any(part[:1] == "-" for part in scp.groups("")):
            raise InputError(f"The source is not a valid ssh address. {_REMEDY}")
        path, ref = _split_ref(scp["path"])
        user = f"{scp['user']}@" if scp["user"] else ""
        return Remote(f"{user}{scp['host']}:{path}", f"{scp['host']}:{path}", ref)
    path, ref = _split_local_ref(spec)
    if ref and os.path.lexists(Path(path, ".git")):
        uri = Path(path).resolve().as_uri()
        return Remote(uri, uri, ref)
    return None


def _from_url(scheme: str, user: str | None, host: str, path: str) -> Remote:
    if scheme not in SCHEMES:
        raise InputError(f"The source is refused: {scheme}:// is not a supported kind of URL. {_REMEDY}")
    if scheme == "file":
        if host not in ("", "localhost") or not path:
            raise InputError("A file URL needs a full path, as in file:///home/me/agent.")
        path, ref = _split_local_ref(path)
        return Remote(f"file://{path}", f"file://{path.rstrip('/')}", ref)
    if not _HOST.fullmatch(host) or (user or "").startswith("-"):
        raise InputError("The source URL has no valid host. Check it, and write a / in a password as %2F.")
    path, _, query = path.partition("#")[0].partition("?")
    path, ref = _split_ref(path)
    if query and ref is None:
        query, ref = _split_ref(query)
    credentials = f"{user.replace('@', '%40')}@" if user else ""
    url = f"{scheme}://{credentials}{host}{path}{'?' if query else ''}{query}"
    secrets = _secrets(user or "", query) if scheme.startswith("http") or ":" in (user or "") else ()
    return Remote(url, f"{scheme}://{host.lower()}{path.rstrip('/')}", ref, secrets)


def _secrets(user: str, query: str) -> tuple[str, ...]:
    """Each spelling under which a server could echo a credential, longest first."""
    values = [*user.split(":", 1), *(pair.partition("=")[2] for pair in query.split("&"))]
    spellings = {*values, *map(unquote, values), base64.b64encode(unquote(user).encode()).decode()}
    return tuple(sorted((text for text in spellings if len(text) > 3), key=len, reverse=True))


def _split_ref(path: str) -> tuple[str, str | None]:
    """Split at the first @ that starts no folder name, since a tag may itself hold one."""
    split = re.fullmatch(r"(.*?[^/])@(.*)", path) or re.fullmatch(r"(.*)/@([^/]*)", path)
    return (split[1], _vetted(split[2])) if split else (path, None)


def _split_local_ref(path: str) -> tuple[str, str | None]:
    """Folder names may hold an @, so the longest start that is a folder is the repository."""
    for end in (len(path), *reversed([at.start() for at in re.finditer("@", path)])):
        if os.path.isdir(unquote(path[:end])):  # noqa: PTH112 (Path.is_dir can raise)
            return path[:end], _vetted(path[end + 1 :]) if path[end:] else None
    return path, None


def _vetted(ref: str) -> str:
    if _BAD_REF.search(ref):
        raise InputError("What follows the @ in the source is not a valid ref. Give a tag, branch or commit.")
    return ref
