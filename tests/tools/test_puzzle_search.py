"""The puzzles' search, against every legal line played through the rules on a small board."""

import sys
from dataclasses import replace

import pytest

from roundhouse.core.chance import Chance
from roundhouse.games.europe.rules import puzzle, track, turns
from roundhouse.games.europe.rules.actions import Build, Deliver, Pass, Upgrade
from roundhouse.games.europe.rules.board import GOODS, Board
from roundhouse.games.europe.rules.cards import Card, Decks
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.game import Europe
from roundhouse.games.europe.rules.state import ACTIONS, STANDARD
from roundhouse.tools.puzzles import search

BOARD = Board(
    {
        "terrain": """
o . o ~ . ^ o
 ~ - . . - . -
- o ^ o - - o
""",
        "ridges": ["B1|C1"],
        "mainlines": [{"from": "Ash", "to": "Cay", "points": 5}, {"from": "Dun", "to": "Bay", "points": 3}],
        "cities": {
            name: {"at": at, "colour": colour, "cubes": 3}
            for name, at, colour in zip(
                ["Ash", "Bay", "Cay", "Dun", "Elm", "Fen"],
                ["A1", "C1", "G1", "B3", "D3", "G3"],
                [*GOODS, "red"],
                strict=True,
            )
        },
    }
)
GOALS = [
    Card("The Railroad Era Begins", points=1),
    Card("Speed Record", points=3),
    Card("Passenger Lines", points=4),
    Card("Service Bounty", "Elm", 4),
    Card("Service Bounty", "Ash", 2),
]
HELD = [Card("Hotel", "Bay", 1), Card("Capital Charter", "Bay", 1), Card("City Charter", "Fen")]
# With two tiles to an action, some links take two actions.
SMALL = Europe(replace(FIRST, board=BOARD, decks=Decks([*GOALS, *HELD], {}), most_tiles=2))
# These are quick, and between them call for every kind of plan.
SEEDS = 1, 7, 13, 15, 16, 20


def position(seed):
    chance = Chance(seed)
    state = turns.set_up(SMALL.edition, 2, STANDARD, chance)
    state.phase, state.round, state.order, state.deck = ACTIONS, 1, (0, 1), ()
    for _ in range(2 + chance.below(3)):
        state.actor = int(chance.below(4) == 0)
        if builds := [build for build in track.legal(state) if build.finishes]:
            track.build(state, chance.choice(builds), [])
    state.actor, state.display = 0, tuple(card.name for card in GOALS if chance.below(3) == 0)
    holders = {card.name: chance.below(3) for card in HELD}
    for seat in 0, 1:
        state.change(seat, points=0, bonds=0, cards=tuple(name for name in holders if holders[name] == seat))
    kept = tuple(chance.shuffled(GOODS)[: chance.below(4)])
    state.change(0, cash=1_000 * chance.below(14), engine=1 + chance.below(3), kept=kept)
    return state


def following(state):
    """The position after each action that a puzzle allows, once the rival has passed."""
    for action in SMALL.legal(state):
        if isinstance(action, Build | Deliver | Upgrade | Pass):
            after, _ = SMALL.apply(state, action)
            yield after if state.round == 3 else SMALL.apply(after, Pass())[0]


def by_brute_force(state, left=3, *, greedily=False):
    if not left:
        return puzzle.score(state)
    options = list(following(state))
    if greedily:
        most = max(map(puzzle.score, options))
        options = [option for option in options if puzzle.score(option) == most]
    return max(by_brute_force(option, left - 1, greedily=greedily) for option in options)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_search_finds_what_trying_every_line_finds(seed):
    state = position(seed)
    best = search.Search(state).better_than(-1)[-1]
    assert best.score == by_brute_force(state)
    assert puzzle.score(puzzle.after(state, search.realised(state, best))) == best.score
    if line := search.greedy(state):
        assert puzzle.score(puzzle.after(state, line)) == by_brute_force(state, greedily=True)


def test_those_positions_call_for_every_kind_of_plan():
    plans = [search.Search(position(seed)).better_than(-1)[-1] for seed in SEEDS]
    assert {plan.preparations for plan in plans} == {0, 1, 2, 3}
    assert any(plan.upgrades for plan in plans)
    assert any(link.actions == 2 for plan in plans for link in plan.links)
    assert sum(bool(search.greedy(position(seed))) for seed in SEEDS) >= 5


def is_reached(seed):
    """The search gives a ceiling. Where no line reaches it, the position makes no puzzle."""
    state = position(seed)
    best, most = search.Search(state).better_than(-1)[-1], by_brute_force(state)
    line = search.realised(state, best)
    assert best.score >= most if line is None else best.score == most, seed
    return line is not None


if __name__ == "__main__":
    reached = [is_reached(seed) for seed in range(int(sys.argv[1]))]
    print(f"No line beats the search in {len(reached)} positions. One reaches its score in {sum(reached)}.")
