"""Rail Baron in words: figures, events, refusals and the score sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundhouse.core.words import count, listed, money

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from roundhouse.games.baron.rules import events
    from roundhouse.games.baron.rules.board import Step
    from roundhouse.games.baron.rules.edition import Edition

_SHOWN = 40  # characters of a wrong word that a refusal repeats

# Figures


def percent(share: float, places: int = 0) -> str:
    return f"{100 * share:.{places}f}%"


def roughly(dollars: float) -> str:
    """An average, to the nearest $100."""
    return money(100 * round(dollars / 100))


def turns_text(turns: float) -> str:
    figure = f"{round(turns, 1):g}"
    return "1 turn" if figure == "1" else f"{figure} turns"


def fortune_text(dollars: int, by_net_worth: bool) -> str:
    return f"a net worth of {money(dollars)}" if by_net_worth else money(dollars)


def lines_ridden(path: Iterable[Step]) -> str:
    return listed(dict.fromkeys(step.code for step in path))


def bill_text(bill: Sequence[int]) -> str:
    """ "$5,000 to {1} and $1,000 to the bank"."""
    payees = [*(f"{{{seat}}}" for seat in range(len(bill) - 1)), "the bank"]
    return listed(f"{money(fee)} to {payee}" for payee, fee in zip(payees, bill, strict=True) if fee)


def figures(edition: Edition) -> dict[str, str]:
    """For the rules page and the options."""
    measures = edition.board.measures
    dollars = {
        "starting_cash": edition.starting_cash,
        "goal": edition.goal,
        "rover_prize": edition.rover_prize,
        "must_declare_at": edition.must_declare_at,
        "short_goal": edition.shortened(edition.goal),
        "short_rover_prize": edition.shortened(edition.rover_prize),
        "short_must_declare_at": edition.shortened(edition.must_declare_at),
        "bank_fee": edition.bank_fee,
        "rival_fee": edition.rival_fee,
        "sold_out_fee": edition.sold_out_fee,
        "least_raise": edition.least_raise,
        "dollars_per_cm": edition.dollars_per_cm,
        "dollars_a_mile": measures.dollars_a_mile,
        "most_payoff": measures.most_payoff,
        **{f"{train.name.lower()}_price": price for train, price in edition.train_prices.items()},
    }
    numbers = {"railroads": str(len(edition.board.railroads)), "width_cm": str(measures.width_cm)}
    if extras := edition.extras:
        dollars |= {"secret_cash": extras.secret_cash, "secret_by_worth": extras.secret_cash_by_net_worth}
        numbers["groups"] = "; ".join(map(listed, extras.groups))
        for players, quick in extras.quick.items():
            numbers[f"picks_{players}"] = str(quick.picks)
            numbers[f"offer_{players}"] = str(players + quick.spare)
            dollars |= {
                f"superchief_{max(players, 3)}": extras.superchief_prices[players],  # two play as three do
                f"net_worth_{max(players, 3)}": extras.net_worth_goals[players],
                f"quick_cash_{players}": quick.cash,
                f"quick_goal_{players}": quick.goal,
                f"quick_fee_{players}": quick.fee_times * edition.rival_fee,
            }
    return numbers | {key: money(amount) for key, amount in dollars.items()} | _passages(edition)


def _passages(edition: Edition) -> dict[str, str]:
    """The sentences of the rules page that differ between editions."""
    return {
        "kept_fee": (
            "goes to the line's new owner, so riding one of the bank's lines in that turn costs as much again"
        )
        if edition.kept_fee_to_owner
        else "goes to the bank",
        "kept_example": "she pays Bo only what she paid the bank before"
        if edition.kept_fee_to_owner
        else (
            "she pays what she paid before. In this game, unlike the picture, the bank gets it and"
            " Bo gets nothing"
        ),
        "passing": "A pass is final."
        if edition.pass_is_final
        else "A player who has passed may bid again: it ends when all the others pass in a row. If you do not"
        " want the line, stay out, and you are not asked again.",
        "declaring_at_home": "Declaring in your home city wins at once, even before a bonus roll, with that"
        " turn's fees unpaid."
        if edition.wins_before_fees
        else "In your home city you may declare only if this turn's fees will leave you enough.",
        "extras": "Each is a switch on the form, under any of the rules above."
        if edition.extras
        else "This game was begun under the first version of these rules, which has none of them, nor Quick.",
    }


# Events


def home_rolled(event: events.HomeRolled) -> str:
    return f"{{{event.seat}}} rolls {event.city} for a home city."


def rolled_for_first(event: events.RolledForFirst) -> str:
    rolls = listed(f"{{{seat}}} rolls {total}" for seat, total in event.totals)
    return f"{rolls}: {'the highest roll again' if event.seat is None else f'{{{event.seat}}} goes first'}."


def turned_up(event: events.TurnedUp) -> str:
    return f"On offer: the {listed(event.codes)}."


def swapped(event: events.Swapped) -> str:
    return f"{{{event.seat}}} swaps: home is {event.home}, and the first trip is to {event.destination}."


def region_rolled(event: events.RegionRolled) -> str:
    words = f"{{{event.seat}}} rolls {event.throw} for {event.region}, the pawn's own region."
    return words if event.is_own else ""


def region_named(event: events.RegionNamed) -> str:
    return f"{{{event.seat}}} names {event.region}."


def same_city(event: events.SameCity) -> str:
    result = "rolls again" if event.declared else "loses the turn"
    return f"{{{event.seat}}} rolls {event.city}, where the pawn already is, and {result}."


def destination_rolled(event: events.DestinationRolled) -> str:
    origin, city, payoff = event.trip
    what = "the alternate" if event.declared else "a trip"
    measure = "" if event.centimetres is None else f" ({event.centimetres} cm)"
    return f"{{{event.seat}}} rolls {what} from {origin} to {city}{measure}, for {money(payoff)}."


def moved(event: events.Moved) -> str:
    roll = f"a bonus of {event.roll}" if event.is_bonus else event.roll
    return f"{{{event.seat}}} rolls {roll} and rides the {lines_ridden(event.path)}."


def arrived(event: events.Arrived) -> str:
    return f"{{{event.seat}}} arrives in {event.trip.destination} and collects {money(event.trip.payoff)}."


def bought(event: events.Bought) -> str:
    seller = "" if event.seller is None else f" from {{{event.seller}}}"
    return f"{{{event.seat}}} buys the {event.name}{seller} for {money(event.price)}."


def upgraded(event: events.Upgraded) -> str:
    return f"{{{event.seat}}} buys the {event.train.label} for {money(event.price)}."


def bought_nothing(event: events.BoughtNothing) -> str:
    return f"{{{event.seat}}} buys nothing."


def fee_changed(event: events.FeeChanged) -> str:
    if event.sold_out:
        return f"The bank has no railroads left: a rival's lines now cost {money(event.fee)} a turn."
    return f"The bank holds a railroad again: a rival's lines are back to {money(event.fee)} a turn."


def established(event: events.Established) -> str:
    lines = listed(f"the {code} at {money(fee)}" for code, fee in event.fees)
    return f"{{{event.seat}}} is established on {lines}."


def paid(event: events.Paid) -> str:
    verb = "pays" if event.dollars == sum(event.bill) else f"has {money(event.dollars)} and owes"
    return f"{{{event.seat}}} {verb} {bill_text(event.bill)}."


def must_sell(event: events.MustSell) -> str:
    if event.cash is None:
        return f"{{{event.seat}}} owes {money(event.due)}, cannot pay, and must sell."
    return f"{{{event.seat}}} owes {money(event.due)} with {money(event.cash)} in hand, and must sell."


def sold(event: events.Sold) -> str:
    return f"{{{event.seat}}} sells the {event.name} to the bank for {money(event.price)}."


def auction_opened(event: events.AuctionOpened) -> str:
    return f"{{{event.seat}}} puts the {event.name} up for auction, from {money(event.least)}."


def bid_made(event: events.BidMade) -> str:
    return f"{{{event.seat}}} bids {money(event.dollars)}."


def passed(event: events.Passed) -> str:
    return f"{{{event.seat}}} passes."


def stayed_out(event: events.StayedOut) -> str:
    return f"{{{event.seat}}} stays out of the auction."


def priced_out(event: events.PricedOut) -> str:
    return f"{{{event.seat}}} cannot afford to bid."


def bankrupt(event: events.Bankrupt) -> str:
    return f"{{{event.seat}}} has nothing left to sell, and is out of the game. The bank makes up the fees."


def declared(event: events.Declared) -> str:
    where = f"at home in {event.home}" if event.at_home else f"and runs for home, {event.home}"
    return f"{{{event.seat}}} declares with {fortune_text(event.fortune, event.by_net_worth)} {where}."


def rover_play(event: events.RoverPlay) -> str:
    return f"Rover play! {{{event.seat}}} catches {{{event.victim}}} and takes {money(event.prize)}."


def undeclared(event: events.Undeclared) -> str:
    why = "" if event.below is None else f"falls below {money(event.below)}, "
    return f"{{{event.seat}}} {why}is no longer declared, and must go on to {event.alternate}."


def home_short(event: events.HomeShort) -> str:
    return f"The fees will leave {{{event.seat}}} short of {money(event.goal)}: the declaration is lost."


def reached_home(event: events.ReachedHome) -> str:
    return f"{{{event.seat}}} reaches home, {event.home}."


def won(event: events.Won) -> str:
    if event.fortune is None:
        return f"{{{event.seat}}} is the last player left, and wins."
    return f"{{{event.seat}}} is home with {fortune_text(event.fortune, event.by_net_worth)}, and wins."


DRAFT = "The draft"


def round_name(number: int) -> str:
    return f"Round {number}"


# Refusals

TIME_FOR_DESTINATION = "It is time to roll a destination."
TIME_FOR_REGION = "It is time to name a region."
TIME_TO_ROLL = "It is time to roll the dice."
TIME_TO_MOVE = "The dice have been rolled: it is time to move."
TIME_TO_BUY = "It is time to buy one thing, or pass."
TIME_TO_SELL = "The fees must be paid: sell or auction a railroad."
TIME_TO_BID = "An auction is on: bid or pass."
GAME_OVER = "The game is over."
WHEN_TO_DECLARE = "A player declares at a destination, before rolling the next."
WHEN_TO_BUY = "A player buys only on arriving, and only one thing."
WHEN_TO_SELL = "Only a player who cannot pay their fees may sell."
WHEN_TO_SWAP = (
    "With home swapping on, a player may swap once, straight after rolling the first destination,"
    " unless that is another player's home."
)
PASS_IS_FINAL = "In this game a pass is final: pass to stay out."
NO_GROUPS = "This game is played without groups of railroads."
ONE_LINE_A_PICK = "A pick in the draft is one railroad, not a group."
DECLARED_ALREADY = "You have declared already. Roll the alternate destination."
OFF_THE_TRACK = "A move follows the track from the pawn, dot by dot."
HOW_TO_WRITE_A_MOVE = "A move names each railroad ridden, then the dots reached on it, with commas."
MOVE_OUT_OF_TRACK = "This code is damaged: a move in it runs out of track."


def not_an_action(words: str) -> str:
    return (
        f"{words[:_SHOWN]!r} is not an action. They look like: roll, declare, region Plains, move B&M and its"
        " dots, buy B&M, buy Express, pass, sell B&M, auction B&M, bid 2500, bid up to 4000."
    )


def no_railroad(code: str) -> str:
    return f"There is no railroad called {code[:_SHOWN]!r}."


def no_region(name: str, regions: Iterable[str]) -> str:
    return f"There is no region called {name[:_SHOWN]!r}. Name {listed(regions, 'or')}."


def no_section(code: str, start: str, end: str) -> str:
    return f"The {code} has no section from {start} to {end[:_SHOWN]!r}."


def section_used(code: str) -> str:
    return f"That section of the {code} has been used on this trip."


def too_many_reuses(city: str) -> str:
    return f"That way to {city} would reuse more sections than the pawn must."


def stranded(code: str, city: str) -> str:
    return f"That step on the {code} would leave no unused track to {city}."


def out_of_reach(roll: int, place: str) -> str:
    return f"No legal move of {roll} gets to {place}."


def must_stop(city: str) -> str:
    return f"The pawn must stop at {city}."


def wrong_length(roll: int, dots: int) -> str:
    return f"The roll is {roll}, so the pawn moves {count(roll, 'dot')}, not {dots}."


def must_declare(dollars: int) -> str:
    return f"You arrived with {money(dollars)} or more, so you must declare."


def too_poor_to_declare(goal: int, fortune: int, by_net_worth: bool) -> str:
    return (
        f"Declaring takes {money(goal)} in {'net worth' if by_net_worth else 'cash'}, and you have"
        f" {money(fortune)}."
    )


def fees_forbid_declaring(goal: int) -> str:
    return f"This turn's fees will leave you at home with less than {money(goal)}."


def too_dear(price: int, cash: int) -> str:
    return f"That costs {money(price)}, and you have {money(cash)}."


def must_keep(goal: int) -> str:
    return f"You must declare, so you have to keep {money(goal)}."


def not_for_sale(code: str) -> str:
    return f"The {code} is not for sale: the bank does not hold it."


def in_no_group(code: str) -> str:
    return f"The {code} belongs to no group."


def group_not_for_sale(code: str) -> str:
    return f"The bank holds fewer than two railroads of the {code} group."


def not_on_offer(code: str) -> str:
    return f"The {code} is not on offer in this round of the draft."


def has_train(label: str) -> str:
    return f"You already have the {label}."


def not_yours(code: str) -> str:
    return f"The {code} is not yours to sell."


def bid_too_low(least: int) -> str:
    return f"The least that you can bid is {money(least)}."


def uneven_bid(step: int) -> str:
    return f"Bids go up in steps of {money(step)}."


# Scores: each line's label, and its tip

STARTING_CASH = "Starting cash", "What everyone began with."
PAYOFFS = "Payoffs", "Collected on arriving at each destination."
FEES_RECEIVED = "Fees received", "What rivals paid to ride this player’s railroads."
FEES_PAID = "Fees paid", "What riding cost, to the bank and to rivals."
RAILROADS = "Railroads", "Spent on railroads, less what any sales brought in."
TRAINS = "Trains", "Spent on an Express or a Superchief."
ROVER_PLAYS = "Rover plays", "Won by catching a player who had declared, or lost by being caught."
ASSETS = "Holdings", "The list prices of the railroads and train owned, which count towards net worth."
NOT_SHOWN = "not shown"
FIRST_HOME = "The game goes to the first player home with the goal, not to the richest."
TOTAL_TIP = (
    "Cash, or net worth if the game is played for that. The winner is whoever brought the goal home,"
    " not always the richest."
)
NOT_THE_RICHEST = "The game goes to the first player home with enough cash, not to the richest."
