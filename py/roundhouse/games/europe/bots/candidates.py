"""The links that are worth a computer player's thought: the cheapest between neighbouring cities."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from roundhouse.core.cache import Keyed
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.rules import hexes, track
from roundhouse.games.europe.rules.board import edge
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.state import State

ONE_BUILD = 10  # in units of effort, which counts both a link's actions and its price
_DOLLARS_PER_BUILD = 18_000
_FADING_WITH_EFFORT = 0.91
_FAR = 100 * ONE_BUILD
_LONGEST = 7  # tiles
_MOST_BRIDGES = 3  # from one city
_DETOUR = 1.25  # a two-action link is pointless if going by way of a third city costs under this much more


class Candidate(NamedTuple):
    start: str
    end: str
    course: routing.Course
    price: int
    actions: int
    sides: frozenset[int]


def candidate(edition: Edition, start: str, course: routing.Course) -> Candidate:
    sides = frozenset(map(edge, course, course[1:]))
    price, actions = track.price(edition, course), len(routing.stages(edition, course))
    return Candidate(start, edition.board.city_at[course[-1]], course, price, actions, sides)


def _worthwhile_links(view: State) -> list[Candidate]:
    board, bare = view.board, view.copy()
    track.set_links(bare, ())
    found: dict[tuple[str, str], Candidate] = {}
    for most_tiles in (view.edition.most_tiles, _LONGEST):
        short = dict(found) | {(end, start): link for (start, end), link in found.items()}
        for name, city in board.cities.items():
            for course in routing.courses(bare, [city.at], most_tiles=most_tiles):
                link = candidate(view.edition, name, course)
                if name > link.end or (name, link.end) in found:
                    continue
                by_way_of = (
                    short[name, via].price + short[via, link.end].price
                    for via in board.cities
                    if (name, via) in short and (via, link.end) in short
                )
                if all(price > link.price * _DETOUR for price in by_way_of):
                    found[name, link.end] = link
    return [*found.values(), *_bridges(bare, found.values())]


def _bridges(bare: State, links: Iterable[Candidate]) -> Iterator[Candidate]:
    """On a board of great distances, the links of a whole turn that join what shorter ones leave apart."""
    board, parts = bare.board, {name: frozenset([name]) for name in bare.board.cities}
    for link in links:
        parts |= dict.fromkeys(joined := parts[link.start] | parts[link.end], joined)
    most_tiles = bare.edition.rounds * bare.edition.most_tiles
    for name, city in board.cities.items():
        others = (
            other for other in board.cities.values() if name < other.name and other.name not in parts[name]
        )
        near = {other.at for other in others if hexes.distance(city.at, other.at) <= most_tiles + 1}
        courses = routing.courses(bare, [city.at], most_tiles=most_tiles) if near else ()
        for course in islice((course for course in courses if course[-1] in near), _MOST_BRIDGES):
            yield candidate(bare.edition, name, course)


def _surroundings(edition: Edition, link: Candidate) -> frozenset[int]:
    """Every side of every hex that a course of as many actions could use."""
    start, end, reach = link.course[0], link.course[-1], link.actions * edition.most_tiles + 1
    start_column, start_row = hexes.column_and_row(start)
    return frozenset(
        edge(cell, hexes.neighbour(cell, side))
        for row in range(start_row - reach, start_row + reach + 1)
        for column in range(max(0, start_column - reach), min(hexes.MOST_COLUMNS, start_column + reach + 1))
        if (cell := hexes.at(column, row)) in edition.board.terrain
        and hexes.distance(start, cell) + hexes.distance(cell, end) <= reach
        for side in hexes.SIDES
    )


def _way_round(ground: Keyed[tuple[State, Candidate]]) -> Candidate | None:
    view, link = ground.value
    most_tiles = link.actions * view.edition.most_tiles
    courses = routing.courses(view, link.course[:1], goal=link.course[-1], most_tiles=most_tiles)
    return next((candidate(view.edition, link.start, course) for course in courses), None)


class Atlas:
    """What is known of a board before anyone builds. Cities go by their numbers."""

    def __init__(self, view: State) -> None:
        self.names, self.cache = view.board.city_names, view.edition.cache
        self.number = number = {name: city for city, name in enumerate(self.names)}
        self.links = {(number[link.start], number[link.end]): link for link in _worthwhile_links(view)}
        self.mainlines = [(number[line.ends[0]], number[line.ends[1]]) for line in view.board.mainlines]
        cities = range(len(self.names))
        self.links_at = [[ends for ends in self.links if city in ends] for city in cities]
        self.efforts = efforts = [[0 if one == other else _FAR for other in cities] for one in cities]
        for (one, other), link in self.links.items():
            effort = link.actions * ONE_BUILD // 2 + link.price * ONE_BUILD // _DOLLARS_PER_BUILD
            efforts[one][other] = efforts[other][one] = effort
        for via in cities:
            for one, row in enumerate(efforts):
                if row[via] < _FAR:
                    efforts[one] = list(map(min, row, map(row[via].__add__, efforts[via])))
        self.nearness = [[_FADING_WITH_EFFORT**effort for effort in row] for row in efforts]


def _new_atlas(position: Keyed[State]) -> Atlas:
    return Atlas(position.value)


def atlas(view: State) -> Atlas:
    return view.edition.cache.of(_new_atlas)(Keyed(None, view))


def as_buildable(view: State, link: Candidate) -> Candidate | None:
    """The link as the mover could build it now, going round any track that is in its way."""
    if track.why_not_between(view, link.start, link.end):
        return None
    if view.sides.isdisjoint(link.sides) and all(
        view.tracks.get(cell, 0) < view.edition.most_tracks_in_a_hex for cell in link.course
    ):
        return link
    cache = view.edition.cache
    nearby = view.sides & cache.of(_surroundings, 512)(view.edition, link)
    return cache.of(_way_round, 2048)(Keyed((link.course, nearby), (view, link)))
