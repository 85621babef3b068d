"""Hints and second guesses, from the evaluation that the `hard` player uses."""

from collections.abc import Sequence

from roundhouse.core.coach import Advice
from roundhouse.core.game import Event
from roundhouse.core.match import Step
from roundhouse.core.words import count, money
from roundhouse.games.europe import survey
from roundhouse.games.europe.actions import Action, Bid, Build, Deliver, Keep, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.bots import HARD, bidding, patrons, prospects, reasons, search, shipments
from roundhouse.games.europe.bots.blocking import Blocker
from roundhouse.games.europe.bots.plans import Plan, Shipment, Work
from roundhouse.games.europe.bots.thinker import Thinker, merit
from roundhouse.games.europe.cards import BOUNTY, Card
from roundhouse.games.europe.rules import auction, bank, goods, track
from roundhouse.games.europe.state import AUCTION, BARONS, State

_HINTS = 3
_PLANS_KEPT = 3  # in following up one move
_NOTICEABLE = 1.0  # a smaller difference is within the evaluation's own error


def _on_barons(view: State) -> list[Advice]:
    found = []
    for key in view.player.offered:
        worth = patrons.promise(view, key)
        reason = f"is worth about {count(round(worth), 'point')} in a game of {len(view.players)}"
        found.append(Advice((Keep(key),), f"Keep {view.decks.barons[key].name}", reason, worth))
    return sorted(found, key=lambda advice: -advice.worth)


def _on_bidding(view: State, dollars: int) -> list[Advice]:
    """The bid, and then passing."""
    gain, race = bidding.gain_from_bid(view, HARD, dollars), bidding.going_first(view, HARD)
    move, aim = reasons.label(Thinker(view, HARD), race.plan.moves[-1]), "lets you go first"
    if race.is_contested:
        aim = f"lets you {move[0].lower()}{move[1:]} before a rival can get in the way"
    if not bidding.places_lost(view):
        saving = "leaves you first anyway, unless somebody bids"
    elif gain > 0:
        saving = f"saves {money(dollars)}, but lets a rival move before you"
    else:
        saving = f"saves {money(dollars)}, more than going first is worth"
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


def _thinker(view: State) -> Thinker:
    """It does not count on a bounty that a rival can win with their next action, and the mover cannot."""

    def is_lost(card: Card) -> bool:
        can = [seat for seat in view.order if card.kind == BOUNTY and _delivers_to(view, seat, card.city)]
        return bool(can) and view.actor not in can

    view = view.copy()
    view.display = tuple(name for name in view.display if not is_lost(view.decks.cards[name]))
    return Thinker(view, HARD)


def _followed_up(thinker: Thinker, plan: Plan) -> float:
    return search.pursued(thinker, [plan], _PLANS_KEPT)[0].worth


def _on_actions(blocker: Blocker, hints: int) -> list[Advice]:
    thinker, options = blocker.thinker, blocker.options()
    best = search.pursued(thinker, options, HARD.plans_kept)[0]
    distinct: dict[object, Plan] = {}
    for plan in sorted(options, key=lambda plan: plan.moves[0] is not best.moves[0]):
        distinct.setdefault(_substance(plan), plan)
    found = [
        Advice(
            (thinker.action(plan.moves[0]),),
            reasons.label(thinker, plan.moves[0]),
            reasons.reason(thinker, plan, blocker.harms(plan)),
            best.worth if plan.moves[0] is best.moves[0] else _followed_up(thinker, plan),
        )
        for plan in list(distinct.values())[: hints + 1]
    ]
    return sorted(found, key=lambda advice: -round(advice.worth, 6))[:hints]


def advise(view: State) -> Sequence[Advice]:
    if view.phase == BARONS:
        return _on_barons(view)
    if view.phase != AUCTION:
        return _on_actions(Blocker(_thinker(view)), _HINTS)
    dollars = auction.lowest_bid(view)
    bid, stay_out = _on_bidding(view, dollars)
    if dollars > auction.HIGHEST_BID:
        return [stay_out]
    return [bid, stay_out] if bid.worth > 0 else [stay_out, bid]


