"""The short decisions: which action, an engine, a card, a city to develop."""

from dataclasses import replace

from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common, Intent, Say
from roundhouse.core.modes import Mode, Prompt
from roundhouse.core.screen import Scene, Sheet
from roundhouse.core.values import Value
from roundhouse.core.widgets import button, hint
from roundhouse.core.words import count, money
from roundhouse.games.europe import text
from roundhouse.games.europe.analysis import deliveries
from roundhouse.games.europe.drawing import faces, towns
from roundhouse.games.europe.rules import cards, cities, display, goods, network, turns
from roundhouse.games.europe.rules.actions import Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.board import GREY
from roundhouse.games.europe.rules.state import State
from roundhouse.games.europe.screen import building, delivering, marks, panels
from roundhouse.games.europe.screen.intents import BuildFrom, Do, PickCard, PickColour, PickCube
from roundhouse.games.europe.screen.prompts import CANCEL, asks, city_list, confirm, price_line, tapped_city

_UPGRADE_TIP = "A better engine lets your cubes run one link further."
_PASS_TIP = "Give up this action."


def started_by(view: State, intent: Intent) -> Mode[State] | None:
    """The mode for an intent that means the same whatever the player was in the middle of."""
    match intent:
        case Common.CANCEL:
            return ChoosingAction()
        case Do.BUILD:
            return building.ChoosingStart()
        case Do.DELIVER:
            return delivering.ChoosingCube.of(view)
        case Do.UPGRADE:
            return Upgrading()
        case Do.URBANIZE:
            return Developing()
        case Do.CARDS:
            return Taking()
        case Do.PASS:
            return Passing()
        case BuildFrom(city):
            return building.start_from(view, city)
        case PickCube(city, colour):
            return delivering.ChoosingRoute.of(view, city, colour)
        case PickCard(name):
            if reason := display.why_not(view, name):
                raise IllegalAction(reason)
            return Developing(name) if name in (cards.CITY_GROWTH, cards.NEW_INDUSTRY) else Taking(name)
    return None


def _entry(do: Do, picture: str, key: str, note: str, tip: str, why_not: str = "") -> Child:
    label = icon(picture), h("span", do.name.title(), h("small", note))
    return button(label, do, why_not=why_not, key=key, tip=tip)


def _menu(view: State, ready: list[tuple[str, str]]) -> Child:
    cubes = sum(view.cubes[city].count(colour) for city, colour in ready)
    edition, upgrade = view.edition, view.edition.engine_prices.get(view.player.engine + 1)
    takeable = sum(not display.why_not(view, name) for name in view.display)
    build = f"Lay up to {edition.most_tiles} tiles of track, for a link from one city to another."
    deliver = "Move a cube to a city of its colour. Each link on the way scores 1 for its owner."
    urbanize = "Give a grey city a colour and more cubes, so that it takes deliveries."
    take = "Take one card from the display, for nothing."
    no_cube = (
        "" if cubes else "No cube can reach a city of its colour over your first link, with your engine."
    )
    top = "Your engine is at the highest level." if upgrade is None else ""
    no_card = "No card can be taken." if view.decks.cards else text.NO_CARDS
    no_city = "" if any(cities.urbanizations(view)) else text.NOTHING_TO_URBANIZE
    entries = (
        _entry(Do.BUILD, "track", "b", "two cities", build),
        _entry(Do.DELIVER, "cube", "d", count(cubes, "cube"), deliver, no_cube),
        _entry(
            Do.UPGRADE, "engine", "e", "top level" if upgrade is None else money(upgrade), _UPGRADE_TIP, top
        ),
        _entry(Do.URBANIZE, "city", "u", money(edition.urbanize_price), urbanize, no_city),
        _entry(Do.CARDS, "cards", "c", f"{takeable} to take", take, "" if takeable else no_card),
        _entry(Do.PASS, "skip", "p", "do nothing", _PASS_TIP),
    )
    return h("div.actions", entries[:3] if view.is_puzzle else entries)


class ChoosingAction(Value, Mode[State]):
    def prompt(self, scene: Scene[State]) -> Prompt:
        view, ready = scene.view, goods.deliverable(scene.view)
        advice = "Tap a city to build from it" + (", or a ringed cube to deliver it." if ready else ".")
        left = turns.actions_left(view)
        words = asks(scene, f"has {count(left, 'action')} left this turn"), _menu(view, ready), hint(advice)
        focus = marks.among(view, [city for city, _ in ready])
        return Prompt(words, building.open_ends(view), over=marks.cubes(scene, ready), focus=focus)

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        return building.start_at(scene.view, intent, at) or self


