"""How a computer player expects the rest of the game to go: how long it lasts, and who pays whom."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from roundhouse.games.baron.analysis import coverage
from roundhouse.games.baron.analysis.odds import speed
from roundhouse.games.baron.bots.bottlenecks import Holding, holding, traffic
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.fees import rival_fee
from roundhouse.games.baron.rules.state import BANK, State
from roundhouse.games.baron.rules.trips import trip_of

_INCOME, _PER_DOT = 900, 435  # a round's payoffs less the bank's fee: this much, and more with speed
_LEAST_INCOME = 2_000
_SLOW_START = 60_000  # a Superchief's price, and what is lost while saving for it
_RUN_HOME = 2  # rounds
_FIRST_IMPRESSION = 10  # rounds of watching rivals buy that count as much as what was expected of them
USUAL_RIVALS = 3
_SOONER = 4  # rounds by which taking the last line brings on the higher fee
_ASTRAY = 0.1  # the chance that a line through a bottleneck does not go the traveller's way


class Worth(NamedTuple):
    """What a railroad brings for the rest of the game, in dollars."""

    fees: float  # saved and earned
    denial: float  # what it is worth to hold back the rivals, the leaders most

    @property
    def total(self) -> float:
        return self.fees + self.denial

    def times(self, scale: float) -> "Worth":
        return Worth(scale * self.fees, scale * self.denial)


class Visit(NamedTuple):
    """A city that some pawn is sure to go to, and what a railroad into it brings on that account."""

    dollars: float
    seat: int
    city: str
    is_home: bool


def _tolls(held: Sequence[int], sold: float, travellers: Sequence[int]) -> list[float]:
    """For each seat, how many fees it takes less how many it pays, as each traveller passes a bottleneck."""
    *owned, banks = held
    balance, everyones = [0.0] * len(owned), 0.0  # a fee is shared among the lines that might be ridden
    private = sum(owned) + banks * sold
    shut = (sold + (1 - sold) * _ASTRAY) ** banks  # the chance that the bank's lines will be no help
    for seat in travellers:
        if hostile := private - owned[seat]:
            paid = shut * _ASTRAY ** owned[seat]
            everyones += paid / hostile
            balance[seat] -= paid + owned[seat] * paid / hostile
    return [fees + lines * everyones for fees, lines in zip(balance, owned, strict=True)]


def with_own_train(view: State, seat: int, income: float) -> float:
    """A round's income with the train that the player has, from what it would be with a Superchief."""
    lag = speed(view.rules, Train.SUPERCHIEF) - speed(view.rules, view.players[seat].train)
    return max(_LEAST_INCOME, income - _PER_DOT * lag)


