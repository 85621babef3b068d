"""A position as a picture."""

from collections.abc import Callable, Mapping, Sequence

from roundhouse.core.html import Html, h
from roundhouse.core.intents import Intent
from roundhouse.core.screen import Picture
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import legend
from roundhouse.games.europe import text
from roundhouse.games.europe.drawing import layout, mainlines, names, rails, towns
from roundhouse.games.europe.rules import cards
from roundhouse.games.europe.rules.board import City
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import Link, State

_LETTERS = {cards.HOTEL: "H", cards.CAPITAL_CHARTER: "C", cards.CITY_CHARTER: "C"}


def _deeds(view: State, seats: Sequence[Seat]) -> dict[str, str]:
    """Tokens for the bounties on display, and for the cards that players hold at cities."""
    found: dict[str, list[tuple[tuple[str, str], str]]] = {}
    for card in map(view.decks.cards.__getitem__, view.display):
        if card.kind == cards.BOUNTY:
            found[card.city] = [
                (
                    (f"+{card.points}", ""),
                    f"A {card.kind} of {card.points}. {text.card_effect(view.edition, card)}",
                )
            ]
    for seat, player in zip(seats, view.players, strict=True):
        for card in map(view.decks.cards.__getitem__, player.cards):
            if card.kind in _LETTERS:
                words = f"{seat.name}’s {card.kind}: “{text.card_effect(view.edition, card)}”"
                found.setdefault(card.city, []).append(((_LETTERS[card.kind], seat.colour), words))
    drawn, cities = view.board.cache.of(_tokens), view.board.cities
    return {f"deeds {city}": drawn(cities[city], tuple(deeds)) for city, deeds in found.items()}


def _tokens(city: City, deeds: tuple[tuple[tuple[str, str], str], ...]) -> str:
    tokens, meanings = zip(*deeds, strict=True)
    return legend(towns.deeds(city, tokens), " ".join(meanings))


def _owner_mark(link: Link, owner: Seat) -> str:
    where = f"link between {link.start} and {link.end}" if link.end else f"unfinished link from {link.start}"
    return h("g", Html(rails.owner_mark(link, owner.colour)), tip=f"{owner.name}’s {where}.")


def picture(
    view: State,
    seats: Sequence[Seat],
    *,
    laying: Link | None = None,
    planned: tuple[Hex, ...] = (),
    on_track: Mapping[str, str] = {},
    mainline_tap: Callable[[int], Intent] | None = None,
) -> Picture:
    """`laying` is animated, names keep clear of `planned`, and `on_track` goes between track and cities."""
    board, cached = view.board, view.board.cache.of
    label, track, owner, town = (
        cached(names.label),
        cached(rails.link),
        cached(_owner_mark),
        cached(towns.town),
    )
    claims = tuple(None if seat is None else seats[seat].colour for seat in view.mainlines)
    pieces = {
        "mainlines": cached(mainlines.dotted, 8)(board, claims),
        "mainline table": cached(mainlines.table, 8)(board, claims, mainline_tap),
    }
    paths = tuple(link.path for link in view.links) + ((planned,) if planned else ())
    for name, box in cached(names.layout, 8)(board, paths).items():
        pieces[f"name {name}"] = label(name, view.colours[name], box)
    for link in view.links:
        pieces[f"link {link.path[:2]}"] = track(link, seats[link.owner].colour, laying=link == laying)
    for link in view.links:
        pieces[f"owner {link.path[:2]}"] = owner(link, seats[link.owner])
    pieces |= on_track
    for name, city in board.cities.items():
        pieces[f"city {name}"] = town(city, view.colours[name], view.cubes[name], empty=name in view.empty)
    pieces["shields"] = cached(mainlines.shields, 8)(board, claims)
    return Picture(layout.of(board).box, pieces | _deeds(view, seats))
