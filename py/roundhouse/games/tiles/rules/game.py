"""Railroad Tiles as the core sees it."""

from collections.abc import Collection, Iterator, Mapping

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import About, Game, StepIn
from roundhouse.core.options import Options
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules import codec, notation, scoring, setup, supply, together, turn
from roundhouse.games.tiles.rules.actions import Action, Discard, Done, Lay, Put, Start, Take
from roundhouse.games.tiles.rules.edition import FIRST, Edition
from roundhouse.games.tiles.rules.events import Outcome
from roundhouse.games.tiles.rules.options import ABOUT
from roundhouse.games.tiles.rules.state import State


def legal(state: State) -> Iterator[Action]:
    if state.starts:
        return (Start(tile.name) for tile in state.starts)
    if state.hand is None:
        return (Take(i) for i, column in enumerate(state.columns) if column.taken_by is None)
    return turn.placements(state.mover, state.hand)


def apply(state: State, action: Action) -> Outcome:
    hand = state.hand
    if isinstance(action, StepIn):
        return together.step_in(state, action.seat), []
    if state.starts:
        if not isinstance(action, Start):
            raise IllegalAction(text.START_FIRST)
        return setup.pick_start(state, action.tile)
    if hand is None:
        if not isinstance(action, Take):
            raise IllegalAction(text.TAKE_FIRST)
        return turn.take(state, action.column)
    match action:
        case Lay():
            return turn.lay(state, hand, action)
        case Put():
            return turn.put(state, hand, action)
        case Discard():
            return turn.discard(state, hand, action.tile)
        case Done():
            return turn.finish(state, hand)
    raise IllegalAction(text.ALREADY_TAKEN)


class Tiles(Game[State, Action]):
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    @property
    def about(self) -> About:
        return ABOUT

    @property
    def version(self) -> int:
        return self.edition.version

    legal = staticmethod(legal)
    apply = staticmethod(apply)
    movers = staticmethod(together.movers)
    pack = staticmethod(codec.pack)
    unpack = staticmethod(codec.unpack)
    sheet = staticmethod(scoring.sheet)
    ranking = staticmethod(scoring.ranking)
    tie_break = staticmethod(scoring.tie_break)

    def start(self, players: int, options: Options, chance: Chance) -> Outcome:
        return setup.set_up(self.edition, players, options, chance)

    def to_move(self, state: State) -> int | None:
        return state.waiting[0] if state.waiting else None

    def parse(self, state: State, text: str) -> Action:
        return notation.parse(text)

    def view(self, state: State, seat: int | None) -> State:
        return state._replace(supply=state.supply.face_down())

    def redeal(self, state: State, seat: int | None, chance: Chance, keep: Collection[int] = ()) -> State:
        return state._replace(supply=supply.Reshuffled(state.supply, chance, state.edition.rounds))

    def progress(self, state: State) -> str:
        return text.progress(state.round, state.edition.rounds)

    def figures(self, state: State) -> Mapping[str, str]:
        return text.figures(state.edition)


VERSIONS = (Tiles(FIRST),)
