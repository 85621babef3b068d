"""A companion for the boxed game: it rolls destinations and reads the ruler, and needs no match."""

from collections.abc import Iterable, MutableMapping
from typing import ClassVar

from roundhouse.core.chance import Chance
from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.intents import Common, Intent, ShowPlayer
from roundhouse.core.screen import Frame, Picture, Sheet, Tab
from roundhouse.core.seats import LONGEST_NAME, Seat
from roundhouse.core.widgets import Column, button, choice, emblem, figure, heading, hint, standings, warning
from roundhouse.core.words import money
from roundhouse.games.baron.drawing import lines, pieces
from roundhouse.games.baron.drawing.dice import looked_up
from roundhouse.games.baron.drawing.picture import around, flags, homes
from roundhouse.games.baron.rules.board import REGIONS
from roundhouse.games.baron.rules.charts import REGION_TABLE, TOTALS, Throw
from roundhouse.games.baron.screen.companion.intents import (
    Do,
    NameRegionFor,
    Remove,
    Rename,
    RollFor,
    Select,
    SetDestination,
    SetHome,
    SetOrigin,
    UseChart,
)
from roundhouse.games.baron.screen.companion.notes import EDITION, FEWEST, MOST, Notes, Traveller

_KEY = "baron companion"
_BOARD = EDITION.board
_CAVEAT = "Measured on our board, so it may differ a little from yours."


def _seat(traveller: Traveller) -> Seat:
    return Seat(traveller.name, colour=traveller.colour)


def _centimetres(traveller: Traveller) -> int:
    return (
        _BOARD.ruler_cm(traveller.origin, traveller.destination)
        if traveller.origin and traveller.destination
        else 0
    )


def _select(label: str, do: Intent, options: Iterable[tuple[str, str]], chosen: str) -> Html:
    entries = (h("option", words, value=value, selected=value == chosen) for value, words in options)
    return h("select", entries, do=do, aria_label=label)


def _city_select(label: str, do: Intent, chosen: str) -> Html:
    cities = ((city, f"{label} {city}") for city in sorted(_BOARD.cities))
    return _select(label, do, [("", f"{label}…"), *cities], chosen)


