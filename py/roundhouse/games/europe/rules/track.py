"""Building track: where it may go, what it costs, and what finishing a link brings."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.games.europe import text
from roundhouse.games.europe.rules import bank, events, hexes, network
from roundhouse.games.europe.rules.actions import Build
from roundhouse.games.europe.rules.board import MOUNTAIN, Board, edge
from roundhouse.games.europe.rules.cards import CAPITAL_CHARTER, CITY_CHARTER, TUNNEL_ENGINEER, card_name
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.hexes import Hex
from roundhouse.games.europe.rules.state import Link, Source, State

BENDS = (0, 1, -1)


def build_along(board: Board, path: Iterable[Hex], *, tunnel: bool = False) -> Build:
    path = tuple(path)
    return Build(path, tuple(map(board.place_name, path)), path[-1] in board.city_at, tunnel)


def tile_price(edition: Edition, cell: Hex, *, tunnel: bool = False) -> int:
    terrain = edition.board.terrain[cell]
    return edition.tunnel_price if tunnel and terrain == MOUNTAIN else edition.tile_prices[terrain]


def ridge_price(edition: Edition, *, tunnel: bool = False) -> int:
    return edition.tunnel_price if tunnel else edition.ridge_price


def ridges_crossed(board: Board, path: Sequence[Hex]) -> int:
    """The ridge behind an open end was paid for when that tile was laid."""
    fresh = path if path[0] in board.city_at else path[1:]
    return sum(edge(*pair) in board.ridges for pair in pairwise(fresh))


def price(edition: Edition, path: Sequence[Hex], *, tunnel: bool = False) -> int:
    tiles = sum(tile_price(edition, cell, tunnel=tunnel) for cell in path[1:-1])
    return tiles + ridges_crossed(edition.board, path) * ridge_price(edition, tunnel=tunnel)


def open_end(state: State, path: Sequence[Hex]) -> Link | None:
    """The mover's unfinished link that this path carries on."""
    for link in state.links:
        if not link.end and link.owner == state.actor and link.path[-2:] == tuple(path[:2]):
            return link
    return None


def check_charter(state: State, city: str) -> None:
    if state.holder(card_name(CITY_CHARTER, city)) not in (None, state.actor):
        raise IllegalAction(text.CHARTERED.format(city))


def check_destination(state: State, start: str, end: str) -> None:
    if end == start:
        raise IllegalAction(text.SAME_CITY)
    check_charter(state, end)
    if any(there == end and link.owner == state.actor for there, link in state.lines.get(start, ())):
        raise IllegalAction(text.ALREADY_LINKED.format(start, end))


def why_not_between(state: State, start: str, end: str, *, begun: bool = False) -> str:
    """What forbids the mover a link between these cities, whatever its course; empty if nothing does."""
    try:
        if not begun:
            check_charter(state, start)
        check_destination(state, start, end)
    except IllegalAction as reason:
        return str(reason)
    return ""


def check_course(state: State, path: Sequence[Hex]) -> Link:
    """The link as it would be with this track laid, however many actions that took."""
    board, name, most_tracks = state.board, state.board.place_name, state.edition.most_tracks_in_a_hex
    if len(path) < 3:
        raise IllegalAction(text.NO_TILE)
    begun = open_end(state, path)
    start = begun.start if begun else board.city_at.get(path[0])
    if start is None:
        raise IllegalAction(text.BAD_START)
    if not begun:
        check_charter(state, start)
    heading, crossed = None, []
    for step, (cell, following) in enumerate(pairwise(path)):
        side = hexes.side_towards(cell, following)
        if following not in board.terrain:
            raise IllegalAction(text.OFF_BOARD.format(name(following)))
        if side is None:
            raise IllegalAction(text.NOT_TOUCHING.format(name(cell), name(following)))
        if heading is not None and (side - heading) % 6 not in (0, 1, 5):
            raise IllegalAction(text.TOO_SHARP.format(name(cell)))
        if step and cell in board.city_at:
            raise IllegalAction(text.PAST_A_CITY.format(name(cell)))
        if step and state.tracks.get(cell, 0) + path[1:step].count(cell) >= most_tracks:
            raise IllegalAction(text.hex_full(name(cell), most_tracks))
        between = edge(cell, following)
        if (between in state.sides and (step or not begun)) or between in crossed:
            raise IllegalAction(text.SIDE_USED.format(name(cell), name(following)))
        heading = side
        crossed.append(between)
    end = board.city_at.get(path[-1])
    if end:
        check_destination(state, start, end)
    return Link(state.actor, (*(begun.path[:-2] if begun else ()), *path), start, end)


