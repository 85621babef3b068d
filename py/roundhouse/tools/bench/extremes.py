"""Games that no one would play: as long, and as crowded with track, as the rules allow."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, product
from math import isqrt
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.match import Match
from roundhouse.games.baron.rules import actions as baron
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.rules import goods, hexes, track
from roundhouse.games.europe.rules.actions import Deliver, Pass
from roundhouse.games.europe.rules.board import GOODS, GREY, MOUNTAIN, PLAINS, WATER, City
from roundhouse.games.europe.rules.designs import choices, packing
from roundhouse.games.europe.rules.designs import design as limits
from roundhouse.games.europe.rules.designs.design import Design, ridge
from roundhouse.games.europe.rules.state import State


def _never_declaring(match: Match[Any, Any]) -> object:
    while match.state.player.destination == match.state.player.home:  # arriving there rich would win
        match.undo()
        match.redeal(len(match.steps))
    action = match.choose(games.bot("baron", "normal"))
    if isinstance(action, baron.Buy):  # or in time all but one would go bankrupt
        return baron.Pass()
    return baron.Roll() if isinstance(action, baron.Declare) else action


def _never_emptying(match: Match[Any, Any]) -> object:
    action = match.choose(games.bot("europe", "random"))
    is_last = isinstance(action, Deliver) and len(match.state.cubes[action.origin]) == 1
    return Pass() if is_last else action


# Railroad Tiles has a fixed number of rounds.
STALLING: dict[str, Callable[[Match[Any, Any]], object]] = {
    "europe": _never_emptying,
    "baron": _never_declaring,
}


def drawn_out(usual: Match[Any, Any]) -> Match[Any, Any]:
    """Ten times the length of the given game, or the most that the rules allow, by players who stall."""
    name = usual.game.about.name
    match = roundhouse.new(name, usual.names, usual.seed)
    while not match.over and len(match.steps) <= 10 * (len(usual.steps) - 1):
        match.play(STALLING[name](match))
    return match


def sealed(plain: Match[Any, Any]) -> Match[Any, Any]:
    """Its set-up with every seat a person's and sealed, played as `normal` would, for as long at most."""
    match, bot = plain.afresh(plain.seed, plain.names), games.bot(plain.game.about.name, "normal")
    for seat in range(len(match.seats)):
        match.seal(seat, f"{seat:032x}")
    while not match.over and len(match.steps) < len(plain.steps):
        match.play(match.choose(bot))
    return match


def dense_europe(seed: int) -> Match[Any, Any]:
    """Five players who build one of the shortest links that are left, again and again, until none is."""
    match, chance = roundhouse.new("europe", list("ABCDE"), seed), Chance(seed)
    board = match.state.board
    pairs = [
        (one, other)
        for one, other in combinations(board.cities.values(), 2)
        if hexes.distance(one.at, other.at) <= match.state.edition.most_tiles + 1
    ]
    pairs.sort(key=lambda pair: hexes.distance(pair[0].at, pair[1].at) + chance.below(3))
    while True:
        if match.state.phase != "actions":
            match.play(next(match.legal()))
            continue
        for one, other in pairs:
            course = next(
                routing.courses(
                    match.state, [one.at], goal=other.at, most_tiles=match.state.edition.most_tiles
                ),
                None,
            )
            try:
                match.play(track.build_along(board, course) if course else "")
                break
            except IllegalAction:
                continue
        else:
            return match


def busiest_cube(state: State) -> tuple[int, int, str, str]:
    """Of every player, city and colour, the one with most routes at level 8: (routes, seat, city, colour)."""
    found = []
    for seat, city, colour in product(state.order, state.lines, sorted(set(state.colours.values()))):
        view = state.copy()
        view.actor = seat
        view.change(seat, engine=state.edition.best_engine)
        found.append((sum(1 for _ in goods.routes(view, city, colour)), seat, city, colour))
    return max(found)


def largest_board(spacing: int) -> str:
    """The code of a board at every limit, whose cities stand in a block, this many hexes apart."""
    chance, side = Chance(spacing), isqrt(limits.MOST_CITIES)
    grid = [hexes.at(column, row) for row in range(limits.MOST_ROWS) for column in range(hexes.MOST_COLUMNS)]
    corner = (hexes.MOST_COLUMNS - side * spacing) // 2
    cities = [
        City(
            f"City {across}-{down} ".ljust(limits.LONGEST_NAME, "x"),
            hexes.at(corner + across * spacing + down % 2 * spacing // 2, corner + down * spacing),
            chance.choice([*GOODS, *[GREY] * len(GOODS)]),
            limits.MOST_CUBES,
        )
        for across, down in product(range(side), repeat=2)
    ]
    inner = [cell for cell in grid if min(hexes.column_and_row(cell)) > 0]
    plain = [card for kind, card in choices.CARDS.items() if kind not in choices.CITY_CARDS]
    placed = [
        replace(choices.CARDS[chance.choice(choices.CITY_CARDS)], city=city.name)
        for city in cities[len(plain) :]
    ]
    design = Design(
        name="The largest",
        columns=hexes.MOST_COLUMNS,
        rows=limits.MOST_ROWS,
        terrain={cell: chance.choice(PLAINS * 4 + WATER + MOUNTAIN) for cell in grid},
        ridges=frozenset(ridge(cell, hexes.neighbour(cell, 4)) for cell in inner if not chance.below(8)),
        cities=tuple(cities),
        mainlines=tuple(
            choices.mainline(cities[n], cities[-1 - 3 * n]) for n in range(limits.MOST_MAINLINES)
        ),
        cards=(*plain, *placed),
    )
    return packing.to_code(design)