def _as_built(thinker: Thinker, build: Build) -> Plan:
    """A link that is only begun is credited with the best way of finishing it in this turn."""
    view, board, start = thinker.view, thinker.view.board, thinker.view.board.city_at[build.path[0]]
    courses = [build.path]
    if not build.finishes:
        after, tiles = view.copy(), track.MOST_TILES * (thinker.outlook.actions_this_turn - 1)
        track.build(after, build, [])
        onward = survey.courses(after, build.path[-2:], most_tiles=tiles)
        courses = [build.path + rest[2:] for rest in onward]
    links = [prospects.prospect(board, start, course) for course in courses]
    # A short first stage can cost an action more than the course needs.
    plans = [
        thinker.lay(
            thinker.present, Work(link._replace(actions=max(link.actions, 2 - build.finishes)), build.tunnel)
        )
        for link in links
        if not track.why_not_between(view, link.start, link.end)
    ]
    if plans:
        return min(plans, key=merit)
    wasted = thinker.present.then(Pass())
    wasted.pay(thinker.outlook, track.price(board, build.path, tunnel=build.tunnel))
    wasted.spend_action(thinker.outlook)
    return thinker.weighed(wasted)


def _as_plan(thinker: Thinker, action: Action) -> Plan:
    match action:
        case Deliver():
            return thinker.deliver(thinker.present, shipments.from_action(thinker.outlook, action))
        case Build():
            return _as_built(thinker, action)
        case Upgrade():
            return thinker.upgrade(thinker.present)
        case Urbanize():
            return thinker.urbanize(thinker.present, action)
        case Take():
            return thinker.take(thinker.present, action)
    return thinker.rest(thinker.present)


def second_guess(view: State, played: Sequence[Action]) -> Advice | None:
    action = played[0]
    if isinstance(action, Keep):
        best, worth = _on_barons(view)[0], patrons.promise(view, action.baron)
    elif isinstance(action, Bid):
        bid, best = _on_bidding(view, action.dollars)
        worth = bid.worth
    elif view.phase == AUCTION:
        best, worth = advise(view)[0], 0.0
    else:
        thinker = _thinker(view)
        if view.unfinished(view.actor):
            # The decision was made when the link was begun, unless this is the last chance to finish it.
            carries_on = isinstance(action, Build) and track.open_end(view, action.path)
            if carries_on or thinker.outlook.actions_this_turn > 1:
                return None
        blocker = Blocker(thinker)
        best = _on_actions(blocker, 1)[0]
        worth = _followed_up(thinker, blocker.credited(_as_plan(thinker, action)))
    if best.actions[0] == action or best.worth - worth < _NOTICEABLE:
        return None
    return best._replace(worth=best.worth - worth)


def remarks(history: Sequence[Step[State, Action]]) -> Sequence[Event]:
    """For each player, how far their cubes ran and what their bonds cost."""
    found = []
    for seat, player in enumerate(history[-1].state.players):
        runs = [step.action for step in history if step.seat == seat and isinstance(step.action, Deliver)]
        if runs:
            lengths = [len(run.hops) for run in runs]
            text = (
                f"{{{seat}}} made {count(len(runs), 'delivery', 'deliveries')}, of "
                f"{sum(lengths) / len(runs):.1f} links on average and {max(lengths)} at most."
            )
            found.append(Event("remark", seat, text))
        if player.bonds:
            interest = sum(
                bank.income(step.state.players[seat].points) - event.data
                for step in history
                for event in step.events
                if event.kind == "income" and event.seat == seat
            )
            loans = money(player.bonds * bank.BOND_VALUE)
            text = f"{{{seat}}} borrowed {loans} and paid {money(interest)} in interest."
            found.append(Event("remark", seat, text))
    return found
