"""Planning in Railroad Tiles: a plan is one column, and where all that comes with it goes."""

from collections.abc import Sequence

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.html import Child
from roundhouse.core.planning import Item, Outlook
from roundhouse.core.screen import Scene
from roundhouse.core.words import signed
from roundhouse.games.tiles.analysis.draft import Draft
from roundhouse.games.tiles.rules.actions import Action, Discard, Lay, Put, Take
from roundhouse.games.tiles.rules.notation import parse
from roundhouse.games.tiles.rules.scoring import tally
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.screen import TilesScreen


def _next_round(view: State, seat: int) -> int:
    """The one in which the seat will next build."""
    return view.round if view.starts or seat in view.waiting or _has_column(view, seat) else view.round + 1


def _has_column(view: State, seat: int) -> bool:
    """Whether it has taken one, and has still to build with it."""
    return seat in view.unplaced


def _building(view: State, seat: int) -> State:
    """With the seat to build, as in a game where each does so in turn, and from the columns that are left."""
    others = (other for other in view.order if other != seat)
    return view._replace(
        round=_next_round(view, seat),
        waiting=(seat, *others),
        hand=view.unplaced.get(seat),
        together=False,
        hands={},
    )


def _gain(work: Draft) -> int:
    edition = work.base.edition
    return tally(work.state.mover, edition).total - tally(work.base.mover, edition).total


def _is_dealt(view: State, seat: int, moves: Sequence[Action]) -> bool:
    """Whether the tiles of these moves are there to be had."""
    base = _building(view, seat)
    dealt = Draft(base, [move for move in moves if isinstance(move, Take)]).tiles
    return {move.tile for move in moves if isinstance(move, Lay | Discard)} <= {tile.name for tile in dealt}


class TilesPlanner:
    invitation = "Lay out a column that is still there, see what it scores, and keep it ready."
    shows_secrets = False

    def counts(self, scene: Scene[State]) -> Child:
        from roundhouse.games.tiles.screen.counts import counts

        return counts(scene.view)

    def made_up(self, view: State) -> str:
        return "All that is dealt here is shuffled afresh, so the real game will deal otherwise."

    def unasked(self, state: State) -> None:
        """Nobody holds a secret."""

    def screen(self) -> TilesScreen:
        return TilesScreen()

    def turn_for(self, state: State, seat: int) -> State:
        if state.starts:
            raise IllegalAction("A turn can be planned once everyone has a starting tile.")
        if _next_round(state, seat) > state.edition.rounds:
            raise IllegalAction("You have no turn left in this game.")
        return _building(state, seat)

    def after(self, state: State, actions: Sequence[Action]) -> tuple[None, Sequence[Event]]:
        return None, ()

    def items(
        self, start: State, seat: int, made: Sequence[tuple[State, Action]], draft: str
    ) -> Sequence[Item]:
        when = _next_round(start, seat)
        turn = [
            (state, action)
            for state, action in made
            if state.round == when and isinstance(action, Take | Lay | Discard | Put)
        ]
        moves = [action for _, action in turn]
        if not moves or not _is_dealt(start, seat, moves):
            return ()
        label = f"Take column {moves[0].column + 1}" if isinstance(moves[0], Take) else "Build as planned"
        gain = _gain(Draft(_building(turn[0][0], seat), moves))
        return [Item(label, tuple(map(str, moves)), (gain,), when)]

    def remaining(
        self, view: State, seat: int, items: Sequence[Item], played: Sequence[Action]
    ) -> Sequence[Item]:
        return [item for item in items if item.when == _next_round(view, seat)]

    def outlook(self, view: State, seat: int, item: Item) -> Outlook:
        if view.starts:
            return Outlook(item.label)
        moves, base = [parse(move) for move in item.moves], _building(view, seat)
        first, label = moves[0], "Build as planned" if base.hand else item.label
        if isinstance(first, Take) and not base.hand and view.columns[first.column].taken_by is not None:
            return Outlook(label, "That column has been taken.")
        if not _is_dealt(view, seat, moves):
            return Outlook(
                label, "You have other tiles." if base.hand else "That column has other tiles now."
            )
        work = Draft(base, moves)
        gain, planned = _gain(work), item.figures[0]
        change = f"It would have made {signed(planned)}." if gain < planned else ""
        if work.unfinished and work.has_placed and not change:
            change = "There is more to place now."
        is_picking = view.together and view.hand is None
        suggestion = work.ordered[:1] if is_picking else work.ordered
        return Outlook(f"{label}, for {signed(gain)}", change, suggestion)
