"""The least that a link can cost, by the number of actions spent on it."""

from collections.abc import Mapping

from roundhouse.games.europe.rules import hexes, track
from roundhouse.games.europe.rules.board import CITY, edge
from roundhouse.games.europe.rules.state import State


def least_prices(state: State, origin: str, actions: int) -> Mapping[str, int]:
    """For each city that so many actions can reach, a price that no legal link to it undercuts.

    Every course is tried, a tile at a time. Its own track is not in its way, so a price may be too low.
    """
    edition, board = state.edition, state.board
    start = board.cities[origin].at
    prices: dict[str, int] = {}
    ways = {(start, side): 0 for side in hexes.SIDES}  # about to leave this hex by this side
    cheapest = dict(ways)
    for _ in range(actions * edition.most_tiles + 1):
        earlier, ways = ways, {}
        for (here, side), paid in earlier.items():
            there = hexes.neighbour(here, side)
            between, terrain = edge(here, there), board.terrain.get(there)
            if terrain is None or between in state.sides:
                continue
            price = paid + (edition.ridge_price if between in board.ridges else 0)
            if terrain == CITY:
                city = board.city_at[there]
                prices[city] = min(price, prices.get(city, price))
            elif state.tracks.get(there, 0) < edition.most_tracks_in_a_hex:
                price += edition.tile_prices[terrain]
                for bend in track.BENDS:
                    way = there, (side + bend) % 6
                    if price < cheapest.get(way, price + 1):
                        ways[way] = cheapest[way] = price
    prices.pop(origin, None)
    return prices
