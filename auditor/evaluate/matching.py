"""One-to-one matching."""

from collections.abc import Mapping, Sequence


def maximum_matching(choices: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """As many keys as can each have a choice of their own. Earlier choices are preferred."""
    owners: dict[str, str] = {}

    def place(key: str, tried: set[str]) -> bool:
        # A free choice comes first, so that nobody is displaced without need.
        for choice in sorted(choices[key], key=lambda choice: choice in owners):
            if choice not in tried:
                tried.add(choice)
                if choice not in owners or place(owners[choice], tried):
                    owners[choice] = key
                    return True
        return False

    for key in choices:
        place(key, set())
    chosen = {key: choice for choice, key in owners.items()}
    return {key: chosen[key] for key in choices if key in chosen}
