"""Puzzles from one game between computer players."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import roundhouse
from roundhouse import games
from roundhouse.games.europe.rules import network, puzzle
from roundhouse.games.europe.rules.puzzle import SOLVER, Puzzle
from roundhouse.games.europe.rules.state import ACTIONS, State
from roundhouse.tools.puzzles import search
from roundhouse.tools.puzzles.search import Plan

UPGRADE, NO_DELIVERY = "upgrade", "no delivery"
_PLAYERS = 3, 4, 3, 2
_OWN_LINKS = range(3, 12)  # more cannot be taken in on a phone
_BEST_ENGINE = 5


class Found(NamedTuple):
    written: str
    seed: int
    seat: int
    turn: int
    idea: str  # what the best line builds or upgrades
    gap: int  # by which it beats the greedy line
    preparations: int
    own_links: int
    longest_run: int
    decoys: int  # plans that beat the greedy line, and are not the best
    solutions: int

    @property
    def kind(self) -> str:
        return NO_DELIVERY if not self.longest_run else self.idea

    @property
    def hardness(self) -> float:
        """Our own guess at it: nobody's solving times lie behind it."""
        to_see = self.own_links / 3 + self.longest_run / 2 + math.log2((1 + self.decoys) / self.solutions)
        return 3 * min(self.preparations, 2) + (self.idea != UPGRADE) + to_see


def _starts_of_turns(seed: int) -> Iterator[State]:
    """Until three deliveries could bring on the end of the game."""
    names = ["A", "B", "C", "D"][: _PLAYERS[seed % len(_PLAYERS)]]
    match, bot = roundhouse.new("europe", names, seed), games.bot("europe", "normal")
    while not match.over and len((state := match.state).empty) + state.edition.rounds < state.markers_to_end:
        if state.phase == ACTIONS and state.round == 1 and state.actor == state.order[0]:
            yield state
        match.play(match.choose(bot))


def _is_near_home(state: State, plan: Plan) -> bool:
    """Whether each new link joins the solver's network, or another new link that does."""
    reached = {*network.cities(state, SOLVER)}
    for _ in plan.links:
        reached |= {city for link in plan.links if not reached.isdisjoint(link[:2]) for city in link[:2]}
    return all(link.start in reached for link in plan.links)


def _puzzle_at(state: State, seed: int, seat: int) -> Found | None:
    start = puzzle.posed(state, seat)
    own_links, engine = len(start.finished(SOLVER)), start.player.engine
    if own_links not in _OWN_LINKS or engine > _BEST_ENGINE or not (greedy := search.greedy(start)):
        return None
    to_beat = puzzle.score(puzzle.after(start, greedy))
    if to_beat < 2 * engine:  # a line so poor would tempt nobody
        return None
    plans = search.Search(start).better_than(to_beat)
    best = [plan for plan in plans if plan.score == plans[-1].score]
    for plan in best:
        if plan.preparations and _is_near_home(start, plan) and (line := search.realised(start, plan)):
            ideas = [f"{link.start}–{link.end}" for link in plan.links] + [UPGRADE] * plan.upgrades
            return Found(
                puzzle.write(Puzzle(start, line, greedy)),
                seed,
                seat,
                state.turn,
                idea=", ".join(ideas),
                gap=plan.score - to_beat,
                preparations=plan.preparations,
                own_links=own_links,
                longest_run=max((len(route.hops) for route in plan.deliveries), default=0),
                decoys=len(plans) - len(best),
                solutions=len(best),
            )
    return None


def in_game(seed: int) -> list[Found]:
    tried = (
        _puzzle_at(state, seed, seat)
        for state in _starts_of_turns(seed)
        for seat in range(len(state.players))
    )
    return [found for found in tried if found]
