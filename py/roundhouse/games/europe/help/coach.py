"""Hints and verdicts, from the search and the model that the `expert` uses."""

from collections.abc import Sequence
from operator import attrgetter

from roundhouse.core.coach import Advice, PlayingOn, Verdict
from roundhouse.core.events import Event, Remark
from roundhouse.core.match import Step
from roundhouse.core.words import count, money, rough_points
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.bots import (
    EXPERT,
    HARD,
    baron_choice,
    bidding,
    candidates,
    playing,
    shipments,
)
from roundhouse.games.europe.bots.blocking import Blocker
from roundhouse.games.europe.bots.features import JUDGE as JUDGE
from roundhouse.games.europe.bots.planner import Planner, best_first
from roundhouse.games.europe.bots.plans import NewLink, Plan, Shipment
from roundhouse.games.europe.bots.replies import Replies
from roundhouse.games.europe.bots.values import Style
from roundhouse.games.europe.help import reasons
from roundhouse.games.europe.rules import auction, goods, notation, track
from roundhouse.games.europe.rules.actions import (
    Action,
    Bid,
    Build,
    Deliver,
    Keep,
    Pass,
    Take,
    Upgrade,
    Urbanize,
)
from roundhouse.games.europe.rules.cards import BOUNTY, Card
from roundhouse.games.europe.rules.events import IncomePaid
from roundhouse.games.europe.rules.state import AUCTION, BARONS, HIDDEN, State
from roundhouse.games.europe.text import who

_HINTS = 3
CLOSE_CALL = 1.0
PLAYING_ON = PlayingOn(playing(Style(HARD.weights, noise=0.8)), attrgetter("turn"), span=3)
amount = rough_points


def _on_barons(view: State) -> list[Advice]:
    """A hint may be read by others at the same screen, so it says nothing of what the Barons are."""
    worths = [baron_choice.expected_points(view, key) for key in view.player.offered]
    found = []
    for key, place, worth in zip(view.player.offered, notation.PLACES, worths, strict=False):
        reason = "is likely to score more" if worth == max(worths) else "is likely to score less"
        is_level = min(worths) == max(worths)
        found.append(
            Advice(
                (Keep(key),), f"Keep the {place} Baron", "is as good as any" if is_level else reason, worth
            )
        )
    return sorted(found, key=lambda advice: -advice.worth)


def _on_baron(view: State, key: str) -> Advice:
    worth = baron_choice.expected_points(view, key)
    reason = f"is worth about {count(round(worth), 'point')} in a game of {len(view.players)}"
    return Advice((Keep(key),), f"Keep {view.decks.barons[key].name}", reason, worth)


def _on_bidding(view: State, dollars: int) -> list[Advice]:
    """The bid, and then passing."""
    gain, race = bidding.gain_from_bid(view, EXPERT, dollars), bidding.going_first(view, EXPERT)
    move, aim = reasons.label(Planner(view, HARD), race.plan.moves[-1]), "lets you go first"
    if not view.links:  # which link is best depends on what the bid leaves to spend
        aim = "gives you the pick of the board"
    elif race.is_contested:
        aim = f"lets you {move[0].lower()}{move[1:]} before a rival can get in the way"
    if len(view.passed) < len(view.players) - 1:
        aim += ", unless you are outbid"
    saved = money(dollars - auction.losers_price(view, view.actor))
    if not bidding.places_lost(view):
        saving = "leaves you first anyway, unless somebody bids"
    elif gain > 0:
        saving = f"saves {saved}, but lets a rival move before you"
    else:
        saving = f"saves {saved}, more than going first is worth"
    return [
        Advice((Bid(dollars),), f"Bid {money(dollars)}", aim, gain),
        Advice((Pass(),), "Pass", saving, 0.0),
    ]


def _substance(plan: Plan) -> object:
    """Moves that are alike in this make one hint between them."""
    move = plan.moves[0]
    if isinstance(move, Take):
        return move.card
    if isinstance(move, Urbanize):
        return move.city
    return (move.goal, move.own) if isinstance(move, Shipment) else move


