"""Questions about one player's finished links."""

from roundhouse.games.europe.state import Link, State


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

    def onward(city: str, used: tuple[Link, ...]) -> int:
        return max(
            (
                onward(there, (*used, link))
                for there, link in state.lines[city]
                if link.owner == seat and link not in used
            ),
            default=len(used),
        )

    return max((onward(city, ()) for city in cities(state, seat)), default=0)
