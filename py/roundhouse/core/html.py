"""Building markup so that text stays text: everything is escaped unless it is already `Html`."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

_VOID = frozenset({"br", "hr", "img", "input", "link"})
_SHORTHAND = {"do": "data-do", "point": "data-point", "tip": "aria-description"}


class Html(str):
    """Markup that is safe to put in the page as it is."""

    __slots__ = ()


Child: TypeAlias = "str | int | Iterable[Child] | None"

NOTHING = Html()


def join(*children: Child) -> Html:
    """Children side by side. None and False are left out, so `shown and h(...)` works."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, str | int):
            parts.append(escape(str(child), quote=False))
        else:
            parts.append(join(*child))
    return Html("".join(parts))


def h(selector: str, /, *children: Child, **attributes: str | int | float | None) -> Html:
    """An element: `h("button.primary", "Build", do="build", aria_pressed="true", disabled=False)`.

    `do` is the intent that a tap sends, and `point` the one that hovering sends. `tip` explains the
    element on hover, focus or tap. `classes` adds to those in the selector. An attribute that is None
    or False is left out.
    """
    tag, *classes = selector.split(".")
    if more := attributes.pop("classes", None):
        classes.append(str(more))
    opening = [tag, f'class="{escape(" ".join(classes))}"'] if classes else [tag]
    for key, value in attributes.items():
        name = _SHORTHAND.get(key) or key.rstrip("_").replace("_", "-")
        if value is True:
            opening.append(name)
        elif value is not None and value is not False:
            opening.append(f'{name}="{escape(str(value))}"')
    if tag in _VOID:
        return Html(f"<{' '.join(opening)}>")
    return Html(f"<{' '.join(opening)}>{join(*children)}</{tag}>")
