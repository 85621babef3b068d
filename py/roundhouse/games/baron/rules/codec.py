"""Actions as bits. Saved games depend on every line of this, and on the order of the board's data.

A forced roll takes no bits, nor does a step with no branch. At a junction the branches are put in a
fixed order, likeliest first, and the one taken costs a bit for each place that it is down the order.
No sum of money is written or known here: a bid is a number of raises.
"""

from roundhouse.core.bits import BitReader, BitWriter
from roundhouse.core.errors import BadCode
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
from roundhouse.games.baron.rules.auctions import bid_after, raises_to
from roundhouse.games.baron.rules.board import REGIONS, Path, Step, railroad_coded
from roundhouse.games.baron.rules.declaring import has_goal
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import Phase, State
from roundhouse.games.baron.rules.track import distances

_TRAINS = Train.EXPRESS, Train.SUPERCHIEF


class _Junctions:
    """Follows a move, and gives the branches at each dot."""

    def __init__(self, state: State) -> None:
        player, board = state.player, state.rules.board
        self.steps = board.steps
        self.away = distances(board, state.target(state.turn))
        self.dot, self.riding, self.used = player.dot, player.riding, player.used
        self.may_reuse = player.reuses > 0

    def branches(self) -> list[Step]:
        """Those that lead nearer the target first, and among them the railroad being ridden."""
        used = 0 if self.may_reuse else self.used
        found = [step for step in self.steps[self.dot] if not used >> step.section & 1]
        if len(found) > 1:
            away, riding, here = self.away, self.riding, self.away[self.dot]
            found.sort(key=lambda step: (away[step.end] >= here, step.railroad != riding, away[step.end]))
        return found

    def take(self, step: Step) -> None:
        self.dot, self.riding = step.end, step.railroad
        self.used |= 1 << step.section


def _pack_path(state: State, path: Path, bits: BitWriter) -> None:
    junctions = _Junctions(state)
    for step in path:
        for branch in junctions.branches()[:-1]:
            bits.flag(branch == step)
            if branch == step:
                break
        junctions.take(step)


def _unpack_path(state: State, bits: BitReader) -> Path:
    junctions, roll = _Junctions(state), sum(state.dice)
    path: list[Step] = []
    while len(path) < roll and junctions.away[junctions.dot]:
        branches = junctions.branches()
        if not branches:
            raise BadCode(text.MOVE_OUT_OF_TRACK)
        place = 0
        while place < len(branches) - 1 and not bits.flag():
            place += 1
        path.append(branches[place])
        junctions.take(branches[place])
    return tuple(path)


def pack(state: State, action: Action, bits: BitWriter) -> None:
    board = state.rules.board
    if state.phase is Phase.DESTINATION and has_goal(state):
        bits.flag(action == Declare())
    elif state.phase in (Phase.BUY, Phase.AUCTION):
        bits.flag(isinstance(action, Pass | StayOut))
    elif state.may_swap:
        bits.flag(action == Swap())
    match action:
        case Move(path):
            _pack_path(state, path, bits)
        case NameRegion(region):
            bits.below(REGIONS.index(region), len(REGIONS))
        case Pass() | StayOut() if state.auction and not state.edition.pass_is_final:
            bits.flag(action == StayOut())
        case Buy(code) | BuyGroup(code):
            bits.below(railroad_coded(board, code), len(board.railroads) + len(_TRAINS))
            if state.rules.groups:
                bits.flag(isinstance(action, BuyGroup))
        case Upgrade(train):
            bits.below(len(board.railroads) + _TRAINS.index(train), len(board.railroads) + len(_TRAINS))
        case Sell(code, by_auction):
            bits.below(railroad_coded(board, code), len(board.railroads))
            bits.flag(by_auction)
        case Bid(dollars, standing) if state.auction:
            bits.number(raises_to(state, state.auction, dollars))
            bits.flag(standing)


def unpack(state: State, bits: BitReader) -> Action:
    railroads = state.rules.board.railroads
    match state.phase:
        case Phase.MOVE:
            return Move(_unpack_path(state, bits))
        case Phase.DESTINATION if has_goal(state) and bits.flag():
            return Declare()
        case Phase.REGION:
            return NameRegion(REGIONS[bits.below(len(REGIONS))])
        case Phase.BUY | Phase.AUCTION if bits.flag():
            return StayOut() if state.auction and not state.edition.pass_is_final and bits.flag() else Pass()
        case Phase.ROLL if state.may_swap and bits.flag():
            return Swap()
        case Phase.BUY:
            index = bits.below(len(railroads) + len(_TRAINS))
            if index < len(railroads):
                return (BuyGroup if state.rules.groups and bits.flag() else Buy)(railroads[index].code)
            return Upgrade(_TRAINS[index - len(railroads)])
        case Phase.SELL:
            return Sell(railroads[bits.below(len(railroads))].code, by_auction=bits.flag())
        case Phase.AUCTION if state.auction:
            return Bid(bid_after(state, state.auction, bits.number()), standing=bits.flag())
    return Roll()