class Companion:
    title: ClassVar[str] = "Rail Baron companion"
    blurb: ClassVar[str] = (
        "Playing on the box? Roll Seattle destinations and get ruler payoffs, with no ruler."
    )

    def __init__(self, notebook: MutableMapping[str, str], chance: Chance) -> None:
        self._notebook, self._chance = notebook, chance
        self._notes = Notes.read(notebook.get(_KEY, ""))
        self._earlier: list[Notes] = []
        self._editing = False

    def tap(self, intent: Intent, at: Point | None) -> None:
        if intent in (Do.EDIT_PLAYERS, Common.CLOSE):
            self._editing = intent is Do.EDIT_PLAYERS
            return
        if intent is Do.UNDO:
            self._notes = self._earlier.pop() if self._earlier else self._notes
        elif (notes := self._after(self._notes, intent)) != self._notes:
            if not isinstance(intent, Select | ShowPlayer):
                self._earlier.append(self._notes)
            self._notes = notes
        self._notebook[_KEY] = self._notes.written()

    def _after(self, notes: Notes, intent: Intent) -> Notes:
        seats = {traveller.colour: seat for seat, traveller in enumerate(notes.travellers)}
        cities = {"", *_BOARD.cities}
        match intent:
            case RollFor() if not notes.naming:
                return notes.turned_to(notes.roller).with_region_rolled(self._chance)
            case NameRegionFor(_, region) if notes.naming and region in REGIONS:
                return notes.with_city_rolled(region, self._chance)
            case UseChart(name) if name in EDITION.charts:
                return notes._replace(chart_name=name)
            case ShowPlayer(seat):
                return self._after(notes, Select(notes.travellers[seat].colour))
            case Select(colour) if colour in seats and not seats[colour] == notes.turn == notes.roller:
                return notes.turned_to(seats[colour])
            case Rename(colour, name) if colour in seats:
                return notes.renamed(seats[colour], name)
            case SetHome(colour, city) if colour in seats and city in cities:
                return notes.with_city_set(seats[colour], "home", city).turned_to(seats[colour])
            case SetOrigin(colour, city) if colour in seats and city in cities:
                return notes.with_city_set(seats[colour], "origin", city).turned_to(seats[colour])
            case SetDestination(colour, city) if colour in seats and city in cities:
                return notes.with_city_set(seats[colour], "destination", city).turned_to(seats[colour])
            case Do.ADD_PLAYER if len(seats) < MOST:
                return notes.joined()
            case Remove(colour) if colour in seats and len(seats) > FEWEST:
                return notes.without(seats[colour])
            case Do.CLEAR_CITIES:
                return notes.restarted()
        return notes

    def frame(self) -> Frame:
        notes, me = self._notes, self._notes.traveller
        drawn = {
            f"line-{index}": lines.railroad(_BOARD, index, None) for index in range(len(_BOARD.railroads))
        }
        drawn["stations"] = lines.stations(_BOARD)
        drawn["flags"] = flags(
            _BOARD, tuple((t.colour, t.last_city) for t in notes.travellers if t.last_city)
        )
        drawn["homes"] = homes(_BOARD, tuple((t.colour, t.home, False) for t in notes.travellers if t.home))
        drawn["names"] = lines.names(_BOARD)
        if _centimetres(me):
            drawn["ruler"] = "".join(pieces.ruler(EDITION, me.origin, me.destination).values())
        dots = [_BOARD.cities[city].dot for city in (me.origin, me.destination) if city]
        return Frame(
            picture=Picture(_BOARD.box, drawn),
            status=figure(
                "Chart",
                notes.chart_name.title(),
                "The destination chart in use. It can be changed here.",
                do=Do.EDIT_PLAYERS,
            ),
            standing=self._standing(),
            prompt=self._prompt(),
            buttons=self._buttons(),
            tabs=[Tab("Chart", self._chart, "The destination chart, for rolling your own dice.")],
            sheet=Sheet("Players and chart", self._settings()) if self._editing else None,
            focus=around(_BOARD, dots, margin=260) if dots else None,
        )

    def _standing(self) -> Html:
        travellers = self._notes.travellers
        payoffs = [
            h("b", money(EDITION.ruler_payoff(cm))) if cm else "" for cm in map(_centimetres, travellers)
        ]
        columns = [
            Column("From", [each.origin for each in travellers], "Where this trip began."),
            Column("To", [each.destination for each in travellers], "The destination that was rolled."),
            Column("Payoff", payoffs, f"{money(EDITION.ruler_payoff(1))} a centimetre, in a straight line."),
        ]
        seats = [_seat(each) for each in travellers]
        return h("div.trips", standings(seats, columns, self._notes.turn, opens="Roll for this player next."))

    def _prompt(self) -> Html:
        notes, me = self._notes, self._notes.traveller
        thrown = h("div.look-ups", map(looked_up, notes.throws, notes.rolled)) if notes.throws else None
        if notes.naming:
            regions = (choice(h("b", region), do=NameRegionFor(me.colour, region)) for region in REGIONS)
            return join(
                heading(_seat(me), "rolled their own region: name any"), h("div.steps", regions), thrown
            )
        if cm := _centimetres(me):
            doing = f"is bound for {me.destination}"
            words = join(
                h("p.payoff", h("b", money(EDITION.ruler_payoff(cm))), f" for {cm} cm from {me.origin}"),
                hint(_CAVEAT),
            )
        else:
            doing = f"is in {me.last_city}" if me.last_city else "needs a home city"
            words = hint("Tap a player, then roll. To type names or set a city yourself, open Players.")
        home = me.home and h("small", f"Home: {me.home}")
        return join(heading(_seat(me), doing, home), thrown, notes.note and warning(notes.note), words)

    def _buttons(self) -> Html:
        notes, me = self._notes, self._notes.travellers[self._notes.roller]
        label = f"Roll from {me.last_city}" if me.last_city else f"Roll {me.name}'s home"
        return join(
            button("Players", Do.EDIT_PLAYERS, tip="Names, cities and the chart."),
            button(
                "Undo",
                Do.UNDO,
                tip="Take back the last roll or change.",
                why_not="" if self._earlier else "There is nothing to undo.",
            ),
            button(
                h("bdi", label),
                RollFor(me.colour, me.last_city),
                primary=True,
                key="Enter",
                why_not="Name a region first." if notes.naming else "",
            ),
        )

    def _settings(self) -> Html:
        notes = self._notes
        alone = "Someone has to stay." if len(notes.travellers) == FEWEST else ""
        full = f"There are {MOST} players at most." if len(notes.travellers) == MOST else ""
        rows = (
            h(
                "div.traveller",
                emblem(traveller.colour),
                h(
                    "input",
                    value=traveller.name,
                    do=Rename(traveller.colour),
                    maxlength=LONGEST_NAME,
                    aria_label="Name",
                ),
                button("Remove", Remove(traveller.colour), why_not=alone),
                _city_select("Home", SetHome(traveller.colour), traveller.home),
                _city_select("From", SetOrigin(traveller.colour), traveller.origin),
                _city_select("To", SetDestination(traveller.colour), traveller.destination),
            )
            for traveller in notes.travellers
        )
        charts = ((name, f"{name.title()} destination chart") for name in EDITION.charts)
        return h(
            "div.stack",
            _select("Destination chart", UseChart(), charts, notes.chart_name),
            rows,
            h(
                "div.row",
                button("Add a player", Do.ADD_PLAYER, why_not=full),
                button("Clear the cities", Do.CLEAR_CITIES),
                button("Done", Common.CLOSE, primary=True),
            ),
        )

    def _chart(self) -> Html:
        """The whole chart, for those who would rather roll their own dice."""
        chart = self._notes.chart

        def table(name: str) -> Html:
            rows = (
                h(
                    "tr",
                    h("th", total),
                    (h("td", chart.look_up(name, Throw(side, total - 1, 1))) for side in (1, 2)),
                )
                for total in TOTALS
            )
            return h(
                "table.chart",
                h("caption", name),
                h("tr", h("th"), h("th", "Odd"), h("th", "Even")),
                rows,
                tip="Read the row for the white dice’s total, and the column for the red die.",
                tabindex=0,
            )

        return join(map(table, (REGION_TABLE, *REGIONS)))
