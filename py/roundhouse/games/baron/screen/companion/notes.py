"""The table companion's record: who is playing, and where each is travelling from and to."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from roundhouse.core.chance import Chance
from roundhouse.core.seats import COLOURS, LONGEST_NAME
from roundhouse.games.baron.rules.board import REGIONS
from roundhouse.games.baron.rules.charts import FACES, Chart, Throw, die
from roundhouse.games.baron.rules.edition import SEATTLE
from roundhouse.games.baron.rules.game import VERSIONS

EDITION = VERSIONS[-1].edition
FEWEST, MOST = 1, len(COLOURS)
_USUAL = 4


class Traveller(NamedTuple):
    name: str
    colour: str
    origin: str = ""  # empty until a home has been rolled
    destination: str = ""
    home: str = ""

    @property
    def last_city(self) -> str:
        """Where the next trip starts."""
        return self.destination or self.origin

    def placed(self) -> "Traveller":
        """A player who has a home starts from it."""
        return self._replace(origin=self.origin or self.home)


class Notes(NamedTuple):
    travellers: tuple[Traveller, ...]
    chart_name: str = SEATTLE
    turn: int = 0  # whose dice are shown
    throws: tuple[Throw, ...] = ()  # one alone means that they have a region to name
    rolled: tuple[str, ...] = ()  # what each throw came to
    note: str = ""
    waiting: Mapping[str, Throw] = {}  # by colour, for other players who have a region to name

    @classmethod
    def blank(cls) -> "Notes":
        return cls(tuple(Traveller(colour.title(), colour) for colour in COLOURS[:_USUAL]))

    @classmethod
    def read(cls, text: str) -> "Notes":
        """The record that `written` made; a blank one if the text is anything else."""
        try:
            return cls._checked(json.loads(text))
        except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
            return cls.blank()

    @classmethod
    def _checked(cls, kept: Mapping[str, Any]) -> "Notes":
        notes = cls(
            tuple(Traveller(*map(str, entry)).placed() for entry in kept["travellers"]),
            kept["chart_name"],
            int(kept["turn"]),
            tuple(Throw(*map(int, faces)) for faces in kept["throws"]),
            tuple(map(str, kept["rolled"])),
            str(kept["note"]),
            {colour: Throw(*map(int, faces)) for colour, faces in dict(kept.get("waiting", {})).items()},
        )
        cities = {"", *EDITION.board.cities}
        sound = (
            notes.chart_name in EDITION.charts
            and 0 <= notes.turn < len(notes.travellers) <= MOST
            and all(
                t.colour in COLOURS and {t.origin, t.destination, t.home} <= cities for t in notes.travellers
            )
            and len({t.colour for t in notes.travellers}) == len(notes.travellers)
            and len(notes.rolled) == len(notes.throws)
            and all(face in FACES for throw in (*notes.throws, *notes.waiting.values()) for face in throw)
        )
        return notes if sound else cls.blank()

    def written(self) -> str:
        return json.dumps(self._asdict())

    @property
    def chart(self) -> Chart:
        return EDITION.charts[self.chart_name]

    @property
    def traveller(self) -> Traveller:
        return self.travellers[self.turn]

    @property
    def naming(self) -> bool:
        return len(self.throws) == 1

    @property
    def roller(self) -> int:
        """Whose roll is next: homes are rolled in turn, and after that whoever has been picked."""
        if (
            len(self.throws) == 2
            and self.rolled[1] == self.traveller.home
            and not self.traveller.destination
            and not self.note
        ):
            return next(
                (seat for seat, other in enumerate(self.travellers) if not other.last_city), self.turn
            )
        return self.turn

    @property
    def pending(self) -> dict[str, Throw]:
        """By colour, the throws of all who have a region to name."""
        return {**self.waiting, self.traveller.colour: self.throws[0]} if self.naming else dict(self.waiting)

    def agrees_with(self, other: "Notes") -> bool:
        """Whether the two differ at most in which player is shown."""
        return (self.travellers, self.chart_name, self.pending) == (
            other.travellers,
            other.chart_name,
            other.pending,
        )

    def turned_to(self, seat: int) -> "Notes":
        waiting = self.pending
        throws = (throw,) if (throw := waiting.pop(self.travellers[seat].colour, None)) else ()
        rolled = tuple(map(self.chart.region, throws))
        return self._replace(turn=seat, throws=throws, rolled=rolled, note="", waiting=waiting)

    def _without_dice(self, seat: int) -> "Notes":
        return self.turned_to(seat)._replace(throws=(), rolled=())

    def changed(self, seat: int, **changes: str) -> "Notes":
        travellers = list(self.travellers)
        travellers[seat] = travellers[seat]._replace(**changes).placed()
        return self._replace(travellers=tuple(travellers))

    def with_home(self, seat: int, city: str) -> "Notes":
        """A pawn that has not set out moves with its home."""
        me = self.travellers[seat]
        if me.destination or me.origin != me.home:
            return self.changed(seat, home=city).turned_to(seat)
        return self._without_dice(seat).changed(seat, home=city, origin=city)

    def with_origin(self, seat: int, city: str) -> "Notes":
        """The first city given to a player is their home."""
        return self._without_dice(seat).changed(seat, origin=city, home=self.travellers[seat].home or city)

    def with_destination(self, seat: int, city: str) -> "Notes":
        return self._without_dice(seat).changed(seat, destination=city)

    def renamed(self, seat: int, name: str) -> "Notes":
        return self.changed(
            seat, name=" ".join(name.split())[:LONGEST_NAME] or self.travellers[seat].colour.title()
        )

    def joined(self) -> "Notes":
        colour = next(colour for colour in COLOURS if all(t.colour != colour for t in self.travellers))
        return self._replace(travellers=(*self.travellers, Traveller(colour.title(), colour)))

    def without(self, seat: int) -> "Notes":
        others = self.travellers[:seat] + self.travellers[seat + 1 :]
        return self._without_dice(seat)._replace(travellers=others).turned_to(0)

    def restarted(self) -> "Notes":
        return Notes(tuple(Traveller(t.name, t.colour) for t in self.travellers), self.chart_name)

    def why_not_swap(self, seat: int) -> str:
        me, cities = self.travellers[seat], EDITION.board.cities
        if not me.destination or me.origin != me.home:
            return "Pick a player who has just rolled their first destination."
        if any(t.home and cities[t.home].dot == cities[me.destination].dot for t in self.travellers):
            return f"{me.destination} is another player's home."
        return ""

    def swapped(self, seat: int) -> "Notes":
        me = self.travellers[seat]
        return self._without_dice(seat).changed(
            seat, home=me.destination, origin=me.destination, destination=me.home
        )

    def with_first_rolled(self, chance: Chance) -> "Notes":
        """Two dice each. Those who tie for the highest roll again."""
        seats, best = list(range(len(self.travellers))), 0
        while len(seats) > 1 or not best:
            totals = {seat: die(chance) + die(chance) for seat in seats}
            best = max(totals.values())
            seats = [seat for seat in seats if totals[seat] == best]
        note = f"{self.travellers[seats[0]].name} rolls highest, with {best}, and goes first."
        return self.turned_to(seats[0])._replace(note=note)

    def with_region_rolled(self, chance: Chance) -> "Notes":
        """Roll the region, and the city too unless the player has a region to name."""
        throw, here = Throw.rolled(chance), self.traveller.last_city
        region = self.chart.region(throw)
        notes = self._replace(throws=(throw,), rolled=(region,), note="")
        if here and EDITION.board.cities[here].region == region:
            return notes
        return notes.with_city_rolled(region, chance)

    def with_city_rolled(self, region: str, chance: Chance) -> "Notes":
        assert region in REGIONS
        throw, here, cities = Throw.rolled(chance), self.traveller.last_city, EDITION.board.cities
        city = self.chart.look_up(region, throw)
        shown = region if region == self.rolled[0] else f"Named {region}"
        notes = self._replace(throws=(*self.throws, throw), rolled=(shown, city))
        if not here:
            homes = [cities[t.home].dot for t in self.travellers if t.home]
            if cities[city].dot in homes:
                return notes._replace(note=f"{city} is another player's home. Roll again.")
            return notes.changed(self.turn, origin=city, home=city)
        if cities[city].dot == cities[here].dot:
            note = f"The pawn is in {city} already: the turn is lost."
            return notes.changed(self.turn, origin=here, destination="")._replace(note=note)
        return notes.changed(self.turn, origin=here, destination=city)
