"""The links that are worth a computer player's thought: the cheapest between neighbouring cities."""

from functools import lru_cache
from typing import NamedTuple

from roundhouse.games.europe import hexes, survey
from roundhouse.games.europe.board import Board, edge
from roundhouse.games.europe.rules import track
from roundhouse.games.europe.state import State

_LONGEST = 7  # tiles
_DETOUR = 1.25  # a two-action link is pointless if going by way of a third city costs under this much more


class Prospect(NamedTuple):
    start: str
    end: str
    course: survey.Course
    price: int
    actions: int
    sides: frozenset[int]


def prospect(board: Board, start: str, course: survey.Course) -> Prospect:
    sides = frozenset(map(edge, course, course[1:]))
    price, actions = track.price(board, course), len(survey.stages(course))
    return Prospect(start, board.city_at[course[-1]], course, price, actions, sides)


_on_empty_board: dict[Board, list[Prospect]] = {}


def _first_survey(view: State) -> list[Prospect]:
    board, bare = view.board, view.copy()
    track.set_links(bare, ())
    found: dict[tuple[str, str], Prospect] = {}
    for most_tiles in (track.MOST_TILES, _LONGEST):
        short = dict(found) | {(end, start): link for (start, end), link in found.items()}
        for name, city in board.cities.items():
            for course in survey.courses(bare, [city.at], most_tiles=most_tiles):
                link = prospect(board, name, course)
                if name > link.end or (name, link.end) in found:
                    continue
                by_way_of = (
                    short[name, via].price + short[via, link.end].price
                    for via in board.cities
                    if (name, via) in short and (via, link.end) in short
                )
                if all(price > link.price * _DETOUR for price in by_way_of):
                    found[name, link.end] = link
    return list(found.values())


class _Ground:
    """A position, equal to any other that has the same track near one prospect."""

    def __init__(self, view: State, link: Prospect) -> None:
        self.view, self.link = view, link
        nearby = _surroundings(view.board, link)
        self.key = (view.board, link.course, view.sides & nearby)

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Ground) and self.key == other.key


@lru_cache(maxsize=512)
def _surroundings(board: Board, link: Prospect) -> frozenset[int]:
    """Every side of every hex that a course of as many actions could use."""
    start, end, reach = link.course[0], link.course[-1], link.actions * track.MOST_TILES + 1
    return frozenset(
        edge(cell, hexes.neighbour(cell, side))
        for cell in board.terrain
        if hexes.distance(start, cell) + hexes.distance(cell, end) <= reach
        for side in hexes.SIDES
    )


@lru_cache(maxsize=2048)
def _way_round(ground: _Ground) -> Prospect | None:
    view, link = ground.view, ground.link
    most_tiles = link.actions * track.MOST_TILES
    courses = survey.courses(view, link.course[:1], goal=link.course[-1], most_tiles=most_tiles)
    return next((prospect(view.board, link.start, course) for course in courses), None)


def open_to_mover(view: State) -> list[Prospect]:
    if view.board not in _on_empty_board:
        _on_empty_board[view.board] = _first_survey(view)
    result = []
    for link in _on_empty_board[view.board]:
        if track.why_not_between(view, link.start, link.end):
            continue
        if view.sides.isdisjoint(link.sides) and all(
            view.tracks.get(cell, 0) < track.MOST_TRACKS_IN_A_HEX for cell in link.course
        ):
            result.append(link)
        elif other := _way_round(_Ground(view, link)):
            result.append(other)
    return result
