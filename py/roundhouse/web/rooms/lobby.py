"""A room's lobby, as the page uses it."""

from collections.abc import Callable

from roundhouse.core import seals
from roundhouse.core.errors import BadSetup
from roundhouse.core.seats import COLOURS, Seat
from roundhouse.web.rooms import opening, seating
from roundhouse.web.rooms.connection import Connection
from roundhouse.web.rooms.device import Device
from roundhouse.web.rooms.formats import Plan, Wish, is_key
from roundhouse.web.rooms.line import Line
from roundhouse.web.rooms.reactions import Reactions

_MOST_TURNED_AWAY = 20


class Lobby:
    """Every method raises BadSetup with a sentence for the player."""

    def __init__(self, connection: Connection, reactions: Reactions, device: Device) -> None:
        self._connection, self._reactions, self._device = connection, reactions, device
        self._replica, self._keys = connection.replica, connection.keys

    @property
    def plan(self) -> Plan:
        plan = self._replica.plan
        if self._replica.line or not plan:
            raise BadSetup("The game has already started.")
        return plan

    @property
    def places(self) -> list[seating.Place]:
        return seating.places(self.plan, self._replica.cards.values())

    @property
    def seats(self) -> list[Seat | None]:
        """None for a seat that is free."""
        return [place.seat for place in self.places]

    @property
    def is_host(self) -> bool:
        return self._keys.is_host(self._keys.own)

    @property
    def has_host(self) -> bool:
        """Whether the host has the room open."""
        return self.is_host or any(map(self._keys.is_host, self._connection.post.present))

    @property
    def surprise(self) -> str:
        """How this device's seat differs from the one that it asked for, as a sentence; otherwise empty."""
        given = {place.promise: (index, place.seat) for index, place in enumerate(self.places)}
        for wish in self._replica.card.wishes:
            index, seat = given.get(wish.promise, (0, None))
            if not seat:
                is_struck = wish.promise in self.plan.turned_away
                cause = "The host has freed your seat" if is_struck else "Every seat is taken"
                return f"{cause}, so you are watching."
            if (index, seat.name, seat.colour) != (wish.seat, wish.name, wish.colour or seat.colour):
                instead = f"{seat.name}, {seat.colour}, in seat {index + 1}"
                return f"Someone was just ahead of you, so you are {instead}."
        return ""

    def sit(self, seat: int, name: str, colour: str = "", as_well: bool = False) -> None:
        """Take a free seat, or change this device's. With `as_well`, seat another person at this device."""
        with self._connection.changing():
            name, places, own = seating.tidy_name(name), self.places, self._keys.own
            if colour and colour not in COLOURS:
                raise BadSetup(f"There is no colour {colour!r}.")
            self._check_seat(seat)
            staying = [p for i, p in enumerate(places) if p.holder != own or (as_well and i != seat)]
            if places[seat].seat and places[seat] in staying:
                raise BadSetup("That seat has just been taken. Choose another.")
            for other in (place.seat for place in staying if place.seat and place.seat.is_person):
                if other.name.casefold() == name.casefold():
                    raise BadSetup(f"Someone here is already called {other.name}. Choose another name.")
                if other.colour == colour:
                    raise BadSetup(f"{other.name} has {colour}. Choose another colour.")
            kept = [w for w in self._replica.card.wishes if any(w.promise == p.promise for p in staying)]
            used = {*self.plan.turned_away, *(wish.promise for wish in kept)}
            promises = (seals.promise(self._keys.secret("lobby", number)) for number in range(len(COLOURS)))
            if not (promise := next((each for each in promises if each not in used), "")):
                raise BadSetup("The host has turned this device away.")
            order = 1 + max(
                (wish.order for wish, _ in seating.wishes_in_order(self._replica.cards.values())), default=0
            )
            self._reactions.revise(wishes=(*kept, Wish(min(order, 1 << 40), seat, name, colour, promise)))

    def stand(self) -> None:
        """Give up this device's seats, and watch."""
        with self._connection.changing():
            self._reactions.revise(wishes=())

    def fill(self, seat: int, kind: str) -> None:
        """The host gives a seat to a computer's level, or frees it with "person". Whoever sat there is up."""

        def change(plan: Plan) -> Plan:
            self._check_seat(seat)
            kinds = tuple(kind if index == seat else each for index, each in enumerate(plan.kinds))
            struck = filter(None, [*plan.turned_away, self.places[seat].promise])
            return plan._replace(kinds=kinds, turned_away=(*struck,)[-_MOST_TURNED_AWAY:])

        self._replan(change)

    def allow_hints(self, allowed: bool) -> None:
        self._replan(lambda plan: plan._replace(allows_hints=allowed))

    def start(self, level: str = "") -> None:
        """The host starts. With a level, the computer takes the seats that are still free."""
        with self._connection.changing():
            plan, places = self._hosted_plan(), self.places
            if not any(is_key(place.holder) for place in places):
                raise BadSetup("Somebody must take a seat first.")
            if not level and not all(place.seat for place in places):
                raise BadSetup("A seat is still free. Wait for its player, or give it to the computer.")
            kinds = tuple(place.seat.kind if place.seat else level for place in places)
            seating.check(plan := plan._replace(kinds=kinds))
            places = seating.with_computers(kinds, places)
            match = seating.dealt(plan, places, int.from_bytes(self._device.random_bytes(6)))
            holders = [place.holder for place in places]
            line = opening.chartered(self._device, self._keys, match, holders, plan.allows_hints)
            with_secrets = self._replica.replayed(match.code())
            self._reactions.commit(Line(line.charter, (), with_secrets))

    def _replan(self, change: Callable[[Plan], Plan]) -> None:
        with self._connection.changing():
            seating.check(plan := change(self._hosted_plan()))
            self._reactions.revise(plan=plan)

    def _hosted_plan(self) -> Plan:
        if not self.is_host:
            raise BadSetup("Only the host can do that.")
        return self.plan

    def _check_seat(self, seat: int) -> None:
        if seat not in range(len(self.plan.kinds)):
            raise BadSetup(f"There is no seat {seat!r}.")
