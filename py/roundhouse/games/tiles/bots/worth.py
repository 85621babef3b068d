"""What a landscape is worth: the points that it has, and a guess at those that it promises."""

from functools import lru_cache
from typing import NamedTuple

from roundhouse.games.tiles.board import Needs, matching
from roundhouse.games.tiles.bots.hopes import HOPES
from roundhouse.games.tiles.bots.sketch import EAST, Sketch
from roundhouse.games.tiles.bots.weights import Weights
from roundhouse.games.tiles.challenges import HERDS, ORGANIC, PRAIRIES
from roundhouse.games.tiles.regions import CITY_TOWNS
from roundhouse.games.tiles.scoring import CITY_POINTS, FREE_OPEN_ENDS, MOST_FOR_A_FIGURE, OBJECTIVE_POINTS
from roundhouse.games.tiles.state import ANY, ROUNDS
from roundhouse.games.tiles.tiles import ANIMALS, PAWNS, TRAVELLER
from roundhouse.games.tiles.tileset import tile_set


class Outlook(NamedTuple):
    """All that a landscape's worth depends on, besides the landscape."""

    weights: Weights
    round: int
    pawns: tuple[str, ...]  # to be placed this round
    animals: tuple[str, ...]
    later_pawns: tuple[int, ...]  # of each kind, in the rounds to come
    challenge: str
    may_swap: bool  # whether there is a Star to spend


# How much can still change, after each round.
_FUTURE: list[float] = [min(1.0, (ROUNDS - round_) / 4) ** 0.6 for round_ in range(ROUNDS + 1)]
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


@lru_cache(maxsize=16384)
def _pawn_points(networks: tuple[tuple[int, int, int], ...], now: int, later: int) -> PawnPoints:
    """What the pawns of one kind would score, when the best network is filled first."""
    pawns = now + later + 1
    best_first = sorted(map(Network._make, networks), key=lambda n: -2 * n.placed - min(n.free, pawns))
    points = [min(n.placed + i + 1, MOST_FOR_A_FIGURE) for n in best_first for i in range(n.free)]
    points = (points + [0] * pawns)[:pawns]
    growth = 0.0
    for placed, free, outlets in best_first[:2]:
        waiting = range(max(free, now), now + later)
        ahead = (min(placed + free + i + 1, MOST_FOR_A_FIGURE) - points[at] for i, at in enumerate(waiting))
        gain = sum(max(0, each) * _EACH_FURTHER**i for i, each in enumerate(ahead))
        growth = max(growth, gain * _BY_OUTLETS[min(outlets, len(_BY_OUTLETS) - 1)])
    worst = points[now - 1] if now else MOST_FOR_A_FIGURE
    is_open = bool(networks and max(networks)[2])
    return PawnPoints(sum(points[:now]), sum(points[now:-1]), growth, points[now], worst, is_open)


def pawn_prospects(sketch: Sketch, outlook: Outlook) -> float:
    future, weights, ends = _FUTURE[outlook.round], outlook.weights, sketch.open_ends
    worth, best_extra, worst = 0.0, 0, MOST_FOR_A_FIGURE
    for kind, pins, regions, later in zip(
        PAWNS, sketch.spots, sketch.regions, outlook.later_pawns, strict=False
    ):
        placed = sketch.figures[kind]
        free = pins ^ placed
        networks = tuple(
            [
                ((each & placed).bit_count(), (each & free).bit_count(), (each & ends).bit_count())
                for each in regions
                if each & pins
            ]
        )
        points = _pawn_points(networks, outlook.pawns.count(kind), later)
        worth += points.now + weights.pinpoint * points.later + future * weights.extension * points.growth
        if later and networks:
            worth += future * (weights.outlet * points.is_open - weights.network * (len(networks) - 1))
        if points.one_more > best_extra:
            best_extra = points.one_more
        if points.worst < worst:
            worst = points.worst
    if outlook.may_swap and best_extra > worst + 1:
        worth += weights.swap * (best_extra - worst - 1)
    return worth + (best_extra if ANY in outlook.pawns else 0)


