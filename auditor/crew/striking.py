"""Striking disputed sentences out of a text."""

import re
from collections.abc import Sequence

from auditor.records.text import plain

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)\s+(?=[A-Z`\"(])")


def says(text: str, statement: str) -> bool:
    return bool(_words(statement)) and _words(statement) in _words(text)


def struck(text: str, statements: Sequence[str]) -> str:
    """The text without each sentence that holds a statement, or a part of one."""
    sentences = _SENTENCE_END.split(text)
    bare = [plain(sentence).casefold() for sentence in sentences]
    whole = " ".join(bare)
    disputed = [
        match.span()
        for each in statements
        if (words := _words(each))
        for match in re.finditer(re.escape(words), whole)
    ]
    kept, start = [], 0
    for sentence, words in zip(sentences, bare, strict=True):
        end = start + len(words)
        if not any(first < end and start < last for first, last in disputed):
            kept.append(sentence)
        start = end + 1
    return " ".join(kept)


def _words(text: str) -> str:
    return plain(text).casefold().strip(" .,;")
