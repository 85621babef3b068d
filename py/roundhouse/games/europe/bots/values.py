"""The prices that hold for one decision: of a point, an action, a dollar and a stock of cubes.

Things further off are worth less, so most prices are lists, by how many of one's own actions come first.
"""

from itertools import accumulate
from math import sqrt
from operator import mul
from typing import NamedTuple

from roundhouse.games.europe.bots.railway import COLOURS, Railway, longest_within, railways, slot
from roundhouse.games.europe.bots.weights import Weights
from roundhouse.games.europe.rules import cards, turns
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.edition import FIRST, HIGHEST_LEVEL
from roundhouse.games.europe.rules.state import Player, State

WHOLE_CUBE = 16  # a cube that may be gone, or may never come, counts as part of one
THRIFTY_TURNS = 2
_FIELD = 12  # bits for one count in a tally
_LEVEL = _FIELD * HIGHEST_LEVEL
_WHOLE_LEVEL = (1 << _LEVEL) - 1
USUAL_TURNS = {2: 11.7, 3: 14.0, 4: 13.2, 5: 12.0}  # on the usual board, with its markers
_STEEP_POINTS = 6  # how far up the income track its slope is measured
_COMFORTABLE_INCOME = 14_000
_PLENTY_OF_CASH = 40_000
_UNSPENT = 0.6  # the share of cash in hand that is still there a turn later
_PATIENCE_AT_THE_END = 0.98
_HALF_THE_DANGER = 10  # a rival this many points behind the best of them matters half as much
_NEARBY_RIVAL = 0.3  # the threat to a cube from a rival who reaches its city but has no run for it
_ENGINE_USE = (0, 0, 1, 1, 1, 1, 0.9, 0.6, 0.3)  # how much each level adds to runs not yet in sight

TALLY = [
    sum(
        1 << _LEVEL * (engine - 1) + _FIELD * (length - 1)
        for engine in range(1, HIGHEST_LEVEL + 1)
        if (length := longest_within(lengths, engine))
    )
    for lengths in range(1 << HIGHEST_LEVEL)
]
"""One cube, by the lengths of its runs. A tally packs into one integer how many cubes would run how far
with each engine, so that adding or removing a cube is a single addition."""


class Style(NamedTuple):
    """How a level of player thinks."""

    weights: Weights = Weights()
    upgrades_ahead: int = 3
    actions_ahead: int = 1
    plans_kept: int = 1  # at each step of looking ahead
    endgame: int = 0  # with this few actions left at the whole table, it plays the game out
    watches_rivals: bool = False  # it works out what the rivals want, to race them and to block them
    plans_judged: int = 0  # how many plans at each step are put to the model
    trust: float = 0.0  # the model's share in the verdict on them
    tries_replies: bool = False  # in the first turns, it plays its best moves on before choosing
    noise: float = 0.0  # by how much it may misjudge a move


def turns_left(view: State) -> int:
    """Whole turns after this one: known near the end, and guessed from the empty markers before."""
    if view.last_turn is not None:
        return view.last_turn - view.turn
    players = len(view.players)
    markers_each = max(0, view.markers_to_end - len(view.empty)) / players
    # A least-squares fit to games between `normal` players.
    usual = USUAL_TURNS[players] * sqrt(view.markers_to_end / FIRST.markers_to_end[players])
    guess = round(1.08 + 0.72 * markers_each + 0.84 * max(0, usual - 3 - view.turn))
    return min(guess, view.edition.last_possible_turn - view.turn)


def _dangers(rivals: list[Player]) -> list[float]:
    """Each rival's share of the danger of losing, which is mostly the leader's."""
    standings = [rival.points - rival.bonds + 2 * rival.engine for rival in rivals]
    parts = [round(100 / (1 + ((max(standings) - own) / _HALF_THE_DANGER) ** 2)) for own in standings]
    return [part / sum(parts) for part in parts]


