"""A position as a picture."""

from collections.abc import Collection, Mapping, Sequence

from roundhouse.core.screen import Picture
from roundhouse.core.seats import Seat
from roundhouse.games.europe import cards
from roundhouse.games.europe.pieces import mainlines, names, rails, towns
from roundhouse.games.europe.state import Link, State

_LETTERS = {cards.HOTEL: "H", cards.CAPITAL_CHARTER: "C", cards.CITY_CHARTER: "C"}


def _deeds(view: State, seats: Sequence[Seat]) -> dict[str, tuple[tuple[str, str], ...]]:
    found: dict[str, tuple[tuple[str, str], ...]] = {}
    for card in map(view.decks.cards.__getitem__, view.display):
        if card.kind == cards.BOUNTY:
            found[card.city] = ((f"+{card.points}", ""),)
    for seat, player in zip(seats, view.players, strict=True):
        for card in map(view.decks.cards.__getitem__, player.cards):
            if card.kind in _LETTERS:
                found[card.city] = (*found.get(card.city, ()), (_LETTERS[card.kind], seat.colour))
    return found


def picture(
    view: State,
    seats: Sequence[Seat],
    *,
    marked: Collection[tuple[str, str]] = (),
    laying: Link | None = None,
    on_track: Mapping[str, str] = {},
) -> Picture:
    """`marked` cubes are ringed, `laying` is animated, and `on_track` goes between track and cities."""
    board = view.board
    claims = tuple(None if seat is None else seats[seat].colour for seat in view.mainlines)
    pieces = {"mainlines": mainlines.dotted(board, claims), "mainline table": mainlines.table(board, claims)}
    for name, box in names.layout(board, view.links).items():
        pieces[f"name {name}"] = names.label(name, view.colours[name], box)
    for link in view.links:
        pieces[f"link {link.path[:2]}"] = rails.link(link, seats[link.owner].colour, laying=link == laying)
    for link in view.links:
        pieces[f"owner {link.path[:2]}"] = rails.owner_mark(link, seats[link.owner].colour)
    pieces |= on_track
    for name, city in board.cities.items():
        ringed = tuple(colour for place, colour in marked if place == name)
        pieces[f"city {name}"] = towns.town(
            city, view.colours[name], view.cubes[name], empty=name in view.empty, marked=ringed
        )
    pieces["shields"] = mainlines.shields(board, claims)
    for name, holders in _deeds(view, seats).items():
        pieces[f"deeds {name}"] = towns.deeds(board.cities[name], holders)
    return Picture(board.box, pieces)
