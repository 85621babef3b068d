"""Finding the cheapest legal course for a link, and cutting it into actions."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush

from roundhouse.games.europe.rules import hexes, track
from roundhouse.games.europe.rules.actions import Build
from roundhouse.games.europe.rules.board import CITY, edge
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import State

Course = tuple[Hex, ...]
"""A city or an open end, then every tile, then the city reached."""

# Among equally cheap courses, the one with fewest tiles, and then fewest bends. Prices are in
# thousands of dollars, so these two can never outweigh a real difference in price.
_PER_TILE = 20
_PER_BEND = 1
ANY_LENGTH = 99


def courses(
    state: State,
    start: Sequence[Hex],
    *,
    goal: Hex | None = None,
    through: Sequence[Hex] = (),
    avoid: Collection[Hex] = (),
    most_tiles: int = ANY_LENGTH,
    tunnel: bool = False,
) -> Iterator[Course]:
    """The cheapest course to each city, nearest first, passing the given hexes in their order.

    `start` is a city's hex alone, or the last two hexes of an unfinished link. With a goal, only
    that city is sought. Charters and links already owned are for the caller to check. With
    `tunnel`, the first action has a Tunnel Engineer.

    Only the best way into each side of a hex is followed. That keeps the search quick and every
    course legal, but it can miss a course that doubles back beside or across its own track.
    """
    edition, board, sides, tracks = state.edition, state.board, state.sides, state.tracks
    discounted = edition.most_tiles + 1 if tunnel else 0  # the longest path whose last tile is still cheap
    cheapest_tile = min(edition.tile_prices.values()) + _PER_TILE
    marks = [*through, *([] if goal is None else [goal])]
    beyond = [sum(map(hexes.distance, marks[i:], marks[i + 1 :])) for i in range(len(marks))]
    queue: list[tuple[int, int, Course, int, int]] = []

    def enter(path: Course, cost: int, heading: int, passed: int) -> None:
        cell = path[-1]
        terrain = board.terrain.get(cell)
        if terrain == CITY:
            if passed == len(through) and goal in (None, cell):
                heappush(queue, (cost, cost, path, heading, passed))
        elif (
            terrain
            and cell not in avoid
            and len(path) <= most_tiles + 1
            and tracks.get(cell, 0) + path[1:-1].count(cell) < edition.most_tracks_in_a_hex
        ):
            cost += track.tile_price(edition, cell, tunnel=len(path) <= discounted) + _PER_TILE
            passed += passed < len(through) and cell == through[passed]
            ahead = 0 if goal is None else hexes.distance(cell, marks[passed]) + beyond[passed] - 1
            heappush(queue, (cost + ahead * cheapest_tile, cost, path, heading, passed))

    def leave(path: Course, cost: int, side: int, passed: int) -> None:
        here = path[-1]
        there = hexes.neighbour(here, side)
        between = edge(here, there)
        if between not in sides and not (there in path and between in map(edge, path, path[1:])):
            ridge_price = edition.tunnel_price if len(path) <= discounted else edition.ridge_price
            enter((*path, there), cost + ridge_price * (between in board.ridges), side, passed)

    if len(start) == 1:
        for side in hexes.SIDES:
            leave((start[0],), 0, side, 0)
    else:
        enter(tuple(start), 0, hexes.side_towards(*start) or 0, 0)

    # Under a limit on tiles, a dearer way into a hex may still be the only one short enough,
    # and with a Tunnel Engineer a shorter way leaves more of the discount.
    limited = most_tiles < ANY_LENGTH or tunnel
    fewest_tiles: dict[tuple[Hex, int, int], int] = {}
    # A link never returns to the city that it began at.
    reached = {begun.path[0] if (begun := track.open_end(state, start)) else start[0]}
    while queue:
        _, cost, path, heading, passed = heappop(queue)
        cell = path[-1]
        if cell in board.city_at:
            if cell not in reached:
                reached.add(cell)
                yield path
                if goal is not None:
                    return
        elif len(path) < fewest_tiles.get((cell, heading, passed), ANY_LENGTH + 2):
            fewest_tiles[cell, heading, passed] = len(path) if limited else 0
            for bend in track.BENDS:
                leave(path, cost + _PER_BEND * abs(bend), (heading + bend) % 6, passed)


def origin(state: State, start: Sequence[Hex]) -> str:
    """The city that a link begun here, or carried on from here, starts at."""
    begun = track.open_end(state, start)
    return begun.start if begun else state.board.city_at[start[0]]


def allowed(state: State, start: Sequence[Hex], most_tiles: int = ANY_LENGTH) -> Iterator[Course]:
    """Those of `courses` that end at a city which the mover may join to this one."""
    city, city_at = origin(state, start), state.board.city_at
    for course in courses(state, start, most_tiles=most_tiles):
        if not track.why_not_between(state, city, city_at[course[-1]], begun=len(start) > 1):
            yield course


def completions(state: State, build: Build, most_tiles: int = ANY_LENGTH) -> Iterator[Course]:
    """The build's path, carried on to each city that it could reach with more tiles, cheapest first."""
    if build.finishes:
        yield build.path
        return
    after = state.copy()
    track.build(after, build, [])
    yield from (build.path + rest[2:] for rest in allowed(after, build.path[-2:], most_tiles))


def stages(edition: Edition, course: Course) -> list[Course]:
    """The course cut into the paths of successive build actions."""
    tiles = edition.most_tiles
    return [course[first : first + tiles + 2] for first in range(0, len(course) - 2, tiles)]


def joined(paths: Sequence[Course]) -> Course:
    """The paths of successive build actions as one."""
    return (*paths[0][:2], *(cell for path in paths for cell in path[2:]))


def onward(course: Course, end: Course) -> Course:
    """The rest of a course from an open end. It is empty unless that lies on it."""
    return next((course[first:] for first in range(len(course) - 2) if course[first : first + 2] == end), ())


def prices(edition: Edition, course: Course, *, tunnel: bool) -> list[int]:
    """For each action. A Tunnel Engineer serves for the first alone."""
    return [
        track.price(edition, stage, tunnel=tunnel and not i)
        for i, stage in enumerate(stages(edition, course))
    ]


def total(edition: Edition, course: Course, *, tunnel: bool = False) -> int:
    return sum(prices(edition, course, tunnel=tunnel))
