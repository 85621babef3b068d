"""Figures and phrases that the screen and the coach share."""

from roundhouse.core.html import Html, h
from roundhouse.core.words import listed, money
from roundhouse.games.baron import coverage
from roundhouse.games.baron.board import Board
from roundhouse.games.baron.state import State


def percent(share: float, places: int = 0) -> str:
    return f"{100 * share:.{places}f}%"


def roughly(dollars: float) -> str:
    """An average, to the nearest $100."""
    return money(100 * round(dollars / 100))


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
