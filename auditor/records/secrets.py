"""Finding the keys and passwords that are written into a text, and masking them.

A value is a secret by its form, such as a vendor's prefix, or by the name that it is given. Plain substring
searches find the few places worth a closer look, since a pattern run over every line would slow the survey.
"""

import re
import string
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module

# A word, so that the text parses wherever a value stood: in a string, bare in YAML, or in a URL.
MASK = "MASKED_SECRET"

Stretch = tuple[int, int]  # offsets in a text

# detect-secrets has the general vendors' forms. Only its patterns are used, so it verifies nothing online.
_DETECTORS = (
    "aws.AWSKeyDetector",
    "discord.DiscordBotTokenDetector",
    "github_token.GitHubTokenDetector",
    "gitlab_token.GitLabTokenDetector",
    "jwt.JwtTokenDetector",
    "mailchimp.MailchimpDetector",
    "pypi_token.PypiTokenDetector",
    "sendgrid.SendGridDetector",
    "slack.SlackDetector",
    "square_oauth.SquareOAuthDetector",
    "stripe.StripeDetector",
    "telegram_token.TelegramBotTokenDetector",
    "twilio.TwilioKeyDetector",
)
# It lacks these, which are mostly of model, search and tracing services.
_PREFIXES = (
    *("sk-", "sk_", "hf_", "gsk_", "xai-", "pplx-", "r8_", "nvapi-", "csk-", "fw_", "tgp_v1_", "AIza"),
    *("tvly-", "pcsk_", "lsv2_", "ls__", "fc-", "jina_", "e2b_", "llx-", "github_pat_", "ghp_", "AKIA"),
    *("whsec_", "xapp-", "GOCSPX-", "ya29.", "dckr_pat_", "npm_", "ntn_", "sbp_"),
)
_WITHOUT_DIGITS = (b"sk-", b"hf_", b"AKIA")  # keys that may have none, and so need a search of their own
_PREFIXED = re.compile(
    r"(?:(?<![\w-])|(?<=\\[nrt])|(?<=:-))"
    rf"({'|'.join(map(re.escape, _PREFIXES))})([\w-]{{16,}}(?:\.[\w-]{{16,}})*)",
    re.ASCII,
)

