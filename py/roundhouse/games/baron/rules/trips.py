"""Trips: homes, rolling a destination, and the payoff on arrival."""

from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar

from roundhouse.core.chance import Chance
from roundhouse.core.events import Event
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.charts import Throw
from roundhouse.games.baron.rules.edition import Rules, Train
from roundhouse.games.baron.rules.state import Account, Player, State, Trip

T = TypeVar("T")


class Purpose(IntEnum):
    """What is being rolled for. With own dice, these numbers decide the rolls, so they never change."""

    FIRST = 0
    DRAFT = 1
    REGION = 2
    CITY = 3
    MOVE = 4
    BONUS = 5


def rolled(state: State, purpose: Purpose, dice: Callable[[Chance], T]) -> T:
    """Roll with the game's own chance. With own dice, each seat has a run of it for each purpose."""
    assert state.chance is not None, "a view has no dice"
    chance = Chance(state.chance)
    if state.rules.own_dice:
        seat = 0 if purpose is Purpose.DRAFT else state.turn
        earlier = state.rolls.get((seat, purpose), 0)
        state.rolls = {**state.rolls, (seat, purpose): earlier + 1}
        return dice(chance.fork(seat).fork(purpose).fork(earlier))
    result = dice(chance)
    state.chance = chance.state
    return result


def roll_homes(rules: Rules, players: int, chance: Chance) -> list[Player]:
    """Everyone rolls a home city, and again if its dot is taken."""
    seated: list[Player] = []
    train = rules.quick.train if rules.quick else Train.FREIGHT
    while len(seated) < players:
        city = rules.chart.look_up(rules.chart.region(Throw.rolled(chance)), Throw.rolled(chance))
        if all(player.dot != rules.dot_of(city) for player in seated):
            seated.append(Player(city, city, rules.dot_of(city), rules.starting_cash, train))
    return seated


def trip_of(state: State, seat: int) -> Trip | None:
    player = state.players[seat]
    if player.destination is None:
        return None
    return Trip(player.origin, player.destination, state.rules.payoff(player.origin, player.destination))


def roll_region(state: State, log: list[Event]) -> str | None:
    """The region rolled, or None if it is the pawn's own, so that the player names one."""
    seat, throw = state.turn, rolled(state, Purpose.REGION, Throw.rolled)
    state.throws = (throw,)
    region = state.rules.chart.region(throw)
    own = region == state.rules.board.cities[state.player.origin].region
    log.append(events.RegionRolled(seat, throw, region, own))
    return None if own else region


def roll_city(state: State, region: str, log: list[Event]) -> bool:
    """Roll the city, and start the trip to it. False if the pawn is there already."""
    seat, player, throw = state.turn, state.player, rolled(state, Purpose.CITY, Throw.rolled)
    state.throws = (*state.throws, throw)
    city = state.rules.chart.look_up(region, throw)
    if state.rules.dot_of(city) == player.dot:
        log.append(events.SameCity(seat, city, player.declared))
        return False
    state.update(seat, destination=city, must_declare=False)
    trip = Trip(player.origin, city, state.rules.payoff(player.origin, city))
    centimetres = state.rules.board.ruler_cm(player.origin, city) if state.rules.ruler else None
    log.append(events.DestinationRolled(seat, trip, player.declared, centimetres))
    return True


def arrive(state: State, log: list[Event]) -> None:
    seat, player, rules = state.turn, state.player, state.rules
    trip = trip_of(state, seat)
    assert trip is not None
    state.credit(seat, trip.payoff, Account.PAYOFFS)
    state.update(
        seat,
        origin=trip.destination,
        destination=None,
        declared=False,
        must_declare=rules.must_declare and state.fortune(seat) >= rules.must_declare_at,
        used=0,
        reuses=0,
        kept=() if rules.seattle else player.kept,
        trips=player.trips + 1,
        caught_by=None,
    )
    log.append(events.Arrived(seat, trip))
