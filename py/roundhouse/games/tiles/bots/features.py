"""A landscape as the model sees it. It starts from the evaluation's figure, and learns what that misses."""

from collections.abc import Iterator
from typing import NamedTuple

from roundhouse.core.model import Judge
from roundhouse.games.tiles.bots import evaluation
from roundhouse.games.tiles.bots.bitboard import EAST, Bitboard, bitboard_of
from roundhouse.games.tiles.bots.evaluation import NOTHING_LEFT, Outlook
from roundhouse.games.tiles.bots.objectives import ESTIMATES
from roundhouse.games.tiles.bots.weights import TUNED
from roundhouse.games.tiles.rules.board import Board, Needs, matching
from roundhouse.games.tiles.rules.edition import Edition
from roundhouse.games.tiles.rules.scoring import ranking
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import ANY, EMPTY, PAWNS, face
from roundhouse.games.tiles.rules.tokens import pawns_in

PARTS = 8  # the model counts in eighths of a point
MIDDLING = 4  # a place in the next round's order, from 0 for the first to 8 for the last
_GAPS = (1, 2, 4, 7)  # a rectangle is measured with up to so many tiles missing


class Setting(NamedTuple):
    """What the features take from beyond the landscape."""

    players: int
    countryside: bool
    rounds_left: int
    next_pawns: tuple[str, ...]
    flags: int  # the rounds still to come in which an Objective may be laid
    stars: int
    objectives: tuple[str, ...]  # the game's
    place: int = MIDDLING


def setting(view: State, seat: int, rounds_done: int) -> Setting:
    tokens = (*view.tokens[max(0, rounds_done - 1) :], *view.supply.tokens)
    return Setting(
        len(view.players),
        view.countryside,
        view.edition.rounds - rounds_done,
        pawns_in(view, rounds_done + 1) if rounds_done < view.edition.rounds else (),
        sum(token.flag for token in tokens),
        view.players[seat].stars,
        tuple(tile.objective for tile in view.objectives),
    )


def _whole(number: float) -> int:
    """In parts. The nudge keeps a tidy number off the edge, where its last bit would decide."""
    return round(PARTS * number + 0.003)


def _rectangles(tiles: int, south: int) -> list[int]:
    """The largest that could be made with each number of further tiles, and the gaps in the outline."""
    rows, merged = [], 0
    while tiles:
        if row := tiles & (1 << south) - 1:
            rows.append(row)
            merged |= row
        tiles >>= south
    shifts = range((merged & -merged).bit_length() - 1 - EAST, merged.bit_length() + EAST, EAST)
    gaps = [[1 - (row >> shift & 1) for shift in shifts] for row in (0, *rows, 0)]
    best = [0] * (_GAPS[-1] + 1)
    for top in range(len(gaps) - 2):
        missing = gaps[top]
        for height, line in enumerate(gaps[top + 1 :], 2):
            missing = list(map(int.__add__, missing, line))
            for left in range(len(missing) - 1):
                total = area = 0
                for each in missing[left:]:
                    total, area = total + each, area + height
                    if total >= len(best):
                        break
                    if area > best[total]:
                        best[total] = area
    outside = 2 * len(shifts) + 2 * len(rows)
    return [*(max(best[: most + 1]) for most in _GAPS), sum(map(sum, gaps)) - outside]


def _gap(needs: Needs, edition: Edition) -> tuple[int, int]:
    """Of an empty cell: the tiles in a hundred that fit it, and the routes that run into it."""
    box = edition.tiles.core
    routes = sum(need not in (None, EMPTY) for need in needs)
    return 100 * sum(bool(matching(tile, needs)) for tile in box) // len(box), routes


def _shape(bitboard: Bitboard, edition: Edition) -> list[int]:
    tiles, south = bitboard.tiles, bitboard.grid.south
    pairs, ends = tiles & tiles >> EAST, bitboard.open_ends.bit_count()
    gap = edition.cache.of(_gap)
    nooks = [gap(bitboard.board.needs(cell), edition) for cell in bitboard.grid.cells(bitboard.nooks())]
    return [
        (pairs & pairs >> south).bit_count(),
        bitboard.rim().bit_count() // 3,
        bitboard.largest_rectangle(),
        *edition.cache.of(_rectangles, 1024)(tiles, south),
        ends,
        max(0, ends - edition.free_open_ends),
        len(nooks),
        sum([fits for fits, _ in nooks]) // 10,
        sum([fits < 10 for fits, _ in nooks]),
        sum([fits < 30 for fits, _ in nooks]),
        sum([routes > 1 for _, routes in nooks]),
        sum([routes for fits, routes in nooks if fits < 20]),
    ]


def _pawns(bitboard: Bitboard, outlook: Outlook, coming: tuple[str, ...]) -> Iterator[int]:
    edition, best_extra = outlook.edition, 0
    pawn_points, cap = edition.cache.of(evaluation.pawn_points, 16384), edition.most_for_a_figure
    for kind, networks, later in zip(PAWNS, evaluation.networks(bitboard), outlook.later_pawns, strict=True):
        now, soon = outlook.pawns.count(kind), coming.count(kind)
        points = pawn_points(networks, now, later, cap)
        placed, free, outlets = max(networks, key=lambda each: 2 * each[0] + each[1], default=(0, 0, 0))
        spare = max(0, sum([each[1] for each in networks]) - now)
        best_extra = max(best_extra, points.one_more)
        yield from (later, points.later, _whole(points.growth), pawn_points(networks, now, soon, cap).later)
        yield from (max(0, later - spare), max(0, soon - spare))
        yield from (later * min(placed + free, cap), later * min(outlets, 3), later * len(networks))
    yield from (best_extra, best_extra * (ANY in coming), ANY in outlook.pawns)


