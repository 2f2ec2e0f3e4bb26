"""The merged report's conclusion, and what it says can be relied on. A paragraph goes with its records."""

from auditor.records.report import Report
from auditor.records.text import counted
from auditor.records.vocabulary import SAYS_PARTIAL, cited_ids
from auditor.review.merge.selection import Selection


class Conclusion:
    def __init__(self, chosen: Selection, reference: Report, *, has_records: bool) -> None:
        self.notices: list[str] = []
        self._chosen = chosen
        self._reference = reference
        self._has_records = has_records

    def paragraphs(self) -> list[str]:
        """One of the reference's leaves when all its records do, and the draft speaks of their heirs."""
        chosen = self._chosen
        added = self._from_draft("conclusion", "conclusion")
        restated = set(cited_ids(" ".join(added)))
        kept: list[str] = []
        unsure = []
        for text in self._reference.conclusion:
            own = self._own(text)
            renamed = chosen.from_reference.text(text)
            if own:
                outdated = own <= chosen.gone and restated.issuperset(
                    chosen.from_reference.ids(" ".join(own))
                )
            else:  # that no route was found
                outdated = self._has_records and not (self._reference.records or SAYS_PARTIAL.search(text))
            if outdated and renamed not in added:
                kept += added
            else:
                kept.append(renamed)
                unsure += [renamed] if own & chosen.gone and renamed not in added else []
        merged = list(dict.fromkeys(kept + added))
        self._count_gone(self._reference.conclusion, merged, "conclusion")
        if unsure:
            numbers = ", ".join(str(merged.index(text) + 1) for text in unsure)
            self.notices.append(
                f"Paragraphs of the conclusion to read again, as their records have changed: {numbers}."
            )
        return merged or ([] if chosen.draft.records or self._has_records else chosen.draft.conclusion)

    def reliance(self) -> list[str]:
        """Nothing is vouched for on the strength of a record that is no longer there."""
        chosen, earlier = self._chosen, self._reference.reliance
        kept = [chosen.from_reference.text(text) for text in earlier if not self._own(text) & chosen.gone]
        merged = list(dict.fromkeys(kept + self._from_draft("reliance", "account of what can be relied on")))
        self._count_gone(earlier, merged, "account of what can be relied on")
        return merged

    def _own(self, text: str) -> set[str]:
        return set(cited_ids(text)).intersection(self._chosen.from_reference.records)

    def _from_draft(self, part: str, name: str) -> list[str]:
        """The paragraphs whose records all stand as the draft has them, if they have anything to add."""
        chosen = self._chosen
        spoken_of = set(chosen.from_reference.ids(" ".join(getattr(self._reference, part))))
        added, held_back = [], 0
        for text in getattr(chosen.draft, part) if chosen.taken else ():
            differing = chosen.disputed.intersection(cited_ids(text))
            if not differing <= chosen.new:
                held_back += bool(differing & chosen.new)
            elif differing or not spoken_of.issuperset(chosen.from_draft.ids(text)):
                added.append(chosen.from_draft.text(text))
        if held_back:
            self.notices.append(
                f"Left out for citing a record that was not taken: {counted(held_back, 'paragraph')} of the "
                f"draft's {name}."
            )
        return added

    def _count_gone(self, earlier: list[str], merged: list[str], name: str) -> None:
        numbers = [
            n for n, text in enumerate(earlier, 1) if self._chosen.from_reference.text(text) not in merged
        ]
        if numbers:
            self.notices.append(
                f"Paragraphs of the reference's {name} that went with their records: "
                f"{', '.join(map(str, numbers))}."
            )
