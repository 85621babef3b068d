"""Moves to pick from a list, and the short forms in which one may be typed."""

import re
from collections import Counter

from roundhouse.games.tiles.rules.actions import Action, Discard, Done, Lay, Put
from roundhouse.games.tiles.rules.game import legal
from roundhouse.games.tiles.rules.grid import cell_text
from roundhouse.games.tiles.rules.scoring import figure_points
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import ANIMALS, FIGURES

_LISTED = 200


def moves(view: State) -> list[Action]:
    """With too many to list, each tile keeps one way in each place before any has two, snug places first."""
    every, ways = list(legal(view)), Counter[object]()

    def rank(action: Action) -> tuple[int, int]:
        if not isinstance(action, Lay):
            return 0, 0
        ways[action.tile, action.cell] += 1
        return ways[action.tile, action.cell], view.mover.board.needs(action.cell).count(None)

    wanted = set(sorted(every, key=rank)[:_LISTED])
    return [action for action in every if action in wanted]


def _best_put(view: State, puts: list[Put]) -> Put | None:
    board, challenge = view.mover.board, view.solo_challenge
    traps = challenge.traps(board) if challenge else []

    def merit(put: Put) -> tuple[bool, int]:
        is_safe = put.figure not in ANIMALS or put.cell not in traps
        return is_safe, figure_points(board, put.figure, put.cell, view.edition)

    return max(puts, key=merit, default=None)


def understood(view: State, typed: str) -> str:
    """What is left out is filled in from the legal moves. A Star is never spent unasked."""
    words = re.sub(r" ?, ?", ",", " ".join(typed.lower().split()))
    meant: Action | None = None
    if found := re.fullmatch(r"(?:(?:take )?column |tile )?(\d+)", words):
        if view.hand is None:
            return f"{'start' if view.starts else 'take'} {found[1]}"
    elif words in ("confirm", "end", "end turn"):
        meant = Done()
    elif words == "discard" and view.hand and len(view.hand.tiles) == 1:
        meant = Discard(view.hand.tiles[0].name)
    elif found := re.fullmatch(rf"(?:put )?({'|'.join(FIGURES)})(?: (\S+))?", words):
        if found[2]:
            return f"put {found[1]} {found[2]}"
        puts = (each for each in legal(view) if isinstance(each, Put) and not each.instead_of)
        meant = _best_put(view, [put for put in puts if put.figure == found[1]])
    elif found := re.fullmatch(r"lay (?:(\S+) )?(-?\d+,-?\d+)", words):
        there = (each for each in legal(view) if isinstance(each, Lay) and cell_text(each.cell) == found[2])
        meant = next((lay for lay in there if found[1] in (None, lay.tile)), None)
    return typed if meant is None else str(meant)
