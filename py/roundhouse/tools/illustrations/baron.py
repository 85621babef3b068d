"""Rail Baron. Each position is set out on the board, and its moves are then played by the rules."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import count

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.drawing import INK, LIVERIES, PAPER
from roundhouse.core.events import Event
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html, h, join
from roundhouse.core.words import money
from roundhouse.games.baron.drawing import dice, marks, picture, pieces
from roundhouse.games.baron.rules.actions import Move
from roundhouse.games.baron.rules.board import Board, Path, railroad_coded
from roundhouse.games.baron.rules.charts import REGION_TABLE, Throw, die
from roundhouse.games.baron.rules.events import Paid
from roundhouse.games.baron.rules.state import BANK, Phase, Player, State
from roundhouse.tools.illustrations.plate import (
    BAD,
    GOOD,
    LIT,
    NOBODY,
    RULE,
    SOFT,
    WIDTH,
    Plate,
    Window,
    rectangle,
    stood,
    words,
)

_NAMES = ("Ann", "Bo", "Cy")
ANN, BO = range(2)
_HOMES = ("Portland OR", "Boston", "Miami")


@cache
def _backdrop() -> str:
    return games.definition("baron").art().backdrops()["backdrop"]


class _Game:
    """Three players, at the start of Ann's turn. `trips` has a seat's city and its destination."""

    def __init__(self, trips: Mapping[int, tuple[str, str | None]], owners: Mapping[str, int] = {}) -> None:
        match = roundhouse.new("baron", _NAMES, seed=1)
        self.game, self.seats = match.game, match.seats
        self.state: State = match.state
        board = self.state.rules.board
        self.board: Board = board
        players = []
        for seat, home in enumerate(_HOMES):
            city, destination = trips.get(seat, (home, None))
            players.append(
                Player(home, city, board.cities[city].dot, self.state.player.cash, destination=destination)
            )
        owned = tuple(owners.get(line.code, BANK) for line in board.railroads)
        self.state = replace(self.state, players=tuple(players), owners=owned)
        self.turn_of(ANN)

    def turn_of(self, seat: int) -> None:
        phase = Phase.ROLL if self.state.players[seat].destination else Phase.DESTINATION
        self.state = replace(self.state, turn=seat, phase=phase)

    def play(self, action: object) -> Sequence[Event]:
        self.state, events = self.game.apply(self.state, self.game.parse(self.state, str(action)))
        return events

    def bill_for(self, path: Path) -> Sequence[int]:
        return next(event.bill for event in self.play(Move(path)) if isinstance(event, Paid))

    def _roll(self, wanted: Callable[[Chance], bool]) -> None:
        self.state = replace(self.state, chance=next(seed for seed in count() if wanted(Chance(seed))))
        self.play("roll")

    def roll(self, *faces: int) -> None:
        self._roll(lambda chance: all(die(chance) == face for face in faces))

    def roll_for(self, city: str) -> None:
        chart, region = self.state.rules.chart, self.board.cities[city].region

        def wanted(chance: Chance) -> bool:
            first, second = Throw.rolled(chance), Throw.rolled(chance)
            return chart.region(first) == region and chart.look_up(region, second) == city

        self._roll(wanted)

    def way(self, *legs: tuple[str, str]) -> Path:
        """From the mover's pawn, along each railroad to a named dot."""
        whole: Path = ()
        for code, goal in legs:
            start = whole[-1].end if whole else self.state.player.dot
            found: dict[int, Path] = {start: ()}
            for dot in (waiting := [start]):
                for step in self.board.steps[dot]:
                    if step.railroad == railroad_coded(self.board, code) and step.end not in found:
                        found[step.end] = (*found[dot], step)
                        waiting.append(step.end)
            whole += next(path for dot, path in found.items() if self.board.dots[dot].name == goal)
        return whole

    def at(self, dot: int) -> Point:
        return self.board.dots[dot].at

    def between(self, path: Path, index: int) -> Point:
        (x, y), (far_x, far_y) = self.at(path[index].start), self.at(path[index].end)
        return (x + far_x) / 2, (y + far_y) / 2

    def show(self, plate: Plate, frame: Box, move: Path = (), under: str = "", ruler: str = "") -> Window:
        state = self.state
        over = {"used": marks.used(self.board, state.player.used)}
        if move:
            over["route"] = marks.route(state, self.seats, move, ())
        layers = picture.layers(state, self.seats, {"under": under}, over)
        if ruler:
            layers["names"] = ruler  # it would lie across them
        return plate.window(frame, layers.values(), _backdrop())

    def number(self, plate: Plate, window: Window, path: Path) -> None:
        for number, step in enumerate(path, 1):
            x, y = window(self.at(step.end))
            plate.add(h("circle", cx=round(x), cy=round(y), r=11, fill=INK, stroke=PAPER, stroke_width=2))
            plate.add(words(str(number), (x, y), PAPER, size=16))

    def dark(self, seat: int) -> str:
        return LIVERIES[self.seats[seat].colour].dark


