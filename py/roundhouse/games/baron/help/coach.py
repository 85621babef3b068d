"""Hints and reviews: the `hard` player's own sums, put into dollars and words."""

from collections.abc import Iterable, Sequence
from itertools import islice
from operator import attrgetter
from statistics import fmean, pstdev
from typing import Any

from roundhouse.core.chance import Chance
from roundhouse.core.coach import Advice, PlayingOn, Verdict
from roundhouse.core.events import Remark
from roundhouse.core.match import Step
from roundhouse.core.words import count, listed, money
from roundhouse.games.baron.analysis import coverage, rovers
from roundhouse.games.baron.analysis.odds import average, whole_turn
from roundhouse.games.baron.analysis.offers import offers, preferred
from roundhouse.games.baron.analysis.regions import prospect, remoteness
from roundhouse.games.baron.analysis.routes import BALANCED, CHEAPEST, FASTEST, best_route, cash_after, plan
from roundhouse.games.baron.bots import LEVELS, pursuit, trading, travel
from roundhouse.games.baron.bots.endgame import Endgame
from roundhouse.games.baron.bots.features import JUDGE as JUDGE
from roundhouse.games.baron.bots.luck import occasion
from roundhouse.games.baron.bots.outlook import Outlook
from roundhouse.games.baron.bots.weights import Weights, hard_for
from roundhouse.games.baron.rules import declaring, market
from roundhouse.games.baron.rules.actions import (
    Action,
    Bid,
    Buy,
    BuyGroup,
    Declare,
    Move,
    NameRegion,
    Pass,
    Purchase,
    Roll,
    Sell,
    StayOut,
    Swap,
    Upgrade,
)
from roundhouse.games.baron.rules.auctions import least_bid
from roundhouse.games.baron.rules.board import Path, railroad_coded
from roundhouse.games.baron.rules.charts import FACES
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.events import DestinationRolled, Rolled
from roundhouse.games.baron.rules.fees import ridden
from roundhouse.games.baron.rules.secrecy import guessed
from roundhouse.games.baron.rules.state import Bonus, Phase, State
from roundhouse.games.baron.rules.turn import legal
from roundhouse.games.baron.text import fortune_text, lines_ridden, percent, roughly, turns_text

_MOST_HINTS = 3
CLOSE_CALL = 1_000
PLAYING_ON = PlayingOn(LEVELS["hard"], attrgetter("round"), span=4, occasion=occasion)
amount = roughly
_ALL_BUT_SURE = 0.99
_MUCH = 0.25  # of a railroad's value
_PRICED = (Phase.MOVE, Phase.BUY, Phase.REGION, Phase.SELL)  # the decisions that have a worth in dollars
_AVERAGE_DIE, _DIE_SPREAD = fmean(FACES), pstdev(FACES)


def _hard(view: State) -> Weights:
    return hard_for(view.rules)


def _move(view: State, path: Path) -> tuple[str, str, float]:
    seat, prize = view.turn, view.rules.rover_prize
    route = best_route(view, seat, BALANCED, path)
    worth = -route.fees - route.turns * average(whole_turn(view, seat)) * BALANCED.dot_value
    lines = lines_ridden(path)
    reason = f"costs {money(sum(ridden(view, path)[0]))} this turn"
    if view.bonus is Bonus.DUE and route.path != path:
        reason += ", before the bonus roll"
    if route.path != path:
        reason += f", and about {roughly(route.fees)} in {turns_text(route.turns)} in all, by the best way on"
    if view.player.declared and cash_after(view, path) < view.cash_goal(seat):
        worth, reason = worth - prize, f"ends your declaration, and {reason}"
    elif (short := -cash_after(view, path)) > 0:
        # A sale raises half of what the line cost.
        ruin = short > sum(view.edition.half_price(line) for line in view.railroads_of(seat))
        worth -= view.rules.goal if ruin else short
        reason = f"{'risks bankruptcy' if ruin else 'leaves too little for the fees'}, and {reason}"
    if caught := declaring.caught_by(view, path):
        worth, reason = worth + _hard(view).chase * prize * len(caught), f"makes the rover play, and {reason}"
    if view.player.declared and route.path != path and view.bonus is not Bonus.DUE:
        danger = rovers.danger(view, seat, path[-1].end)
        worth -= _hard(view).chase * prize * pursuit.exposure(view, path[-1].end, _hard(view))
        reason += f", with up to a {percent(danger)} risk of a catch"
    elif not caught and (hunt := pursuit.hunt(view, _hard(view))):
        chance = hunt.chance(path[-1].end)
        prey = "the runner" if view.players[hunt.prey].declared else "a rival who is about to declare"
        worth += hunt.stake * chance
        reason += f", with roughly a {percent(chance)} chance of catching {prey}"
    return f"Ride the {lines} to {view.rules.board.dots[path[-1].end].label}", reason, worth


