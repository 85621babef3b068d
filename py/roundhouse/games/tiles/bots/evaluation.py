"""What a landscape is worth: the points that it has, and a guess at those that it promises."""

from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from roundhouse.games.tiles.bots.bitboard import EAST, Bitboard
from roundhouse.games.tiles.bots.objectives import ESTIMATES
from roundhouse.games.tiles.bots.weights import Weights
from roundhouse.games.tiles.rules.board import Needs, matching
from roundhouse.games.tiles.rules.challenges import HERDS, ORGANIC, PRAIRIES
from roundhouse.games.tiles.rules.edition import Edition
from roundhouse.games.tiles.rules.state import Hand, State
from roundhouse.games.tiles.rules.tiles import ANIMALS, ANY, PAWNS, TRAVELLER
from roundhouse.games.tiles.rules.tokens import pawns_in

NOTHING_LEFT = Hand((), (), (), may_lay_objective=False)


class Outlook(NamedTuple):
    """All that a landscape's worth depends on, besides the landscape."""

    edition: Edition
    weights: Weights
    future: float  # how much can still change after this round, from 1 down to 0
    pawns: tuple[str, ...]  # to be placed this round
    animals: tuple[str, ...]
    later_pawns: tuple[int, ...]  # of each kind, in the rounds to come
    challenge: str
    may_swap: bool  # whether there is a Star to spend


def outlook(view: State, weights: Weights, hand: Hand, seat: int, round_: int) -> Outlook:
    """For a landscape as it stands in this round, or at the end of the last."""
    edition, rounds_left = view.edition, view.edition.rounds - round_
    coming = list(pawns_in(view, round_ + 1)) if rounds_left else []
    if rounds_left >= edition.active_rounds:
        unseen = (view.tokens[round_:] + view.supply.tokens) * edition.active_rounds
        coming += [token.pawn for token in view.tokens[:round_][-1:] + unseen]
    later = tuple(coming.count(kind) for kind in PAWNS)
    future, may_swap = min(1.0, rounds_left / 4) ** 0.6, view.players[seat].stars > 0
    return Outlook(edition, weights, future, hand.pawns, hand.animals, later, view.challenge, may_swap)


_ENOUGH_ROOM = 8
_ALL_BUT_MET = 0.9
_TILES_SEEN = 4  # how many tiles a gap can wait for
_EACH_FURTHER = 0.8  # each further pinpoint is less likely to come
_BY_OUTLETS = (0, 0.65, 0.9, 1)  # how likely a network is to grow, by its open ends


class Network(NamedTuple):
    placed: int
    free: int
    outlets: int


class PawnPoints(NamedTuple):
    now: int
    later: int  # on the pinpoints that are there already
    growth: float  # what pinpoints yet to come could add to that
    one_more: int  # for an extra pawn now
    worst: int  # of this round's pawns
    is_open: bool


def pawn_points(networks: tuple[tuple[int, int, int], ...], now: int, later: int, cap: int) -> PawnPoints:
    """What the pawns of one kind would score, when the best network is filled first."""
    pawns = now + later + 1
    best_first = sorted(map(Network._make, networks), key=lambda n: -2 * n.placed - min(n.free, pawns))
    points = [min(n.placed + i + 1, cap) for n in best_first for i in range(n.free)]
    points = (points + [0] * pawns)[:pawns]
    growth = 0.0
    for placed, free, outlets in best_first[:2]:
        waiting = range(max(free, now), now + later)
        ahead = (min(placed + free + i + 1, cap) - points[at] for i, at in enumerate(waiting))
        gain = sum(max(0, each) * _EACH_FURTHER**i for i, each in enumerate(ahead))
        growth = max(growth, gain * _BY_OUTLETS[min(outlets, len(_BY_OUTLETS) - 1)])
    worst = points[now - 1] if now else cap
    is_open = bool(networks and max(networks)[2])
    return PawnPoints(sum(points[:now]), sum(points[now:-1]), growth, points[now], worst, is_open)


