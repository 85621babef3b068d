"""The mover's sensible actions, each with its worth and the reason for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundhouse.core.words import count
from roundhouse.games.europe import cards, hexes, survey
from roundhouse.games.europe.actions import Action, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.bots import prospects
from roundhouse.games.europe.bots.ambitions import Ambitions
from roundhouse.games.europe.bots.outlook import Haul, Outlook
from roundhouse.games.europe.bots.prospects import Prospect
from roundhouse.games.europe.bots.weights import Weights
from roundhouse.games.europe.rules import cities, display, goods, track
from roundhouse.games.europe.state import State

_FINISHING = 50.0  # puts finishing a link ahead of everything else
_FRESH_STARTS = 4  # how many links away from the network are looked at closely


class Idea(NamedTuple):
    worth: float  # over passing
    action: Action
    reason: str
    at_risk: bool = False  # a rival who goes first could take it away


class _Thinker:
    def __init__(self, view: State, weights: Weights) -> None:
        self.view, self.weights = view, weights
        self.outlook = outlook = Outlook(view, weights)
        self.hauls = outlook.hauls(outlook.cities, outlook.lines, view.colours)
        self.as_it_stands = outlook.worth(self.hauls)

    def gain(self, hauls: Sequence[Haul], *, upgraded: bool = False, delay: int = 0) -> float:
        return self.outlook.worth(hauls, upgraded=upgraded, delay=delay) - self.as_it_stands

    def deliveries(self) -> Iterator[Idea]:
        view, outlook = self.view, self.outlook
        scores = [player.points - player.bonds for player in view.players]
        lead = scores.pop(view.actor) - max(scores)
        for city in outlook.cities:
            for colour in dict.fromkeys(view.cubes[city]):
                best = None
                for route in goods.routes(view, city, colour):
                    own = sum(hop.rival is None for hop in route.hops)
                    points = own - outlook.toll * (len(route.hops) - own) + outlook.bonus[route.hops[-1].city]
                    won = goods.goals_met(view, route)
                    points += sum(card.points for card in won)
                    if best is None or points > best[0]:
                        best = points, route, own, won
                if best is None:
                    continue
                points, route, own, won = best
                others = list(self.hauls)
                if same := [haul for haul in others if (haul.origin, haul.colour) == (city, colour)]:
                    others.remove(same[0])
                worth = points * outlook.point + self.gain(others)
                if len(view.cubes[city]) == 1 and view.last_turn is None:
                    worth += self.weights.ending * max(-10, min(10, lead)) * (outlook.turns < 5)
                reason = f"scores {own}" + "".join(f" and wins {card.title}" for card in won)
                contested = (city, colour) in outlook.contested
                if contested and not won:
                    reason += " with a cube that a rival could take"
                yield Idea(worth, route, reason, contested or bool(won))

    def upgrades(self) -> Iterator[Idea]:
        me, outlook = self.view.player, self.outlook
        if me.engine < goods.BEST_ENGINE:
            worth = self.gain(self.hauls, upgraded=True) - outlook.cost(goods.ENGINE_PRICE[me.engine + 1])
            if outlook.aim == "best engine":
                behind = max(p.engine for p in self.view.players if p is not me) - me.engine
                worth += 6 * (behind == 1) if outlook.turns == 0 else 2 * self.weights.baron * (behind >= 0)
            longer = sum(haul.points[1] > haul.points[0] for haul in self.hauls)
            yield Idea(worth, Upgrade(), f"lets {count(longer, 'cube')} run further")

    def builds(self) -> Iterator[Idea]:
        view, outlook = self.view, self.outlook
        links = prospects.open_to_mover(view)
        ambitions = Ambitions(outlook, links)
        for begun in view.unfinished(view.actor):
            most_tiles = track.MOST_TILES * outlook.actions_this_turn
            for course in survey.courses(view, begun.path[-2:], most_tiles=min(most_tiles, 8)):
                link = prospects.prospect(view.board, begun.start, course)
                if not track.why_not_between(view, link.start, link.end, begun=True):
                    idea = self._build(link, ambitions)
                    yield idea._replace(worth=idea.worth + _FINISHING * (idea.worth > -3))
        links = [link for link in links if link.actions <= outlook.actions_this_turn]
        near = [link for link in links if link.start in outlook.cities or link.end in outlook.cities]
        apart = [link for link in links if link not in near]
        if outlook.cities:
            apart = sorted(apart, key=self._promise, reverse=True)[:_FRESH_STARTS]
        for link in near + apart:
            yield self._build(link, ambitions)

    def _promise(self, link: Prospect) -> float:
        cubes, colours = self.view.cubes, self.view.colours
        ready = cubes[link.start].count(colours[link.end]) + cubes[link.end].count(colours[link.start])
        return ready - link.price / 8_000

    def _build(self, link: Prospect, ambitions: Ambitions) -> Idea:
        view, outlook = self.view, self.outlook
        lines, ends = dict(outlook.lines), (link.start, link.end)
        for here, there in ends, ends[::-1]:
            lines[here] = [*lines.get(here, ()), (there, True)]
        origins = [*outlook.cities, *(city for city in ends if city not in outlook.cities)]
        hauls = outlook.hauls(origins, lines, view.colours)
        opened = len(hauls) - len(self.hauls)
        parts = [
            (
                self.gain(hauls, delay=link.actions - 1),
                f"opens {count(opened, 'cube')}" if opened else "gives your cubes longer runs",
            ),
            *ambitions.served_by(link),
        ]
        first = survey.stages(link.course)[0]
        saving = track.price(view.board, first) - track.price(view.board, first, tunnel=True)
        tunnel = cards.TUNNEL_ENGINEER in view.player.cards and saving >= 4_000
        worth = sum(part for part, _ in parts) - outlook.cost(link.price - saving * tunnel)
        worth -= (link.actions - 1) * (outlook.spare + 0.5)
        reason = " and ".join(words for part, words in sorted(parts, reverse=True)[:2] if part > 0)
        return Idea(worth, track.build_along(view.board, first, tunnel=tunnel), reason, not outlook.cities)

    def urbanizations(self) -> Iterator[Idea]:
        view, outlook = self.view, self.outlook
        free = cards.NEW_INDUSTRY in view.display
        for city, colour in cities.urbanizations(view):
            if city in outlook.cities:
                colours = {**view.colours, city: colour}
                worth = self.gain(outlook.hauls(outlook.cities, outlook.lines, colours))
                worth += outlook.fresh_cubes(city, colours)
                reason = f"gives {colour} cubes a home, and brings two new cubes"
                if free:
                    yield Idea(worth, Take(cards.NEW_INDUSTRY, city, colour), reason, at_risk=True)
                else:
                    yield Idea(worth - outlook.cost(cities.URBANIZE_PRICE), Urbanize(city, colour), reason)

    def takes(self) -> Iterator[Idea]:
        view, outlook, weights = self.view, self.outlook, self.weights
        for name in dict.fromkeys(view.display):
            card = view.decks.cards[name]
            if display.why_not(view, name):
                continue
            links = len(view.lines.get(card.city, ()))
            if card.kind == cards.HOTEL:
                bound = sum(haul.goal == card.city for haul in self.hauls)
                worth = weights.hotel * outlook.turns * (0.5 + min(links, 4)) + 0.4 * min(
                    bound, outlook.actions_after
                )
                yield Idea(worth, Take(name), f"should earn about {worth:.0f} from deliveries", at_risk=True)
            elif card.kind == cards.CAPITAL_CHARTER:
                worth = weights.charter * (len(hexes.SIDES) - links) * min(1.0, outlook.turns / 8)
                yield Idea(worth, Take(name), f"{card.city} has room for more links", at_risk=True)
            elif card.kind == cards.CITY_GROWTH:
                for city in outlook.cities:
                    worth = outlook.fresh_cubes(city, view.colours) * (
                        1.0 if len(view.lines[city]) < 3 else 0.8
                    )
                    yield Idea(worth, Take(name, city), "puts two new cubes on your network", at_risk=True)
            elif card.kind == cards.CITY_CHARTER:
                private = links and all(own for _, own in outlook.lines[card.city])
                worth = 0.3 * len(view.cubes[card.city]) * bool(private) * min(1.0, outlook.turns / 5)
                yield Idea(worth - 0.05, Take(name), f"keeps rivals out of {card.city}")
            elif card.kind == cards.TUNNEL_ENGINEER and name not in view.player.cards:
                yield Idea(0.4 * (outlook.turns > 3) - 0.05, Take(name), "makes a mountain crossing cheap")


def ideas(view: State, weights: Weights) -> list[Idea]:
    """Best first. During an auction, they are what the mover could do on going first."""
    thinker = _Thinker(view, weights)
    found = [
        Idea(0.0, Pass(), "nothing else is worth its price"),
        *thinker.deliveries(),
        *thinker.upgrades(),
        *thinker.builds(),
        *thinker.urbanizations(),
        *thinker.takes(),
    ]
    # Rounding keeps the last bit of a float, which may differ between machines, out of the choice.
    return sorted(found, key=lambda idea: -round(idea.worth, 6))