class Outlook:
    def __init__(self, view: State, seat: int, weights: Weights) -> None:
        self._view, self._seat, self._weights = view, seat, weights
        board, rivals = view.rules.board, view.rivals(seat)
        self._playing, self._own = [seat, *rivals], view.railroads_of(seat)
        self._traffic, self._crossed = traffic(
            board, view.rules.chart, view.owners, len(view.players), weights.cities, weights.country
        )
        self._gains: dict[int, dict[Holding, Worth]] = {}  # by the railroad's present owner
        self._worths: dict[int, Worth] = {}
        stock, today = view.owners.count(BANK), rival_fee(view)
        bought = sum(owner in rivals for owner in view.owners)
        expected = weights.eagerness * (len(rivals) / USUAL_RIVALS) ** weights.crowding * _FIRST_IMPRESSION
        pace = weights.pace * (bought + expected) / (view.round + _FIRST_IMPRESSION)  # railroads a round
        if view.rules.by_net_worth:  # a railroad costs its buyer nothing, so they go as fast as cash allows
            pace = weights.rush * len(self._playing)
        self.incomes = self._incomes(self._balance(0), today)
        self.rounds = min(self._race(self.incomes).values()) + weights.patience * pace * bool(stock)
        until_sold_out = stock / pace / self.rounds  # as a share of the rounds left
        # How much of the bank's stock will be in players' hands, on average over those rounds.
        self.sold = 1 / (2 * until_sold_out) if until_sold_out > 1 else 1 - until_sold_out / 2
        if view.draft:
            self.sold, until_sold_out = weights.drafted, 1 - weights.drafted
        self._fee = today + (view.rules.rival_fee(sold_out=True) - today) * max(0, 1 - until_sold_out)
        self._coming = self._balance(self.sold)
        incomes = self._incomes(self._coming, self._fee)
        race = self._race(incomes)
        threats = {rival: race[rival] ** -weights.focus for rival in rivals}
        # A dollar costs more time to a rival who earns little.
        self._spite = {
            rival: weights.denial * threat / sum(threats.values()) * sqrt(incomes[seat] / incomes[rival])
            for rival, threat in threats.items()
        }

    def _incomes(self, balance: Sequence[float], fee: float) -> dict[int, float]:
        """What a round would bring each player, with a Superchief."""
        payoffs = _INCOME + _PER_DOT * speed(self._view.rules, Train.SUPERCHIEF)
        return {seat: max(_LEAST_INCOME, payoffs + fee * balance[seat]) for seat in self._playing}

    def _race(self, incomes: dict[int, float]) -> dict[int, float]:
        """The rounds that each player needs to win, by buying a Superchief or doing without."""
        view, rounds = self._view, {}
        for seat, income in incomes.items():
            player, trip = view.players[seat], trip_of(view, seat)
            needed = -view.surplus(seat)
            needed -= trip.payoff // 2 if trip and not player.declared else 0
            soonest = min((needed + _SLOW_START) / income, needed / with_own_train(view, seat, income))
            rounds[seat] = max(1, soonest + _RUN_HOME)
        return rounds

    def _balance(self, sold: float) -> list[float]:
        """For each seat, how many fees it takes in a round, less how many it pays."""
        balance = [0.0] * len(self._view.players)
        for held, times in self._traffic.items():
            for seat, fees in enumerate(_tolls(held, sold, self._playing)):
                balance[seat] += times * fees
        return balance

    def _felt(self, change: Sequence[float]) -> Worth:
        return Worth(
            change[self._seat], -sum([spite * change[rival] for rival, spite in self._spite.items()])
        )

    def _gain(self, held: Holding, owner: int, sold: float, travellers: Sequence[int]) -> Worth:
        """In fees, from having one of this owner's railroads at a bottleneck, rather than the bank."""
        unowned = list(held)
        unowned[owner] -= 1
        owned = unowned.copy()
        owned[self._seat] += 1
        unowned[BANK] += 1
        tolls = zip(_tolls(owned, sold, travellers), _tolls(unowned, sold, travellers), strict=True)
        return self._felt([after - before for after, before in tolls])

    def _passing(self, railroad: int) -> Worth:
        """In fees a round, from trips that have yet to be rolled."""
        owner, fees, denial = self._view.owners[railroad], 0.0, 0.0
        gains = self._gains.setdefault(owner, {})
        for held, times in self._crossed[railroad].items():
            if held not in gains:
                gains[held] = self._gain(held, owner, self.sold, self._playing)
            saved, denied = gains[held]
            fees += times * saved
            denial += times * denied
        return Worth(fees, denial)

    def _visits(self, railroad: int) -> Iterator[tuple[int, str, bool, Worth]]:
        """Two visits are certain: in and out of where a pawn is bound, and home at last."""
        view, board = self._view, self._view.rules.board
        owner, serving = view.owners[railroad], coverage.serving(board)
        for seat in self._playing:
            player = view.players[seat]
            established = owner == BANK and player.dot in board.railroads[railroad].dots
            if player.declared and established:
                continue
            visits = [(player.home, True, self._weights.homing, 0 if player.declared else self.sold)]
            if player.destination and not player.declared:
                visits.append((player.destination, False, self._weights.ambush / (1 + established), 0))
            for city, is_home, times, sold in visits:
                if times and railroad in serving[city]:
                    held = holding(serving[city], view.owners, len(view.players))
                    yield (
                        seat,
                        city,
                        is_home,
                        self._gain(held, owner, sold, [seat]).times(times * rival_fee(view)),
                    )

    def best_visit(self, railroad: int) -> Visit | None:
        visits = (
            Visit(worth.total, seat, city, is_home) for seat, city, is_home, worth in self._visits(railroad)
        )
        return max(visits, key=lambda visit: round(visit.dollars), default=None)

    def worth(self, railroad: int) -> Worth:
        """To own it, rather than leave it with the bank."""
        if railroad in self._worths:
            return self._worths[railroad]
        view, weights = self._view, self._weights
        others = [line for line in self._own if line != railroad]
        riding = weights.coverage * coverage.share_added(view.rules, others, railroad)
        riding += weights.section * len(view.rules.board.railroads[railroad].sections)
        parts = [Worth(self.rounds * riding, 0), self._passing(railroad).times(self.rounds * self._fee)]
        parts += [worth for *_, worth in self._visits(railroad)]
        if view.owners[railroad] == BANK and view.owners.count(BANK) == 1 and not view.sold_out:
            parts.append(
                self._felt(self._coming).times(
                    (view.rules.rival_fee(sold_out=True) - rival_fee(view)) * min(self.rounds, _SOONER)
                )
            )
        self._worths[railroad] = Worth(*map(sum, zip(*parts, strict=True)))
        return self._worths[railroad]

    def pairings(self, railroad: int) -> dict[int, float]:
        """The bank's lines that would make a monopoly with this one, and what the pair adds to its parts."""
        view, serving = self._view, coverage.serving(self._view.rules.board)
        extras: dict[int, float] = {}
        for city in view.rules.board.railroads[railroad].cities:
            wanting = [line for line in serving[city] if line != railroad and line not in self._own]
            if len(wanting) == 1 and view.owners[wanting[0]] == BANK:
                before = holding(serving[city], view.owners, len(view.players))
                after = (*(n + (seat == self._seat) for seat, n in enumerate(before[:BANK])), 1)
                first, second = (self._gain(held, BANK, self.sold, self._playing) for held in (before, after))
                visits = self.rounds * self._weights.cities * view.rules.chart.odds.get(city, 0)
                extra = visits * self._fee * (second.total - first.total)
                extras[wanting[0]] = extras.get(wanting[0], 0) + extra
        return extras