def _dice(faces: Html, middle: Point) -> Html:
    """The dice that the table shows in a line of text, side by side."""
    drawn = re.findall(r"<svg.*?>(.*?)</svg>", faces.replace("<defs />", ""))
    left = middle[0] - 19 * (len(drawn) - 1)
    return join(stood(Html(face), (left + 38 * index, middle[1]), 1.1) for index, face in enumerate(drawn))


def destination() -> Plate:
    game, plate = _Game({ANN: ("Denver", None)}), Plate()
    game.roll_for("Houston")
    chart, throws = game.state.rules.chart, game.state.throws
    for index, (throw, table) in enumerate(zip(throws, (REGION_TABLE, chart.region(throws[0])), strict=True)):
        top = 150 * index
        plate.add(rectangle(Box(0, top, WIDTH, 28), INK))
        plate.add(
            words(
                ("First roll: the region", f"Second roll: a city in {table}")[index],
                (12, top + 14),
                PAPER,
                "start",
            )
        )
        plate.add(_dice(dice.looked_up(throw, ""), (66, top + 76)), words(str(throw), (66, top + 114)))
        for side, x in ((1, 218), (2, 336)):
            plate.add(words(Throw(side, 0, 0).column, (x, top + 46), SOFT, size=16))
        first = min(max(throw.total - 1, 2), 10)
        for row, total in enumerate(range(first, first + 3)):
            y = top + 74 + 28 * row
            plate.add(rectangle(Box(134, y - 14, 258, 1), RULE), words(str(total), (145, y), SOFT, size=16))
            for side, x in ((1, 218), (2, 336)):
                entry = Throw(side, 1, total - 1)
                hit = str(entry) == str(throw)
                plate.add(
                    hit and rectangle(Box(x - 58, y - 13, 116, 27), LIT, rx=6, stroke=BAD, stroke_width=2)
                )
                plate.add(words(chart.look_up(table, entry), (x, y), INK if hit else SOFT, size=16))
    plate.height = 300
    return plate


def payoff() -> Plate:
    trip = "Las Vegas", "Pueblo"
    game, plate = _Game({ANN: trip}), Plate()
    window = game.show(
        plate, Box(395, 880, 730, 380), ruler="".join(pieces.ruler(game.state.edition, *trip).values())
    )
    for city, at in zip(trip, ((56, 180), (356, 160)), strict=True):
        plate.note(city, at, window(picture.city_at(game.board, city), 0, 34))
    measure = f"{game.board.ruler_cm(*trip)} cm at {money(game.state.edition.dollars_per_cm)} each"
    plate.sum_up([(game.seats[ANN].colour, measure, money(game.state.rules.payoff(*trip)))])
    return plate


def move() -> Plate:
    game, plate = _Game({ANN: ("Phoenix", "Dallas")}), Plate()
    game.roll(1, 2)
    earlier = game.way(("SP", "Lordsburg"))
    game.play(Move(earlier))
    game.turn_of(ANN)
    game.roll(2, 3)
    path, faces = game.way(("SP", "Sierra-Blanca"), ("T&P", "Pecos")), game.state.dice
    window = game.show(plate, Box(540, 1200, 620, 440), path)
    game.play(Move(path))
    game.number(plate, window, path)
    plate.add(_dice(dice.dice(faces), (352, 160)))
    plate.note("Used on this trip:\nnot again", (84, 205), window(game.between(earlier, 1), -2, 8), BAD)
    plate.note("She changes railroad", (200, 264), window(game.at(path[2].end), -8, 10))
    return plate