class Values:
    def __init__(self, view: State, style: Style) -> None:
        self.view, self.style, self.weights, self.me = view, style, style.weights, view.player
        self.edition = edition = view.edition
        me, weights = self.me, self.weights
        self.turns = turns_left(view)
        self.actions_this_turn = turns.actions_left(view)
        self.actions = self.actions_this_turn + edition.rounds * self.turns
        self.future = min(1.0, self.turns / 6)
        everyone = railways(view)
        self.railway = everyone[view.actor]
        self.atlas = self.railway.atlas
        self.rivals = [(view.players[seat], its) for seat, its in enumerate(everyone) if seat != view.actor]
        self.toll = weights.toll / sqrt(len(self.rivals))
        self.rivalry = weights.rivalry * style.watches_rivals
        self.denial = self.rivalry / len(self.rivals)
        self.danger = _dangers([rival for rival, _ in self.rivals])

        # When a plan can reach to the known end, there is little left to be unsure of.
        self.is_end_in_sight = view.last_turn is not None and self.actions <= style.actions_ahead
        patience = _PATIENCE_AT_THE_END if self.is_end_in_sight else weights.patience
        # One entry more than there are actions: when none is left, nothing more can be earned.
        self.discount = [patience**wait for wait in range(self.actions)] + [0.0]
        rise = (
            max(0, edition.income(me.points + _STEEP_POINTS) - edition.income(me.points))
            / _STEEP_POINTS
            / 1_000
        )
        extra = weights.early_points * rise * self.turns / 10
        self.point = [(1 + extra * weights.fading**wait) * part for wait, part in enumerate(self.discount)]
        spare = weights.spare_base + weights.spare_action * me.engine
        # Near the end there is nothing else to do with an action.
        self.spare = [
            spare * part * min(1.0, max(0, self.actions - wait - 1) / 6)
            for wait, part in enumerate(self.discount)
        ]
        # Income falls again at high scores, while interest does not.
        income = sum(edition.income(me.points + turn * (2 + me.engine)) for turn in (0, 2, 4)) / 3
        poverty = max(0.0, 1 - (income - me.bonds * edition.bond_interest) / _COMFORTABLE_INCOME)
        self._dollar = (weights.money + weights.poverty * poverty) * min(1.0, self.turns / 6) / 1_000
        self._bond = edition.bond_penalty + (weights.bond - edition.bond_penalty) * min(1.0, self.turns / 3)

        pace = 1 + 2 * me.engine  # points a turn
        self._incomes = [
            edition.income(
                me.points + pace * (edition.rounds * turn + self.actions_this_turn) // edition.rounds
            )
            for turn in range(self.turns + 1)
        ]
        self._forced: dict[tuple[int, int, int], float] = {}

        self.thrift = self._hoarding = 0.0  # what a Baron adds to the cost of a bond, and of a dollar
        self._allow_for_baron()

        self.best_engine = min(me.engine + style.upgrades_ahead, edition.best_engine)
        self._upgrade_costs, cash = {}, me.cash
        for level in range(me.engine + 1, self.best_engine + 1):
            cash += max(0, edition.income(me.points, me.bonds)) * (self.turns > 0) // 2
            price = edition.engine_prices[level]
            self._upgrade_costs[level] = self.cost(cash, me.bonds, price)
            cash = max(0, cash - price)
        self._earnings: dict[int, tuple[list[float], list[float]]] = {}
        self._deliveries: dict[tuple[int, int], float] = {}
        self._upgrading: dict[tuple[int, int], float] = {}
        self._rooms: dict[Railway, float] = {}
        self._fresh: dict[int, dict[int, int]] = {}
        self._take_stock()

    def incomes_within(self, wait: int) -> int:
        """How many turns will have ended after this many of the mover's actions."""
        return (wait - self.actions_this_turn) // self.edition.rounds + 1

    def odds(self, lead: float) -> float:
        """The chance of winning a Baron's contest from this lead, in links or the like."""
        lead /= 0.2 + self.weights.baron * self.turns
        return (1 + lead / sqrt(1 + lead * lead)) / 2

    def _allow_for_baron(self) -> None:
        """Until the last turns, a Baron who wants thrift just makes all spending dearer.

        Counting the contest itself would charge for an upgrade made now but not for one put off.
        """
        me, baron = self.me, self.view.decks.barons.get(self.me.baron or "")
        if baron is None or self.turns < THRIFTY_TURNS:
            return
        if baron.aim == "fewest bonds":
            lead = min(rival.bonds for rival, _ in self.rivals) - me.bonds
            self.thrift = baron.points * (self.odds(lead) - self.odds(lead - 2)) / 2
            self._bond += self.thrift
        elif baron.aim == "most cash":
            self._hoarding = baron.points / _PLENTY_OF_CASH * (self.turns < 5) / (self.turns - 1)

    def _take_stock(self) -> None:
        """Count the cubes, and judge how likely each is to wait for the mover."""
        self.cubes: dict[int, int] = {}
        self.denied: dict[int, float] = {}  # the worth of keeping one cube from the rivals
        self.staying: dict[int, int] = {}  # what one cube counts for, in parts of a whole one
        self.waiting = [0.0] * len(self.atlas.names)  # the cubes in each city that are likely to stay
        for city, name in enumerate(self.atlas.names):
            near = [
                (rival.engine, railway.runs, danger)
                for (rival, railway), danger in zip(self.rivals, self.danger, strict=True)
                if city in railway.neighbours
            ]
            for colour in self.view.cubes[name]:
                place, threat, denied = slot(city, colour), 0.0, 0.0
                for engine, runs, danger in near:
                    want = max(_NEARBY_RIVAL, longest_within(runs.get(place, 0), engine) / engine)
                    threat += want * want
                    denied += want * want * danger * engine / 3
                self.cubes[place] = self.cubes.get(place, 0) + 1
                self.denied[place] = self.rivalry * denied
                self.staying[place] = round(WHOLE_CUBE * self.weights.contested**threat)
                self.waiting[city] += self.staying[place] / WHOLE_CUBE

    def _arrears(self, cash: int, bonds: int, wait: int) -> float:
        """The bonds that will be issued just to pay interest. Each adds to the interest after it."""
        paid = self.incomes_within(wait)
        forced = self._forced.get((cash, bonds, paid))
        if forced is None:
            forced, purse = 0.0, float(cash)
            for income in self._incomes[paid:]:
                purse += income - (bonds + forced) * self.edition.bond_interest
                forced += max(0.0, -purse) / self.edition.bond_value
                purse = max(0.0, purse) * _UNSPENT
            self._forced[cash, bonds, paid] = forced
        return forced

    def cost(self, cash: int, bonds: int, dollars: int, wait: int = 0) -> float:
        """What it is worth not to spend this much."""
        need = 1 - min(1.0, max(0, cash - dollars) / _PLENTY_OF_CASH)
        issued = self.edition.bonds_needed(cash, dollars)
        burden = self.weights.debt * (bonds + issued / 2) * self.turns / 100
        left = cash + issued * self.edition.bond_value - dollars
        forced = self._arrears(left, bonds + issued, wait) - self._arrears(cash, bonds, wait)
        money = dollars * (self._dollar * need + self._hoarding)
        return money + issued * (self._bond + burden) + self.weights.arrears * forced

    def points_worth(self, points: int, wait: int) -> float:
        """Income flattens out, so only the first few points of a big prize get the full extra."""
        plain = self.discount[wait]
        return points * plain + min(points, (points + _STEEP_POINTS) / 2) * (self.point[wait] - plain)

    def room(self, railway: Railway) -> float:
        """The cubes on or near a railway."""
        if railway not in self._rooms:
            self._rooms[railway] = sum(map(mul, railway.nearness, self.waiting))
        return self._rooms[railway]

    def engine_promise(self, level: int, wait: int) -> float:
        """What reaching this level will bring from cubes that are not yet on the railway."""
        use = _ENGINE_USE[level] * min(1.0, (self.railway.longest + 1) / (level + 1)) ** 2
        return self.weights.engine * use * max(0, self.actions - wait - 6) * self.discount[wait]

    def fresh_cubes(self, city: int) -> dict[int, int]:
        """What two cubes from the bag would add to each of a city's slots, on average."""
        if city not in self._fresh:
            self._fresh[city] = self._drawn(city)
        return self._fresh[city]

    def _drawn(self, city: int) -> dict[int, int]:
        bag = self.view.bag
        if not (in_bag := sum(bag.values())):
            return {}
        crowd = sum(city in railway.neighbours for _, railway in self.rivals)
        parts = WHOLE_CUBE * min(self.edition.growth_cubes, in_bag) * self.weights.growth
        parts *= self.weights.contested ** (crowd / 2) / in_bag
        return {city * COLOURS + number: round(parts * bag[colour]) for number, colour in enumerate(GOODS)}

    def _earned(self, length: int) -> tuple[list[float], list[float]]:
        """What runs of this length gain over spare actions: up to each action, and in it."""
        gains = [
            max(0.0, length * point - spare) for point, spare in zip(self.point, self.spare, strict=True)
        ]
        self._earnings[length] = [0.0, *accumulate(gains)], gains
        return self._earnings[length]

    def _upgrade(self, level: int, wait: int) -> float:
        outlay = self._upgrade_costs[level] * self.discount[wait] + self.spare[wait]
        self._upgrading[level, wait] = outlay = outlay - self.engine_promise(level, wait)
        return outlay

    def _delivering(self, counts: int, wait: int) -> float:
        """What one engine's part of a tally earns, longest run first, until the actions run out."""
        total, now, end = 0.0, wait * WHOLE_CUBE, self.actions * WHOLE_CUBE
        while counts and now < end:
            shorter = (counts.bit_length() - 1) // _FIELD
            parts = counts >> _FIELD * shorter
            counts -= parts << _FIELD * shorter
            sums, gains = self._earnings.get(shorter + 1) or self._earned(shorter + 1)
            total -= sums[now // WHOLE_CUBE] + gains[now // WHOLE_CUBE] * (now % WHOLE_CUBE / WHOLE_CUBE)
            now = now + parts if now + parts < end else end
            total += sums[now // WHOLE_CUBE] + gains[now // WHOLE_CUBE] * (now % WHOLE_CUBE / WHOLE_CUBE)
        return total

    def stock(self, tally: int, engine: int, wait: int, record_open: bool) -> float:
        """The worth of delivering these cubes, longest first, after the best number of upgrades."""
        best = outlay = 0.0
        for level in range(engine, max(engine, self.best_engine) + 1):
            if level > engine:
                outlay += self._upgrading.get((level, wait)) or self._upgrade(level, wait)
                wait += 1
            if wait >= self.actions:
                break
            counts = tally >> _LEVEL * (level - 1) & _WHOLE_LEVEL
            total = self._deliveries.get((counts, wait))
            if total is None:
                total = self._deliveries[counts, wait] = self._delivering(counts, wait)
            if record_open and counts >> _FIELD * (self.edition.speed_record_links - 1):
                points = self.view.decks.cards[cards.SPEED_RECORD].points
                total += points * self.weights.goal * self.point[wait]
            if total - outlay > best:
                best = total - outlay
        return best