def build(state: State, action: Build, log: list[Event]) -> None:
    seat, path, tiles = state.actor, action.path, len(action.path) - 2
    if tiles > state.edition.most_tiles:
        raise IllegalAction(text.TOO_MANY_TILES.format(most=state.edition.most_tiles, tiles=tiles))
    link, begun = check_course(state, path), open_end(state, path)
    if action.tunnel:
        cards = list(state.player.cards)
        if TUNNEL_ENGINEER not in cards:
            raise IllegalAction(text.NO_ENGINEER)
        cards.remove(TUNNEL_ENGINEER)
        state.change(seat, cards=tuple(cards))
    cost = price(state.edition, path, tunnel=action.tunnel)
    bonds = bank.pay(state, seat, cost)
    state.links = (*(other for other in state.links if other is not begun), link)
    _mark(state, link, path)
    state.last_busy_turn = state.turn
    log.append(events.Built(seat, link, path, action.tunnel, cost, bonds))
    if link.end:
        _pay_charters(state, (link.start, link.end), log)
        _claim_mainlines(state, log)


def _mark(state: State, link: Link, laid: Sequence[Hex]) -> None:
    state.sides |= {edge(*pair) for pair in pairwise(laid)}
    state.tracks = tracks = dict(state.tracks)
    for cell in laid[1:-1]:
        tracks[cell] = tracks.get(cell, 0) + 1
    if link.end:
        state.lines = lines = dict(state.lines)
        for here, there in (link.start, link.end), (link.end, link.start):
            lines[here] = (*lines.get(here, ()), (there, link))


def set_links(state: State, links: Iterable[Link]) -> None:
    """Make these the only links on the board."""
    state.links, state.sides, state.tracks, state.lines = tuple(links), frozenset(), {}, {}
    for link in state.links:
        _mark(state, link, link.path)


def remove_unfinished(state: State, log: list[Event]) -> None:
    lost = [link for link in state.links if not link.end]
    log += (events.LinkLost(link.owner, link) for link in lost)
    if lost:
        set_links(state, [link for link in state.links if link.end])


def _pay_charters(state: State, ends: tuple[str, str], log: list[Event]) -> None:
    for city in ends:
        name = card_name(CAPITAL_CHARTER, city)
        if (holder := state.holder(name)) is not None:
            card = state.decks.cards[name]
            bank.score(state, holder, card.points, Source.CHARTERS)
            log.append(events.CardScored(holder, city, card.points, card))


def _claim_mainlines(state: State, log: list[Event]) -> None:
    seat = state.actor
    for index, line in enumerate(state.board.mainlines):
        if state.mainlines[index] is None and network.joins(state, seat, *line.ends):
            state.mainlines = (*state.mainlines[:index], seat, *state.mainlines[index + 1 :])
            bank.score(state, seat, line.points, Source.MAINLINES)
            log.append(events.MainlineWon(seat, line.ends[1], line.points, line))


def legal(state: State) -> Iterator[Build]:
    """Every build, lazily: there are thousands."""
    for link in state.unfinished(state.actor):
        yield from legal_from(state, link.path[-2:])
    for city in state.board.cities.values():
        yield from legal_from(state, (city.at,))


def legal_from(state: State, start: tuple[Hex, ...]) -> Iterator[Build]:
    """The builds from a city's hex, or from the last two hexes of an unfinished link."""
    board = state.board
    tunnels = (False, True) if TUNNEL_ENGINEER in state.player.cards else (False,)

    def onward(path: tuple[Hex, ...], heading: int) -> Iterator[Build]:
        for bend in BENDS:
            side = (heading + bend) % 6
            longer = (*path, hexes.neighbour(path[-1], side))
            try:
                link = check_course(state, longer)
            except IllegalAction:
                continue
            yield from (build_along(board, longer, tunnel=tunnel) for tunnel in tunnels)
            if not link.end and len(longer) - 2 < state.edition.most_tiles:
                yield from onward(longer, side)

    for side in hexes.SIDES:
        first = (start[0], hexes.neighbour(start[0], side))
        if first[: len(start)] == start:
            yield from onward(first, side)
