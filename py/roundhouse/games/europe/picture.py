"""A position as a picture."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from roundhouse.core.html import Html, h
from roundhouse.core.screen import Picture
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import legend
from roundhouse.games.europe import cards
from roundhouse.games.europe.card_texts import text_of
from roundhouse.games.europe.pieces import mainlines, names, rails, towns
from roundhouse.games.europe.state import Link, State

_LETTERS = {cards.HOTEL: "H", cards.CAPITAL_CHARTER: "C", cards.CITY_CHARTER: "C"}


def _deeds(view: State, seats: Sequence[Seat]) -> dict[str, str]:
    """Tokens for the bounties on display, and for the cards that players hold at cities."""
    found: dict[str, list[tuple[tuple[str, str], str]]] = {}
    for card in map(view.decks.cards.__getitem__, view.display):
        if card.kind == cards.BOUNTY:
            found[card.city] = [((f"+{card.points}", ""), f"A {card.kind} of {card.points}. {text_of(card)}")]
    for seat, player in zip(seats, view.players, strict=True):
        for card in map(view.decks.cards.__getitem__, player.cards):
            if card.kind in _LETTERS:
                words = f"{seat.name}’s {card.kind}: “{text_of(card)}”"
                found.setdefault(card.city, []).append(((_LETTERS[card.kind], seat.colour), words))
    pieces: dict[str, str] = {}
    for city, deeds in found.items():
        tokens, meanings = zip(*deeds, strict=True)
        pieces[f"deeds {city}"] = legend(towns.deeds(view.board.cities[city], tokens), " ".join(meanings))
    return pieces


@lru_cache(maxsize=256)
def _owner_mark(link: Link, owner: Seat) -> str:
    where = f"link between {link.start} and {link.end}" if link.end else f"unfinished link from {link.start}"
    return h("g", Html(rails.owner_mark(link, owner.colour)), tip=f"{owner.name}’s {where}.")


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
        pieces[f"owner {link.path[:2]}"] = _owner_mark(link, seats[link.owner])
    pieces |= on_track
    for name, city in board.cities.items():
        ringed = tuple(colour for place, colour in marked if place == name)
        pieces[f"city {name}"] = towns.town(
            city, view.colours[name], view.cubes[name], empty=name in view.empty, marked=ringed
        )
    pieces["shields"] = mainlines.shields(board, claims)
    return Picture(board.box, pieces | _deeds(view, seats))