def networks(bitboard: Bitboard) -> Iterator[tuple[tuple[int, int, int], ...]]:
    """For each kind of pawn, the networks that have a pinpoint, as the fields of a `Network`."""
    ends = bitboard.open_ends
    for kind, pins, regions in zip(PAWNS, bitboard.spots, bitboard.regions, strict=False):
        placed = bitboard.figures[kind]
        free = pins ^ placed
        yield tuple(
            [
                ((each & placed).bit_count(), (each & free).bit_count(), (each & ends).bit_count())
                for each in regions
                if each & pins
            ]
        )


def pawn_prospects(bitboard: Bitboard, outlook: Outlook) -> float:
    future, weights = outlook.future, outlook.weights
    cap, scored = outlook.edition.most_for_a_figure, outlook.edition.cache.of(pawn_points, 16384)
    worth, best_extra, worst = 0.0, 0, cap
    for kind, own, later in zip(PAWNS, networks(bitboard), outlook.later_pawns, strict=True):
        points = scored(own, outlook.pawns.count(kind), later, cap)
        worth += points.now + weights.pinpoint * points.later + future * weights.extension * points.growth
        if later and own:
            worth += future * (weights.outlet * points.is_open - weights.network * (len(own) - 1))
        if points.one_more > best_extra:
            best_extra = points.one_more
        if points.worst < worst:
            worst = points.worst
    if outlook.may_swap and best_extra > worst + 1:
        worth += weights.swap * (best_extra - worst - 1)
    return worth + (best_extra if ANY in outlook.pawns else 0)


