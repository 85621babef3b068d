"""Questions about one player's finished links."""

from heapq import nlargest

from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.state import State

_ENDS_OF_A_ROUTE = 2
_MOST_CHOICES = 60_000  # for one route, on a player's own board. It decides scores, so never changes.

_Choice = tuple[frozenset[int], int, int]
"""Some links, as they look from the cities that have more links to come: the sets of cities that hang
together, the set where an odd number of the links meet, and how many such cities have been left behind.
A set of cities is the bits of an integer."""


def cities(state: State, seat: int) -> list[str]:
    """Those that the player's links reach."""
    return [city for city, lines in state.lines.items() if any(link.owner == seat for _, link in lines)]


def joins(state: State, seat: int, start: str, goal: str) -> bool:
    """Whether a chain of the player's own links runs from one city to the other."""
    reached = [start]
    for city in reached:
        for there, link in state.lines.get(city, ()):
            if link.owner == seat and there not in reached:
                reached.append(there)
    return goal in reached


def longest_route(state: State, seat: int) -> int:
    """The most of the player's links that can be run one after another, none of them twice."""
    board = state.board
    west_to_east = sorted(board.cities, key=lambda name: hexes.column_and_row(board.cities[name].at))
    bit = {name: 1 << place for place, name in enumerate(west_to_east)}
    links = tuple(sorted(bit[link.start] | bit[str(link.end)] for link in state.finished(seat)))
    most_kept = None if board.built_in_as or not links else _MOST_CHOICES // len(links)
    return board.cache.of(_longest_route, 16)(links, most_kept)


def _longest_route(links: tuple[int, ...], most_kept: int | None) -> int:
    """Links make a route if they hang together and an odd number of them meet at two cities at most.

    Trying every route in a close network takes minutes, so the links are taken or left from west to
    east, and of the choices that look alike at the cities still to be met, only the best is kept. A mesh
    that is wide as well as close has too many even of those, and then only the most promising are.
    """
    longest = 0
    choices: dict[_Choice, int] = {(frozenset(), 0, 0): 0}
    for place, ends in enumerate(links):
        to_come = odd_to_come = 0
        for later in links[place + 1 :]:
            to_come, odd_to_come = to_come | later, odd_to_come ^ later
        earlier, choices, passed = choices, {}, ends & ~to_come
        for choice, length in earlier.items():
            for (parts, odd, tips), taken in (choice, length), (_taking(choice, ends), length + 1):
                if taken > longest and len(parts) == 1 and tips + odd.bit_count() <= _ENDS_OF_A_ROUTE:
                    longest = taken
                open_parts = frozenset([part & to_come for part in parts]) if passed else parts
                all_tips = tips + (odd & passed).bit_count()
                kept = open_parts, odd & to_come, all_tips
                if all_tips <= _ENDS_OF_A_ROUTE and 0 not in open_parts and taken > choices.get(kept, -1):
                    choices[kept] = taken
        if most_kept and len(choices) > most_kept:
            choices = _most_promising(choices, odd_to_come, most_kept)
    return longest


def _taking(choice: _Choice, ends: int) -> _Choice:
    parts, odd, tips = choice
    apart = [part for part in parts if not part & ends]
    return frozenset([*apart, ends | sum(parts) - sum(apart)]), odd ^ ends, tips


def _most_promising(choices: dict[_Choice, int], odd_to_come: int, most: int) -> dict[_Choice, int]:
    """Every two cities that would be odd if all the rest were taken cost at least one of those links."""

    def promise(choice: _Choice) -> tuple[int, int]:
        parts, odd, tips = choice
        return 2 * choices[choice] - (odd ^ odd_to_come).bit_count() - tips, -len(parts)

    return {choice: choices[choice] for choice in nlargest(most, choices, key=promise)}
