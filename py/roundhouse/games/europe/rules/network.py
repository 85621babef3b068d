"""Questions about one player's finished links."""

from typing import NamedTuple

from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.state import State

_ENDS_OF_A_ROUTE = 2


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


class _Choice(NamedTuple):
    """Some links, as they look from the cities that have more links to come."""

    parts: frozenset[frozenset[str]] = frozenset()  # the cities that hang together
    odd: frozenset[str] = frozenset()  # those where an odd number of the links meet
    tips: int = 0  # how many such cities have been left behind

    def taking(self, ends: frozenset[str]) -> "_Choice":
        touched = {part for part in self.parts if part & ends}
        return _Choice(self.parts - touched | {ends.union(*touched)}, self.odd ^ ends, self.tips)


def longest_route(state: State, seat: int) -> int:
    """The most of the player's links that can be run one after another, none of them twice.

    Links make such a route if they hang together and an odd number of them meet at two cities at most.
    Trying every route in a close network takes minutes, so the links are taken or left from west to
    east, and of the choices that look alike at the cities still to be met, only the best is kept.
    """
    column = {name: hexes.column_and_row(city.at) for name, city in state.board.cities.items()}
    links = [frozenset((link.start, str(link.end))) for link in state.finished(seat)]
    links.sort(key=lambda ends: max(column[city] for city in ends))
    last_link = {city: ends for ends in links for city in ends}
    longest, choices = 0, {_Choice(): 0}
    for ends in links:
        passed = {city for city in ends if last_link[city] == ends}
        earlier, choices = choices, {}
        for choice, length in earlier.items():
            for (parts, odd, tips), taken in (choice, length), (choice.taking(ends), length + 1):
                if len(parts) == 1 and tips + len(odd) <= _ENDS_OF_A_ROUTE:
                    longest = max(longest, taken)
                kept = _Choice(
                    frozenset(part - passed for part in parts), odd - passed, tips + len(odd & passed)
                )
                if all(kept.parts) and kept.tips <= _ENDS_OF_A_ROUTE:
                    choices[kept] = max(taken, choices.get(kept, 0))
    return longest