def _uses(view: State, railroad: int, outlook: Outlook, value: float, thrift: float) -> str:
    """What a railroad adds, and any visit or later purchase that makes up much of its value."""
    board, own = view.rules.board, view.railroads_of(view.turn)
    share = coverage.share_added(view.rules, own, railroad)
    uses = f"adds {percent(share, 1)} of destinations" if share else "adds no destination"
    if cities := coverage.monopolies_added(board, own, railroad):
        uses += f" and a monopoly of {listed(cities)}"
    visit, follow_ups = outlook.best_visit(railroad), trading.follow_ups(view, railroad, outlook, thrift)
    follow_up = max(follow_ups, key=lambda line: round(follow_ups[line]), default=None)
    if visit and visit.dollars > _MUCH * value > 0:
        whose, who = ("your", "you are") if visit.seat == view.turn else ("a rival's", "a rival is")
        uses += (
            f", holds the way into {visit.city}, {f'{whose} home' if visit.is_home else f'where {who} bound'}"
        )
    elif follow_up is not None and _hard(view).pairing * follow_ups[follow_up] > _MUCH * value > 0:
        shut = [
            city
            for city in coverage.monopolies_added(board, [*own, railroad], follow_up)
            if railroad in coverage.serving(board)[city]
        ]
        uses += f", would lock up {listed(shut)} with the {board.railroads[follow_up].code}"
    return uses


def _purchase(view: State, purchase: Purchase) -> tuple[str, str, float]:
    outlook = Outlook(view, view.turn, _hard(view))
    price, value, thrift = trading.appraisal(view, purchase, outlook, _hard(view))
    if isinstance(purchase, Upgrade):
        name, uses = purchase.train.label, f"adds {trading.dots_gained(view, purchase.train):.1f} dots a turn"
    elif isinstance(purchase, BuyGroup):
        lines, own = market.lines_in(view, purchase), view.railroads_of(view.turn)
        added = coverage.share(view.rules, [*own, *lines]) - coverage.share(view.rules, own)
        name = listed(view.rules.board.railroads[line].code for line in lines)
        uses = f"adds {percent(added, 1)} of destinations in one purchase"
    else:
        railroad = railroad_coded(view.rules.board, purchase.code)
        name, uses = purchase.code, _uses(view, railroad, outlook, value, thrift)
        if view.draft and coverage.joins(view.rules.board, view.railroads_of(view.turn), railroad):
            uses = f"joins your lines, {uses}"
    # In a race the evaluation wants a margin over the price. Without it, a purchase loses only what it
    # plainly loses.
    profit = value - thrift * price
    worth = profit / max(1, thrift) if profit > 0 else min(value - price, -1)
    if view.rules.by_net_worth:
        worth = profit
    if price > view.player.cash - trading.reserve(view, view.turn, _hard(view)):
        worth, verdict = min(worth, 0) - CLOSE_CALL, "but leaves too little for fees"
    elif view.draft or (view.rules.by_net_worth and profit > 0):
        verdict = f"and its {money(price)} still counts towards your net worth"
    elif view.rules.by_net_worth:
        verdict = f"but ties up {money(price)} for too little"
    elif profit > 0 and value < price:
        verdict = "and you will need track of your own as the bank sells out"
    elif profit > 0:
        verdict = f"and should repay its {money(price)}"
    elif value > price:
        verdict = f"and may repay its {money(price)}, but sets you back in the race"
    else:
        verdict = f"but is unlikely to repay its {money(price)} before the game ends"
    return f"Buy the {name}", f"{uses}, {verdict}", worth


