"""A companion for the boxed game: it rolls destinations and reads the ruler, and needs no match."""

from collections.abc import Iterable, MutableMapping
from typing import ClassVar

from roundhouse.core.chance import Chance
from roundhouse.core.drawing import markup
from roundhouse.core.geometry import Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.screen import Frame, Picture, Sheet, Tab
from roundhouse.core.seats import LONGEST_NAME, Seat
from roundhouse.core.widgets import Column, button, choice, emblem, figure, heading, hint, standings, warning
from roundhouse.core.words import money
from roundhouse.games.baron import lines, pieces
from roundhouse.games.baron.board import REGIONS
from roundhouse.games.baron.charts import REGION_TABLE, TOTALS, Throw
from roundhouse.games.baron.dice import looked_up
from roundhouse.games.baron.game import GAME
from roundhouse.games.baron.logbook import FEWEST, MOST, Logbook, Traveller
from roundhouse.games.baron.picture import around, city_at, flags
from roundhouse.games.baron.rules import ruler_payoff

_KEY = "baron companion"
_BOARD = GAME.board
_CAVEAT = "Measured on our board, so it may differ a little from yours."


def _seat(traveller: Traveller) -> Seat:
    return Seat(traveller.name, colour=traveller.colour)


def _centimetres(traveller: Traveller) -> int:
    return (
        _BOARD.ruler_cm(traveller.origin, traveller.destination)
        if traveller.origin and traveller.destination
        else 0
    )


def _select(label: str, do: str, options: Iterable[tuple[str, str]], chosen: str) -> Html:
    entries = (h("option", words, value=value, selected=value == chosen) for value, words in options)
    return h("select", entries, do=do, aria_label=label)


def _city_select(label: str, do: str, chosen: str) -> Html:
    cities = ((city, f"{label} {city}") for city in sorted(_BOARD.cities))
    return _select(label, do, [("", f"{label}…"), *cities], chosen)


