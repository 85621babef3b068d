"""A mode is one thing that the player is in the middle of: choosing, building, delivering, and so on."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, h
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button
from roundhouse.core.words import count, money
from roundhouse.games.europe.hexes import Hex
from roundhouse.games.europe.rules import bank
from roundhouse.games.europe.state import State

CANCEL = button("Cancel", "cancel", key="Escape", tip="Choose another action. Nothing has been spent.")


class Ask(NamedTuple):
    """What a mode shows."""

    title: Child
    body: Child = None
    buttons: Child = None
    on_track: Mapping[str, str] = {}  # marks under the cities
    on_top: Mapping[str, str] = {}  # marks over everything
    marked: Collection[tuple[str, str]] = ()  # cubes to ring
    focus: Box | None = None
    sheet: Sheet | None = None


class Mode(Protocol):
    def ask(self, view: State, seats: Sequence[Seat]) -> Ask: ...

    def tap(self, view: State, intent: str, cell: Hex | None) -> "Mode":
        """The mode after a tap, on a hex of the board or on a control. Raises IllegalAction to say no."""


def price_line(view: State, price: int) -> Child:
    """A price, the bonds that it needs, and the cash that is left."""
    cash = view.player.cash
    bonds = bank.bonds_needed(cash, price)
    needs = h("span.bad", f"needs {count(bonds, 'bond')}") if bonds else h("span.good", "no bonds")
    return h("b", money(price)), " · ", needs, f" · leaves {money(cash + bonds * bank.BOND_VALUE - price)}"


def tapped_city(view: State, intent: str, cell: Hex | None) -> str | None:
    """The city that was tapped on the board, or chosen from a list."""
    verb, _, name = intent.partition(" ")
    if verb == "city":
        return name if name in view.board.cities else None
    return None if cell is None else view.board.city_at.get(cell)


def city_list(names: Iterable[str], label: str) -> Child:
    options = (h("option", name) for name in sorted(names))
    return h("select", h("option", label, value=""), options, do="city", aria_label=label, id=label)
