"""What a set of railroads is good for: the destinations that it serves, and those that it locks up."""

from collections.abc import Collection, Mapping

from roundhouse.games.baron.rules.board import Board, kept_by_board
from roundhouse.games.baron.rules.edition import Rules


@kept_by_board(1)
def serving(board: Board) -> Mapping[str, tuple[int, ...]]:
    """The railroads of each city."""
    lines = list(enumerate(board.railroads))
    return {city: tuple(index for index, line in lines if city in line.cities) for city in board.cities}


@kept_by_board(1)
def _meetings(board: Board) -> tuple[frozenset[int], ...]:
    """For each railroad, those that it shares a dot with."""
    dots = [frozenset(railroad.dots) for railroad in board.railroads]
    return tuple(frozenset(i for i, other in enumerate(dots) if own & other) for own in dots)


def served(board: Board, lines: Collection[int]) -> list[str]:
    return list(dict.fromkeys(city for line in lines for city in board.railroads[line].cities))


def share(rules: Rules, lines: Collection[int]) -> float:
    """The chance that a destination is on one of these railroads, under the chart in use."""
    return sum(rules.chart.odds.get(city, 0) for city in served(rules.board, lines))


def share_added(rules: Rules, lines: Collection[int], railroad: int) -> float:
    by_city, held = serving(rules.board), set(lines)
    cities = rules.board.railroads[railroad].cities
    return sum([rules.chart.odds.get(city, 0) for city in cities if held.isdisjoint(by_city[city])])


def monopolies(board: Board, lines: Collection[int]) -> list[str]:
    """The cities that no other railroad reaches."""
    return sorted(
        city for city in served(board, lines) if all(line in lines for line in serving(board)[city])
    )


def monopolies_added(board: Board, lines: Collection[int], railroad: int) -> list[str]:
    return [city for city in monopolies(board, [*lines, railroad]) if railroad in serving(board)[city]]


def joins(board: Board, lines: Collection[int], railroad: int) -> bool:
    return not _meetings(board)[railroad].isdisjoint(lines)


def networks(board: Board, lines: Collection[int]) -> list[list[int]]:
    """These railroads, sorted into the sets that join up."""
    meetings, left, found = _meetings(board), set(lines), []
    while left:
        network = [min(left)]
        left.remove(network[0])
        for line in network:
            network += sorted(left & meetings[line])
            left -= meetings[line]
        found.append(network)
    return found
