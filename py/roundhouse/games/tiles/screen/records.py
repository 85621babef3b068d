"""The best solo results, kept in the notebook of this device."""

import re
from collections.abc import MutableMapping
from typing import NamedTuple

from roundhouse.games.tiles.challenges import CHALLENGES
from roundhouse.games.tiles.scoring import tally
from roundhouse.games.tiles.state import State


class Result(NamedTuple):
    stars: int
    score: int


def result(view: State) -> Result | None:
    """How a Challenge stands. With its mission broken there is no result to keep."""
    challenge, player = CHALLENGES[view.challenge], view.players[0]
    score = tally(player).total
    return None if challenge.strays(player.board) else Result(challenge.stars(player.board, score), score)


def best(notebook: MutableMapping[str, str], key: str) -> Result | None:
    """The best result of a Challenge, or of one date's game of the day."""
    found = re.fullmatch(r"([0-3]) (-?\d{1,4})", notebook.get(f"best {key}", ""))
    return Result(int(found[1]), int(found[2])) if found else None


def keep(notebook: MutableMapping[str, str], view: State, date: str) -> None:
    if view.challenge and not view.waiting and (now := result(view)):
        for key in filter(None, (view.challenge, date)):
            if (old := best(notebook, key)) is None or now > old:
                notebook[f"best {key}"] = f"{now.stars} {now.score}"
