"""A companion for the boxed game: it rolls destinations and reads the ruler, and needs no match."""

from collections.abc import Iterable, MutableMapping
from typing import ClassVar

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.intents import Common, Intent
from roundhouse.core.screen import Frame, Picture, Sheet, Tab
from roundhouse.core.seats import LONGEST_NAME, Seat
from roundhouse.core.widgets import button, choice, emblem, figure, heading, hint, player, warning
from roundhouse.core.words import money
from roundhouse.games.baron.drawing import lines, names, pieces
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
    SwapHome,
    UseChart,
)
from roundhouse.games.baron.screen.companion.notes import EDITION, FEWEST, MOST, Notes, Traveller
from roundhouse.games.baron.screen.companion.options import options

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
        self._changes: list[tuple[Notes, Notes]] = []  # this tab's, each as before and after
        self._editing = False

    def _read(self) -> Notes:
        """Another tab may have written since, so nothing is kept here, and no undo may erase its work."""
        notes = Notes.read(self._notebook.get(_KEY, ""))
        if self._changes and not notes.agrees_with(self._changes[-1][1]):
            self._changes.clear()
        return notes

    def tap(self, intent: Intent, at: Point | None) -> None:
        notes = self._read()
        if intent in (Do.EDIT_PLAYERS, Common.CLOSE):
            self._editing = intent is Do.EDIT_PLAYERS
        elif intent is Do.UNDO and self._changes:
            self._notebook[_KEY] = self._changes.pop()[0].written()
        elif (after := self._after(notes, intent)) != notes:
            if not isinstance(intent, Select):
                self._changes.append((notes, after))
            self._notebook[_KEY] = after.written()

    def _after(self, notes: Notes, intent: Intent) -> Notes:
        seats = {traveller.colour: seat for seat, traveller in enumerate(notes.travellers)}
        cities = {"", *_BOARD.cities}
        match intent:
            case RollFor(colour, city) if colour in seats:
                if notes.travellers[seats[colour]].last_city != city or colour in notes.pending:
                    raise IllegalAction("That player has rolled in another tab. Nothing was rolled here.")
                return notes.turned_to(seats[colour]).with_region_rolled(self._chance)
            case NameRegionFor(colour, region) if (
                colour in seats and colour in notes.pending and region in REGIONS
            ):
                return notes.turned_to(seats[colour]).with_city_rolled(region, self._chance)
            case UseChart(name) if name in EDITION.charts:
                return notes._replace(chart_name=name)
            case Select(colour) if colour in seats and not seats[colour] == notes.turn == notes.roller:
                return notes.turned_to(seats[colour])
            case Rename(colour, name) if colour in seats:
                return notes.renamed(seats[colour], name)
            case SetHome(colour, city) if colour in seats and city in cities:
                return notes.with_home(seats[colour], city)
            case SetOrigin(colour, city) if colour in seats and city in cities:
                return notes.with_origin(seats[colour], city)
            case SetDestination(colour, city) if colour in seats and city in cities:
                return notes.with_destination(seats[colour], city)
            case Do.ADD_PLAYER if len(seats) < MOST:
                return notes.joined()
            case Remove(colour) if colour in seats and len(seats) > FEWEST:
                return notes.without(seats[colour])
            case SwapHome(colour, home) if colour in seats and not notes.why_not_swap(seats[colour]):
                return notes.swapped(seats[colour]) if notes.travellers[seats[colour]].home == home else notes
            case Do.ROLL_FOR_FIRST:
                return notes.with_first_rolled(self._chance)
            case Do.CLEAR_CITIES:
                return notes.restarted()
        return notes

    def frame(self) -> Frame:
        notes = self._read()
        me = notes.traveller
        drawn = {
            f"line-{index}": lines.railroad(_BOARD, index, None) for index in range(len(_BOARD.railroads))
        }
        drawn["stations"] = lines.stations(_BOARD)
        drawn["flags"] = flags(
            _BOARD, tuple((t.colour, t.last_city) for t in notes.travellers if t.last_city)
        )
        drawn["homes"] = homes(_BOARD, tuple((t.colour, t.home, False) for t in notes.travellers if t.home))
        drawn["names"] = names.names(_BOARD)
        if _centimetres(me):
            drawn["ruler"] = "".join(pieces.ruler(EDITION, me.origin, me.destination).values())
        dots = [_BOARD.cities[city].dot for city in (me.origin, me.destination) if city]
        if focus := around(_BOARD, dots) if dots else None:
            drawn["large-names"] = names.large(_BOARD, focus, dots, ())
        return Frame(
            picture=Picture(_BOARD.box, drawn),
            status=figure(
                "Chart",
                notes.chart_name.title(),
                "The destination chart in use. It can be changed here.",
                do=Do.EDIT_PLAYERS,
            ),
            standing=self._trips(notes),
            prompt=self._prompt(notes),
            buttons=self._buttons(notes),
            tabs=[
                Tab("Chart", lambda: self._chart(notes), "The destination chart, for rolling your own dice."),
                Tab("Options", lambda: options(notes), "The optional rules, for this many players."),
            ],
            sheet=Sheet("Players and chart", self._settings(notes)) if self._editing else None,
            focus=focus,
        )

    def _trips(self, notes: Notes) -> Html:
        """Each row is one button, so that a tap anywhere on it picks the player."""

        def row(seat: int, each: Traveller) -> Html:
            cm = _centimetres(each)
            trip = each.origin, each.destination, money(EDITION.ruler_payoff(cm)) if cm else ""
            if each.colour in notes.pending:
                trip = each.last_city, "Name a region", ""
            cells = player(_seat(each)), (h("span", cell) for cell in trip)
            return h(
                "button",
                cells,
                type="button",
                do=Select(each.colour),
                tip="Pick this player, to roll for them.",
                aria_pressed=str(seat == notes.roller).lower(),
            )

        head = h(
            "div", (h("span", label) for label in ("Player", "From", "To", "Payoff")), aria_hidden="true"
        )
        return h(
            "div.trips",
            head,
            (row(*each) for each in enumerate(notes.travellers)),
            role="group",
            aria_label="Players",
        )

    def _prompt(self, notes: Notes) -> Html:
        me = notes.traveller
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

    def _buttons(self, notes: Notes) -> Html:
        me = notes.travellers[notes.roller]
        label = (
            h("bdi.roll-for", f"Roll for {me.name}"),
            h("small", f"from {me.last_city}" if me.last_city else "a home city"),
        )
        return join(
            button("Players", Do.EDIT_PLAYERS, tip="Names, cities and the chart."),
            button(
                "Undo",
                Do.UNDO,
                tip="Take back the last roll or change.",
                why_not="" if self._changes else "There is nothing to undo.",
            ),
            button(
                h("span.roller", label),
                RollFor(me.colour, me.last_city),
                primary=True,
                key="Enter",
                why_not="Name a region first." if notes.naming else "",
            ),
        )

    def _settings(self, notes: Notes) -> Html:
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

    def _chart(self, notes: Notes) -> Html:
        """The whole chart, for those who would rather roll their own dice."""
        chart = notes.chart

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
