"""Fill a template. Whatever goes in is escaped, so a patient's text stays text."""

from collections.abc import Iterable, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from hypospacy import __version__
from hypospacy.text.ranges import merged

_TEMPLATES = Environment(
    loader=PackageLoader("hypospacy.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template_name: str, **values: Any) -> str:
    """Templates extend base.html, which has the blocks `title`, `style`, `content` and `script`."""
    page = _TEMPLATES.get_template(template_name).render({"version": __version__} | values)
    return page.encode(errors="replace").decode()  # half an emoji could not be saved


def highlight(text: str, ranges: Iterable[Sequence[int]]) -> Markup:
    """The text, escaped, with each (start, end) range of characters in a <mark>."""
    pieces, position = [], 0
    for start, end in merged(ranges):
        pieces += [text[position:start], Markup("<mark>%s</mark>") % text[start:end]]
        position = end
    return Markup().join([*pieces, text[position:]])
