"""The controls that all games share, so that they look and read alike."""

from collections.abc import Iterable, Sequence
from functools import cache
from string import Formatter
from typing import NamedTuple

from roundhouse.core.drawing import badge, inline
from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.intents import Intent, Say, ShowPlayer
from roundhouse.core.seats import Seat


@cache
def emblem(colour: str) -> Html:
    return inline(Box(-16, -16, 32, 32), badge(colour), classes="emblem")


def player(seat: Seat) -> Html:
    """A player's name behind their emblem."""
    return h("span.player", emblem(seat.colour), h("bdi", seat.name))


def sentence(text: str, seats: Sequence[Seat]) -> Html:
    """An event's text, with the players' names filled in."""
    parts = Formatter().parse(text)
    return join((words, seat and h("bdi.name", seats[int(seat)].name)) for words, seat, _, _ in parts)


def button(
    label: Child, do: Intent, *, primary: bool = False, why_not: str = "", key: str = "", tip: str = ""
) -> Html:
    """A button. With `why_not` it is greyed, and a tap says why. `key` is a keyboard shortcut."""
    return h("button.button", label, classes=primary and "primary", **_action(do, why_not, key, tip))


def toggle(label: Child, do: Intent, *, on: bool, tip: str = "") -> Html:
    """A button that shows whether it is in force."""
    return h("button.button", label, type="button", do=do, aria_pressed=str(on).lower(), tip=tip or None)


def icon_button(
    name: str, label: str, do: Intent, *, why_not: str = "", key: str = "", tip: str = "", back: bool = False
) -> Html:
    """A button that shows one of `core.icons` in place of its label, which heads its tip.

    With `back`, the browser's Back presses it.
    """
    return h("button.icon", icon(name), aria_label=label, data_back=back, **_action(do, why_not, key, tip))


def _action(do: Intent, why_not: str, key: str, tip: str) -> dict[str, str | Intent | None]:
    return {
        "type": "button",
        "do": Say(why_not) if why_not else do,
        "aria_disabled": "true" if why_not else None,
        "tip": why_not or tip or None,
        "aria_keyshortcuts": key or None,
    }


def choice(
    *children: Child, do: Intent, chosen: bool = False, point: Intent | None = None, tip: str = ""
) -> Html:
    """One full-width row of a list to pick from."""
    pressed = str(chosen).lower()
    return h(
        "button.choice", children, type="button", do=do, point=point, aria_pressed=pressed, tip=tip or None
    )


def heading(seat: Seat | None, *words: Child) -> Html:
    """The first line of a prompt: whose move it is, and what is asked of them."""
    return h(
        "h2.asks", player(seat) if seat else None, h("span", words), aria_live="polite", aria_atomic="true"
    )


def hint(*words: Child) -> Html:
    return h("p.hint", words)


def warning(*words: Child) -> Html:
    return h("p.warning", words)


def explained(selector: str, tip: str, *children: Child, do: Intent | None = None) -> Html:
    """Something to read that Tab can reach. A tap on it shows the tip, unless it has something to `do`."""
    return h(f"button.{selector}", children, type="button", classes=not do and "explains", do=do, tip=tip)


def figure(label: str, value: str | int, tip: str, *, do: Intent | None = None) -> Html:
    """One labelled number of the status strip."""
    return explained("figure", tip, h("small", label), h("b", value), do=do)


class Column(NamedTuple):
    label: str
    values: Sequence[Child]  # one for each seat
    tip: str  # for the heading, and for each figure under it
    do: Intent | None = None  # what a tap on the heading opens


def _column_head(label: str, tip: str, do: Intent | None) -> Html:
    return h("th", explained("link", tip, label, do=do))


def _row_head(seat: Seat, tip: str) -> Html:
    label = player(seat), not seat.is_person and h("small", "CPU")
    return h(
        "th",
        h(
            "button",
            label,
            type="button",
            tip=f"A computer plays this seat. {tip}" if not seat.is_person else tip,
        ),
    )


def standings(
    seats: Sequence[Seat],
    columns: Sequence[Column],
    to_move: int | None,
    order: Iterable[int] | None = None,
    *,
    opens: str,
) -> Html:
    """The table of players' figures. A tap on a row sends `ShowPlayer`, and `opens` says what for."""
    head = (_column_head(column.label, column.tip, column.do) for column in columns)
    rows = (
        h(
            "tr",
            _row_head(seats[i], opens),
            (h("td", column.values[i]) for column in columns),
            do=ShowPlayer(i),
            aria_current="true" if i == to_move else None,
        )
        for i in (range(len(seats)) if order is None else order)
    )
    return h("table.standings", h("thead", h("tr", h("th", "Player"), head)), h("tbody", rows))


def legend(drawing: str, words: str) -> Html:
    """A mark on the board that has no job but to be read: pointing at it, or a tap, says what it means."""
    return h("g", Html(drawing), tip=words, do=Say(words))


def no_way_back(why: str) -> Html:
    """Said before any move that draws, rolls or reveals. `why` is such as "This ends the turn"."""
    return h("p.hint.no-way-back", f"{why}, so it cannot be taken back.")
