"""Bytes as editors save them, turned into text. Sources and the user's own files are read alike."""

# These are written in ASCII, so code that only mentions their escapes would be taken for them.
_ESCAPED = ("hz", "utf-7", "iso2022_jp_2", "iso2022_jp_2004", "iso2022_jp_ext", "iso2022_kr")


def encoding_of(data: bytes) -> str | None:
    """None when the bytes are not text."""
    import chardet  # a cached source knows its encodings, and is spared the import

    # No editor saves in the code pages of DOS or of mainframes, and a lone accent would be taken for them.
    eras = chardet.EncodingEra.ALL & ~(chardet.EncodingEra.DOS | chardet.EncodingEra.MAINFRAME)
    found = chardet.detect(
        data, max_bytes=len(data) + 1, prefer_superset=True, encoding_era=eras, exclude_encodings=_ESCAPED
    )
    return found["encoding"]


def decode(data: bytes) -> str | None:
    """The text, or None when the bytes are not text."""
    return decode_as(data, encoding_of(data))


def decode_as(data: bytes, encoding: str | None) -> str | None:
    """The text, with no byte-order mark and with "\\n" line ends. As in git, an early NUL means binary."""
    text = data.decode(encoding, "replace") if encoding else None
    return None if text is None or "\0" in text[:8000] else _with_line_feeds(text.lstrip("\ufeff"))


def _with_line_feeds(text: str) -> str:
    if "\r" not in text:
        return text
    if "\n" in text:
        *ended, last = text.split("\n")
        text = "\n".join([*(line.rstrip("\r") for line in ended), last])
    # Git starts no line at a stray CR, so CR counts only where it is the file's usual line end.
    return text.replace("\r", "\n") if text.count("\r") >= text.count("\n") else text
