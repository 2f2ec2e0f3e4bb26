"""Where two texts differ, word by word."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

Pieces = list[tuple[str, bool]]  # a whole text, and for each stretch whether the other text lacks it

_TOKEN = re.compile(r"\w+|[ \t\n]+|.")
_ALIKE = 0.6  # below this share of common words, marks would cover most of both texts


def changes(ours: str, theirs: str) -> Iterator[tuple[range, range]]:
    """The offsets of each stretch that differs, on both sides. One of the two may be empty."""
    a, b = _TOKEN.findall(ours), _TOKEN.findall(theirs)
    a_starts, b_starts = (list(accumulate(map(len, tokens), initial=0)) for tokens in (a, b))
    if "\n" not in ours:
        # Marking every lost line break of a flattened quote would hide the real difference.
        b = [" " if "\n" in token else token for token in b]
    for tag, i, i_end, j, j_end in SequenceMatcher(None, a, b, False).get_opcodes():
        if tag != "equal":
            yield range(a_starts[i], a_starts[i_end]), range(b_starts[j], b_starts[j_end])


def marked(ours: str, theirs: str) -> tuple[Pieces, Pieces] | None:
    """Both texts in pieces. None if they have too little in common."""
    if SequenceMatcher(None, ours.split(), theirs.split()).ratio() < _ALIKE:
        return None
    found = list(changes(ours, theirs))
    return _pieces(ours, [a for a, _ in found]), _pieces(theirs, [b for _, b in found])


def _pieces(text: str, stretches: Sequence[range]) -> Pieces:
    cuts = [0, *(at for each in stretches for at in (each.start, each.stop)), len(text)]
    return [(text[a:b], n % 2 == 1) for n, (a, b) in enumerate(pairwise(cuts)) if a < b]
