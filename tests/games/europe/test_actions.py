"""Actions as text and as bits, and the list of legal ones against the rules themselves."""

from itertools import islice, permutations, product

import pytest

import roundhouse
from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.games.europe.rules import goods, hexes
from roundhouse.games.europe.rules.actions import Bid, Deliver, Hop, Keep, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.track import build_along
from tests.games.europe.positions import EUROPE, assert_refused, auction, little_board, position


def parallel_links():
    links = {"Ann": ["Marseille-Lyon"], "Bo": ["Lyon-Paris", "Lyon-Milan"], "Cy": ["Lyon-Paris"]}
    return position(links=links, cubes={"Marseille": "red"}, engine=2)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  PASS\n", "pass"),
        ("Keep holley", "keep Holley"),
        ("bid $12,000", "bid 12000"),
        ("urbanize st petersburg BLUE", "urbanize St. Petersburg blue"),
        ("take city charter essen-ruhr", "take City Charter Essen-Ruhr"),
        ("take new industry lyon black", "take New Industry Lyon black"),
        ("build paris j14 towards k15 TUNNEL", "build Paris J14 towards K15 tunnel"),
        ("build Paris J14 towards Lyon", "build Paris J14 Lyon"),
        ("deliver red Marseille Lyon Milan", "deliver red Marseille Lyon Milan@1"),
        ("deliver red Marseille Lyon@0 Paris @2", "deliver red Marseille Lyon Paris@2"),
    ],
)
def test_an_action_may_be_typed_loosely_and_is_written_one_way(typed, written):
    assert str(EUROPE.parse(parallel_links().state, typed)) == written


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("fly Paris", "“fly” is not one of the words keep, bid"),
        ("bid", "needs an amount"),
        ("bid -1000", "needs an amount"),
        ("keep Nobody", "is not a Baron"),
        ("upgrade twice", "does not belong after “upgrade”"),
        ("urbanize Atlantis blue", "is not a city"),
        ("urbanize Lyon grey", "is not a colour of goods"),
        ("urbanize Lyon", "needs a colour"),
        ("take Joker", "is not the name of a card"),
        ("take City Growth", "needs a city"),
        ("build", "needs a city or a hex"),
        ("build Paris J14", "must end at a city, or say where it points"),
        ("build Paris AZ99 Lyon", "AZ99 is off the board"),
        ("deliver red Marseille Lyon Paris", "Say whose: Paris@1 or Paris@2"),
        ("deliver red Marseille Lyon Paris@3", "is not a seat"),
        ("deliver red Marseille Lyon Paris@0", "No finished link of that player’s"),
    ],
)
def test_unclear_text_is_refused_with_its_cause(text, why):
    assert_refused(parallel_links(), text, why)


def crowded():
    return position(
        board=little_board(G4="-"),
        links={
            "Ann": ["Paris C3 D3 Lyon", "Milan I4 I5 Berlin", "Prague C6 towards D6"],
            "Bo": ["Lyon F3 G3 H3 Milan", "Lyon D2 C2 C3 B4 B5 Prague", "Berlin H6 towards G6"],
            "Cy": ["Lyon E2 F2 G2 H2 Milan"],
        },
        cubes={"Paris": "red blue black", "Berlin": "red blue", "Lyon": "red", "Prague": "red"},
        colours={"Milan": "blue"},
        engine=3,
        cards={"Ann": ["Tunnel Engineer", "Capital Charter Paris"], "Bo": ["City Charter Prague"]},
        display=[
            "Speed Record",
            "City Growth",
            "City Growth",
            "New Industry",
            "Capital Charter Berlin",
            "Hotel Rome",
        ],
        new_cities={"yellow": 0, "blue": 1, "black": 3, "purple": 0},
    )


def paths(start):
    """Every run of up to five tiles that does not turn sharply, whatever lies in its way."""
    for side, tiles in product(hexes.SIDES, range(1, 6)):
        for bends in product((-1, 0, 1), repeat=tiles) if tiles < 5 else [(0,) * tiles]:
            path, heading = [start], side
            for bend in (0, *bends):
                heading += bend
                path.append(hexes.neighbour(path[-1], heading % 6))
            yield path


def conceivable(state):
    board, cities = state.board, list(state.board.cities)
    yield from (Pass(), Upgrade(), *map(Keep, state.decks.barons), *map(Bid, range(0, 103_000, 500)))
    yield from (Urbanize(*choice) for choice in product(cities, GOODS))
    yield from (Take(card) for card in state.decks.cards if card not in ("City Growth", "New Industry"))
    yield from (Take("City Growth", city) for city in cities)
    yield from (Take("New Industry", *choice) for choice in product(cities, GOODS))
    for links, colour in product(range(1, 4), ("red", "blue", "black")):
        for (origin, *stops), owners in product(
            permutations(cities, links + 1), product((None, 1, 2), repeat=links)
        ):
            yield Deliver(colour, origin, tuple(map(Hop, stops, owners)))
    for start in [*board.city_at, *(link.path[-2] for link in state.links if not link.end)]:
        for path, tunnel in product(paths(start), (False, True)):
            yield build_along(board, path, tunnel=tunnel)


def is_allowed(match, action):
    try:
        match.game.apply(match.state, action)
    except roundhouse.IllegalAction:
        return False
    return True


@pytest.mark.parametrize(
    "match", [crowded(), auction(board=little_board()), position(board=little_board(), engine=8)]
)
def test_the_legal_list_is_exactly_what_the_rules_allow(match):
    legal = list(match.legal())
    assert len(set(legal)) == len(legal)
    assert set(legal) == {action for action in conceivable(match.state) if is_allowed(match, action)}


def test_every_legal_action_comes_back_from_its_text_and_from_its_bits():
    match = crowded()
    for action in match.legal():
        assert match.game.parse(match.state, str(action)) == action
        bits = BitWriter()
        match.game.pack(match.state, action, bits)
        assert match.game.unpack(match.state, BitReader(bits.bits())) == action


def test_the_legal_list_is_lazy(monkeypatch):
    monkeypatch.setattr("roundhouse.games.europe.rules.track.check_course", pytest.fail)
    assert list(islice(position().legal(), 2)) == [Pass(), Upgrade()]


def test_the_cubes_marked_as_deliverable_are_those_with_a_legal_delivery():
    match = crowded()
    deliveries = {(action.origin, action.colour) for action in match.legal() if isinstance(action, Deliver)}
    assert set(goods.deliverable(match.state)) == deliveries
    assert {city for city, _ in deliveries} == {"Paris", "Lyon", "Berlin"}
