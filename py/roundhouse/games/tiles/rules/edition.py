"""An edition: the tiles and every number of the rules. A released one never changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from roundhouse.core.cache import Cache
from roundhouse.core.data import read_toml
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules import challenges
from roundhouse.games.tiles.rules.challenges import HERDS, ORGANIC, PRAIRIES, Challenge
from roundhouse.games.tiles.rules.grid import STEPS
from roundhouse.games.tiles.rules.tiles import ANY, PAWNS
from roundhouse.games.tiles.rules.tileset import TileSet, read_tiles


class Token(NamedTuple):
    pawn: str
    flag: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Edition:
    version: int
    tile_file: str
    core_tiles: int
    countryside_tiles: int
    rounds: int
    # By number of players: each column's tiles, and how many of them are Countryside tiles.
    columns: Mapping[int, tuple[tuple[int, int], ...]]
    tokens: tuple[Token, ...]
    active_rounds: int  # for how long a token gives a pawn
    starting_stars: int
    animals_of_a_kind: int
    most_for_a_figure: int
    city_towns: int
    city_points: int
    free_open_ends: int
    objectives_a_game: int
    objective_points: int
    objective_needs: Mapping[str, int]
    challenges: Mapping[str, Challenge]
    cache: Cache = field(default_factory=Cache, init=False)

    @cached_property
    def tiles(self) -> TileSet:
        data = read_toml("roundhouse.games.tiles", self.tile_file)
        return read_tiles(data, self.core_tiles, self.countryside_tiles)

    @property
    def city_hall_run(self) -> int:
        return self.objective_needs["city-hall"] // len(STEPS)

    def __repr__(self) -> str:
        return f"<edition {self.version}>"


FIRST = Edition(
    version=1,
    tile_file="tiles.toml",
    core_tiles=106,
    countryside_tiles=44,
    rounds=8,
    columns={
        1: ((2, 0), (2, 1), (3, 2)),
        2: ((2, 1), (3, 1), (3, 2), (4, 1)),
        3: ((2, 1), (3, 1), (3, 2), (4, 1)),
        4: ((2, 1), (2, 1), (3, 1), (3, 2), (4, 1)),
    },
    tokens=(*(Token(pawn, flag) for pawn in PAWNS for flag in (False, True)), Token(ANY)),
    active_rounds=2,
    starting_stars=1,
    animals_of_a_kind=13,
    most_for_a_figure=5,
    city_towns=3,
    city_points=5,
    free_open_ends=5,
    objectives_a_game=3,
    objective_points=5,
    objective_needs={
        "airport": 1,
        "central-station": 5,
        "city-hall": 8,
        "gas-station": 8,
        "metropolis": 5,
        "stadium": 3,
        "temple": 1,
        "windmill": 10,
        "vineyard": 5,
        "hills": 3,
    },
    challenges={
        PRAIRIES: Challenge(*text.PRAIRIES, challenges.outside_the_main_pasture, (45, 55, 65)),
        ORGANIC: Challenge(*text.ORGANIC, challenges.beside_a_town, (45, 55, 65)),
        HERDS: Challenge(*text.HERDS, challenges.beside_an_animal, (40, 50, 60)),
    },
)
