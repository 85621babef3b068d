"""Railroad Tiles as the core sees it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from roundhouse.core.chance import Chance
from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import About, Game
from roundhouse.core.options import Options
from roundhouse.games.tiles import actions, opening, packing, scoring, supply, turn
from roundhouse.games.tiles.actions import Action, Discard, Done, Lay, Put, Start, Take
from roundhouse.games.tiles.challenges import PRAIRIES
from roundhouse.games.tiles.options import NONE, OPTIONS
from roundhouse.games.tiles.state import ROUNDS, State
from roundhouse.games.tiles.tileset import tile_set

ABOUT = About(
    name="tiles",
    title="Railroad Tiles",
    blurb="Draft tiles and build a little landscape of highways, railways, Towns and Pastures.",
    players=range(1, 5),
    usual_players=2,
    options=OPTIONS,
    presets={"First game": {"countryside": False, "objectives": NONE}},
    daily={"challenge": PRAIRIES},
)


def legal(state: State) -> Iterator[Action]:
    if state.starts:
        return (Start(tile.name) for tile in state.starts)
    if state.hand is None:
        return (Take(i) for i, column in enumerate(state.columns) if column.taken_by is None)
    return turn.placements(state.mover, state.hand)


def apply(state: State, action: Action) -> turn.Outcome:
    hand = state.hand
    if state.starts:
        if not isinstance(action, Start):
            raise IllegalAction("Pick a starting tile first.")
        return opening.pick_start(state, action.tile)
    if hand is None:
        if not isinstance(action, Take):
            raise IllegalAction("Take a column first.")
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
    raise IllegalAction("You have taken a column this round: now place what came with it.")


@dataclass(frozen=True, slots=True)
class RailroadTiles:
    version: int
    tile_file: str
    about: About = ABOUT

    legal = staticmethod(legal)
    apply = staticmethod(apply)
    pack = staticmethod(packing.pack)
    unpack = staticmethod(packing.unpack)
    sheet = staticmethod(scoring.sheet)
    ranking = staticmethod(scoring.ranking)
    tie_break = staticmethod(scoring.tie_break)

    def start(self, players: int, options: Options, chance: Chance) -> turn.Outcome:
        return opening.set_up(tile_set(self.tile_file), players, options, chance)

    def to_move(self, state: State) -> int | None:
        return state.waiting[0] if state.waiting else None

    movers = Game.movers
    figures = Game.figures
    backdrop = Game.backdrop

    def parse(self, state: State, text: str) -> Action:
        return actions.parse(text)

    def view(self, state: State, seat: int | None) -> State:
        return state._replace(supply=supply.face_down(state.supply))

    def redeal(self, state: State, seat: int | None, chance: Chance, keep: Collection[int] = ()) -> State:
        return state._replace(supply=supply.shuffled(state.supply, chance))

    def progress(self, state: State) -> str:
        return f"Round {state.round} of {ROUNDS}"


VERSIONS: tuple[Game[State, Action], ...] = (RailroadTiles(1, "tiles.toml"),)
