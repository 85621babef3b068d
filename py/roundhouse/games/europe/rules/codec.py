"""Actions as bits, in terms of the board: a city, a side of a hex, a bend."""

from itertools import pairwise

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode, BadData
from roundhouse.games.europe.rules import hexes, track
from roundhouse.games.europe.rules.actions import (
    Action,
    Bid,
    Build,
    Deliver,
    Hop,
    Keep,
    Pass,
    Take,
    Upgrade,
    Urbanize,
)
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.cards import CITY_GROWTH, NEW_INDUSTRY
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import AUCTION, BARONS, Link, State

# A kind is written as its position here, so the list is only ever added to.
_KINDS = (Deliver, Build, Upgrade, Take, Urbanize, Pass)
_AUCTION_KINDS = (Pass, Bid)
_BENDS = (0, 1, 5)  # straight on, right, left
_BID_UNIT = 1_000
_MOST_TILES = 4


def check_fits(edition: Edition) -> None:
    if edition.bid_step % _BID_UNIT or edition.most_tiles > _MOST_TILES:
        raise BadData(
            f"A saved game holds bids in whole thousands, and {_MOST_TILES} tiles an action at most."
        )


def _lowest_bid(state: State) -> int:
    return max(state.bids) + _BID_UNIT


def _barons(state: State) -> tuple[str, ...]:
    """Of Barons dealt in private, only the place is written, which gives nothing away."""
    return state.player.offered if state.actor in state.dealt_in_private else state.decks.baron_names


def _side(cell: Hex, other: Hex) -> int:
    side = hexes.side_towards(cell, other)
    assert side is not None, "only legal actions are packed"
    return side


def _leaving_side(link: Link, city: str) -> int:
    return _side(*link.path[:2]) if link.start == city else _side(link.path[-1], link.path[-2])


def pack(state: State, action: Action, bits: BitWriter) -> None:
    def one_of(item: str, items: tuple[str, ...]) -> None:
        bits.below(items.index(item), len(items))

    cities = state.board.city_names
    if isinstance(action, Keep):
        return one_of(action.baron, _barons(state))
    bits.number((_AUCTION_KINDS if state.phase == AUCTION else _KINDS).index(type(action)))
    match action:
        case Bid(dollars, limit):
            bits.number((dollars - _lowest_bid(state)) // _BID_UNIT)
            bits.number(0 if limit is None else 1 + (limit - dollars) // _BID_UNIT)
        case Build():
            _pack_build(state, action, bits)
        case Urbanize(city, colour):
            one_of(city, cities)
            one_of(colour, GOODS)
        case Deliver(colour, here, hops):
            one_of(here, cities)
            one_of(colour, GOODS)
            for city, rival in hops:
                owner = state.actor if rival is None else rival
                link = next(link for there, link in state.lines[here] if (there, link.owner) == (city, owner))
                bits.below(_leaving_side(link, here), len(hexes.SIDES))
                here = city
        case Take(card, city, colour):
            one_of(card, state.decks.card_names)
            if city:
                one_of(city, cities)
            if colour:
                one_of(colour, GOODS)
    return None


def _pack_build(state: State, build: Build, bits: BitWriter) -> None:
    sides = [_side(cell, other) for cell, other in pairwise(build.path)]
    carried_on = track.open_end(state, build.path)
    # An unfinished link is known by the city and side where it began.
    first = carried_on.path if carried_on else build.path
    bits.flag(carried_on is not None)
    bits.below(state.board.city_names.index(state.board.city_at[first[0]]), len(state.board.cities))
    bits.below(_side(*first[:2]), len(hexes.SIDES))
    bits.below(len(sides) - 2, _MOST_TILES)
    for side, following in pairwise(sides):
        bits.below(_BENDS.index((following - side) % 6), len(_BENDS))
    bits.flag(build.tunnel)


def unpack(state: State, bits: BitReader) -> Action:
    def one_of(items: tuple[str, ...]) -> str:
        return items[bits.below(len(items))]

    cities = state.board.city_names
    if state.phase == BARONS:
        return Keep(one_of(_barons(state)))
    kinds = _AUCTION_KINDS if state.phase == AUCTION else _KINDS
    index = bits.number()
    if index >= len(kinds):
        raise BadCode("It is a kind of move that this release does not know.")
    kind = kinds[index]
    if kind is Deliver:
        origin = one_of(cities)
        return _unpack_delivery(state, origin, one_of(GOODS), bits)
    if kind is Build:
        return _unpack_build(state, bits)
    if kind is Bid:
        dollars = _lowest_bid(state) + _BID_UNIT * bits.number()
        raises = bits.number()
        return Bid(dollars, dollars + _BID_UNIT * (raises - 1) if raises else None)
    if kind is Urbanize:
        return Urbanize(one_of(cities), one_of(GOODS))
    if kind is Take:
        card = one_of(state.decks.card_names)
        city = one_of(cities) if card in (CITY_GROWTH, NEW_INDUSTRY) else ""
        return Take(card, city, one_of(GOODS) if card == NEW_INDUSTRY else "")
    return Upgrade() if kind is Upgrade else Pass()


def _unpack_delivery(state: State, origin: str, colour: str, bits: BitReader) -> Deliver:
    hops: list[Hop] = []
    here = origin
    while len(hops) < state.player.engine and not (hops and state.colours[here] == colour):
        side = bits.below(len(hexes.SIDES))
        for there, link in state.lines.get(here, ()):
            if _leaving_side(link, here) == side:
                hops.append(Hop(there, None if link.owner == state.actor else link.owner))
                here = there
                break
        else:
            raise BadCode(f"It leaves {here} by a side that has no link.")
    return Deliver(colour, origin, tuple(hops))


def _unpack_build(state: State, bits: BitReader) -> Build:
    board = state.board
    carries_on = bits.flag()
    city = board.cities[board.city_names[bits.below(len(board.cities))]]
    path = [city.at, hexes.neighbour(city.at, bits.below(len(hexes.SIDES)))]
    if carries_on:
        begun = [link for link in state.unfinished(state.actor) if list(link.path[:2]) == path]
        if not begun:
            raise BadCode(f"It carries on a link from {city.name} that was never begun.")
        path = list(begun[0].path[-2:])
    side = _side(*path)
    for _ in range(bits.below(_MOST_TILES) + 1):
        side = (side + _BENDS[bits.below(len(_BENDS))]) % 6
        path.append(hexes.neighbour(path[-1], side))
    return track.build_along(board, path, tunnel=bits.flag())
