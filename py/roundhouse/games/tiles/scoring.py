"""Points: for a figure as it is placed, and for the landscape at the end."""

from typing import NamedTuple

from roundhouse.core.game import ScoreLine
from roundhouse.core.words import count
from roundhouse.games.tiles.board import Board
from roundhouse.games.tiles.compass import Cell
from roundhouse.games.tiles.objectives import OBJECTIVES, Progress, progress_on
from roundhouse.games.tiles.regions import Rectangle, cities, largest_rectangle, region_of_spot
from roundhouse.games.tiles.state import Player, State
from roundhouse.games.tiles.tiles import PAWNS, spot_for

MOST_FOR_A_FIGURE = 5
CITY_POINTS = 5
OBJECTIVE_POINTS = 5
FREE_OPEN_ENDS = 5


def figure_points(board: Board, figure: str, cell: Cell) -> int:
    """1, plus 1 for each other of its kind in the same network or Pasture, up to the cap."""
    others = region_of_spot(board, spot_for(figure), cell).figures.count(figure)
    return min(1 + others, MOST_FOR_A_FIGURE)


class Tally(NamedTuple):
    """What one player would score if the game ended now."""

    player: Player
    cities: int
    rectangle: Rectangle
    open_ends: int
    objectives: dict[str, Progress]

    def lines(self) -> dict[str, tuple[int, str]]:
        """Points and a note, by the label of their row on the score sheet."""
        points, shape = self.player.points, self.rectangle
        met = [OBJECTIVES[key].title for key, progress in self.objectives.items() if progress.met]
        return {
            **{f"{pawn.title()}s": (points[i], "") for i, pawn in enumerate(PAWNS)},
            "Animals": (sum(points[len(PAWNS) :]), ""),
            "Cities": (
                CITY_POINTS * self.cities,
                count(self.cities, "City", "Cities") if self.cities else "",
            ),
            "Largest rectangle": (shape.area, f"{shape.width} × {shape.height}"),
            "Objectives": (OBJECTIVE_POINTS * len(met), ", ".join(met)),
            "Stars": (self.player.stars, ""),
            "Open ends": (-max(0, self.open_ends - FREE_OPEN_ENDS), f"{self.open_ends} open"),
        }

    def lines_in(self, state: State) -> dict[str, tuple[int, str]]:
        """Only the rows that this game's options give a meaning."""
        in_play = {"Animals": state.countryside, "Objectives": bool(state.objectives)}
        return {label: line for label, line in self.lines().items() if in_play.get(label, True)}

    @property
    def total(self) -> int:
        return sum(points for points, _ in self.lines().values())


def tally(player: Player) -> Tally:
    board = player.board
    ends = len(board.open_ends())
    return Tally(player, len(cities(board)), largest_rectangle(board), ends, progress_on(board))


def sheet(state: State) -> list[ScoreLine]:
    columns = [tally(player).lines_in(state) for player in state.players]
    return [
        ScoreLine(label, tuple(c[label][0] for c in columns), tuple(c[label][1] for c in columns))
        for label in columns[0]
    ]


def ranking(state: State) -> list[tuple[int, int]]:
    """The score decides, and then the fewer open ends."""
    return [(each.total, -each.open_ends) for each in map(tally, state.players)]


def tie_break(state: State) -> str:
    keys = ranking(state)
    level = {key for key in keys if key[0] == max(keys)[0]}
    return "The tie goes to the landscape with fewer open ends." if len(level) > 1 else ""
