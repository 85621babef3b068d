"""What a landscape is worth: the points that it has, and a guess at those that it promises."""

from functools import lru_cache
from typing import NamedTuple

from roundhouse.games.tiles.bots.sketch import EAST, Sketch
from roundhouse.games.tiles.challenges import HERDS, ORGANIC, PRAIRIES
from roundhouse.games.tiles.objectives import OBJECTIVES
from roundhouse.games.tiles.regions import CITY_TOWNS
from roundhouse.games.tiles.scoring import CITY_POINTS, FREE_OPEN_ENDS, MOST_FOR_A_FIGURE, OBJECTIVE_POINTS
from roundhouse.games.tiles.state import ANY, ROUNDS
from roundhouse.games.tiles.tiles import ANIMALS, PAWNS


class Weights(NamedTuple):
    """Points for things that are not points yet. Most fade to nothing as the last round nears."""

    square: float = 0.76  # each full 2 × 2 block, from which rectangles grow
    rectangle: float = 0.38  # the share of today's largest rectangle that counts in the first round
    open_end: float = 0.16  # the share of the penalty for open ends that counts in the first round
    town_pair: float = 1.75
    pinpoint: float = 1.4  # each point that a later pawn could score
    network: float = 0.39  # each other network that a kind of pawn is split over
    barn: float = 0.42  # each point that a later animal could score
    pasture: float = 0.64  # each other Pasture that the Barns are split over
    objective: float = 0.8  # the share of an Objective's points, times how near it is
    stray: float = 12.5  # each Barn that would break the mission
    loose_stray: float = 0.41  # the share of that which is forgiven while its Pasture may yet be joined up
    grazing: float = 0.33  # each half-side by which the best Pasture can grow, up to a few
    outlet: float = 1.4  # each kind of pawn whose best network can still grow
    sprawl: float = 0.08  # each side on the rim of the landscape
    early_turn: float = 0.25  # each place earlier in the next round's turn order


TUNED = Weights()


class Outlook(NamedTuple):
    """All that a landscape's worth depends on, besides the landscape."""

    weights: Weights
    round: int
    pawns: tuple[str, ...]  # to be placed this round
    animals: tuple[str, ...]
    later_pawns: tuple[int, ...]  # of each kind, in the rounds to come
    challenge: str


# How much can still change, after each round.
_FUTURE: list[float] = [min(1.0, (ROUNDS - round_) / 4) ** 0.6 for round_ in range(ROUNDS + 1)]
_ENOUGH_ROOM = 8


@lru_cache(maxsize=4096)
def _pawn_points(networks: tuple[tuple[int, int], ...], pawns: int) -> tuple[int, ...]:
    """What each of the next few pawns would score, when the best network is filled first.

    A network is given as its pawns and its free pinpoints.
    """
    best_first = sorted(networks, key=lambda each: -2 * each[0] - min(each[1], pawns))
    points = [min(placed + n + 1, MOST_FOR_A_FIGURE) for placed, free in best_first for n in range(free)]
    return (*points, *[0] * pawns)[:pawns]


def pawn_prospects(sketch: Sketch, outlook: Outlook) -> float:
    future = _FUTURE[outlook.round]
    worth, best_extra, weights = 0.0, 0, outlook.weights
    for layer, kind in enumerate(PAWNS):
        pins, placed = sketch.spots[layer], sketch.figures[kind]
        served = [network for network in sketch.regions[layer] if network & pins]
        networks = tuple(
            ((each & placed).bit_count(), (each & pins & ~placed).bit_count()) for each in served
        )
        now, later = outlook.pawns.count(kind), outlook.later_pawns[layer]
        points = _pawn_points(networks, now + later + 1)
        worth += sum(points[:now]) + weights.pinpoint * sum(points[now:-1])
        if later and served:
            best = served[networks.index(max(networks))]
            worth += future * weights.outlet * bool(best & sketch.open_ends)
            worth -= future * weights.network * (len(networks) - 1)
        best_extra = max(best_extra, points[now])
    return worth + (best_extra if ANY in outlook.pawns else 0)


@lru_cache(maxsize=4096)
def _animal_points(pastures: tuple[tuple[int, ...], ...], animals: tuple[str, ...]) -> tuple[int, int]:
    """The points for this round's animals, and for later ones in the Barns that are left.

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
    return now, later


def animal_prospects(sketch: Sketch, outlook: Outlook) -> float:
    if not sketch.barns:
        return 0
    future = _FUTURE[outlook.round]
    barns, weights, rim = sketch.barns, outlook.weights, sketch.rim()
    cows, sheep, pigs = (sketch.figures[kind] for kind in ANIMALS)
    free = barns & ~(cows | sheep | pigs)
    grazed = sorted(
        (each for each in sketch.pastures if each & barns), key=lambda each: (each & barns).bit_count()
    )
    herds = tuple(
        (
            (each & cows).bit_count(),
            (each & sheep).bit_count(),
            (each & pigs).bit_count(),
            (each & free).bit_count(),
        )
        for each in grazed
    )
    now, later = _animal_points(herds, outlook.animals)
    *others, main = grazed
    room = min((main & rim).bit_count(), _ENOUGH_ROOM)
    worth = now + future * (weights.barn * later + weights.grazing * room - weights.pasture * len(others))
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


def _objectives(sketch: Sketch, weights: Weights, future: float) -> float:
    share = 0.0
    for key, cell in sketch.objectives:
        progress = OBJECTIVES[key].progress(sketch.board, cell)
        share += 1 if progress.met else weights.objective * future * progress.have / progress.need
    return OBJECTIVE_POINTS * share


def worth(sketch: Sketch, outlook: Outlook) -> float:
    weights, future = outlook.weights, _FUTURE[outlook.round]
    pairs = sketch.tiles & sketch.tiles >> EAST
    total = future * weights.square * (pairs & pairs >> sketch.grid.south).bit_count()
    total -= future * weights.sprawl * (sketch.rim().bit_count() // 3)
    total += (1 - future * (1 - weights.rectangle)) * sketch.largest_rectangle()
    total -= (1 - future * (1 - weights.open_end)) * max(0, sketch.open_ends.bit_count() - FREE_OPEN_ENDS)
    for towns in sketch.town_groups():
        total += CITY_POINTS if towns >= CITY_TOWNS else future * weights.town_pair * (towns - 0.7)
    total += pawn_prospects(sketch, outlook)
    total += animal_prospects(sketch, outlook)
    return total + _objectives(sketch, weights, future)