def _sale(view: State, sale: Sell) -> tuple[str, str, float]:
    seat, railroad = view.turn, railroad_coded(view.rules.board, sale.code)
    others = [line for line in view.railroads_of(seat) if line != railroad]
    share = coverage.share_added(view.rules, others, railroad)
    lost = f"{percent(share, 1)} of destinations" if share else "no destination"
    raised = money(view.edition.half_price(railroad))
    label = f"{'Auction' if sale.by_auction else 'Sell'} the {sale.code}"
    return (
        label,
        f"raises {'at least ' if sale.by_auction else ''}{raised}, and loses {lost}",
        -trading.loss(view, railroad, Outlook(view, seat, _hard(view))),
    )


def _home(view: State, city: str) -> tuple[str, str, float]:
    keeps, own = city == view.player.home, coverage.served(view.rules.board, view.railroads_of(view.turn))
    reason = f"makes the last run home about {remoteness(view, city):.0f} dots"
    gain = travel.swap_gain(view) * _hard(view).dot_value
    return (
        f"{'Keep your' if keeps else 'Swap, for a'} home in {city}",
        reason + (", to a city on your own lines" if city in own else ""),
        0 if keeps else gain,
    )


def _described(view: State, action: Action) -> tuple[str, str, float]:
    match action:
        case Move(path):
            return _move(view, path)
        case Swap() | Roll() if view.may_swap:
            return _home(view, view.player.home if action == Roll() else str(view.player.destination))
        case Buy() | BuyGroup() | Upgrade():
            return _purchase(view, action)
        case Sell():
            return _sale(view, action)
        case NameRegion(region):
            ahead = prospect(view, region, CHEAPEST)
            reason = f"pays about {roughly(ahead.payoff)}, for about {roughly(ahead.cost)} in fees"
            if (last := travel.last_trip(view, region, _hard(view))[0]) > 0:
                reason += f", with a {percent(last)} chance of enough to declare"
            return f"Name {region}", reason, travel.region_value(view, region, _hard(view))
        case Bid(dollars):
            return (
                f"Bid up to {money(dollars)}",
                "is the most that the line is worth to you, with cash kept for fees",
                0,
            )
        case Pass() | StayOut() if view.auction:
            label = str(action).capitalize()
            if isinstance(trading.best_bid(view, view.auction, _hard(view)), Bid):
                return label, "keeps your cash, but lets the line go for less than it is worth to you", 0
            bidder = view.auction.bidders[0]
            if view.players[bidder].declared:
                return label, "keeps your cash for the run home", 0
            if least_bid(view, view.auction) > view.players[bidder].cash - trading.reserve(
                view, bidder, _hard(view)
            ):
                return label, "keeps cash that you will need for fees", 0
            return label, "keeps cash that the line would not earn back at this price", 0
        case Pass() if view.draft:
            return "Buy nothing", "keeps your cash for fees, and leaves the railroads to your rivals", 0
        case Pass() if view.rules.by_net_worth:
            saving = "" if view.player.train is Train.SUPERCHIEF else " and a faster train"
            return "Buy nothing", f"keeps your cash for fees{saving}", 0
        case Pass():
            train = [] if view.player.train is Train.SUPERCHIEF else ["a faster train"]
            aims = listed(["fees", *train, f"the {money(view.rules.goal)} goal"])
            return "Buy nothing", f"keeps your cash for {aims}", 0
    if view.phase is Phase.ROLL:
        route = preferred(view, offers(view)).route
        lines = lines_ridden(route.path)
        cost = f"about {roughly(route.fees)} in {turns_text(route.turns)}"
        return "Roll the dice", f"the best balance of fees and time is by the {lines}, for {cost}", 0
    if view.player.declared:
        return "Roll the alternate", "settles where you go if the run home fails", 0
    if declaring.why_not_declare(view):
        return (
            "Roll a destination",
            "is all that you can do until you can declare with"
            f" {fortune_text(view.rules.goal, view.rules.by_net_worth)}",
            0,
        )
    if declaring.at_home(view):
        return "Declare", "wins at once", 0
    turns, fees, risk, enough = travel.run_home(view, _hard(view))
    now, later = Endgame(view, _hard(view)).declaring(turns, risk, enough)
    run = f"about {roughly(fees)} in fees, and roughly a {percent(risk)} risk of a catch"
    if enough < _ALL_BUT_SURE:
        run += f", with a {percent(1 - enough)} risk that the fees take you below {money(view.rules.goal)}"
    if action == Declare():
        return "Declare", f"means {run}", 0
    wait = (
        "gives rivals time to get home first" if enough and now > later else "should give a better run home"
    )
    return "Make another trip", f"{wait}; declaring now means {run}", 0