@lru_cache(maxsize=4096)
def _animal_points(pastures: tuple[tuple[int, ...], ...], animals: tuple[str, ...]) -> tuple[int, int, float]:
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
        now += min(herd[kind], MOST_FOR_A_FIGURE)
        waiting.remove(kind)
    later = sum(
        min(max(herd[:-1]) + 1 + n // 2, MOST_FOR_A_FIGURE) for herd in herds for n in range(herd[-1])
    )
    first, second, third = (min(size, MOST_FOR_A_FIGURE - 1) for size in sorted(herds[-1][:-1], reverse=True))
    return now, later, 2 * first + second + third / 2


def animal_prospects(sketch: Sketch, outlook: Outlook) -> float:
    if not sketch.barns:
        return 0
    future = _FUTURE[outlook.round]
    barns, weights, rim = sketch.barns, outlook.weights, sketch.rim()
    cows, sheep, pigs = map(sketch.figures.__getitem__, ANIMALS)
    free = barns & ~(cows | sheep | pigs)
    grazed = [each for each in sketch.pastures if each & barns]
    grazed.sort(key=lambda each: (each & barns).bit_count())
    herds = tuple(
        (
            (each & cows).bit_count(),
            (each & sheep).bit_count(),
            (each & pigs).bit_count(),
            (each & free).bit_count(),
        )
        for each in grazed
    )
    now, later, pull = _animal_points(herds, outlook.animals)
    *others, main = grazed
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
        strays = (barns & sketch.grid.beside(sketch.towns)).bit_count()
    elif outlook.challenge == HERDS:
        strays = (barns & barns >> EAST).bit_count() + (barns & barns >> sketch.grid.south).bit_count()
    return worth - weights.stray * strays


def _objectives(sketch: Sketch, outlook: Outlook) -> float:
    weights, future, share = outlook.weights, _FUTURE[outlook.round], 0.0
    for key, here in sketch.objectives:
        have, need, promised, can_grow = HOPES[key](sketch, here)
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
    return OBJECTIVE_POINTS * share


@lru_cache(maxsize=4096)
def _awkwardness(needs: Needs) -> float:
    """The chance that none of the next few tiles fits a gap, times the sides that it would close."""
    box = tile_set().core
    misses = sum(not matching(tile, needs) for tile in box) / len(box)
    return misses**_TILES_SEEN * (len(needs) - needs.count(None) - 1)


def _towns(sketch: Sketch, weights: Weights, future: float) -> float:
    total = 0.0
    for group in sketch.town_groups():
        if (towns := group.bit_count()) >= CITY_TOWNS:
            total += CITY_POINTS
        else:
            room = (sketch.grid.beside(group) & ~sketch.tiles).bit_count()
            cramped = 1 - _BY_OUTLETS[min(room, len(_BY_OUTLETS) - 1)]
            total += future * weights.town_pair * (towns - 0.7) * (1 - weights.shut_in * cramped)
    return total


def worth(sketch: Sketch, outlook: Outlook) -> float:
    weights, future = outlook.weights, _FUTURE[outlook.round]
    pairs = sketch.tiles & sketch.tiles >> EAST
    total = future * weights.square * (pairs & pairs >> sketch.grid.south).bit_count()
    total -= future * weights.sprawl * (sketch.rim().bit_count() // 3)
    total += (1 - future * (1 - weights.rectangle)) * sketch.largest_rectangle()
    total -= (1 - future * (1 - weights.open_end)) * max(0, sketch.open_ends.bit_count() - FREE_OPEN_ENDS)
    if weights.nook and future:
        gaps = map(sketch.board.needs, sketch.grid.cells(sketch.nooks()))
        total -= future * weights.nook * sum(map(_awkwardness, gaps))
    total += pawn_prospects(sketch, outlook) + animal_prospects(sketch, outlook)
    return total + _towns(sketch, weights, future) + _objectives(sketch, outlook)