def _animals(bitboard: Bitboard, outlook: Outlook) -> list[int]:
    if not bitboard.barns:
        return [0] * 10
    edition, grazed, rim = outlook.edition, evaluation.grazed(bitboard), bitboard.rim()
    herds = evaluation.herds(bitboard, grazed)
    points = edition.cache.of(evaluation.animal_points, 4096)
    _, later, pull = points(herds, outlook.animals, edition.most_for_a_figure)
    *main, _ = herds[-1]
    return [
        later,
        _whole(pull),
        min((grazed[-1] & rim).bit_count(), 16),
        bool(grazed[-1] & rim),
        max(0, sum([herd[-1] for herd in herds]) - len(outlook.animals)),
        sum(herds[-1]),
        max(main),
        len(grazed),
        sum([sum(herd) for herd, pasture in zip(herds[:-1], grazed, strict=False) if pasture & rim]),
        len(outlook.animals),
    ]


def _towns(bitboard: Bitboard, edition: Edition) -> list[int]:
    """Cities; and for lone Towns and for pairs, how many can grow and by how many sides."""
    found = [0] * 5
    for group in bitboard.town_groups():
        if (towns := group.bit_count()) >= edition.city_towns:
            found[0] += 1
        elif room := (bitboard.grid.beside(group) & ~bitboard.tiles).bit_count():
            found[min(towns, 2)] += 1
            found[min(towns, 2) + 2] += min(room, 4)
    return found


def _objectives(bitboard: Bitboard, edition: Edition, around: Setting) -> list[int]:
    near, laid = dict.fromkeys(ESTIMATES, 0), dict(bitboard.objectives)
    met = unmet = shut_in = steps = promises = 0
    for key, here in laid.items():
        have, need, promised, can_grow = ESTIMATES[key](bitboard, here, edition.objective_needs[key], edition)
        if have >= need:
            met += 1
            continue
        unmet, shut_in = unmet + 1, shut_in + (not can_grow and have + promised < need)
        steps, promises = steps + need - have, promises + min(promised, need - have)
        near[key] = 4 + 12 * have // need
    held = [key in around.objectives and key not in laid for key in ESTIMATES]
    chances = min(sum(held), around.flags)
    return [
        met,
        unmet,
        shut_in,
        steps,
        promises,
        chances,
        *near.values(),
        *(chances and each for each in held),
    ]


def described(bitboard: Bitboard, outlook: Outlook, around: Setting, score: float) -> list[int]:
    left = around.rounds_left
    return [
        _whole(score),
        4 * left,
        left == 0,
        min(left, 2),
        min(left, 4),
        around.players == 1,
        around.players,
        around.countryside,
        around.place if left else MIDDLING,
        min(around.stars, 2),
        around.stars,
        len(bitboard.board.tiles) + 3 * left,
        *_shape(bitboard, outlook.edition),
        *_pawns(bitboard, outlook, around.next_pawns),
        *_animals(bitboard, outlook),
        *_towns(bitboard, outlook.edition),
        *_objectives(bitboard, outlook.edition, around),
    ]


def _place(view: State, seat: int) -> int:
    """When the seat picks next: known before it has a column, and told by its column afterwards."""
    taken = [column.taken_by for column in view.columns]
    if seat in taken:
        return 2 * MIDDLING * taken.index(seat) // (len(taken) - 1) if len(view.players) > 1 else MIDDLING
    return 2 * MIDDLING * view.order.index(seat) // (len(view.order) - 1) if len(view.order) > 1 else MIDDLING


def features(view: State) -> list[list[int]]:
    """Tiles that have been taken but not laid count for nothing, so this suits the end of a turn."""
    table = []
    for seat, player in enumerate(view.players):
        hand = view.unplaced.get(seat) if seat in view.waiting else None
        has_built = seat not in view.waiting or (hand is not None and not hand.tiles)
        done, board = view.round - (not has_built), player.board
        if not board.tiles:
            board = Board({(0, 0): face(view.starts[0], 0)}, {})
        outlook = evaluation.outlook(view, TUNED, hand if hand and has_built else NOTHING_LEFT, seat, done)
        bitboard, around = bitboard_of(board), setting(view, seat, done)._replace(place=_place(view, seat))
        score = sum(player.points) + player.stars + evaluation.worth(bitboard, outlook)
        table.append(described(bitboard, outlook, around, score))
    return table


def _results(state: State) -> list[int]:
    return [PARTS * score for score, _ in ranking(state)]


def _is_steady(state: State) -> bool:
    """Between turns, or at the moment at which a plan is judged: tiles laid, and figures still in hand."""
    hand = state.hand
    if hand is None or (state.together and hand == state.hands.get(state.waiting[0])):
        return not state.starts
    has_begun_figures = len(hand.pawns) < len(pawns_in(state, state.round))
    return not (hand.tiles or has_begun_figures or (hand.may_lay_objective and state.mover.objectives))


JUDGE = Judge("roundhouse.games.tiles", features, _results, _is_steady, 1 / PARTS)
