"""What a network is worth: the deliveries that it offers, in the order and time that there is for them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roundhouse.games.europe import cards
from roundhouse.games.europe.board import GOODS
from roundhouse.games.europe.bots.weights import Weights
from roundhouse.games.europe.rules import bank, cities, goods, network, turns
from roundhouse.games.europe.state import State

_UPGRADES_AHEAD = 2
_USUAL_TURNS = 12
_COMFORTABLE_INCOME = 14_000
_PLENTY_OF_CASH = 40_000

Lines = Mapping[str, Sequence[tuple[str, bool]]]
"""For each city, where its links lead, and whether each is one's own."""


class Haul(NamedTuple):
    """What a cube could earn with the present engine, and after each upgrade."""

    origin: str
    colour: str
    goal: str
    points: list[float]


def turns_left(view: State) -> int:
    """Whole turns after this one: known near the end, and guessed from the empty markers before."""
    if view.last_turn is not None:
        return view.last_turn - view.turn
    to_go = 1 - len(view.empty) / cities.MARKERS_TO_END[len(view.players)]
    guess = 1 + round(to_go * max(_USUAL_TURNS - 1 - view.turn, 3))
    return min(guess, turns.LAST_POSSIBLE_TURN - view.turn)


class Outlook:
    def __init__(self, view: State, weights: Weights) -> None:
        self.view, self.weights, self.me = view, weights, view.player
        seat, me = view.actor, view.player
        self.turns = turns_left(view)
        self.actions_this_turn = turns.actions_left(view)
        self.actions_after = self.actions_this_turn - 1 + turns.ROUNDS * self.turns
        self.cities = network.cities(view, seat)
        self.lines: Lines = {
            city: [(there, link.owner == seat) for there, link in lines] for city, lines in view.lines.items()
        }
        self.toll = weights.toll / (len(view.players) - 1) ** 0.5
        raise_ = (bank.income(me.points + 6) - bank.income(me.points)) / 6_000
        self.point = 1 + weights.early_points * max(0.0, raise_) * self.turns / 10
        self.spare = weights.spare_action * me.engine
        self.discounts = [weights.patience ** (wait + 1) for wait in range(self.actions_after)]
        self.bonus = {city: self._bonus_at(city) for city in view.board.cities}
        self.contested = self._contested()
        self.aim = view.decks.barons[me.baron].aim if me.baron else ""
        poverty = max(0.0, 1 - bank.net_income(me) / _COMFORTABLE_INCOME)
        self._dollar = (weights.money + weights.poverty * poverty) * min(1.0, self.turns / 5) / 1_000
        self._upgrade_costs = [0.0]
        total = 0
        for level in range(me.engine + 1, min(me.engine + _UPGRADES_AHEAD, goods.BEST_ENGINE) + 1):
            total += goods.ENGINE_PRICE[level]
            self._upgrade_costs.append(self.cost(total, later=True))

    def cost(self, dollars: int, *, later: bool = False) -> float:
        """What spending this much is worth. Spending later may draw on the next income."""
        me, weights = self.me, self.weights
        cash = me.cash + (max(0, bank.net_income(me)) if later and self.turns else 0)
        bond = weights.bond if self.turns > 2 else bank.BOND_PENALTY
        bond += weights.baron * (self.aim == "fewest bonds")
        need = 1 - min(1.0, max(0, cash - dollars) / _PLENTY_OF_CASH)
        hoarding = weights.baron / 10_000 * (self.aim == "most cash" and self.turns < 5)
        return dollars * (self._dollar * need + hoarding) + bond * bank.bonds_needed(cash, dollars)

    def _bonus_at(self, city: str) -> float:
        view, bonus = self.view, 0.0
        if hotel := goods.hotel_at(view, city):
            bonus += hotel[1].points * (1 if hotel[0] == view.actor else -self.toll)
        return bonus

    def _contested(self) -> set[tuple[str, str]]:
        """The cubes that some rival could deliver now, going by their own links alone."""
        view, found = self.view, set[tuple[str, str]]()
        for origin, lines in view.lines.items():
            for rival in {link.owner for _, link in lines} - {view.actor}:
                reached, edge = [origin], [origin]
                for _ in range(view.players[rival].engine):
                    edge = [
                        there
                        for city in edge
                        for there, link in view.lines[city]
                        if link.owner == rival and there not in reached
                    ]
                    reached += edge
                found.update((origin, view.colours[city]) for city in reached[1:])
        return found

    def hauls_from(
        self, origin: str, wanted: Sequence[str], lines: Lines, colours: Mapping[str, str]
    ) -> list[Haul]:
        """The best run for each wanted colour, using at most one rival's link."""
        engine, levels = self.me.engine, len(self._upgrade_costs)
        reach, toll, bonus = engine + levels - 1, self.toll, self.bonus
        best: dict[str, Haul] = {}
        stack: list[tuple[str, tuple[str, ...], float, bool, frozenset[str]]] = [
            (origin, (origin,), 0.0, False, frozenset(wanted))
        ]
        while stack:
            here, visited, points, borrowed, seeking = stack.pop()
            length = len(visited)
            for there, own in lines.get(here, ()):
                if there in visited or (not own and (borrowed or length == 1)):
                    continue
                total, colour, left = points + (1 if own else -toll), colours[there], seeking
                if colour in seeking:
                    left = seeking - {colour}
                    worth = total + bonus[there]
                    haul = best.get(colour)
                    if haul is None or worth > haul.points[-1]:
                        haul = best[colour] = Haul(
                            origin, colour, there, haul.points if haul else [0.0] * levels
                        )
                    for level in range(max(0, length - engine), levels):
                        if worth > haul.points[level]:
                            haul.points[level] = worth
                if left and length < reach:
                    stack.append((there, (*visited, there), total, borrowed or not own, left))
        return [best[colour] for colour in wanted if colour in best]

    def hauls(self, origins: Sequence[str], lines: Lines, colours: Mapping[str, str]) -> list[Haul]:
        cubes = self.view.cubes
        return [
            haul
            for city in origins
            if cubes[city]
            for haul in self.hauls_from(city, cubes[city], lines, colours)
        ]

    def worth(self, hauls: Sequence[Haul], *, upgraded: bool = False, delay: int = 0) -> float:
        """The best of delivering these in turn, at once or after upgrading."""
        weights, discounts, spare = self.weights, self.discounts[delay:], self.spare
        shares = [
            weights.contested if (haul.origin, haul.colour) in self.contested else 1.0 for haul in hauls
        ]
        best = 0.0
        for level in range(upgraded, len(self._upgrade_costs)):
            upgrades = level - upgraded
            if upgrades >= len(discounts):
                break
            total = self._upgrade_costs[upgraded] - self._upgrade_costs[level] - upgrades * spare
            runs = sorted(
                (haul.points[level] * share for haul, share in zip(hauls, shares, strict=True)), reverse=True
            )
            for wait, points in enumerate(runs[: len(discounts) - upgrades], upgrades):
                # Near the end there is nothing else to do with an action.
                gain = points * self.point - spare * min(1.0, (len(discounts) - wait - 1) / 6)
                if gain <= 0:
                    break
                total += gain * discounts[wait]
            total += self._goals(hauls, level) * discounts[upgrades]
            best = max(best, total)
        return best

    def _goals(self, hauls: Sequence[Haul], level: int) -> float:
        view, total = self.view, 0.0
        for name in view.display:
            card = view.decks.cards[name]
            if card.kind == cards.BOUNTY:
                total += card.points * any(haul.goal == card.city and haul.points[level] for haul in hauls)
            elif card.kind == cards.SPEED_RECORD:
                total += card.points * any(haul.points[level] >= goods.SPEED_RECORD_LINKS for haul in hauls)
            elif card.kind == cards.PASSENGER_LINES:
                colours = {haul.colour for haul in hauls if haul.points[level]} | set(self.me.kept)
                total += card.points * min(1.0, len(colours) / goods.PASSENGER_COLOURS) ** 3 * 0.6
        return total * self.weights.goal * self.point

    def fresh_cubes(self, city: str, colours: Mapping[str, str]) -> float:
        """What two cubes from the bag might earn here, over what the actions could earn anyway."""
        bag = self.view.bag
        in_bag = sum(bag.values())
        if not in_bag or self.actions_after < 1:
            return 0.0
        mean = sum(
            max(0.0, haul.points[min(1, len(haul.points) - 1)] * self.point - self.spare)
            * bag[haul.colour]
            / in_bag
            for haul in self.hauls_from(city, GOODS, self.lines, colours)
        )
        return min(cities.GROWTH_CUBES, in_bag, self.actions_after) * mean * self.weights.growth
