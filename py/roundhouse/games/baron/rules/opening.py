"""Before the first move: who goes first, the quick game's draft, and swapping home."""

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event, Heading
from roundhouse.games.baron import text
from roundhouse.games.baron.rules import events, market, trips
from roundhouse.games.baron.rules.charts import die
from roundhouse.games.baron.rules.state import BANK, Phase, State


def roll_for_first(state: State, log: list[Event]) -> None:
    """Two dice each. Those who tie for the highest roll again."""
    seats = list(range(len(state.players)))
    while len(seats) > 1:
        totals = {
            seat: trips.rolled(state, trips.Purpose.FIRST, lambda chance: die(chance) + die(chance))
            for seat in seats
        }
        seats = [seat for seat in seats if totals[seat] == max(totals.values())]
        log.append(events.RolledForFirst(seats[0] if len(seats) == 1 else None, tuple(totals.items())))
    state.turn = state.first = seats[0]


def begin(state: State, log: list[Event]) -> None:
    """The draft starts with whoever will move last, and goes round the table and back again."""
    if quick := state.rules.quick:
        order = [state.first, *state.rivals(state.first)]
        state.draft = tuple(
            seat for lap in range(quick.picks) for seat in (order if lap % 2 else order[::-1])
        )
        log.append(Heading(text.DRAFT))
    _offer_pick(state, log)


def end_pick(state: State, log: list[Event]) -> None:
    state.draft = state.draft[1:]
    _offer_pick(state, log)


def _turn_up(state: State, log: list[Event]) -> None:
    """A few of the bank's railroads, so that no two drafts are alike. Those not taken go back."""
    assert state.rules.quick is not None
    # With own dice, the bank's railroads come up in one order whichever of them have been taken.
    unsold = state.railroads_of(BANK)
    pack = range(len(state.owners)) if state.rules.own_dice else unsold
    shuffled = trips.rolled(state, trips.Purpose.DRAFT, lambda chance: chance.shuffled(pack))
    stock = [line for line in shuffled if line in unsold]
    state.on_offer = tuple(sorted(stock[: len(state.players) + state.rules.quick.spare]))
    log.append(events.TurnedUp(tuple(state.rules.board.railroads[line].code for line in state.on_offer)))


def _offer_pick(state: State, log: list[Event]) -> None:
    while state.draft:
        if len(state.draft) % len(state.players) == 0:
            _turn_up(state, log)
        state.turn, state.phase = state.draft[0], Phase.BUY
        if any(market.purchases(state)):
            return
        state.draft = state.draft[1:]
    state.turn, state.phase, state.on_offer = state.first, Phase.DESTINATION, ()
    log.append(Heading(text.round_name(1)))


def can_swap(state: State) -> bool:
    """For a player who has just rolled a destination. Homes stay on different dots."""
    rules, player = state.rules, state.player
    if not rules.home_swap or player.trips or player.declared:
        return False
    return all(rules.dot_of(other.home) != state.target(state.turn) for other in state.players)


def swap(state: State, log: list[Event]) -> None:
    seat, player = state.turn, state.player
    if not state.may_swap or player.destination is None:
        raise IllegalAction(text.WHEN_TO_SWAP)
    home = player.destination
    state.update(seat, home=home, origin=home, dot=state.rules.dot_of(home), destination=player.home, kept=())
    state.may_swap = False
    log.append(events.Swapped(seat, home, player.home))
