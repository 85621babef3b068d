"""A plan: the mover's own affairs after some actions, supposing that the rivals stand still."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from roundhouse.games.europe.bots.candidates import Candidate
from roundhouse.games.europe.bots.railway import Railway
from roundhouse.games.europe.bots.values import TALLY, Values
from roundhouse.games.europe.rules.actions import Action
from roundhouse.games.europe.rules.edition import Edition


class Shipment(NamedTuple):
    place: int  # the cube's slot
    goal: int
    own: int  # links
    length: int
    hops: tuple[tuple[str, int], ...] = ()  # each city and the link's owner, if it can be made at once


class NewLink(NamedTuple):
    link: Candidate
    tunnel: bool


Move = Action | Shipment | NewLink


class Leads(NamedTuple):
    """The best moves of the kinds that are many. A step later, only these and what is new are tried."""

    reached: Collection[int]  # the cities that were on the railway
    links: list[tuple[int, int]]
    towns: list[tuple[str, str]]  # to urbanize, with the colour
    growths: list[str]


@dataclass(slots=True)
class Plan:
    railway: Railway
    cubes: Mapping[int, int]  # by slot
    supply: Mapping[int, int]  # the same in parts of a cube, allowing for rivals and for cubes to come
    tally: int
    engine: int
    cash: int
    bonds: int
    points: int
    kept: frozenset[str]  # colours delivered towards Passenger Lines
    used: frozenset[str] = frozenset()  # the cards and mainlines that it has won, taken or spent
    moves: tuple[Move, ...] = ()
    wait: int = 0  # how many actions they take
    banked: float = 0.0  # what they have gained, less what they cost
    replies: float = 0.0  # the part of that which is for what rivals will get to first, or be kept from
    worth: float = 0.0  # what is banked, and all that is in prospect
    judged: float | None = None  # its worth once the model has had a say
    leads: Leads | None = None  # which moves to try next; with none, all of them

    @classmethod
    def present(cls, values: Values) -> "Plan":
        me, runs = values.me, values.railway.runs
        supply = {place: cubes * values.staying[place] for place, cubes in values.cubes.items()}
        tally = sum(TALLY[lengths] * supply.get(place, 0) for place, lengths in runs.items())
        return cls(
            values.railway, values.cubes, supply, tally, me.engine, me.cash, me.bonds, me.points,
            frozenset(me.kept),
        )  # fmt: skip

    def then(self, move: Move) -> "Plan":
        """A copy with one more move, whose effects the caller adds."""
        return Plan(
            self.railway, self.cubes, self.supply, self.tally, self.engine, self.cash, self.bonds,
            self.points, self.kept, self.used, (*self.moves, move), self.wait, self.banked, self.replies,
        )  # fmt: skip

    def allow_for_reply(self, gain: float) -> None:
        self.banked += gain
        self.replies += gain

    def pay(self, values: Values, dollars: int) -> None:
        self.banked -= values.cost(self.cash, self.bonds, dollars, self.wait) * values.discount[self.wait]
        self._debit(values.edition, dollars)

    def _debit(self, edition: Edition, dollars: int) -> None:
        bonds = edition.bonds_needed(self.cash, dollars)
        self.cash += bonds * edition.bond_value - dollars
        self.bonds += bonds

    def score(self, values: Values, points: int) -> None:
        self.points += points
        self.banked += values.points_worth(points, self.wait)

    def spend_action(self, values: Values) -> None:
        self.banked -= values.spare[self.wait]
        self.wait += 1
        if (self.wait - values.actions_this_turn) % values.edition.rounds == 0:
            self._debit(values.edition, -values.edition.income(self.points, self.bonds))

    def change_railway(self, railway: Railway) -> None:
        self.railway, supply = railway, self.supply
        for place, before, after in railway.changes:
            if parts := supply.get(place):
                self.tally += (TALLY[after] - TALLY[before]) * parts

    def change_supply(self, changes: Mapping[int, int]) -> None:
        self.supply = supply = dict(self.supply)
        for place, parts in changes.items():
            supply[place] = supply.get(place, 0) + parts
            self.tally += TALLY[self.railway.runs.get(place, 0)] * parts
