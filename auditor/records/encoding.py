"""Bytes as editors save them, turned into text. Sources and the user's own files are read alike."""

import codecs
import re

# The UTF-32 marks come first, because the little-endian one starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_COOKIE = re.compile(
    rb"(?:[^\r\n]*(?:\r\n?|\n))??[ \t\f]*(?:#|//|<\?xml)[^\r\n]*?coding[:=][ \t\"']*([-\w.]+)"
)
_CONTROL = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f\ufffd]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_WINDOWS_1252 = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]
_SAMPLE = 8000


def decode(data: bytes) -> str | None:
    """The text, with no byte-order mark and with "\\n" line ends. None when the bytes are not text."""
    text = _characters(data)
    return None if text is None else _with_line_feeds(text.lstrip("\ufeff"))


def _characters(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _if_text(data.decode(encoding, "replace"))
    if b"\0" in data[:_SAMPLE]:
        return _unmarked_utf16(data)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _if_text(_as_declared(data) or _as_western(data))


def _unmarked_utf16(data: bytes) -> str | None:
    """Mostly Latin text in UTF-16 has a zero in every second byte."""
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        high_bytes = data[offset:_SAMPLE:2]
        if len(data) % 2 == 0 and high_bytes.count(0) > 0.8 * len(high_bytes):
            return _if_text(data.decode(encoding, "replace"))
    return None


def _as_declared(data: bytes) -> str | None:
    cookie = _COOKIE.match(data[:500])
    if not cookie or b"escape" in cookie[1].lower():
        return None
    try:
        # The round trip refuses lone surrogates, which some codecs can yield.
        return data.decode(cookie[1].decode()).encode().decode()
    except (LookupError, UnicodeError):
        return None


def _as_western(data: bytes) -> str:
    """Windows-1252 for whatever is not UTF-8, so that one pasted byte does not garble the rest."""
    text = data.decode("utf-8", "surrogateescape")
    return _STRAY_BYTE.sub(lambda stray: _WINDOWS_1252[ord(stray[0]) - 0xDC00], text)


def _if_text(text: str) -> str | None:
    sample = text[:_SAMPLE]
    return None if "\0" in sample or len(_CONTROL.findall(sample)) > 1 + len(sample) // 50 else text


def _with_line_feeds(text: str) -> str:
    if "\r" not in text:
        return text
    if "\n" in text:
        *ended, last = text.split("\n")
        text = "\n".join([*(line.rstrip("\r") for line in ended), last])
    # Git starts no line at a stray CR, so CR counts only where it is the file's usual line end.
    return text.replace("\r", "\n") if text.count("\r") >= text.count("\n") else text
