"""Figures and phrases that the screen and the coach share."""

from math import atan2, tau

from roundhouse.core.html import Html, h
from roundhouse.core.words import listed, money
from roundhouse.games.baron import coverage
from roundhouse.games.baron.board import Board
from roundhouse.games.baron.state import State

_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def percent(share: float, places: int = 0) -> str:
    return f"{100 * share:.{places}f}%"


def roughly(dollars: float) -> str:
    """An average, to the nearest $100."""
    return money(100 * round(dollars / 100))


def turns_text(turns: float) -> str:
    figure = f"{round(turns, 1):g}"
    return f"{figure} turn{'s' * (figure != '1')}"


def bearing(board: Board, start: int, end: int) -> str:
    """The point of the compass from one dot to another."""
    (x, y), (to_x, to_y) = board.dots[start].at, board.dots[end].at
    return _COMPASS[round(atan2(to_x - x, y - to_y) / tau * len(_COMPASS)) % len(_COMPASS)]


def fee_text(dollars: int) -> str:
    return f"pay {money(dollars)}" if dollars else "no fees"


def place_name(board: Board, dot: int) -> str:
    return " / ".join(board.dots[dot].cities) or board.dots[dot].name.replace("-", " ")


def railroad_title(board: Board, index: int) -> Html:
    railroad = board.railroads[index]
    return h("span.railroad", h("b", railroad.code), " ", railroad.name)


def gains(view: State, seat: int, railroad: int) -> str:
    """What a railroad would add to a player's others."""
    board, own = view.rules.board, view.railroads_of(seat)
    added = coverage.share_added(view.rules, own, railroad)
    parts = [f"Adds {percent(added, 1)} of destinations." if added else "Adds no destination."]
    if cities := coverage.monopolies_added(board, own, railroad):
        parts.append(f"Monopoly of {listed(cities)}.")
    if own and not coverage.joins(board, own, railroad):
        parts.append("Meets none of your lines.")
    return " ".join(parts)
