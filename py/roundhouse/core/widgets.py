"""The controls that all games share, so that they look and read alike."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from roundhouse.core.drawing import Box, badge, inline
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.seats import Seat


@cache
def emblem(colour: str) -> Html:
    return inline(Box(-16, -16, 32, 32), badge(colour), classes="emblem")


def player(seat: Seat) -> Html:
    """A player's name behind their emblem."""
    return h("span.player", emblem(seat.colour), h("bdi", seat.name))


def sentence(text: str, seats: Sequence[Seat]) -> Html:
    """An event's text, with the players' names filled in."""
    parts = re.split(r"\{(\d)\}", text)
    return join(h("bdi.name", seats[int(part)].name) if i % 2 else part for i, part in enumerate(parts))


def button(label: Child, do: str, *, primary: bool = False, why_not: str = "", key: str = "") -> Html:
    """A button. With `why_not` it is greyed, and a tap says why. `key` is a keyboard shortcut."""
    return h("button.button", label, classes=primary and "primary", **_action(do, why_not, key))


def toggle(label: Child, do: str, *, on: bool) -> Html:
    """A button that shows whether it is in force."""
    return h("button.button", label, type="button", do=do, aria_pressed=str(on).lower())


def icon_button(name: str, label: str, do: str, *, why_not: str = "", key: str = "") -> Html:
    """A button that shows one of `core.icons` in place of its label."""
    return h(
        "button.icon", icon(name), aria_label=label, **_action(do, why_not, key) | {"title": why_not or label}
    )


def _action(do: str, why_not: str, key: str) -> dict[str, str | None]:
    return {
        "type": "button",
        "do": f"say {why_not}" if why_not else do,
        "aria_disabled": "true" if why_not else None,
        "title": why_not or None,
        "aria_keyshortcuts": key or None,
    }


def choice(*children: Child, do: str, chosen: bool = False, point: str | None = None) -> Html:
    """One full-width row of a list to pick from."""
    return h("button.choice", children, type="button", do=do, point=point, aria_pressed=str(chosen).lower())


def heading(seat: Seat | None, *words: Child) -> Html:
    """The first line of a prompt: whose move it is, and what is asked of them."""
    return h("h2.asks", player(seat) if seat else None, h("span", words))


def hint(*words: Child) -> Html:
    return h("p.hint", words)


def warning(*words: Child) -> Html:
    return h("p.warning", words)


def figure(label: str, value: Child, *, do: str | None = None, help_: str | None = None) -> Html:
    """One labelled number of the status strip."""
    parts = h("small", label), h("b", value)
    if do:
        return h("button.figure", parts, type="button", do=do, title=help_)
    return h("span.figure", parts, title=help_)


class Column(NamedTuple):
    label: str
    values: Sequence[Child]  # one for each seat
    do: str | None = None  # what a tap on the heading opens


def standings(
    seats: Sequence[Seat], columns: Sequence[Column], to_move: int | None, order: Iterable[int] | None = None
) -> Html:
    """The table of players' figures. A tap on a row sends `player <seat>`."""
    head = (
        h("th", h("button.link", column.label, type="button", do=column.do) if column.do else column.label)
        for column in columns
    )
    rows = (
        h(
            "tr",
            h(
                "th",
                h("button", player(seats[i]), not seats[i].is_person and h("small", "CPU"), type="button"),
            ),
            (h("td", column.values[i]) for column in columns),
            do=f"player {i}",
            aria_current="true" if i == to_move else None,
        )
        for i in (range(len(seats)) if order is None else order)
    )
    return h("table.standings", h("thead", h("tr", h("th", "Player"), head)), h("tbody", rows))
