"""The best solo results, kept in the notebook of this device."""

import re
from collections.abc import MutableMapping
from typing import NamedTuple

from roundhouse.games.tiles.rules.scoring import tally
from roundhouse.games.tiles.rules.state import State


class Result(NamedTuple):
    stars: int
    score: int


def result(view: State) -> Result | None:
    """How a Challenge stands. With its mission broken there is no result to keep."""
    challenge, player = view.solo_challenge, view.players[0]
    if challenge is None or challenge.strays(player.board):
        return None
    score = tally(player, view.edition).total
    return Result(challenge.stars(player.board, score), score)


def _read(note: str) -> Result | None:
    found = re.fullmatch(r"([0-3]) (-?\d{1,4})", note)
    return Result(int(found[1]), int(found[2])) if found else None


def best(notebook: MutableMapping[str, str], key: str) -> Result | None:
    """The best result of a Challenge, or of one date's game of the day."""
    return _read(notebook.get(f"best {key}", ""))


def better_note(key: str, one: str, other: str) -> str:
    """Of two texts for a key of the notebook, the first, unless the other is a better result."""
    old, new = _read(one), _read(other)
    return other if key.startswith("best ") and new and (old is None or new > old) else one


def keep(notebook: MutableMapping[str, str], view: State, date: str) -> None:
    if not view.waiting and (now := result(view)):
        for key in (f"best {name}" for name in (view.challenge, date) if name):
            old = notebook.get(key, "")
            if (note := better_note(key, old, f"{now.stars} {now.score}")) != old:
                notebook[key] = note