def _delivers_to(view: State, seat: int, city: str) -> bool:
    theirs = view.copy()
    theirs.actor = seat
    cubes = (cube for cube in goods.deliverable(theirs) if cube[1] == view.colours[city])
    return any(route.hops[-1].city == city for cube in cubes for route in goods.routes(theirs, *cube))


def _planner(view: State) -> Planner:
    """It does not count on a bounty that a rival can win with their next action, and the mover cannot."""

    def is_lost(card: Card) -> bool:
        can = [seat for seat in view.order if card.kind == BOUNTY and _delivers_to(view, seat, card.city)]
        return bool(can) and view.actor not in can

    view = view.copy()
    view.display = tuple(name for name in view.display if not is_lost(view.decks.cards[name]))
    return Planner(view, EXPERT)


def _is_as_shown(planner: Planner, plan: Plan) -> bool:
    """A hint holds one action, and the screen carries a longer link on to the nearest city."""
    move = plan.moves[0]
    if not isinstance(move, NewLink) or move.link.actions == 1:
        return True
    build = planner.action(move)
    assert isinstance(build, Build)
    return next(routing.completions(planner.view, build), ())[-1:] == move.link.course[-1:]


class _Thinking:
    """The `expert`'s search, kept open for questions about other moves."""

    def __init__(self, view: State) -> None:
        self.planner = _planner(view)
        self.blocker, self._replies = Blocker(self.planner), Replies(self.planner)

    def _worth(self, plan: Plan) -> float:
        return self._replies.worth(plan, self._replies.trials)

    def followed_up(self, plan: Plan) -> float:
        return self._worth(self._replies.planned([plan])[0])

    def advice(self, plan: Plan, worth: float) -> Advice:
        planner, move = self.planner, plan.moves[0]
        reason = reasons.reason(planner, plan, self.blocker.harms(plan))
        return Advice((planner.action(move),), reasons.label(planner, move), reason, worth)

    def hints(self, most: int) -> list[Advice]:
        options = self.blocker.options()
        options = [plan for plan in options if _is_as_shown(self.planner, plan)] or options
        best, *others = self._replies.ranked(self._replies.planned(options))
        first, *tried = (next(p for p in options if p.moves[0] is each.moves[0]) for each in (best, *others))
        distinct: dict[object, Plan] = {}
        for plan in (
            first,
            *(tried if self._replies.trials else ()),
            *self._replies.foresight.ranked(options),
            *options,
        ):
            distinct.setdefault(_substance(plan), plan)
        found = [
            self.advice(plan, self._worth(best) if plan is first else self.followed_up(plan))
            for plan in list(distinct.values())[: most + 1]
        ]
        return sorted(found, key=lambda advice: -round(advice.worth, 6))[:most]


def advise(view: State) -> Sequence[Advice]:
    if view.phase == BARONS:
        return _on_barons(view)
    if view.phase != AUCTION:
        return _Thinking(view).hints(_HINTS)
    dollars = auction.lowest_bid(view)
    bid, stay_out = _on_bidding(view, dollars)
    if dollars > view.edition.highest_bid:
        return [stay_out]
    return [bid, stay_out] if bid.worth > 0 else [stay_out, bid]


def _as_built(planner: Planner, build: Build) -> Plan:
    """A link that is only begun is credited with the best way of finishing it in this turn."""
    edition, start = planner.edition, routing.origin(planner.view, build.path)
    tiles = edition.most_tiles * (planner.values.actions_this_turn - 1)
    courses = routing.completions(planner.view, build, tiles)
    links = [candidates.candidate(edition, start, course) for course in courses]
    # A short first stage can cost an action more than the course needs.
    plans = [
        planner.lay(
            planner.present,
            NewLink(link._replace(actions=max(link.actions, 2 - build.finishes)), build.tunnel),
        )
        for link in links
    ]
    if plans:
        return min(plans, key=best_first)
    wasted = planner.present.then(Pass())
    wasted.pay(planner.values, track.price(edition, build.path, tunnel=build.tunnel))
    wasted.spend_action(planner.values)
    return planner.weighed(wasted)


