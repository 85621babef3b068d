"""What the contract test checks after every action of Railways of Europe.

The figures are the rules page's, and nothing here calls the rules that it checks.
"""

from collections import Counter
from itertools import pairwise

from roundhouse.games.europe.rules.actions import Bid, Build, Deliver, Take, Upgrade, Urbanize

TABLES = [
    (3, {}),
    (2, {"turn_order": "first_to_pass"}),
    (2, {}),
    (4, {"turn_order": "worst_is_first", "barons": "first_move"}),
    (5, {"turn_order": "first_to_pass"}),
    (5, {}),
]

CUBES = dict.fromkeys(["red", "yellow", "blue", "black", "purple"], 25)
NEW_CITY_TILES = dict.fromkeys(["yellow", "blue", "black", "purple"], 3)
CARDS = 29
TILE = {".": 2_000, "~": 3_000, "^": 4_000}
ENGINE = {2: 5_000, 3: 10_000, 4: 10_000, 5: 15_000, 6: 15_000, 7: 20_000, 8: 20_000}
# The highest score at which each income, in thousands, is paid between 13 and 37 points.
INCOME_UP_TO = {14: 15, 16: 16, 18: 17, 20: 18, 23: 19, 26: 20, 31: 21, 37: 22}


def income(points):
    if points <= 12:
        return 1_000 * (points and points + 2)
    late = max(9, 21 - (points - 38) // 4)
    return 1_000 * next((paid for most, paid in INCOME_UP_TO.items() if points <= most), late)


def check_cubes(state):
    loose = [cube for cubes in [*state.cubes.values(), *(p.kept for p in state.players)] for cube in cubes]
    assert min(state.bag.values()) >= 0, "cubes"
    assert Counter(state.bag) + Counter(loose) == CUBES, "cubes"
    assert sorted(state.empty) == sorted(city for city, cubes in state.cubes.items() if not cubes), "markers"


def check_new_city_tiles(state):
    changed = {city: now for city, now in state.colours.items() if now != state.board.cities[city].colour}
    assert all(state.board.cities[city].colour == "grey" for city in changed), "New City tiles"
    assert Counter(state.new_cities) + Counter(changed.values()) == NEW_CITY_TILES, "New City tiles"


def cards_in_play(state):
    return Counter([*state.deck, *state.display, *(card for p in state.players for card in p.cards)])


def check_cards(before, action, after):
    """The game starts with them all, and one leaves only by being used."""
    used = []
    if isinstance(action, Take) and action.card in ("City Growth", "New Industry"):
        used = [action.card]
    if isinstance(action, Build) and action.tunnel:
        used = ["Tunnel Engineer"]
    assert cards_in_play(before) == cards_in_play(after) + Counter(used), "cards"
    assert after.phase != "barons" or cards_in_play(after).total() == CARDS, "cards"


def check_track(state):
    board = state.board
    sides = [min(pair) << 12 | max(pair) for link in state.links for pair in pairwise(link.path)]
    assert sorted(state.sides) == sorted(sides), "sides"
    assert state.tracks == Counter(cell for link in state.links for cell in link.path[1:-1]), "tracks"
    assert all(tracks <= 2 and board.terrain[cell] in TILE for cell, tracks in state.tracks.items()), "tracks"
    finished = [link for link in state.links if link.end]
    ends = [(*pair, link) for link in finished for pair in [(link.start, link.end), (link.end, link.start)]]
    assert Counter(ends) == Counter((c, *line) for c, lines in state.lines.items() for line in lines), "lines"
    assert len({(here, there, link.owner) for here, there, link in ends}) == len(ends), "lines"
    for link in state.links:
        assert (link.start, link.end) == (board.city_at[link.path[0]], board.city_at.get(link.path[-1]))


def price_of_track(board, build):
    mountain, ridge = (2_000, 2_000) if build.tunnel else (4_000, 4_000)
    tiles = sum((TILE | {"^": mountain})[board.terrain[cell]] for cell in build.path[1:-1])
    leaving = list(pairwise(build.path))[build.path[0] not in board.city_at :]
    return tiles + ridge * sum(
        pair in board.ridge_pairs or pair[::-1] in board.ridge_pairs for pair in leaving
    )


def payments(before, action, after):
    """What each seat owes for the action, or for the auction that it ends."""
    owed = [0] * len(before.players)
    if isinstance(action, Build):
        owed[before.actor] = price_of_track(before.board, action)
    elif isinstance(action, Upgrade):
        owed[before.actor] = ENGINE[before.players[before.actor].engine + 1]
    elif isinstance(action, Urbanize):
        owed[before.actor] = 10_000
    elif before.phase == "auction" and after.round:
        bids = list(before.bids)
        if isinstance(action, Bid):
            bids[before.actor] = action.dollars
        if before.turn_order == "first_to_pass":
            owed = [(bid + 1_000) // 2_000 * 1_000 for bid in bids]
        owed[after.order[0]] = max(bids)
    return owed


def after_paying(cash, bonds, price):
    while cash < price:
        cash, bonds = cash + 5_000, bonds + 1
    return cash - price, bonds


def check_money(before, action, after):
    turn_ended = after.turn != before.turn or after.phase == "over"
    for was, now, owed in zip(before.players, after.players, payments(before, action, after), strict=True):
        cash, bonds = after_paying(was.cash, was.bonds, owed)
        if turn_ended:
            cash, bonds = after_paying(cash, bonds, 1_000 * bonds - income(now.points))
        assert now.cash == cash, "cash"
        assert now.bonds == bonds, "bonds"


def joined(state, seat, start, goal):
    own = [{link.start, link.end} for link in state.links if link.owner == seat and link.end]
    reached = {start}
    for _ in own:
        reached.update(*[ends for ends in own if ends & reached])
    return goal in reached


def points_won(before, action, after):
    won, mover = Counter(), before.actor
    holders = {card: seat for seat, player in enumerate(before.players) for card in player.cards}
    if isinstance(action, Deliver):
        won.update(mover if hop.rival is None else hop.rival for hop in action.hops)
        won[holders.get(f"Hotel {action.hops[-1].city}")] += 1
        met = {
            "The Railroad Era Begins": True,
            "Speed Record": len(action.hops) >= 3,
            "Passenger Lines": len({*before.players[mover].kept, action.colour}) == 4,
            f"Service Bounty {action.hops[-1].city}": True,
        }
        won[mover] += sum(before.decks.cards[card].points for card in before.display if met.get(card))
    if isinstance(action, Build) and action.finishes:
        (link,) = {link for link in after.links if link.end} - set(before.links)
        won.update(holders.get(f"Capital Charter {city}") for city in (link.start, link.end))
        for line, claimed in zip(before.board.mainlines, before.mainlines, strict=True):
            if claimed is None and joined(after, mover, *line.ends):
                won[mover] += line.points
    return won


def check_points(before, action, after):
    won = points_won(before, action, after)
    for seat, (was, now) in enumerate(zip(before.players, after.players, strict=True)):
        assert now.points == was.points + won[seat] == sum(now.earned.values()), "points"


def audit(before, action, after, events):
    check_cubes(after)
    check_new_city_tiles(after)
    check_cards(before, action, after)
    check_track(after)
    check_money(before, action, after)
    check_points(before, action, after)
    assert sorted(after.order) == list(range(len(after.players))), "order"


def assert_nothing_secret(view, seat):
    assert view.chance == 0, "the next draws"
    assert set(view.limits) <= {seat}, "a standing bid"
    assert list(view.deck) == sorted(view.deck, key=view.decks.card_names.index), "the deck's order"
    for other, player in enumerate(view.players):
        if other != seat and view.phase != "over":
            assert not {player.baron, *player.offered} & set(view.decks.barons), "a Baron"
