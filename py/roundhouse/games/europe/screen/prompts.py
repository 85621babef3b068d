"""What the modes' prompts and taps have in common."""

import math
from collections.abc import Iterable

from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, h
from roundhouse.core.intents import Common, Intent, Play
from roundhouse.core.screen import Scene
from roundhouse.core.widgets import button, heading, no_way_back, warning
from roundhouse.core.words import count, listed, money
from roundhouse.games.europe.analysis.routing import Course
from roundhouse.games.europe.rules import hexes, turns
from roundhouse.games.europe.rules.actions import Action
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen.intents import PickCity

CANCEL = button("Cancel", Common.CANCEL, key="Escape", tip="Go back. Nothing has been spent.")
_NEAR_MISS = 0.85 * hexes.PITCH


def asks(scene: Scene[State], title: str, *, finishing: Course = (), draws: bool = False) -> Child:
    """The heading of a prompt for an action, and what the player must know before any such action."""
    view, head = scene.view, heading(scene.seats[scene.view.actor], title)
    if scene.actor is None:
        return head
    is_last = turns.actions_left(view) == 1
    doomed = listed(link.start for link in view.unfinished(view.actor) if link.path[-2:] != finishing)
    lost = is_last and doomed and warning(f"Unless this action finishes it, your link from {doomed} is lost.")
    # The end of a turn turns up a card, or the Barons.
    if is_last and view.actor == view.order[-1] and (view.deck or turns.why_it_ends(view)):
        return head, lost, no_way_back("This action ends the turn")
    return head, lost, draws and no_way_back("Cubes come from the bag")


def confirm(label: str, action: Action, tip: str = "", why_not: str = "") -> Child:
    return button(label, Play(str(action)), primary=True, why_not=why_not, key="Enter", tip=tip)


def price_line(view: State, price: int) -> Child:
    """A price, the bonds that it needs, and the cash that is left."""
    cash, edition = view.player.cash, view.edition
    bonds = edition.bonds_needed(cash, price)
    needs = h("span.bad", f"needs {count(bonds, 'bond')}") if bonds else h("span.good", "no bonds")
    return h("b", money(price)), " · ", needs, f" · leaves {money(cash + bonds * edition.bond_value - price)}"


def tapped_city(view: State, intent: Intent, at: Point | None) -> str | None:
    """The city that was chosen from a list, or tapped. A finger that just misses a city means that city."""
    if isinstance(intent, PickCity):
        return intent.city if intent.city in view.board.cities else None
    if at is None:
        return None
    miss, city = min((math.dist(hexes.centre(cell), at), name) for cell, name in view.board.city_at.items())
    return city if miss < _NEAR_MISS else None


def city_list(names: Iterable[str], label: str) -> Child:
    options = (h("option", name, value=name) for name in sorted(names))
    return h("select", h("option", label, value=""), options, do=PickCity(""), aria_label=label, id=label)
