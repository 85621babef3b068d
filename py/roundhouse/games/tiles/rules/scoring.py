"""Points: for a figure as it is placed, and for the landscape at the end."""

from typing import Literal, NamedTuple

from roundhouse.core.game import ScoreLine
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.edition import Edition
from roundhouse.games.tiles.rules.grid import Cell
from roundhouse.games.tiles.rules.objectives import Progress, progress_on
from roundhouse.games.tiles.rules.regions import Rectangle, cities, largest_rectangle, region_of_spot
from roundhouse.games.tiles.rules.state import Player, State
from roundhouse.games.tiles.rules.tiles import Face, spot_for

Row = Literal[
    "cars", "trains", "travellers", "animals", "cities", "rectangle", "objectives", "stars", "open_ends"
]


def figure_points(board: Board, figure: str, cell: Cell, edition: Edition) -> int:
    """1, plus 1 for each other of its kind in the same network or Pasture, up to the cap."""
    others = region_of_spot(board, spot_for(figure), cell).figures.count(figure)
    return min(1 + others, edition.most_for_a_figure)


class Tally(NamedTuple):
    """What one player would score if the game ended now."""

    player: Player
    cities: list[list[Cell]]
    rectangle: Rectangle
    open_ends: int
    objectives: dict[str, Progress]
    points: dict[Row, int]

    @property
    def total(self) -> int:
        return sum(self.points.values())

    @property
    def met(self) -> list[str]:
        return [key for key, progress in self.objectives.items() if progress.met]

    def note(self, row: Row) -> str:
        return text.row_notes(len(self.cities), self.rectangle[2:], self.met, self.open_ends).get(row, "")


def _survey(
    tiles: tuple[tuple[Cell, Face], ...], figures: tuple[tuple[tuple[Cell, str], str], ...], edition: Edition
) -> tuple[list[list[Cell]], Rectangle, int, dict[str, Progress]]:
    board = Board(dict(tiles), dict(figures))
    found, rectangle = cities(board, edition.city_towns), largest_rectangle(board)
    return found, rectangle, len(board.open_ends()), progress_on(board, edition)


def tally(player: Player, edition: Edition) -> Tally:
    board, (cars, trains, travellers, *animals) = player.board, player.points
    # A turn is tallied while it is arranged and again once it is played, and the last one many times.
    found, rectangle, open_ends, objectives = edition.cache.of(_survey, 8)(
        tuple(board.tiles.items()), tuple(board.figures.items()), edition
    )
    points: dict[Row, int] = {
        "cars": cars,
        "trains": trains,
        "travellers": travellers,
        "animals": sum(animals),
        "cities": edition.city_points * len(found),
        "rectangle": rectangle.area,
        "objectives": edition.objective_points * sum(each.met for each in objectives.values()),
        "stars": player.stars,
        "open_ends": -max(0, open_ends - edition.free_open_ends),
    }
    return Tally(player, found, rectangle, open_ends, objectives, points)


def rows(state: State, now: Tally) -> list[Row]:
    """Only those that this game's options give a meaning."""
    in_play = {"animals": state.countryside, "objectives": bool(state.objectives)}
    return [row for row in now.points if in_play.get(row, True)]


def sheet(state: State) -> list[ScoreLine]:
    tallies = [tally(player, state.edition) for player in state.players]
    return [
        ScoreLine(
            text.row_label(row),
            tuple(each.points[row] for each in tallies),
            tuple(each.note(row) for each in tallies),
            text.row_tip(row, state.edition),
        )
        for row in rows(state, tallies[0])
    ]


def ranking(state: State) -> list[tuple[int, int]]:
    """The score decides, and then the fewer open ends."""
    tallies = (tally(player, state.edition) for player in state.players)
    return [(each.total, -each.open_ends) for each in tallies]


def tie_break(state: State) -> str:
    keys = ranking(state)
    level = {key for key in keys if key[0] == max(keys)[0]}
    return text.TIE_BREAK if len(level) > 1 else ""