_HINTS = (b"key", b"token", b"secret", b"pass", b"pwd", b"credential", b"auth")
_STAGE = r"(?:_(?:\d+|prod|production|dev|staging|test|live|default|backup|fallback|value|str))*"
_PASSWORD_NAME = re.compile(rf"(?:pass(?:word|wd|phrase)|\w_pass|\w_pwd|secret|secret_key){_STAGE}$")
_KEY_NAME = re.compile(
    r"(?:(?:api|access|private|auth|license|subscription|master|account)_?keys?|\w_token|credentials?)"
    rf"{_STAGE}$"
)
_VAGUE_NAME = re.compile(
    rf"(?:^|_)(?:key|token|secret|auth|authorization|bearer|pwd|pass)s?{_STAGE}$|(?:^|_)api_?key(?:_|$)"
)
_PUBLIC_NAME = re.compile(
    r"(?:^|_)(?:(?:public|publishable|pub|idempotency|is|has|existing)_|(?:cache|sort|partition)_key"
    r"|(?:page|next|per|max|min|bos|eos|pad|unk|sep|cls|mask|special|stop|start|end)_token)"
)
# Agents have passes of their own, such as `first_pass` and `on_pass`.
_ACCOUNT_PASS = re.compile(
    r"(?:db|database|sql|pg|postgres|mongo|redis|neo4j|mq|elastic|smtp|imap|mail|ftp|ssh|ldap|proxy|auth"
    r"|login|user|admin|root|app|default)_pass"
)
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_NAME = re.compile(r"[A-Za-z_][\w-]*", re.ASCII)
# What may stand between a name and its value.
_GLUE = re.compile(
    r"(?i)str|string|optional|none|default|field|secret_?str|value|or|else|is|[bfru]|basic|list|const|_+|-+"
)
_QUOTED = re.compile(
    r"""(?P<name_end>[\w-]*+)
    (?: \\?["']?\]?[ \t]*(?::[ \t]*[\w\[\]|.& ]{1,40}?)?(?:[:!=]?==?|=>|:)   # assigned or compared
      | (?P<looked_up>["'](?:,|[)\]][ \t]*(?:or|\|\||\?\?)) | [ \t]*(?:\|\||\?\?)) )
    [ \t]*(?:(?:SecretStr|Field)?\(\s*)?(?:default=)?[bru]?
    (?P<mark>\\?["'`])(?:(?:Bearer|Basic|Token)[ ])?(?P<value>[^\s"'`\\]{4,400})(?P=mark)""",
    re.VERBOSE | re.ASCII,
)
_BARE = re.compile(
    r"""(?P<name_end>[\w-]*+)
    (?P<sign>:-|[ \t]*=[ \t]*|:[ \t]+(?:[>|]-?\n[ \t]+)?|>|["']?\n[ \t]+value:[ \t]+["']?)
    (?P<value>[^\s"'`\\<>(){}\[\]&*!|\#$%][^\s"'`\\<>(){}\[\]]{3,400})
    (?=[ \t]*(?:$|\#|\\$|["'}]|</)|[ ]-)""",
    re.VERBOSE | re.ASCII | re.MULTILINE,
)
_URL_PASSWORD = re.compile(r"://[^\s/:@\"'`]*:(?P<value>[^\s/\"'`\\]{3,200})@[\w\[${]")
_URL_TOKEN = re.compile(r"://(?:(?=[\w-]+@)|[\w./-]*/(?:web)?hooks?/(?:\w+/)*)(?P<value>[\w-]{24,})")
_VALUE = r"""(?P<value>[^\s"'`\\;]{6,200})"""
# Passwords that no assignment names, each with the words that a pattern starts from.
_PLACED = [
    (words, re.compile(pattern, re.ASCII))
    for words, pattern in (
        # auth=("user", "..."), BasicAuth("user", "...") and login("user", "...")
        (
            (b"auth", b"basic", b"digest", b".login("),
            rf"""(?i)(?:auth ?[=:] ?|(?:basic|digest)_?auth|\.login)[(\[]\s*[^\n,()]+,\s*"""
            rf"""["']{_VALUE}["']\s*[)\]]""",
        ),
        # In a connection string, after another of its parts.
        ((b"password=", b"pwd="), rf"(?i)(?:(?<=\S;)|(?<=\w )(?=\S+ \w+=[\w.-]+[ \"']))\w+={_VALUE}"),
        ((b"--pass", b"--requirepass"), rf"--(?:password|requirepass) (?=[^\s\"']*\d){_VALUE}"),
        ((b"env ",), rf"(?<![^\n])ENV \w*(?:PASSWORD|SECRET) {_VALUE}"),
        ((b"curl ",), rf"curl .*?(?<= )(?:-u|--user) [\"']?[\w.@-]+:(?=[^\s\"']*\d){_VALUE}"),
        # A phrase. Its digit tells it from a label, and its first word from a message.
        (
            (b"password", b"passphrase"),
            r"""(?i:pass(?:word|phrase)) ?= ?["'](?=[^"'\n]*\d)(?P<value>[a-z]+(?: \w+){2,8})["']""",
        ),
    )
]
_SETTINGS_FILE = re.compile(
    r"(?i)(?:\.(?:ya?ml|ini|cfg|conf|properties|xml|sh|bash|zsh|service)|\.env\b[^/]*|(?:docker|make)file[^/]*)$"
)
_STAND_IN = re.compile(
    r"(?i)^[~/]|^[$%@](?:\D*$|[({]|(?-i:[A-Z_\d]+)\b|\w+[/.])|^[{<\[]|\{.*\}|<.*>|\[.*\]|[{<\[]\D*$"
    r"|^\.+/|^env[:(]|^os\.|^\w+://|\.\.\.|\*\*\*|xxxx|\.(?:json|txt|pem|ya?ml)$"
    r"|(?<![a-z])(?:your|here|example|placeholder|dummy|fake|change_?-?me|redacted|masked)(?![a-z])"
    r"|^(?:true|false|none|null|str|string|required|optional|pass|pwd|password|secret|token|test)$"
    r"|^(?-i:[A-Z]+\d?(?:_[A-Z]+\d?)+)$"
)
_WORD = re.compile(r"[A-Z]?[a-z]{2,}")
_UNPRONOUNCEABLE = re.compile(r"(?i)^[^aeiouy]+$|[^aeiouy]{5}")
_HEXADECIMAL = re.compile(r"(?i)[0-9a-f]{16}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-")
_FRACTION = re.compile(r"(?i)-?\d+\.\d+(?:e[-+]?\d+)?|\d+e-\d+")
_RECORD_KEY = re.compile(
    r"""(?<![\w?&-])key["']?(?:=|: )["'][0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}["']"""
)
_PIECE = re.compile("[A-Za-z0-9]+")
_TOKEN_END = re.compile(r"(?:\.?[\w+/-])*(?:==?(?![\w\"'{$][\w{]))?", re.ASCII)
_LONGEST_TOKEN = 4000


