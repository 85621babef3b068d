"""The auction: what going first is worth, and so the most to bid for it."""

from functools import lru_cache
from typing import NamedTuple

from roundhouse.games.europe import cards
from roundhouse.games.europe.actions import Take
from roundhouse.games.europe.bots.keyed import Keyed
from roundhouse.games.europe.bots.outlook import WHOLE_CUBE, Mind
from roundhouse.games.europe.bots.plans import Plan, Shipment, Work
from roundhouse.games.europe.bots.prospects import ONE_BUILD
from roundhouse.games.europe.bots.railway import longest_within
from roundhouse.games.europe.bots.thinker import Thinker
from roundhouse.games.europe.cards import Card
from roundhouse.games.europe.rules import auction, goods
from roundhouse.games.europe.state import FIRST_TO_PASS, State

_HIGHEST_SANE_BID = 12_000
_MOVES_AT_STAKE = 4  # of the best, how many are checked for something that a rival could take
_CARD_RISK = 0.6  # the chance that a rival wants the same card
_TEMPO = 0.3  # what leading a turn is worth when nothing in particular is at stake
_USUAL_OUTLAY = 15_000


class Stake(NamedTuple):
    worth: float  # of going first rather than last
    plan: Plan  # the move that it would secure
    dollar: float  # what a dollar bid is worth


def _within_rivals_reach(thinker: Thinker, card: Card) -> bool:
    outlook = thinker.outlook
    for rival, railway in outlook.rivals:
        if card.city:
            runs = railway.ways_to(outlook.atlas.number[card.city])
        else:
            runs = [(place, longest_within(lengths, rival.engine)) for place, lengths in railway.runs.items()]
        shortest = goods.SPEED_RECORD_LINKS if card.kind == cards.SPEED_RECORD else 1
        ready = card.kind != cards.PASSENGER_LINES or len(rival.kept) >= goods.PASSENGER_COLOURS - 1
        if ready and any(
            shortest <= length <= rival.engine and place in outlook.cubes for place, length in runs
        ):
            return True
    return False


def _at_risk(thinker: Thinker, plan: Plan, options: list[Plan]) -> float:
    """What would be lost, and handed to a rival, if someone else made this move first."""
    outlook, move = thinker.outlook, plan.moves[0]
    swing = outlook.point[0] * (1 + outlook.toll)
    if isinstance(move, Shipment):
        goals = [
            card for card in thinker.goals_won(thinker.present, move) if _within_rivals_reach(thinker, card)
        ]
        danger = (1 - outlook.staying[move.place] / WHOLE_CUBE) / outlook.cubes[move.place]
        return swing * (sum(card.points for card in goals) + danger * move.own / 2)
    if isinstance(move, Take):
        fallback = next(other for other in options if not isinstance(other.moves[0], Take))
        return max(0.0, plan.worth - fallback.worth + 0.5) * _CARD_RISK * (1 + outlook.toll)
    if not isinstance(move, Work):
        return 0.0
    gaps = plan.railway.mainline_gaps
    race = sum(
        points / (1 + (gaps[index] > 0))
        for index, _, points, rival_gap in thinker.ambitions.mainlines
        if max(gaps[index] + ONE_BUILD, rival_gap) <= 1.2 * ONE_BUILD * (2 if gaps[index] else 1)
    )
    if outlook.railway.links:
        return swing * race
    # The first to open has the pick of the board, and the first delivery.
    elsewhere = (
        other for other in options if other.railway.neighbours.keys().isdisjoint(plan.railway.neighbours)
    )
    return (
        plan.worth - next(elsewhere).worth + swing * (race / 2 + (cards.ERA in thinker.ambitions.goals) / 2)
    )


@lru_cache(maxsize=8)
def _stake(position: Keyed[tuple[State, Mind]]) -> Stake:
    thinker = Thinker(*position.value)
    outlook, options = thinker.outlook, thinker.options(thinker.present)
    worth, plan = max(
        (
            (_at_risk(thinker, plan, options) - (options[0].worth - plan.worth), plan)
            for plan in options[:_MOVES_AT_STAKE]
        ),
        key=lambda pair: round(pair[0], 6),
    )
    # A bond issued for a bid would mostly have been issued anyway, so the turn's costs are spread evenly.
    outlay = _USUAL_OUTLAY if outlook.turns else 0
    cash, bonds = outlook.me.cash, outlook.me.bonds
    extra = outlook.cost(cash, bonds, outlay + 10_000) - outlook.cost(cash, bonds, outlay)
    return Stake((worth + _TEMPO) * thinker.weights.bidding, plan, max(extra, 0.5) / 10_000)


def stake(view: State, mind: Mind) -> Stake:
    """The bids so far change nothing of this, so it is worked out once for each bidder in an auction."""
    players = tuple((p.baron, p.cash, p.bonds, p.points, p.engine, p.cards, p.kept) for p in view.players)
    supplies = (*view.cubes.values(), *view.colours.values(), *view.bag.values(), *view.new_cities.values())
    table = (
        view.board,
        view.decks,
        view.turn,
        view.last_turn,
        view.display,
        view.mainlines,
        view.links,
        view.empty,
    )
    return _stake(Keyed((mind, view.actor, players, supplies, table), (view, mind)))


def places_lost(view: State) -> int:
    """How many rivals will go before the mover if the mover passes and nobody else raises."""
    players = len(view.players)
    if view.turn_order == FIRST_TO_PASS:
        return players - 1 - len(view.passed)
    leader = view.bids.index(max(view.bids)) if any(view.bids) else view.order[0] + 1
    return (view.actor - leader) % players


def gain_from_bid(view: State, mind: Mind, dollars: int) -> float:
    """What winning at this price is worth, over passing now."""
    worth, _, dollar = stake(view, mind)
    share = (places_lost(view) / (len(view.players) - 1)) ** 0.5
    owed = auction.losers_price(view.bids[view.actor]) * (view.turn_order == FIRST_TO_PASS)
    last_bonds = view.turn == view.last_turn and dollars > view.player.cash
    gain = worth * share - (dollars - owed) * dollar - last_bonds
    return round(gain if dollars <= _HIGHEST_SANE_BID else min(gain, 0.0), 6)
