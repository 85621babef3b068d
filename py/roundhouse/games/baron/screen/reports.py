"""Saying how things stand: a trip, its dice, a run for home, and what another player is doing."""

from collections.abc import Sequence
from dataclasses import replace

from roundhouse.core.html import NOTHING, Html, h, join
from roundhouse.core.screen import Scene
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import heading, hint, no_way_back, player, sentence
from roundhouse.core.words import count, listed, money
from roundhouse.games.baron.analysis import rovers
from roundhouse.games.baron.drawing.dice import dice, looked_up
from roundhouse.games.baron.rules import declaring
from roundhouse.games.baron.rules.actions import Action, Declare, Roll
from roundhouse.games.baron.rules.auctions import least_bid
from roundhouse.games.baron.rules.board import Board
from roundhouse.games.baron.rules.events import TurnedUp
from roundhouse.games.baron.rules.secrecy import guessed
from roundhouse.games.baron.rules.state import Auction, Bonus, Phase, State
from roundhouse.games.baron.rules.track import distances
from roundhouse.games.baron.rules.trips import trip_of
from roundhouse.games.baron.rules.turn import apply
from roundhouse.games.baron.text import fortune_text, percent

ESTABLISHED = "A train keeps the old fee until it leaves the line."


def dots_to_go(view: State, seat: int) -> int:
    return distances(view.rules.board, view.target(seat))[view.players[seat].dot]


def trip_line(view: State, seat: int) -> Html:
    trip, me = trip_of(view, seat), view.players[seat]
    if trip is None:
        return NOTHING
    kept = listed(f"the {view.rules.board.railroads[line].code} at {money(fee)}" for line, fee in me.kept)
    return hint(
        "The alternate: " if me.declared else "",
        f"{trip.origin} to {trip.destination} pays ",
        h("b", money(trip.payoff)),
        f". Established on {kept}. {ESTABLISHED}" if kept else ".",
    )


def railroad_title(board: Board, index: int) -> Html:
    railroad = board.railroads[index]
    return h("span.railroad", h("b", railroad.code), " ", railroad.name)


def is_setting_out(view: State) -> bool:
    return view.phase is Phase.ROLL and not view.player.used


def only_choice(view: State) -> Action | None:
    """What the page plays for a person, because there is nothing to decide."""
    if view.edition.version == 1:  # an old game keeps the pace that its players know
        return Roll() if view.phase is Phase.ROLL and not is_setting_out(view) else None
    if view.phase is Phase.ROLL:
        return None if view.may_swap else Roll()
    if view.phase is not Phase.DESTINATION:
        return None
    if declaring.is_forced(view):
        return Declare()
    # Nothing happens at a new table until its players are ready, which a draft has shown already.
    is_opening = view.round == 1 and not view.player.trips and not view.rules.quick
    return Roll() if declaring.why_not_declare(view) and (view.player.declared or not is_opening) else None


def dice_follow(scene: Scene[State], action: Action) -> Html:
    """A warning, if the page or a computer player will roll as soon as this action is played."""
    after, happened = apply(
        replace(guessed(scene.view), chance=0), action
    )  # any dice will do, to see if they are used
    if any(isinstance(event, TurnedUp) for event in happened):
        return no_way_back("This pick turns up new railroads")
    computer = not scene.seats[after.turn].is_person and after.phase in (Phase.DESTINATION, Phase.ROLL)
    return no_way_back("A roll follows this") if computer or only_choice(after) else NOTHING


def destination_dice(view: State) -> Html:
    """The two look-ups of a destination rolled this turn, and its payoff."""
    trip = trip_of(view, view.turn)
    if trip is None or len(view.throws) < 2 or view.player.used:
        return NOTHING
    rolled, region = view.rules.chart.region(view.throws[0]), view.rules.board.cities[trip.destination].region
    return h(
        "div.look-ups",
        looked_up(view.throws[0], region if rolled == region else "Own choice"),
        looked_up(view.throws[1], trip.destination),
    )


def _hunt(view: State, hunter: int | None, runner: int) -> str:
    prize, dot = money(declaring.prize_from(view, runner)), view.players[runner].dot
    if hunter is None or view.players[hunter].out or view.players[hunter].dot == dot:
        return f"Move onto the pawn to take {prize}."
    gap = distances(view.rules.board, dot)[view.players[hunter].dot]
    odds = rovers.reach(view, hunter, dot)
    chance = f": {percent(odds)} to roll enough" if 0 < odds < 0.995 else ""
    return f"The {prize} rover play is {count(gap, 'dot')} away{chance}."


def alerts(view: State, seats: Sequence[Seat], hunter: int | None) -> Html:
    """A line about each run for home, with the hunter's chance of stopping it, and each that was stopped."""
    if view.phase is Phase.OVER:
        return NOTHING
    lost = "" if view.rules.by_net_worth else f", lost {money(view.rules.rover_prize)}"  # or perhaps less
    caught = (
        h(
            "p.warning.declared",
            player(seats[seat]),
            sentence(f" was caught by {{{runner.caught_by}}}{lost}", seats),
            f" and must go on to {runner.destination}.",
        )
        for seat, runner in enumerate(view.players)
        if runner.caught_by is not None
    )
    running = (
        h(
            "p.warning.declared",
            player(seats[seat]),
            f" has declared, {count(dots_to_go(view, seat), 'dot')} from home. ",
            _hunt(view, hunter, seat),
        )
        for seat, runner in enumerate(view.players)
        if runner.declared and seat != hunter
    )
    return join(caught, running)


def bidding(view: State, auction: Auction, seats: Sequence[Seat]) -> Html:
    price = money(view.rules.board.railroads[auction.railroad].price)
    if auction.leader is None:
        return h(
            "p", f"No bid yet. It opens at {money(least_bid(view, auction))}; the list price is {price}."
        )
    return h(
        "p", player(seats[auction.leader]), f" leads with {money(auction.bid)}; the list price is {price}."
    )


def watching(view: State, seats: Sequence[Seat]) -> Html:
    """The prompt while someone else moves, or the dice roll by themselves."""
    me, seat = view.player, seats[view.turn]
    if view.winner is not None:
        return join(heading(seats[view.winner], "wins"), ending(view))
    if auction := view.auction:
        code = view.rules.board.railroads[auction.railroad].code
        return join(
            heading(seats[auction.bidders[0]], f"may bid for the {code}"), bidding(view, auction, seats)
        )
    doing = {
        Phase.DESTINATION: f"is in {me.origin}",
        Phase.REGION: "is naming a region",
        Phase.ROLL: "takes a bonus roll" if view.bonus is Bonus.DUE else "is rolling",
        Phase.MOVE: join("rolls ", dice(view.dice), f" {sum(view.dice)}"),
        Phase.BUY: "is drafting a railroad" if view.draft else f"has arrived in {me.origin}, and may buy",
        Phase.SELL: f"owes {money(view.due)}, and must sell",
    }
    return join(heading(seat, doing[view.phase]), destination_dice(view), trip_line(view, view.turn))


def ending(view: State) -> Html:
    if view.winner is None:
        return NOTHING
    winner = view.players[view.winner]
    how = (
        f"Home in {winner.home} with {fortune_text(view.fortune(view.winner), view.rules.by_net_worth)}"
        if view.rivals(view.winner)
        else "The last one left"
    )
    return h("p.ending", f"{how}, after {count(winner.trips, 'trip')} and {count(view.round, 'round')}.")