def _advice(view: State, action: Action) -> Advice:
    return Advice((action,), *_described(view, action))


def _candidates(view: State, choice: Action) -> Iterable[Action]:
    if view.phase is Phase.MOVE:
        ways = (plan(view, view.turn, preference) for preference in (BALANCED, CHEAPEST, FASTEST))
        return [choice, *(Move(way[: sum(view.dice)]) for way in ways)]
    if isinstance(choice, Sell):
        return [
            sale for sale in legal(view) if isinstance(sale, Sell) and sale.by_auction == choice.by_auction
        ]
    if view.draft and choice != Pass():
        return [choice, *trading.affordable(view, _hard(view))]
    if view.phase in _PRICED or view.may_swap:
        return [choice, *legal(view)]
    if view.phase is Phase.DESTINATION and not declaring.at_home(view):
        return [choice, *legal(view)]
    if isinstance(choice, Bid):
        return [choice, trading.leaving(view)]
    return [choice]


def advise(view: State) -> Sequence[Advice]:
    view = guessed(view)
    choice = LEVELS["hard"](view, Chance(0))
    by_label: dict[str, Advice] = {}
    options = (_advice(view, action) for action in dict.fromkeys(_candidates(view, choice)))
    ranked = sorted(options, key=lambda advice: -round(advice.worth))
    if isinstance(choice, Upgrade):  # a train comes before the railroads that it will pay for
        ranked.sort(key=lambda advice: advice.actions != (choice,))
    elif trains := [advice for advice in ranked if isinstance(advice.actions[0], Upgrade)]:
        ranked.insert(_MOST_HINTS - 1, trains[0])  # the best train is weighed too, among so many railroads
    for advice in ranked:
        by_label.setdefault(advice.label, advice)
    return list(by_label.values())[:_MOST_HINTS]


def weigh(view: State, played: Sequence[Any]) -> Verdict | None:
    view, action = guessed(view), played[0]
    if view.phase is not Phase.MOVE and len([*islice(legal(view), 2)]) < 2:
        return None
    best, own = advise(view)[0], _advice(view, action)
    if isinstance(action, Bid):  # its limit is a secret
        own = own._replace(label="Bid", reason="keeps you in the auction")
    if view.phase in _PRICED or view.may_swap:
        return Verdict(own, own) if own.actions == best.actions else Verdict.of(own, best)
    is_alike = isinstance(action, Bid | Declare) == isinstance(best.actions[0], Bid | Declare)
    return Verdict(own, own if is_alike else best)


def second_guess(view: State, played: Sequence[Any]) -> Advice | None:
    verdict = weigh(view, played)
    return verdict and verdict.better(CLOSE_CALL)


def remarks(history: Sequence[Step[Any, Any]]) -> Sequence[Remark]:
    """How kind the dice were to each player: in dots moved, and in the trips that came up."""
    events = [event for step in history for event in step.events]
    payoffs = [(event.seat, event.trip.payoff) for event in events if isinstance(event, DestinationRolled)]
    said = []
    for seat in range(len(history[0].state.players)):
        faces = [
            face
            for event in events
            if isinstance(event, Rolled) and event.seat == seat
            for face in event.dice
        ]
        own = [payoff for traveller, payoff in payoffs if traveller == seat]
        if not faces:
            continue
        luck = round(sum(faces) - _AVERAGE_DIE * len(faces))
        dots = f"{count(abs(luck), 'dot')} {'more' if luck > 0 else 'fewer'} than" if luck else "just what"
        verdict = "had ordinary luck"
        if abs(luck) > _DIE_SPREAD * len(faces) ** 0.5:  # one standard deviation: a third of all players
            verdict = f"was {'lucky' if luck > 0 else 'unlucky'} with the dice"
        text = (
            f"{{{seat}}} {verdict}, and rolled {dots} was to be expected."
            f" Their trips were worth {roughly(fmean(own))} each,"
            f" against the table's {roughly(fmean(payoff for _, payoff in payoffs))}."
        )
        said.append(Remark(seat, text))
    return said
