"""The short decisions: which action, an engine, a card, a city to develop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundhouse.core.drawing import markup
from roundhouse.core.errors import IllegalAction
from roundhouse.core.html import Child, h
from roundhouse.core.icons import icon
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, hint
from roundhouse.core.words import count, money
from roundhouse.games.europe import cards
from roundhouse.games.europe.actions import Take, Urbanize
from roundhouse.games.europe.board import GREY
from roundhouse.games.europe.hexes import Hex
from roundhouse.games.europe.pieces import towns
from roundhouse.games.europe.rules import cities, display, goods, track, turns
from roundhouse.games.europe.screen import building, faces, marks, panels
from roundhouse.games.europe.screen.mode import CANCEL, Ask, Mode, city_list, price_line, tapped_city
from roundhouse.games.europe.state import State

_ACTIONS = {
    "Build": f"Lay up to {track.MOST_TILES} tiles of track, for a link from one city to another.",
    "Deliver": "Move a cube to a city of its colour. Each link on the way scores 1 for its owner.",
    "Upgrade": "A better engine lets your cubes run one link further.",
    "Urbanize": "Give a grey city a colour and more cubes, so that it takes deliveries.",
    "Cards": "Take one card from the display, for nothing.",
    "Pass": "Give up this action.",
}


@dataclass(frozen=True)
class ChoosingAction:
    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        ready, level = goods.deliverable(view), view.player.engine + 1
        takeable = [name for name in view.display if not display.why_not(view, name)]
        no_cube = "No cube can reach a city of its colour over your first link, with your engine."
        top = "Your engine is at the highest level." * (level > goods.BEST_ENGINE)
        no_city = "There is nothing left to urbanize." * (not any(cities.urbanizations(view)))

        def action(name: str, picture: str, note: str, why_not: str = "") -> Child:
            label = icon(picture), h("span", name, h("small", note))
            return button(
                label,
                name.lower(),
                why_not=why_not,
                key=name[0].lower() if name != "Upgrade" else "e",
                tip=_ACTIONS[name],
            )

        menu = h(
            "div.actions",
            action("Build", "track", "two cities"),
            action("Deliver", "cube", count(len(ready), "cube"), no_cube * (not ready)),
            action("Upgrade", "engine", "top level" if top else money(goods.ENGINE_PRICE[level]), top),
            action("Urbanize", "city", money(cities.URBANIZE_PRICE), no_city),
            action("Cards", "cards", f"{len(takeable)} to take", "No card can be taken." * (not takeable)),
            action("Pass", "skip", "do nothing"),
        )
        advice = "Tap a city to build from it" + (", or a ringed cube to deliver it." if ready else ".")
        left = turns.actions_left(view)
        title = f"has {count(left, 'action')} left this turn"
        own = [cell for link in view.links if link.owner == view.actor for cell in link.path]
        focus = marks.around(own) if own else None
        return Ask(title, (menu, hint(advice)), building.open_ends(view), marked=ready, focus=focus)

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        return building.start_at(view, intent, cell) or self


@dataclass(frozen=True)
class Upgrading:
    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        level = view.player.engine + 1
        price, upgraded = goods.ENGINE_PRICE[level], view.copy()
        upgraded.change(view.actor, engine=level)
        opened = len(goods.deliverable(upgraded)) - len(goods.deliverable(view))
        more = f" That brings {count(opened, 'more cube')} within reach." if opened else ""
        return Ask(
            f"upgrades the engine to level {level}",
            (h("p", price_line(view, price)), hint(f"A cube can then run over up to {level} links.{more}")),
            (
                CANCEL,
                button(
                    f"Upgrade for {money(price)}",
                    "play upgrade",
                    primary=True,
                    key="Enter",
                    tip=_ACTIONS["Upgrade"],
                ),
            ),
        )

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        return self


@dataclass(frozen=True)
class Passing:
    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        confirm = button("Pass", "play pass", primary=True, key="Enter", tip=_ACTIONS["Pass"])
        return Ask(
            "passes",
            hint("This action is lost.", turns.actions_left(view) > 1 and " You still get your others."),
            (CANCEL, confirm),
        )

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        return self


@dataclass(frozen=True)
class Taking:
    card: str = ""  # none yet: the display is open

    @staticmethod
    def of(view: State, name: str) -> Mode:
        if reason := display.why_not(view, name):
            raise IllegalAction(reason)
        return Developing(name) if name in (cards.CITY_GROWTH, cards.NEW_INDUSTRY) else Taking(name)

    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        if not self.card:
            return Ask("takes a card", None, CANCEL, sheet=Sheet("Take a card", panels.display(view, seats)))
        card = view.decks.cards[self.card]
        at = [view.board.cities[card.city].at] if card.city else []
        return Ask(
            f"takes {card.title}",
            faces.card(card),
            (CANCEL, button("Take this card", f"play {Take(self.card)}", primary=True, key="Enter")),
            on_track={"choice": markup(*map(marks.ring, at))},
            focus=marks.around(at) if at else None,
        )

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        return ChoosingAction() if intent == "close" else self


@dataclass(frozen=True)
class Developing:
    """Urbanizing, or with a card, New Industry or City Growth."""

    card: str = ""
    city: str = ""
    colour: str = ""

    def _choices(self, view: State) -> list[str]:
        return [
            name for name, colour in view.colours.items() if colour == GREY or self.card == cards.CITY_GROWTH
        ]

    def ask(self, view: State, seats: Sequence[Seat]) -> Ask:
        grows, board = self.card == cards.CITY_GROWTH, view.board
        verb = "grows" if grows else "urbanizes"
        cubes = count(min(cities.GROWTH_CUBES, sum(view.bag.values())), "cube")
        if not self.city:
            advice = (
                f"Tap {'any' if grows else 'a grey'} city. It gets {'' if grows else 'a colour and '}{cubes}."
            )
            rings = (marks.ring(board.cities[name].at, strong=False) for name in self._choices(view))
            body = hint(advice), city_list(self._choices(view), "Or choose a city")
            return Ask(f"{verb} a city", body, CANCEL, on_track={} if grows else {"choice": markup(*rings)})
        tiles = (
            h(
                "button.button",
                towns.tile_icon(colour),
                h("span", colour.title(), h("small", f"{left} left")),
                type="button",
                do=f"colour {colour}" if left else f"say All the {colour} New City tiles are used.",
                aria_pressed=str(colour == self.colour).lower(),
                aria_disabled=None if left else "true",
                tip=f"The city will take {colour} cubes. New City tiles of this colour left: {left}.",
            )
            for colour, left in view.new_cities.items()
        )
        price = h("p", f"Free with {self.card}" if self.card else price_line(view, cities.URBANIZE_PRICE))
        action = Take(self.card, self.city, self.colour) if self.card else Urbanize(self.city, self.colour)
        label = f"Add {cubes}" if grows else "Urbanize"
        why_not = "" if grows or self.colour else "First choose the city’s new colour."
        at = board.cities[self.city].at
        return Ask(
            f"{verb} {self.city}",
            (
                not grows and h("div.tiles", tiles),
                price,
                hint("Cubes come from the bag, so this cannot be undone."),
            ),
            (
                CANCEL,
                button(
                    label,
                    f"play {action}",
                    primary=True,
                    why_not=why_not,
                    key="Enter",
                    tip=f"Draw {cubes} for {self.city}.",
                ),
            ),
            on_track={"choice": markup(marks.ring(at))},
            focus=marks.around([at]),
        )

    def tap(self, view: State, intent: str, cell: Hex | None) -> Mode:
        if intent.startswith("colour "):
            return replace(self, colour=intent.removeprefix("colour "))
        city = tapped_city(view, intent, cell)
        if city is None:
            raise IllegalAction("Tap a city.")
        if city not in self._choices(view):
            raise IllegalAction(f"Only a grey city can be urbanized, and {city} is {view.colours[city]}.")
        return replace(self, city=city)