def animal_points(
    pastures: tuple[tuple[int, ...], ...], animals: tuple[str, ...], cap: int
) -> tuple[int, int, float]:
    """The points for this round's animals and for later ones in the Barns left, and the last herd's pull.

    A Pasture is given as its herd of each kind, and then its free Barns.
    """
    herds, waiting, now = [list(each) for each in pastures], [ANIMALS.index(kind) for kind in animals], 0
    while waiting and (roomy := [herd for herd in herds if herd[-1]]):
        herd, kind = max(
            ((herd, kind) for herd in roomy for kind in waiting),
            key=lambda pair: 2 * pair[0][pair[1]] + min(pair[0][-1], waiting.count(pair[1])),
        )
        herd[kind] += 1
        herd[-1] -= 1
        now += min(herd[kind], cap)
        waiting.remove(kind)
    later = sum(min(max(herd[:-1]) + 1 + n // 2, cap) for herd in herds for n in range(herd[-1]))
    first, second, third = (min(size, cap - 1) for size in sorted(herds[-1][:-1], reverse=True))
    return now, later, 2 * first + second + third / 2


def grazed(bitboard: Bitboard) -> list[int]:
    """The Pastures that have a Barn, the one with the most last."""
    barns = bitboard.barns
    return sorted(
        [each for each in bitboard.pastures if each & barns], key=lambda each: (each & barns).bit_count()
    )


def herds(bitboard: Bitboard, pastures: list[int]) -> tuple[tuple[int, ...], ...]:
    cows, sheep, pigs = map(bitboard.figures.__getitem__, ANIMALS)
    free = bitboard.barns & ~(cows | sheep | pigs)
    return tuple(
        (
            (each & cows).bit_count(),
            (each & sheep).bit_count(),
            (each & pigs).bit_count(),
            (each & free).bit_count(),
        )
        for each in pastures
    )


def animal_prospects(bitboard: Bitboard, outlook: Outlook) -> float:
    if not bitboard.barns:
        return 0
    future, edition, pastures = outlook.future, outlook.edition, grazed(bitboard)
    barns, weights, rim = bitboard.barns, outlook.weights, bitboard.rim()
    now, later, pull = edition.cache.of(animal_points, 4096)(
        herds(bitboard, pastures), outlook.animals, edition.most_for_a_figure
    )
    *others, main = pastures
    room = min((main & rim).bit_count(), _ENOUGH_ROOM)
    worth = now + future * (weights.barn * later + weights.grazing * room - weights.pasture * len(others))
    worth += future * weights.herd * pull * room / _ENOUGH_ROOM
    # Animals must be placed, so an empty Barn in the wrong place is nearly as bad as a full one.
    strays = 0.0
    if outlook.challenge == PRAIRIES:
        hope = weights.loose_stray * future**3 * room / _ENOUGH_ROOM
        strays = sum((each & barns).bit_count() * (1 - hope * bool(each & rim)) for each in others)
        worth += future * weights.grazing * room
    elif outlook.challenge == ORGANIC:
        strays = (barns & bitboard.grid.beside(bitboard.towns)).bit_count()
    elif outlook.challenge == HERDS:
        strays = (barns & barns >> EAST).bit_count() + (barns & barns >> bitboard.grid.south).bit_count()
    return worth - weights.stray * strays


def _objectives(bitboard: Bitboard, outlook: Outlook) -> float:
    weights, future, share = outlook.weights, outlook.future, 0.0
    edition = outlook.edition
    for key, here in bitboard.objectives:
        have, need, promised, can_grow = ESTIMATES[key](bitboard, here, edition.objective_needs[key], edition)
        if have >= need:
            share += 1
            continue
        # This round's figures can still keep a promise, even in the last round.
        kept = weights.promised * min(promised, need - have)
        at_hand = {"hills": len(outlook.animals), "stadium": outlook.pawns.count(TRAVELLER)}.get(key, 0)
        if weights.promised and have + min(promised, at_hand) >= need:
            share += _ALL_BUT_MET
        else:
            doubt = 0 if can_grow or have + promised >= need else weights.shut_in
            share += weights.objective * future * (1 - doubt) * (have + kept) / need
    return edition.objective_points * share


def _awkwardness(needs: Needs, edition: Edition) -> float:
    """The chance that none of the next few tiles fits a gap, times the sides that it would close."""
    box = edition.tiles.core
    misses = sum(not matching(tile, needs) for tile in box) / len(box)
    return misses**_TILES_SEEN * (len(needs) - needs.count(None) - 1)


def _towns(bitboard: Bitboard, outlook: Outlook) -> float:
    edition, weights, future, total = outlook.edition, outlook.weights, outlook.future, 0.0
    for group in bitboard.town_groups():
        if (towns := group.bit_count()) >= edition.city_towns:
            total += edition.city_points
        else:
            room = (bitboard.grid.beside(group) & ~bitboard.tiles).bit_count()
            cramped = 1 - _BY_OUTLETS[min(room, len(_BY_OUTLETS) - 1)]
            total += future * weights.town_pair * (towns - 0.7) * (1 - weights.shut_in * cramped)
    return total


def worth(bitboard: Bitboard, outlook: Outlook) -> float:
    edition, weights, future = outlook.edition, outlook.weights, outlook.future
    pairs = bitboard.tiles & bitboard.tiles >> EAST
    total = future * weights.square * (pairs & pairs >> bitboard.grid.south).bit_count()
    total -= future * weights.sprawl * (bitboard.rim().bit_count() // 3)
    total += (1 - future * (1 - weights.rectangle)) * bitboard.largest_rectangle()
    costly_ends = max(0, bitboard.open_ends.bit_count() - edition.free_open_ends)
    total -= (1 - future * (1 - weights.open_end)) * costly_ends
    if weights.nook and future:
        gaps = map(bitboard.board.needs, bitboard.grid.cells(bitboard.nooks()))
        total -= future * weights.nook * sum(map(edition.cache.of(_awkwardness), gaps, repeat(edition)))
    total += pawn_prospects(bitboard, outlook) + animal_prospects(bitboard, outlook)
    return total + _towns(bitboard, outlook) + _objectives(bitboard, outlook)