class Upgrading(Value, Mode[State]):
    def prompt(self, scene: Scene[State]) -> Prompt:
        view, level = scene.view, scene.view.player.engine + 1
        price, upgraded = view.edition.engine_prices[level], view.copy()
        upgraded.change(view.actor, engine=level)
        opened = deliveries.cubes_ready(upgraded) - deliveries.cubes_ready(view)
        more = f" That brings {count(opened, 'more cube')} within reach." if opened else ""
        body = h("p", price_line(view, price)), hint(f"A cube can then run over up to {level} links.{more}")
        buttons = CANCEL, confirm(f"Upgrade for {money(price)}", Upgrade(), _UPGRADE_TIP)
        return Prompt(
            (asks(scene, f"upgrades the engine to level {level}"), body), buttons, ready=[Upgrade()]
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        return self


class Passing(Value, Mode[State]):
    def prompt(self, scene: Scene[State]) -> Prompt:
        cost = hint(
            "This action is lost.", turns.actions_left(scene.view) > 1 and " You still get your others."
        )
        return Prompt(
            (asks(scene, "passes"), cost), (CANCEL, confirm("Pass", Pass(), _PASS_TIP)), ready=[Pass()]
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        return self


class Taking(Value, Mode[State]):
    card: str = ""  # none yet: the display is open

    def prompt(self, scene: Scene[State]) -> Prompt:
        if not self.card:
            return Prompt(
                asks(scene, "takes a card"), CANCEL, sheet=Sheet("Take a card", panels.display(scene))
            )
        view, card = scene.view, scene.view.decks.cards[self.card]
        at = [view.board.cities[card.city].at] if card.city else []
        return Prompt(
            (asks(scene, f"takes {card.title}"), faces.card(view.edition, card)),
            (CANCEL, confirm("Take this card", Take(self.card))),
            ready=[Take(self.card)],
            under={"choice": marks.rings(scene, at)},
            focus=marks.around(at) if at else None,
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        return ChoosingAction() if intent is Common.CLOSE and not self.card else self


class Developing(Value, Mode[State]):
    """Urbanizing, or with a card, New Industry or City Growth."""

    card: str = ""
    city: str = ""
    colour: str = ""

    def _choices(self, view: State) -> list[str]:
        return [
            name for name, colour in view.colours.items() if colour == GREY or self.card == cards.CITY_GROWTH
        ]

    def prompt(self, scene: Scene[State]) -> Prompt:
        view = scene.view
        grows, board = self.card == cards.CITY_GROWTH, view.board
        verb = "grows" if grows else "urbanizes"
        cubes = count(min(view.edition.growth_cubes, sum(view.bag.values())), "cube")
        if not self.city:
            advice = (
                f"Tap {'any' if grows else 'a grey'} city. It gets {'' if grows else 'a colour and '}{cubes}."
            )
            choices = self._choices(view)
            rings = (
                "" if grows else marks.rings(scene, (board.cities[name].at for name in choices), strong=False)
            )
            own = [name for name in network.cities(view, view.actor) if name in choices]
            words = asks(scene, f"{verb} a city"), hint(advice), city_list(choices, "Or choose a city")
            return Prompt(words, CANCEL, under={"choice": rings}, focus=marks.among(view, own or choices))
        tiles = (
            h(
                "button.button",
                towns.tile_icon(colour),
                h("span", colour.title(), h("small", f"{left} left")),
                type="button",
                do=PickColour(colour) if left else Say(text.TILES_USED.format(colour)),
                aria_pressed=str(colour == self.colour).lower(),
                aria_disabled=None if left else "true",
                tip=f"The city will take {colour} cubes. New City tiles of this colour left: {left}.",
            )
            for colour, left in view.new_cities.items()
        )
        price = h(
            "p", f"Free with {self.card}" if self.card else price_line(view, view.edition.urbanize_price)
        )
        action = Take(self.card, self.city, self.colour) if self.card else Urbanize(self.city, self.colour)
        label = f"Add {cubes}" if grows else "Urbanize"
        why_not = "" if grows or self.colour else "First choose the city’s new colour."
        at = board.cities[self.city].at
        body = not grows and h("div.tiles", tiles), price
        return Prompt(
            (asks(scene, f"{verb} {self.city}", draws=any(view.bag.values())), body),
            (CANCEL, confirm(label, action, f"Draw {cubes} for {self.city}.", why_not)),
            ready=[] if why_not else [action],
            under={"choice": marks.rings(scene, [at])},
            focus=marks.around([at]),
        )

    def tap(self, scene: Scene[State], intent: Intent, at: Point | None) -> Mode[State]:
        if isinstance(intent, PickColour):
            return replace(self, colour=intent.colour)
        view, city = scene.view, tapped_city(scene.view, intent, at)
        if city is None:
            raise IllegalAction("Tap a city.")
        if city not in self._choices(view):
            raise IllegalAction(text.NOT_GREY.format(city=city, colour=view.colours[city]))
        return replace(self, city=city)
