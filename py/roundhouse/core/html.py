"""Building markup so that text stays text: everything is escaped unless it is already `Html`."""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import TypeAlias

from roundhouse.core.intents import Intent

_PLAIN = (str, int)
_VOID = frozenset({"br", "hr", "img", "input", "link"})
_SHORTHAND = {"do": "data-do", "point": "data-point", "tip": "aria-description"}


class Html(str):
    """Markup that is safe to put in the page as it is."""

    __slots__ = ()


Child: TypeAlias = "str | int | Iterable[Child] | None"

NOTHING = Html()


def _joined(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, _PLAIN):
            text = str(child)
            parts.append(escape(text, quote=False) if "&" in text or "<" in text or ">" in text else text)
        else:
            parts.append(_joined(child))
    return "".join(parts)


def join(*children: Child) -> Html:
    """Children side by side. None and False are left out, so `shown and h(...)` works."""
    return Html(_joined(children))


@cache
def _selected(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag, escape(" ".join(classes))


@cache
def _name(key: str) -> str:
    return " " + (_SHORTHAND.get(key) or key.rstrip("_").replace("_", "-"))


def h(selector: str, /, *children: Child, **attributes: str | int | float | Intent | None) -> Html:
    """An element: `h("button.primary", "Build", do=Do.BUILD, aria_pressed="true", disabled=False)`.

    `do` is the intent that a tap sends, and `point` the one that hovering sends. `tip` explains the
    element on hover, focus or tap. `classes` adds to those in the selector. An attribute that is None
    or False is left out.
    """
    tag, classes = _selected(selector)
    if attributes and (more := attributes.pop("classes", None)):
        classes = f"{classes} {escape(str(more))}".lstrip()
    opening = f'<{tag} class="{classes}"' if classes else f"<{tag}"
    for key, value in attributes.items():
        if value is True:
            opening += _name(key)
        elif value is not None and value is not False:
            text = str(value)
            if '"' in text or "&" in text or "<" in text or ">" in text or "'" in text:
                text = escape(text)
            opening += f'{_name(key)}="{text}"'
    return Html(f"{opening}>" if tag in _VOID else f"{opening}>{_joined(children)}</{tag}>")