def fees() -> Plate:
    game, plate = _Game({ANN: ("Dallas", "Miami")}, {"T&P": ANN, "IC": BO}), Plate()
    game.roll(4, 5)
    path = game.way(("T&P", "Shreveport"), ("IC", "Meridian"), ("GM&O", "Mobile"))
    window = game.show(plate, Box(1340, 1330, 700, 410), path)
    bill = game.bill_for(path)
    plate.note("Her own", (60, 170), window(game.between(path, 1), -4, 10), game.dark(ANN))
    plate.note("Bo’s", (228, 52), window(game.between(path, 5), 0, -11), game.dark(BO))
    plate.note("The bank’s", (342, 70), window(game.between(path, 7), 10, -6))
    rows = [
        (game.seats[ANN].colour, "T&P, her own", "free"),
        (game.seats[BO].colour, "IC, to Bo", money(bill[BO])),
        (NOBODY, "GM&O, to the bank", money(bill[BANK])),
    ]
    plate.sum_up(rows, ("Ann pays", money(sum(bill))))
    return plate


def established() -> Plate:
    game, plate = _Game({ANN: ("El Paso", "Shreveport"), BO: ("Oklahoma City", "Fort Worth")}), Plate()
    game.roll(1, 2)
    game.play(Move(game.way(("T&P", "Pecos"))))
    game.roll(3, 4)
    game.play(Move(game.way(("AT&SF", "Fort-Worth"))))
    game.play("buy T&P")
    game.turn_of(ANN)
    game.roll(1, 3)
    path = game.way(("T&P", "Ranger"))
    window = game.show(plate, Box(870, 1320, 640, 340), path)
    bill = game.bill_for(path)
    plate.note("Ann was on it\nalready", (75, 30), window(game.at(path[0].start), -8, -54), game.dark(ANN))
    plate.note(
        "Bo buys the T&P", (310, 190), window(game.at(game.state.players[BO].dot), 0, 42), game.dark(BO)
    )
    plate.sum_up([(game.seats[ANN].colour, "Ann pays Bo the old fee", money(bill[BO]))])
    return plate


def _declared(others: Mapping[int, tuple[str, str]]) -> _Game:
    game = _Game({ANN: ("Pocatello", None), **others})
    game.state.update(ANN, cash=game.state.rules.goal + 12_000)
    game.play("declare")
    game.roll_for("Reno")
    return game


def declaring() -> Plate:
    game, plate = _declared({}), Plate()
    run = marks.run_home(game.board, game.way(("UP", "Portland-OR")))
    window = game.show(plate, Box(170, 220, 720, 620), under=run)
    plate.note(
        "Home: she\nruns here", (215, 36), window(picture.city_at(game.board, "Portland OR"), 34, 0), GOOD
    )
    cash = money(game.state.players[ANN].cash)
    plate.note(
        f"Ann declares\nwith {cash}",
        (325, 100),
        window(picture.city_at(game.board, "Pocatello"), 0, -62),
        BAD,
    )
    plate.note("Alternate\ndestination", (70, 195), window(picture.city_at(game.board, "Reno"), 0, -60))
    return plate


def rover() -> Plate:
    game, plate = _declared({BO: ("Pocatello", "San Francisco")}), Plate()
    game.roll(2, 3)
    game.play(Move(game.way(("UP", "La-Grande"))))
    game.roll(1, 4)
    path, faces, before = game.way(("UP", "La-Grande")), game.state.dice, game.state.players
    window = game.show(plate, Box(170, 222, 630, 432), path)
    game.play(Move(path))
    game.number(plate, window, path)
    plate.add(_dice(dice.dice(faces), (195, 250)))
    plate.note("Bo reaches\nher dot", (90, 200), window(game.at(before[ANN].dot), -9, 9), BAD)
    prize = before[ANN].cash - game.state.players[ANN].cash
    plate.sum_up([(game.seats[BO].colour, "Bo takes from Ann", money(prize))])
    return plate


EXAMPLES = (destination, payoff, move, fees, established, declaring, rover)
