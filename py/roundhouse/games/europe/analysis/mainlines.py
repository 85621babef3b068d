"""What it would still take for a player to claim a mainline."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.analysis.routing import Course
from roundhouse.games.europe.rules import hexes, track
from roundhouse.games.europe.rules.board import Board, Mainline, edge
from roundhouse.games.europe.rules.cards import CITY_CHARTER, card_name
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import State

_NO_HEADING = -1  # in a city, where track may leave by any side


class Gap(NamedTuple):
    """The cheapest track that would join a mainline's ends, with no Tunnel Engineer."""

    dollars: int
    actions: int


def _as_mover(view: State, seat: int) -> State:
    moving = view.copy()
    moving.actor = seat
    return moving


def _joined_to(view: State, seat: int, city: str) -> list[str]:
    """The city, and all that the player's own links join it to."""
    reached = [city]
    for here in reached:
        for there, link in view.lines.get(here, ()):
            if link.owner == seat and there not in reached:
                reached.append(there)
    return reached


def _last_builds(view: State, seat: int, line: Mainline) -> Iterator[tuple[Course, str, str]]:
    """Where one action's track could start, its link's city, and a city near enough on the other side."""
    cities, reach = view.board.cities, view.edition.most_tiles + 1
    one, other = (_joined_to(view, seat, end) for end in line.ends)
    for start, goal in product(one, other):
        if hexes.distance(cities[start].at, cities[goal].at) <= reach:
            yield (cities[start].at,), start, goal
    for link in view.unfinished(seat):
        for goal in other if link.start in one else one if link.start in other else ():
            if hexes.distance(link.path[-2], cities[goal].at) <= reach:
                yield link.path[-2:], link.start, goal


def is_one_build_away(view: State, seat: int, line: Mainline) -> bool:
    for start, origin, goal in _last_builds(view, seat, line):
        moving, at = _as_mover(view, seat), view.board.cities[goal].at
        if not track.why_not_between(moving, origin, goal, begun=len(start) > 1) and any(
            routing.courses(moving, start, goal=at, most_tiles=view.edition.most_tiles)
        ):
            return True
    return False


def _exits(board: Board) -> dict[Hex, list[tuple[int, Hex, int]]]:
    """For each hex: each side that leads somewhere, the hex there, and the edge between."""
    beside = ((cell, [(side, hexes.neighbour(cell, side)) for side in hexes.SIDES]) for cell in board.terrain)
    return {
        cell: [(side, there, edge(cell, there)) for side, there in sides if there in board.terrain]
        for cell, sides in beside
    }


def _search(view: State, seat: int, start: str, goal: str, *, by_heading: bool) -> list[Course] | None:
    """The new courses of the cheapest chain, from the start's side. The player's own track is free.

    Without `by_heading`, a hex is entered once and may be left by any side. That is six times as quick,
    but where the short cut across a sharp bend is barred, it gives a course that cannot be built.
    """
    edition, board, sides, tracks = view.edition, view.board, view.sides, view.tracks
    exits, city_at, cities = board.cache.of(_exits)(board), board.city_at, board.cities
    barred = {
        city.at
        for name, city in cities.items()
        if view.holder(card_name(CITY_CHARTER, name)) not in (None, seat)
    }
    # Dollars, tiles, the hex, the heading, the course so far, and the courses before it.
    queue: list[tuple[int, int, Hex, int, Course, tuple[Course, ...]]] = []
    queue.append((0, 0, cities[start].at, _NO_HEADING, (), ()))
    seen: set[tuple[Hex, int]] = set()

    def enter(dollars: int, tiles: int, side: int, course: Course, done: tuple[Course, ...]) -> None:
        cell = course[-1]
        if cell in city_at:
            if cell not in barred:
                heappush(queue, (dollars, tiles, cell, _NO_HEADING, (), (*done, course)))
        elif tracks.get(cell, 0) < edition.most_tracks_in_a_hex:
            dollars += edition.tile_prices[board.terrain[cell]]
            heappush(queue, (dollars, tiles + 1, cell, side if by_heading else _NO_HEADING, course, done))

    while queue:
        dollars, tiles, cell, heading, course, done = heappop(queue)
        if (cell, heading) in seen:
            continue
        seen.add((cell, heading))
        if city := city_at.get(cell):
            if city == goal:
                return list(done)
            for joined in _joined_to(view, seat, city)[1:]:
                heappush(queue, (dollars, tiles, cities[joined].at, _NO_HEADING, (), done))
            for end in (link.path[-2:] for link in view.unfinished(seat) if link.start == city):
                enter(dollars, tiles, hexes.side_towards(*end) or 0, end, done)
            if cell in barred:
                continue
            course = (cell,)
        for side, there, between in exits[cell]:
            is_gentle = heading == _NO_HEADING or (side - heading) % 6 in (0, 1, 5)
            if is_gentle and between not in sides and (there, _NO_HEADING) not in seen:
                ridge = edition.ridge_price if between in board.ridges else 0
                enter(dollars + ridge, tiles, side, (*course, there), done)
    return None


def _bends_sharply(course: Course) -> bool:
    return any(hexes.distance(before, after) < 2 for before, after in zip(course, course[2:], strict=False))


def cheapest_chain(view: State, seat: int, start: str, goal: str) -> list[Course] | None:
    chain = _search(view, seat, start, goal, by_heading=False)
    if chain and any(map(_bends_sharply, chain)):
        return _search(view, seat, start, goal, by_heading=True)
    return chain


def gap(view: State, seat: int, line: Mainline) -> Gap | None:
    """None if the player is cut off."""
    # An unfinished link is only carried on away from its city, which may be on either side.
    directions = [line.ends, line.ends[::-1]] if view.unfinished(seat) else [line.ends]
    gaps = (
        Gap(
            sum(track.price(view.edition, course) for course in chain),
            sum(len(routing.stages(view.edition, course)) for course in chain),
        )
        for start, goal in directions
        if (chain := cheapest_chain(view, seat, start, goal)) is not None
    )
    return min(gaps, default=None)