class Companion:
    title: ClassVar[str] = "Rail Baron companion"
    blurb: ClassVar[str] = (
        "Playing on the box? Roll Seattle destinations and get ruler payoffs, with no ruler."
    )

    def __init__(self, notebook: MutableMapping[str, str], chance: Chance) -> None:
        self._notebook, self._chance = notebook, chance
        self._book = Logbook.read(notebook.get(_KEY, ""))
        self._earlier: list[Logbook] = []
        self._editing = False

    def tap(self, intent: str, at: Point | None) -> None:
        verb, _, rest = intent.partition(" ")
        if verb in ("edit", "close"):
            self._editing = verb == "edit"
            return
        if verb == "revert":
            self._book = self._earlier.pop() if self._earlier else self._book
        elif (book := self._after(verb, rest)) != self._book:
            if verb != "player":
                self._earlier.append(self._book)
            self._book = book
        self._notebook[_KEY] = self._book.written()

    def _after(self, verb: str, rest: str) -> Logbook:
        book = self._book
        number, _, value = rest.partition(" ")
        seat = int(number) if number in map(str, range(len(book.travellers))) else None
        match verb:
            case "roll" if not book.naming:
                return book.turned_to(book.roller).with_region_rolled(self._chance)
            case "region" if book.naming and rest in REGIONS:
                return book.with_city_rolled(rest, self._chance)
            case "chart" if rest in GAME.charts:
                return book._replace(chart_name=rest)
            case "player" if seat is not None and (seat != book.turn or seat != book.roller):
                return book.turned_to(seat)
            case "name" if seat is not None:
                return book.renamed(seat, value)
            case "origin" | "destination" | "home" if seat is not None and value in ("", *_BOARD.cities):
                return book.with_city_set(seat, verb, value).turned_to(seat)
            case "join" if len(book.travellers) < MOST:
                return book.joined()
            case "leave" if seat is not None and len(book.travellers) > FEWEST:
                return book.without(seat)
            case "restart":
                return book.restarted()
        return book

    def frame(self) -> Frame:
        book, me = self._book, self._book.traveller
        drawn = {
            f"line-{index}": lines.railroad(_BOARD, index, None) for index in range(len(_BOARD.railroads))
        }
        drawn["stations"] = lines.stations(_BOARD)
        drawn["flags"] = flags(_BOARD, ((t.colour, t.last_city) for t in book.travellers if t.last_city))
        homes = (pieces.house(t.colour, city_at(_BOARD, t.home)) for t in book.travellers if t.home)
        drawn["homes"] = markup(*homes)
        drawn["names"] = lines.names(_BOARD)
        if _centimetres(me):
            drawn["ruler"] = pieces.ruler(_BOARD, me.origin, me.destination)
        dots = [_BOARD.cities[city].dot for city in (me.origin, me.destination) if city]
        return Frame(
            picture=Picture(_BOARD.box, drawn),
            status=figure(
                "Chart",
                book.chart_name.title(),
                "The destination chart in use. It can be changed here.",
                do="edit",
            ),
            standing=self._standing(),
            prompt=self._prompt(),
            buttons=self._buttons(),
            tabs=[Tab("Chart", self._chart, "The destination chart, for rolling your own dice.")],
            sheet=Sheet("Players and chart", self._settings()) if self._editing else None,
            focus=around(_BOARD, dots, margin=260) if dots else None,
        )

    def _standing(self) -> Html:
        travellers = self._book.travellers
        payoffs = [h("b", money(ruler_payoff(cm))) if cm else "" for cm in map(_centimetres, travellers)]
        columns = [
            Column("From", [each.origin for each in travellers], "Where this trip began."),
            Column("To", [each.destination for each in travellers], "The destination that was rolled."),
            Column("Payoff", payoffs, f"{money(ruler_payoff(1))} a centimetre, in a straight line."),
        ]
        seats = [_seat(each) for each in travellers]
        return h("div.trips", standings(seats, columns, self._book.turn, opens="Roll for this player next."))

    def _prompt(self) -> Html:
        book, me = self._book, self._book.traveller
        thrown = h("div.look-ups", map(looked_up, book.throws, book.rolled)) if book.throws else None
        if book.naming:
            regions = (choice(h("b", region), do=f"region {region}") for region in REGIONS)
            return join(
                heading(_seat(me), "rolled their own region: name any"), h("div.steps", regions), thrown
            )
        if cm := _centimetres(me):
            doing = f"is bound for {me.destination}"
            words = join(
                h("p.payoff", h("b", money(ruler_payoff(cm))), f" for {cm} cm from {me.origin}"),
                hint(_CAVEAT),
            )
        else:
            doing = f"is in {me.last_city}" if me.last_city else "needs a home city"
            words = hint("Tap a player, then roll. To type names or set a city yourself, open Players.")
        home = me.home and h("small", f"Home: {me.home}")
        return join(heading(_seat(me), doing, home), thrown, book.note and warning(book.note), words)

    def _buttons(self) -> Html:
        book, me = self._book, self._book.travellers[self._book.roller]
        label = f"Roll from {me.last_city}" if me.last_city else f"Roll {me.name}'s home"
        return join(
            button("Players", "edit", tip="Names, cities and the chart."),
            button(
                "Undo",
                "revert",
                tip="Take back the last roll or change.",
                why_not="" if self._earlier else "There is nothing to undo.",
            ),
            button(
                h("bdi", label),
                "roll",
                primary=True,
                key="Enter",
                why_not="Name a region first." if book.naming else "",
            ),
        )

    def _settings(self) -> Html:
        book = self._book
        alone = "Someone has to stay." if len(book.travellers) == FEWEST else ""
        full = f"There are {MOST} players at most." if len(book.travellers) == MOST else ""
        rows = (
            h(
                "div.traveller",
                emblem(traveller.colour),
                h(
                    "input",
                    value=traveller.name,
                    do=f"name {seat}",
                    maxlength=LONGEST_NAME,
                    aria_label="Name",
                ),
                button("Remove", f"leave {seat}", why_not=alone),
                _city_select("Home", f"home {seat}", traveller.home),
                _city_select("From", f"origin {seat}", traveller.origin),
                _city_select("To", f"destination {seat}", traveller.destination),
            )
            for seat, traveller in enumerate(book.travellers)
        )
        charts = ((name, f"{name.title()} destination chart") for name in GAME.charts)
        return h(
            "div.stack",
            _select("Destination chart", "chart", charts, book.chart_name),
            rows,
            h(
                "div.row",
                button("Add a player", "join", why_not=full),
                button("Clear the cities", "restart"),
                button("Done", "close", primary=True),
            ),
        )

    def _chart(self) -> Html:
        """The whole chart, for those who would rather roll their own dice."""
        chart = self._book.chart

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
