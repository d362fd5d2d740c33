"""What a sentence network reads. Nothing here needs PyTorch."""

from importlib.util import find_spec
from typing import NamedTuple

from hypospacy.errors import HypospacyError
from hypospacy.rulebook.schema import ATTRIBUTES

GLUCOSE_MARKS = ("low", "borderline", "normal", "high", "unclear", "unmeasured")
CONTEXT_MARKS = ("affirmed", *ATTRIBUTES)
MARKS = (*GLUCOSE_MARKS, *CONTEXT_MARKS)
THRESHOLD = 0.5


class Sentence(NamedTuple):
    words: list[str]
    """Respelled, with every number as 0, as in the paper."""
    marks: list[tuple[int, str]]
    """What the rules found, as the index of a word and one of `MARKS`."""


def require_torch() -> None:
    if not (find_spec("torch") and find_spec("safetensors")):
        raise HypospacyError("The sentence networks need PyTorch. Install it with: pip install 'hypospacy[torch]'")
