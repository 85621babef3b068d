"""An edition: the board, the decks and every number of the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from roundhouse.core.cache import Cache
from roundhouse.core.data import read_toml
from roundhouse.core.errors import BadData
from roundhouse.games.europe.rules.board import GOODS, MOUNTAIN, PLAINS, USUAL_BOARD, WATER, Board
from roundhouse.games.europe.rules.cards import Decks

HIGHEST_LEVEL = 8  # the most that any edition's engines may reach: the computer players count runs no further


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Edition:
    version: int
    board: Board
    decks: Decks

    most_players: int
    rounds: int  # in a turn
    markers_to_end: Mapping[int, int]  # by the number of players
    idle_turns_to_end: int
    last_possible_turn: int

    starting_cash: tuple[int, ...]  # by seat
    income_track: tuple[int, ...]  # by score; any higher score earns the last
    bond_value: int
    bond_interest: int
    bond_penalty: int
    bid_step: int
    highest_bid: int

    most_tiles: int  # in one action
    most_tracks_in_a_hex: int
    tile_prices: Mapping[str, int]  # by terrain
    ridge_price: int
    tunnel_price: int  # of a mountain or a ridge, with a Tunnel Engineer
    engine_prices: Mapping[int, int]  # by level, from 2 up

    bag: Mapping[str, int]
    cubes_fewer_for_two: int  # on each city at set-up, with two players
    new_city_tiles: Mapping[str, int]
    urbanize_price: int
    growth_cubes: int

    barons_dealt: int
    cards_per_player: int  # turned up at set-up
    speed_record_links: int
    passenger_colours: int

    house_rules: tuple[str, ...] = ()  # those that it has been changed by, in words
    cache: Cache = field(default_factory=Cache, init=False)

    def __post_init__(self) -> None:
        if list(self.engine_prices) != list(range(2, min(self.best_engine, HIGHEST_LEVEL) + 1)):
            raise BadData(f"Engines need a price for each level from 2 up, to {HIGHEST_LEVEL} at most.")

    @property
    def best_engine(self) -> int:
        return len(self.engine_prices) + 1

    def income(self, points: int, bonds: int = 0) -> int:
        """What this score earns in a turn, less the interest on these bonds."""
        track = self.income_track
        return track[points if points < len(track) else -1] - bonds * self.bond_interest

    def bonds_needed(self, cash: int, price: int) -> int:
        """The fewest bonds that cover the price; no more may be issued."""
        return max(0, -((cash - price) // self.bond_value))


_RISING = (0, *range(3, 15), 15, 15, 16, 16, 17, 17, 18, 18, *[19] * 3, *[20] * 3, *[21] * 5, *[22] * 6)
_FALLING = (*(thousands for thousands in range(21, 9, -1) for _ in range(4)), 9)
_BOARD = Board(read_toml("roundhouse.games.europe", "board.toml"), USUAL_BOARD)

FIRST = Edition(
    version=1,
    board=_BOARD,
    decks=Decks.read(read_toml("roundhouse.games.europe", "cards.toml"), _BOARD),
    most_players=5,
    rounds=3,
    markers_to_end={2: 9, 3: 11, 4: 13, 5: 15},
    idle_turns_to_end=3,
    last_possible_turn=40,
    starting_cash=(0, 0, 0, 0, 0),
    income_track=tuple(1_000 * thousands for thousands in _RISING + _FALLING),
    bond_value=5_000,
    bond_interest=1_000,
    bond_penalty=1,
    bid_step=1_000,
    highest_bid=100_000,
    most_tiles=4,
    most_tracks_in_a_hex=2,
    tile_prices={PLAINS: 2_000, WATER: 3_000, MOUNTAIN: 4_000},
    ridge_price=4_000,
    tunnel_price=2_000,
    engine_prices={2: 5_000, 3: 10_000, 4: 10_000, 5: 15_000, 6: 15_000, 7: 20_000, 8: 20_000},
    bag=dict.fromkeys(GOODS, 25),
    cubes_fewer_for_two=1,
    new_city_tiles={"yellow": 3, "blue": 3, "black": 3, "purple": 3},
    urbanize_price=10_000,
    growth_cubes=2,
    barons_dealt=2,
    cards_per_player=2,
    speed_record_links=3,
    passenger_colours=4,
)