def _classes(**members: str) -> bytes:
    """A table that turns each byte into the letter of its class, and any other into a space."""
    letters = {ord(each): ord(name) for name, characters in members.items() for each in characters}
    return bytes(letters.get(byte, ord(" ")) for byte in range(256))


_LETTER_OR_DIGIT = _classes(a=string.ascii_letters, d=string.digits)
_IN_TOKEN = _classes(t=string.ascii_letters + string.digits + "_-+/.")


def mask(text: str, path: str = "") -> str:
    return mask_stretches(text, find_secrets(text, path))


def mask_stretches(text: str, secrets: Iterable[Stretch]) -> str:
    kept, position = [], 0
    for start, end in secrets:
        kept.append(text[position:start])
        position = end
    return MASK.join([*kept, text[position:]])


def find_secrets(text: str, path: str = "") -> list[Stretch]:
    """Where the secrets stand, in order. None spans two lines. `path` tells whether values go unquoted."""
    data = text.encode("ascii", "replace")  # a byte for each character, so the offsets hold
    found = [
        *(each for prefix in _WITHOUT_DIGITS for at in _places(data, prefix) for each in _prefixed(text, at)),
        *_named(text, data, bool(_SETTINGS_FILE.search(path))),
        *_in_urls(text, data),
        *_placed(text, data),
        *_random(text, data),
    ]
    merged: list[Stretch] = []
    for start, end in sorted(found):
        if _FRACTION.fullmatch(text, start, end):  # such as a price per token
            continue
        if _RECORD_KEY.search(text, max(0, start - 8), end + 1):
            continue
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _places(data: bytes, needle: bytes) -> Iterator[int]:
    at = -1
    while (at := data.find(needle, at + 1)) >= 0:
        yield at


def _prefixed(text: str, at: int) -> Iterator[Stretch]:
    if not (match := _PREFIXED.match(text, at)):
        return
    prefix, rest = match.groups()
    if prefix.endswith("_") and rest.isidentifier():  # it may be a name in the code
        is_key = _is_random(rest) or ("_" not in rest and _is_keylike(rest))
    else:
        is_one_word = _has_long_word(rest) and not _STAND_IN.search(rest)
        is_key = is_one_word or _is_keylike(rest) or bool(re.search(r"\d{4}", rest))
    if is_key:
        yield match.span()


def _named(text: str, data: bytes, is_settings: bool) -> Iterator[Stretch]:
    lowered = data.lower()
    for at in (at for hint in _HINTS for at in _places(lowered, hint)):
        match = _QUOTED.match(text, at) or _BARE.match(text, at)
        if not match:
            continue
        before = text[max(0, at - 60) : at]
        name = before[len(before.rstrip(string.ascii_letters + string.digits + "_-")) :] + match["name_end"]
        value = match["value"].rstrip(",;") if match.re is _BARE else match["value"]
        if match.re is _BARE:
            # In code, an unquoted value is an expression, unless it is in a shell line or a comment.
            is_variable = name.isupper() and match["sign"] == "=" and _has_digit(value) and "." not in value
            fits = is_settings or (is_variable and value == match["value"])
        else:
            # A pair of strings is a variable and its default only if the first is spelled as a variable.
            fits = not match["looked_up"] or name.isupper()
        if fits and _is_secret(_snake(name), value):
            yield match.start("value"), match.start("value") + len(value)


def _is_secret(name: str, value: str) -> bool:
    if _PUBLIC_NAME.search(name) or _STAND_IN.search(value):
        return False
    if "_pass_" in f"{name}_" and not _ACCOUNT_PASS.search(name) and re.fullmatch(r"[A-Za-z_.-]+", value):
        return False
    if _PASSWORD_NAME.search(name):
        repeats_name = set(_snake(value).split("_")) <= set(name.split("_")) or value.lower() == name.replace(
            "_", ""
        )
        return len(value) >= 6 and value.isascii() and not repeats_name
    if _KEY_NAME.search(name) and len(value) >= 8 and (_has_digit(value) or _has_long_word(value)):
        return True
    return bool(_KEY_NAME.search(name) or _VAGUE_NAME.search(name)) and _is_keylike(value)


def _in_urls(text: str, data: bytes) -> Iterator[Stretch]:
    for at in _places(data, b"://"):
        if (match := _URL_PASSWORD.match(text, at)) and not _STAND_IN.search(match["value"]):
            yield match.span("value")
        if (match := _URL_TOKEN.match(text, at)) and _is_random(match["value"]):
            yield match.span("value")


