"""The three solo Challenges: a mission to keep, and the scores that earn stars."""

from collections.abc import Callable
from typing import NamedTuple

from roundhouse.games.tiles.rules.board import Board
from roundhouse.games.tiles.rules.grid import Cell, beside
from roundhouse.games.tiles.rules.regions import pastures
from roundhouse.games.tiles.rules.tiles import ANIMALS, BARN

PRAIRIES, ORGANIC, HERDS = "prairies", "organic", "herds"


def outside_the_main_pasture(board: Board) -> list[Cell]:
    main = max(pastures(board), key=lambda pasture: len(pasture.figures), default=None)
    together = main.spots if main else []
    return [cell for cell in board.animals() if cell not in together]


def beside_a_town(board: Board) -> list[Cell]:
    towns = [cell for cell, lying in board.tiles.items() if lying.tile.design.town]
    return [cell for cell in board.animals() if any(other in towns for other in beside(cell))]


def beside_an_animal(board: Board) -> list[Cell]:
    return [cell for cell in board.animals() if any((other, BARN) in board.figures for other in beside(cell))]


class Challenge(NamedTuple):
    title: str
    mission: str
    fault: str  # what is wrong with the animals that break the mission
    strays: Callable[[Board], list[Cell]]  # those animals
    thresholds: tuple[int, int, int]

    def traps(self, board: Board) -> list[Cell]:
        """The free Barns where one more animal, of any kind, would go against the mission."""
        now = len(self.strays(board))
        return [
            cell
            for cell in board.free(BARN)
            if len(self.strays(board.with_figure(cell, BARN, ANIMALS[0]))) > now
        ]

    def stars(self, board: Board, score: int) -> int:
        return 0 if self.strays(board) else sum(score >= threshold for threshold in self.thresholds)
