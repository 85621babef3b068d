"""Reading an action from its text form."""

import re

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import StepIn
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.actions import QUARTER_TURN, Action, Discard, Done, Lay, Put, Start, Take
from roundhouse.games.tiles.rules.grid import QUARTERS
from roundhouse.games.tiles.rules.tiles import FIGURES, PAWNS

_TILE = r"([0-9]{1,3}|[a-z-]{1,20})"
_CELL = r"(-?[0-9]{1,3}), ?(-?[0-9]{1,3})"


def parse(typed: str) -> Action:
    typed = " ".join(typed.lower().split())
    if typed == "done":
        return Done()
    if found := re.fullmatch(rf"lay {_TILE} {_CELL}( flipped)?(?: turned (0|90|180|270))?", typed):
        way = int(found[5] or 0) // QUARTER_TURN + (QUARTERS if found[4] else 0)
        return Lay(found[1], (int(found[2]), int(found[3])), way)
    if found := re.fullmatch(rf"put ({'|'.join(FIGURES)}) {_CELL}(?: for ({'|'.join(PAWNS)}))?", typed):
        return Put(found[1], (int(found[2]), int(found[3])), found[4] or "")
    if found := re.fullmatch(r"take ([0-9]{1,3})", typed):
        return Take(int(found[1]) - 1)
    if found := re.fullmatch(rf"(start|discard) {_TILE}", typed):
        return Start(found[2]) if found[1] == "start" else Discard(found[2])
    if found := re.fullmatch(r"step in ([0-9]{1,3})", typed):
        return StepIn(int(found[1]))
    raise IllegalAction(text.NOT_A_MOVE)
