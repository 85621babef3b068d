"""The three solo Challenges: a mission to keep, and the scores that earn stars."""

from collections.abc import Callable
from typing import NamedTuple

from roundhouse.games.tiles.board import Board
from roundhouse.games.tiles.compass import Cell, beside
from roundhouse.games.tiles.regions import pastures
from roundhouse.games.tiles.tiles import ANIMALS, BARN


def _outside_the_main_pasture(board: Board) -> list[Cell]:
    main = max(pastures(board), key=lambda pasture: len(pasture.figures), default=None)
    together = main.spots if main else []
    return [cell for cell in board.animals() if cell not in together]


def _beside_a_town(board: Board) -> list[Cell]:
    towns = [cell for cell, lying in board.tiles.items() if lying.tile.design.town]
    return [cell for cell in board.animals() if any(other in towns for other in beside(cell))]


def _beside_an_animal(board: Board) -> list[Cell]:
    return [cell for cell in board.animals() if any((other, BARN) in board.figures for other in beside(cell))]


class Challenge(NamedTuple):
    title: str
    mission: str
    thresholds: tuple[int, int, int]
    strays: Callable[[Board], list[Cell]]  # the animals that break the mission
    fault: str  # what is wrong with them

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


PRAIRIES, ORGANIC, HERDS = "prairies", "organic", "herds"
CHALLENGES = {
    PRAIRIES: Challenge(
        "The Great Prairies",
        "End with every animal in one Pasture.",
        (45, 55, 65),
        _outside_the_main_pasture,
        "in another Pasture",
    ),
    ORGANIC: Challenge(
        "Organic Farming",
        "Keep every animal off the tiles that share a side with a Town.",
        (45, 55, 65),
        _beside_a_town,
        "beside a Town",
    ),
    HERDS: Challenge(
        "Isolated Herds",
        "Never have animals on two tiles that share a side.",
        (40, 50, 60),
        _beside_an_animal,
        "side by side",
    ),
}
