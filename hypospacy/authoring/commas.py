"""Spot an example that YAML has cut at its commas."""

import yaml

from hypospacy.rulebook.layers import Entry

_SENTENCE_ENDS = tuple(".!?")


def uncut_example(entry: Entry, key: str, index: int) -> str | None:
    """The sentence that an example seems to be a piece of: inside [ ], unquoted, with no full stop at the cut."""
    node = entry.file.node(*entry.location, key)
    if not (isinstance(node, yaml.SequenceNode) and node.flow_style):
        return None
    items = node.value

    def runs_on(left: int) -> bool:
        return not (items[left].style or items[left + 1].style or items[left].value.endswith(_SENTENCE_ENDS))

    first = last = index
    while first > 0 and runs_on(first - 1):
        first -= 1
    while last + 1 < len(items) and runs_on(last):
        last += 1
    return ", ".join(item.value for item in items[first : last + 1]) if first < last else None