def _placed(text: str, data: bytes) -> Iterator[Stretch]:
    lowered = data.lower()
    for words, pattern in _PLACED:
        for at in (at for word in words for at in _places(lowered, word)):
            if (match := pattern.match(text, at)) and _is_secret("password", match["value"]):
                yield match.span("value")


def _random(text: str, data: bytes) -> Iterator[Stretch]:
    """Nearly every generated key has a digit before a letter, which little else in code has."""
    tokens = data.replace(b"\\n", b"  ").replace(b"\\t", b"  ").translate(_IN_TOKEN) + b" "
    end = 0
    for at in _places(data.translate(_LETTER_OR_DIGIT), b"da"):
        if at < end:
            continue
        start, end = tokens.rfind(b" ", 0, at) + 1, tokens.find(b" ", at)
        if not 16 <= end - start <= _LONGEST_TOKEN or text[start - 1 : start] == "\\":
            continue
        start = end - len(text[start:end].lstrip("-."))
        for piece in _PIECE.finditer(text, start, end):
            yield from _prefixed(text, piece.start())
        if not _is_random(text[start:end]):
            continue
        if not text.startswith("//", start) and _is_given_as_secret(text, start, end):
            yield start, _token_end(text, start)
        elif not re.fullmatch("[0-9a-f-]+", text[start:end]):  # a digest or a UUID is no vendor's form
            for form in _vendor_forms():
                if (match := form.search(text, max(0, start - 12), end)) and "\n" not in match[0]:
                    yield match.start(), _token_end(text, match.end())


def _token_end(text: str, at: int) -> int:
    return match.end() if (match := _TOKEN_END.match(text, at)) else at


def _is_given_as_secret(text: str, start: int, end: int) -> bool:
    """Whether the nearest name before a random token is a secret's, or it is a client's first argument."""
    if text[end : end + 1] in ("(", "["):
        return False
    before = re.sub(
        r"(?:process\.env\.\w+|os\.[\w.]+\([^()]*\))\s*(?:\?\?|\|\||or)(?=\s*.$)",
        _unless_telling,
        text[max(0, start - 400) : start],
    )
    if re.search(r"(?i:client|api|auth|login|key|token)\w*\(\s*[\"']$", before[-60:]) and end - start >= 24:
        return True
    for name in reversed(_NAME.findall(re.sub(r"[\w+/=.-]{16,}[\"']", _unless_random, before))):
        if not _GLUE.fullmatch(name):
            name = _snake(name)
            kinds = (_PASSWORD_NAME, _KEY_NAME, _VAGUE_NAME)
            return any(kind.search(name) for kind in kinds) and not _PUBLIC_NAME.search(name)
    return False


def _unless_telling(variable: re.Match[str]) -> str:
    """A default takes its meaning from the variable that it stands in for, or else from the name before."""
    return variable[0] if any(hint.decode() in variable[0].lower() for hint in _HINTS) else ""


def _unless_random(earlier: re.Match[str]) -> str:
    """The earlier keys of a list do not part it from its name."""
    return "" if _is_random(earlier[0]) else earlier[0]


@cache
def _vendor_forms() -> list[re.Pattern[str]]:
    places = (detector.partition(".") for detector in _DETECTORS)
    detectors = (getattr(import_module(f"detect_secrets.plugins.{file}"), name) for file, _, name in places)
    # A pattern that takes in the quote marks or the name around a key is left to the rules on names.
    return [form for each in detectors for form in each.denylist if '"' not in form.pattern]


def _snake(name: str) -> str:
    return "_".join(_NAME_WORD.findall(name)).lower()


def _has_digit(value: str) -> bool:
    return any(map(str.isdigit, value))


def _has_long_word(value: str) -> bool:
    return any(len(piece) >= 16 for piece in _PIECE.findall(value))


def _is_keylike(value: str) -> bool:
    long = (piece for piece in _PIECE.findall(value) if len(piece) >= 10)
    return any(_has_digit(piece) and not piece.isdigit() for piece in long) or _is_random(value)


def _is_random(token: str) -> bool:
    """Whether some long piece of it is not made of words."""
    if _HEXADECIMAL.search(token) and _has_digit(token):
        return True
    for piece in _PIECE.findall(token):
        if len(piece) >= 12 and not (piece.isalpha() and (piece.isupper() or piece.islower())):
            words = (word for word in _WORD.findall(piece) if not _UNPRONOUNCEABLE.search(word))
            if sum(map(len, words)) < 0.65 * len(piece):
                return True
    return False