def _as_plan(planner: Planner, action: Action) -> Plan:
    match action:
        case Deliver():
            return planner.deliver(planner.present, shipments.from_action(planner.values, action))
        case Build():
            return _as_built(planner, action)
        case Upgrade():
            return planner.upgrade(planner.present)
        case Urbanize():
            return planner.urbanize(planner.present, action)
        case Take():
            return planner.take(planner.present, action)
    return planner.rest(planner.present)


def _is_as_good(view: State, played: Action, advised: object) -> bool:
    """The same link from its other end, or by another course of the same price, is the same move."""
    if not (isinstance(played, Build) and isinstance(advised, Build) and played.finishes):
        return played == advised
    price, advised_price = (
        track.price(view.edition, each.path, tunnel=each.tunnel) for each in (played, advised)
    )
    same_ends = {played.path[0], played.path[-1]} == {advised.path[0], advised.path[-1]}
    return same_ends and (played.tunnel, price) == (advised.tunnel, advised_price)


def _weigh_baron(view: State, kept: Keep) -> Verdict | None:
    if kept.baron == HIDDEN or kept.baron not in view.player.offered:
        return None
    return Verdict.of(_on_baron(view, kept.baron), _on_baron(view, baron_choice.best(view).baron))


def weigh(view: State, played: Sequence[Action]) -> Verdict | None:
    action = played[0]
    if isinstance(action, Keep):
        return _weigh_baron(view, action)
    if view.phase == AUCTION:
        dollars = action.dollars if isinstance(action, Bid) else auction.lowest_bid(view)
        bid, stay_out = _on_bidding(view, dollars)
        stay_out = stay_out._replace(label="Pass in the auction")
        return Verdict.of(bid, stay_out) if isinstance(action, Bid) else Verdict.of(stay_out, advise(view)[0])
    thinking = _Thinking(view)
    planner = thinking.planner
    if view.unfinished(view.actor):
        # The decision was made when the link was begun, unless this is the last chance to finish it.
        carries_on = isinstance(action, Build) and track.open_end(view, action.path)
        if carries_on or planner.values.actions_this_turn > 1:
            return None
    best = thinking.hints(1)[0]
    if _is_as_good(view, action, best.actions[0]):
        return Verdict(same := best._replace(actions=(action,)), same)
    plan = thinking.blocker.credited(_as_plan(planner, action))
    own = thinking.advice(plan, thinking.followed_up(plan))._replace(actions=(action,))
    if isinstance(action, Build) and not isinstance(plan.moves[0], NewLink):
        own = own._replace(label="Begin a link", reason="cannot be finished in this turn, and will be lost")
    return Verdict.of(own, best)


def second_guess(view: State, played: Sequence[Action]) -> Advice | None:
    verdict = weigh(view, played)
    return verdict and verdict.better(CLOSE_CALL)


def remarks(history: Sequence[Step[State, Action]]) -> Sequence[Event]:
    """For each player, how far their cubes ran and what their bonds cost."""
    end, found = history[-1].state, []
    incomes = [event for step in history for event in step.events if isinstance(event, IncomePaid)]
    for seat, player in enumerate(end.players):
        runs = [
            len(step.action.hops)
            for step in history
            if step.seat == seat and isinstance(step.action, Deliver)
        ]
        if runs:
            made = count(len(runs), "delivery", "deliveries")
            lengths = f"{sum(runs) / len(runs):.1f} links on average and {max(runs)} at most"
            found.append(Remark(seat, f"{who(seat)} made {made}, of {lengths}."))
        if player.bonds:
            loans = money(player.bonds * end.edition.bond_value)
            interest = money(sum(income.interest for income in incomes if income.seat == seat))
            found.append(Remark(seat, f"{who(seat)} borrowed {loans} and paid {interest} in interest."))
    return found
