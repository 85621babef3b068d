"""How a computer player expects the rest of the game to go: how long it lasts, and who pays whom."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from roundhouse.games.baron import coverage
from roundhouse.games.baron.bots.gates import Gate, city_gates, country_gates
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.fees import rival_fee
from roundhouse.games.baron.odds import speed
from roundhouse.games.baron.rules import RIVAL_FEE, SOLD_OUT_FEE, Train
from roundhouse.games.baron.state import BANK, State
from roundhouse.games.baron.trips import trip_of

_INCOME, _PER_DOT = 900, 435  # a round's payoffs less the bank's fee: this much, and more with speed
_LEAST_INCOME = 2_000
_SLOW_START = 60_000  # a Superchief's price, and what is lost while saving for it
_RUN_HOME = 2  # rounds
_FIRST_IMPRESSION = 10  # rounds of watching rivals buy that count as much as what was expected of them
_SOONER = 4  # rounds by which taking the last line brings on the higher fee
_ASTRAY = 0.1  # the chance that a line through a gate does not go the traveller's way


class Worth(NamedTuple):
    """What a railroad brings for the rest of the game, in dollars."""

    fees: float  # saved and earned
    denial: float  # what it is worth to hold back the rivals, the leaders most

    @property
    def total(self) -> float:
        return self.fees + self.denial


class Outlook:
    def __init__(self, view: State, seat: int, weights: Weights) -> None:
        self._view, self._seat, self._weights = view, seat, weights
        board, chart, rivals = view.rules.board, view.rules.chart, view.rivals(seat)
        self._playing = [seat, *rivals]
        self._traffic = [
            *((gate, odds * weights.cities) for gate, odds in city_gates(board, chart).items()),
            *((gate, odds * weights.country) for gate, odds in country_gates(board, chart).items()),
        ]
        stock, today = view.owners.count(BANK), rival_fee(view)
        bought = sum(owner in rivals for owner in view.owners)
        expected = weights.eagerness * len(rivals) * _FIRST_IMPRESSION
        pace = weights.pace * (bought + expected) / (view.round + _FIRST_IMPRESSION)  # railroads a round
        incomes = self._incomes(self._balance(view.owners, self._traffic, 0), today)
        self.rounds = min(self._race(incomes).values()) + weights.patience * pace * bool(stock)
        until_sold_out = stock / pace / self.rounds  # as a share of the rounds left
        # How much of the bank's stock will be in players' hands, on average over those rounds.
        self.sold = 1 / (2 * until_sold_out) if until_sold_out > 1 else 1 - until_sold_out / 2
        self._fee = today + (SOLD_OUT_FEE - today) * max(0, 1 - until_sold_out)
        self._coming = self._balance(view.owners, self._traffic, self.sold)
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
            needed = view.rules.goal - player.cash
            needed -= trip.payoff // 2 if trip and not player.declared else 0
            lag = _PER_DOT * (speed(view.rules, Train.SUPERCHIEF) - speed(view.rules, player.train))
            soonest = min((needed + _SLOW_START) / income, needed / max(_LEAST_INCOME, income - lag))
            rounds[seat] = max(1, soonest + _RUN_HOME)
        return rounds

    def _balance(
        self,
        owners: Sequence[int],
        traffic: Iterable[tuple[Gate, float]],
        sold: float,
        travellers: Sequence[int] = (),
    ) -> list[float]:
        """For each seat, how many fees it takes less how many it pays, as the travellers pass these gates."""
        balance = [0.0] * len(self._view.players)
        shut = sold + (1 - sold) * _ASTRAY  # the chance that a line of the bank's will be no help
        for gate, times in traffic:
            holders = [owners[line] for line in gate if owners[line] != BANK]
            banks = len(gate) - len(holders)
            charged = times * shut**banks
            for seat in travellers or self._playing:
                own = holders.count(seat)
                if hostile := len(holders) - own + banks * sold:
                    paid = charged * _ASTRAY**own
                    balance[seat] -= paid
                    for holder in holders:
                        if holder != seat:
                            balance[holder] += paid / hostile
        return balance

    def _takings(self, railroad: int, owner: int) -> list[float]:
        """Each seat's dollars, to the end of the game, at the gates of a railroad with this owner."""
        view, weights, serving = self._view, self._weights, coverage.serving(self._view.rules.board)
        owners = [*view.owners[:railroad], owner, *view.owners[railroad + 1 :]]
        traffic = (entry for entry in self._traffic if railroad in entry[0])
        dollars = [self.rounds * self._fee * fees for fees in self._balance(owners, traffic, self.sold)]
        for seat in self._playing:
            player, city = view.players[seat], view.bound_for(seat)
            # Two calls are certain: where the pawn is bound, or must set out from, and home at last.
            calls = (
                (serving[city or player.origin], weights.ambush * (1 if city else 0.5), 0),
                (serving[player.home], 1, self.sold),
            )
            for gate, times, sold in calls:
                if railroad in gate:
                    for other, fees in enumerate(self._balance(owners, [(gate, times)], sold, [seat])):
                        dollars[other] += rival_fee(view) * fees
        return dollars

    def worth(self, railroad: int) -> Worth:
        """To own it, rather than leave it with the bank."""
        view, seat, weights = self._view, self._seat, self._weights
        owned, unowned = self._takings(railroad, seat), self._takings(railroad, BANK)
        change = [after - before for after, before in zip(owned, unowned, strict=True)]
        if view.railroads_of(BANK) == [railroad] and not view.sold_out:
            rise = (SOLD_OUT_FEE - RIVAL_FEE) * min(self.rounds, _SOONER)
            change = [dollars + rise * fees for dollars, fees in zip(change, self._coming, strict=True)]
        others = [line for line in view.railroads_of(seat) if line != railroad]
        riding = weights.coverage * coverage.share_added(view.rules, others, railroad)
        riding += weights.section * len(view.rules.board.railroads[railroad].sections)
        denial = -sum(spite * change[rival] for rival, spite in self._spite.items())
        return Worth(change[seat] + self.rounds * riding, denial)
