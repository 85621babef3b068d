"""Reading an action from its text, in which case and spacing do not matter."""

import re

from roundhouse.core.errors import IllegalAction
from roundhouse.games.baron import text
from roundhouse.games.baron.rules.actions import (
    Action,
    Bid,
    Buy,
    BuyGroup,
    Declare,
    Move,
    NameRegion,
    Pass,
    Roll,
    Sell,
    StayOut,
    Swap,
    Upgrade,
)
from roundhouse.games.baron.rules.board import REGIONS, Board, Path, Step, railroad_coded
from roundhouse.games.baron.rules.market import group_of
from roundhouse.games.baron.rules.state import State

_BARE: dict[str, Action] = {str(action): action for action in (Roll(), Declare(), Pass(), StayOut(), Swap())}
_BID = re.compile(r"(up to )?([0-9]{1,9})", re.IGNORECASE)


def _code(board: Board, word: str) -> str:
    return board.railroads[railroad_coded(board, word)].code


def _path(board: Board, dot: int, words: list[str]) -> Path:
    if not words or len(words) % 2:
        raise IllegalAction(text.HOW_TO_WRITE_A_MOVE)
    path: list[Step] = []
    for word, names in zip(words[::2], words[1::2], strict=True):
        code = _code(board, word)
        for name in names.split(","):
            step = next(
                (s for s in board.steps[dot] if (s.code, s.name.lower()) == (code, name.lower())), None
            )
            if step is None:
                raise IllegalAction(text.no_section(code, board.dots[dot].name, name))
            path.append(step)
            dot = step.end
    return tuple(path)


def _region(name: str) -> str:
    for region in REGIONS:
        if region.lower() == name.lower():
            return region
    raise IllegalAction(text.no_region(name, REGIONS))


def parse(state: State, written: str) -> Action:
    board = state.rules.board
    verb, *words = re.sub(r"\s*,\s*", ",", written).split() or [""]
    verb, rest = verb.lower(), " ".join(words)
    if bare := _BARE.get(f"{verb} {rest.lower()}".strip()):
        return bare
    if verb == "move":
        return Move(_path(board, state.player.dot, words))
    if verb == "region":
        return NameRegion(_region(rest))
    if verb == "buy" and len(words) == 2 and words[1].lower() == "group":
        return BuyGroup(board.railroads[group_of(state, words[0])[0]].code)
    if verb == "buy":
        train = next((train for train in state.edition.train_prices if train.name == rest.upper()), None)
        return Buy(_code(board, rest)) if train is None else Upgrade(train)
    if verb in ("sell", "auction"):
        return Sell(_code(board, rest), by_auction=verb == "auction")
    if verb == "bid" and (bid := _BID.fullmatch(rest)):
        return Bid(int(bid[2]), standing=bool(bid[1]))
    raise IllegalAction(text.not_an_action(written))
