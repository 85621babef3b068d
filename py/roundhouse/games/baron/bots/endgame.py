"""The last trips of a game: how soon each player can be home, and who is likely to be first."""

from math import exp, prod, sqrt
from statistics import fmean

from roundhouse.games.baron.analysis.odds import average, whole_turn
from roundhouse.games.baron.bots.outlook import Outlook, with_own_train
from roundhouse.games.baron.bots.weights import Weights
from roundhouse.games.baron.rules.state import State
from roundhouse.games.baron.rules.track import distances
from roundhouse.games.baron.rules.trips import trip_of

_TRIP = 23  # dots, on average, and much the same for a run home
_LUCK = 0.35  # how much a race of one round turns on the dice
_SETBACK = 7  # rounds that a catch costs


def likely(lead: float) -> float:
    """The chance that a lead holds, when it is measured against the luck that could undo it."""
    return 1 / (1 + exp(min(30, -lead)))


def turns_for(view: State, seat: int, dots: float) -> float:
    return max(1, dots / average(whole_turn(view, seat)) + 0.5) if dots else 0


def homeward(view: State, seat: int) -> tuple[int, ...]:
    return distances(view.rules.board, view.rules.dot_of(view.players[seat].home))


def next_stop(view: State, seat: int) -> tuple[int, int, float]:
    """Where a player can next declare or buy: the dot, how far off it is, and their cash there."""
    player, trip = view.players[seat], trip_of(view, seat)
    if trip is None:
        return player.dot, 0, player.cash
    dot = view.rules.dot_of(trip.destination)
    away = distances(view.rules.board, dot)[player.dot]
    return dot, away, player.cash + trip.payoff - view.edition.bank_fee * turns_for(view, seat, away)


class Endgame:
    """As the player whose turn it is sees it."""

    def __init__(self, view: State, weights: Weights) -> None:
        self._view, self._weights = view, weights
        incomes = Outlook(view, view.turn, weights).incomes
        self._incomes = {seat: with_own_train(view, seat, income) for seat, income in incomes.items()}
        self._rivals = {rival: self.rounds(rival) for rival in view.rivals(view.turn)}

    def rounds(self, seat: int, windfall: float = 0) -> float:
        """Until this player is home with enough, if nobody catches them."""
        view, player, to_home = self._view, self._view.players[seat], homeward(self._view, seat)
        if player.declared:
            return turns_for(view, seat, to_home[player.dot])
        dot, away, cash = next_stop(view, seat)
        run = turns_for(view, seat, to_home[dot])
        if cash + windfall - view.edition.bank_fee * run >= view.cash_goal(seat):
            return turns_for(view, seat, away) + run
        return turns_for(view, seat, away) + self._earning(seat, cash + windfall)

    def _earning(self, seat: int, cash: float) -> float:
        """Rounds to win for a player who needs at least one more trip."""
        trip = turns_for(self._view, seat, _TRIP)
        return max(trip, (self._view.cash_goal(seat) - cash) / self._incomes[seat] + trip / 2) + trip

    def ahead_of(self, rival: int) -> float:
        return _sooner(self.rounds(self._view.turn), self._rivals[rival])

    def _first(self, rounds: float, rivals: dict[int, float]) -> float:
        caught = self._weights.later_risk
        return prod(
            (1 - caught) * _sooner(rounds, theirs) + caught * _sooner(rounds, theirs + _SETBACK)
            for theirs in rivals.values()
        )

    def _running(self, delay: float, turns: float, risk: float) -> float:
        """The chance of winning, for a player who earns for some rounds, and then runs for home."""
        view, prize = self._view, self._view.rules.rover_prize
        left = view.player.cash + delay * self._incomes[view.turn] - prize
        again = delay + turns / 2 + self._earning(view.turn, left)
        robbed = fmean(
            self._first(again, self._rivals | {rival: self.rounds(rival, prize)}) for rival in self._rivals
        )
        return (1 - risk) * self._first(delay + turns, self._rivals) + risk * robbed * (
            1 - self._weights.later_risk
        )

    def declaring(self, turns: float, risk: float, enough: float) -> tuple[float, float]:
        """The chance of winning by this run home, and by making one more trip first.

        A runner whose cash proves not to be enough has lost those turns, and makes the trip after all.
        """
        trip, caught = turns_for(self._view, self._view.turn, _TRIP), self._weights.later_risk
        short = self._running(0, turns + 2 * trip, 1 - (1 - risk) * (1 - caught))
        return enough * self._running(0, turns, risk) + (1 - enough) * short, self._running(
            trip, trip, caught
        )


def _sooner(rounds: float, theirs: float) -> float:
    """The player whose turn it is wins a tie."""
    return likely((theirs - rounds + 0.5) / (_LUCK * sqrt(rounds + theirs + 0.5)))
